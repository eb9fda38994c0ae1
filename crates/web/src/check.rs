//! Reads and judges a file as `validate` does, with `--piece` and `--board` as its only flags.

use std::borrow::Cow;

use rudrata_core::Summary;
use rudrata_formats::draw::MOST_RECORDS;
use rudrata_formats::judge::{Judge, Outcome, Rejection, Ruling, StreamChecker, Task};
use rudrata_formats::read::{Finding, Hints, Kind, Reader, Source};
use rudrata_formats::words::{parse_board, piece_of_board};
use serde_json::{Value, json};

use crate::{Answer, record, text};

/// An entry for each row of `validate --report`, up to one more than a page holds. Or the
/// `refusal` of the piece or the board.
pub fn check(request: &Value, file: &[u8]) -> Answer {
    let hints = match hints(request) {
        Ok(hints) => hints,
        Err(why) => return Ok(json!({ "refusal": why })),
    };
    let mut report = Report {
        file: text(request, "file"),
        hints: &hints,
        entries: Vec::new(),
    };
    report.read(&decoded(file));
    Ok(report.entries.into())
}

fn hints(request: &Value) -> Result<Hints, String> {
    let told = |key| {
        let value = text(request, key).trim();
        (!value.is_empty() && !value.eq_ignore_ascii_case("any")).then_some(value)
    };
    let kind = told("piece").map(str::parse::<Kind>).transpose();
    let board = told("board").map(parse_board).transpose();
    let kind = kind.map_err(|error| format!("Piece: {error}"))?;
    let implied = told("board").and_then(piece_of_board).map(Kind::Tour);
    Ok(Hints {
        kind: kind.or(implied.filter(|_| text(request, "piece").trim().is_empty())),
        board: board.map_err(|error| format!("Board: {error}"))?,
        notation: record::notation(request),
        ..Hints::default()
    })
}

/// UTF-8, as a byte-order mark says. The tools' decoder would bring the tables of all encodings.
fn decoded(file: &[u8]) -> Cow<'_, [u8]> {
    let (rest, unit): (_, fn([u8; 2]) -> u16) = match file {
        [0xff, 0xfe, rest @ ..] => (rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => (rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => return rest.into(),
    };
    let (pairs, odd) = rest.as_chunks();
    let mut units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    units.extend(odd.first().map(|_| char::REPLACEMENT_CHARACTER as u16));
    String::from_utf16_lossy(&units).into_bytes().into()
}

struct Report<'a> {
    file: &'a str,
    hints: &'a Hints,
    entries: Vec<Value>,
}

impl Report<'_> {
    fn read(&mut self, file: &[u8]) {
        let mut reader = Reader::new(self.hints);
        let mut lines = file
            .split_inclusive(|&byte| byte == b'\n')
            .map(|line| line.strip_suffix(b"\n").unwrap_or(line))
            .peekable();
        let mut number = 1;
        while let Some(line) = lines.peek().filter(|_| !self.has_enough()) {
            if let Some(stream) = reader.feed(number, line, &mut |finding| self.take(finding)) {
                let notation = self.hints.notation.unwrap_or_default();
                return StreamChecker::default().check(&stream, lines, number, notation, self);
            }
            lines.next();
            number += 1;
        }
        reader.finish(true, &mut |finding| self.take(finding));
    }

    fn take(&mut self, finding: Finding<'_>) {
        match finding {
            _ if self.has_enough() => {}
            Finding::Record(record, source) => self.judge(&record.summary(), source),
            Finding::Skipped { .. } => {}
            Finding::Unreadable { line, why } => self.cannot_read(line, &why),
        }
    }

    fn cannot_read(&mut self, line: Option<u64>, why: &str) {
        let ruling = Ruling::on_file(self.file, Outcome::Unreadable, Some((line, why)));
        self.entries.push(json!({ "ruling": ruling.to_json() }));
    }
}

impl Judge for Report<'_> {
    fn judge(&mut self, record: &Summary<'_>, source: &dyn Source) {
        let task = Task {
            kind: self.hints.kind.as_ref(),
            board: self.hints.board.as_ref(),
            is_puzzle: false,
        };
        let unfinished = (!record.verdict().is_complete()).then_some(Rejection::Unfinished);
        let rejection = task.check(record).err().or(unfinished);
        let explained = rejection.as_ref().map(|it| it.explain(record, source));
        let (reason, excerpt) = explained.unzip();
        let rejected = rejection.as_ref().zip(reason.as_deref());
        self.entries.push(json!({
            "line": record.record().to_string(),
            "ruling": Ruling::on_record(self.file, record, source, rejected).to_json(),
            "reading": source.reading(),
            "excerpt": excerpt.flatten().map(|it| json!([it.line, it.before, it.marked, it.after])),
        }));
    }

    fn cannot_read_line(&mut self, line: u64, why: String) {
        self.cannot_read(Some(line), &why);
    }

    fn has_enough(&self) -> bool {
        self.entries.len() > MOST_RECORDS
    }
}
