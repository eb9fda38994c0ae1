//! A step grid whose rows are staggered: a path of the piece `hex`.

use rudrata_core::Piece;

use super::steps;
use crate::read::answers::candidates::{Candidates, Meaning, Reading};
use crate::read::grid::table::{self, Origin, Row};
use crate::read::grid::{Cell, Rectangle, STAGGERED, clues, shows_squares};
use crate::read::integers::count_distinct;
use crate::read::text::{Page, Span};
use crate::read::{Hints, Kind};

/// With a smaller share of legal moves, the rows are those of squares and badly indented.
const LEAST_FIT: f64 = 0.5;

/// Says whether the rows are a honeycomb. They are then nothing else: read as squares, a wrong step
/// might pass for a king's.
pub fn propose(candidates: &mut Candidates<'_>, rows: &[Row<'_>]) -> bool {
    let is_row = |row: &&Row<'_>| {
        row.origin != Origin::Sentence && (row.has_numbers() || row.cells.iter().any(Cell::is_mark))
    };
    let cells = Vec::from_iter(rows.iter().filter(is_row).map(|row| row.cells));
    propose_cells(candidates, &cells, table::span(rows))
}

/// The same for the cells of some rows, which take `span`.
pub fn propose_cells(candidates: &mut Candidates<'_>, rows: &[&[Cell]], span: Span) -> bool {
    let is_told = candidates.hints.piece().is_some_and(Piece::is_hex);
    let Some(grid) = lay_out(candidates.page, rows, is_told).filter(has_steps) else {
        return false;
    };
    let Some(reading) = read(candidates, &grid).filter(|it| is_told || it.fit >= LEAST_FIT) else {
        return false;
    };
    if is_told || candidates.hints.kind.is_none() {
        candidates.propose(span, reading);
    } else {
        candidates.add(span, Meaning::Broken(STAGGERED.to_owned()));
    }
    true
}

fn lay_out(page: &Page, rows: &[&[Cell]], is_told: bool) -> Option<Rectangle> {
    if is_told {
        return Rectangle::of_honeycomb(page, rows);
    }
    let indent = |row: &[Cell]| {
        let first = row.iter().find(|cell| !cell.is_blank())?.span;
        Some(first.end - page.line_at(first.start).span.start)
    };
    // Most grids show at once that they are not staggered.
    let flush = (rows.windows(2).take(4)).filter(|two| indent(two[0]) == indent(two[1]));
    (flush.count() < 2).then(|| Rectangle::by_stagger(page, rows))?
}

/// A few numbers are steps only among empty cells.
fn has_steps(grid: &Rectangle) -> bool {
    let steps = Vec::from_iter(clues(&grid.cells));
    let least = if shows_squares(&grid.cells) { 2 } else { 4 };
    steps.len() >= least && 4 * count_distinct(&steps, grid.cells.len() + 1) >= 3 * steps.len()
}

/// The places without a cell are holes.
fn read(candidates: &Candidates<'_>, grid: &Rectangle) -> Option<Reading> {
    let hints = Hints {
        kind: Some(Kind::Tour(Piece::hex())),
        ..candidates.hints.clone()
    };
    let mut reading = steps::read(&Candidates::new(candidates.page, &hints), grid)?;
    let missing = (0..grid.cells.len()).filter(|&index| grid.cells[index].is_void());
    let missing = Vec::from_iter(missing.map(|index| grid.square(index)));
    reading.empty_cells = reading.empty_cells.saturating_sub(missing.len());
    reading.holes.extend(missing);
    reading.holes.sort_unstable();
    reading.holes.dedup();
    reading.is_other_piece = false;
    Some(reading)
}
