//! The search that lists or counts the solutions of a problem, and what checkpoints call that job.

use std::ops::ControlFlow;

use crate::engine::deduce::{stars_solver, unused_squares};
use crate::engine::stars::RowSearch;
use crate::reduce::{Cause, StarGrid};
use crate::run::{Request, WorkMeter};
use crate::{Error, Progress, Puzzle, Reason, StarsProblem, Watch};

/// What checkpoints call the job of doing `verb` with these solutions.
pub(super) fn job_name(verb: &str, problem: &StarsProblem) -> String {
    let line = Puzzle::Stars(problem.clone()).to_string();
    let unique = if problem.is_unique() { " unique" } else { "" };
    line.replacen("puzzle", verb, 1) + unique
}

/// The search for a job, whose caller hears that it is being planned.
pub(super) fn for_job(
    problem: &StarsProblem,
    request: &mut Request<'_>,
) -> Result<Result<RowSearch, Reason>, Error> {
    request.saved()?;
    let mut watch = |progress: &Progress<'_>| -> ControlFlow<()> {
        request.report_planning(&|| progress.to_string())
    };
    search(problem, &mut watch)
}

/// Going row by row, a search learns too late that it has spoilt a region. So on a board with
/// regions, the solver of puzzles first blocks every square that no solution uses.
pub(super) fn search(
    problem: &StarsProblem,
    watch: Watch<'_>,
) -> Result<Result<RowSearch, Reason>, Error> {
    let mut grid = match StarGrid::new(problem) {
        Ok(grid) => grid,
        Err(cause) => return Ok(Err(cause.into())),
    };
    if grid.regions.is_some() {
        let squares = grid.size * grid.size;
        let unused = match stars_solver(&grid) {
            Ok(mut solver) => unused_squares(&mut *solver, squares, &mut WorkMeter::new(watch))?,
            Err(_) => None,
        };
        let Some(unused) = unused else {
            return Ok(Err(Cause::Exhausted.into()));
        };
        grid.blocked = unused;
    }
    let equivalences = problem.equivalences().skip(1);
    let equivalences = equivalences.take_while(|_| problem.is_unique());
    Ok(Ok(RowSearch::new(grid, equivalences.collect())))
}
