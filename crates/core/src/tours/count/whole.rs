//! The front doors of a count. They make a plan, or take it from a checkpoint, and run it.

use std::ops::ControlFlow;

use super::plan::{self, CountPlan, Setting};
use super::sum::Sum;
use crate::engine::frontier::{OutOfReach, WHOLE};
use crate::run::{Ended, Request, finish_with};
use crate::tours::list::refute;
use crate::tours::list_plan::list_tours;
use crate::{Checkpoint, Count, Error, ErrorKind, Problem, Progress, Run, Shard, Watch};

/// The number of solutions, counted on one thread. See [`count`].
///
/// ```
/// use rudrata_core::{Board, Piece, Problem, Symmetry, tours};
///
/// let closed = Problem::new(Board::new(6, 6)?, Piece::knight()).closed(true);
/// assert_eq!(tours::total(&closed)?.to_u128(), Some(9862));
/// assert_eq!(tours::total(&closed.clone().unique(true))?.to_u128(), Some(1245));
/// assert_eq!(tours::total(&closed.with_symmetry(Symmetry::QUARTER_TURN))?.to_u128(), Some(10));
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn total(problem: &Problem) -> Result<Count, Error> {
    count(problem, &Run::new(), &mut |_| ControlFlow::Continue(()))
}

/// The number of lines that [`list`](crate::tours::list) would hand over, found without listing
/// them where that can be done. The counts of the shards of one job add up to it, and mean nothing
/// else.
///
/// `watch` is called before the work, several times a second, and when nothing is left. A count
/// that is short of memory (2 GiB, unless [`Run::memory`] says otherwise) takes longer; one that is
/// out of reach is [`GaveUp`](crate::ErrorKind::GaveUp). Another [`Run::route`] confirms the result.
///
/// ```
/// use std::ops::ControlFlow;
/// use rudrata_core::{Problem, Run, tours};
///
/// let problem = Problem::new("6x6".parse()?, "knight".parse()?).closed(true);
/// let run = Run::new().threads(2).memory(100 << 20);
/// let count = tours::count(&problem, &run, &mut |_| ControlFlow::Continue(()))?;
/// assert_eq!(count.to_string(), "9862");
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn count(problem: &Problem, run: &Run, watch: Watch<'_>) -> Result<Count, Error> {
    problem.check_listable()?;
    let name = format!("count {}", problem.description());
    let run = &with_known_deal(problem, run);
    match plan_and_count(problem, Request::count(&name, run, watch)) {
        // A count that is out of reach may yet be proved to be 0.
        Err(error)
            if error.kind() == ErrorKind::GaveUp
                && run.shard == Shard::WHOLE
                && refute(problem).is_some() =>
        {
            Ok(Count::default())
        }
        counted => counted,
    }
}

fn plan_and_count(problem: &Problem, mut request: Request<'_>) -> Result<Count, Error> {
    let (plan, setting) = match request.saved()? {
        Some(saved) if saved.left != [WHOLE] => (plan_of(saved, problem), Setting::OF_SHARDS),
        _ => {
            let setting = setting(&mut request)?;
            let tick = &mut || request.report_planning(&|| super::PLANNING.to_owned());
            (plan::plan(problem, setting, tick)?, setting)
        }
    };
    let ended = match plan {
        CountPlan::Zero => finish_with(Count::default(), request),
        CountPlan::Terms(terms) => {
            let sum = Sum {
                problem,
                terms,
                setting,
            };
            sum.count(request)
        }
        CountPlan::Listing => list_tours(problem, request.afresh_if_left(WHOLE)),
        CountPlan::ShortListing(slices, need) => list_briefly(problem, slices, need, request),
        CountPlan::OutOfReach(need) => Err(need.into_error()),
    };
    Ok(ended?.total)
}

/// The plan that the parts of a checkpoint belong to.
fn plan_of(saved: &Checkpoint, problem: &Problem) -> CountPlan {
    match plan::without_sweeps(problem) {
        Some(plan) => plan,
        None if is_of_a_listing(saved) => CountPlan::Listing,
        None => CountPlan::Terms(Vec::new()),
    }
}

fn is_of_a_listing(saved: &Checkpoint) -> bool {
    let first = saved.left.first();
    first.is_some_and(|line| line.starts_with("ends ") || line.starts_with("steps"))
}

/// Release 0.1 dealt a count of classes by listing or by terms, and did not note which. A shard of
/// the first kind gets a deal of its own, so that it is never added to one of the second.
fn with_known_deal(problem: &Problem, run: &Run) -> Run {
    let mut run = run.clone();
    if let Some(saved) = &mut run.resume
        && saved.shard != Shard::WHOLE
        && problem.is_unique()
        && is_of_a_listing(saved)
        && plan::without_sweeps(problem).is_none()
    {
        saved.deal.get_or_insert(0);
    }
    run
}

pub(super) fn setting(request: &mut Request<'_>) -> Result<Setting, Error> {
    // Only from its answer to a first report is it known whether the caller keeps checkpoints.
    let heard = request.report_planning(&|| super::PLANNING.to_owned());
    heard.continue_value().ok_or_else(Error::stopped)?;
    let run = request.run;
    if run.shard != Shard::WHOLE {
        return Ok(Setting::OF_SHARDS);
    }
    // Whoever keeps a checkpoint is ready to wait.
    let is_patient = run.resume.is_some() || request.keeps_checkpoints();
    Ok(Setting {
        route: run.route,
        is_in_one_piece: run.route == 0 && request.saved()?.is_none(),
        most_bytes: (!is_patient).then(|| run.bytes()),
    })
}

/// Every shard lists all the tours, so that all give up together.
fn list_briefly(
    problem: &Problem,
    slices: u64,
    need: OutOfReach,
    mut request: Request<'_>,
) -> Result<Ended, Error> {
    let whole = Run::new().threads(request.run.threads);
    let watch = &mut |progress: &Progress<'_>| {
        request.report_planning(&|| format!("too large to sweep; {progress} listed"))
    };
    match list_tours(problem, Request::unsaved(&whole, watch).within(slices)) {
        Ok(ended) => finish_with(ended.total, request),
        Err(error) if error.kind() == ErrorKind::GaveUp => Err(need.into_error()),
        Err(error) => Err(error),
    }
}
