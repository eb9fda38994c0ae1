//! Squares that a puzzle keeps free, which are written much as queens are.

use crate::read::Hints;
use crate::read::answers::candidates::Reading;
use crate::read::text::{BLOCKED, Mark, Page, Span, Token, TokenKind, is_among};

pub const FACTS: &str = "facts about blocked squares, which are no solution";
pub const BOARD: &str = "a board of blocked squares, which is no solution (--format picture \
    takes the marks for queens)";

/// Each fact such as `block(2,3)`.
pub fn facts(page: &Page) -> Vec<Span> {
    let mut facts = Vec::new();
    for line in page.lines() {
        let tokens = page.tokens(line);
        for (at, name) in tokens.iter().enumerate() {
            let [open, rest @ ..] = &tokens[at + 1..] else {
                continue;
            };
            let is_inside =
                |token: &&Token| token.is_number() || token.kind == TokenKind::Separator;
            if open.kind == TokenKind::Open
                && name.kind == TokenKind::Word
                && name.touches(open)
                && is_among(page.text(name.span), BLOCKED)
                && let Some(close) = rest.iter().find(|token| !is_inside(token))
                && close.kind == TokenKind::Close
            {
                facts.push(name.span.to(close.span));
            }
        }
    }
    facts
}

/// Whether the marks of a picture that were taken for queens are rather blocked squares: their
/// glyph is the usual one for those, and they are neither about one a row nor the first rows of a
/// search.
pub fn is_board(page: &Page, reading: &Reading, hints: &Hints) -> bool {
    let marks = &reading.stops;
    let is_usual_glyph = marks.first().is_some_and(|mark| {
        page.text(mark.span)
            .contains(|c| Mark::of_glyph(c) == Mark::Hole)
    });
    let side = reading.full_length();
    let slack = 1 + side / 8;
    let rows = marks.chunk_by(|a, b| a.square.y() == b.square.y()).count();
    let is_about_one_a_row = rows + slack >= side && marks.len() <= side + slack;
    let is_search = reading.is_flawless() && (0..).zip(marks).all(|(y, mark)| mark.square.y() == y);
    is_usual_glyph
        && hints.format.is_none()
        && !hints.wants_stars()
        && !is_about_one_a_row
        && !is_search
}
