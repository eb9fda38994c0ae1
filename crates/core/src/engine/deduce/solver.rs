//! What the solvers of tours, of queens and of stars have in common.

use fastrand::Rng;

use super::fact::{Conflict, Deduction, Fact};
use super::learner::Learner;
use super::outcome::Solution;
use crate::Error;
use crate::run::WorkMeter;

/// Which rules are used. Each solver says what they are for its kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rules {
    Beginner,
    Easy,
    LowMedium,
    Medium,
    LowHard,
    Hard,
    /// For a search among many solutions: the cheap rules, and the symmetries of the puzzle.
    QuickSearch,
    /// Those, the medium ones, and any that shorten a search but that nobody would use with a pencil.
    Search,
}

impl Rules {
    /// The rules of people. Each rung holds the ones below it.
    pub(crate) const LADDER: [Rules; 6] = [
        Rules::Beginner,
        Rules::Easy,
        Rules::LowMedium,
        Rules::Medium,
        Rules::LowHard,
        Rules::Hard,
    ];
}

/// What is known about the solutions of one puzzle.
///
/// Every rule is monotone: what follows from some facts also follows from more. So the order in
/// which facts and rules are taken does not change what is known in the end. Only
/// the bounds on how much the hard rules list can make a rare exception.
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

    /// The squares of a tour, or the rows of queens, about which something is left to find.
    fn open_places(&self) -> Vec<usize>;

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

    /// What is left to find, as clauses, if those suit this puzzle and take at most `most_work` to
    /// write. Nothing may have been assumed since [`Solver::deduce`].
    fn learner(&mut self, _most_work: u64) -> Option<Learner> {
        None
    }

    /// The work done since the last call.
    fn take_work(&mut self) -> usize;
}

/// The places of the bits that are set, from the lowest.
#[inline]
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}

/// Whether at most one bit is set.
#[inline]
pub(super) fn is_lone(word: u64) -> bool {
    word & word.wrapping_sub(1) == 0
}
