//! A first look at an input, for the pieces and the boards of its records. It judges nothing.

use std::ops::ControlFlow;

use rudrata_cli::Input;
use rudrata_core::{Board, Record};
use rudrata_formats::read::{Finding, Kind, Reader, Stream};

use crate::options::{MustPass, Options};

/// So many records of a file stand for all of them.
const MOST_RECORDS: usize = 10_000;
/// The same for its different problems.
const MOST_PROBLEMS: usize = 100;

pub struct Survey<'a> {
    options: &'a Options,
    records: usize,
    /// Those of the records that are solutions, and those of the others, each once.
    solved: Vec<Attempt>,
    unsolved: Vec<Attempt>,
}

/// What a record was read as an answer to.
#[derive(PartialEq)]
struct Attempt {
    /// `None` if its puzzle tells.
    kind: Option<Kind>,
    /// `None` for more queens than a board can have rows.
    board: Option<Board>,
}

impl<'a> Survey<'a> {
    /// Leaves `input` at its beginning.
    pub fn of(input: &mut Input, options: &'a Options) -> Survey<'a> {
        let mut survey = Survey {
            options,
            records: 0,
            solved: Vec::new(),
            unsolved: Vec::new(),
        };
        // A pipe is drained, since its writer may have to finish before it opens the next.
        let may_stop = input.can_reopen();
        let mut reader = Reader::new(&options.hints);
        let mut stream = None;
        let is_whole = input.preview(|block| {
            for (number, line) in block.numbered_lines() {
                if survey.has_enough() {
                    return if may_stop {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    };
                }
                if stream.is_none() {
                    stream = reader.feed(number, line, &mut |finding| survey.take(finding));
                }
                if let Some(record) = stream.as_ref().and_then(|stream| parse(stream, line)) {
                    survey.add(&record);
                }
            }
            ControlFlow::Continue(())
        });
        if stream.is_none() && !survey.has_enough() {
            reader.finish(is_whole, &mut |finding| survey.take(finding));
        }
        survey
    }

    pub fn has_record(&self) -> bool {
        self.records > 0
    }

    pub fn kinds(&self) -> Vec<Kind> {
        self.different(|attempt| attempt.kind.clone())
    }

    pub fn boards(&self) -> Vec<Board> {
        self.different(|attempt| attempt.board.clone())
    }

    /// The piece and the board of a faulty or unfinished record are weaker guesses, so they count
    /// only in a file without a solution.
    fn different<T: PartialEq>(&self, part: impl Fn(&Attempt) -> Option<T>) -> Vec<T> {
        let attempts = if self.solved.is_empty() {
            &self.unsolved
        } else {
            &self.solved
        };
        let mut parts = Vec::new();
        for part in attempts.iter().filter_map(part) {
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
        parts
    }

    fn has_enough(&self) -> bool {
        self.records >= MOST_RECORDS && self.options.must_pass != MustPass::Last
    }

    fn take(&mut self, finding: Finding<'_>) {
        if let Finding::Record(record, _) = finding {
            self.add(record);
        }
    }

    fn add(&mut self, record: &Record) {
        if self.options.must_pass == MustPass::Last {
            self.solved.clear();
            self.unsolved.clear();
        }
        let record = record.summary();
        let kind = Kind::of(&record);
        let board = match record.board_and_piece() {
            Some((board, _)) => Some(board.clone()),
            None => Board::new(record.size().0, record.size().1).ok(),
        };
        let puzzle = self.options.requirements.puzzles.of_record(self.records);
        let is_told = puzzle.is_some_and(|puzzle| puzzle.known().is_some());
        let attempt = Attempt {
            kind: (!is_told).then_some(kind),
            board,
        };
        self.records += 1;
        let attempts = if record.verdict().is_complete() {
            &mut self.solved
        } else {
            &mut self.unsolved
        };
        if attempts.len() < MOST_PROBLEMS && !attempts.contains(&attempt) {
            attempts.push(attempt);
        }
    }
}

fn parse(stream: &Stream, text: &[u8]) -> Option<Record> {
    match stream {
        Stream::Lines => Record::parse_line(text).ok()?,
        Stream::Rows(rows) => {
            let mut line = Vec::new();
            rows.rewrite(text, &mut line).ok()?;
            Record::parse_line(&line).ok()?
        }
    }
}
