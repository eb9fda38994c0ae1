//! One solution of a problem, or the reason why it has none.

use std::ops::ControlFlow;

pub use crate::engine::find::Reason;
use crate::engine::find::{Clock, Halt, solve};
use crate::{Error, Path, Problem, Progress, random};

/// One of the solutions that [`list`](super::list) would give, or a proof that there is none. The `seed` picks it.
///
/// `watch` is called many times a second. If it answers `Break`, the search ends with an error.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use rudrata_core::{Board, Problem, Verdict, tours};
///
/// let closed = |side| Ok(Problem::new(Board::new(side, side)?, "knight".parse()?).closed(true));
/// let tour = tours::find(&closed(8)?, 0, &mut |_| ControlFlow::Continue(()))?;
/// assert_eq!(tour.unwrap().verdict(), Verdict::Closed);
/// let none = tours::find(&closed(7)?, 0, &mut |_| ControlFlow::Continue(()))?;
/// assert!(none.unwrap_err().to_string().contains("25 dark squares and 24 light"));
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn find(
    problem: &Problem,
    seed: u64,
    watch: &mut dyn FnMut(&Progress<'_>) -> ControlFlow<()>,
) -> Result<Result<Path, Reason>, Error> {
    Halt::split(solve(problem, &mut random::stream(seed, 0), &mut Clock::new(watch)))
}
