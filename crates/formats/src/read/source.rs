//! Where a record came from, so that a fault can be shown in the user's own text.

use std::ops::Range;

use rudrata_core::{Fault, Notation, Square};

/// The text that a record was read from.
pub trait Source {
    /// The line on which the record begins, from 1.
    fn line(&self) -> u64;

    /// How the text was read, in a few words.
    fn reading(&self) -> &str;

    /// What the text calls a square, on a board of `height` rows.
    fn name(&self, square: Square, height: u32) -> String;

    /// The text of a step or a queen, counted from 1.
    fn excerpt(&self, step: usize) -> Option<Excerpt>;

    /// The record's fault as a sentence, and the text at fault.
    fn explain(&self, fault: &Fault, height: u32) -> (String, Option<Excerpt>) {
        (fault.describe(|square| self.name(square, height)), self.excerpt(fault.step()))
    }

    /// A flag that would change the reading of a record that is unfinished.
    fn advice(&self) -> Option<&str> {
        None
    }
}

/// A stretch of a line, with as much of the line around it as fits a terminal. It holds no control character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub line: u64,
    /// In characters, from 1.
    pub column: usize,
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl Excerpt {
    /// Characters shown on either side.
    const CONTEXT: usize = 60;
    /// Bytes before the mark that are counted as characters. Any earlier ones are taken to be ASCII.
    const COUNTED: usize = 4096;

    pub(super) fn new(line: u64, text: &[u8], marked: Range<usize>) -> Excerpt {
        let part = |start: usize, end: usize| {
            String::from_utf8_lossy(text.get(start..end.min(text.len())).unwrap_or_default())
        };
        // A character has at most four bytes. Looking no further keeps many faults in one long line cheap.
        let reach = 4 * (Excerpt::CONTEXT + 1);
        let skipped = marked.start.saturating_sub(Excerpt::COUNTED);
        let before = part(skipped, marked.start);
        let (count, hidden) = (before.chars().count(), before.chars().count().saturating_sub(Excerpt::CONTEXT));
        let cut = if hidden > 0 { "…" } else { "" };
        Excerpt {
            line,
            column: skipped + count + 1,
            before: cut.chars().chain(before.chars().skip(hidden).map(harmless)).collect(),
            marked: beginning(&part(marked.start, marked.end.min(marked.start + reach))),
            after: beginning(part(marked.end, marked.end + reach).trim_end()),
        }
    }
}

fn beginning(text: &str) -> String {
    let cut = text.chars().nth(Excerpt::CONTEXT).map(|_| '…');
    text.chars().take(Excerpt::CONTEXT).map(harmless).chain(cut).collect()
}

/// One character for one, so that a caret below stays in place.
fn harmless(c: char) -> char {
    match c {
        '\t' | '\u{feff}' => ' ',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    }
}

/// A record that is one line, whose last two fields are `X,Y MOVES` or `N COLUMNS`.
#[derive(Clone, Copy, Debug)]
pub struct OneLine<'a> {
    pub number: u64,
    pub text: &'a [u8],
    pub reading: &'static str,
    pub notation: Notation,
}

impl OneLine<'_> {
    /// The field that ends at or before `end`.
    fn field_before(&self, end: usize) -> Range<usize> {
        let end = self.text[..end].trim_ascii_end().len();
        self.text[..end].iter().rposition(u8::is_ascii_whitespace).map_or(0, |space| space + 1)..end
    }

    fn queen(&self, queen: usize) -> Option<Range<usize>> {
        let field = self.field_before(self.text.len());
        let mut start = field.start;
        let columns = self.text[field].split(|byte| b",+".contains(byte)).map(|column| {
            start += column.len() + 1;
            (start - 1 - column.len()..start - 1, column)
        });
        columns.filter(|(_, column)| *column != b"-").nth(queen - 1).map(|(range, _)| range)
    }

    fn step(&self, step: usize) -> Option<Range<usize>> {
        let moves = self.field_before(self.text.len());
        if step == 1 { Some(self.field_before(moves.start)) } else { step_among(self.text, moves, step) }
    }
}

/// Where a step after the first is spelt among the `moves` of `text`: a digit, or `(x,y)`.
pub(super) fn step_among(text: &[u8], moves: Range<usize>, step: usize) -> Option<Range<usize>> {
    let after = |at: &Range<usize>| {
        let rest = text.get(at.end..moves.end)?;
        Some(at.end..at.end + 1 + if *rest.first()? == b'(' { memchr::memchr(b')', rest)? } else { 0 })
    };
    std::iter::successors(Some(moves.start..moves.start), after).nth(step - 1)
}

impl Source for OneLine<'_> {
    fn line(&self) -> u64 {
        self.number
    }

    fn reading(&self) -> &str {
        self.reading
    }

    fn name(&self, square: Square, height: u32) -> String {
        self.notation.name(square, height)
    }

    fn excerpt(&self, step: usize) -> Option<Excerpt> {
        let is_queens = self.text.iter().find(|byte| byte.is_ascii_alphabetic()).is_some_and(|c| b"qQ".contains(c));
        let marked = if is_queens { self.queen(step) } else { self.step(step) }?;
        Some(Excerpt::new(self.number, self.text, marked))
    }
}
