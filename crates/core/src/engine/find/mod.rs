//! Finds one tour, or a proof that there is none.

mod clock;
mod factor;
mod goal;
mod graph;
mod proofs;
mod reason;
#[cfg(test)]
mod tests;
mod weave;

use std::ops::ControlFlow;

use fastrand::Rng;

pub(crate) use self::clock::{Clock, Halt};
use self::factor::Factor;
use self::goal::{Demands, Goal};
use self::graph::Graph;
pub use self::reason::Reason;
use crate::{Path, Piece, Problem, Record, Run, limits, random};

/// A quick proof that `problem` has no solution. `None` does not mean that it has one.
pub(crate) fn refute(problem: &Problem) -> Option<Reason> {
    let prove = || -> Result<(), Halt> {
        let goal = survey(problem)?.1;
        inspect(&goal, &mut Clock::new(&mut |_| ControlFlow::Continue(())))
    };
    Halt::split(prove()).ok()?.err()
}

fn survey(problem: &Problem) -> Result<(Demands, Goal), Reason> {
    let demands = Demands::of(problem)?;
    proofs::counting::check(problem, &demands)?;
    let goal = Goal::new(problem, &demands);
    Ok((demands, goal))
}

/// Tries the proofs that look at single squares: at all of a small board, and at the trouble spots of a big one.
fn inspect(goal: &Goal, clock: &mut Clock) -> Result<(), Halt> {
    let graph = match goal.square_count() {
        ..=limits::SQUARES_TO_LIST => Graph::new(&goal.piece, goal.squares()),
        _ => Graph::window(goal, proofs::trouble_spots(goal)),
    };
    Factor::grow(&proofs::reduce(goal, graph)?, &mut random::stream(0, 0), clock).map(drop)
}

/// One solution, spelt as a listing would spell it.
pub(crate) fn solve(problem: &Problem, rng: &mut Rng, clock: &mut Clock) -> Result<Path, Halt> {
    let (demands, goal) = survey(problem)?;
    let reduced = proofs::reduce(&goal, Graph::new(&goal.piece, goal.squares()))?;
    for _ in 0..if demands.has_clues(goal.board.square_count()) { 0 } else { 8 } {
        if let Some(links) = weave::weave(&reduced, 200, rng, clock)? {
            let tour = goal.tour(&demands, reduced.graph.route(&goal.piece, &links));
            return Ok(if problem.is_unique() || problem.is_undirected() { problem.least(&tour) } else { tour });
        }
    }
    let mut first = None;
    crate::tours::list(problem, &Run::new().limit(1), &mut |line: &[u8]| {
        first = Record::parse_line(line.trim_ascii_end()).ok().flatten();
        ControlFlow::Break(())
    })?;
    match first {
        Some(Record::Path(path)) => Ok(path),
        _ => Err(Reason::exhausted().into()),
    }
}

impl Piece {
    /// The most rows or columns that one move crosses.
    fn reach(&self) -> u32 {
        self.leaps().iter().map(|leap| leap.1).max().unwrap_or(0)
    }
}
