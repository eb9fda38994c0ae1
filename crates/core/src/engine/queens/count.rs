//! Adds up the parts of a job.

use super::method::Countable;
use crate::run::{Request, Runner, queue};
use crate::{Count, Error};

/// What a count counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Solutions,
    /// Under rotation and reflection.
    Classes,
}

pub(crate) fn count<C: Countable>(job: &C, request: Request<'_>) -> Result<Count, Error> {
    let eighths = if job.counts_eighths() { 1 } else { 8 };
    let mut runner = Runner::begin(job, request)?;
    let add = |part: &C::Part, scratch: &mut C::Scratch, sum: &mut u64| {
        *sum += job.count(part, scratch);
    };
    let _ = queue::run(job, &mut runner, job.task_to_count(), add, |sum, runner| {
        runner.add(&[sum], eighths);
        runner.report(Some(0.0), &|total| format!("{total} so far"))
    });
    Ok(runner.finish()?.total)
}

/// The sum of the parts of `job`, on this thread and without a word.
pub(super) fn count_whole<C: Countable>(job: &C) -> u64 {
    let mut scratch = C::Scratch::default();
    let roots = job.roots();
    roots.iter().map(|root| job.count(root, &mut scratch)).sum()
}
