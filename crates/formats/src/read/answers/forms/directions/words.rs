//! Finds the directions in a line: `Down UpRight`, `north-east`, `N SE`, `NNE`, `RRDL` or arrows.

use crate::read::text::{Page, Span, Token, TokenKind, characters, is_made_of};

/// Fewer directions are a path only if the format is told.
pub const SHORTEST: usize = 8;

/// Right and down.
pub type Offset = (i32, i32);

#[derive(Clone, Copy)]
pub struct Move {
    pub offset: Offset,
    pub span: Span,
}

/// The moves of a line, unless they are only a few of its words.
pub fn moves(page: &Page, tokens: &[Token]) -> Vec<Move> {
    let mut moves = Vec::<Move>::new();
    let mut other_words = 0;
    let has_separators = tokens
        .iter()
        .any(|token| token.kind == TokenKind::Separator);
    for (index, token) in tokens.iter().enumerate() {
        if !matches!(token.kind, TokenKind::Word | TokenKind::Mark) {
            continue;
        }
        let text = page.text(token.span);
        if let Some(offset) = of_word(text).filter(|_| !is_name(token, tokens.get(index + 1))) {
            let next = Move {
                offset,
                span: token.span,
            };
            match moves.last_mut() {
                Some(last) if continues(page, *last, next, has_separators) => {
                    *last = Move {
                        offset: sum(last.offset, offset),
                        span: last.span.to(next.span),
                    };
                }
                _ => moves.push(next),
            }
        } else if token.kind == TokenKind::Mark || text.len() >= SHORTEST {
            add_glyphs(page, text, &mut moves);
        } else {
            other_words += 1;
        }
    }
    if other_words > 3 * moves.len() {
        Vec::new()
    } else {
        moves
    }
}

/// Whether a word names a number, as in `n = 8` or `e4`.
fn is_name(word: &Token, next: Option<&Token>) -> bool {
    next.is_some_and(|next| {
        next.kind == TokenKind::Colon || (next.is_number() && word.touches(next))
    })
}

/// Whether two words are one move: `north-east`, or `north east` where commas part the moves.
fn continues(page: &Page, last: Move, next: Move, has_separators: bool) -> bool {
    let is_right_angle = last.offset.0 * next.offset.0 + last.offset.1 * next.offset.1 == 0;
    match page.between(last.span, next.span) {
        "-" | "_" => is_right_angle,
        " " => is_right_angle && has_separators,
        _ => false,
    }
}

/// Adds a move for each character of `text`, if all are directions.
fn add_glyphs(page: &Page, text: &str, moves: &mut Vec<Move>) {
    let before = moves.len();
    for glyph in characters(text) {
        let Some(offset) = glyph.chars().next().and_then(of_glyph) else {
            return moves.truncate(before);
        };
        moves.push(Move {
            offset,
            span: page.span_of(glyph),
        });
    }
}

fn of_glyph(glyph: char) -> Option<Offset> {
    Some(match glyph.to_ascii_lowercase() {
        '↑' | 'u' | 'n' => (0, -1),
        '↗' => (1, -1),
        '→' | 'r' | 'e' => (1, 0),
        '↘' => (1, 1),
        '↓' | 'd' | 's' => (0, 1),
        '↙' => (-1, 1),
        '←' | 'l' | 'w' => (-1, 0),
        '↖' => (-1, -1),
        _ => return None,
    })
}

/// The sum of up to three parts, all spelt out or all initials, of which none undoes another.
fn of_word(word: &str) -> Option<Offset> {
    const PARTS: [&str; 8] = [
        "up", "down", "left", "right", "north", "south", "west", "east",
    ];
    if word.len() > 15 || !word.is_ascii() {
        return None;
    }
    let word = word.to_ascii_lowercase();
    let is_of_initials = is_made_of(&word, "udlr") || is_made_of(&word, "nswe");
    let mut rest = word.as_str();
    let mut parts = 0;
    let mut offset = (0, 0);
    while let Some(initial) = rest.chars().next() {
        let length = if is_of_initials {
            1
        } else {
            PARTS.iter().find(|part| rest.starts_with(**part))?.len()
        };
        offset = sum(offset, of_glyph(initial)?);
        parts += 1;
        rest = &rest[length..];
    }
    matches!(
        (parts, offset.0.abs(), offset.1.abs()),
        (1, ..) | (2, 1, 1) | (3, 1, 2) | (3, 2, 1)
    )
    .then_some(offset)
}

fn sum(a: Offset, b: Offset) -> Offset {
    (a.0 + b.0, a.1 + b.1)
}
