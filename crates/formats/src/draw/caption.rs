//! The words below a drawing.

use rudrata_core::{Notation, Verdict};

use super::Figure;

/// What the figure is: `8x8 knight: closed tour`.
pub fn title(figure: Figure, verdict: &Verdict) -> String {
    let Figure::Path(path) = figure else {
        return format!("{}: {verdict}", counted(figure.size().0 as usize, "queen"));
    };
    let (width, height) = figure.size();
    let holes = match figure.holes().len() {
        0 => String::new(),
        holes => format!(", {}", counted(holes, "hole")),
    };
    format!(
        "{width}x{height} {}{holes}: {verdict} {}",
        path.piece(),
        if verdict.is_complete() { "tour" } else { "path" }
    )
}

/// The fault, or else how far the figure gets. A solution of the queens needs no more words.
pub fn detail(figure: Figure, verdict: &Verdict, notation: Notation) -> Option<String> {
    let name = |square| notation.name(square, figure.size().1);
    let count = figure.square_count();
    match (figure, verdict) {
        (_, Verdict::Invalid(fault)) => Some(fault.describe(name)),
        (Figure::Queens(placement), Verdict::Partial) => Some(format!("{count} of {} placed", placement.size())),
        (Figure::Queens(_), _) => None,
        (Figure::Path(path), _) => {
            let part = if verdict.is_complete() { String::new() } else { format!("{count} of ") };
            let squares = counted(path.board().square_count(), "square");
            Some(format!("{part}{squares}, from {} to {}", name(path.start()), name(path.end())))
        }
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
