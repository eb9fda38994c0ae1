//! Reads puzzles, and refuses whatever it cannot account for.
//!
//! A [`PuzzleReader`] gives each line of a file to the module that reads its form:
//!
//! | module | reads |
//! |---|---|
//! | `rules` | a grid under a `rules:` line, as `render` prints it |
//! | `json` | an object on one line, as `render` prints it |
//! | `facts` | `size(8). block(2,3).` |
//! | `grid` | grids as people store them |
//!
//! The core reads puzzle lines.

mod error;
mod facts;
mod givens;
mod grid;
mod json;
mod reader;
mod rules;
mod settings;
mod stated;
#[cfg(test)]
mod tests;

pub use error::PuzzleError;
pub use reader::PuzzleReader;
pub use settings::{HoleMarks, Settings, Wanted};
pub use stated::StatedPuzzle;
