//! Seeded properties of the line format.

use std::collections::BTreeSet;

use fastrand::Rng;

use crate::testing::{pick, random_walk};
use crate::{Board, Checker, ErrorKind, Piece, Placement, Record, Square};

fn parse(line: &str) -> Record {
    line.parse()
        .unwrap_or_else(|error| panic!("{line}: {error}"))
}

fn random_square(rng: &mut Rng, width: u32, height: u32) -> Square {
    Square::new(rng.u32(..width) as i32, rng.u32(..height) as i32)
}

/// A board and a piece, of every size at which a fast checker might change its method.
fn random_setting(rng: &mut Rng) -> (Board, Piece) {
    loop {
        let most = pick(rng, &[3, 8, 12, 20]);
        let (width, height) = (rng.u32(1..=most), rng.u32(1..=most));
        let holes: BTreeSet<_> = (0..pick(rng, &[0, 0, 1, 4]))
            .map(|_| random_square(rng, width, height))
            .collect();
        let piece = if rng.bool() {
            Ok(pick(rng, &Piece::named().collect::<Vec<_>>()))
        } else {
            Piece::new((0..rng.u32(1..6)).map(|_| (rng.u32(..4), rng.u32(..4))))
        };
        if let (Ok(board), Ok(piece)) = (Board::with_holes(width, height, holes), piece) {
            return (board, piece);
        }
    }
}

/// A legal walk, often with a tail of illegal moves and wrong steps.
fn random_path(rng: &mut Rng, (board, piece): &(Board, Piece)) -> Record {
    let most = pick(rng, &[1, 10, 200, 200]);
    let mut path = random_walk(rng, board, piece, most);
    for _ in 0..pick(rng, &[0, 0, 1, 5]) {
        match rng.u32(..4) {
            0 => path.push_wrong(random_square(rng, 12, 12).offset((-2, -2))),
            _ => path.push(path.end().offset(pick(rng, piece.moves()))),
        }
    }
    path.into()
}

fn random_queens(rng: &mut Rng) -> Record {
    let size = pick(rng, &[1, 5, 7, 8, 11, 13, 37, 101]);
    // On a board whose side is prime to 6, queens a knight's move apart are at peace.
    let mut queens: Vec<_> = (0..size as i32)
        .map(|y| Square::new(2 * y % size as i32, y))
        .collect();
    queens.retain(|_| rng.u32(..2 * size) > 0);
    queens.extend((rng.u32(..3) == 0).then(|| random_square(rng, size + 1, size)));
    Placement::new(size, queens).unwrap().into()
}

/// Records in runs that share a board and a piece, as real streams do.
fn records(seed: u64, runs: usize) -> Vec<Record> {
    let rng = &mut Rng::with_seed(seed);
    let mut records = Vec::new();
    for _ in 0..runs {
        let setting = random_setting(rng);
        records.extend((0..4).map(|_| random_path(rng, &setting)));
        records.push(random_queens(rng));
    }
    records
}

/// Checks that `checker` says of `line` all that the parser and the plain rules do, and returns
/// what that is.
#[track_caller]
fn read_both_ways(checker: &mut Checker, line: &[u8]) -> Option<Record> {
    let parsed = Record::parse_line(line);
    let checked = checker.check(line);
    let shown = line.escape_ascii();
    let (Ok(Some(record)), Ok(Some(fast))) = (&parsed, &checked) else {
        assert_eq!(
            parsed.map(|record| record.is_some()),
            checked.map(|summary| summary.is_some()),
            "{shown}"
        );
        return None;
    };
    let [plain, fast] = [&record.summary(), fast].map(|summary| {
        let mut written = Vec::new();
        summary.write_line(&mut written);
        let outline = (
            summary.size(),
            summary.board_and_piece(),
            summary.ends(),
            summary.square_count(),
        );
        (
            summary.verdict().clone(),
            outline,
            summary.record(),
            written,
        )
    });
    assert_eq!(plain, fast, "{shown}");
    Some(record.clone())
}

#[test]
fn every_record_reads_back() {
    let mut checker = Checker::new();
    let mut verdicts = BTreeSet::new();
    for record in records(1, 2000) {
        let mut line = Vec::new();
        record.write_line(&mut line);
        assert_eq!(line, format!("{record}\n").into_bytes());
        assert_eq!(
            read_both_ways(&mut checker, line.trim_ascii_end()).as_ref(),
            Some(&record)
        );
        verdicts.insert(record.verdict().name());
    }
    assert_eq!(
        Vec::from_iter(verdicts),
        ["closed", "invalid", "open", "partial", "valid"]
    );
}

#[test]
fn readers_take_every_lenient_spelling() {
    let leniencies: [fn(&str) -> String; 6] = [
        |line| line.to_ascii_uppercase(),
        |line| line.replace(' ', "\t"),
        |line| line.replace(' ', "  "),
        |line| format!(" {line} "),
        |line| format!("{line}\r"),
        |line| format!("\u{feff}{line}"),
    ];
    let mut checker = Checker::new();
    let mut rng = Rng::with_seed(2);
    for record in records(2, 500) {
        let alone = leniencies
            .iter()
            .map(|respell| respell(&record.to_string()));
        let together = leniencies
            .iter()
            .filter(|_| rng.bool())
            .fold(record.to_string(), |line, respell| respell(&line));
        for line in alone.chain([together]) {
            assert_eq!(
                read_both_ways(&mut checker, line.as_bytes()).as_ref(),
                Some(&record),
                "{line:?}"
            );
        }
    }
}

#[test]
fn writers_have_one_spelling() {
    let mut checker = Checker::new();
    for (loose, strict) in [
        (
            "path 8x8-7,7-0,1-5,0 knight 1,0 -",
            "path 8x8-5,0-0,1-7,7 knight 1,0 -",
        ),
        ("path 08x008 knight 01,00 3", "path 8x8 knight 1,0 3"),
        ("path 8x8 knight 01,0 3", "path 8x8 knight 1,0 3"),
        ("path 8x8 2,1 0,0 3", "path 8x8 knight 0,0 3"),
        ("path 8x8 2,2+3,0+0,3 0,0 3", "path 8x8 hop 0,0 3"),
        (
            "path 8x8 1,2+5,0 0,0 B(-0,-01)",
            "path 8x8 0,5+1,2 0,0 b(0,-1)",
        ),
        ("queens 03 2+0,-,01", "queens 3 0+2,-,1"),
    ] {
        assert_eq!(
            read_both_ways(&mut checker, loose.as_bytes())
                .unwrap()
                .to_string(),
            strict
        );
        assert_eq!(parse(loose), parse(strict));
    }
}

#[test]
fn blank_lines_and_comments_hold_no_record() {
    for line in [
        "",
        " \t",
        "\r",
        "#",
        "# path 8x8",
        "  #path 1x1 king 0,0 -",
        "\u{feff}",
        "\u{feff}# title\r",
    ] {
        assert_eq!(Record::parse_line(line.as_bytes()), Ok(None), "{line:?}");
        assert!(
            matches!(Checker::new().check(line.as_bytes()), Ok(None)),
            "{line:?}"
        );
    }
}

#[test]
fn every_refusal_names_its_cause() {
    use ErrorKind::{Input, Limit};
    for (line, kind, cause) in [
        (
            "tour 8x8 knight 0,0 -",
            Input,
            "starts with 'path', 'queens' or 'stars', not 'tour'",
        ),
        ("path", Input, "ends before BOARD"),
        ("path 8x8 knight 0,0", Input, "ends before MOVES"),
        ("path 8x8 knight 0,0 2 # why", Input, "'#' follows MOVES"),
        ("path 8 knight 0,0 -", Input, "'8' is not a board"),
        ("path 8x8- knight 0,0 -", Input, "is not a board"),
        ("path 8x0 knight 0,0 -", Input, "no squares"),
        ("path 1x1-0,0 knight 0,0 -", Input, "no squares"),
        (
            "path 8x8-8,0 knight 0,0 -",
            Input,
            "the hole 8,0 is off the 8x8 board",
        ),
        (
            "path 8x8-1,1-2,2-1,1 knight 0,0 -",
            Input,
            "the hole 1,1 is given twice",
        ),
        (
            "path 10001x10000 knight 0,0 -",
            Limit,
            "100,000,000 squares",
        ),
        ("path 4294967304x8 knight 0,0 -", Limit, "2,147,483,647"),
        ("path 8x8 bishop 0,0 -", Input, "'bishop' is not a piece"),
        ("path 8x8 1,2+0,0 0,0 -", Input, "the leap 0,0"),
        ("path 8x8 1,2+1,3+1,4+1,5+1,6 0,0 -", Limit, "36 moves"),
        ("path 8x8 0,100000001 0,0 -", Limit, "the leap 0,100000001"),
        ("path 8x8 knight a1 -", Input, "'a1' is not a first square"),
        ("path 8x8 knight -1,0 -", Input, "is not a first square"),
        (
            "path 8x8 knight 0,0 238",
            Input,
            "move 3 is '8', a digit that the piece lacks",
        ),
        ("path 8x8 wazir 0,0 4", Input, "wazir has the moves 0 to 3"),
        ("path 8x8 knight 0,0 2-", Input, "move 2 is '-'"),
        ("path 8x8 knight 0,0 2\x1b[2J", Input, "'\\x1b'"),
        ("path 8x8 knight 0,0 2(1,1", Input, "is not a wrong step"),
        ("path 8x8 knight 0,0 (1)", Input, "is not a wrong step"),
        ("queens 4", Input, "ends before COLUMNS"),
        ("queens four 1,3,0,2", Input, "is not a number of queens"),
        ("queens 0 -", Input, "no squares"),
        ("queens 4 1,3,0", Input, "needs 4 rows, but the line has 3"),
        (
            "queens 4 1,3,0,2,",
            Input,
            "needs 4 rows, but the line has 5",
        ),
        ("queens 4 1,,0,2", Input, "'' is not a row"),
        ("queens 4 1,3+,0,2", Input, "'3+' is not a row"),
        ("queens 4 1,-3,0,2", Input, "'-3' is not a row"),
        ("queens 10000001 -", Limit, "10,000,000 queens"),
    ] {
        let error = Record::parse_line(line.as_bytes()).unwrap_err();
        assert!(
            error.kind() == kind && error.to_string().contains(cause),
            "{line}: {error:?}"
        );
        assert_eq!(Checker::new().check(line.as_bytes()).err(), Some(error));
    }
}

fn mutate(rng: &mut Rng, line: &mut Vec<u8>) {
    const SPLICES: [&str; 8] = [
        "(",
        "(-1,0)",
        "-0,0",
        "+1,1",
        "2147483647",
        "4294967296",
        "\u{feff}",
        "00",
    ];
    let at = rng.u32(..=line.len() as u32) as usize;
    let next = (at + 1).min(line.len());
    let further = (at + rng.u32(..9) as usize).min(line.len());
    let byte = if rng.u32(..5) == 0 {
        rng.u8(..)
    } else {
        pick(rng, b"01234567890123azZx,-+() \t\r#")
    };
    match rng.u32(..7) {
        0 => line.truncate(at),
        1 => drop(line.drain(at..further)),
        2 => line.insert(at, byte),
        3 => drop(line.splice(at..at, pick(rng, &SPLICES).bytes())),
        4 => line.extend_from_within(at..further),
        _ => drop(line.splice(at..next, [byte])),
    }
    line.retain(|&byte| byte != b'\n');
}

#[test]
fn mutated_lines_are_read_alike_and_never_panic() {
    let mut checker = Checker::new();
    let mut rng = Rng::with_seed(3);
    let mut outcomes = [0; 2];
    for original in records(3, 600)
        .iter()
        .map(|record| record.to_string().into_bytes())
    {
        for _ in 0..30 {
            let mut line = original.clone();
            for _ in 0..rng.u32(..4) {
                mutate(&mut rng, &mut line);
            }
            let record = read_both_ways(&mut checker, &line);
            outcomes[usize::from(record.is_some())] += 1;
            record.inspect(|record| assert_eq!(&parse(&record.to_string()), record));
        }
    }
    assert!(outcomes.iter().all(|&count| count > 20_000), "{outcomes:?}");
}
