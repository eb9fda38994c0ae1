//! Completes and closes a path by Euler's method, known to graph theory as Pósa's rotations.
//!
//! If the last square is a move away from an earlier one, the *pivot*, then reversing the tail after the pivot gives
//! a path over the same squares with another end. Such reversals steer the end to a free square, or back to the
//! start. The method proves nothing when it fails.

mod chain;

use std::cmp::Reverse;
use std::ops::ControlFlow;

use fastrand::Rng;

pub(crate) use chain::Chain;

use super::ground::{Ground, Moves};
use super::moves::changes_colour;
use crate::{Board, Path, Piece, Square};

/// Attempts in a row that may fail to make the path longer than it has been.
const ATTEMPTS: u32 = 2000;
/// Attempts between two reports.
const PULSE: u32 = 64;

/// A closed tour that is made from the legal `path` and spelt from its start, or `None` if none was found.
/// Now and then `pulse` hears how many squares are visited, and may end the search.
pub(crate) fn close(
    path: &Path,
    rng: Rng,
    pulse: &mut dyn FnMut(usize) -> ControlFlow<()>,
) -> ControlFlow<(), Option<Path>> {
    let mut route = Route::new(path, rng);
    let (mut longest, mut failures, mut attempts) = (0, 0, 0u32);
    loop {
        route.extend();
        if route.is_done(route.end()) {
            return ControlFlow::Continue(Some(route.spelt_from(path.start())));
        }
        (longest, failures) =
            if route.chain.len() > longest { (route.chain.len(), 0) } else { (longest, failures + 1) };
        attempts = attempts.wrapping_add(1);
        if failures > ATTEMPTS {
            return ControlFlow::Continue(None);
        }
        if attempts % PULSE == 0 {
            pulse(route.chain.len())?;
        }
        if !route.target(failures).is_some_and(|target| route.steer(target)) {
            route.shake(failures);
        }
    }
}

/// A legal path that is being reworked.
struct Route<'a> {
    board: &'a Board,
    piece: &'a Piece,
    ground: Ground,
    chain: Chain,
    rng: Rng,
}

impl<'a> Route<'a> {
    fn new(path: &'a Path, rng: Rng) -> Route<'a> {
        let (board, piece) = (path.board(), path.piece());
        let chain = Chain::new(board.cell_count(), cell(board, path.start()));
        let mut route = Route { board, piece, ground: Ground::new(board, piece), chain, rng };
        route.ground.take(path.start());
        path.squares().skip(1).for_each(|square| route.push(square));
        route
    }

    fn start(&self) -> Square {
        self.board.square_at(self.chain.first())
    }

    fn end(&self) -> Square {
        self.board.square_at(self.chain.last())
    }

    fn is_complete(&self) -> bool {
        self.chain.len() == self.board.square_count()
    }

    /// Whether the route would be a closed tour if it ended on `end`.
    fn is_done(&self, end: Square) -> bool {
        self.is_complete() && self.chain.len() > 2 && self.piece.joins(end, self.start())
    }

    fn push(&mut self, square: Square) {
        self.ground.take(square);
        self.chain.push(cell(self.board, square));
    }

    /// Goes on by Warnsdorff's rule until stuck. Ties go outwards, which leaves few squares behind on a large board.
    fn extend(&mut self) {
        let (mut end, centre) =
            (self.end(), Square::new(self.board.width() as i32 / 2, self.board.height() as i32 / 2));
        while let tightest = self.ground.tightest(end, self.ground.exits(end))
            && let reached = tightest.map(|number| self.ground.after(end, number))
            && let Some(square) = reached.min_by_key(|&square| Reverse(distance(square, centre)))
        {
            self.push(square);
            end = square;
        }
    }

    /// Where the end should go: to the start of a complete route, else to a free square. That is the nearest at
    /// first, and after failures the nearest to a random cell.
    fn target(&mut self, failures: u32) -> Option<Square> {
        if self.is_complete() {
            return Some(self.start());
        }
        let anywhere = self.board.square_at(self.rng.u32(..self.board.cell_count() as u32) as usize);
        // If every move changes the colour, then no reversal changes that of the end.
        let alternates = changes_colour(self.piece);
        let (end, colour) = (self.end(), |square: Square| (square.x() + square.y()) % 2);
        let is_open = |square| self.ground.is_free(square) && !(alternates && colour(square) == colour(end));
        nearest(self.board, if failures % 8 < 7 { end } else { anywhere }, is_open)
    }

    /// Reverses tails, mostly towards `target`, until the route can go on or is done. Says whether it got there.
    fn steer(&mut self, target: Square) -> bool {
        let (mut last_pivot, mut turns) = (None, Vec::new());
        for _ in 0..64 + 4 * distance(self.end(), target).isqrt() {
            turns.clear();
            turns.extend(self.turns());
            let succeeds = |end| self.is_done(end) || self.ground.exits(end) != Moves::default();
            if let Some(&(pivot, _)) = turns.iter().find(|&&(_, end)| succeeds(end)) {
                self.chain.reverse_after(pivot);
                return true;
            }
            if turns.len() > 1 {
                // The same pivot again would undo the last reversal.
                turns.retain(|&(pivot, _)| Some(pivot) != last_pivot);
            }
            let closest = turns.iter().min_by_key(|&&(_, end)| distance(end, target));
            let chosen = if self.rng.u32(..3) > 0 { closest } else { any(&mut self.rng, &turns) };
            let Some(&(pivot, _)) = chosen else { break };
            self.chain.reverse_after(pivot);
            last_pivot = Some(pivot);
        }
        false
    }

    /// Each pivot, with the end that the route has after the reversal there.
    fn turns(&self) -> impl Iterator<Item = (usize, Square)> {
        let end = self.end();
        let reached = self.piece.moves().iter().map(move |&leap| end.offset(leap));
        let pivots = reached.filter(|&square| self.board.contains(square) && !self.ground.is_free(square));
        let turn = |pivot| (pivot, self.board.square_at(self.chain.after(pivot)));
        pivots.map(|pivot| cell(self.board, pivot)).map(turn).filter(move |&(_, new_end)| new_end != end)
    }

    /// Gets out of a rut: gives up a few squares if it is a deep one, then lets the other end try.
    fn shake(&mut self, failures: u32) {
        if failures >= 8 && self.rng.u32(..2) == 0 {
            for _ in 0..self.rng.u32(1..=failures.min(64) / 2) {
                let Some(cell) = self.chain.pop() else { break };
                self.ground.release(self.board.square_at(cell));
            }
            let turns: Vec<_> = self.turns().collect();
            if let Some(&(pivot, _)) = any(&mut self.rng, &turns) {
                self.chain.reverse_after(pivot);
            }
        }
        self.chain.reverse();
    }

    /// The closed tour from `start` on.
    fn spelt_from(&self, start: Square) -> Path {
        let mut path = Path::from_moves(self.board.clone(), self.piece.clone(), start, Vec::new());
        let round = self.chain.iter().cycle().skip_while(|&other| other != cell(self.board, start));
        round.take(self.chain.len()).skip(1).for_each(|cell| path.push(self.board.square_at(cell)));
        path
    }
}

fn cell(board: &Board, square: Square) -> usize {
    board.cell(square).expect("the square is on the board")
}

/// The distance, squared.
fn distance(a: Square, b: Square) -> u64 {
    u64::from(a.x().abs_diff(b.x())).pow(2) + u64::from(a.y().abs_diff(b.y())).pow(2)
}

fn any<'a, T>(rng: &mut Rng, items: &'a [T]) -> Option<&'a T> {
    items.get(rng.u32(..items.len().max(1) as u32) as usize)
}

/// The wanted square that is nearest to `centre`, within the smallest of boxes of doubling size that holds one.
fn nearest(board: &Board, centre: Square, is_wanted: impl Fn(Square) -> bool) -> Option<Square> {
    let longer_side = board.width().max(board.height()) as i32;
    let mut radii = (2..).map(|power| 1 << power).take_while(|&radius| radius <= 4 * longer_side);
    radii.find_map(|radius: i32| {
        let around = |middle: i32, size: u32| (middle - radius).max(0)..(middle + radius + 1).min(size as i32);
        let row = |y| around(centre.x(), board.width()).map(move |x| Square::new(x, y));
        let wanted = around(centre.y(), board.height()).flat_map(row).filter(|&square| is_wanted(square));
        wanted.min_by_key(|&square| distance(square, centre))
    })
}
