//! Tours of long narrow boards in linear time, by pumping.
//!
//! The plain stretches of the strip are shortened and the rest is woven. Where that tour crosses two cuts by the
//! same moves in the same order, the part between them can be repeated any number of times.

use std::ops::Range;

use fastrand::Rng;

use super::clock::Clock;
use super::goal::{Goal, Route};
use super::weave::attempt;
use crate::{Board, Error, Piece, Square};

/// Lines are left out in multiples of this, which has many divisors.
const PERIOD: i32 = 120;

/// A tour by pumping. Each further `round` takes more care. `None` proves nothing.
pub(super) fn cover(goal: &Goal, round: u32, rng: &mut Rng, clock: &mut Clock) -> Result<Option<Route>, Error> {
    let strip = Strip::new(goal, (2 * PERIOD) << (round / 2));
    let short = strip.shorten(goal)?;
    if strip.gaps.is_empty() || !short.fits_a_graph(short.square_count()) {
        return Ok(None);
    }
    let Some(route) = attempt(&short, short.squares(), round + 2, rng, clock)? else { return Ok(None) };
    let crossings = strip.crossings(&short, &route);
    let repeats: Option<Vec<_>> = strip.gaps.iter().map(|gap| gap.repeat(&crossings, goal.piece.reach())).collect();
    Ok(repeats.map(|repeats| strip.pump(&short, &route, &repeats)))
}

/// A board as lines that run across its longer side.
struct Strip {
    is_upright: bool,
    breadth: i32,
    length: i32,
    gaps: Vec<Gap>,
}

/// A stretch without a hole or an end.
struct Gap {
    /// Its lines in the shortened strip.
    kept: Range<i32>,
    left_out: i32,
    /// The line of the whole strip that comes after it.
    end: i32,
}

/// Lines of the shortened strip, and how many more lines their copies must make.
struct Repeat {
    lines: Range<i32>,
    extra: i32,
}

/// A move over a cut: its number, and its square as seen from the cut.
type Crossing = (u8, i32, i32);

impl Strip {
    /// Shortens each long gap to a little more than `keep` lines.
    fn new(goal: &Goal, keep: i32) -> Strip {
        let (width, height) = (goal.board.width() as i32, goal.board.height() as i32);
        let mut strip =
            Strip { is_upright: height > width, breadth: width.min(height), length: width.max(height), gaps: vec![] };
        let special = goal.gone.iter().chain(goal.ends.iter().flatten()).map(|&square| strip.split(square).0);
        let mut special: Vec<i32> = special.chain([-1, strip.length]).collect();
        special.sort_unstable();
        let mut dropped = 0;
        for (first, end) in special.windows(2).map(|pair| (pair[0] + 1, pair[1])) {
            let left_out = (end - first - keep) / PERIOD * PERIOD;
            if left_out > 0 {
                strip.gaps.push(Gap { kept: first - dropped..end - dropped - left_out, left_out, end });
                dropped += left_out;
            }
        }
        strip
    }

    /// A square's line, and its place in that.
    fn split(&self, square: Square) -> (i32, i32) {
        if self.is_upright { (square.y(), square.x()) } else { (square.x(), square.y()) }
    }

    fn join(&self, line: i32, place: i32) -> Square {
        if self.is_upright { Square::new(place, line) } else { Square::new(line, place) }
    }

    /// Where a line outside the gaps is in the shortened strip.
    fn short_line(&self, line: i32) -> i32 {
        let before = &self.gaps[..self.gaps.partition_point(|gap| gap.end <= line)];
        before.last().map_or(line, |gap| gap.kept.end + line - gap.end)
    }

    fn shorten(&self, goal: &Goal) -> Result<Goal, Error> {
        let moved = |square: &Square| self.join(self.short_line(self.split(*square).0), self.split(*square).1);
        let size = self.join(self.short_line(self.length), self.breadth);
        let board = Board::with_holes(size.x() as u32, size.y() as u32, goal.board.holes().iter().map(moved))?;
        let (ends, gone) = (goal.ends.map(|end| end.as_ref().map(moved)), goal.gone.iter().map(moved).collect());
        Ok(Goal { board, piece: goal.piece.clone(), ends, gone, ..*goal })
    }

    /// For the cut before each line, the moves that cross it, in order.
    fn crossings(&self, short: &Goal, route: &Route) -> Vec<Vec<Crossing>> {
        let mut crossings = vec![Vec::new(); self.short_line(self.length) as usize];
        for (square, &number) in route.squares(&short.piece).zip(&route.moves) {
            let (from, place) = self.split(square);
            let (to, _) = self.split(square.offset(short.piece.moves()[usize::from(number)]));
            (from.min(to) + 1..=from.max(to)).for_each(|cut| crossings[cut as usize].push((number, from - cut, place)));
        }
        crossings
    }

    fn pump(&self, short: &Goal, route: &Route, repeats: &[Repeat]) -> Route {
        let cell = |(line, place): (i32, i32)| (line * self.breadth + place) as usize;
        let mut onward = vec![0; short.board.cell_count()];
        route
            .squares(&short.piece)
            .zip(&route.moves)
            .for_each(|(square, &number)| onward[cell(self.split(square))] = number);
        let (mut long, mut copied) = (Vec::with_capacity(cell((self.length, 0))), 0);
        for Repeat { lines, extra } in repeats {
            let part = cell((lines.start, 0))..cell((lines.end, 0));
            long.extend_from_slice(&onward[std::mem::replace(&mut copied, part.start)..part.start]);
            (0..extra / (lines.end - lines.start)).for_each(|_| long.extend_from_slice(&onward[part.clone()]));
        }
        long.extend_from_slice(&onward[copied..]);
        let (line, place) = self.split(route.start);
        let line =
            line + repeats.iter().filter(|repeat| repeat.lines.start <= line).map(|repeat| repeat.extra).sum::<i32>();
        let count = route.moves.len() + long.len() - onward.len();
        Route { start: self.join(line, place), moves: self.follow(&short.piece, &long, cell((line, place)), count) }
    }

    /// The first `count` moves from the cell `at`, given the move out of each cell.
    fn follow(&self, piece: &Piece, onward: &[u8], mut at: usize, count: usize) -> Vec<u8> {
        let stride = |&(x, y): &(i32, i32)| {
            let (lines, places) = self.split(Square::new(x, y));
            lines as isize * self.breadth as isize + places as isize
        };
        let strides: Vec<isize> = piece.moves().iter().map(stride).collect();
        let step = |_| {
            let number = onward[at];
            at = at.wrapping_add_signed(strides[usize::from(number)]);
            number
        };
        (0..count).map(step).collect()
    }
}

impl Gap {
    /// The longest part between two cuts that are crossed alike, of those that no move can jump.
    fn repeat(&self, crossings: &[Vec<Crossing>], reach: u32) -> Option<Repeat> {
        let lengths =
            (reach as i32..self.kept.end - self.kept.start).rev().filter(|length| self.left_out % length == 0);
        let mut parts = lengths
            .flat_map(|length| (self.kept.start + 1..self.kept.end - length).map(move |from| from..from + length));
        let lines = parts.find(|part| crossings[part.start as usize] == crossings[part.end as usize])?;
        Some(Repeat { lines, extra: self.left_out })
    }
}
