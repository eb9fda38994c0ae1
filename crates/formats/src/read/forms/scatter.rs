//! Queens in a picture whose cells cannot be counted, because the empty ones are blank or of several characters.
//! Each queen's column follows from where it stands in its line.

use rudrata_core::Square;

use super::glyphs::{MOST_KEYS, can_be_queen, drawn_part, is_queen, is_stroke, tally};
use crate::read::Format;
use crate::read::claims::Claims;
use crate::read::reading::{Reading, Stop};
use crate::read::table::{gcd, is_serial, next_column};
use crate::read::text::{Item, Line, Page, Runs, Span, Token, TokenKind, is_quote, punctuation};

/// A character of the picture.
#[derive(Clone, Copy)]
struct Dot {
    glyph: char,
    /// Its column on a terminal, or the number of commas or tabs before it.
    position: usize,
    span: Span,
}

struct Row {
    line: usize,
    dots: Vec<Dot>,
    delimiters: usize,
    label: Option<i32>,
}

pub(super) fn claim(claims: &mut Claims<'_>) {
    let page = claims.page;
    let rows: Vec<Row> = page.lines().iter().enumerate().filter_map(|(index, line)| row(page, index, line)).collect();
    let items: Vec<Item<&Row>> = rows.iter().map(|row| Item::on_line(row.line, row)).collect();
    Runs::new(page, &items).for_each_piece(|rows| {
        let Some(reading) = read(claims, rows) else { return false };
        claims.propose(reading.stops[0].span.to(reading.stops[reading.stops.len() - 1].span), reading)
    });
}

/// `None` for a line of numbers, of words, of letters that name the columns, or of one stroke.
fn row(page: &Page, index: usize, line: &Line) -> Option<Row> {
    let mut labels = page.tokens(line).iter().filter_map(Token::number);
    let label = labels.next();
    let (text, has_caption) = labels.all(|other| Some(other) == label).then(|| drawn_part(page, line))?;
    let is_separator = |c: char| punctuation(c) == Some(TokenKind::Separator);
    let (is_delimited, mut position, mut dots) = (text.contains(is_separator), 0, Vec::new());
    for (at, glyph) in text.char_indices() {
        if glyph != ' ' && !glyph.is_ascii_digit() && !is_quote(glyph) && punctuation(glyph).is_none() {
            dots.push(Dot { glyph, position, span: page.span_of(&text[at..at + glyph.len_utf8()]) });
        }
        position =
            if is_delimited { position + usize::from(is_separator(glyph)) } else { next_column(position, glyph) };
    }
    let delimiters = text.matches(|c| punctuation(c) == Some(TokenKind::Bar) || (c != '\t' && is_separator(c))).count();
    let glyphs = tally(dots.iter().map(|dot| dot.glyph));
    let is_row = match glyphs[..] {
        [] => label.is_some() && !has_caption,
        [(_, count)] if count > 3 && dots[count - 1].position - dots[0].position < count => false,
        [_, _, _, ..] if dots.len() == glyphs.len() && glyphs.iter().all(|(glyph, _)| glyph.is_alphabetic()) => false,
        _ => glyphs.len() <= MOST_KEYS && !glyphs.iter().all(|&(glyph, _)| is_stroke(glyph)),
    };
    is_row.then_some(Row { line: index, dots, delimiters, label })
}

fn read(claims: &Claims<'_>, rows: &[&Row]) -> Option<Reading> {
    let side = rows.len();
    let is_labelled = rows.iter().all(|row| row.label.is_some()) && is_serial(rows.iter().filter_map(|row| row.label));
    if side < 4 || !rows.iter().all(|row| (is_labelled || row.label.is_none()) && row.delimiters <= side + 1) {
        return None;
    }
    let dots = without_frame(rows);
    let queens = queens(&dots)?;
    let leftmost = queens.iter().map(|(_, dot)| dot.position).min()?;
    let stride = queens.iter().map(|(_, dot)| dot.position - leftmost).fold(0, gcd);
    let positions = dots.iter().copied().flatten().map(|dot| dot.position);
    let (left, right) = (positions.clone().min()?, positions.max()?);
    // Marks in one or two columns are the bullets of a list.
    queens.iter().find(|(_, dot)| dot.position > leftmost + stride)?;
    let pitch = (1..=stride).find(|&pitch| stride.is_multiple_of(pitch) && (right - left) / pitch < side)?;
    let stop = |&(y, dot): &(i32, Dot)| Stop::new(Square::new(((dot.position - left) / pitch) as i32, y), dot.span);
    Reading::queens(Format::Picture, side, queens.iter().map(stop).collect(), claims.hints)
}

/// The dots of each row, less a glyph that stands at both ends of every row and nowhere else.
fn without_frame<'a>(rows: &[&'a Row]) -> Vec<&'a [Dot]> {
    let inside = |row: &&'a Row| match &row.dots[..] {
        [first, inside @ .., last] if first.glyph == last.glyph && inside.iter().all(|dot| dot.glyph != last.glyph) => {
            Some(inside)
        }
        _ => None,
    };
    let framed: Option<Vec<&[Dot]>> = rows.iter().map(inside).collect();
    framed
        .filter(|rows| rows.iter().any(|dots| !dots.is_empty()))
        .unwrap_or_else(|| rows.iter().map(|row| &row.dots[..]).collect())
}

/// The row and the first dot of each queen. Its glyph appears about once a row, or two or three times together.
fn queens(rows: &[&[Dot]]) -> Option<Vec<(i32, Dot)>> {
    let (side, glyphs) = (rows.len(), tally(rows.iter().copied().flatten().map(|dot| dot.glyph)));
    let has_queen = glyphs.iter().any(|&(glyph, _)| is_queen(glyph));
    let mut candidates =
        glyphs.iter().filter(|&&(glyph, _)| if has_queen { is_queen(glyph) } else { can_be_queen(glyph) });
    candidates.find_map(|&(glyph, count)| {
        let width = (1..=3).find(|width| count % width == 0 && 4 * (count / width).abs_diff(side) <= side)?;
        let dots = (0..).zip(rows).flat_map(|(y, dots)| dots.iter().map(move |&dot| (y, dot)));
        let dots: Vec<(i32, Dot)> = dots.filter(|(_, dot)| dot.glyph == glyph).collect();
        let is_one = |dots: &[(i32, Dot)]| {
            dots[0].0 == dots[width - 1].0 && dots[width - 1].1.position < dots[0].1.position + width
        };
        (glyphs.len() <= MOST_KEYS && dots.chunks(width).all(is_one)).then(|| dots.into_iter().step_by(width).collect())
    })
}
