//! The reader as a whole: text in, puzzle lines out.

mod forms;
mod pitfalls;
mod random;
mod refusals;
mod regions;

use super::{PuzzleError, PuzzleReader, Settings, StatedPuzzle, Wanted};

/// The settings for flags such as `king in-order holes=x`.
fn settings(flags: &str) -> Settings {
    let mut settings = Settings::default();
    for flag in flags.split_whitespace() {
        match flag.split_once('=') {
            Some(("holes", marks)) => settings.holes = Some(marks.parse().unwrap()),
            Some(("stars", each)) => settings.stars = Some(each.parse().unwrap()),
            Some((_, board)) => settings.board = Some(board.parse().unwrap()),
            None if flag == "in-order" => settings.in_order = true,
            None if flag == "queens" => settings.wanted = Wanted::Queens,
            None => settings.piece = Some(flag.parse().unwrap()),
        }
    }
    settings
}

/// `in:line: what is wrong`.
fn placed(error: &PuzzleError) -> String {
    let line = error.line.map(|line| format!(":{line}"));
    format!("in{}: {}", line.unwrap_or_default(), error.what)
}

fn stated(text: impl AsRef<[u8]>, flags: &str) -> Vec<Result<StatedPuzzle, String>> {
    let mut reader = PuzzleReader::new(settings(flags));
    let text = text.as_ref();
    let lines = text
        .strip_suffix(b"\n")
        .unwrap_or(text)
        .split(|&byte| byte == b'\n');
    for (number, line) in (1..).zip(lines) {
        reader.push(number, line);
    }
    reader.finish();
    let items = std::iter::from_fn(|| reader.pop());
    items
        .map(|item| item.map_err(|error| placed(&error)))
        .collect()
}

/// A line for each puzzle, without the word `puzzle`, or for each error.
fn read(text: &str, flags: &str) -> String {
    let line = |item: Result<StatedPuzzle, String>| {
        let puzzle = item?.puzzle().map_err(|error| placed(&error))?;
        Ok(puzzle.to_string().replacen("puzzle ", "", 1))
    };
    let lines = stated(text, flags).into_iter().map(line);
    let lines: Vec<String> = lines
        .map(|line| line.unwrap_or_else(|error| error))
        .collect();
    lines.join("\n")
}

/// Fails with every case that goes wrong, not just the first.
fn assert_all<'a>(
    cases: impl IntoIterator<Item = (&'a str, &'a str, &'a str)>,
    is_right: impl Fn(&str, &str) -> bool,
) {
    let mut wrong = String::new();
    for (text, flags, expected) in cases {
        let got = read(text, flags);
        if !is_right(&got, expected) {
            wrong += &format!("\n{text:?} {flags}\n  expected {expected}\n  got      {got}");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

fn assert_read(cases: &[(&str, &str, &str)]) {
    assert_all(cases.iter().copied(), |got, expected| got == expected);
}

fn assert_same(texts: &[&str], flags: &str, expected: &str) {
    let cases = texts.iter().map(|&text| (text, flags, expected));
    assert_all(cases, |got, expected| got == expected);
}

/// Each text must give nothing but one error, which begins as expected.
fn assert_refused(cases: &[(&str, &str, &str)]) {
    assert_all(cases.iter().copied(), |got, expected| {
        got.starts_with(expected) && !got.contains('\n')
    });
}
