//! A grid under a line that holds what its cells cannot show, as `render` prints a puzzle:
//!
//! ```text
//! rules: wazir in-order wall:1,1-2,1
//! 1 . 2
//! . . .
//! # 3 .
//! ```
//!
//! Nothing is guessed here: cells are parted by spaces, and the marks are fixed.

use rudrata_core::{Board, Piece, Puzzle, Square};

use super::error::{CELLS, PuzzleError, Result, counted};
use super::givens::Givens;
use super::settings::Settings;
use super::stated::StatedPuzzle;

const IN_ORDER: &str = "in-order";

pub struct RuledGrid {
    line: u64,
    /// The piece, then words of a puzzle line or `in-order`.
    words: Vec<String>,
    /// Each with the number of its line.
    rows: Vec<(u64, String)>,
}

impl RuledGrid {
    /// `None` unless `line` is `rules: PIECE WORD…`.
    pub fn begin(number: u64, line: &str) -> Option<RuledGrid> {
        let words = line.trim_start().strip_prefix("rules:")?.split_whitespace();
        let words: Vec<String> = words.map(str::to_owned).collect();
        let piece = words.first()?;
        let is_piece = piece == "queens" || piece.parse::<Piece>().is_ok();
        is_piece.then(|| RuledGrid {
            line: number,
            words,
            rows: Vec::new(),
        })
    }

    /// Says whether `line` is a further row. One that begins like a sentence is not.
    pub fn take_row(&mut self, number: u64, line: &str) -> bool {
        let is_word = |field: &str| field.chars().filter(|c| c.is_alphabetic()).count() > 2;
        let first = line.split_whitespace().find(|&field| field != "#");
        let is_row = !line.trim().is_empty() && !first.is_some_and(is_word);
        if is_row {
            self.rows.push((number, line.to_owned()));
        }
        is_row
    }

    pub fn read(&self, settings: &Settings) -> Result<StatedPuzzle> {
        self.stated(settings)
            .map_err(|error| error.or_at(self.line))
    }

    fn stated(&self, settings: &Settings) -> Result<StatedPuzzle> {
        if settings
            .holes
            .as_ref()
            .is_some_and(|holes| holes.0 != ["#"])
        {
            return Err(PuzzleError::new(
                "under a rules line the holes are '#': drop --holes",
            ));
        }
        let mut givens = self.givens()?;
        let mut marks = if self.words[0] == "queens" {
            format!(
                ". a square, # blocked, {}",
                counted(givens.queens.len(), "queen")
            )
        } else {
            format!(
                ". a square, # a hole, {}",
                counted(givens.steps.len(), "clue")
            )
        };
        if settings.in_order || self.words.iter().any(|word| word == IN_ORDER) {
            givens = givens.in_order()?;
            marks += " in order";
        }
        let mut words = vec!["puzzle".to_owned(), givens.board.to_string()];
        words.extend(self.words.iter().filter(|&word| word != IN_ORDER).cloned());
        words.extend(
            givens
                .steps
                .iter()
                .map(|(step, square)| format!("{step}@{square}")),
        );
        words.extend(
            givens
                .waypoints
                .iter()
                .map(|square| format!("via:{square}")),
        );
        words.extend(givens.queens.iter().map(|square| format!("queen:{square}")));
        let puzzle: Puzzle = words.join(" ").parse()?;
        StatedPuzzle::whole(self.line, puzzle, Some(marks), settings)
    }

    fn givens(&self) -> Result<Givens> {
        let Some((_, first)) = self.rows.first() else {
            return Err(PuzzleError::new("no grid stands directly under the rules"));
        };
        let width = first.split_whitespace().count();
        let mut holes = Vec::new();
        let mut steps = Vec::new();
        let mut queens = Vec::new();
        for (y, (line, row)) in (0..).zip(&self.rows) {
            let length = row.split_whitespace().count();
            if length != width {
                let what = format!("row {} has {length} cells, but another has {width}", y + 1);
                return Err(PuzzleError::at(*line, what));
            }
            for (x, cell) in (0..).zip(row.split_whitespace()) {
                let square = Square::new(x, y);
                match (cell, cell.parse()) {
                    (".", _) => {}
                    ("#", _) => holes.push(square),
                    ("Q" | "q", _) => queens.push(square),
                    (_, Ok(step @ 1..)) => steps.push((step, square)),
                    _ => {
                        let what = format!("'{cell:.60}' is no cell of a puzzle: {CELLS}");
                        return Err(PuzzleError::at(*line, what));
                    }
                }
            }
        }
        let board = Board::with_holes(width as u32, self.rows.len() as u32, holes)?;
        Ok(Givens {
            steps,
            queens,
            ..Givens::on(board)
        })
    }
}
