//! The glyphs of a picture: which one a cell shows, how often each appears, and where a caption
//! begins.

use std::ops::Range;

use crate::read::grid::{Cell, Content};
use crate::read::text::{
    COMMENT, Line, Mark, Page, Span, Token, TokenKind, is_made_of, is_queen, is_stroke,
};

/// Stands for every glyph that can only be a queen.
pub const QUEEN: char = 'Q';
/// Two shades of square, a queen and one more. A row with more is no picture.
pub const MOST_GLYPHS: usize = 4;
/// Characters for private use, which stand for numbers of several digits.
const LABELS: Range<u32> = 0xe000..0xf000;

/// What tells a cell from the others: its one character, or the odd one out of a few.
pub fn glyph(page: &Page, cell: &Cell) -> char {
    match cell.content {
        Content::Framed | Content::Void => ' ',
        Content::Number(number @ 0..10) => char::from(b'0' + number as u8),
        Content::Number(..0) => '-',
        Content::Number(number) => {
            char::from_u32(LABELS.start + number as u32 % LABELS.len() as u32).unwrap_or(' ')
        }
        Content::Mark(Mark::Queen) => QUEEN,
        Content::Mark(Mark::True) => '1',
        _ => of_text(page.text(cell.span)),
    }
}

fn of_text(text: &str) -> char {
    let mut glyphs = text.chars();
    let first = glyphs.next().unwrap_or(' ');
    match glyphs.find(|&glyph| glyph != first) {
        None => first,
        Some(_) if Mark::of(text) == Some(Mark::SquareOrHole) => '0',
        Some(_) if text.contains(is_queen) => QUEEN,
        Some(odd) => odd,
    }
}

pub fn is_label(glyph: char) -> bool {
    LABELS.contains(&glyph.into())
}

/// Nobody draws a queen as a dot, a blank or a stroke.
pub fn can_be_queen(glyph: char) -> bool {
    !is_stroke(glyph) && !matches!(glyph, ' ' | '.' | '·' | '0')
}

/// How often each of the first few different glyphs appears.
#[derive(Default)]
pub struct Tally(pub Vec<(char, usize)>);

impl FromIterator<char> for Tally {
    fn from_iter<I: IntoIterator<Item = char>>(glyphs: I) -> Tally {
        let mut counts: Vec<(char, usize)> = Vec::new();
        for glyph in glyphs {
            match counts.iter().position(|&(known, _)| known == glyph) {
                Some(known) => counts[known].1 += 1,
                None if counts.len() > MOST_GLYPHS => break,
                None => counts.push((glyph, 1)),
            }
        }
        Tally(counts)
    }
}

impl Tally {
    pub fn of(page: &Page, rows: &[&[Cell]]) -> Tally {
        rows.iter()
            .copied()
            .flatten()
            .map(|cell| glyph(page, cell))
            .collect()
    }

    pub fn kinds(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, glyph: char) -> bool {
        self.any(|known| known == glyph)
    }

    pub fn any(&self, is_wanted: impl Fn(char) -> bool) -> bool {
        self.0.iter().any(|&(glyph, _)| is_wanted(glyph))
    }
}

/// The longest stretch of a line that has no caption in it.
pub fn drawn_part(page: &Page, line: &Line) -> Span {
    let captions = page
        .tokens(line)
        .iter()
        .filter(|token| is_caption(page, token));
    let ends = captions.clone().map(|token| token.span.start);
    let starts = [line.span.start]
        .into_iter()
        .chain(captions.map(|token| token.span.end));
    let parts = starts.zip(ends.chain([line.span.end]));
    let parts = parts.map(|(start, end)| Span { start, end });
    parts
        .max_by_key(|&part| page.text(part).trim_ascii().len())
        .unwrap_or(line.span)
}

fn is_caption(page: &Page, token: &Token) -> bool {
    let text = page.text(token.span);
    let is_cell = || {
        matches!(
            Mark::of(text),
            Some(Mark::SquareOrHole | Mark::True | Mark::Queen)
        )
    };
    match token.kind {
        TokenKind::Word => !is_drawing(text) && !is_cell(),
        TokenKind::Mark => {
            text == COMMENT
                && page
                    .before(token.span)
                    .chars()
                    .next_back()
                    .is_none_or(|c| c == '\n')
        }
        kind => matches!(kind, TokenKind::Colon | TokenKind::Noise),
    }
}

/// Whether a word is glyphs that touch, as `ooQo` is: two different letters at most. Most words of
/// two are words.
fn is_drawing(word: &str) -> bool {
    let letters: Tally = word.chars().collect();
    letters.kinds() < 3 && (word.chars().count() != 2 || is_made_of(word, "QqXxOo"))
}
