//! Reads solutions by their structure. Many readings are tried, and the moves tell which is meant.
//!
//! A [`Reader`] takes an input through these modules, a page at a time:
//!
//! | module | job |
//! |---|---|
//! | `forms` | each looks over the page for its own structure, and proposes readings |
//! | `candidates` | holds those readings, with how well each obeys the rules |
//! | `choice` | takes those that together explain the page best, and are meant as solutions |
//! | `source` | ties a record to its text, so that a fault is shown in the user's own terms |
//!
//! Inputs that have a record a line, the line format and `X,Y,Pattern` rows, need none of that: the
//! reader only recognises them, and hands them back as a [`Stream`].

mod candidates;
mod choice;
mod finding;
mod forms;
mod hints;
mod reader;
mod source;
mod stream;
#[cfg(test)]
mod tests;

pub use finding::Finding;
pub use hints::{Coords, Format, Hints, Kind, NamedSquare};
pub use reader::Reader;
pub use source::{LineSource, Source};
pub use stream::{NoRow, PatternRows, Stream, explain_line_error};
