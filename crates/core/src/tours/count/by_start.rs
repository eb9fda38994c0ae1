//! The number of solutions from each square.

use super::whole::count;
use crate::reduce::{Equivalence, Motion};
use crate::{Count, Error, Problem, Progress, Run, Square, Watch};

/// For each square in reading order, the [`count`] of `problem` with its first
/// step there too. Squares that a symmetry of the problem swaps are counted once.
///
/// The counts add up to that of the problem unless it takes several paths as the same: a closed
/// tour, for one, can start anywhere. `run` may not name a shard or a checkpoint.
///
/// ```
/// use std::ops::ControlFlow;
/// use rudrata_core::{Board, Piece, Problem, Progress, Run, Square, tours};
///
/// let problem = Problem::new(Board::new(5, 5)?, Piece::knight());
/// let watch = &mut |_: &Progress| ControlFlow::Continue(());
/// let counts = tours::count_by_start(&problem, &Run::new(), watch)?;
/// assert_eq!(counts[12], (Square::new(2, 2), 64.into()));
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn count_by_start(
    problem: &Problem,
    run: &Run,
    watch: Watch<'_>,
) -> Result<Vec<(Square, Count)>, Error> {
    let board = problem.board();
    problem.check_listable()?;
    run.check_whole("a count by start")?;
    let equivalence = Equivalence::of(problem);
    let keeps_direction = |motion: &&Motion| !motion.reverses;
    let motions: Vec<&Motion> = equivalence
        .motions()
        .iter()
        .filter(keeps_direction)
        .collect();
    // Every cycle passes every square.
    let are_all_alike = problem.is_closed()
        && !problem.is_unique()
        && problem.fixed_steps().is_empty()
        && problem.waypoints().is_empty();
    let first_alike = |square: Square| {
        let images = motions
            .iter()
            .map(|motion| motion.symmetry.on(board, square));
        let first = images.min().and_then(|image| board.rank(image));
        first.filter(|_| !are_all_alike).unwrap_or(0)
    };
    let squares = board.squares().enumerate();
    let to_count = squares
        .filter(|&(rank, square)| first_alike(square) == rank)
        .count();
    let mut counted = 0;
    let mut counts: Vec<(Square, Count)> = Vec::new();
    for square in board.squares() {
        if let Some((_, count)) = counts.get(first_alike(square)) {
            counts.push((square, count.clone()));
            continue;
        }
        let from_here = problem.clone().with_clue(1, square)?;
        let count = count(&from_here, run, &mut |progress| {
            let done = f64::from(counted) + progress.fraction.unwrap_or(0.0);
            watch(&Progress {
                status: &|| format!("start {} of {to_count}: {progress}", counted + 1),
                fraction: Some(done / to_count as f64),
                checkpoint: None,
            })
        })?;
        counts.push((square, count));
        counted += 1;
    }
    Ok(counts)
}
