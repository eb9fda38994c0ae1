//! One problem with all that the flags add to it, and the words for its having no solution.

use rudrata_cli::puzzles::FilePuzzle;
use rudrata_cli::{Failure, Flag, Result, Status};
use rudrata_core::{Notation, Placement, QueensProblem, Reason, Square};

use crate::options::{BLOCK, Options, PLACE};

pub struct Question {
    pub problem: QueensProblem,
    /// Where it was read, if it is a puzzle.
    pub puzzle: Option<FilePuzzle>,
    notation: Notation,
}

impl Question {
    /// To complete the `given` queens.
    pub fn of_placement(given: &Placement, options: &Options) -> Result<Question> {
        let size = given.size();
        check_size("placement", size, options)?;
        let mut queens = given.queens().to_vec();
        for queen in squares(PLACE, &options.placed, size)? {
            if !queens.contains(&queen) {
                queens.push(queen);
            }
        }
        let blocked = squares(BLOCK, &options.blocked, size)?;
        let given = Placement::new(size, queens)?;
        if let Some(fault) = given.verdict().fault() {
            let reason = fault.describe(|square| options.notation.name(square, size));
            return Err(Failure::new(Status::No, reason));
        }
        let mut problem = QueensProblem::new(size)?;
        for &queen in given.queens() {
            problem = problem.with_queen(queen)?;
        }
        for square in blocked {
            problem = problem.with_blocked(square)?;
        }
        for &symmetry in &options.symmetries {
            problem = problem.with_symmetry(symmetry);
        }
        Ok(Question {
            problem: problem.unique(options.wants_classes),
            puzzle: None,
            notation: options.notation,
        })
    }

    /// To solve a puzzle, which was read as `stated`.
    pub fn of_puzzle(
        stated: &QueensProblem,
        puzzle: &FilePuzzle,
        options: &Options,
    ) -> Result<Question> {
        check_size("puzzle", stated.size(), options)?;
        let given = Placement::new(stated.size(), stated.queens().iter().copied())?;
        let mut question = match Question::of_placement(&given, options) {
            Err(failure) if failure.status() == Status::No => {
                return Err(Failure::new(Status::No, puzzle.explain(failure)));
            }
            question => question?,
        };
        for &square in stated.blocked() {
            question.problem = question.problem.with_blocked(square)?;
        }
        for &symmetry in stated.symmetries() {
            question.problem = question.problem.with_symmetry(symmetry);
        }
        question.puzzle = Some(puzzle.clone());
        Ok(question)
    }

    /// The answer once it is proved that there is no solution.
    pub fn no_solution(&self, reason: &Reason) -> Failure {
        let size = self.problem.size();
        let reason = reason.describe(|square| self.notation.name(square, size));
        match &self.puzzle {
            Some(puzzle) => Failure::new(Status::No, puzzle.explain(reason)),
            None => Failure::new(Status::No, reason),
        }
    }
}

fn check_size(what: &str, size: u32, options: &Options) -> Result {
    match options.size {
        Some(asked) if asked != size => Err(Failure::error(format!(
            "the {what} is for N = {size}, not {asked}"
        ))),
        _ => Ok(()),
    }
}

/// The squares that the values of `flag` name on a board of `size`.
fn squares(flag: Flag, texts: &[String], size: u32) -> Result<Vec<Square>> {
    let mut squares = Vec::new();
    for text in texts {
        let parsed = Notation::parse(text, size);
        let (square, _) = parsed.map_err(|error| Failure::error(error).about(flag))?;
        let lines = 0..size as i32;
        if !lines.contains(&square.x()) || !lines.contains(&square.y()) {
            let cause = format!("{text} is off the {size}x{size} board");
            return Err(Failure::error(cause).about(flag));
        }
        squares.push(square);
    }
    Ok(squares)
}
