//! Takes the lines of a file, and hands out its puzzles.

use rudrata_core::Puzzle;

use super::facts::Facts;
use super::grids::{GridReader, Puzzles};
use super::json::{Document, Part};
use super::rules::RuledGrid;
use super::settings::Settings;
use super::stated::StatedPuzzle;
use crate::read::text::{
    COMMENT, Comments, NOT_DECODED, Result, UNDECODED, Unreadable, begins_with_hash, is_binary,
    parted_at_returns, plain, uncommented,
};

/// Lines of comments that are kept in case the file has no other puzzle.
const MOST_COMMENTS: usize = 10_000;

/// Takes the lines of a file, and hands out its puzzles, in memory that does not grow with them.
///
/// A fault within one puzzle refuses that puzzle. One that leaves in doubt where the puzzles lie
/// or what they demand refuses those that are in hand too, and ends the reading.
pub struct PuzzleReader {
    settings: Settings,
    comments: Comments,
    /// What the comments so far say, each line with its number.
    said_in_comments: Vec<(u64, String)>,
    document: Document,
    grids: GridReader,
    ruled: Option<RuledGrid>,
    facts: Facts,
    ready: Puzzles,
    /// The first line that has a number, to name if no grid is found.
    first_with_digits: Option<u64>,
    first_undecoded: Option<u64>,
    has_answered: bool,
    has_ended: bool,
}

impl PuzzleReader {
    pub fn new(settings: Settings) -> PuzzleReader {
        let holes = settings.holes.iter().flat_map(|holes| holes.0.clone());
        PuzzleReader {
            comments: Comments::except(holes.collect()),
            said_in_comments: Vec::new(),
            document: Document::default(),
            grids: GridReader::new(settings.clone(), true),
            settings,
            ruled: None,
            facts: Facts::default(),
            ready: Puzzles::new(),
            first_with_digits: None,
            first_undecoded: None,
            has_answered: false,
            has_ended: false,
        }
    }

    /// Takes the next line, without its newline.
    pub fn push(&mut self, number: u64, line: &[u8]) {
        for part in parted_at_returns(line) {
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
        let next = self
            .ready
            .pop_front()
            .map(|next| next.map_err(|error| self.settings.advise(error)));
        self.has_answered |= next.is_some();
        next
    }

    fn end_with(&mut self, error: Unreadable) {
        self.ready.push_back(Err(error));
        self.has_ended = true;
    }

    fn take(&mut self, number: u64, bytes: &[u8]) -> Result {
        if is_binary(bytes) {
            return Err(Unreadable::at(number, "the puzzle is binary, not text"));
        }
        let line = plain(bytes);
        // `render` writes a note above its puzzle, and a note may quote anything.
        let line = if line.starts_with("# note: ") {
            "# note".into()
        } else {
            self.comments.strip(number, &line)
        };
        if (self.ruled.as_mut()).is_some_and(|grid| grid.take_row(number, &line)) {
            return Ok(());
        }
        self.end_ruled_grid();
        if line.starts_with(COMMENT) || begins_with_hash(&line) {
            self.keep_comment(number, &line);
        } else if line.contains(|c: char| c.is_ascii_digit()) {
            self.first_with_digits.get_or_insert(number);
        }
        if line.matches(UNDECODED).count() > 1
            || (line.contains(UNDECODED) && !line.contains(char::is_alphabetic))
        {
            self.first_undecoded.get_or_insert(number);
        }
        let ruled = RuledGrid::begin(number, &line);
        let puzzle = puzzle_line(&line);
        if ruled.is_some() || puzzle.is_some() {
            self.end_document()?;
            self.grids.flush(&mut self.ready)?;
            self.ruled = ruled;
            return puzzle.map_or(Ok(()), |puzzle| self.add_puzzle(number, puzzle));
        }
        if self.document.take(number, &line) {
            return if self.document.has_ended() {
                self.end_document()
            } else {
                Ok(())
            };
        }
        if self.facts.take(number, &line)? {
            return Ok(());
        }
        self.grids.push(number, &line, &mut self.ready)
    }

    fn keep_comment(&mut self, number: u64, line: &str) {
        let kept = &mut self.said_in_comments;
        if !self.has_answered && kept.len() < MOST_COMMENTS {
            if kept.last().is_some_and(|&(last, _)| last + 1 < number) {
                kept.push((number, String::new()));
            }
            kept.push((number, uncommented(line)));
        }
    }

    fn add_puzzle(&mut self, number: u64, puzzle: Result<Puzzle>) -> Result {
        self.grids.flush(&mut self.ready)?;
        let stated = puzzle.and_then(|puzzle| self.stated(number, puzzle));
        self.ready
            .push_back(stated.map_err(|error| error.or_at(number)));
        Ok(())
    }

    fn end_document(&mut self) -> Result {
        for (number, part) in std::mem::take(&mut self.document).read()? {
            match part {
                Part::Puzzle(puzzle) => self.add_puzzle(number, *puzzle)?,
                Part::Line(line) => self.grids.push(number, &line, &mut self.ready)?,
            }
        }
        Ok(())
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
                return Err(Unreadable::new(what));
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
        self.end_document()?;
        let mut grids = self.grids.finish()?;
        if let Some(line) = self.facts.first_line() {
            if !grids.is_empty() {
                let what = "facts and grids cannot be read from one file";
                return Err(Unreadable::at(line, what));
            }
            if let Some(line) = self.comments.unclosed() {
                return Err(Unreadable::at(line, "this comment is never closed"));
            }
            grids.push_back(self.facts.read(&self.settings));
        }
        self.ready.append(&mut grids);
        if self.ready.is_empty() && !self.has_answered {
            self.read_comments()?;
        }
        Ok(())
    }

    /// Takes the grids in the comments of a file that has no other.
    fn read_comments(&mut self) -> Result {
        let mut grids = GridReader::new(self.settings.clone(), false);
        for (number, line) in &self.said_in_comments {
            grids.push(*number, line, &mut self.ready)?;
        }
        self.ready.append(&mut grids.finish()?);
        let (line, what) = match (self.first_undecoded, self.grids.first_solution) {
            _ if !self.ready.is_empty() => return Ok(()),
            (Some(line), _) => (Some(line), format!("the line {NOT_DECODED}")),
            (_, Some(line)) => (
                Some(line),
                "this is a solution, and the file has no puzzle".to_owned(),
            ),
            _ => (
                self.first_with_digits,
                format!("the puzzle has no grid: {}", self.settings.cells()),
            ),
        };
        Err(Unreadable { line, what })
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
