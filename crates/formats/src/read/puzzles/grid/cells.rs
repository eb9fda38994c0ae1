//! Turns the cells of a rectangle into a board and its clues.

use rudrata_core::{Board, Piece};

use super::holes::{Doubt, Reading, Unnumbered};
use super::mark::Mark;
use super::ragged::{Layout, Voids};
use super::sorted::{SortedCells, told_holes};
use crate::read::grid::Content;
use crate::read::puzzles::error::{CELLS, PuzzleError, Result, counted};
use crate::read::puzzles::givens::Givens;
use crate::read::puzzles::settings::{Settings, Wanted};
use crate::read::text::Page;

/// The cells of one grid, and what is needed to read them.
pub struct Cells<'a> {
    page: &'a Page,
    layout: &'a Layout,
    settings: &'a Settings,
    sorted: SortedCells,
}

impl<'a> Cells<'a> {
    pub fn new(page: &'a Page, layout: &'a Layout, settings: &'a Settings) -> Cells<'a> {
        let sorted = SortedCells::of(page, layout, settings);
        Cells {
            page,
            layout,
            settings,
            sorted,
        }
    }

    /// What the grid gives, and how its marks were read: `0 a square, . a hole, 7 clues`.
    pub fn read(&self) -> Result<(Givens, String)> {
        self.refuse_strays()?;
        let reading = self.read_marks()?;
        let grid = &self.layout.grid;
        let marked = self
            .sorted
            .marks
            .iter()
            .zip(&reading)
            .filter(|&(_, &is_hole)| is_hole);
        let holes = marked
            .flat_map(|((_, cells), _)| cells)
            .map(|&cell| grid.square(cell));
        let mut givens = Givens::on(Board::with_holes(
            grid.size().width,
            grid.size().height,
            holes,
        )?);
        let last = givens.board.square_count();
        self.check_short_rows(&reading, last)?;
        if let Some(&(_, cell)) = self.sorted.clues.iter().find(|&&(step, _)| step > last)
            && !self.is_for_queens()
            && !self.settings.in_order
        {
            return Err(self.at(cell, &format!("is no step: the steps run from 1 to {last}")));
        }
        givens.steps = self
            .sorted
            .clues
            .iter()
            .map(|&(step, cell)| (step, grid.square(cell)))
            .collect();
        givens.steps.extend(
            self.sorted
                .starts
                .iter()
                .map(|&cell| (1, grid.square(cell))),
        );
        givens.steps.extend(
            self.sorted
                .ends
                .iter()
                .map(|&cell| (last, grid.square(cell))),
        );
        givens.queens = self
            .sorted
            .queens
            .iter()
            .map(|&cell| grid.square(cell))
            .collect();
        let description = self.describe(&reading, givens.steps.len());
        if self.settings.in_order {
            givens = givens.in_order()?;
        }
        Ok((givens, description))
    }

    fn is_for_queens(&self) -> bool {
        self.settings.wanted == Wanted::Queens || !self.sorted.queens.is_empty()
    }

    fn at(&self, cell: usize, what: &str) -> PuzzleError {
        PuzzleError::quoting(self.page, self.layout.grid.cells[cell].span, what)
    }

    /// Refuses what cannot stand in a grid of this kind, or not twice.
    fn refuse_strays(&self) -> Result {
        if let Some(&(_, cell)) = self.sorted.clues.first()
            && self.is_for_queens()
        {
            let what = "is no cell of a queens puzzle: write '.' for a square, '#' for a blocked \
                        one, or Q for a queen. Give a list of squares with --place or --block; \
                        for a tour, try gen-path --puzzle";
            return Err(self.at(cell, what));
        }
        if let Some(&cell) = self.sorted.starts.get(1).or(self.sorted.ends.get(1)) {
            return Err(self.at(cell, "stands twice, but a tour has one start and one end"));
        }
        Ok(())
    }

    fn read_marks(&self) -> Result<Reading> {
        if self.settings.holes.is_some() {
            return Ok(self.as_told(&told_holes(self.settings)));
        }
        let pieces: Vec<Piece> = match &self.settings.piece {
            _ if self.is_for_queens() => Vec::new(),
            Some(piece) => vec![piece.clone()],
            None => Piece::named().collect(),
        };
        let highest = self.sorted.clues.iter().map(|&(step, _)| step).max();
        let unnumbered = Unnumbered {
            size: self.layout.grid.size(),
            marks: &self.sorted.marks,
            highest: highest.filter(|_| !self.settings.in_order),
            pieces: &pieces,
        };
        let reading = unnumbered.read().map_err(|doubt| self.explain(doubt))?;
        // Programs that write `s` for the start write `x` for a square as often as for a hole.
        let x = self.sorted.marks.iter().position(|(mark, _)| mark.is("x"));
        let square = reading.iter().position(|&is_hole| !is_hole);
        match (x, square) {
            (Some(x), Some(square))
                if reading[x]
                    && !self.sorted.starts.is_empty()
                    && self.sorted.marks[x].1.len() > self.sorted.marks[square].1.len() =>
            {
                Err(self.explain(Doubt::Either(x, square)))
            }
            _ => Ok(reading),
        }
    }

    /// A place without a cell is a hole too, unless nothing else is a square.
    fn as_told(&self, holes: &[Mark]) -> Reading {
        let shows_squares = self
            .sorted
            .marks
            .iter()
            .any(|(mark, _)| *mark != Mark::Missing && !holes.contains(mark));
        let is_hole = |mark: &Mark| match mark {
            Mark::Missing => holes.contains(&Mark::Blank) || shows_squares,
            _ => holes.contains(mark),
        };
        self.sorted
            .marks
            .iter()
            .map(|(mark, _)| is_hole(mark))
            .collect()
    }

    /// Rows may be short only by holes: the clues must confirm that, or no row may end in one.
    fn check_short_rows(&self, reading: &[bool], squares: usize) -> Result {
        let Voids::ShortRows(error) = &self.layout.voids else {
            return Ok(());
        };
        let grid = &self.layout.grid;
        let highest = self
            .sorted
            .clues
            .iter()
            .map(|&(step, _)| step)
            .max()
            .unwrap_or(0);
        let is_last = |&cell: &usize| {
            (cell + 1) % grid.width == 0 || grid.cells[cell + 1].content == Content::Void
        };
        let mut has_written_holes = false;
        let mut ends_in_hole = false;
        for ((mark, cells), &is_hole) in self.sorted.marks.iter().zip(reading) {
            if *mark == Mark::Missing && !is_hole {
                return Err(error.clone());
            }
            if *mark != Mark::Missing && is_hole {
                has_written_holes = true;
                ends_in_hole |= cells.iter().any(is_last);
            }
        }
        let short_rows = grid
            .cells
            .chunks(grid.width)
            .filter(|row| row[grid.width - 1].content == Content::Void)
            .count();
        let is_told = told_holes(self.settings).contains(&Mark::Blank);
        let is_left_off = has_written_holes && !ends_in_hole && short_rows > 1 && highest < squares;
        if is_told || is_left_off || (highest == squares && !self.settings.in_order) {
            return Ok(());
        }
        let what = format!(
            "{}; if holes are left off its end, add 'blank' to --holes",
            error.what
        );
        Err(PuzzleError {
            line: error.line,
            what,
        })
    }

    fn explain(&self, doubt: Doubt) -> PuzzleError {
        if let Voids::ShortRows(error) = &self.layout.voids
            && !matches!(doubt, Doubt::Unknown(_))
        {
            return error.clone();
        }
        let name = |index: usize| &self.sorted.marks[index].0;
        let first = |index: usize| self.sorted.marks[index].1[0];
        let advice = "name the holes with --holes, or say --holes none";
        let at_first =
            |index: usize, what: &str| self.at(first(index), &format!("{what}: {advice}"));
        match doubt {
            Doubt::Unknown(index) => {
                let what = format!("is no cell of a puzzle: {CELLS}, or use --holes");
                self.at(first(index), &what)
            }
            Doubt::StepZero(index) => {
                at_first(index, "stands once, like a step, but steps count from 1")
            }
            Doubt::Only(index) => {
                at_first(index, "is the only mark, and may be a square or a hole")
            }
            Doubt::Either(one, other) => {
                let what = format!(
                    "either '{}' or '{}' may be the hole",
                    name(one),
                    name(other)
                );
                PuzzleError::new(format!("{what}: {advice}"))
            }
            Doubt::Chequered => {
                PuzzleError::new(format!("the marks alternate like a chessboard's: {advice}"))
            }
        }
    }

    fn describe(&self, reading: &[bool], clues: usize) -> String {
        let hole = if self.is_for_queens() {
            "blocked"
        } else {
            "a hole"
        };
        let mut parts = Vec::new();
        for (meaning, is_hole) in [("a square", false), (hole, true)] {
            let marks = self
                .sorted
                .marks
                .iter()
                .zip(reading)
                .filter(|&(_, &own)| own == is_hole);
            let names: Vec<String> = marks
                .take(8)
                .map(|((mark, _), _)| mark.to_string())
                .collect();
            if !names.is_empty() {
                parts.push(format!("{} {meaning}", names.join(" or ")));
            }
        }
        for (cells, meaning) in [
            (&self.sorted.starts, "the start"),
            (&self.sorted.ends, "the end"),
            (&self.sorted.queens, "a queen"),
        ] {
            let text = cells
                .first()
                .map(|&cell| self.page.text(self.layout.grid.cells[cell].span));
            parts.extend(text.map(|text| format!("{text:.10} {meaning}")));
        }
        parts.push(if self.is_for_queens() {
            counted(self.sorted.queens.len(), "queen")
        } else if self.settings.in_order {
            counted(clues, "clue") + " in order"
        } else {
            counted(clues, "clue")
        });
        parts.join(", ")
    }
}
