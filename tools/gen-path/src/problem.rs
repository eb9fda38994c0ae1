//! The flags that describe a problem, which all commands share.

use rudrata_cli::{Args, Failure, Flag, Output, Result, Status, for_each_record};
use rudrata_core::tours::Reason;
use rudrata_core::{Board, Piece, Problem, Record};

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

/// What a tour must satisfy.
pub const FLAGS: &[Flag] = &[PIECE, BOARD, PUZZLE, START, END, CLOSED, FROM];

/// Which tours count as the same.
pub const EQUIVALENCES: &[Flag] = &[
    Flag::switch("--undirected", "a path and its reverse count once"),
    Flag::switch("--unique", "images under the symmetries of the problem count once"),
];

/// Calls `solve` on the problem that the flags describe, or on one for each path of `--from`.
///
/// A failure of one path is reported with its place, and the next path is taken. A failure to write ends them all.
pub fn for_each(args: &Args, mut solve: impl FnMut(&Problem, &mut Output) -> Result) -> Result {
    let mut out = Output::stdout();
    let Some(file) = args.raw(FROM.name) else {
        let solved = solve(&constrain(args, from_flags(args)?)?, &mut out);
        return out.flush().and(solved);
    };
    let (piece, board, mut paths) = (args.parse::<Piece>(PIECE.name)?, args.board()?, 0);
    for_each_record(&[file], &mut out, |record, place, out| {
        paths += 1;
        let problem = continuing(record, piece.as_ref(), board.as_ref()).and_then(|problem| constrain(args, problem));
        match problem.and_then(|problem| solve(&problem, out)) {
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

fn continuing(record: Record, piece: Option<&Piece>, board: Option<&Board>) -> Result<Problem> {
    let Record::Path(path) = record else { return Err(Failure::error("only a path can be continued")) };
    if let Some(piece) = piece.filter(|&piece| piece != path.piece()) {
        return Err(Failure::error(format!("the path is of a {}, but --piece says {piece}", path.piece())));
    }
    if let Some(board) = board.filter(|&board| board != path.board()) {
        return Err(Failure::error(format!("the path is on {}, but --board says {board}", path.board())));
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
