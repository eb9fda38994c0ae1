//! Turns the cells of a rectangle into a board and its clues.

use std::collections::HashMap;

use rudrata_core::{Board, Piece};

use super::givens::Givens;
use super::holes::{Doubt, Reading, Unnumbered};
use super::settings::{QUEENS_CELLS, Settings, Wanted};
use super::sign::Sign;
use crate::read::grid::blocks::{Layout, Voids};
use crate::read::grid::{Cell, Content, clues, highest_clue};
use crate::read::text::{Mark, Page, Result, Unreadable};
use crate::words::plural;

/// The cells of one grid, as their indices, by what they hold.
pub struct Cells<'a> {
    page: &'a Page,
    layout: &'a Layout,
    settings: &'a Settings,
    /// Each after its number.
    clues: Vec<(usize, usize)>,
    queens: Vec<usize>,
    starts: Vec<usize>,
    ends: Vec<usize>,
    /// Those of squares and holes, in the order in which the signs first stand.
    signs: Vec<(Sign, Vec<usize>)>,
}

impl<'a> Cells<'a> {
    pub fn new(page: &'a Page, layout: &'a Layout, settings: &'a Settings) -> Cells<'a> {
        let cells = &layout.grid.cells;
        let told = settings.told_holes();
        let for_queens = settings.wanted == Wanted::Queens;
        // In a mask of 0 and 1, a 1 is a queen, or else a sign like any other.
        let is_mask = clues(cells).all(|clue| clue == 1);
        let one_is_queen = is_mask && for_queens && told.is_empty();
        let one_is_sign = is_mask && settings.holes.is_some() && clues(cells).count() > 1;
        let is_piece = |cell: &Cell| cell.content == Content::Mark(Mark::Piece);
        let piece_starts = cells.iter().filter(|cell| is_piece(cell)).count() == 1
            && clues(cells).all(|clue| clue != 1);

        let mut sorted = Cells {
            page,
            layout,
            settings,
            clues: Vec::new(),
            queens: Vec::new(),
            starts: Vec::new(),
            ends: Vec::new(),
            signs: Vec::new(),
        };
        let mut places = HashMap::new();
        for (index, cell) in cells.iter().enumerate() {
            let sign = match layout.voids {
                Voids::Written => Sign::of(page, cell),
                _ if cell.is_void() => Sign::Missing,
                _ => Sign::of(page, cell),
            };
            let mark = match sign.mark() {
                _ if told.contains(&sign) => Mark::Hole,
                _ if piece_starts && is_piece(cell) => Mark::Start,
                mark => mark,
            };
            match (cell.clue(), mark) {
                (Some(_), _) if one_is_queen => sorted.queens.push(index),
                (Some(step), _) if mark != Mark::Hole && !one_is_sign => {
                    sorted.clues.push((step as usize, index))
                }
                (_, Mark::Queen) => sorted.queens.push(index),
                (_, Mark::Start) if !for_queens => sorted.starts.push(index),
                (_, Mark::End) if !for_queens => sorted.ends.push(index),
                _ => {
                    let place = *places.entry(sign.clone()).or_insert(sorted.signs.len());
                    if place == sorted.signs.len() {
                        sorted.signs.push((sign, Vec::new()));
                    }
                    sorted.signs[place].1.push(index);
                }
            }
        }
        sorted
    }

    /// What the grid gives, and how its signs were read: `0 a square, . a hole, 7 clues`.
    pub fn read(&self) -> Result<(Givens, String)> {
        self.refuse_strays()?;
        let mut reading = self.read_signs()?;
        if matches!(self.layout.voids, Voids::Staggered) {
            for ((sign, _), is_hole) in self.signs.iter().zip(&mut reading) {
                *is_hole |= *sign == Sign::Missing;
            }
        }
        let grid = &self.layout.grid;
        let squares = |cells: &[usize]| Vec::from_iter(cells.iter().map(|&cell| grid.square(cell)));
        let holes = self.signs_that_are(true, &reading);
        let holes = holes.flat_map(|(_, cells)| squares(cells));
        let board = Board::with_holes(grid.size().width, grid.size().height, holes)?;
        let last = board.square_count();
        self.check_short_rows(&reading, last)?;
        if let Some(&(_, cell)) = self.clues.iter().find(|&&(step, _)| step > last)
            && !self.settings.in_order
        {
            return Err(self.at(cell, &format!("is no step: the steps run from 1 to {last}")));
        }
        let starts = self.starts.iter().map(|&cell| (1, cell));
        let ends = self.ends.iter().map(|&cell| (last, cell));
        let steps = self.clues.iter().copied().chain(starts).chain(ends);
        let mut givens = Givens::on(board).with_walls(&self.layout.walls);
        givens.steps = steps
            .map(|(step, cell)| (step, grid.square(cell)))
            .collect();
        givens.queens = squares(&self.queens);
        let description = self.describe(&reading, &givens);
        if self.settings.in_order {
            givens = givens.in_order()?;
        }
        Ok((givens, description))
    }

    fn is_for_queens(&self) -> bool {
        self.settings.wanted == Wanted::Queens || !self.queens.is_empty()
    }

    fn highest(&self) -> Option<usize> {
        let highest = self.clues.iter().map(|&(step, _)| step).max();
        highest.filter(|_| !self.settings.in_order)
    }

    /// The signs that are `holes`, or else those that are squares.
    fn signs_that_are(
        &self,
        holes: bool,
        reading: &[bool],
    ) -> impl Iterator<Item = &(Sign, Vec<usize>)> {
        let read = self.signs.iter().zip(reading);
        read.filter_map(move |(sign, &is_hole)| (is_hole == holes).then_some(sign))
    }

    fn at(&self, cell: usize, what: &str) -> Unreadable {
        Unreadable::quoting(self.page, self.layout.grid.cells[cell].span, what)
    }

    /// Refuses what cannot stand in a grid of this kind, or not twice.
    fn refuse_strays(&self) -> Result {
        if let Some(&(_, cell)) = self.clues.first().filter(|_| self.is_for_queens()) {
            return Err(self.at(
                cell,
                &format!("is no cell of a queens puzzle: {QUEENS_CELLS}"),
            ));
        }
        if let Some(&cell) = self.starts.get(1).or(self.ends.get(1)) {
            return Err(self.at(cell, "stands twice, but a tour has one start and one end"));
        }
        Ok(())
    }

    fn read_signs(&self) -> Result<Reading> {
        if self.settings.holes.is_some() {
            return Ok(self.as_told(&self.settings.told_holes()));
        }
        let pieces: Vec<Piece> = match &self.settings.piece {
            _ if self.is_for_queens() => Vec::new(),
            Some(piece) => vec![piece.clone()],
            None => Piece::named().collect(),
        };
        let unnumbered = Unnumbered {
            size: self.layout.grid.size(),
            signs: &self.signs,
            highest: self.highest(),
            pieces: &pieces,
        };
        let reading = unnumbered.read().map_err(|doubt| self.explain(doubt))?;
        // Programs that write `s` for the start write `x` for a square as often as for a hole.
        let x = self.signs.iter().position(|(sign, _)| sign.is("x"));
        let square = reading.iter().position(|&is_hole| !is_hole);
        let is_commoner =
            |one: usize, other: usize| self.signs[one].1.len() > self.signs[other].1.len();
        match x.zip(square) {
            Some((x, square))
                if reading[x] && !self.starts.is_empty() && is_commoner(x, square) =>
            {
                Err(self.explain(Doubt::Either(x, square)))
            }
            _ => Ok(reading),
        }
    }

    /// A place without a cell is a hole too, unless nothing else is a square.
    fn as_told(&self, holes: &[Sign]) -> Reading {
        let signs = || self.signs.iter().map(|(sign, _)| sign);
        let shows_squares = signs().any(|sign| *sign != Sign::Missing && !holes.contains(sign));
        let is_hole = |sign: &Sign| match sign {
            Sign::Missing => holes.contains(&Sign::Blank) || shows_squares,
            _ => holes.contains(sign),
        };
        signs().map(is_hole).collect()
    }

    /// Rows may be short only by holes: the clues must confirm that, or no row may end in one.
    fn check_short_rows(&self, reading: &[bool], squares: usize) -> Result {
        let Voids::ShortRows(error) = &self.layout.voids else {
            return Ok(());
        };
        if self
            .signs_that_are(false, reading)
            .any(|(sign, _)| *sign == Sign::Missing)
        {
            return Err(error.clone());
        }
        let grid = &self.layout.grid;
        let is_last =
            |cell: &usize| (cell + 1).is_multiple_of(grid.width) || grid.cells[cell + 1].is_void();
        let holes = self.signs_that_are(true, reading);
        let written = holes.filter(|(sign, _)| *sign != Sign::Missing);
        let written = Vec::from_iter(written.flat_map(|(_, cells)| cells.iter().copied()));
        let short_rows = (0..grid.height()).filter(|&y| grid.at(grid.width - 1, y).is_void());
        let is_left_off = !written.is_empty()
            && !written.iter().any(is_last)
            && short_rows.count() > 1
            && highest_clue(&grid.cells) < squares;
        let is_told = self.settings.told_holes().contains(&Sign::Blank);
        if is_told || is_left_off || self.highest() == Some(squares) {
            return Ok(());
        }
        let mut error = error.clone();
        error.what += "; if holes are left off its end, add 'blank' to --holes";
        Err(error)
    }

    fn explain(&self, doubt: Doubt) -> Unreadable {
        let name = |index: usize| &self.signs[index].0;
        let at_first = |index: usize, what: &str| self.at(self.signs[index].1[0], what);
        let mut error = match (doubt, &self.layout.voids) {
            (Doubt::Unknown(index), _) => {
                return at_first(
                    index,
                    &format!("{}, or use --holes", self.settings.no_cell()),
                );
            }
            (_, Voids::ShortRows(error)) => return error.clone(),
            (Doubt::StepZero(index), _) => {
                at_first(index, "stands once, like a step, but steps count from 1")
            }
            (Doubt::Only(index), _) => {
                at_first(index, "is the only mark, and may be a square or a hole")
            }
            (Doubt::Either(one, other), _) => Unreadable::new(format!(
                "either '{}' or '{}' may be the hole",
                name(one),
                name(other)
            )),
            (Doubt::Chequered, _) => Unreadable::new("the marks alternate like a chessboard's"),
        };
        error.what += ": name the holes with --holes, or say --holes none";
        error
    }

    fn describe(&self, reading: &[bool], givens: &Givens) -> String {
        let hole = if self.is_for_queens() {
            "blocked"
        } else {
            "a hole"
        };
        let mut parts = Vec::new();
        for (meaning, is_hole) in [("a square", false), (hole, true)] {
            let signs = self.signs_that_are(is_hole, reading).take(8);
            let names = Vec::from_iter(signs.map(|(sign, _)| sign.to_string()));
            if !names.is_empty() {
                parts.push(format!("{} {meaning}", names.join(" or ")));
            }
        }
        for (cells, meaning) in [
            (&self.starts, "the start"),
            (&self.ends, "the end"),
            (&self.queens, "a queen"),
        ] {
            let cell = cells.first().map(|&cell| self.layout.grid.cells[cell]);
            parts.extend(cell.map(|cell| format!("{:.10} {meaning}", self.page.text(cell.span))));
        }
        let counts = if self.is_for_queens() {
            plural(self.queens.len() as u64, "queen")
        } else {
            givens.count(self.settings.in_order)
        };
        parts.push(counts);
        parts.join(", ")
    }
}
