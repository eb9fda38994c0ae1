//! Which paths a problem counts as the same, and which of them is the least.

use std::collections::BTreeSet;

use super::Symmetry;
use crate::{Path, Problem, Square, Verdict};

/// A symmetry of the board, with or without running the path backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Motion {
    pub(crate) symmetry: Symmetry,
    pub(crate) reverses: bool,
}

impl Problem {
    /// The motions that take the problem to itself, the identity first.
    pub(crate) fn motions(&self) -> Vec<Motion> {
        let (board, demands) = (self.board(), self.demands().collect::<BTreeSet<_>>());
        let keeps = |motion: &Motion| {
            demands.iter().all(|&(step, square)| {
                let step = if motion.reverses { board.square_count() + 1 - step } else { step };
                demands.contains(&(step, motion.symmetry.on(board, square)))
            })
        };
        let both_ways = |symmetry| [false, true].map(|reverses| Motion { symmetry, reverses });
        Symmetry::of(board).flat_map(both_ways).filter(keeps).collect()
    }

    /// Of the paths that this problem counts as the same as `path`, the one that a listing prints: the least by
    /// first square, then last square, then moves. `path` itself need not be complete or legal.
    pub fn least(&self, path: &Path) -> Path {
        let squares: Vec<Square> = path.squares().collect();
        let demands: Vec<_> = self.demands().collect();
        let is_cycle = self.is_closed() && path.verdict() == Verdict::Closed;
        let mut spellings = Vec::new();
        for Motion { symmetry, reverses } in self.motions().into_iter().take(if self.is_unique() { 16 } else { 1 }) {
            let turns = is_cycle || self.is_undirected();
            for backwards in [false, true].into_iter().filter(|&backwards| turns || backwards == reverses) {
                let shifts = 0..if is_cycle { squares.len() } else { 1 };
                spellings.extend(shifts.map(|shift| Spelling { path, squares: &squares, symmetry, backwards, shift }));
            }
        }
        spellings.retain(|spelling| spelling.meets(&demands));
        let least_ends = spellings.iter().map(Spelling::ends).min();
        let rivals = spellings.iter().filter(|spelling| Some(spelling.ends()) == least_ends).map(Spelling::to_path);
        rivals.min_by(|a, b| a.steps().cmp(b.steps())).unwrap_or_else(|| path.clone())
    }
}

/// A path seen through a symmetry, perhaps backwards, and, if it is a cycle, from another square.
struct Spelling<'a> {
    path: &'a Path,
    squares: &'a [Square],
    symmetry: Symmetry,
    backwards: bool,
    shift: usize,
}

impl Spelling<'_> {
    fn square(&self, index: usize) -> Square {
        let index = if self.backwards { self.squares.len() - 1 - index } else { index };
        self.symmetry.on(self.path.board(), self.squares[(index + self.shift) % self.squares.len()])
    }

    fn ends(&self) -> (Square, Square) {
        (self.square(0), self.square(self.squares.len() - 1))
    }

    fn meets(&self, demands: &[(usize, Square)]) -> bool {
        let can_be_written = self.square(0).x() >= 0 && self.square(0).y() >= 0;
        can_be_written && demands.iter().all(|&(step, at)| step <= self.squares.len() && self.square(step - 1) == at)
    }

    fn to_path(&self) -> Path {
        let mut wrong: Vec<bool> = self.path.moves().map(|number| number.is_none()).collect();
        if self.backwards {
            wrong.reverse();
        }
        let mut path = Path::from_moves(self.path.board().clone(), self.path.piece().clone(), self.square(0), vec![]);
        for (index, wrong) in (1..).zip(wrong) {
            if wrong { path.push_wrong(self.square(index)) } else { path.push(self.square(index)) }
        }
        path
    }
}
