//! Reads what other programs print, by its structure.
//!
//! A [`Reader`] gathers lines into a page of tokens (`text`) and rows of cells (`table`). Each module of `forms`
//! looks over the whole page for its own structure and claims the stretches that it can read. `weigh` then takes
//! the claims that together explain the page best. Those that no later line can change (`settled`), and that are
//! meant as solutions (`admission`), become records (`found`).
//!
//! Inputs that have a record a line, the line format and `X,Y,Pattern` rows, need none of that: the reader only
//! recognises them, and hands them back as a [`Stream`].

mod admission;
mod claims;
mod forms;
mod found;
mod hints;
mod leftovers;
mod pattern;
mod piece;
mod puzzle;
mod reader;
mod reading;
mod repeats;
mod settled;
mod source;
mod stream;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod weigh;

pub use found::Finding;
pub use hints::{Coords, Format, Hints, Kind, Named};
pub use pattern::{PatternRow, PatternRows};
pub use puzzle::{Puzzle, PuzzleError};
pub use reader::Reader;
pub use source::{Excerpt, OneLine, Source};
pub use stream::Stream;
