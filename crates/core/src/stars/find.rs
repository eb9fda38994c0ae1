//! One solution.

use std::ops::ControlFlow;

use fastrand::Rng;

use crate::engine::deduce::{self, Solution, stars_solver};
use crate::reduce::{Cause, StarGrid};
use crate::run::WorkMeter;
use crate::{Error, Reason, Stars, StarsProblem, Watch, random};

/// A solution of `problem`, or a proof that there is none. It is that of [`find`] with seed 0, and
/// the search cannot be stopped.
///
/// ```
/// use rudrata_core::{StarsProblem, stars};
///
/// let problem = StarsProblem::new(4, 1)?.with_regions("aabbcabbccdbcddd".chars())?;
/// assert_eq!(stars::solve(&problem)?.unwrap().to_string(), "stars 4 1 1,3,0,2");
/// assert!(stars::solve(&StarsProblem::new(7, 2)?)?.is_err());
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn solve(problem: &StarsProblem) -> Result<Result<Stars, Reason>, Error> {
    find(problem, 0, &mut |_| ControlFlow::Continue(()))
}

/// A solution of `problem`, or a proof that there is none. The `seed` picks a random-looking one.
/// The search may be long, so `watch` hears of it many times a second and can stop it.
pub fn find(
    problem: &StarsProblem,
    seed: u64,
    watch: Watch<'_>,
) -> Result<Result<Stars, Reason>, Error> {
    let grid = match StarGrid::new(problem) {
        Ok(grid) => grid,
        Err(cause) => return Ok(Err(cause.into())),
    };
    let rng = &mut random::stream(seed, 0);
    Ok(
        match any_solution(&grid, rng, &mut WorkMeter::new(watch))? {
            Some(solution) if problem.is_unique() => Ok(problem.least(&grid.record(&solution))),
            Some(solution) => Ok(grid.record(&solution)),
            None => Err(Cause::Exhausted.into()),
        },
    )
}

pub(super) fn any_solution(
    grid: &StarGrid,
    rng: &mut Rng,
    meter: &mut WorkMeter,
) -> Result<Option<Solution>, Error> {
    match stars_solver(grid) {
        Ok(mut solver) => deduce::find(&mut *solver, rng, meter),
        Err(_) => Ok(None),
    }
}
