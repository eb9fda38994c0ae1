//! The number of solutions.

use std::ops::ControlFlow;

use super::plan::{for_job, job_name};
use crate::engine::stars;
use crate::run::{Request, finish_with};
use crate::{Count, Error, Run, StarsProblem, Watch};

/// The number of solutions that [`for_each`](super::for_each) would give.
///
/// ```
/// use rudrata_core::{StarsProblem, stars};
///
/// assert_eq!(stars::total(&StarsProblem::new(9, 2)?)?.to_u128(), Some(664));
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn total(problem: &StarsProblem) -> Result<Count, Error> {
    count(problem, &Run::new(), &mut |_| ControlFlow::Continue(()))
}

/// The number of lines that [`list`](super::list) would give. The counts of the shards of one job
/// add up to it.
///
/// Classes are counted one by one, on all threads. Solutions are counted far faster, on one thread,
/// with a table of up to [`Run::memory`].
pub fn count(problem: &StarsProblem, run: &Run, watch: Watch<'_>) -> Result<Count, Error> {
    let mut request = Request::count(&job_name("count", problem), run, watch);
    match for_job(problem, &mut request)? {
        Err(_) => Ok(finish_with(Count::default(), request)?.total),
        Ok(search) if problem.is_unique() => Ok(stars::list(&search, request)?.total),
        Ok(search) => stars::count(&search, request),
    }
}
