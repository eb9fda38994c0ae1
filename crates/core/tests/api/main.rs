//! Tests of the model, the rules and the promises, through the public API alone.

mod constraints;
mod count;
mod lasting;
mod least;
mod puzzle_line;
mod rules;

use fastrand::Rng;
use rudrata_core::{Board, Path, Piece, Placement, Record, Square};

fn path(line: &str) -> Path {
    match line.parse() {
        Ok(Record::Path(path)) => path,
        other => panic!("{line}: {other:?}"),
    }
}

fn placement(line: &str) -> Placement {
    match line.parse() {
        Ok(Record::Queens(placement)) => placement,
        other => panic!("{line}: {other:?}"),
    }
}

fn path_over(board: &Board, piece: &Piece, squares: &[Square]) -> Path {
    Path::from_squares(board.clone(), piece.clone(), squares.iter().copied()).unwrap()
}

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.u32(..items.len() as u32) as usize]
}
