//! The number of solutions of a problem.

use crate::engine::frontier;
use crate::{Count, Error, Problem, Run, Watch};

/// The number of lines that [`list`](super::list) would hand over, found without listing them where that can be done.
/// The counts of the shards of one job add up to it, and mean nothing else.
///
/// `watch` is called before the work, several times a second, and when nothing is left. A count that is short of memory
/// (2 GiB, unless [`Run::memory`] says otherwise) takes longer; one that is out of reach is
/// [`GaveUp`](crate::ErrorKind::GaveUp).
///
/// ```
/// use std::ops::ControlFlow;
/// use rudrata_core::{Problem, Run, tours};
///
/// let problem = Problem::new("6x6".parse()?, "knight".parse()?).closed(true);
/// let count = tours::count(&problem, &Run::new(), &mut |_| ControlFlow::Continue(()))?;
/// assert_eq!(count.to_string(), "9862");
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn count(problem: &Problem, run: &Run, watch: Watch<'_>) -> Result<Count, Error> {
    recount(problem, 0, run, watch)
}

/// The same as [`count`], by a route that `seed` picks. Seed 0 is the route of [`count`]; another confirms its result.
pub fn recount(problem: &Problem, seed: u64, run: &Run, watch: Watch<'_>) -> Result<Count, Error> {
    problem.board().check_listable()?;
    frontier::count(problem, seed, run, watch)
}
