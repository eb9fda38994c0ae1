//! `X,Y,Pattern` rows: the first square, and the moves as the line format spells them.

use rudrata_core::{Board, Piece, Puzzle, Record};

use super::drawing::{Drawing, Label};
use super::refusal::Refusal;

const HEADER: &[u8] = b"X,Y,Pattern\n";

/// Rows name neither board nor piece, so all rows of a table share those of the first.
#[derive(Default)]
pub struct Table {
    board_and_piece: Option<(Board, Piece)>,
    line: Vec<u8>,
}

impl Drawing for Table {
    fn add_record(&mut self, record: &Record, _: Label, out: &mut Vec<u8>) -> Result<(), Refusal> {
        let Record::Path(path) = record else {
            return Err(Refusal::cannot_hold(
                "csv",
                "queens or stars: try --to json",
            ));
        };
        let (board, piece) = self.board_and_piece.get_or_insert_with(|| {
            out.extend_from_slice(HEADER);
            (path.board().clone(), path.piece().clone())
        });
        if path.board() != board || path.piece() != piece {
            let what = if path.piece() == piece {
                "board"
            } else {
                "piece"
            };
            return Err(Refusal::cannot_hold(
                "csv",
                format_args!("a second {what} in one table: try --to json"),
            ));
        }
        self.line.clear();
        path.write_line(&mut self.line);
        let moves = &self.line[memchr::memrchr(b' ', &self.line).map_or(0, |space| space + 1)..];
        put!(out, "{},", path.start());
        put_pattern(out, moves.trim_ascii_end());
        out.push(b'\n');
        Ok(())
    }

    fn add_puzzle(&mut self, _: &Puzzle, _: Label, _: &mut Vec<u8>) -> Result<(), Refusal> {
        Err(Refusal::no_puzzles("csv"))
    }
}

/// No cell starts with a sign, which a spreadsheet would take for a formula, and none is split at a
/// comma.
fn put_pattern(out: &mut Vec<u8>, moves: &[u8]) {
    if moves.contains(&b',') {
        out.push(b'"');
        out.extend_from_slice(moves);
        out.push(b'"');
    } else if moves != b"-" {
        out.extend_from_slice(moves);
    }
}
