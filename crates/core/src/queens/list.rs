//! Every solution, in ascending order.

use std::ops::ControlFlow;

use super::find::find;
use super::plan::{ListPlan, job_name};
use super::reduce::reason;
use crate::cpu::Detected;
use crate::engine::queens;
use crate::run::{Request, with_records};
use crate::{Error, Placement, Progress, QueensProblem, Reason, Record, Run, Sink};

/// Hands every solution of `problem` to `each`, in ascending order, until it answers `Break`. The
/// board may have any size, but at most [`QUEENS_TO_LIST`] rows without a given queen.
///
/// [`QUEENS_TO_LIST`]: crate::limits::QUEENS_TO_LIST
///
/// ```
/// use std::ops::ControlFlow;
/// use rudrata_core::{QueensProblem, Run, queens};
///
/// let mut lines = Vec::new();
/// queens::for_each(&QueensProblem::new(4)?, &Run::new(), |placement| {
///     lines.push(placement.to_string());
///     ControlFlow::Continue(())
/// })?
/// .expect("there are solutions");
/// assert_eq!(lines, ["queens 4 1,3,0,2", "queens 4 2,0,3,1"]);
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn for_each(
    problem: &QueensProblem,
    run: &Run,
    mut each: impl FnMut(Placement) -> ControlFlow<()>,
) -> Result<Result<(), Reason>, Error> {
    let each = &mut |record| match record {
        Record::Queens(placement) => each(placement),
        _ => unreachable!("a solution is a placement"),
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
///
/// ```
/// use std::ops::ControlFlow;
/// use rudrata_core::{QueensProblem, Run, queens};
///
/// let mut text = Vec::new();
/// let mut keep = |lines: &[u8]| {
///     text.extend_from_slice(lines);
///     ControlFlow::Continue(())
/// };
/// let classes = QueensProblem::new(6)?.unique(true);
/// assert_eq!(queens::list(&classes, &Run::new().threads(2), &mut keep)?, Ok(1));
/// assert_eq!(text, b"queens 6 1,3,5,0,2,4\n");
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn list(
    problem: &QueensProblem,
    run: &Run,
    sink: &mut dyn Sink,
) -> Result<Result<u64, Reason>, Error> {
    list_on(Detected::best(), problem, run, sink)
}

pub(super) fn list_on(
    cpu: Detected,
    problem: &QueensProblem,
    run: &Run,
    sink: &mut dyn Sink,
) -> Result<Result<u64, Reason>, Error> {
    let request = Request::listing(&job_name("list", problem, run)?, run, sink);
    let ended = match ListPlan::new(problem, cpu)? {
        ListPlan::Rows(search) => queens::list(&search, request)?,
        ListPlan::Orbits(search) => queens::list(&search, request)?,
    };
    let lines = ended.lines_unless_none(|watch| matches!(find(problem, 0, watch), Ok(Ok(_))))?;
    Ok(lines.ok_or_else(|| reason(problem)))
}
