//! What the solver and the checker tell a drawing about a puzzle.

use std::ops::ControlFlow;

use rudrata_core::puzzles::{self, Grade, Level};
use rudrata_core::{Puzzle, Record, Violation};

/// How often grading may report before it is given up. Work is counted and not timed, so that the
/// same puzzles give the same pages.
const MOST_REPORTS: u32 = 2_000;

/// The level of a puzzle that is soon proved to have one solution.
pub fn level(puzzle: &Puzzle) -> Option<Level> {
    let mut reports = 0..MOST_REPORTS;
    let grade = puzzles::grade(puzzle, &mut |_| match reports.next() {
        Some(_) => ControlFlow::Continue(()),
        None => ControlFlow::Break(()),
    });
    match grade {
        Ok(Ok(Grade::Unique(level))) => Some(level),
        _ => None,
    }
}

/// The first constraint that a record of the puzzle's game breaks.
pub fn violation(puzzle: &Puzzle, record: &Record) -> Option<Violation> {
    check(puzzle, record)?.err()
}

/// `None` for a record of another game.
fn check(puzzle: &Puzzle, record: &Record) -> Option<Result<(), Violation>> {
    match (puzzle, record) {
        (Puzzle::Tour(problem), Record::Path(path)) => Some(problem.check(path)),
        (Puzzle::Queens(problem), Record::Queens(placement)) => Some(problem.check(placement)),
        (Puzzle::Stars(problem), Record::Stars(stars)) => Some(problem.check(stars)),
        _ => None,
    }
}

/// Why `record` is no solution of `puzzle`, if it is none.
pub fn check_answer(puzzle: &Puzzle, record: &Record) -> Result<(), String> {
    let checked = check(puzzle, record).ok_or("it is of another game")?;
    checked.map_err(|violation| violation.to_string())?;
    let verdict = record.verdict();
    match verdict.fault() {
        Some(fault) => Err(fault.to_string()),
        None if verdict.is_complete() => Ok(()),
        None => Err("it is unfinished".to_owned()),
    }
}
