//! Hands over the solutions of a job in ascending order.

use std::ops::ControlFlow;

use super::columns::Columns;
use super::method::Enumerate;
use crate::error::grouped;
use crate::run::{Batch, Ended, Request, Runner, queue};
use crate::{Count, Error, Placement, Run, Watch};

/// Writes the solutions as lines.
pub(crate) fn list<E: Enumerate>(job: &E, request: Request<'_>) -> Result<Ended, Error> {
    let mut runner = Runner::begin(job, request)?;
    let write = |part: &E::Part, scratch: &mut E::Scratch, batch: &mut Option<Batch>| {
        let batch = batch.get_or_insert_default();
        let mut line = Vec::new();
        job.solutions(part, scratch, |solution| {
            line.clear();
            job.write_line(solution, &mut line);
            batch.push(&line);
        });
    };
    let status = |lines: &Count| format!("{} lines", grouped(lines.saturating_u64()));
    let size = job.task_to_list();
    let _ = queue::run(job, &mut runner, size, write, |batch, runner| {
        if let Some(batch) = batch {
            runner.deliver(&batch)?;
        }
        runner.tick(Some(0.0), &status)
    });
    runner.finish()
}

/// The least solution, or `None` if there is none.
pub(crate) fn first<E: Enumerate>(job: &E, watch: Watch<'_>) -> Result<Option<Placement>, Error> {
    let keep_first = |part: &E::Part, scratch: &mut E::Scratch, first: &mut Option<Columns>| {
        job.solutions(part, scratch, |solution| {
            first.get_or_insert(*solution);
        });
    };
    let run = Run::new();
    let mut runner = Runner::begin(job, Request::unsaved(&run, watch))?;
    let mut found = None;
    let size = job.task_to_list();
    let _ = queue::run(job, &mut runner, size, keep_first, |first, runner| {
        found = first;
        if found.is_some() {
            return ControlFlow::Break(());
        }
        runner.tick(Some(0.0), &|_| "searching".to_owned())
    });
    runner.finish()?;
    Ok(found.map(|solution| job.placement(&solution)))
}
