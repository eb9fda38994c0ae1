//! One solution of a question with clues, by the rules, trial and error, and local search.

use fastrand::Rng;

use super::fact::Conflict;
use super::search::find;
use super::solver::Rules;
use super::tour::{Clues, Graph, tour_solver};
use crate::reduce::moves::path_through;
use crate::reduce::{Cause, Question, Unsolved};
use crate::run::WorkMeter;
use crate::{Path, Square};

/// One solution, in any spelling. The question fixes at least one step.
pub(crate) fn solve(
    question: &Question<'_>,
    rng: &mut Rng,
    meter: &mut WorkMeter,
) -> Result<Path, Unsolved> {
    let graph = Graph::through_clues(question)?;
    let squares: Vec<Square> = question.board.squares().collect();
    let cause = |conflict| match conflict {
        Conflict::NoSquare { step } => Cause::NoSquare(step + 1),
        Conflict::NoStep(square) => Cause::NoStep(squares[square]),
        _ => Cause::Exhausted,
    };
    let clues = Clues::new(question);
    let mut solver = tour_solver(&graph, &clues, clues.style(&graph)).map_err(cause)?;
    solver.deduce(Rules::LowMedium).map_err(cause)?;
    let solution = find(&mut *solver, rng, meter)?.ok_or(Cause::Exhausted)?;
    let route: Vec<Square> = solution.iter().map(|&square| squares[square]).collect();
    Ok(path_through(question.board, question.piece(), &route))
}
