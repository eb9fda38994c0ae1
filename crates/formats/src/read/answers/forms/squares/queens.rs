//! Some points as the squares of queens.

use super::{Point, Spelling};
use crate::read::Hints;
use crate::read::answers::candidates::{Confidence, Reading};
use crate::read::integers::count_distinct;

pub fn read(hints: &Hints, points: &[Point], spelling: Spelling) -> Option<Reading> {
    let own_side = spelling.bounds(points).longer_side();
    if points.len() > 2 * own_side as usize {
        return None;
    }
    let on_side = |side: u32| {
        Reading::queens(
            spelling.format,
            side as usize,
            &spelling.stops(points, side),
            hints,
        )
    };
    let told = hints.size().filter(|size| size.is_square());
    let reading = told
        .and_then(|size| on_side(size.width))
        .or_else(|| on_side(own_side))?;
    let confidence = confidence(&reading, hints, points, spelling.is_guess)?;
    Some(spelling.mark(reading, confidence))
}

fn confidence(
    reading: &Reading,
    hints: &Hints,
    points: &[Point],
    is_guess: bool,
) -> Option<Confidence> {
    let side = reading.size.width as usize;
    let count = points.len();
    let is_about_full = side >= 4 && count.abs_diff(reading.full_length()) <= 1 + side / 8;
    match count {
        4.. if reading.is_full() && (reading.is_flawless() || has_one_a_line(points, side)) => {
            Some(Confidence::Firm)
        }
        _ if is_guess && hints.format.is_none() => {
            (is_about_full && reading.is_flawless()).then_some(Confidence::Weak)
        }
        _ if is_about_full && reading.fit >= 0.3 => Some(Confidence::Firm),
        ..=2 => hints
            .wants_queens()
            .then(|| Confidence::in_a_fragment(hints)),
        _ if hints.wants_queens() || is_about_full => Some(Confidence::Weak),
        _ => (reading.is_flawless() && side <= 4 * count).then_some(Confidence::Faint),
    }
}

/// Whether there is one point in each row, or one in each column.
pub fn has_one_a_line(points: &[Point], side: usize) -> bool {
    let lines =
        |axis: fn(&Point) -> i32| count_distinct(&Vec::from_iter(points.iter().map(axis)), side);
    points.len() == side
        && (lines(|point| point.pair.0) == side || lines(|point| point.pair.1) == side)
}
