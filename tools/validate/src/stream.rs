//! Checks the blocks of a stream, which has a record a line. These are the hot loops.

use std::ops::{ControlFlow, Range};

use rudrata_cli::Block;
use rudrata_core::{Checker, Error, Summary};
use rudrata_formats::read::{LineSource, NoRow, PatternRows, Source, Stream, explain_line_error};

use crate::block_checker::BlockChecker;
use crate::diagnostic::Diagnostic;

/// Rows are rewritten as about this many bytes of lines at a time.
const REWRITTEN: usize = 64 << 10;

/// What a thread keeps from block to block.
#[derive(Default)]
pub struct Scratch {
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
    /// Takes a line that is not blank. Gives a sentence that now stands between rows.
    fn take(&mut self, number: u64, no_row: Option<&NoRow>) -> Option<Diagnostic> {
        if no_row == Some(&NoRow::Sentence) {
            self.waiting.get_or_insert(number);
            return None;
        }
        let is_row = no_row != Some(&NoRow::Header);
        self.begins_with_row.get_or_insert(is_row);
        self.settle(is_row)
    }

    fn settle(&mut self, by_row: bool) -> Option<Diagnostic> {
        let line = self.waiting.take().filter(|_| by_row)?;
        Some(Diagnostic::unreadable(
            Some(line),
            NoRow::Sentence.to_string(),
        ))
    }

    /// Takes the block that follows. Gives a sentence that now stands between rows.
    pub fn continue_with(&mut self, block: &Scratch) -> Option<Diagnostic> {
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

impl Scratch {
    /// Has the records of `block` judged, from its line number `first` on.
    pub fn check(
        &mut self,
        stream: &Stream,
        block: &Block,
        first: u64,
        checker: &mut BlockChecker<'_>,
    ) {
        self.sentences = Sentences::default();
        let first = first.max(block.first_line());
        let mut lines = block.lines();
        for _ in block.first_line()..first {
            lines.next();
        }
        let _ = match stream {
            Stream::Lines => self.check_lines(lines, first, checker),
            Stream::Rows(rows) => self.check_rows(rows, &mut (first..).zip(lines), checker),
        };
    }

    fn check_lines<'a>(
        &mut self,
        lines: impl Iterator<Item = &'a [u8]>,
        mut number: u64,
        checker: &mut BlockChecker<'_>,
    ) -> ControlFlow<()> {
        let notation = checker.options.hints.notation.unwrap_or_default();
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
                hand_over(checked, text, &source, checker)
            },
        )
    }

    fn check_rows(
        &mut self,
        form: &PatternRows,
        texts: &mut dyn Iterator<Item = (u64, &[u8])>,
        checker: &mut BlockChecker<'_>,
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
                    checker.cannot_read(broken);
                }
                match line {
                    Ok(_) | Err(NoRow::Header | NoRow::Sentence) => {}
                    Err(why) => {
                        checker.cannot_read(Diagnostic::unreadable(Some(*number), why.to_string()))
                    }
                }
                hand_over(checked, text, &form.row(*number, text), checker)
            })?;
        }
    }
}

/// Hands a checked line to the checker, and breaks if it is to be the last.
#[inline(always)]
fn hand_over(
    checked: Result<Option<&Summary<'_>>, Error>,
    text: &[u8],
    source: &dyn Source,
    checker: &mut BlockChecker<'_>,
) -> ControlFlow<()> {
    match checked {
        Ok(Some(record)) => checker.judge(record, source),
        Ok(None) => {}
        Err(error) => {
            let why = explain_line_error(text, &error);
            checker.cannot_read(Diagnostic::unreadable(Some(source.line()), why));
        }
    }
    if checker.output.is_last {
        ControlFlow::Break(())
    } else {
        ControlFlow::Continue(())
    }
}
