//! The flags that describe a problem, which all commands share.

use rudrata_cli::{Args, Failure, Flag, Output, Place, Result, Status, for_each_record};
use rudrata_core::tours::Reason;
use rudrata_core::{Board, Path, Piece, Problem, Record, Verdict};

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
pub const CLOSED: Flag = Flag::switch("--closed", "only closed tours, each cycle once");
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
    let mut out = Output::stdout();
    let Some(file) = args.raw(FROM.name) else {
        let solved = solve(&constrain(args, from_flags(args)?)?, None, &mut out);
        return out.flush().and(solved);
    };
    let (piece, board, mut paths) = (args.parse::<Piece>(PIECE.name)?, args.board()?, 0);
    for_each_record(&[file], &mut out, |record, place, out| {
        paths += 1;
        let solved = path_of(record, piece.as_ref(), board.as_ref()).and_then(|path| {
            let origin = Origin { place, steps: path.square_count() };
            solve(&constrain(args, continuing(args, path)?)?, Some(origin), out)
        });
        match solved {
            Err(failure) if failure.is_fatal() => return Err(failure),
            Err(failure) => failure.at(place).report(),
            Ok(()) => {}
        }
        Ok(())
    })?;
    if paths == 0 { Err(Failure::error("there is no path to continue").at(FROM.name)) } else { Ok(()) }
}

/// Exit 1, with the reason in the user's own notation.
pub fn no_tour(args: &Args, problem: &Problem, reason: &Reason) -> Failure {
    let name = |square| args.notation().unwrap_or_default().name(square, problem.board().height());
    Failure::new(Status::No, format!("no tour exists: {}", reason.describe(name)))
}

fn from_flags(args: &Args) -> Result<Problem> {
    let piece: Piece = args.parse(PIECE.name)?.map_or_else(|| "knight".parse(), Ok)?;
    let side = if piece.name() == Some("hop") { 10 } else { 8 };
    Ok(Problem::new(args.board()?.map_or_else(|| Board::new(side, side), Ok)?, piece))
}

fn path_of(record: Record, piece: Option<&Piece>, board: Option<&Board>) -> Result<Path> {
    let Record::Path(path) = record else { return Err(Failure::error("only a path can be continued")) };
    if let Some(piece) = piece.filter(|&piece| piece != path.piece()) {
        return Err(Failure::error(format!("the path is of a {}, but --piece says {piece}", path.piece())));
    }
    if let Some(board) = board.filter(|&board| board != path.board()) {
        return Err(Failure::error(format!("the path is on {}, but --board says {board}", path.board())));
    }
    Ok(path)
}

fn continuing(args: &Args, mut path: Path) -> Result<Problem> {
    if args.has(UNDO.name)
        && let Verdict::Invalid(fault) = path.verdict()
    {
        path.truncate(fault.step() - 1);
    }
    Ok(Problem::continuing(path)?)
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
