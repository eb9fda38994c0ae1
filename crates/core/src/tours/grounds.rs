//! Which walls and joins a proof rests on. They are dropped, by halves and then one at a time, for
//! as long as a short search still proves that there is no tour.

use super::find_tour::find_tour;
use crate::reduce::{Question, Reason, Unsolved};
use crate::run::WorkMeter;
use crate::{Problem, random};

/// The steps that all the searches for one reason may take together: a fraction of a second.
const BUDGET: u64 = 1 << 24;

/// Adds its walls and joins to the proof that `problem` has no solution, and passes an error on.
pub(super) fn with_grounds(
    problem: &Problem,
    unsolved: Unsolved,
    meter: &mut WorkMeter,
) -> Unsolved {
    match unsolved {
        Unsolved::Impossible(reason) => grounded(problem, reason, meter).into(),
        failed => failed,
    }
}

/// The proof, or a like one, with the walls and joins that it needs. `meter` counted its steps.
pub(super) fn grounded(problem: &Problem, mut reason: Reason, meter: &mut WorkMeter) -> Reason {
    let mut kept = problem.move_constraints();
    if kept.is_empty() {
        return reason;
    }
    let is_quick = Question::unrefuted(problem).is_err();
    // A proof without one of the constraints is seldom much longer than that with all.
    let allowance = (4 * meter.spent()).min(BUDGET / 4);
    let set_up = (problem.board().square_count().min(1 << 16) * 16 + kept.len()) as u64;
    let mut spent = 0;
    let mut group = kept.len();
    let mut from = 0;
    while spent < BUDGET && group > 0 && meter.report().is_ok() {
        let mut fewer = kept.clone();
        fewer.drain(from..kept.len().min(from + group));
        let simpler = problem.with_only(&fewer);
        let mut search = WorkMeter::limited(allowance);
        let proof = if is_quick {
            Question::unrefuted(&simpler).err()
        } else {
            prove(&simpler, &mut search)
        };
        spent += set_up + search.spent();
        match proof {
            Some(proof) => {
                reason = proof;
                kept = fewer;
            }
            None => from += group,
        }
        if from >= kept.len() {
            group = (group / 2).min(kept.len());
            from = 0;
        }
    }
    reason.resting_on(kept)
}

/// The proof that there is no tour, if a search comes upon one before `meter` stops it.
pub(super) fn prove(problem: &Problem, meter: &mut WorkMeter) -> Option<Reason> {
    Unsolved::split(find_tour(problem, &mut random::stream(0, 0), meter))
        .ok()?
        .err()
}
