//! Reads what other programs print.

mod puzzle;
mod source;
mod table;
mod text;

pub use puzzle::{Puzzle, PuzzleError};
pub use source::{Excerpt, OneLine, Source};
