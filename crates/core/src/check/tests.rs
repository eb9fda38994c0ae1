//! The checker against its plain twin: parse the line, then apply the rules.

use std::ops::ControlFlow;
use std::sync::Arc;

use fastrand::Rng;

use super::batch::{LineBatch, ShuffleTables};
use super::head::Head;
use super::summary::Source;
use super::{Checker, Summary};
use crate::cpu::Detected;
use crate::testing::{keep_in, pick, random_walk};
use crate::{Cpu, Error, Record, Run, random, tours};

/// Legal lines, short and long, on boards that are just within and just beyond the reach of the
/// vector code.
fn legal_lines(rng: &mut Rng) -> Vec<Vec<u8>> {
    let boards = [
        "6x6",
        "8x8",
        "10x10",
        "9x14",
        "13x9-0,0-5,5",
        "8x15",
        "12x12",
        "3x40",
    ];
    let queens = [
        "queens 1 0",
        "queens 8 0,4,7,5,2,6,1,3",
        "queens 11 0,2,4,6,8,10,1,3,5,7,9",
    ];
    let mut text = (queens.join("\n") + "\n").repeat(40).into_bytes();
    for (board, piece) in boards
        .iter()
        .flat_map(|board| ["knight", "hop", "king", "0,1+1,2", "hex"].map(|piece| (board, piece)))
    {
        let problem = crate::Problem::new(board.parse().unwrap(), piece.parse().unwrap());
        for index in 0..20 {
            random_walk(rng, problem.board(), problem.piece(), 1 + 8 * index).write_line(&mut text);
        }
        if piece == "king" || board == &"10x10" {
            let listed = tours::list(&problem, &Run::new().limit(40), &mut keep_in(&mut text));
            assert!(listed.unwrap().is_ok());
        }
    }
    text.trim_ascii_end()
        .split(|&byte| byte == b'\n')
        .map(<[u8]>::to_vec)
        .collect()
}

fn mutate(rng: &mut Rng, line: &mut Vec<u8>) {
    let at = rng.u32(..line.len() as u32) as usize;
    let byte = pick(rng, b"0123456701234567890123,- a/:@\r\x80\xb0");
    match rng.u32(..5) {
        0 => line.truncate(at + 1),
        1 => line.insert(at, byte),
        2 => line.push(byte),
        _ => line[at] = byte,
    }
}

/// All that a summary says.
fn facts(checked: Result<Option<&Summary<'_>>, Error>) -> String {
    let facts = |summary: &Summary<'_>| {
        let mut written = Vec::new();
        summary.write_line(&mut written);
        format!(
            "{:?} {} {:?} {}",
            summary.outline,
            summary.squares,
            summary.verdict,
            written.escape_ascii()
        )
    };
    format!("{:?}", checked.map(|summary| summary.map(facts)))
}

fn by_the_rules(line: &[u8]) -> String {
    match Record::parse_line(line) {
        Ok(record) => facts(Ok(record.as_ref().map(Record::summary).as_ref())),
        Err(error) => facts(Err(error)),
    }
}

#[test]
fn the_checker_agrees_with_the_rules_and_is_quick_on_every_legal_line() {
    let mut rng = random::stream(3, 0);
    let mut lines = Vec::new();
    for legal in legal_lines(&mut rng) {
        assert!(matches!(
            Checker::new().check(&legal).unwrap().unwrap().source,
            Source::Line(_)
        ));
        for mutations in (0..18).map(|round| round % 3) {
            let mut line = legal.clone();
            for _ in 0..mutations {
                mutate(&mut rng, &mut line);
            }
            lines.push((by_the_rules(&line), line));
        }
    }
    for cpu in Detected::all() {
        let mut checker = Checker::on(cpu);
        let mut expected = lines.iter();
        let flow = checker.check_all(lines.iter().map(|(_, line)| &line[..]), |line, checked| {
            assert_eq!(
                Some(&(facts(checked), line.to_vec())),
                expected.next(),
                "{}",
                line.escape_ascii()
            );
            ControlFlow::Continue(())
        });
        assert!(flow.is_continue() && expected.next().is_none());
    }
}

#[test]
fn a_batch_accepts_every_legal_line_of_its_board() {
    let lines = legal_lines(&mut random::stream(4, 0));
    let mut batch = LineBatch::new();
    let mut batches = 0;
    for alike in lines.chunk_by(|a, b| Head::of(a).is_some_and(|head| head.begins(b))) {
        let Some(tables) =
            Head::of(&alike[0]).and_then(|head| ShuffleTables::new(&head, Detected::best()))
        else {
            continue;
        };
        let tables = Arc::new(tables);
        // The longest come first, so that shorter ones follow them in a lane.
        for group in alike.rchunks(10) {
            let group: Vec<&[u8]> = group.iter().map(|line| &line[..]).collect();
            batch.check(Some(tables.clone()), &group);
            for (lane, line) in group.iter().enumerate() {
                assert_eq!(
                    facts(Ok(batch.summary(lane, line).as_ref())),
                    by_the_rules(line)
                );
            }
            batches += 1;
        }
    }
    assert!(batches > 30 || Detected::best().level() < Cpu::Avx2);
}
