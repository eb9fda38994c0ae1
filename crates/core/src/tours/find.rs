//! One solution of a problem, or the reason why it has none.

use std::ops::ControlFlow;

use super::find_tour::find_tour;
use super::grounds::with_grounds;
use crate::reduce::{Reason, Unsolved};
use crate::run::WorkMeter;
use crate::{Error, Path, Problem, Watch, random};

/// A solution of `problem`, or a proof that there is none. It is that of [`find`] with seed 0, and
/// the search cannot be stopped.
///
/// ```
/// use rudrata_core::tours::{self, ReasonKind};
/// use rudrata_core::{Board, Piece, Problem};
///
/// let problem = Problem::new(Board::new(5, 5)?, Piece::knight());
/// assert_eq!(tours::solve(&problem)?.unwrap().square_count(), 25);
/// let reason = tours::solve(&problem.closed(true))?.unwrap_err();
/// assert_eq!(reason.kind(), ReasonKind::Colours);
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn solve(problem: &Problem) -> Result<Result<Path, Reason>, Error> {
    find(problem, 0, &mut |_| ControlFlow::Continue(()))
}

/// One of the solutions that [`list`](super::list) would give, or a proof that there is none. The
/// `seed` picks it.
///
/// The search may take very long, so `watch` is called many times a second. On a board with more
/// than [`SQUARES_TO_LIST`](crate::limits::SQUARES_TO_LIST) squares it may also give up, which is
/// an error.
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
pub fn find(problem: &Problem, seed: u64, watch: Watch<'_>) -> Result<Result<Path, Reason>, Error> {
    let meter = &mut WorkMeter::new(watch);
    let found = find_tour(problem, &mut random::stream(seed, 0), meter);
    Unsolved::split(found.map_err(|unsolved| with_grounds(problem, unsolved, meter)))
}
