//! How a random tour becomes a line.

use fastrand::Rng;

use crate::reduce::Equivalence;
use crate::reduce::moves::path_through;
use crate::{Path, Problem, Square};

/// A source of tours is tried for up to so many of them, and serves if `FEWEST_HITS` meet the fixed
/// steps and the waypoints.
pub(super) const TRIAL_TOURS: u64 = 4000;
pub(super) const FEWEST_HITS: usize = 3;

/// Spells a tour as a listing would.
pub(super) struct Speller<'a> {
    problem: &'a Problem,
    /// Without regard to which tours are unique.
    spellings: Equivalence<'a>,
    classes: Option<Equivalence<'a>>,
}

impl<'a> Speller<'a> {
    /// `plain` is `problem` with every member of each class.
    pub(super) fn new(problem: &'a Problem, plain: &'a Problem) -> Speller<'a> {
        Speller {
            problem,
            spellings: Equivalence::of(plain),
            classes: problem.is_unique().then(|| Equivalence::of(problem)),
        }
    }

    /// Any line of a tour, unless it misses a constraint or that line does not stand for its class.
    /// Every tour that has lines has equally many, and every class one least.
    pub(super) fn spell(&self, squares: Vec<Square>, rng: &mut Rng) -> Option<Path> {
        let is_least = |line: &Path| {
            let classes = self.classes.as_ref();
            classes.is_none_or(|classes| classes.least(line).as_ref() == Some(line))
        };
        self.any_line(squares, rng).filter(is_least)
    }

    /// The same without regard to classes.
    pub(super) fn any_line(&self, mut squares: Vec<Square>, rng: &mut Rng) -> Option<Path> {
        let line = |squares: &[Square]| {
            let path = path_through(self.problem.board(), self.problem.piece(), squares);
            self.spellings.least(&path)
        };
        if rng.u32(..2) == 0 {
            squares.reverse();
        }
        line(&squares).or_else(|| {
            squares.reverse();
            line(&squares)
        })
    }
}
