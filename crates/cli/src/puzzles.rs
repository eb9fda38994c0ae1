//! The puzzles of a file, one after another. Every tool reads puzzles through this.

use std::ffi::OsStr;
use std::num::NonZeroU32;
use std::sync::Arc;

use rudrata_core::{Board, Piece, Problem, Puzzle, QueensProblem};
use rudrata_formats::read::puzzles::{PuzzleError, PuzzleReader, StatedPuzzle};

pub use rudrata_formats::read::puzzles::{HoleMarks, Settings, Wanted};

use crate::{Args, Block, Failure, Flag, Input, Place, Result, note};

pub const PUZZLE: Flag = Flag::value(
    "--puzzle",
    "FILE",
    "puzzle lines, or grids: '.' a square, '#' a hole, a number its step",
);
pub const HOLES: Flag = Flag::value(
    "--holes",
    "MARKS",
    "the marks that are holes in a grid, such as '.' or '-1,x' or 'none'",
);
pub const IN_ORDER: Flag = Flag::switch(
    "--in-order",
    "the numbers of a grid are passed in order, as in Zip",
);

pub const STARS: Flag = Flag::value(
    "--stars",
    "K",
    "Star Battle: K stars in each row, column and region, of which no two touch",
);

/// The value of [`STARS`].
pub fn stars(args: &Args) -> Result<Option<u32>> {
    Ok(args.number(STARS)?.map(NonZeroU32::get))
}

/// The puzzles of one file, as they arrive. After an error, those that can still be trusted
/// follow. A file without a puzzle gives an error, so there is always an item.
pub struct PuzzleFile {
    name: Arc<str>,
    /// `None` once it has ended.
    input: Option<Input>,
    block: Block,
    reader: PuzzleReader,
}

impl PuzzleFile {
    /// Opens a file operand; `-` is stdin.
    pub fn open(operand: &OsStr, settings: &Settings) -> Result<PuzzleFile> {
        let input = Input::open(operand)?;
        Ok(PuzzleFile {
            name: input.name().into(),
            input: Some(input),
            block: Block::default(),
            reader: PuzzleReader::new(settings.clone()),
        })
    }

    /// What messages call this file.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl Iterator for PuzzleFile {
    type Item = Result<FilePuzzle>;

    /// Says on stderr how each grid was read, unless `-q`.
    fn next(&mut self) -> Option<Result<FilePuzzle>> {
        loop {
            match self.reader.pop() {
                Some(Ok(stated)) => {
                    let puzzle = FilePuzzle {
                        file: self.name.clone(),
                        stated,
                    };
                    if let Some(reading) = puzzle.stated.reading() {
                        note(format_args!("{}: {reading}", puzzle.place()));
                    }
                    return Some(Ok(puzzle));
                }
                Some(Err(error)) => return Some(Err(failure(error, &self.name))),
                None if self.reader.has_ended() => return None,
                None => {}
            }
            match self.input.as_mut()?.read(&mut self.block) {
                Ok(true) => {
                    for (number, line) in self.block.numbered_lines() {
                        self.reader.push(number, line);
                    }
                }
                Ok(false) => {
                    self.input = None;
                    self.reader.finish();
                }
                // A grid that is in hand may lack the lines that were lost.
                Err(failure) => {
                    self.input = None;
                    return Some(Err(failure));
                }
            }
        }
    }
}

/// A puzzle, and where it stands. A grid may leave its piece open. Every error names the place.
#[derive(Clone, Debug)]
pub struct FilePuzzle {
    file: Arc<str>,
    stated: StatedPuzzle,
}

impl FilePuzzle {
    pub fn place(&self) -> Place<'_> {
        Place {
            file: &self.file,
            line: self.stated.line(),
        }
    }

    /// Its board. For queens, the holes are the blocked squares.
    pub fn board(&self) -> &Board {
        self.stated.board()
    }

    /// The puzzle, unless its piece is open.
    pub fn known(&self) -> Option<&Puzzle> {
        self.stated.known()
    }

    /// The puzzle. If its piece is open, the error names the candidates.
    pub fn puzzle(&self) -> Result<Puzzle> {
        self.placed(self.stated.puzzle())
    }

    /// The puzzle as a tour. `piece` counts only if the piece is open.
    pub fn tour(&self, piece: Option<&Piece>) -> Result<Problem> {
        self.placed(self.stated.tour(piece))
    }

    /// The puzzle as one of queens. A square grid without clues is one if its piece is open.
    pub fn queens(&self) -> Result<QueensProblem> {
        self.placed(self.stated.queens())
    }

    /// `verdict`, which says that there is no solution, with how the grid was read and what to try.
    pub fn explain(&self, verdict: impl std::fmt::Display) -> String {
        let remarks = [
            Some(verdict.to_string()),
            self.stated.reading(),
            self.stated.in_order_hint(),
        ];
        let remarks: Vec<String> = remarks.into_iter().flatten().collect();
        remarks.join("; ")
    }

    fn placed<T>(&self, result: std::result::Result<T, PuzzleError>) -> Result<T> {
        result.map_err(|error| Failure::error(error.what).on_line(self.place()))
    }
}

fn failure(error: PuzzleError, file: &str) -> Failure {
    let failure = Failure::error(error.what);
    match error.line {
        Some(line) => failure.on_line(Place { file, line }),
        None => failure.in_file(file),
    }
}
