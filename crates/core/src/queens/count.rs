//! The number of solutions.

use std::ops::ControlFlow;

use super::plan::{CountPlan, ListPlan};
use crate::cpu::Detected;
use crate::engine::queens;
use crate::run::Request;
use crate::{Count, Error, QueensProblem, Run, Watch};

/// The number of solutions that [`for_each`](super::for_each) would give, counted on one thread.
///
/// ```
/// use rudrata_core::{QueensProblem, Symmetry, queens};
///
/// let problem = QueensProblem::new(8)?;
/// assert_eq!(queens::total(&problem)?.to_u128(), Some(92));
/// let symmetric = problem.with_symmetry(Symmetry::HALF_TURN);
/// assert_eq!(queens::total(&symmetric)?.to_u128(), Some(4));
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn total(problem: &QueensProblem) -> Result<Count, Error> {
    count(problem, &Run::new(), &mut |_| ControlFlow::Continue(()))
}

/// The number of lines that [`list`](super::list) would give. The counts of the shards of one job
/// add up to it.
///
/// Empty boards from 16 to 24 are counted several times as fast with tables, if those fit in
/// [`Run::memory`], which is 2 GiB unless told.
///
/// ```
/// use std::ops::ControlFlow;
/// use rudrata_core::{QueensProblem, Run, queens};
///
/// let problem = QueensProblem::new(8)?.unique(true);
/// let run = Run::new().threads(2);
/// let classes = queens::count(&problem, &run, &mut |_| ControlFlow::Continue(()))?;
/// assert_eq!(classes.to_u128(), Some(12));
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn count(problem: &QueensProblem, run: &Run, watch: Watch<'_>) -> Result<Count, Error> {
    count_on(Detected::best(), problem, run, watch)
}

pub(super) fn count_on(
    cpu: Detected,
    problem: &QueensProblem,
    run: &Run,
    watch: Watch<'_>,
) -> Result<Count, Error> {
    let (plan, job) = CountPlan::new(problem, run, cpu)?;
    let request = Request::count(&job, run, watch);
    match plan {
        CountPlan::Halves(join) => queens::count(&join, request),
        CountPlan::Borders(search) => queens::count(&search, request),
        CountPlan::OneByOne(ListPlan::Rows(search)) => queens::count(&search, request),
        CountPlan::OneByOne(ListPlan::Orbits(search)) => queens::count(&search, request),
    }
}
