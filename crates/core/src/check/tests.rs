//! The checker against its plain twin: parse the line, then apply the rules.

use fastrand::Rng;

use super::Checker;
use super::summary::Source;
use crate::cpu::Detected;
use crate::testing::{keep_in, pick, random_walk};
use crate::{Record, Run, random, tours};

/// Legal lines, short and long, on boards that are just within and just beyond the reach of the vector code.
fn legal_lines(rng: &mut Rng) -> Vec<Vec<u8>> {
    let boards = ["6x6", "8x8", "10x10", "9x14", "13x9-0,0-5,5", "8x15", "12x12", "3x40"];
    let queens = ["queens 1 0", "queens 8 0,4,7,5,2,6,1,3", "queens 11 0,2,4,6,8,10,1,3,5,7,9"];
    let mut text = (queens.join("\n") + "\n").repeat(40).into_bytes();
    for (board, piece) in
        boards.iter().flat_map(|board| ["knight", "hop", "king", "0,1+1,2"].map(|piece| (board, piece)))
    {
        let problem = crate::Problem::new(board.parse().unwrap(), piece.parse().unwrap());
        (0..20)
            .for_each(|index| random_walk(rng, problem.board(), problem.piece(), 1 + 8 * index).write_line(&mut text));
        if piece == "king" || board == &"10x10" {
            tours::list(&problem, &Run::new().limit(40), &mut keep_in(&mut text)).unwrap();
        }
    }
    text.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::to_vec).collect()
}

fn mutate(rng: &mut Rng, line: &mut Vec<u8>) {
    let (at, byte) = (rng.u32(..line.len() as u32) as usize, pick(rng, b"0123456701234567890123,- a/:@\r\x80\xb0"));
    match rng.u32(..5) {
        0 => line.truncate(at + 1),
        1 => line.insert(at, byte),
        2 => line.push(byte),
        _ => line[at] = byte,
    }
}

#[test]
fn the_checker_agrees_with_the_rules_and_is_quick_on_every_legal_line() {
    for cpu in Detected::all() {
        let (mut rng, mut checker) = (random::stream(3, 0), Checker::on(cpu));
        for legal in legal_lines(&mut rng) {
            assert!(matches!(checker.check(&legal).unwrap().unwrap().source, Source::Line(_)));
            for mutations in (0..30).map(|round| round % 3) {
                let mut line = legal.clone();
                (0..mutations).for_each(|_| mutate(&mut rng, &mut line));
                let parsed = Record::parse_line(&line);
                let plain = parsed.as_ref().map(|record| record.as_ref().map(Record::summary)).map_err(Clone::clone);
                let [quick, plain] = [checker.check(&line), plain].map(|checked| {
                    checked.map(|summary| {
                        summary.map(|summary| {
                            let mut written = Vec::new();
                            summary.write_line(&mut written);
                            (summary.outline, summary.squares, summary.verdict, written)
                        })
                    })
                });
                assert_eq!(quick, plain, "{}", line.escape_ascii());
            }
        }
    }
}
