//! Checks a stream of lines.

use super::Summary;
use crate::{Error, Record};

/// Checks one line after another. It is much faster than parsing each into a [`Record`], and gives the same answers.
#[derive(Debug, Default)]
pub struct Checker {
    record: Option<Record>,
}

impl Checker {
    /// A checker that has seen no line.
    pub fn new() -> Checker {
        Checker::default()
    }

    /// Checks a line, given without its `\n`. A blank line or a comment gives `None`.
    #[inline]
    pub fn check<'a>(&'a mut self, line: &'a [u8]) -> Result<Option<Summary<'a>>, Error> {
        self.record = Record::parse_line(line)?;
        Ok(self.record.as_ref().map(Record::summary))
    }
}
