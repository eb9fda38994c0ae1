//! Cuts the lines of a picture into cells, each known by one character.

use crate::read::text::{Line, Page, Span, TokenKind, is_quote, punctuation};

/// Stands for every glyph that can only be a queen.
pub(super) const QUEEN: char = 'Q';
/// Two shades of square, a queen and one more. A row with more is no picture.
pub(super) const MOST_KEYS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    pub key: char,
    pub span: Span,
}

/// What parts the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Parting {
    /// Bars, commas or brackets, between which a cell may be blank.
    Delimiters,
    Spaces,
    Nothing,
}

pub(in crate::read) fn is_queen(c: char) -> bool {
    matches!(c, 'Q' | 'q' | '♛' | '♕' | '👑' | '👸')
}

/// Whether a glyph could be part of a drawn line.
pub(super) fn is_stroke(glyph: char) -> bool {
    "-=+~:_".contains(glyph) || ('─'..='╿').contains(&glyph)
}

/// Nobody draws a queen as a dot, a blank or a stroke.
pub(super) fn can_be_queen(glyph: char) -> bool {
    !is_stroke(glyph) && !" .·0".contains(glyph)
}

/// Each of the first few different glyphs, and how often it appears.
pub(super) fn tally(glyphs: impl Iterator<Item = char>) -> Vec<(char, usize)> {
    let mut counts: Vec<(char, usize)> = Vec::new();
    for glyph in glyphs {
        match counts.iter().position(|&(known, _)| known == glyph) {
            Some(known) => counts[known].1 += 1,
            None if counts.len() < 4 * MOST_KEYS => counts.push((glyph, 1)),
            None => {}
        }
    }
    counts
}

/// The longest stretch of a line that has no caption in it, and whether the line has one.
pub(super) fn drawn_part<'a>(page: &'a Page, line: &Line) -> (&'a str, bool) {
    let is_drawn = |word: &str| {
        let second = word.chars().find(|&c| !word.starts_with(c));
        word.chars().all(|c| word.starts_with(c) || Some(c) == second)
            && (word.chars().count() != 2 || word.chars().all(|c| "QqXxOo".contains(c)))
            || truth(word).is_some()
    };
    let captions = page.tokens(line).iter().filter(|token| match token.kind {
        TokenKind::Word => !is_drawn(page.text(token.span)),
        kind => matches!(kind, TokenKind::Colon | TokenKind::Noise),
    });
    let ends = captions.map(|caption| caption.span).chain([Span { start: line.span.end, ..line.span }]);
    let mut start = line.span.start;
    let parts = ends.map(|end| page.text(Span { start: std::mem::replace(&mut start, end.end), end: end.start }));
    let longest = parts.max_by_key(|part| part.trim().len()).unwrap_or_default();
    (longest, longest.len() < line.span.range().len())
}

/// The cells of a row. `None` if they are too various for a picture, the first and last aside: those may be labels.
pub(super) fn cut(page: &Page, text: &str, parting: Parting) -> Option<Vec<Glyph>> {
    let is_gap = |c: char| c == ' ' || is_quote(c) || punctuation(c).is_some_and(|kind| kind != TokenKind::Colon);
    let cells: Box<dyn Iterator<Item = &str>> = match parting {
        Parting::Delimiters => Box::new(fields(text)?),
        Parting::Spaces => Box::new(text.split(is_gap).filter(|cell| !cell.is_empty())),
        Parting::Nothing => {
            let (label, rest) = first_label(text.trim());
            let (rest, last_label) = last_label(rest);
            Box::new(
                label
                    .into_iter()
                    .chain(rest.split_inclusive(|_| true).filter(move |cell| !cell.starts_with(is_gap)))
                    .chain(last_label),
            )
        }
    };
    let (mut glyphs, mut keys) = (Vec::<Glyph>::new(), Vec::new());
    for cell in cells {
        keys.extend(glyphs.get(1..).and_then(<[Glyph]>::last).map(|glyph| glyph.key).filter(|key| !keys.contains(key)));
        let shown = if cell.trim().is_empty() { cell } else { cell.trim() };
        glyphs.push(Some(Glyph { key: key(shown)?, span: page.span_of(shown) }).filter(|_| keys.len() <= MOST_KEYS)?);
    }
    Some(glyphs).filter(|glyphs| !glyphs.is_empty())
}

fn fields(text: &str) -> Option<impl Iterator<Item = &str>> {
    let is_bar = |c: char| punctuation(c) == Some(TokenKind::Bar);
    let (text, is_delimiter): (&str, fn(char) -> bool) = if text.contains(is_bar) {
        let inner = text.trim();
        let inner = inner.strip_prefix(is_bar).unwrap_or(inner);
        (inner.strip_suffix(is_bar).unwrap_or(inner), is_bar)
    } else if text.contains("][") || text.contains("] [") {
        (text.trim().trim_end_matches(']'), |c| c == ']')
    } else {
        (text.trim_end_matches([' ', ']']).trim_end_matches("],"), |c| punctuation(c) == Some(TokenKind::Separator))
    };
    text.contains(is_delimiter).then(|| text.split(is_delimiter))
}

/// A number at the front that is set apart from the glyphs, or could not be one.
fn first_label(text: &str) -> (Option<&str>, &str) {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    if (1..=3).contains(&digits.len()) && rest.starts_with([' ', '|']) { (Some(digits), rest) } else { (None, text) }
}

fn last_label(text: &str) -> (&str, Option<&str>) {
    let (rest, digits) = text.split_at(text.len() - text.bytes().rev().take_while(u8::is_ascii_digit).count());
    if (1..=3).contains(&digits.len()) && rest.ends_with([' ', '|']) { (rest, Some(digits)) } else { (text, None) }
}

fn truth(word: &str) -> Option<char> {
    let words = [
        ("true", '1'),
        ("#t", '1'),
        ("false", '0'),
        ("#f", '0'),
        ("none", '0'),
        ("null", '0'),
        ("nil", '0'),
        ("queen", QUEEN),
        ("empty", '0'),
    ];
    words.into_iter().find(|(known, _)| word.eq_ignore_ascii_case(known)).map(|(_, key)| key)
}

/// What tells a cell from the others: its one character, or the odd one out of a few. `None` if it is too long, or
/// the name of a square.
fn key(cell: &str) -> Option<char> {
    let cell = cell.trim_matches(|c: char| c == ' ' || is_quote(c) || "[]()".contains(c));
    let first = cell.chars().next().unwrap_or(' ');
    if cell.len() <= 1 {
        return Some(if is_queen(first) { QUEEN } else { first });
    }
    match cell.parse::<f32>() {
        // Larger numbers are labels, and need only differ.
        Ok(number) if first.is_ascii_digit() => {
            char::from_u32(if number < 10.0 { 48 } else { 0xe000 } + (number as u32) % 4096)
        }
        _ if truth(cell).is_some() => truth(cell),
        _ if cell.chars().nth(7).is_some() => None,
        _ if cell.contains(is_queen) => Some(QUEEN),
        _ if cell.contains(|c: char| c.is_ascii_digit()) && cell.contains(char::is_alphabetic) => None,
        _ => Some(cell.chars().find(|&c| c != first).unwrap_or(first)),
    }
}
