//! Takes the lines of a file, and hands out its puzzles.

use std::collections::VecDeque;

use rudrata_core::Puzzle;

use super::error::{CELLS, PuzzleError, Result};
use super::facts::Facts;
use super::grid::GridReader;
use super::json;
use super::rules::RuledGrid;
use super::settings::Settings;
use super::stated::StatedPuzzle;
use crate::read::text::{is_binary, plain};

/// Takes the lines of a file, and hands out its puzzles, in memory that does not grow with them.
///
/// A fault within one puzzle refuses that puzzle. One that leaves in doubt where the puzzles lie
/// or what they demand refuses those that are in hand too, and ends the reading.
pub struct PuzzleReader {
    settings: Settings,
    grids: GridReader,
    ruled: Option<RuledGrid>,
    facts: Facts,
    ready: VecDeque<Result<StatedPuzzle>>,
    /// The first line that has a number, to name if no grid is found.
    first_with_digits: Option<u64>,
    has_answered: bool,
    has_ended: bool,
}

impl PuzzleReader {
    pub fn new(settings: Settings) -> PuzzleReader {
        PuzzleReader {
            grids: GridReader::new(settings.clone()),
            settings,
            ruled: None,
            facts: Facts::default(),
            ready: VecDeque::new(),
            first_with_digits: None,
            has_answered: false,
            has_ended: false,
        }
    }

    /// Takes the next line, without its newline.
    pub fn push(&mut self, number: u64, line: &[u8]) {
        let end = line
            .iter()
            .rposition(|&byte| byte != b'\r')
            .map_or(0, |last| last + 1);
        for part in line[..end].split(|&byte| byte == b'\r') {
            if !self.has_ended
                && let Err(error) = self.take(number, part)
            {
                self.end_with(error);
            }
        }
    }

    /// Takes the end of the file.
    pub fn finish(&mut self) {
        if !self.has_ended
            && let Err(error) = self.take_end()
        {
            self.end_with(error);
        }
        self.has_ended = true;
    }

    /// Whether no later line can add a puzzle.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The next puzzle that is known by now.
    pub fn pop(&mut self) -> Option<Result<StatedPuzzle>> {
        let next = self.ready.pop_front();
        self.has_answered |= next.is_some();
        next
    }

    fn end_with(&mut self, error: PuzzleError) {
        self.ready.push_back(Err(error));
        self.has_ended = true;
    }

    fn take(&mut self, number: u64, bytes: &[u8]) -> Result {
        if is_binary(bytes) {
            return Err(PuzzleError::at(number, "the puzzle is binary, not text"));
        }
        let line = plain(bytes);
        if self
            .ruled
            .as_mut()
            .is_some_and(|grid| grid.take_row(number, &line))
        {
            return Ok(());
        }
        self.end_ruled_grid();
        // `render` writes a note above its puzzle, and a note may quote anything.
        if line.starts_with("# note: ") {
            return self.grids.push(number, "# note", &mut self.ready);
        }
        if let Some(grid) = RuledGrid::begin(number, &line) {
            self.ruled = Some(grid);
            return self.grids.flush(&mut self.ready);
        }
        if let Some(puzzle) = puzzle_line(&line).or_else(|| json::read(&line)) {
            self.grids.flush(&mut self.ready)?;
            let stated = puzzle.and_then(|puzzle| self.stated(number, puzzle));
            self.ready
                .push_back(stated.map_err(|error| error.or_at(number)));
            return Ok(());
        }
        json::refuse_if_spread(number, &line)?;
        if self.facts.take(number, &line)? {
            return Ok(());
        }
        if line.contains(|c: char| c.is_ascii_digit()) {
            self.first_with_digits.get_or_insert(number);
        }
        self.grids.push(number, &line, &mut self.ready)
    }

    fn stated(&self, number: u64, puzzle: Puzzle) -> Result<StatedPuzzle> {
        if let Puzzle::Tour(problem) = &puzzle
            && self.settings.in_order
        {
            let between = 2..problem.board().square_count();
            if problem
                .fixed_steps()
                .iter()
                .any(|(step, _)| between.contains(step))
            {
                let what = "--in-order is for grids: a puzzle line gives waypoints as via:x,y";
                return Err(PuzzleError::new(what));
            }
        }
        StatedPuzzle::whole(number, puzzle, None, &self.settings)
    }

    fn end_ruled_grid(&mut self) {
        if let Some(grid) = self.ruled.take() {
            self.ready.push_back(grid.read(&self.settings));
        }
    }

    fn take_end(&mut self) -> Result {
        self.end_ruled_grid();
        let mut grids = VecDeque::new();
        self.grids.finish(&mut grids)?;
        if let Some(line) = self.facts.first_line() {
            if !grids.is_empty() {
                return Err(PuzzleError::at(
                    line,
                    "facts and grids cannot be read from one file",
                ));
            }
            self.ready.push_back(self.facts.read(&self.settings));
        }
        self.ready.append(&mut grids);
        if self.ready.is_empty() && !self.has_answered {
            let what = format!("the puzzle has no grid: {CELLS}");
            return Err(PuzzleError {
                line: self.first_with_digits,
                what,
            });
        }
        Ok(())
    }
}

/// `None` for any other line, such as the titles `puzzle 7` and `Puzzle 5x5 easy`.
fn puzzle_line(line: &str) -> Option<Result<Puzzle>> {
    if !Puzzle::is_line(line.as_bytes()) {
        return None;
    }
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_digit = |c: char| c.is_ascii_digit();
    let has_constraint = words
        .iter()
        .any(|word| word.contains(['@', ':']) && word.contains(',') && word.ends_with(is_digit));
    let names_board = words
        .get(1)
        .is_some_and(|word| word.starts_with(is_digit) && word.contains('x'));
    let is_title = words[0] == "Puzzle" && words.len() <= 3;
    match Puzzle::parse_line(line.as_bytes()).transpose()? {
        Ok(puzzle) => (!is_title).then_some(Ok(puzzle)),
        Err(error) => {
            let is_meant = has_constraint || (names_board && words[0] == "puzzle");
            is_meant.then(|| Err(error.into()))
        }
    }
}
