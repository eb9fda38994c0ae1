//! A list of squares, however they are spelt, as a path or as queens.

use super::moves::{self, is_of_moves};
use crate::read::claims::Claims;
use crate::read::reading::{Defect, Naming, Reading, Stop, Trust, count_distinct};
use crate::read::text::{Page, Span, TokenKind};
use crate::read::{Coords, Format, Hints};

/// A square as the text has it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    pub pair: (i32, i32),
    pub span: Span,
    pub is_misnumbered: bool,
}

impl Point {
    pub fn new(pair: (i32, i32), span: Span) -> Point {
        Point { pair, span, is_misnumbered: false }
    }

    pub fn less(&self, base: i32) -> (i32, i32) {
        (self.pair.0.saturating_sub(base), self.pair.1.saturating_sub(base))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Spelling {
    pub format: Format,
    pub naming: Naming,
    pub coords: Coords,
    pub base: i32,
    pub tokens_per_stop: f64,
    /// Whether nothing in the text shows which numbers belong together.
    pub is_guess: bool,
}

impl Spelling {
    /// The least board that holds the points.
    fn bounds(self, points: &[Point]) -> (u32, u32) {
        let extent = |axis: fn((i32, i32)) -> i32| {
            points.iter().map(|point| axis(point.less(self.base))).max().unwrap_or(0).max(0) as u32 + 1
        };
        let (first, second) = (extent(|pair| pair.0), extent(|pair| pair.1));
        if self.coords == Coords::RowColumn { (second, first) } else { (first, second) }
    }

    fn stops(self, points: &[Point], height: u32) -> Vec<Stop> {
        let stop = |point: &Point| Stop {
            square: self.coords.square(point.less(self.base), height),
            span: point.span,
            is_misnumbered: point.is_misnumbered,
        };
        points.iter().map(stop).collect()
    }

    fn on(self, reading: Reading, trust: Trust) -> Reading {
        let base = (self.format == Format::Pairs).then_some(self.base);
        Reading { naming: self.naming, base, tokens_per_stop: self.tokens_per_stop, trust, ..reading }
    }
}

/// Claims some points, at least one, as a record or as several in a row. Says whether that is perfect.
pub(super) fn claim(claims: &mut Claims<'_>, span: Span, points: &[Point], spelling: Spelling) -> bool {
    let hints = claims.hints;
    if !hints.allows(spelling.format) || (points.len() < 3 && has_caption(claims.page, span)) {
        return false;
    }
    if claim_one(claims, span, points, spelling) {
        return true;
    }
    let (width, height) = spelling.bounds(points);
    let (side, area) = (width.max(height) as usize, width as usize * height as usize);
    let is_of_queens =
        side >= 4 && points.len() != area && points.chunks(side).all(|queens| has_one_a_line(queens, side));
    let is_closed =
        points.get(area).is_some_and(|last| last.pair == points[0].pair) && points.len().is_multiple_of(area + 1);
    let length = if is_of_queens { side } else { (area + usize::from(is_closed)).max(9) };
    for part in points.chunks(length).filter(|_| points.len() >= 2 * length) {
        claim_one(claims, part[0].span.to(part[part.len() - 1].span), part, spelling);
    }
    false
}

/// The points in the order of their steps, if nearly each step is there once.
pub(super) fn in_order_of(steps: &[i32], points: &[Point]) -> Option<Vec<Point>> {
    let in_range = steps.iter().filter_map(|&step| usize::try_from(step).ok()).filter(|&step| step <= steps.len());
    if steps.len() < 3 || 10 * count_distinct(steps.len() + 1, in_range) < 9 * steps.len() {
        return None;
    }
    let mut numbered: Vec<(i32, Point)> = steps.iter().copied().zip(points.iter().copied()).collect();
    numbered.sort_by_key(|&(step, _)| step);
    let follows = |index: usize| index == 0 || numbered[index - 1].0.checked_add(1) == Some(numbered[index].0);
    Some((0..numbered.len()).map(|index| Point { is_misnumbered: !follows(index), ..numbered[index].1 }).collect())
}

/// Whether a square or two share their line with a word.
fn has_caption(page: &Page, span: Span) -> bool {
    let tokens = page.tokens(page.line_at(span.start));
    tokens.len() > 20 || tokens.iter().any(|token| token.kind == TokenKind::Word && token.span.range().len() > 2)
}

fn claim_one(claims: &mut Claims<'_>, span: Span, points: &[Point], spelling: Spelling) -> bool {
    let hints = claims.hints;
    let of_moves = is_of_moves(points).then(|| moves::chain(points)).and_then(|path| tour(hints, &path, spelling));
    let of_moves = of_moves.map(|reading| Reading { tokens_per_stop: 2.0 * reading.tokens_per_stop, ..reading });
    let readings = [of_moves, tour(hints, points, spelling), queens(hints, points, spelling)];
    readings.into_iter().flatten().fold(false, |is_perfect, reading| claims.propose(span, reading) | is_perfect)
}

fn tour(hints: &Hints, points: &[Point], spelling: Spelling) -> Option<Reading> {
    let holds_start = |&(_, height): &(u32, u32)| spelling.stops(&points[..1], height)[0].square.y() >= 0;
    let size = hints.size().filter(holds_start).unwrap_or_else(|| spelling.bounds(points));
    let on_board = |points| {
        Some(Reading::tour(spelling.format, size, spelling.stops(points, size.1), hints)?.with_told_holes(hints))
    };
    let mut reading = on_board(points)?;
    let (first, last, steps) = (reading.stops[0], reading.stops[points.len() - 1], points.len());
    if steps > 3 && first.square == last.square && steps == reading.full_length() + 1 {
        let piece = reading.piece.as_ref()?;
        if piece.move_between(reading.stops[steps - 2].square, last.square).is_some() && !last.is_misnumbered {
            reading = on_board(&points[..steps - 1])?;
        } else {
            reading.defect = Some(Defect {
                step: steps,
                span: last.span,
                text: format!("the step back to the start is not a {piece} move"),
            });
        }
    }
    let is_asked_for = hints.piece().is_some() && !reading.is_contrary;
    let is_full = reading.covered >= 9 && 5 * reading.covered >= 4 * steps.max(size.0 as usize * size.1 as usize);
    let fits =
        reading.fit >= if spelling.is_guess { 0.75 } else { 0.6 } && steps >= if spelling.is_guess { 8 } else { 4 };
    let trust = match steps {
        // A list of all the squares in order is no path, and nor is a column that only counts.
        4.. if is_in_order(points) && !(is_asked_for && reading.is_flawless()) => None,
        _ if is_full || fits => Some(Trust::Firm),
        _ if spelling.is_guess && hints.format.is_none() => None,
        _ if is_asked_for || hints.format.is_some() => {
            Some(if steps >= 3 { Trust::Weak } else { Trust::in_a_scrap(hints) })
        }
        _ => (reading.fit >= 0.5).then_some(Trust::Faint),
    };
    Some(spelling.on(reading, trust?))
}

fn is_in_order(points: &[Point]) -> bool {
    let pairs = points.iter().map(|point| point.pair);
    let swapped = pairs.clone().map(|(first, second)| (second, first));
    pairs.clone().is_sorted()
        || swapped.clone().is_sorted()
        || pairs.is_sorted_by(|a, b| a.0 > b.0)
        || swapped.is_sorted_by(|a, b| a.0 > b.0)
}

fn queens(hints: &Hints, points: &[Point], spelling: Spelling) -> Option<Reading> {
    let (width, height) = spelling.bounds(points);
    let on_side = |side: u32| Reading::queens(spelling.format, side as usize, spelling.stops(points, side), hints);
    let (own_side, count) = (width.max(height), points.len());
    if count > 2 * own_side as usize {
        return None;
    }
    let reading = hints
        .size()
        .filter(|(width, height)| width == height)
        .and_then(|(side, _)| on_side(side))
        .or_else(|| on_side(own_side))?;
    let side = reading.size.0 as usize;
    let is_about_full = side >= 4 && count.abs_diff(side) <= 1 + side / 8;
    let trust = match count {
        _ if side >= 4 && count == side && (reading.is_flawless() || has_one_a_line(points, side)) => Trust::Firm,
        _ if spelling.is_guess && hints.format.is_none() => {
            Some(Trust::Weak).filter(|_| is_about_full && reading.is_flawless())?
        }
        _ if is_about_full && reading.fit >= 0.3 => Trust::Firm,
        ..3 if hints.wants_queens() => Trust::in_a_scrap(hints),
        3.. if hints.wants_queens() || is_about_full => Trust::Weak,
        3.. if reading.is_flawless() && side <= 4 * count => Trust::Faint,
        _ => return None,
    };
    Some(spelling.on(reading, trust))
}

/// Whether there is one point in each row, or one in each column.
fn has_one_a_line(points: &[Point], side: usize) -> bool {
    let lines = |axis: fn(&Point) -> i32| {
        count_distinct(
            side + 1,
            points.iter().filter_map(|point| usize::try_from(axis(point)).ok()).filter(|&line| line <= side),
        )
    };
    points.len() == side && (lines(|point| point.pair.0) == side || lines(|point| point.pair.1) == side)
}
