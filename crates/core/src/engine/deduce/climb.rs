//! Solves a puzzle by the easiest rules that help, and tells how far up the ladder it had to go.

use super::explain::easiest_first;
use super::fact::{Cause, Conflict, Fact};
use super::solver::{Rules, Solver};
use crate::Error;
use crate::run::WorkMeter;

/// The least rules that leave nothing to find, or `None` if those of the ladder do not suffice.
pub(crate) fn least_rules(
    solver: &mut dyn Solver,
    meter: &mut WorkMeter,
) -> Result<Result<Option<Rules>, Conflict>, Error> {
    for rules in Rules::LADDER {
        if let Err(conflict) = solver.deduce(rules) {
            return Ok(Err(conflict));
        }
        meter.add(solver.take_work())?;
        if solver.is_solved() {
            return Ok(Ok(Some(rules)));
        }
    }
    Ok(Ok(None))
}

/// The rules that it takes to go on, for each time that a beginner would be stuck. It ends when no
/// rule helps.
pub(crate) fn rules_needed(
    solver: &mut dyn Solver,
    is_entry: fn(Fact) -> bool,
    meter: &mut WorkMeter,
) -> Result<Vec<Rules>, Error> {
    let mut needed = Vec::new();
    while let Ok(Some(rules)) = go_on(solver, is_entry) {
        meter.add(solver.take_work())?;
        needed.push(rules);
    }
    Ok(needed)
}

/// Goes as far as a beginner can. Then it makes one entry or, failing that, all the pencil marks of
/// the easiest rules that give any.
fn go_on(solver: &mut dyn Solver, is_entry: fn(Fact) -> bool) -> Result<Option<Rules>, Conflict> {
    solver.deduce(Rules::Beginner)?;
    if solver.is_solved() {
        return Ok(None);
    }
    for &rules in &Rules::LADDER[1..] {
        let mut found = easiest_first(solver.survey(rules)?);
        found.retain(|deduction| deduction.cause != Cause::Consecutive);
        if let Some(&entry) = found.iter().find(|it| it.holds && is_entry(it.fact)) {
            found = vec![entry];
        }
        for deduction in &found {
            solver.assume(deduction.fact, deduction.holds)?;
        }
        if !found.is_empty() {
            return Ok(Some(rules));
        }
    }
    Ok(None)
}
