//! Queens in a picture whose cells cannot be counted, because the empty ones are blank or of
//! several characters. Each queen's column follows from where it stands in its line.

use rudrata_core::Square;

use super::board;
use super::glyphs::{MOST_GLYPHS, Tally, can_be_queen};
use crate::geometry::gcd;
use crate::read::Format;
use crate::read::answers::candidates::{Candidates, Reading, Stop};
use crate::read::integers::is_serial;
use crate::read::text::{
    Gap, Item, Line, Page, Runs, Span, Token, TokenKind, is_queen, is_quote, is_stroke,
    next_column, punctuation,
};

/// A character of the picture.
#[derive(Clone, Copy)]
struct PlacedGlyph {
    glyph: char,
    /// Its column on a terminal, or the number of commas or tabs before it.
    position: usize,
    /// Its row, once it is known which rows make the picture.
    y: i32,
    span: Span,
}

struct Row {
    dots: Vec<PlacedGlyph>,
    /// Bars and commas.
    delimiters: usize,
    /// The number at one of its ends, or at both.
    label: Option<i32>,
}

/// `drawn` has an entry for each line of the page.
pub fn propose(candidates: &mut Candidates<'_>, drawn: &[Span]) {
    let page = candidates.page;
    let rows: Vec<Option<Row>> = page
        .lines()
        .iter()
        .zip(drawn)
        .map(|(line, &drawn)| Row::of(page, line, drawn))
        .collect();
    let items = rows
        .iter()
        .enumerate()
        .filter_map(|(line, row)| Some(Item::on_line(line, row.as_ref()?, 0, Gap::None)));
    Runs::new(page, items.collect()).for_each_piece(&mut |rows| {
        let Some(reading) = read(candidates, rows) else {
            return false;
        };
        let span = reading.stops[0]
            .span
            .to(reading.stops[reading.stops.len() - 1].span);
        board::propose(candidates, span, reading)
    });
}

impl Row {
    /// `None` for a line of numbers, of words, of letters that name the columns, or of one stroke.
    fn of(page: &Page, line: &Line, drawn: Span) -> Option<Row> {
        let mut numbers = page.tokens(line).iter().filter_map(Token::number);
        let mut row = Row {
            dots: Vec::new(),
            delimiters: 0,
            label: numbers.next(),
        };
        if numbers.any(|other| Some(other) != row.label) {
            return None;
        }
        row.scan(page, page.text(drawn));
        let dots = &row.dots;
        let tally = tally(&row.dots);
        let is_row = match tally.kinds() {
            0 => row.label.is_some() && drawn == line.span,
            1 if dots.len() > 3
                && dots[dots.len() - 1].position - dots[0].position < dots.len() =>
            {
                false
            }
            kinds @ 3..
                if kinds == dots.len() && dots.iter().all(|dot| dot.glyph.is_alphabetic()) =>
            {
                false
            }
            kinds => kinds <= MOST_GLYPHS && tally.any(|glyph| !is_stroke(glyph)),
        };
        is_row.then_some(row)
    }

    fn scan(&mut self, page: &Page, text: &str) {
        let is_separator = |c: char| punctuation(c) == Some(TokenKind::Separator);
        let is_delimited = text.contains(is_separator);
        let start = page.span_of(text).start as usize;
        let mut position = 0;
        for (at, glyph) in text.char_indices() {
            match punctuation(glyph) {
                Some(TokenKind::Bar | TokenKind::Separator) if glyph != '\t' => {
                    self.delimiters += 1
                }
                None if glyph != ' ' && !glyph.is_ascii_digit() && !is_quote(glyph) => {
                    let span = Span::new(start + at, start + at + glyph.len_utf8());
                    self.dots.push(PlacedGlyph {
                        glyph,
                        position,
                        y: 0,
                        span,
                    });
                }
                _ => {}
            }
            position = if is_delimited {
                position + usize::from(is_separator(glyph))
            } else {
                next_column(position, glyph)
            };
        }
    }

    /// Its dots within a frame: a glyph that stands at both ends and nowhere else.
    fn within_frame(&self) -> Option<&[PlacedGlyph]> {
        let [first, inside @ .., last] = &self.dots[..] else {
            return None;
        };
        (first.glyph == last.glyph && inside.iter().all(|dot| dot.glyph != last.glyph))
            .then_some(inside)
    }
}

fn tally(dots: &[PlacedGlyph]) -> Tally {
    dots.iter().map(|dot| dot.glyph).collect()
}

fn read(candidates: &Candidates<'_>, rows: &[&Row]) -> Option<Reading> {
    let side = rows.len();
    let labels = Vec::from_iter(rows.iter().filter_map(|row| row.label));
    let has_sound_labels = labels.is_empty() || (labels.len() == side && is_serial(&labels));
    if side < 4 || !has_sound_labels || rows.iter().any(|row| row.delimiters > side + 1) {
        return None;
    }
    let dots = dots(rows);
    let queens = queens(&dots, side)?;
    let (leftmost, rightmost) = extremes(&queens);
    let stride = queens
        .iter()
        .map(|queen| queen.position - leftmost)
        .fold(0, gcd);
    // Marks in one or two columns are the bullets of a list.
    if rightmost <= leftmost + stride {
        return None;
    }
    let (left, right) = extremes(&dots);
    let pitch = (1..stride + 1)
        .find(|&pitch| stride.is_multiple_of(pitch) && (right - left) / pitch < side)?;
    let stop = |queen: &PlacedGlyph| {
        Stop::new(
            Square::new(((queen.position - left) / pitch) as i32, queen.y),
            queen.span,
        )
    };
    Reading::queens(
        Format::Picture,
        side,
        &Vec::from_iter(queens.iter().map(stop)),
        candidates.hints,
    )
}

/// The dots of all rows in reading order, less a frame that every row has.
fn dots(rows: &[&Row]) -> Vec<PlacedGlyph> {
    let is_framed = rows.iter().all(|row| row.within_frame().is_some())
        && rows.iter().any(|row| row.dots.len() > 2);
    let mut dots = Vec::new();
    for (y, row) in (0..).zip(rows) {
        let own = row
            .within_frame()
            .filter(|_| is_framed)
            .unwrap_or(&row.dots);
        dots.extend(own.iter().map(|&dot| PlacedGlyph { y, ..dot }));
    }
    dots
}

/// The least position and the greatest.
fn extremes(dots: &[PlacedGlyph]) -> (usize, usize) {
    dots.iter().fold((usize::MAX, 0), |(least, most), dot| {
        (dot.position.min(least), dot.position.max(most))
    })
}

/// The first dot of each queen.
fn queens(dots: &[PlacedGlyph], side: usize) -> Option<Vec<PlacedGlyph>> {
    let tally = Some(tally(dots)).filter(|tally| tally.kinds() <= MOST_GLYPHS)?;
    let is_candidate = if tally.any(is_queen) {
        is_queen
    } else {
        can_be_queen
    };
    tally
        .0
        .iter()
        .filter(|&&(glyph, _)| is_candidate(glyph))
        .find_map(|&count| drawn_as(count, dots, side))
}

/// The queens, if a glyph appears about once a row, or two or three times together.
fn drawn_as(
    (glyph, times): (char, usize),
    dots: &[PlacedGlyph],
    side: usize,
) -> Option<Vec<PlacedGlyph>> {
    let width = (1..4)
        .find(|&width| times.is_multiple_of(width) && 4 * (times / width).abs_diff(side) <= side)?;
    let dots: Vec<PlacedGlyph> = dots
        .iter()
        .copied()
        .filter(|dot| dot.glyph == glyph)
        .collect();
    let mut queens = Vec::new();
    for together in dots.chunks(width) {
        let first = together[0];
        let last = together[width - 1];
        if first.y != last.y || last.position >= first.position + width {
            return None;
        }
        queens.push(first);
    }
    Some(queens)
}
