//! Counts the records of an input, and reports the lines that are none.

use crate::failure::Extent;
use crate::{Block, ErrorLog, Failure, Place, Result, Status, note, plural, print_error};

const ADVICE: &str = "only the line format is read; 'validate --keep' converts other text to it";
const ENCODING_ADVICE: &str = "if it is text that is not UTF-8, name its encoding with --encoding";

/// Whether `text` has a byte that did not decode, or the zeros of UTF-16.
fn is_garbled(text: &[u8]) -> bool {
    String::from_utf8_lossy(text).contains(['\0', char::REPLACEMENT_CHARACTER])
}

/// What a line turned out to be.
#[derive(Debug)]
pub enum Line {
    Record,
    /// Or a comment.
    Blank,
    Unparsed(Failure),
}

/// What the lines of one block turned out to be.
#[derive(Debug, Default)]
pub struct BlockTally {
    records: u64,
    errors: u64,
    /// The errors that may be shown, each with its line.
    first_errors: Vec<(u64, Failure)>,
    is_garbled: bool,
}

impl BlockTally {
    #[inline]
    pub fn add_record(&mut self) {
        self.records += 1;
    }

    pub fn records(&self) -> u64 {
        self.records
    }

    #[cold]
    pub fn add_error(&mut self, line: u64, error: impl Into<Failure>) {
        self.errors += 1;
        if self.errors <= ErrorLog::SHOWN {
            self.first_errors.push((line, error.into()));
        }
    }

    /// Looks at the lines of `block` that did not parse, for the advice to give.
    pub(crate) fn inspect_errors(&mut self, block: &Block) {
        if !self.first_errors.is_empty() {
            let has_error = |line| self.first_errors.iter().any(|(error, _)| *error == line);
            let mut lines = block.numbered_lines();
            self.is_garbled = lines.any(|(line, text)| has_error(line) && is_garbled(text));
        }
    }
}

/// The same for a whole input. Lines that do not parse are held back until one does, for an input
/// of other text gets a single message.
#[derive(Debug, Default)]
pub(crate) struct FileTally {
    records: u64,
    held: Vec<Failure>,
    /// Those that came after as many as are shown.
    held_unshown: u64,
    unparsed: ErrorLog,
    /// Whether a line that did not parse may be in another encoding.
    is_garbled: bool,
    status: Status,
}

impl FileTally {
    pub(crate) fn records(&self) -> u64 {
        self.records
    }

    /// Reports a failure and goes on.
    pub(crate) fn report(&mut self, failure: Failure) -> Result {
        self.status.raise(failure.report());
        Ok(())
    }

    /// Fails only if the loop is to end.
    #[inline]
    pub(crate) fn add_line(&mut self, line: Result<Line>, text: &[u8], place: Place<'_>) -> Result {
        match line {
            Ok(Line::Record) => self.add_records(1),
            Ok(Line::Blank) => {}
            Ok(Line::Unparsed(failure)) => {
                self.is_garbled |= is_garbled(text);
                self.add_unparsed(failure.on_line(place));
            }
            Err(failure) => {
                self.add_records(1);
                if failure.extent() != Extent::Record {
                    return Err(failure);
                }
                self.report(failure.on_line(place))?;
            }
        }
        Ok(())
    }

    pub(crate) fn add_block(&mut self, file: &str, block: BlockTally) {
        self.add_records(block.records);
        self.is_garbled |= block.is_garbled;
        let unshown = block.errors - block.first_errors.len() as u64;
        for (line, failure) in block.first_errors {
            self.add_unparsed(failure.on_line(Place { file, line }));
        }
        if self.records == 0 {
            self.held_unshown += unshown;
        } else {
            self.unparsed.add_unshown(unshown);
        }
    }

    #[inline]
    fn add_records(&mut self, records: u64) {
        if self.records == 0 && records > 0 {
            for failure in self.held.drain(..) {
                self.unparsed.add(failure);
            }
            self.unparsed.add_unshown(self.held_unshown);
        }
        self.records += records;
    }

    fn add_unparsed(&mut self, failure: Failure) {
        if self.records > 0 {
            self.unparsed.add(failure);
        } else if (self.held.len() as u64) < ErrorLog::SHOWN {
            self.held.push(failure);
        } else {
            self.held_unshown += 1;
        }
    }

    pub(crate) fn finish(self, file: &str) -> Status {
        let advice = if self.is_garbled {
            ENCODING_ADVICE
        } else {
            ADVICE
        };
        match self.held.as_slice() {
            [] => {
                if self.is_garbled {
                    print_error(format_args!("{file}: {advice}"));
                }
                let tell = |more| format!("{file}: {more} did not parse");
                return self.unparsed.finish("line", tell).max(self.status);
            }
            [only] => {
                print_error(only);
                note(format_args!("{file}: {advice}"));
            }
            [first, others @ ..] => {
                let more = plural(others.len() as u64 + self.held_unshown, "more line");
                print_error(format_args!("{first}, and {more} did not parse: {advice}"));
            }
        }
        Status::Error
    }
}
