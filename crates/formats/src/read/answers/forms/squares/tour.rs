//! Some points as the steps of a path.

use super::{Point, Spelling};
use crate::geometry::Size;
use crate::read::Hints;
use crate::read::answers::candidates::{Confidence, Defect, Reading};

pub fn read(hints: &Hints, points: &[Point], spelling: Spelling) -> Option<Reading> {
    let holds_start = |size: &Size| {
        spelling
            .coords
            .square(points[0].less(spelling.base), size.height)
            .y()
            >= 0
    };
    let size = hints
        .size()
        .filter(holds_start)
        .unwrap_or_else(|| spelling.bounds(points));
    let mut reading = on_board(size, hints, points, spelling)?;
    // A closed tour may name its first square again.
    if let [first, _, .., before, last] = *reading.stops
        && first.square == last.square
        && points.len() == reading.full_length() + 1
    {
        let piece = reading.piece.as_ref()?;
        if piece.move_between(before.square, last.square).is_some() && !last.is_misnumbered {
            reading = on_board(size, hints, &points[..points.len() - 1], spelling)?;
        } else {
            let text = format!("the step back to the start is not a {piece} move");
            reading.defect = Some(Defect {
                step: points.len(),
                span: last.span,
                text,
            });
        }
    }
    let confidence = confidence(&reading, hints, points, spelling.is_guess)?;
    Some(spelling.mark(reading, confidence))
}

fn on_board(size: Size, hints: &Hints, points: &[Point], spelling: Spelling) -> Option<Reading> {
    let mut reading = Reading::tour(
        spelling.format,
        size,
        spelling.stops(points, size.height),
        hints,
    )?;
    reading.take_told_holes(hints);
    Some(reading)
}

fn confidence(
    reading: &Reading,
    hints: &Hints,
    points: &[Point],
    is_guess: bool,
) -> Option<Confidence> {
    let steps = points.len();
    let is_asked_for = hints.piece().is_some() && !reading.is_other_piece;
    let is_nearly_full =
        reading.covered >= 9 && 5 * reading.covered >= 4 * steps.max(reading.size.area());
    let fits = if is_guess {
        reading.fit >= 0.75 && steps >= 8
    } else {
        reading.fit >= 0.6 && steps >= 4
    };
    match steps {
        // A list of all the squares in order is no path, and nor is a column that only counts.
        4.. if is_in_order(points) && !(is_asked_for && reading.is_flawless()) => None,
        _ if is_nearly_full || fits => Some(Confidence::Firm),
        _ if is_guess && hints.format.is_none() => None,
        3.. if is_asked_for || hints.format.is_some() => Some(Confidence::Weak),
        _ if is_asked_for || hints.format.is_some() => Some(Confidence::in_a_fragment(hints)),
        _ => (reading.fit >= 0.5).then_some(Confidence::Faint),
    }
}

/// Whether the points are sorted by either of their numbers, or one of those falls at every step.
fn is_in_order(points: &[Point]) -> bool {
    let swapped = |point: &Point| (point.pair.1, point.pair.0);
    points.is_sorted_by(|a, b| a.pair <= b.pair)
        || points.is_sorted_by(|a, b| swapped(a) <= swapped(b))
        || points.is_sorted_by(|a, b| a.pair.0 > b.pair.0)
        || points.is_sorted_by(|a, b| a.pair.1 > b.pair.1)
}
