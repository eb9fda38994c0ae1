//! What the flags say about the puzzles of a file.

use std::str::FromStr;

use rudrata_core::{Board, Piece};

use super::sign::Sign;
use crate::read::grid::STAGGERED;
use crate::read::grid::blocks::{Layout, Voids};
use crate::read::text::Unreadable;

const TOUR_CELLS: &str = "write '.' for a square, '#' for a hole, or a step";
pub(super) const QUEENS_CELLS: &str = "write '.' for a square, '#' for a blocked one, or Q for a \
    queen. Give a list of squares with --place or --block";

/// What the flags say about the puzzles of a file. A puzzle that disagrees is refused.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub wanted: Wanted,
    /// `--piece`, which also means that tours are wanted.
    pub piece: Option<Piece>,
    /// `--board`.
    pub board: Option<Board>,
    /// `--holes`.
    pub holes: Option<HoleMarks>,
    /// `--in-order`: the numbers of a grid are waypoints.
    pub in_order: bool,
    /// `--stars`: the puzzles are Star Battles, with so many stars in each row.
    pub stars: Option<u32>,
}

impl Settings {
    /// With the piece that `layout` tells: staggered rows are for `hex`, and for nothing else.
    pub(super) fn for_layout(&self, layout: &Layout) -> Result<Settings, Unreadable> {
        let mut settings = self.clone();
        if matches!(layout.voids, Voids::Staggered) {
            let is_hex = settings.piece.get_or_insert_with(Piece::hex).is_hex();
            if !is_hex || self.wanted == Wanted::Queens {
                return Err(Unreadable::new(STAGGERED));
            }
        }
        Ok(settings)
    }

    /// The signs of `--holes`.
    pub(super) fn told_holes(&self) -> Vec<Sign> {
        let texts = self.holes.iter().flat_map(|holes| &holes.0);
        texts.map(|text| Sign::spelt(text)).collect()
    }

    /// How to write a grid, in the words of the game that is wanted.
    pub(super) fn cells(&self) -> &'static str {
        match self.wanted {
            Wanted::Queens => QUEENS_CELLS,
            _ => TOUR_CELLS,
        }
    }

    /// Adds how queens are given to what is wrong with numbers, where queens are wanted.
    pub(super) fn advise(&self, mut error: Unreadable) -> Unreadable {
        let is_of_numbers = error.what.starts_with('\'') || error.what.starts_with("row ");
        if self.wanted == Wanted::Queens && is_of_numbers && !error.what.contains(" --") {
            error.what += &format!("; {QUEENS_CELLS}");
        }
        error
    }

    /// What is said of a word that is no cell.
    pub(super) fn no_cell(&self) -> String {
        format!("is no cell of a puzzle: {}", self.cells())
    }

    pub(super) fn wants_tours(&self) -> bool {
        self.wanted == Wanted::Tours || self.piece.is_some() || self.in_order
    }
}

/// The kind of puzzle that a command can answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wanted {
    Tours,
    /// Or stars.
    Queens,
    #[default]
    Either,
}

/// The marks that stand for holes, as in `--holes -1,x`. `blank` is an empty cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HoleMarks(pub(super) Vec<String>);

impl FromStr for HoleMarks {
    type Err = String;

    fn from_str(list: &str) -> Result<HoleMarks, String> {
        if list.eq_ignore_ascii_case("none") {
            return Ok(HoleMarks(Vec::new()));
        }
        let marks: Vec<String> = list.split(',').map(|mark| mark.trim().to_owned()).collect();
        if marks
            .iter()
            .any(|mark| mark.is_empty() || mark.contains(' '))
        {
            return Err(format!(
                "'{list}' is no list of marks: write one such as '.', '-1,x', 'blank' or 'none'"
            ));
        }
        Ok(HoleMarks(marks))
    }
}
