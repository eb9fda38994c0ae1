//! The longest part of a beginning that can be finished. Whatever can be finished has only
//! beginnings that can, so it is found by bisection.

use super::find_tour::find_tour;
use super::grounds::with_grounds;
use crate::reduce::{Reason, Unsolved};
use crate::run::WorkMeter;
use crate::{Error, Problem, Watch, random};

/// Takes back as few steps of a problem's beginning as it must to have a solution. This gives the
/// new problem and the number of steps that are kept, or the reason why not even the first can be.
///
/// A problem that [continues](Problem::continuing) no path comes back as it is, with 0.
///
/// ```
/// use std::ops::ControlFlow;
/// use rudrata_core::{Problem, Record, tours};
///
/// let Record::Path(stuck) = "path 3x3 wazir 0,0 1223".parse()? else { panic!() };
/// let problem = Problem::continuing(stuck)?;
/// let (_, kept) = tours::undo(&problem, &mut |_| ControlFlow::Continue(()))?.unwrap();
/// assert_eq!(kept, 3);
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn undo(
    problem: &Problem,
    watch: Watch<'_>,
) -> Result<Result<(Problem, usize), Reason>, Error> {
    Unsolved::split(cut_back(problem, &mut WorkMeter::new(watch)))
}

fn cut_back(problem: &Problem, meter: &mut WorkMeter) -> Result<(Problem, usize), Unsolved> {
    let Some(beginning) = problem.beginning() else {
        return Ok((problem.clone(), 0));
    };
    let keeping = |steps| {
        let mut kept = beginning.clone();
        kept.truncate(steps);
        problem.clone().with_beginning(kept)
    };
    let mut good = 0;
    let mut bad = beginning.square_count() + 1;
    let mut steps = bad - 1;
    while good + 1 < bad {
        let shorter = keeping(steps)?;
        match find_tour(&shorter, &mut random::stream(0, 0), meter) {
            Ok(_) => good = steps,
            Err(Unsolved::Impossible(_)) if steps > 1 => bad = steps,
            Err(unsolved) => return Err(with_grounds(&shorter, unsolved, meter)),
        }
        steps = (good + bad) / 2;
    }
    Ok((keeping(good)?, good))
}
