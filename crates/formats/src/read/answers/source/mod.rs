//! Where a record came from, so that a fault can be shown in the user's own text.

mod line;
mod reading;

use rudrata_core::{Fault, Square};

use crate::read::Excerpt;
pub use line::{LineSource, step_among};
pub use reading::ReadingSource;

/// The text that a record was read from.
pub trait Source {
    /// The line on which the record begins, from 1.
    fn line(&self) -> u64;

    /// How the text was read, in a few words.
    fn reading(&self) -> &str;

    /// What the text calls a square, on a board of `height` rows.
    fn name(&self, square: Square, height: u32) -> String;

    /// The text of a step or a queen, counted from 1.
    fn excerpt(&self, step: usize) -> Option<Excerpt>;

    /// The record's fault as a sentence, and the text at fault.
    fn explain(&self, fault: &Fault, height: u32) -> (String, Option<Excerpt>) {
        (
            fault.describe(|square| self.name(square, height)),
            self.excerpt(fault.step()),
        )
    }

    /// For a grid whose steps have gaps and no other flaw in their numbers: each step, from 1, and
    /// its square.
    fn steps_with_gaps(&self) -> Option<Vec<(usize, Square)>> {
        None
    }

    /// Whether the text calls its first step 0, as the sentences about it then do.
    fn counts_from_0(&self) -> bool {
        false
    }

    /// Whether the text itself names the piece and the board, holes and all. Otherwise they were
    /// told or guessed.
    fn is_explicit(&self) -> bool {
        true
    }

    /// A flag that would change the reading of a record that is unfinished.
    fn advice(&self) -> Option<&str> {
        None
    }
}
