//! What the solvers of tours and of queens have in common.
//!
//! Squares are numbered from 0 in reading order, and so are steps, rows and columns.

use fastrand::Rng;

use crate::Error;
use crate::run::WorkMeter;

/// A statement about a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Step {
        step: usize,
        square: usize,
    },
    /// The tour moves between two squares, in either direction. The lesser comes first.
    Move([usize; 2]),
    Queen {
        row: usize,
        column: usize,
    },
}

impl Fact {
    pub(crate) fn move_between(one: usize, other: usize) -> Fact {
        Fact::Move([one.min(other), one.max(other)])
    }
}

/// The square of each step of a tour, or the column of the queen in each row.
pub(crate) type Solution = Vec<usize>;

/// Which rules are used. Up to `Medium`, each set holds the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rules {
    Easy,
    Medium,
    /// For a search among many solutions: the cheap rules, and the symmetries of the puzzle.
    QuickSearch,
    /// Also those that shorten a search, but that nobody would use with a pencil.
    Search,
}

/// One use of one rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    pub(crate) fact: Fact,
    /// Whether the fact is shown to be true, or false.
    pub(crate) holds: bool,
    pub(crate) cause: Cause,
}

/// The rule behind a [`Deduction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The step has one square left. These are the nearest known steps.
    OnlySquare {
        before: Option<usize>,
        after: Option<usize>,
    },
    /// The square has one step left.
    OnlyStep,
    /// The two squares hold consecutive steps. A survey applies this, so plain is it.
    Consecutive,
    /// The square needs every move that it has left: one at an end of the tour, and otherwise two.
    NoMoveToSpare { square: usize, is_end: bool },
    /// Nothing else links two regions.
    OnlyLink,
    /// The move would close a loop.
    Loop,
    /// The move would finish the tour with squares left over.
    EarlyFinish,
    /// The move would lead from one waypoint to another that is not next to it in order.
    WrongOrder { waypoints: [usize; 2] },
    /// The move would lead from a waypoint into a region where no waypoint next in order is.
    NoWaypointAhead { waypoint: usize },
    /// The move would split the squares that are left in two.
    CutsOff,
    /// The line has one free square left.
    OnlyInLine(Line),
    /// A queen there would attack every free square of the line.
    AttacksLine(Line),
}

/// A row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Row(usize),
    Column(usize),
}

/// Why there is no solution. Most name the square at which it showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Conflict {
    NoSquare { step: usize },
    NoStep(usize),
    DeadEnd(usize),
    TooManyMoves(usize),
    Loop(usize),
    WrongOrder(usize),
    CutOff(usize),
    NoFreeSquare(Line),
    QueenNotSafe(usize),
}

impl Conflict {
    pub(crate) fn square(self) -> Option<usize> {
        match self {
            Conflict::NoStep(square)
            | Conflict::DeadEnd(square)
            | Conflict::TooManyMoves(square)
            | Conflict::Loop(square)
            | Conflict::WrongOrder(square)
            | Conflict::CutOff(square)
            | Conflict::QueenNotSafe(square) => Some(square),
            Conflict::NoSquare { .. } | Conflict::NoFreeSquare(_) => None,
        }
    }
}

/// What is known about the solutions of one puzzle.
///
/// Every rule is monotone: what follows from some facts also follows from more. So the order in
/// which facts and rules are taken does not change what is known in the end.
///
/// After a [`Conflict`] a solver is good for nothing but [`Solver::restore`].
pub(crate) trait Solver: Send + Sync {
    /// A solver that knows the same.
    fn fork<'a>(&self) -> Box<dyn Solver + 'a>
    where
        Self: 'a;

    /// Remembers what is known, on a stack.
    fn save(&mut self);

    /// Forgets all that was learnt since the last [`Solver::save`], and takes that off the stack.
    fn restore(&mut self);

    /// Takes a fact as true, or as false.
    fn assume(&mut self, fact: Fact, holds: bool) -> Result<(), Conflict>;

    /// Applies the rules until nothing more follows.
    fn deduce(&mut self, rules: Rules) -> Result<(), Conflict>;

    /// The deductions that take one use of a rule. They are not applied.
    fn survey(&mut self, rules: Rules) -> Result<Vec<Deduction>, Conflict>;

    /// Whether the fact is known to be true.
    fn knows(&self, fact: Fact) -> bool;

    /// Whether nothing is left to find, unless it is how to number a closed tour.
    fn is_solved(&self) -> bool;

    /// The solution, if [`Solver::deduce`] has left nothing at all to find.
    fn solution(&self) -> Option<Solution>;

    /// A fact that is still open and worth trying, where there is no [`Solver::solution`] yet.
    fn guess(&mut self, rng: &mut Rng) -> Fact;

    /// Makes guesses follow `solution` where they can: other solutions are most often near it.
    fn prefer(&mut self, solution: &[usize]);

    /// Tries for a solution by a method that proves nothing, if there is one for this puzzle, and
    /// for about `most_work`. Nothing may have been assumed since [`Solver::deduce`].
    fn search_locally(
        &self,
        _most_work: u64,
        _rng: &mut Rng,
        _meter: &mut WorkMeter,
    ) -> Result<Option<Solution>, Error> {
        Ok(None)
    }

    /// The work done since the last call.
    fn take_work(&mut self) -> usize;
}

/// The places of the bits that are set, from the lowest.
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}

/// Whether at most one bit is set.
pub(super) fn is_lone(word: u64) -> bool {
    word & word.wrapping_sub(1) == 0
}
