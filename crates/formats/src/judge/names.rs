//! What messages and tables call the piece and the board of a record.

use rudrata_core::{Puzzle, Summary};

use crate::read::Kind;

pub fn kind(kind: &Kind) -> String {
    match kind {
        Kind::Tour(piece) => piece.to_string(),
        Kind::Queens => "queens".to_owned(),
        Kind::Stars(None) => "stars".to_owned(),
        Kind::Stars(Some(each)) => format!("stars:{each}"),
    }
}

pub fn piece(record: &Summary<'_>) -> String {
    kind(&Kind::of(record))
}

pub fn board(record: &Summary<'_>) -> String {
    let (width, height) = record.size();
    record
        .board_and_piece()
        .map_or(format!("{width}x{height}"), |(board, _)| board.to_string())
}

/// `knight on 8x8`
pub fn problem(problem: &Puzzle) -> String {
    match problem {
        Puzzle::Tour(tour) => format!("{} on {}", tour.piece(), shortened(tour.board())),
        Puzzle::Queens(queens) => format!("queens on {0}x{0}", queens.size()),
        Puzzle::Stars(stars) => format!("stars:{} on {1}x{1}", stars.each(), stars.size()),
        other => other.to_string(),
    }
}

/// A board may have millions of holes.
pub fn shortened(board: impl ToString) -> String {
    let board = board.to_string();
    match board.get(..60).and_then(|shown| shown.rsplit_once('-')) {
        Some((shown, _)) => format!("{shown}-…"),
        None => board,
    }
}
