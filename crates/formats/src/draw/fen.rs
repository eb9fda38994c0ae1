//! Queens as the board field of Forsyth-Edwards Notation, for boards of any size.

use super::figure::Figure;
use super::refusal::Refusal;
use super::text::put_number;

pub fn write(figure: Figure, out: &mut Vec<u8>) -> Result<(), Refusal> {
    let Figure::Queens(placement) = figure else {
        return Err(Refusal::cannot_hold(
            "fen",
            "a path or stars, only queens: try --to algebraic",
        ));
    };
    let size = placement.size() as i32;
    let mut queens = placement.queens().iter().peekable();
    for row in 0..size {
        if row > 0 {
            out.push(b'/');
        }
        let mut column = 0;
        while let Some(queen) = queens.next_if(|queen| queen.y() == row) {
            if queen.x() >= size {
                return Err(Refusal::cannot_hold(
                    "fen",
                    format_args!("the queen at {queen}, which is off the board"),
                ));
            }
            if queen.x() < column {
                return Err(Refusal::cannot_hold(
                    "fen",
                    format_args!("two queens at {queen}"),
                ));
            }
            put_gap(out, queen.x() - column);
            out.push(b'Q');
            column = queen.x() + 1;
        }
        put_gap(out, size - column);
    }
    Ok(())
}

fn put_gap(out: &mut Vec<u8>, squares: i32) {
    if squares > 0 {
        put_number(out, squares);
    }
}
