//! Tells the answers among the records that follow puzzles.

use rudrata_core::{Puzzle, Record};

use super::solving::check_answer;
use crate::draw::refusal::Refusal;

/// Knows whether a record is the answer to the puzzle before it.
#[derive(Default)]
pub struct Answers {
    /// The latest puzzle, until it has had its answer.
    waiting: Option<Puzzle>,
}

impl Answers {
    pub fn expect(&mut self, puzzle: &Puzzle) {
        self.waiting = Some(puzzle.clone());
    }

    /// Takes `record` as the answer, or says why `holder`, which holds no other records, cannot.
    pub fn take(&mut self, record: &Record, holder: &str) -> Result<(), Refusal> {
        let checked = match &self.waiting {
            Some(puzzle) => check_answer(puzzle, record)
                .map_err(|why| format!("a record that does not solve the puzzle before it: {why}")),
            None => Err("a record that does not follow a puzzle of its own".to_owned()),
        };
        checked.map_err(|what| Refusal::cannot_hold(holder, what))?;
        self.waiting = None;
        Ok(())
    }
}
