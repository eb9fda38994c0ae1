//! Why a line is not in the line format.

use rudrata_core::{Error, Piece};

use crate::read::text::is_made_of;

pub const PUZZLE_LINE: &str = "this line is a puzzle, not a solution: give it to --puzzle to check \
    an answer, or to 'gen-puzzle grade' to check the puzzle";

/// The `error` of parsing `line` as a record, or what to do with it if it is a puzzle.
#[cold]
pub fn explain_line_error(line: &[u8], error: &Error) -> String {
    if is_puzzle_line(&String::from_utf8_lossy(line)) {
        PUZZLE_LINE.to_owned()
    } else {
        error.to_string()
    }
}

/// Whether a line begins as a puzzle line does, and not as a caption such as `Puzzle 3` or
/// `Puzzle 5x5 solved`.
pub fn is_puzzle_line(line: &str) -> bool {
    let mut fields = line.split_ascii_whitespace();
    let (Some(kind), Some(board), Some(piece)) = (fields.next(), fields.next(), fields.next())
    else {
        return false;
    };
    kind.eq_ignore_ascii_case("puzzle")
        && is_made_of(board, "0123456789xX-,")
        && board.contains(['x', 'X'])
        && (piece.eq_ignore_ascii_case("queens")
            || piece.eq_ignore_ascii_case("stars")
            || piece.parse::<Piece>().is_ok())
}
