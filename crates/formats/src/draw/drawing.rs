//! What every format does: it takes records and puzzles one by one, and writes each as soon as it
//! can.

use std::fmt::Display;

use rudrata_core::{Error, Puzzle, Record};

use super::refusal::Refusal;
use crate::judge::Ruling;

/// The most records on a sheet or a page.
pub const MOST_RECORDS: usize = 10_000;

/// What a line gives to draw.
pub enum Subject {
    Record(Record),
    Puzzle(Puzzle),
}

impl Subject {
    /// A blank line or a comment gives `None`.
    pub fn parse_line(line: &[u8]) -> Result<Option<Subject>, Error> {
        if Puzzle::is_line(line) {
            Ok(Puzzle::parse_line(line)?.map(Subject::Puzzle))
        } else {
            Ok(Record::parse_line(line)?.map(Subject::Record))
        }
    }
}

/// What the input says about a record or a puzzle, apart from its line.
#[derive(Clone, Copy)]
pub struct Label<'a> {
    /// Where it stands in the input.
    pub source: &'a dyn Display,
    /// Its caption, in the user's words: one line, without control characters.
    pub note: Option<&'a str>,
}

/// The output for one stream of records and puzzles. One that is refused leaves no trace.
pub trait Drawing {
    /// Takes a record, and appends to `out` what can be written already.
    fn add_record(
        &mut self,
        record: &Record,
        label: Label,
        out: &mut Vec<u8>,
    ) -> Result<(), Refusal>;

    /// Takes a puzzle, and appends to `out` what can be written already.
    fn add_puzzle(
        &mut self,
        puzzle: &Puzzle,
        label: Label,
        out: &mut Vec<u8>,
    ) -> Result<(), Refusal>;

    /// Takes what `validate` made of the next record, or of the file before.
    fn add_ruling(&mut self, _ruling: Ruling, _out: &mut Vec<u8>) -> Result<(), Refusal> {
        Ok(())
    }

    /// Appends what follows the last of them.
    fn finish(&mut self, _out: &mut Vec<u8>) {}
}
