//! One solution of a puzzle of any kind.

use std::ops::ControlFlow;

use super::encoding::{Encoding, check_size};
use crate::engine::deduce::{Solution, find};
use crate::reduce::{Cause, Reason};
use crate::run::WorkMeter;
use crate::{Error, Placement, Problem, Puzzle, Record, Square, Watch, random, stars, tours};

/// A solution of `puzzle`, or a proof that there is none. [`grade`](super::grade) tells whether it
/// is the only one.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use rudrata_core::puzzles;
///
/// let solve = |line: &str| puzzles::solve(&line.parse()?, &mut |_| ControlFlow::Continue(()));
/// assert_eq!(solve("puzzle 4x4 queens queen:1,0")?.unwrap().to_string(), "queens 4 1,3,0,2");
/// assert!(solve("puzzle 3x3 wazir 1@1,0")?.is_err());
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle, watch: Watch<'_>) -> Result<Result<Record, Reason>, Error> {
    let size = match puzzle {
        Puzzle::Tour(problem) => return Ok(tours::find(problem, 0, watch)?.map(Record::from)),
        Puzzle::Stars(problem) => return Ok(stars::find(problem, 0, watch)?.map(Record::from)),
        Puzzle::Queens(problem) => problem.size(),
    };
    check_size(puzzle)?;
    let encoding = Encoding::new(puzzle).ok();
    let Some(mut solver) = encoding.as_ref().and_then(|it| it.solver().ok()) else {
        return Ok(Err(Cause::Exhausted.into()));
    };
    let meter = &mut WorkMeter::new(watch);
    let Some(columns) = find(&mut *solver, &mut random::stream(0, 0), meter)? else {
        return Ok(Err(Cause::Exhausted.into()));
    };
    let queens = (0..).zip(columns).map(|(y, x)| Square::new(x as i32, y));
    Ok(Ok(Placement::new(size, queens)?.into()))
}

/// A tour by the engines for whole tours, in the solver's terms.
pub(super) fn find_tour(
    problem: &Problem,
    seed: u64,
    meter: &mut WorkMeter,
) -> Result<Result<Solution, Reason>, Error> {
    let found = tours::find(problem, seed, &mut |_| match meter.report() {
        Ok(()) => ControlFlow::Continue(()),
        Err(_) => ControlFlow::Break(()),
    })?;
    let number = |square| problem.board().rank(square);
    Ok(found.map(|tour| tour.squares().filter_map(number).collect()))
}
