//! The flags that describe a problem, which most commands share.

use std::ffi::OsString;

use rudrata_cli::constraints::Constraints;
use rudrata_cli::flags::{self, END, START};
use rudrata_cli::puzzles::{HOLES, IN_ORDER, PUZZLE, PuzzleFile, Settings, Wanted};
use rudrata_cli::{Args, Failure, Flag, GivenSquare, Result, usual_board};
use rudrata_core::{Notation, Piece, Problem};

use crate::paths::{FROM, PIECE, PathInputs};

const BOARD: Flag = flags::BOARD.help(
    "N, WxH, WxH-x,y-x,y with holes, or hexagon:S (default: 8x8, for hop 10x10, for hex hexagon:5)",
);
pub const CLOSED: Flag = Flag::switch("--closed", "only closed tours");
const UNDIRECTED: Flag = Flag::switch("--undirected", "a path and its reverse count once");
const UNIQUE: Flag = Flag::switch(
    "--unique",
    "images under the symmetries of the problem count once",
);
pub const UNDO: Flag = Flag::switch(
    "--undo",
    "keep only the longest beginning of a --from path that can be finished",
);

/// What a tour must satisfy, as far as every command with a problem can honour it.
pub const FLAGS: &[Flag] = &[
    PIECE,
    BOARD,
    PUZZLE.help("puzzle lines, or grids: '.' a square, '#' a hole, a number a step"),
    HOLES,
    START,
    END,
    CLOSED,
    FROM,
];

/// Which tours count as the same.
pub const EQUIVALENCES: &[Flag] = &[UNDIRECTED, UNIQUE];

/// What those flags say, with `--in-order`, `--undo` and the constraints if the command has them.
#[derive(Debug)]
pub struct ProblemOptions {
    /// The paths to continue.
    pub from: Option<PathInputs>,
    pub undo: bool,
    /// How messages name squares.
    pub notation: Notation,
    puzzle_file: Option<OsString>,
    /// It holds `--piece` and `--board` too.
    reading: Settings,
    start: Option<GivenSquare>,
    end: Option<GivenSquare>,
    constraints: Constraints,
    closed: bool,
    undirected: bool,
    unique: bool,
}

impl ProblemOptions {
    pub fn parse(args: &Args) -> Result<ProblemOptions> {
        args.require(UNDO, FROM)?;
        args.require(HOLES, PUZZLE)?;
        args.require(IN_ORDER, PUZZLE)?;
        let is_stdin = |flag| args.raw(flag).is_some_and(|file| file == "-");
        if is_stdin(PUZZLE) && is_stdin(FROM) {
            return Err(Failure::error("--puzzle and --from cannot both read stdin"));
        }
        let from = args.has(FROM).then(|| PathInputs::parse(args));
        Ok(ProblemOptions {
            from: from.transpose()?,
            undo: args.has(UNDO),
            notation: args.notation().unwrap_or_default(),
            puzzle_file: args.raw(PUZZLE).map(OsString::from),
            reading: Settings {
                stars: None,
                wanted: Wanted::Tours,
                piece: args.parse(PIECE)?.or(args.piece_of_board()),
                board: args.board()?,
                holes: args.parse(HOLES)?,
                in_order: args.has(IN_ORDER),
            },
            start: args.given_square(START),
            end: args.given_square(END),
            constraints: Constraints::parse(args)?,
            closed: args.has(CLOSED),
            undirected: args.has(UNDIRECTED),
            unique: args.has(UNIQUE),
        })
    }

    pub fn open_puzzles(&self) -> Result<Option<PuzzleFile>> {
        let file = self.puzzle_file.as_ref();
        file.map(|file| PuzzleFile::open(file, &self.reading))
            .transpose()
    }

    /// The board and the piece of the flags, with no constraint yet.
    pub fn blank(&self) -> Problem {
        let piece = self.reading.piece.clone().unwrap_or_else(Piece::knight);
        let board = self.reading.board.clone();
        let board = board.unwrap_or_else(|| usual_board(&piece));
        Problem::new(board, piece)
    }

    /// Adds what the flags demand to what `problem` does.
    pub fn constrain(&self, mut problem: Problem) -> Result<Problem> {
        if let Some(start) = &self.start {
            let square = start.on(problem.board())?;
            problem = problem.with_start(square)?;
        }
        if let Some(end) = &self.end {
            let square = end.on(problem.board())?;
            problem = problem.with_end(square)?;
        }
        let own_waypoints = problem.waypoints().len();
        problem = self.constraints.apply(problem)?;
        if own_waypoints > 0 && problem.waypoints().len() > own_waypoints {
            return Err(Failure::error(
                "the puzzle has waypoints, and --via cannot say where its own go among them",
            ));
        }
        if self.unique && problem.piece().is_hex() {
            return Err(Failure::error(format!(
                "{UNIQUE} is not implemented for hexagons"
            )));
        }
        let closed = self.closed || problem.is_closed();
        Ok(problem
            .closed(closed)
            .undirected(self.undirected)
            .unique(self.unique))
    }
}
