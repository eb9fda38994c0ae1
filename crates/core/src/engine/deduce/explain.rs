//! Picks the next hint: something to write down, by the easiest rules and the shortest argument.
//!
//! Not every deduction can be written down. In a Hidato, that two squares are joined is only a
//! *premise* on the way to a number. Premises are gathered until an entry follows, and then those
//! that it does not need are left out.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::fact::{Cause, Deduction, Fact};
use super::shrink::shrink;
use super::solver::{Rules, Solver};
use crate::Error;
use crate::run::WorkMeter;

/// How many of the entries that follow are compared for the length of their arguments.
const CONTENDERS: usize = 6;

/// What it costs a reader that a hint has one more clause, in the units of [`effort`].
const CLAUSE: usize = 4;

const SOLVABLE: &str = "the puzzle has a solution";

#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    pub(crate) rules: Rules,
    /// Each follows from those before it.
    pub(crate) premises: Vec<Deduction>,
    pub(crate) conclusion: Deduction,
}

impl Explanation {
    fn effort(&self) -> usize {
        let deductions = self.premises.iter().chain([&self.conclusion]);
        deductions.map(|deduction| CLAUSE + effort(deduction)).sum()
    }
}

/// The next fact that `is_entry` and follows without a guess. The puzzle must have a solution.
pub(crate) fn explain(
    solver: &mut dyn Solver,
    is_entry: fn(Fact) -> bool,
    meter: &mut WorkMeter,
) -> Result<Option<Explanation>, Error> {
    for rules in Rules::LADDER {
        let mut explainer = Explainer {
            solver: &mut *solver,
            rules,
            meter: &mut *meter,
        };
        if let Some(explanation) = explainer.shortest(is_entry)? {
            return Ok(Some(explanation));
        }
    }
    Ok(None)
}

/// Deductions that follow from each other, and the goals that they lead to, the easiest first.
struct Argument {
    premises: Vec<Deduction>,
    goals: Vec<Deduction>,
}

struct Explainer<'a, 'w> {
    solver: &'a mut dyn Solver,
    rules: Rules,
    meter: &'a mut WorkMeter<'w>,
}

impl Explainer<'_, '_> {
    fn shortest(&mut self, is_entry: fn(Fact) -> bool) -> Result<Option<Explanation>, Error> {
        let Some(argument) = self.argue(&|_| true, &is_entry)? else {
            return Ok(None);
        };
        if argument.premises.is_empty() {
            return Ok(Some(self.explanation(argument)));
        }
        let mut explanations = Vec::new();
        for entry in argument.goals.iter().take(CONTENDERS) {
            explanations.extend(self.shorten(&argument.premises, entry.fact)?);
        }
        Ok(explanations.into_iter().min_by_key(Explanation::effort))
    }

    fn shorten(
        &mut self,
        premises: &[Deduction],
        goal: Fact,
    ) -> Result<Option<Explanation>, Error> {
        let mut argue_from = |premises: &[Deduction]| {
            let is_allowed = |fact| premises.iter().any(|premise| premise.fact == fact);
            self.argue(&is_allowed, &|fact| fact == goal)
        };
        let mut hardest_first = premises.to_vec();
        hardest_first.sort_by_key(|premise| Reverse(effort(premise)));
        let suffices = |premises: &[Deduction]| argue_from(premises).map(|it| it.is_some());
        let needed = shrink(hardest_first, suffices)?;
        Ok(argue_from(&needed)?.map(|argument| self.explanation(argument)))
    }

    fn explanation(&self, argument: Argument) -> Explanation {
        Explanation {
            rules: self.rules,
            premises: argument.premises,
            conclusion: argument.goals[0],
        }
    }

    /// Applies the deductions that are allowed as premises, until some goals are shown to hold.
    /// Unless it is stopped, it leaves the solver as it was.
    fn argue(
        &mut self,
        is_allowed: &dyn Fn(Fact) -> bool,
        is_goal: &dyn Fn(Fact) -> bool,
    ) -> Result<Option<Argument>, Error> {
        self.solver.save();
        let mut premises: Vec<Deduction> = Vec::new();
        let goals = loop {
            let found = easiest_first(self.solver.survey(self.rules).expect(SOLVABLE));
            self.meter.add(self.solver.take_work())?;
            let (goals, others): (Vec<_>, Vec<_>) = (found.into_iter())
                .partition(|deduction| deduction.holds && is_goal(deduction.fact));
            if !goals.is_empty() {
                break goals;
            }
            let known = premises.len();
            for deduction in others {
                let Deduction { fact, holds, cause } = deduction;
                if cause != Cause::Consecutive && is_allowed(fact) {
                    self.solver.assume(fact, holds).expect(SOLVABLE);
                    premises.push(deduction);
                }
            }
            if premises.len() == known {
                break goals;
            }
        };
        self.solver.restore();
        Ok((!goals.is_empty()).then_some(Argument { premises, goals }))
    }
}

/// The easiest deduction of each fact, in the order of their effort.
pub(super) fn easiest_first(mut found: Vec<Deduction>) -> Vec<Deduction> {
    found.sort_by_key(effort);
    let mut seen = HashSet::new();
    found.retain(|deduction| seen.insert(deduction.fact));
    found
}

/// About how many things one has to look at to check a deduction.
fn effort(deduction: &Deduction) -> usize {
    match (deduction.fact, deduction.cause) {
        (Fact::Step { step, .. }, Cause::OnlySquareInReach(known) | Cause::OnlySquare(known)) => {
            let away = |known: Option<usize>| known.map(|at| step.abs_diff(at));
            let distances = [away(known.before), away(known.after)];
            let distances = distances.iter().flatten();
            let is_one_sided = distances.clone().count() < 2;
            distances.sum::<usize>() + 2 * usize::from(is_one_sided)
        }
        (_, Cause::OnlyStepInReach(_) | Cause::OnlyStep(_)) => 7,
        (_, Cause::OnlyLink | Cause::CutsOff | Cause::NoWaypointAhead { .. }) => 3,
        (_, Cause::Routes(routes)) => {
            let checks = 1 + routes.passing.count() + 2 * routes.sparing.count();
            routes.gap.steps().len() + usize::from(routes.seen) * checks
        }
        (_, Cause::ForcesMoves { moves, .. }) => 4 + 2 * moves.count(),
        (_, Cause::NoMoveToSpare { unfit, .. }) => 3 * unfit.count(),
        (_, Cause::ForcesQueens { squares, .. }) => 4 * squares.count(),
        (_, Cause::Stars(cause)) => cause.effort(),
        _ => 0,
    }
}
