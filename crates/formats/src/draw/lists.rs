//! A record as a list on one line: of chess squares, of pairs, or of the choices that a walk makes.

use rudrata_core::{Notation, Square};

use super::figure::{Figure, misnumbered_steps};
use super::refusal::Refusal;
use super::text::{put_number, put_pair};

/// `a1 b3 c5`
pub fn algebraic(figure: Figure, out: &mut Vec<u8>) -> Result<(), Refusal> {
    let height = figure.size().height;
    list_squares("algebraic", figure, out, |square, out| {
        if square.x() < 0 || square.y() > height as i32 {
            let what =
                format_args!("the square {square}, which has no name in chess: try --to pairs");
            return Err(Refusal::cannot_hold("algebraic", what));
        }
        out.extend_from_slice(Notation::Chess.name(square, height).as_bytes());
        Ok(())
    })
}

/// `(7,0) (5,1) (3,2)`: row and column, from 0.
pub fn pairs(figure: Figure, out: &mut Vec<u8>) -> Result<(), Refusal> {
    list_squares("pairs", figure, out, |square, out| {
        put_pair(out, *b"()", square.y(), square.x());
        Ok(())
    })
}

fn list_squares(
    format: &str,
    figure: Figure,
    out: &mut Vec<u8>,
    put_square: impl Fn(Square, &mut Vec<u8>) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    if figure.square_count() == 0 {
        let what = match figure {
            Figure::Stars(_) => "a board without stars: try --to grid",
            _ => "a board without queens: try --to fen",
        };
        return Err(Refusal::cannot_hold(format, what));
    }
    // Written as a bare square, such a step would pass for a right one.
    if let Figure::Path(path) = figure
        && let [(step, _), ..] = *misnumbered_steps(path)
    {
        return Err(Refusal::cannot_hold(
            format,
            format_args!("step {step}, which is misnumbered: try --to json"),
        ));
    }
    for (index, square) in figure.squares().enumerate() {
        if index > 0 {
            out.push(b' ');
        }
        put_square(square, out)?;
    }
    Ok(())
}

/// `1,1,3`: which of the legal moves each step takes, from 1 in move order.
pub fn choices(figure: Figure, out: &mut Vec<u8>) -> Result<(), Refusal> {
    let Figure::Path(path) = figure else {
        return Err(Refusal::cannot_hold(
            "list",
            "queens or stars: try --to pairs",
        ));
    };
    if let Some(fault) = path.verdict().fault() {
        return Err(Refusal::cannot_hold(
            "list",
            format_args!("a path with a fault: {fault}"),
        ));
    }
    // A large table of zeros costs only the pages that the path touches.
    let size = figure.size();
    let mut visited = vec![false; size.area()];
    for (index, (from, number)) in path.squares().zip(path.moves().flatten()).enumerate() {
        if let Some(cell) = size.cell(from) {
            visited[cell] = true;
        }
        let is_free = |&to: &Square| {
            path.board().contains(to) && size.cell(to).is_some_and(|cell| !visited[cell])
        };
        let passed_over = path.piece().moves()[..number]
            .iter()
            .map(|&leap| from.offset(leap))
            .filter(is_free)
            .count();
        if index > 0 {
            out.push(b',');
        }
        put_number(out, passed_over + 1);
    }
    Ok(())
}
