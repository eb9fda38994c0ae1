//! Which engine finds a tour of a problem, and which lists them all.

use fastrand::Rng;

use super::constrained::find_constrained;
use crate::engine::{deduce, find};
use crate::reduce::quotient::Quotient;
use crate::reduce::{Question, Unsolved, proofs};
use crate::run::WorkMeter;
use crate::{Path, Problem};

/// One solution, spelt as a listing would spell it.
pub(super) fn find_tour(
    problem: &Problem,
    rng: &mut Rng,
    meter: &mut WorkMeter,
) -> Result<Path, Unsolved> {
    let question = Question::new(problem)?;
    let Some(remainder) = question.remainder() else {
        proofs::inspect(&question.relaxed(), meter)?;
        Quotient::new(&question)?;
        let tour = if !question.steps.has_clues() {
            find_constrained(&question, rng, meter)?
        } else {
            deduce::solve(&question, rng, meter)?
        };
        return Ok(problem.least(&tour));
    };
    let tour = find::cover(&remainder, rng, meter)?.into_tour(&question, &remainder);
    if question.is_unique || question.is_undirected {
        return Ok(problem.least(&tour));
    }
    Ok(tour)
}
