//! Cuts a line of a picture into cells, each known by one glyph.

use std::ops::Range;

use super::glyphs::{self, GlyphCounts, MOST_GLYPHS, QUEEN, is_queen};
use crate::read::text::{Page, Span, TokenKind, characters, digits, is_quote, punctuation};

/// Characters for private use, which stand for numbers of several digits.
const LABELS: Range<u32> = 0xe000..0xf000;

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub glyph: char,
    pub span: Span,
}

/// What parts the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellSeparator {
    /// Bars, commas or brackets, between which a cell may be blank.
    Delimiters,
    Spaces,
    Nothing,
}

/// The cells of a row. `None` if they are too various for a picture, the first and last aside:
/// those may be labels.
pub fn cells(page: &Page, text: &str, separator: CellSeparator) -> Option<Vec<Cell>> {
    let mut row = Row {
        page,
        cells: Vec::new(),
        inner: GlyphCounts::default(),
    };
    match separator {
        CellSeparator::Delimiters => {
            let (text, is_delimiter) = delimited(text);
            text.find(is_delimiter)?;
            text.split(is_delimiter)
                .try_for_each(|cell| row.add(cell))?;
        }
        CellSeparator::Spaces => text
            .split(is_gap)
            .try_for_each(|cell| row.add_unless_empty(cell))?,
        CellSeparator::Nothing => {
            let [first_label, drawn, last_label] = labelled(text.trim_ascii());
            row.add_unless_empty(first_label)?;
            characters(drawn)
                .filter(|cell| !cell.starts_with(is_gap))
                .try_for_each(|cell| row.add(cell))?;
            row.add_unless_empty(last_label)?;
        }
    }
    Some(row.cells).filter(|cells| !cells.is_empty())
}

struct Row<'a> {
    page: &'a Page,
    cells: Vec<Cell>,
    /// The glyphs of all cells but the first and the last.
    inner: GlyphCounts,
}

impl Row<'_> {
    /// `None` once the row is no picture.
    fn add(&mut self, text: &str) -> Option<()> {
        if let [_, .., last] = *self.cells {
            self.inner.add(last.glyph);
        }
        let shown = if text.trim_ascii().is_empty() {
            text
        } else {
            text.trim_ascii()
        };
        self.cells.push(Cell {
            glyph: glyph(shown)?,
            span: self.page.span_of(shown),
        });
        (self.inner.kinds() <= MOST_GLYPHS).then_some(())
    }

    fn add_unless_empty(&mut self, text: &str) -> Option<()> {
        if text.is_empty() {
            Some(())
        } else {
            self.add(text)
        }
    }
}

fn is_gap(c: char) -> bool {
    c == ' ' || is_quote(c) || punctuation(c).is_some_and(|kind| kind != TokenKind::Colon)
}

/// A row without the delimiters at its ends, and what its delimiters are.
fn delimited(text: &str) -> (&str, fn(char) -> bool) {
    let is_bar = |c: char| punctuation(c) == Some(TokenKind::Bar);
    if text.contains(is_bar) {
        let inner = text.trim_ascii();
        let inner = inner.strip_prefix(is_bar).unwrap_or(inner);
        (inner.strip_suffix(is_bar).unwrap_or(inner), is_bar)
    } else if text.contains("][") || text.contains("] [") {
        (text.trim_ascii().trim_end_matches(']'), |c| c == ']')
    } else {
        let mut inner = text.trim_end_matches([' ', ']']);
        while let Some(shorter) = inner.strip_suffix("],") {
            inner = shorter;
        }
        (inner, |c| punctuation(c) == Some(TokenKind::Separator))
    }
}

/// A row between its labels: short numbers that are set apart from the glyphs. A label that it
/// lacks is empty.
fn labelled(text: &str) -> [&str; 3] {
    let is_apart = |c: char| c == ' ' || c == '|';
    let front =
        Some(digits(text)).filter(|&length| length <= 3 && text[length..].starts_with(is_apart));
    let (first, rest) = text.split_at(front.unwrap_or(0));
    let before_last = rest.trim_end_matches(|c: char| c.is_ascii_digit());
    let has_last = rest.len() - before_last.len() <= 3 && before_last.ends_with(is_apart);
    let (drawn, last) = rest.split_at(if has_last {
        before_last.len()
    } else {
        rest.len()
    });
    [first, drawn, last]
}

/// What tells a cell from the others: its one character, or the odd one out of a few. `None` if it
/// is too long, or the name of a square.
fn glyph(cell: &str) -> Option<char> {
    let cell = cell.trim_matches(|c: char| is_quote(c) || matches!(c, ' ' | '[' | ']' | '(' | ')'));
    let first = cell.chars().next().unwrap_or(' ');
    if cell.len() <= 1 {
        return Some(if is_queen(first) { QUEEN } else { first });
    }
    if first.is_ascii_digit()
        && let Ok(number) = cell.parse::<f64>()
    {
        return glyph_of_number(number as u32);
    }
    match glyphs::of_word(cell) {
        Some(glyph) => Some(glyph),
        None if cell.chars().nth(7).is_some() => None,
        None if cell.contains(is_queen) => Some(QUEEN),
        None if cell.contains(|c: char| c.is_ascii_digit())
            && cell.contains(char::is_alphabetic) =>
        {
            None
        }
        None => Some(cell.chars().find(|&c| c != first).unwrap_or(first)),
    }
}

/// Numbers of several digits are labels, and need only differ: they get characters that no text
/// has.
fn glyph_of_number(number: u32) -> Option<char> {
    char::from_digit(number, 10).or(char::from_u32(LABELS.start + number % LABELS.len() as u32))
}

pub fn is_label(glyph: char) -> bool {
    LABELS.contains(&glyph.into())
}
