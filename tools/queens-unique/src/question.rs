//! One problem with all that the flags add to it, and the words for its having no solution.

use rudrata_cli::constraints::SYMMETRIC;
use rudrata_cli::puzzles::FilePuzzle;
use rudrata_cli::{Failure, Flag, Result, Status};
use rudrata_core::{
    Notation, Placement, Puzzle, QueensProblem, Reason, Square, Stars, StarsProblem,
};

use crate::options::{BLOCK, Options, PLACE};
use crate::problem::Problem;

pub struct Question {
    pub problem: Problem,
    /// Where it was read, if it is a puzzle.
    pub puzzle: Option<FilePuzzle>,
    notation: Notation,
}

impl Question {
    /// To complete the `given` queens.
    pub fn of_placement(given: &Placement, options: &Options) -> Result<Question> {
        if options.stars.is_some() {
            return Err(Failure::error(
                "the placement is of queens, but --stars asks for stars",
            ));
        }
        check_size("placement", given.size(), options)?;
        Ok(Question::new(
            Problem::Queens(queens(given, options)?),
            options,
        ))
    }

    /// To complete the `given` stars.
    pub fn of_stars(given: &Stars, options: &Options) -> Result<Question> {
        check_size("placement", given.size(), options)?;
        if let Some(asked) = options.stars.filter(|&asked| asked != given.each()) {
            let cause = format!("the placement is for --stars {}, not {asked}", given.each());
            return Err(Failure::error(cause));
        }
        if let Some(fault) = given.verdict().fault() {
            let reason = fault.describe(|square| options.notation.name(square, given.size()));
            return Err(Failure::new(Status::No, reason));
        }
        let empty = StarsProblem::new(given.size(), given.each())?;
        let begun = (given.squares().iter().copied()).try_fold(empty, StarsProblem::with_star)?;
        Ok(Question::new(
            Problem::Stars(stars(begun, options)?),
            options,
        ))
    }

    /// To solve a puzzle, which was read as `stated`.
    pub fn of_puzzle(stated: Puzzle, puzzle: &FilePuzzle, options: &Options) -> Result<Question> {
        check_size("puzzle", puzzle.board().width(), options)?;
        let problem = match stated {
            Puzzle::Stars(stated) => Problem::Stars(stars(stated, options)?),
            Puzzle::Queens(stated) => Problem::Queens(queens_of_puzzle(&stated, puzzle, options)?),
            _ => {
                return Err(Failure::error(
                    "the puzzle is neither of queens nor of stars",
                ));
            }
        };
        Ok(Question {
            puzzle: Some(puzzle.clone()),
            ..Question::new(problem, options)
        })
    }

    fn new(problem: Problem, options: &Options) -> Question {
        Question {
            problem,
            puzzle: None,
            notation: options.notation,
        }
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

/// The problem of completing the `given` queens, with what the flags add.
fn queens(given: &Placement, options: &Options) -> Result<QueensProblem> {
    let size = given.size();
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
    Ok(problem.unique(options.wants_classes))
}

fn queens_of_puzzle(
    stated: &QueensProblem,
    puzzle: &FilePuzzle,
    options: &Options,
) -> Result<QueensProblem> {
    let given = Placement::new(stated.size(), stated.queens().iter().copied())?;
    let mut problem = match queens(&given, options) {
        Err(failure) if failure.status() == Status::No => {
            return Err(Failure::new(Status::No, puzzle.explain(failure)));
        }
        problem => problem?,
    };
    for &square in stated.blocked() {
        problem = problem.with_blocked(square)?;
    }
    for &symmetry in stated.symmetries() {
        problem = problem.with_symmetry(symmetry);
    }
    Ok(problem)
}

/// `problem` with what the flags add.
fn stars(mut problem: StarsProblem, options: &Options) -> Result<StarsProblem> {
    if !options.symmetries.is_empty() {
        return Err(Failure::error(format!(
            "{SYMMETRIC} is not implemented for stars"
        )));
    }
    for star in squares(PLACE, &options.placed, problem.size())? {
        problem = problem.with_star(star)?;
    }
    for square in squares(BLOCK, &options.blocked, problem.size())? {
        problem = problem.with_blocked(square)?;
    }
    Ok(problem.unique(options.wants_classes))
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
