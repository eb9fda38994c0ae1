//! The number of solutions, roughly, where counting them is out of reach.

mod classes;
mod figure;
mod schedule;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::time::Instant;

use self::classes::Classes;
pub use self::figure::Estimate;
pub use self::schedule::Effort;
use self::schedule::Schedule;
use super::list::refute;
use crate::engine::estimate::{Estimator, Known, SumOfCases, Sweep, Walks};
use crate::reduce::quotient::{Cases, Quotient};
use crate::reduce::{Cause, Question, Reason};
use crate::{Error, ErrorKind, Problem, Run, Watch, random};

/// On larger boards [`glance`] takes too long.
const MOST_SQUARES_FOR_A_GLANCE: usize = 400;

/// Estimates the number of solutions from so many samples, on one thread. See [`estimate`].
///
/// ```
/// use rudrata_core::{Board, Piece, Problem, tours};
///
/// let problem = Problem::new(Board::new(8, 8)?, Piece::knight());
/// let estimate = tours::rough_total(&problem, 10_000)?.expect("there are tours");
/// assert_eq!(estimate.log10().floor(), 16.0);
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn rough_total(problem: &Problem, samples: u64) -> Result<Result<Estimate, Reason>, Error> {
    let watch: Watch<'_> = &mut |_| ControlFlow::Continue(());
    estimate(problem, Effort::Samples(samples), 0, &Run::new(), watch)
}

/// Estimates the number of lines that [`list`](super::list) would give, or gives a proof that there
/// are none.
///
/// Of `run`, only the threads matter. It is an error if no sample became a solution and a short
/// search finds no proof ([`ErrorKind::GaveUp`]). Two mixtures of constraints are refused:
/// symmetries with waypoints or with clues in the middle of the tour, and waypoints on a closed
/// tour that has clues but no start.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use rudrata_core::tours::{self, Effort};
/// use rudrata_core::{Problem, Run};
///
/// let problem = Problem::new("8x8".parse()?, "knight".parse()?).closed(true);
/// let effort = Effort::Samples(20_000);
/// let run = Run::new().threads(2);
/// let estimate = tours::estimate(&problem, effort, 1, &run, &mut |_| ControlFlow::Continue(()))?;
/// assert_eq!(estimate.unwrap().log10().floor(), 13.0);
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn estimate(
    problem: &Problem,
    effort: Effort,
    seed: u64,
    run: &Run,
    watch: Watch<'_>,
) -> Result<Result<Estimate, Reason>, Error> {
    let began = Instant::now();
    problem.check_listable()?;
    if matches!(effort, Effort::Samples(..2)) {
        return Err(Error::input("an interval takes at least 2 samples"));
    }
    let question = match Question::unrefuted(problem) {
        Ok(question) => question,
        Err(reason) => return Ok(Err(reason)),
    };
    let estimator = match estimator_of(&question)? {
        Ok(estimator) => estimator,
        Err(reason) => return Ok(Err(reason)),
    };
    let schedule = Schedule::new(&*estimator, problem.board().square_count(), effort, began);
    let (runs, samples) = schedule
        .run(Classes::of(problem).as_ref(), seed, run.threads, watch)
        .ok_or_else(Error::stopped)?;
    if let Some(estimate) = Estimate::of(&runs, samples) {
        return Ok(Ok(estimate));
    }
    let none = format!("gave up: none of {samples} samples became a tour, but there may be one");
    refute(problem)
        .map(Err)
        .ok_or(Error::new(ErrorKind::GaveUp, none))
}

/// The decimal logarithm of the number of lines, unique or not, as a few milliseconds tell it.
/// `None` if they do not.
pub(super) fn glance(question: &Question<'_>) -> Option<f64> {
    if question.board.square_count() > MOST_SQUARES_FOR_A_GLANCE {
        return None;
    }
    let estimator = estimator_of(question).ok()?.ok()?;
    let run = estimator.run(64, 0, &mut random::stream(0, 0), &|| {
        ControlFlow::Continue(())
    });
    Some(run.continue_value()??.log_total / std::f64::consts::LN_10)
}

/// The estimator that honours all of `question`.
pub(super) fn estimator_of(
    question: &Question<'_>,
) -> Result<Result<Box<dyn Estimator>, Reason>, Error> {
    if let Some(sweep) = question.about_edges().as_ref().and_then(Sweep::new) {
        return Ok(Ok(Box::new(sweep)));
    }
    if question.symmetries.is_empty() {
        let refusal =
            "an estimate cannot honour waypoints on a closed tour with clues but no start";
        return Ok(Ok(Box::new(
            Walks::new(question).ok_or(Error::input(refusal))?,
        )));
    }
    let quotient = match Quotient::new(question) {
        Ok(quotient) => quotient,
        Err(reason) => return Ok(Err(reason)),
    };
    if !quotient.is_exact() {
        return Err(Error::input(
            "an estimate cannot honour a symmetry together with waypoints or clues",
        ));
    }
    let lines = quotient.lines_per_tour();
    let graphs = match quotient.cases() {
        Cases::Graphs(graphs) if !graphs.is_empty() => graphs,
        Cases::Tours(tours) if !tours.is_empty() => {
            return Ok(Ok(Box::new(Known { tours, lines })));
        }
        _ => return Ok(Err(Cause::Exhausted.into())),
    };
    let sweeps = graphs.iter().map(|graph| Sweep::of_case(graph, lines));
    let too_large = Error::new(
        ErrorKind::Limit,
        "an estimate cannot honour mirrors this long",
    );
    Ok(Ok(Box::new(SumOfCases(
        sweeps.collect::<Option<_>>().ok_or(too_large)?,
    ))))
}
