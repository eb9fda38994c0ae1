//! The words below a drawing.

use rudrata_core::{Board, Notation, Verdict};

use super::figure::Figure;
use super::text::counted;
use crate::geometry::Size;

/// What the figure is: `8x8 knight: closed tour`.
pub fn title(figure: Figure, verdict: &Verdict) -> String {
    let noun = match (figure.is_path(), verdict.is_complete()) {
        (true, true) => " tour",
        (true, false) => " path",
        (false, _) => "",
    };
    format!("{}: {verdict}{noun}", subject(figure))
}

/// Its board and its piece: `8x8 knight, 1 hole`.
pub fn subject(figure: Figure) -> String {
    let Size { width, height } = figure.size();
    if let Figure::Stars(stars) = figure {
        let each = counted(stars.each() as usize, "star");
        return format!("{width}x{height}, {each} a row");
    }
    let Figure::Path(path) = figure else {
        return counted(width as usize, "queen");
    };
    let holes = match figure.holes().len() {
        0 => String::new(),
        holes => format!(", {}", counted(holes, "hole")),
    };
    let side = width.div_ceil(2);
    if path.piece().is_hex() && Board::hexagon(side).is_ok_and(|it| it == *path.board()) {
        return format!("hexagon:{side} hex");
    }
    format!("{width}x{height} {}{holes}", path.piece())
}

/// The fault, or else how far the figure gets. A solution of the queens needs no more words.
pub fn detail(figure: Figure, verdict: &Verdict, notation: Notation) -> Option<String> {
    let name = |square| notation.name(square, figure.size().height);
    let count = figure.square_count();
    match (figure, verdict) {
        (_, Verdict::Invalid(fault)) => Some(fault.describe(name)),
        (Figure::Queens(placement), Verdict::Partial) => {
            Some(format!("{count} of {} placed", placement.size()))
        }
        (Figure::Stars(stars), Verdict::Partial) => {
            Some(format!("{count} of {} placed", stars.size() * stars.each()))
        }
        (Figure::Queens(_) | Figure::Stars(_), _) => None,
        (Figure::Path(path), _) => {
            let part = if verdict.is_complete() {
                String::new()
            } else {
                format!("{count} of ")
            };
            let squares = counted(path.board().square_count(), "square");
            Some(format!(
                "{part}{squares}, from {} to {}",
                name(path.start()),
                name(path.end())
            ))
        }
    }
}
