//! The flags that describe a problem, which all commands share.

use rudrata_cli::{Args, Failure, Flag, Input, Output, Place, Result, Status, for_each_record};
use rudrata_core::tours::Reason;
use rudrata_core::{Board, Path, Piece, Problem, Record, Verdict};
use rudrata_formats::read::Puzzle;

pub const PIECE: Flag =
    Flag::value("--piece", "P", "knight (default), hop, wazir, king, camel, zebra, giraffe, or leaps such as 1,2+0,5");
pub const BOARD: Flag = Flag::value("--board", "B", "N, WxH, or WxH-x,y-x,y with holes (default: 8x8, for hop 10x10)");
pub const PUZZLE: Flag = Flag::value(
    "--puzzle",
    "FILE",
    "the board as a grid: '.' a square, '#' a hole, a number the step that lands there",
);
pub const START: Flag = Flag::value("--start", "SQ", "the first square: x,y or a1 or r1c1");
pub const END: Flag = Flag::value("--end", "SQ", "the last square");
pub const CLOSED: Flag = Flag::switch("--closed", "only closed tours");
pub const FROM: Flag = Flag::value("--from", "FILE", "continue each path in FILE ('-' is stdin)");
pub const UNDO: Flag = Flag::switch("--undo", "keep only the longest beginning of a --from path that can be finished");

/// What a tour must satisfy.
pub const FLAGS: &[Flag] = &[PIECE, BOARD, PUZZLE, START, END, CLOSED, FROM];

/// Which tours count as the same.
pub const EQUIVALENCES: &[Flag] = &[
    Flag::switch("--undirected", "a path and its reverse count once"),
    Flag::switch("--unique", "images under the symmetries of the problem count once"),
];

/// The line of `--from` that a problem continues.
#[derive(Clone, Copy, Debug)]
pub struct Origin<'a> {
    pub place: Place<'a>,
    /// The steps of its path, with any that `--undo` has dropped for a fault.
    pub steps: usize,
}

/// Calls `solve` on the problem that the flags describe, or on one for each path of `--from`.
///
/// A failure of one path is reported with its place, and the next path is taken. A failure to write ends them all.
pub fn for_each(args: &Args, mut solve: impl FnMut(&Problem, &mut Output) -> Result) -> Result {
    for_each_with_origin(args, |problem, _, out| solve(problem, out))
}

/// Like [`for_each`], and says which line each problem continues.
pub fn for_each_with_origin(
    args: &Args,
    mut solve: impl FnMut(&Problem, Option<Origin<'_>>, &mut Output) -> Result,
) -> Result {
    let (mut out, puzzle) = (Output::stdout(), read_puzzle(args)?);
    let Some(file) = args.raw(FROM.name) else {
        let solved = solve(&constrain(args, from_flags(args, puzzle.as_ref())?)?, None, &mut out);
        return out.flush().and(solved);
    };
    let board = match &puzzle {
        Some(puzzle) => Some((PUZZLE.name, puzzle.board().clone())),
        None => args.board()?.map(|board| (BOARD.name, board)),
    };
    let (piece, clues, mut paths) =
        (args.parse::<Piece>(PIECE.name)?, puzzle.as_ref().map_or(&[][..], Puzzle::clues), 0);
    for_each_record(&[file], &mut out, |record, place, out| {
        paths += 1;
        let solved = path_of(record, piece.as_ref(), board.as_ref()).and_then(|path| {
            let origin = Origin { place, steps: path.square_count() };
            let with_clue = |problem: Problem, &(step, square)| problem.with_clue(step, square);
            let problem = clues.iter().try_fold(continuing(args, path)?, with_clue)?;
            solve(&constrain(args, problem)?, Some(origin), out)
        });
        match solved {
            Err(failure) if failure.is_fatal() => return Err(failure),
            Err(failure) => failure.at(place).report(),
            Ok(()) => {}
        }
        Ok(())
    })?;
    if paths == 0 {
        Err(Failure::error("there is no path to continue").at(FROM.name).unless_explained())
    } else {
        Ok(())
    }
}

/// Exit 1, with the reason in the user's own notation.
pub fn no_tour(args: &Args, problem: &Problem, reason: &Reason) -> Failure {
    let name = |square| args.notation().unwrap_or_default().name(square, problem.board().height());
    Failure::new(Status::No, format!("no tour exists: {}", reason.describe(name)))
}

fn read_puzzle(args: &Args) -> Result<Option<Puzzle>> {
    let Some(file) = args.raw(PUZZLE.name) else { return Ok(None) };
    if file == "-" && args.raw(FROM.name) == Some(file) {
        return Err(Failure::error("--puzzle and --from cannot both read stdin"));
    }
    let mut input = Input::open(file)?;
    let puzzle =
        Puzzle::parse(&input.read_all(Puzzle::LARGEST)?).map_err(|error| Failure::error(error).at(input.name()))?;
    match args.board()?.filter(|board| board != puzzle.board()) {
        Some(board) => Err(Failure::error(format!("the puzzle is on {}, but --board says {board}", puzzle.board()))),
        None => Ok(Some(puzzle)),
    }
}

fn from_flags(args: &Args, puzzle: Option<&Puzzle>) -> Result<Problem> {
    if let Some(puzzle) = puzzle {
        return puzzle.problem(args.parse(PIECE.name)?).map_err(Failure::error);
    }
    let piece: Piece = args.parse(PIECE.name)?.map_or_else(|| "knight".parse(), Ok)?;
    let side = if piece.name() == Some("hop") { 10 } else { 8 };
    Ok(Problem::new(args.board()?.map_or_else(|| Board::new(side, side), Ok)?, piece))
}

/// The path of a record, which must be of the piece and on the board that flags name.
pub fn path_of(record: Record, piece: Option<&Piece>, board: Option<&(&str, Board)>) -> Result<Path> {
    let Record::Path(path) = record else { return Err(Failure::error("only a path can go on, not queens")) };
    if let Some(piece) = piece.filter(|&piece| piece != path.piece()) {
        return Err(Failure::error(format!("the path is of a {}, but --piece says {piece}", path.piece())));
    }
    if let Some((flag, board)) = board.filter(|(_, board)| board != path.board()) {
        return Err(Failure::error(format!("the path is on {}, but {flag} says {board}", path.board())));
    }
    Ok(path)
}

fn continuing(args: &Args, mut path: Path) -> Result<Problem> {
    if args.has(UNDO.name)
        && let Verdict::Invalid(fault) = path.verdict()
    {
        path.truncate(fault.step() - 1);
    }
    check_legal(args, &path)?;
    Ok(Problem::continuing(path)?)
}

/// Exit 1 for a path that has a fault.
pub fn check_legal(args: &Args, path: &Path) -> Result {
    let Verdict::Invalid(fault) = path.verdict() else { return Ok(()) };
    let name = |square| args.notation().unwrap_or_default().name(square, path.board().height());
    Err(Failure::new(Status::No, format!("the path is invalid: {}", fault.describe(name))))
}

fn constrain(args: &Args, mut problem: Problem) -> Result<Problem> {
    if let Some((start, _)) = args.square(START.name, problem.board())? {
        problem = problem.with_start(start)?;
    }
    if let Some((end, _)) = args.square(END.name, problem.board())? {
        problem = problem.with_end(end)?;
    }
    Ok(problem.closed(args.has(CLOSED.name)).undirected(args.has("--undirected")).unique(args.has("--unique")))
}
