//! Which engine finds a tour of a problem, and which lists them all.

use fastrand::Rng;

use super::constrained::find_constrained;
use crate::cpu::Detected;
use crate::engine::edges::ListingPlan;
use crate::engine::{deduce, find};
use crate::reduce::quotient::Quotient;
use crate::reduce::{Question, Unsolved, proofs};
use crate::run::{Batch, Listing, WorkMeter, turns};
use crate::{Error, Path, Problem, Run, Sink};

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

/// Hands every solution to `sink`, and returns how many lines that was.
pub(super) fn list_tours(problem: &Problem, run: &Run, sink: &mut dyn Sink) -> Result<u64, Error> {
    problem.board().check_listable()?;
    let job = format!("all {}", problem.description());
    let question = Question::unrefuted(problem).ok();
    let Some(question) = question.filter(|question| Quotient::new(question).is_ok()) else {
        return Ok(Listing::begin(&job, run, sink)?.0.finish());
    };
    if question.board.square_count() == 1 {
        return list_lone_square(&question, &job, run, sink);
    }
    match ListingPlan::new(&question, Detected::best()) {
        Some(plan) => turns::list(&&plan, &job, run, sink),
        None => deduce::list(&question, &job, run, sink),
    }
}

/// A board of one square has no edge to decide, and one path.
fn list_lone_square(
    question: &Question<'_>,
    job: &str,
    run: &Run,
    sink: &mut dyn Sink,
) -> Result<u64, Error> {
    let (mut listing, saved) = Listing::begin(job, run, sink)?;
    let is_left = saved.map_or(run.shard.index() == 0, |left| !left.is_empty());
    for square in question.board.squares().filter(|_| is_left) {
        let path = Path::new(question.board.clone(), question.piece().clone(), square)?;
        let mut batch = Batch::default();
        batch.push(format!("{path}\n").as_bytes());
        if listing
            .report(None, &|| vec![format!("ends {square}>{square}")])
            .is_continue()
        {
            let _ = listing.deliver(&batch);
        }
    }
    Ok(listing.finish())
}
