//! Trial and error: a depth-first search over a solver's guesses, with restarts.

use fastrand::Rng;

use super::fact::Fact;
use super::solver::{Rules, Solution, Solver};
use crate::Error;
use crate::run::WorkMeter;

/// The conflicts before the first restart. Each later run may meet half as many again.
const FIRST_RUN: u64 = 30;

/// The work of the first turn of trial and error in [`find`], and how many times as much a local
/// search may then do. That has a limit of its own, so trial and error has most of the long turns.
const FIRST_TURN: u64 = 100_000;
const LOCAL_SHARE: u64 = 20;

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Found(Solution),
    Impossible,
    /// It did as much work as it was allowed.
    Undecided,
}

/// Any solution, by trial and error and by local search in turns.
pub(crate) fn find(
    solver: &mut dyn Solver,
    rng: &mut Rng,
    meter: &mut WorkMeter,
) -> Result<Option<Solution>, Error> {
    if solver.deduce(Rules::Search).is_err() {
        return Ok(None);
    }
    meter.add(solver.take_work())?;
    let mut turn = FIRST_TURN;
    loop {
        match search(solver, &|_| true, turn, rng, meter)? {
            Outcome::Found(solution) => return Ok(Some(solution)),
            Outcome::Impossible => return Ok(None),
            Outcome::Undecided => {}
        }
        if let Some(solution) = solver.search_locally(LOCAL_SHARE * turn, rng, meter)? {
            return Ok(Some(solution));
        }
        turn += turn / 2;
    }
}

/// Looks for a solution that `is_wanted`, and leaves the solver knowing what it knew before.
pub(crate) fn search(
    solver: &mut dyn Solver,
    is_wanted: &dyn Fn(&[usize]) -> bool,
    most_work: u64,
    rng: &mut Rng,
    meter: &mut WorkMeter,
) -> Result<Outcome, Error> {
    solver.save();
    let mut search = Search {
        solver,
        guesses: Vec::new(),
        rng,
    };
    let outcome = search.run(is_wanted, most_work, meter);
    search.restart();
    solver.restore();
    outcome
}

struct Search<'a> {
    solver: &'a mut dyn Solver,
    /// The solver was saved before each of them.
    guesses: Vec<Fact>,
    rng: &'a mut Rng,
}

impl Search<'_> {
    fn run(
        &mut self,
        is_wanted: &dyn Fn(&[usize]) -> bool,
        most_work: u64,
        meter: &mut WorkMeter,
    ) -> Result<Outcome, Error> {
        let deadline = meter.spent().saturating_add(most_work);
        let mut conflicts = 0;
        let mut next_restart = FIRST_RUN;
        let mut is_consistent = true;
        loop {
            is_consistent = is_consistent && self.solver.deduce(Rules::Search).is_ok();
            meter.add(self.solver.take_work())?;
            if is_consistent {
                match self.solver.solution() {
                    Some(solution) if is_wanted(&solution) => return Ok(Outcome::Found(solution)),
                    Some(_) => is_consistent = false,
                    None if meter.spent() >= deadline => return Ok(Outcome::Undecided),
                    None if conflicts >= next_restart => {
                        next_restart = conflicts + FIRST_RUN + conflicts / 2;
                        self.restart();
                    }
                    None => is_consistent = self.guess(),
                }
                continue;
            }
            let Some(wrong) = self.guesses.pop() else {
                return Ok(Outcome::Impossible);
            };
            self.solver.restore();
            conflicts += 1;
            is_consistent = self.solver.assume(wrong, false).is_ok();
        }
    }

    /// Makes a guess, and says whether it could be taken.
    fn guess(&mut self) -> bool {
        let guess = self.solver.guess(self.rng);
        self.solver.save();
        self.guesses.push(guess);
        self.solver.assume(guess, true).is_ok()
    }

    /// Takes back every guess. What was refuted with no guess made stays known.
    fn restart(&mut self) {
        while self.guesses.pop().is_some() {
            self.solver.restore();
        }
    }
}
