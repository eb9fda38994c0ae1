//! Checks the blocks of a stream, which has a record a line. These are the hot loops.

use std::ops::{ControlFlow, Range};

use rudrata_core::{Checker, Error, Notation, Summary};

use crate::read::{LineSource, NoRow, PatternRows, Source, Stream, explain_line_error};

/// Rows are rewritten as about this many bytes of lines at a time.
const REWRITTEN: usize = 64 << 10;

/// Takes the records of a stream, and the lines that are none.
pub trait Judge {
    fn judge(&mut self, record: &Summary<'_>, source: &dyn Source);

    fn cannot_read_line(&mut self, line: u64, why: String);

    /// Whether it wants no more.
    fn has_enough(&self) -> bool;
}

/// What a thread keeps from block to block.
#[derive(Default)]
pub struct StreamChecker {
    line_checker: Checker,
    /// The line that a row stands for, and those of several rows.
    line: Vec<u8>,
    lines: Vec<u8>,
    sentences: Sentences,
}

/// Sentences among rows. One that a row follows may have been a row. One that a header follows is
/// a title, and one that nothing follows a summary.
#[derive(Default)]
pub struct Sentences {
    /// The first of those that nothing has followed yet.
    waiting: Option<u64>,
    /// Whether a row came before any header, once either has come.
    begins_with_row: Option<bool>,
}

impl Sentences {
    /// Takes a line that is not blank. Gives the line of a sentence that now stands between rows.
    fn take(&mut self, number: u64, no_row: Option<&NoRow>) -> Option<u64> {
        if no_row == Some(&NoRow::Sentence) {
            self.waiting.get_or_insert(number);
            return None;
        }
        let is_row = no_row != Some(&NoRow::Header);
        self.begins_with_row.get_or_insert(is_row);
        self.settle(is_row)
    }

    fn settle(&mut self, by_row: bool) -> Option<u64> {
        self.waiting.take().filter(|_| by_row)
    }

    /// Takes the block that follows. Gives the line of a sentence that now stands between rows.
    pub fn continue_with(&mut self, block: &StreamChecker) -> Option<u64> {
        let next = &block.sentences;
        let broken = next.begins_with_row.and_then(|is_row| self.settle(is_row));
        self.waiting = self.waiting.or(next.waiting);
        broken
    }
}

/// A row, and where the line that it stands for is, or else why it has none.
struct Row<'a> {
    number: u64,
    text: &'a [u8],
    line: Result<Range<usize>, NoRow>,
}

impl StreamChecker {
    /// Has a block of `lines` judged, of which the first has the number `first`. The faults of the
    /// line format name their squares in `notation`.
    pub fn check<'a>(
        &mut self,
        stream: &Stream,
        lines: impl Iterator<Item = &'a [u8]>,
        first: u64,
        notation: Notation,
        judge: &mut impl Judge,
    ) {
        self.sentences = Sentences::default();
        let _ = match stream {
            Stream::Lines => self.check_lines(lines, first, notation, judge),
            Stream::Rows(rows) => self.check_rows(rows, &mut (first..).zip(lines), judge),
        };
    }

    fn check_lines<'a>(
        &mut self,
        lines: impl Iterator<Item = &'a [u8]>,
        mut number: u64,
        notation: Notation,
        judge: &mut impl Judge,
    ) -> ControlFlow<()> {
        self.line_checker.check_all(
            lines,
            #[inline(always)]
            |text, checked| {
                let source = LineSource {
                    number,
                    text,
                    reading: "line",
                    notation,
                };
                number += 1;
                hand_over(checked, text, &source, judge)
            },
        )
    }

    fn check_rows(
        &mut self,
        form: &PatternRows,
        texts: &mut dyn Iterator<Item = (u64, &[u8])>,
        judge: &mut impl Judge,
    ) -> ControlFlow<()> {
        loop {
            let mut rows = Vec::new();
            self.lines.clear();
            while self.lines.len() < REWRITTEN
                && let Some((number, text)) = texts.next()
            {
                let line = form.rewrite(text, &mut self.line).map(|()| {
                    self.lines.extend_from_slice(&self.line);
                    self.lines.len() - self.line.len()..self.lines.len()
                });
                rows.push(Row { number, text, line });
            }
            if rows.is_empty() {
                return ControlFlow::Continue(());
            }
            let lines = rows.iter().map(|row| {
                row.line
                    .as_ref()
                    .map_or(&[][..], |line| &self.lines[line.clone()])
            });
            let mut rows = rows.iter();
            self.line_checker.check_all(lines, |_, checked| {
                let Some(Row { number, text, line }) = rows.next() else {
                    return ControlFlow::Break(());
                };
                if !line.as_ref().is_ok_and(Range::is_empty)
                    && let Some(broken) = self.sentences.take(*number, line.as_ref().err())
                {
                    judge.cannot_read_line(broken, NoRow::Sentence.to_string());
                }
                match line {
                    Ok(_) | Err(NoRow::Header | NoRow::Sentence) => {}
                    Err(why) => judge.cannot_read_line(*number, why.to_string()),
                }
                hand_over(checked, text, &form.row(*number, text), judge)
            })?;
        }
    }
}

/// Hands a checked line to the judge, and breaks if it is to be the last.
#[inline(always)]
fn hand_over(
    checked: Result<Option<&Summary<'_>>, Error>,
    text: &[u8],
    source: &dyn Source,
    judge: &mut impl Judge,
) -> ControlFlow<()> {
    match checked {
        Ok(Some(record)) => judge.judge(record, source),
        Ok(None) => {}
        Err(error) => {
            let why = explain_line_error(text, &error);
            judge.cannot_read_line(source.line(), why);
        }
    }
    if judge.has_enough() {
        ControlFlow::Break(())
    } else {
        ControlFlow::Continue(())
    }
}
