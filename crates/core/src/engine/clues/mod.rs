//! Solves puzzles in which some steps are given, such as Hidato and Numbrix, by propagating which steps can land
//! on which squares.

mod descent;
mod listing;
mod state;
mod table;
#[cfg(test)]
mod tests;

use fastrand::Rng;

use self::descent::{Descent, Visit};
use self::listing::Root;
use self::state::{Conflict, State};
use self::table::Table;
use super::find::{Clock, Halt, Reason, refute};
use crate::run::{Listing, Trail, lanes};
use crate::{Error, Path, Problem, Run, Sink};

/// The dead ends that the first descent may meet. Each restart allows a fifth more.
const FIRST_ALLOWANCE: u64 = 30;

/// Lists the solutions of a problem that fixes at least one step.
pub(crate) fn list(problem: &Problem, run: &Run, sink: &mut dyn Sink) -> Result<u64, Error> {
    let job = format!("all {}", problem.description());
    let pins = problem.pins().filter(|_| refute(problem).is_none());
    let table = pins.map(|pins| Table::new(problem, &pins)).transpose()?;
    match table.as_ref().and_then(|table| State::new(table).ok()) {
        Some(state) => lanes::list(&Root(state), &job, run, sink),
        None => Ok(Listing::begin(&job, run, sink)?.0.finish()),
    }
}

/// One solution of a problem that fixes at least one step, and that [`refute`] has let pass.
pub(crate) fn solve(problem: &Problem, rng: &mut Rng, clock: &mut Clock) -> Result<Path, Halt> {
    let table = Table::new(problem, &problem.pins().ok_or_else(Reason::exhausted)?)?;
    let root = State::new(&table).map_err(|Conflict(slot)| match table.is_step(slot) {
        true => Reason::no_square(slot as usize + 1),
        false => Reason::no_step(table.square(slot)),
    })?;
    let mut descent = Descent::new(&root, Trail::default(), rng.fork());
    let (mut allowance, mut dead_ends) = (FIRST_ALLOWANCE, 0);
    loop {
        let before = descent.work();
        match descent.visit() {
            Visit::Solution(path) => return Ok(path),
            Visit::Choice(option) => descent.branch(option),
            Visit::DeadEnd if !descent.backtrack() => return Err(Reason::exhausted().into()),
            Visit::DeadEnd if dead_ends < allowance => dead_ends += 1,
            Visit::DeadEnd => {
                descent.restart();
                (allowance, dead_ends) = (allowance + allowance / 5, 0);
            }
        }
        clock.tick((descent.work() - before) as usize)?;
    }
}
