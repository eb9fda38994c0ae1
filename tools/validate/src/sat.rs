//! A SAT solver's answer to the formula that `gen-path cnf` prints for the same flags.

use rudrata_cli::{Failure, Result, usual_board};
use rudrata_core::tours::Formula;
use rudrata_core::{Notation, Piece, Problem, Puzzle, Record, Square};
use rudrata_formats::judge::names;
use rudrata_formats::read::{Excerpt, Kind, Model, Source};

use crate::requirements::Requirements;

/// The problem that is answered after `earlier` others. What the flags leave open is as in
/// `gen-path`.
pub fn problem(requirements: &Requirements, earlier: usize) -> Result<Problem> {
    let puzzle = requirements.puzzles.of_record(earlier);
    let piece = match (puzzle, &requirements.kind) {
        (Some(puzzle), _) => puzzle.tour(None)?.piece().clone(),
        (None, Some(Kind::Tour(piece))) => piece.clone(),
        (None, _) => Piece::knight(),
    };
    let board = match (puzzle, &requirements.board) {
        (Some(puzzle), _) => puzzle.board().clone(),
        (None, Some(board)) => board.clone(),
        (None, None) => usual_board(&piece),
    };
    requirements.tour(&board, &piece, puzzle)
}

/// The path that `model` spells.
pub fn record(model: &Model, problem: &Problem) -> Result<Record> {
    let formula = Formula::new(problem)?;
    let variables = formula.variable_count();
    let fault = match formula.path(&model.true_variables) {
        _ if model.highest_variable as usize > variables => format!(
            "the model has {} variables, not {variables}",
            model.highest_variable
        ),
        Ok(path) => return Ok(path.into()),
        Err(error) => error.to_string(),
    };
    let name = names::problem(&Puzzle::from(problem.clone()));
    Err(Failure::error(format!(
        "{fault}, so it is none for {name}: give the flags that gen-path cnf had"
    )))
}

pub struct ModelSource {
    pub line: u64,
    pub notation: Notation,
}

impl Source for ModelSource {
    fn line(&self) -> u64 {
        self.line
    }

    fn reading(&self) -> &str {
        "SAT model"
    }

    fn name(&self, square: Square, height: u32) -> String {
        self.notation.name(square, height)
    }

    fn excerpt(&self, _: usize) -> Option<Excerpt> {
        None
    }
}
