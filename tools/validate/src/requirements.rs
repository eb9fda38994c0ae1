//! What the flags require of every record, and the problem that they make of its board and piece.

use rudrata_cli::constraints::{Constraints, SYMMETRIC};
use rudrata_cli::flags::{BOARD, END, START};
use rudrata_cli::puzzles::{self, FilePuzzle, STARS};
use rudrata_cli::{Args, Failure, Flag, GivenSquare, Inputs, Result};
use rudrata_core::{Board, Piece, Problem, Puzzle, QueensProblem, StarsProblem};
use rudrata_formats::judge::names;
use rudrata_formats::read::{Kind, NamedSquare};

use crate::flags::{BLOCK, CLOSED, PARTIAL, PIECE, PLACE};
use crate::puzzles::Puzzles;

pub struct Requirements {
    pub allows_partial: bool,
    /// As the flags say, or as all the puzzles have it. So is the board.
    pub kind: Option<Kind>,
    pub board: Option<Board>,
    /// Whether nothing tells the piece, and `--piece any` does not ask for that. Likewise the board.
    pub is_kind_open: bool,
    pub is_board_open: bool,
    pub puzzles: Puzzles,
    pub start: Option<NamedSquare>,
    pub end: Option<NamedSquare>,
    pub closed: bool,
    /// The first flag that only a tour can meet.
    pub flag_for_tours: Option<Flag>,
    constraints: Constraints,
    placed: Vec<GivenSquare>,
    blocked: Vec<GivenSquare>,
}

impl Requirements {
    pub fn parse(args: &Args, inputs: &Inputs) -> Result<Requirements> {
        let told = kind(args)?;
        let kind = kind_of_placed(args, told.clone())?;
        let board = if is_any(args, BOARD) {
            None
        } else {
            args.board()?
        };
        let puzzles = Puzzles::parse(args, inputs, kind.as_ref(), board.as_ref())?;
        let board = puzzles.common_board().or(board);
        let square = |flag| {
            if let Some((square, board)) = args.given_square(flag).zip(board.as_ref()) {
                square.on(board)?;
            }
            args.read(flag, NamedSquare::parse)
        };
        let constraints = Constraints::parse(args)?;
        let flag_for_ends = [START, END, CLOSED]
            .into_iter()
            .find(|&flag| args.has(flag));
        for flag in [PLACE, BLOCK] {
            for text in args.all_raw(flag) {
                NamedSquare::parse(&text.to_string_lossy())
                    .map_err(|error| Failure::error(error).about(flag))?;
            }
        }
        let kind = match (told, puzzles.common_kind()) {
            (None | Some(Kind::Stars(None)), Some(stars @ Kind::Stars(_))) => Some(stars),
            (_, common) => kind.or(common),
        };
        let requirements = Requirements {
            allows_partial: args.has(PARTIAL),
            is_kind_open: kind.is_none() && !is_any(args, PIECE),
            is_board_open: !args.has(BOARD) && puzzles.len() == 0,
            kind,
            start: square(START)?,
            end: square(END)?,
            closed: args.has(CLOSED),
            flag_for_tours: flag_for_ends.or(constraints.flag_of_tours()),
            constraints,
            placed: args.given_squares(PLACE),
            blocked: args.given_squares(BLOCK),
            board,
            puzzles,
        };
        // A flag that does not suit the board or the piece is an error before any record is read.
        requirements.stated_problem().transpose()?;
        Ok(requirements)
    }

    /// Whether being finished is all that is asked.
    pub fn is_empty(&self) -> bool {
        self.kind.is_none()
            && self.board.is_none()
            && self.flag_for_tours.is_none()
            && !self.concern_every_step()
    }

    /// Whether more is asked than a record's summary shows: its piece, its board and its ends.
    pub fn concern_every_step(&self) -> bool {
        self.puzzles.len() > 0
            || !self.constraints.is_empty()
            || !self.placed.is_empty()
            || !self.blocked.is_empty()
    }

    /// The one problem that the flags state, if they name a piece and a board.
    pub fn stated_problem(&self) -> Option<Result<Puzzle>> {
        let board = self.board.as_ref().filter(|_| self.puzzles.len() <= 1)?;
        let puzzle = self.puzzles.of_record(0);
        Some(match self.kind.as_ref()? {
            Kind::Tour(piece) => self.tour(board, piece, puzzle).map(Puzzle::from),
            Kind::Queens | Kind::Stars(_)
                if board.width() != board.height() || !board.holes().is_empty() =>
            {
                return None;
            }
            Kind::Queens => self.queens(board.width(), puzzle).map(Puzzle::from),
            Kind::Stars(each) => self
                .stars(board.width(), (*each)?, puzzle)
                .map(Puzzle::from),
        })
    }

    /// The problem of a path with this board and piece, which are those of `puzzle` if there is
    /// one.
    pub fn tour(
        &self,
        board: &Board,
        piece: &Piece,
        puzzle: Option<&FilePuzzle>,
    ) -> Result<Problem> {
        let mut problem = match puzzle {
            Some(puzzle) => puzzle.tour(Some(piece))?,
            None => Problem::new(board.clone(), piece.clone()),
        };
        for (step, square) in [(1, self.start), (board.square_count(), self.end)] {
            if let Some(square) = square {
                problem = problem.with_clue(step, square.on(board.height()))?;
            }
        }
        let closed = self.closed || problem.is_closed();
        self.constraints.apply(problem.closed(closed))
    }

    /// The same for so many queens.
    pub fn queens(&self, size: u32, puzzle: Option<&FilePuzzle>) -> Result<QueensProblem> {
        let mut problem = match puzzle {
            Some(puzzle) => puzzle.queens()?,
            None => QueensProblem::new(size)?,
        };
        for square in &self.placed {
            problem = problem.with_queen(square.on(&Board::new(size, size)?)?)?;
        }
        for square in &self.blocked {
            problem = problem.with_blocked(square.on(&Board::new(size, size)?)?)?;
        }
        for &symmetry in self.constraints.symmetries() {
            problem = problem.with_symmetry(symmetry);
        }
        Ok(problem)
    }

    /// The same for so many rows, with so many stars in `each`.
    pub fn stars(&self, size: u32, each: u32, puzzle: Option<&FilePuzzle>) -> Result<StarsProblem> {
        if !self.constraints.symmetries().is_empty() {
            return Err(Failure::error(format!(
                "{SYMMETRIC} is not implemented for stars"
            )));
        }
        let mut problem = match puzzle.and_then(FilePuzzle::known) {
            Some(Puzzle::Stars(problem)) => problem.clone(),
            _ => StarsProblem::new(size, each)?,
        };
        for square in &self.placed {
            problem = problem.with_star(square.on(&Board::new(size, size)?)?)?;
        }
        for square in &self.blocked {
            problem = problem.with_blocked(square.on(&Board::new(size, size)?)?)?;
        }
        Ok(problem)
    }
}

fn is_any(args: &Args, flag: Flag) -> bool {
    args.raw(flag)
        .is_some_and(|value| value.eq_ignore_ascii_case("any"))
}

/// `--piece`, or `--stars`.
fn kind(args: &Args) -> Result<Option<Kind>> {
    let told = args.read(PIECE, |text| match text.to_ascii_lowercase().as_str() {
        "any" => Ok(None),
        _ => text.parse::<Kind>().map(Some),
    })?;
    match (puzzles::stars(args)?, told.flatten()) {
        (None, told) => Ok(told),
        (each, None | Some(Kind::Stars(None))) => Ok(Some(Kind::Stars(each))),
        (each, told) if told == Some(Kind::Stars(each)) => Ok(told),
        (Some(each), Some(other)) => Err(Failure::error(format!(
            "{STARS} {each} does not go with {PIECE} {}",
            names::kind(&other)
        ))),
    }
}

/// The kind that is `told`, or queens if a flag is for what is placed.
fn kind_of_placed(args: &Args, told: Option<Kind>) -> Result<Option<Kind>> {
    match (
        [PLACE, BLOCK].into_iter().find(|&flag| args.has(flag)),
        told,
    ) {
        (Some(flag), Some(Kind::Tour(piece))) => Err(Failure::error(format!(
            "{flag} is for queens, not for {PIECE} {piece}"
        ))),
        (Some(_), None) => Ok(Some(Kind::Queens)),
        (None, None) if !args.has(PIECE) => Ok(args.piece_of_board().map(Kind::Tour)),
        (_, told) => Ok(told),
    }
}
