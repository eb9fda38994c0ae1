//! Every solution, in ascending order.

use std::ops::ControlFlow;

use super::find::find;
use super::plan::{for_job, job_name};
use crate::engine::stars;
use crate::reduce::Cause;
use crate::run::{Request, finish_with, with_records};
use crate::{Count, Error, ErrorKind, Progress, Reason, Record, Run, Sink, Stars, StarsProblem};

/// Hands every solution of `problem` to `each`, in ascending order, until it answers `Break`.
///
/// ```
/// use std::ops::ControlFlow;
/// use rudrata_core::{Run, StarsProblem, stars};
///
/// let mut lines = Vec::new();
/// stars::for_each(&StarsProblem::new(4, 1)?, &Run::new(), |solution| {
///     lines.push(solution.to_string());
///     ControlFlow::Continue(())
/// })?
/// .expect("there are solutions");
/// assert_eq!(lines, ["stars 4 1 1,3,0,2", "stars 4 1 2,0,3,1"]);
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn for_each(
    problem: &StarsProblem,
    run: &Run,
    mut each: impl FnMut(Stars) -> ControlFlow<()>,
) -> Result<Result<(), Reason>, Error> {
    let each = &mut |record| match record {
        Record::Stars(stars) => each(stars),
        _ => unreachable!("a solution is stars"),
    };
    let watch = &mut |_: &Progress<'_>| ControlFlow::Continue(());
    let listed = with_records(each, watch, |sink| list(problem, run, sink))?;
    Ok(listed.map(drop))
}

/// Hands every solution to `sink` as a line, in ascending order, and returns how many lines that
/// was, those before a checkpoint included. If the sink stops the listing, that is no error.
///
/// If the problem is proved to have no solution, it gives the reason instead. An empty shard, or a
/// listing that was stopped, has 0 lines and no reason.
pub fn list(
    problem: &StarsProblem,
    run: &Run,
    sink: &mut dyn Sink,
) -> Result<Result<u64, Reason>, Error> {
    let mut request = Request::listing(&job_name("list", problem), run, sink);
    let (ended, reason) = match for_job(problem, &mut request) {
        Ok(Ok(search)) => (stars::list(&search, request)?, Cause::Exhausted.into()),
        Ok(Err(reason)) => (finish_with(Count::default(), request)?, reason),
        Err(error) if error.kind() == ErrorKind::Stopped => {
            let before = run.resume.as_ref();
            return Ok(Ok(before.map_or(0, |saved| saved.done().saturating_u64())));
        }
        Err(error) => return Err(error),
    };
    let lines = ended.lines_unless_none(|watch| matches!(find(problem, 0, watch), Ok(Ok(_))))?;
    Ok(lines.ok_or(reason))
}
