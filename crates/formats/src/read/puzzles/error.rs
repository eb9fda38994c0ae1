//! Why a text is refused, and the words that messages share.

use crate::read::text::{Page, Span};

/// Why a text is no puzzle, or not one that can be answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleError {
    /// `None` if it is about the whole text.
    pub line: Option<u64>,
    pub what: String,
}

pub(super) type Result<T = ()> = std::result::Result<T, PuzzleError>;

impl PuzzleError {
    pub(super) fn new(what: impl ToString) -> PuzzleError {
        PuzzleError {
            line: None,
            what: what.to_string(),
        }
    }

    pub(super) fn at(line: u64, what: impl ToString) -> PuzzleError {
        PuzzleError {
            line: Some(line),
            what: what.to_string(),
        }
    }

    /// Names `line`, unless it names one already.
    pub(super) fn or_at(self, line: u64) -> PuzzleError {
        PuzzleError {
            line: self.line.or(Some(line)),
            ..self
        }
    }

    /// `'TEXT' what`, at the line of `span`.
    pub(super) fn quoting(page: &Page, span: Span, what: &str) -> PuzzleError {
        let excerpt = page.excerpt(span);
        PuzzleError::at(excerpt.line, format!("'{}' {what}", excerpt.marked.trim()))
    }

    /// The message for a puzzle that came from `file`: `file:line: what is wrong`.
    #[cfg(test)]
    pub fn in_file(&self, file: &str) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        format!("{file}{line}: {}", self.what)
    }
}

impl From<rudrata_core::Error> for PuzzleError {
    fn from(error: rudrata_core::Error) -> PuzzleError {
        PuzzleError::new(error)
    }
}

/// How to write a cell.
pub(super) const CELLS: &str = "write '.' for a square, '#' for a hole, or a step";

/// `1 clue`, `2 clues`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
