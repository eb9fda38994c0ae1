//! Proofs that need no look at the single squares: colours, distances, and the knight on four
//! lines.

use crate::reduce::fixed_steps::FixedSteps;
use crate::reduce::moves::changes_colour;
use crate::reduce::reason::{Cause, Clash};
use crate::reduce::remainder::Remainder;
use crate::{Board, Piece, Square};

pub(in crate::reduce) fn check(
    board: &Board,
    piece: &Piece,
    steps: &FixedSteps,
    is_closed: bool,
) -> Result<(), Cause> {
    let landmarks = steps.landmarks();
    let mut pairs = landmarks.windows(2).map(|pair| [pair[0], pair[1]]);
    let cause = closing(board, piece, steps.ends())
        .filter(|_| is_closed)
        .or_else(|| lattice(board, piece))
        .or_else(|| colours(board, piece, &landmarks, is_closed))
        .or_else(|| four_lines(board, piece, steps.ends(), is_closed))
        .or_else(|| pairs.find_map(|pair| too_far(piece, pair)));
    cause.map_or(Ok(()), Err)
}

/// Why a tour with these ends cannot be closed.
fn closing(board: &Board, piece: &Piece, ends: [Option<Square>; 2]) -> Option<Cause> {
    match ends {
        _ if board.square_count() < 3 => Some(Cause::TooSmallToClose),
        [Some(first), Some(last)] if !piece.joins(last, first) => {
            Some(Cause::EndsApart([first, last]))
        }
        _ => None,
    }
}

/// As in chess, the bottom left square is dark.
pub(super) fn is_dark(board: &Board, square: Square) -> bool {
    (square.x() + square.y() + board.height() as i32) % 2 == 1
}

/// The numbers of dark and of light squares, without those that are `gone`.
pub(super) fn colour_counts(board: &Board, gone: &[Square]) -> [usize; 2] {
    let dark = gone
        .iter()
        .filter(|&&square| is_dark(board, square))
        .count();
    [
        board.cell_count().div_ceil(2) - dark,
        board.cell_count() / 2 - (gone.len() - dark),
    ]
}

fn colours(
    board: &Board,
    piece: &Piece,
    landmarks: &[(usize, Square)],
    is_closed: bool,
) -> Option<Cause> {
    let counts @ [dark, light] =
        changes_colour(piece).then(|| colour_counts(board, board.holes()))?;
    let starts_dark = |(step, square): (usize, Square)| is_dark(board, square) == (step % 2 == 1);
    let clash = match dark.abs_diff(light) {
        0 => {
            let pair = landmarks
                .windows(2)
                .find(|pair| starts_dark(pair[0]) != starts_dark(pair[1]))?;
            Clash::Steps {
                steps: [pair[0], pair[1]],
                are_alike: (pair[1].0 - pair[0].0) % 2 == 1,
            }
        }
        _ if is_closed => Clash::ClosedTour,
        1 => {
            let &(step, square) = landmarks
                .iter()
                .find(|&&landmark| starts_dark(landmark) != (dark > light))?;
            Clash::Step {
                step,
                square,
                is_dark: is_dark(board, square),
            }
        }
        _ => Clash::AnyTour,
    };
    Some(Cause::Colours(piece.clone(), counts, clash))
}

/// Even on an endless board a leaper reaches only every `unit`th row and column, and perhaps one
/// colour of those.
fn lattice(board: &Board, piece: &Piece) -> Option<Cause> {
    let leaps = || {
        let moves = piece.moves().iter();
        moves.map(|(x, y)| (x.unsigned_abs(), y.unsigned_abs()))
    };
    let unit = leaps().fold(0, |unit, (a, b)| gcd(gcd(unit, a), b));
    let colours = if leaps().all(|(a, b)| (a + b) / unit % 2 == 0) {
        2
    } else {
        1
    };
    let class = |square: Square| {
        let (x, y) = (square.x() as u32, square.y() as u32);
        (x % unit, y % unit, (x / unit + y / unit) % colours)
    };
    let from = board.squares().next().filter(|_| unit * colours > 1)?;
    let to = board
        .squares()
        .find(|&square| class(square) != class(from))?;
    let keeps_colour = unit * colours % 2 == 0 && is_dark(board, from) != is_dark(board, to);
    Some(if keeps_colour {
        Cause::KeepsColour(piece.clone(), [from, to])
    } else {
        Cause::Unreachable([from, to])
    })
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Pósa's argument, for a knight on a full board of four rows or columns.
fn four_lines(
    board: &Board,
    piece: &Piece,
    ends: [Option<Square>; 2],
    is_closed: bool,
) -> Option<Cause> {
    directions_of_four(board, piece).find_map(|are_rows| {
        let end = ends
            .into_iter()
            .flatten()
            .find(|&end| is_inner(end, are_rows));
        (is_closed || end.is_some()).then(|| Cause::FourLines {
            are_rows,
            end: end.filter(|_| !is_closed),
        })
    })
}

/// Whether Pósa's argument lets a tour end on `square`.
pub(super) fn may_end_on(remainder: &Remainder, square: Square) -> bool {
    !directions_of_four(&remainder.board, remainder.piece())
        .any(|are_rows| is_inner(square, are_rows))
}

fn directions_of_four(board: &Board, piece: &Piece) -> impl Iterator<Item = bool> + use<> {
    let applies = piece.leaps() == [(1, 2)] && board.holes().is_empty();
    let sides = [(true, board.height()), (false, board.width())];
    sides
        .into_iter()
        .filter(move |&(_, lines)| applies && lines == 4)
        .map(|(are_rows, _)| are_rows)
}

fn is_inner(square: Square, are_rows: bool) -> bool {
    matches!(if are_rows { square.y() } else { square.x() }, 1 | 2)
}

/// Measures the way across, down and along both diagonals against the longest move in each.
fn too_far(piece: &Piece, steps @ [(a, from), (b, to)]: [(usize, Square); 2]) -> Option<Cause> {
    let way = (to.x() - from.x(), to.y() - from.y());
    let moves = (b - a) as i64;
    let is_out_of_reach = |(right, down): (i64, i64)| {
        let length = |&(x, y): &(i32, i32)| (right * i64::from(x) + down * i64::from(y)).abs();
        length(&way) > moves * piece.moves().iter().map(length).max().unwrap_or(0)
    };
    let is_too_far = match moves {
        1 => !piece.joins(from, to),
        _ => [(1, 0), (0, 1), (1, 1), (1, -1)]
            .into_iter()
            .any(is_out_of_reach),
    };
    is_too_far.then_some(Cause::TooFar(steps))
}
