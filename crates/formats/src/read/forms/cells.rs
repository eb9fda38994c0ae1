//! Flat lists with a number for each square: a step grid without its line breaks, or the numbers of the squares in
//! the order of their visits. Neither says how wide the board is, so the moves must.

use rudrata_core::Square;

use super::grid;
use super::numbers::List;
use crate::read::claims::Claims;
use crate::read::reading::{Naming, Reading, Stop, Trust, count_distinct};
use crate::read::table::{Cell, Rectangle};
use crate::read::{Format, Hints, piece};

/// Shorter lists are tours only if the board is told: too many of them fit some piece by chance.
const SHORTEST: usize = 12;
/// Steps that are enough to tell the width.
const SAMPLE: usize = 100;

/// Says whether a reading is perfect.
pub(super) fn claim(claims: &mut Claims<'_>, list: &List<'_>) -> bool {
    let is_told = claims.hints.board.is_some() && claims.hints.piece().is_some() || claims.hints.format.is_some();
    let numbers = list.numbers().map(|(number, _)| number);
    if list.cells.len() < if is_told { 3 } else { SHORTEST }
        || numbers.clone().is_sorted()
        || numbers.is_sorted_by(|a, b| a >= b)
    {
        return false;
    }
    let readings = [flat_grid(claims, list), cell_numbers(claims.hints, list, 0), cell_numbers(claims.hints, list, 1)];
    readings.into_iter().flatten().fold(false, |is_perfect, reading| claims.propose(list.span(), reading) | is_perfect)
}

fn flat_grid(claims: &Claims<'_>, list: &List<'_>) -> Option<Reading> {
    let numbered: Vec<Cell> = list.cells.iter().copied().filter(Cell::is_numbered).collect();
    // Marks are empty cells, unless one stands between each two numbers.
    let are_marks_between =
        list.cells.len() + 1 == 2 * numbered.len() && list.cells.iter().step_by(2).all(Cell::is_numbered);
    let cells = if are_marks_between { numbered } else { list.cells.to_vec() };
    let mut order: Vec<(i32, usize)> =
        cells.iter().zip(0..).filter_map(|(cell, index)| Some((cell.number()?, index))).collect();
    order.retain(|&(step, _)| (1..=SAMPLE as i32).contains(&step));
    order.sort_unstable();
    if order.len() > 2 * SAMPLE {
        return None;
    }
    let sample: Vec<usize> = order.into_iter().map(|(_, index)| index).collect();
    let told = claims.hints.size().filter(|&(width, height)| (width * height) as usize == cells.len());
    let width =
        told.map(|(width, _)| width as usize).or_else(|| best_width(&sample, divisors(cells.len()), claims.hints))?;
    let reading = grid::read(claims, &Rectangle { width, cells, short_row: None })?;
    // Rows of their own would have said the same.
    let tokens_per_stop = if list.is_wrapped { 0.95 } else { 1.0 };
    ((beats_chance(&reading, 0.4) && reading.trust == Trust::Firm) || claims.hints.format.is_some())
        .then_some(Reading { tokens_per_stop, ..reading })
}

fn cell_numbers(hints: &Hints, list: &List<'_>, base: i32) -> Option<Reading> {
    let cell = |(number, _): (i32, _)| usize::try_from(number.checked_sub(base)?).ok();
    let mut cells: Vec<usize> =
        list.numbers().map(cell).collect::<Option<_>>().filter(|_| hints.base.is_none_or(|told| told == base))?;
    let end = cells.iter().max()? + 1;
    let distinct = count_distinct(end, cells.iter().copied());
    if 5 * distinct < 4 * cells.len() {
        return None;
    }
    let is_full = distinct + 2 >= end;
    if distinct == end && cells.len() == end + 1 && cells[0] == cells[end] {
        cells.pop();
    }
    let side = (end - 1).isqrt() + 1;
    let widths = divisors(if is_full { end } else { 0 }).chain(side..side + 4).chain(3..side.min(32));
    let size = hints.size().or_else(|| {
        let width = best_width(&cells[..cells.len().min(SAMPLE)], widths, hints)?;
        let height = end.div_ceil(width).max(if is_full && end.is_multiple_of(width) { 0 } else { width });
        Some((width as u32, height as u32))
    })?;
    let stops =
        cells.iter().zip(list.numbers()).map(|(&cell, (_, span))| Stop::new(square(cell, size.0 as usize), span));
    let reading = Reading::tour(Format::Cells, size, stops.collect(), hints)?;
    // Where both fit, a list without a 0 counts from 1.
    let tokens_per_stop = if base == 0 { 0.98 } else { 0.99 };
    let reading =
        Reading { naming: Naming::CellNumbers, base: Some(base), tokens_per_stop, ..reading }.with_told_holes(hints);
    let trust = if cells.len() >= 8 { Trust::Firm } else { Trust::Faint };
    (beats_chance(&reading, if is_full { 0.5 } else { 0.7 }) || hints.format.is_some())
        .then_some(Reading { trust, ..reading })
}

/// On a small board, many moves are legal by chance.
fn beats_chance(reading: &Reading, margin: f64) -> bool {
    let moves = reading.piece.as_ref().map_or(0, |piece| piece.moves().len());
    reading.fit >= (moves as f64 / reading.full_length() as f64 + margin).min(0.9)
}

fn square(cell: usize, width: usize) -> Square {
    Square::new((cell % width) as i32, (cell / width) as i32)
}

/// The widths that leave no cell over and two rows or more, the nearest to a square first.
fn divisors(cells: usize) -> impl Iterator<Item = usize> {
    (2..=cells.isqrt()).rev().filter(move |&side| cells.is_multiple_of(side)).flat_map(move |side| [cells / side, side])
}

/// The first of the widths at which the most moves between these cells are legal.
fn best_width(cells: &[usize], widths: impl Iterator<Item = usize>, hints: &Hints) -> Option<usize> {
    widths.min_by_key(|&width| {
        let moves = cells.windows(2).map(|link| (square(link[0], width), square(link[1], width)));
        std::cmp::Reverse(piece::likeliest(moves, hints.piece()).1)
    })
}
