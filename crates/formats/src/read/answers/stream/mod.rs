//! Recognises an input that has a record a line, and so can be checked on many threads as it comes.

mod fields;
mod line_error;
mod no_row;
mod pattern;
mod problem;

use rudrata_core::Record;

pub use line_error::{PUZZLE_LINE, explain_line_error, is_puzzle_line};
pub use no_row::NoRow;
use pattern::Columns;
pub use pattern::{PatternRows, is_header};

use super::{Format, Hints};

/// What each line of a stream is.
#[derive(Debug)]
pub enum Stream {
    Lines,
    Rows(PatternRows),
}

/// Looks at one line after another for the first record of a stream.
#[derive(Debug, Default)]
pub struct StreamDetector {
    header: Option<Columns>,
}

impl StreamDetector {
    pub fn detect(&mut self, line: &[u8], hints: &Hints) -> Option<Stream> {
        match (hints.format, Record::parse_line(line)) {
            (None, Ok(Some(_))) | (Some(Format::Line), Ok(Some(_)) | Err(_)) => {
                return Some(Stream::Lines);
            }
            _ if !hints.allows(Format::Csv) => return None,
            _ => {}
        }
        if let Some(header) = Columns::of_header(line) {
            self.header = Some(header);
            return None;
        }
        PatternRows::beginning_with(line, self.header, hints).map(Stream::Rows)
    }
}
