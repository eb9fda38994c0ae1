//! One sheet, fit to print: pages of puzzles and their answers, or else an overview of all the records. It is written
//! last, since its first line gives its size.

mod colours;
mod entries;
mod honeycomb;
mod overview;
mod panel;
pub mod puzzle;
mod queens;
mod route;
pub mod shapes;
pub mod stars;
mod viewport;

use rudrata_core::{Puzzle, Record};

use crate::draw::drawing::{Drawing, Label};
use crate::draw::refusal::Refusal;
pub use entries::Entries;
pub use queens::attacking_pairs;

pub struct Sheet {
    numbers: bool,
    entries: Entries,
}

impl Sheet {
    pub fn new(numbers: bool) -> Sheet {
        Sheet {
            numbers,
            entries: Entries::new("a sheet"),
        }
    }
}

impl Drawing for Sheet {
    fn add_record(
        &mut self,
        record: &Record,
        label: Label,
        _: &mut Vec<u8>,
    ) -> Result<(), Refusal> {
        let added = self.entries.add_answer(record, label);
        added.or_else(|_| self.entries.add_record(record, label))
    }

    fn add_puzzle(
        &mut self,
        puzzle: &Puzzle,
        label: Label,
        _: &mut Vec<u8>,
    ) -> Result<(), Refusal> {
        self.entries.add_puzzle(puzzle, label)
    }

    fn finish(&mut self, out: &mut Vec<u8>) {
        if self.entries.are_puzzles() {
            puzzle::pages::put_sheet(out, &self.entries.puzzle_panels());
        } else {
            overview::put(out, &self.entries.panels(self.numbers));
        }
    }
}
