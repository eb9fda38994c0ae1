//! Queens in a picture whose cells cannot be counted, because the empty ones are blank or of several characters.
//! Each queen's column follows from where it stands in its line.

use rudrata_core::Square;

use super::glyphs::{drawn_part, is_queen};
use crate::read::Format;
use crate::read::claims::Claims;
use crate::read::reading::{Reading, Stop};
use crate::read::table::{gcd, is_serial, next_column};
use crate::read::text::{Gap, Item, Line, Page, Runs, Span, TokenKind, is_quote, punctuation};

/// A line with more is no row of such a picture.
const MOST_QUEENS: usize = 3;

struct Row {
    /// `None` in a row that has only its label.
    glyph: Option<char>,
    /// The position of each queen: its column on a terminal, or the number of commas or tabs before it.
    queens: Vec<(usize, Span)>,
    /// The least and the greatest position of anything drawn.
    extent: Option<(usize, usize)>,
    bars: usize,
    label: Option<i32>,
}

pub(super) fn claim(claims: &mut Claims<'_>) {
    let page = claims.page;
    let rows: Vec<(usize, Row)> =
        page.lines().iter().enumerate().filter_map(|(index, line)| Some((index, row(page, line)?))).collect();
    let items: Vec<_> = rows
        .iter()
        .map(|(index, row)| Item { value: row, lines: (*index, *index), shape: 0, gap: Gap::None })
        .collect();
    Runs::new(page, &items).for_each_piece(|rows| {
        let spans = rows.iter().flat_map(|row| &row.queens).map(|&(_, span)| span);
        spans.reduce(Span::to).zip(read(claims, rows)).is_some_and(|(span, reading)| claims.propose(span, reading))
    });
}

fn row(page: &Page, line: &Line) -> Option<Row> {
    let (text, has_caption) = drawn_part(page, line);
    let mut labels = page.tokens(line).iter().filter_map(|token| token.number());
    let label = labels.next();
    if labels.any(|other| Some(other) != label) {
        return None;
    }
    let is_separator = |c: char| punctuation(c) == Some(TokenKind::Separator);
    let is_delimited = text.contains(is_separator);
    let (mut position, mut drawn) = (0, Vec::new());
    for glyph in text.split_inclusive(|_| true) {
        let c = glyph.chars().next()?;
        if c != ' ' && !c.is_ascii_digit() && !is_quote(c) && punctuation(c).is_none() {
            drawn.push((c, position, page.span_of(glyph)));
        }
        position = if is_delimited { position + usize::from(is_separator(c)) } else { next_column(position, c) };
    }
    let only = drawn
        .first()
        .map(|first| first.0)
        .filter(|&first| drawn.iter().all(|other| other.0 == first) && !"-_=+.".contains(first));
    let glyph = drawn.iter().map(|other| other.0).find(|&c| is_queen(c)).or(only);
    let queens: Vec<_> =
        drawn.iter().filter(|other| Some(other.0) == glyph).map(|&(_, position, span)| (position, span)).collect();
    let extent = drawn.first().zip(drawn.last()).map(|(first, last)| (first.1, last.1));
    let bars = text.matches(|c| punctuation(c) == Some(TokenKind::Bar) || (c != '\t' && is_separator(c))).count();
    let is_row =
        if glyph.is_some() { queens.len() <= MOST_QUEENS } else { drawn.is_empty() && label.is_some() && !has_caption };
    is_row.then_some(Row { glyph, queens, extent, bars, label })
}

fn read(claims: &Claims<'_>, rows: &[&Row]) -> Option<Reading> {
    let (side, glyph) = (rows.len(), rows.iter().find_map(|row| row.glyph)?);
    let is_labelled = rows.iter().all(|row| row.label.is_some()) && is_serial(rows.iter().filter_map(|row| row.label));
    let belongs = |row: &&Row| {
        row.glyph.is_none_or(|own| own == glyph) && (is_labelled || row.label.is_none()) && row.bars <= side + 1
    };
    let positions = rows.iter().flat_map(|row| &row.queens).map(|&(position, _)| position);
    let (count, leftmost, rightmost) = (positions.clone().count(), positions.clone().min()?, positions.clone().max()?);
    let stride = positions.map(|position| position - leftmost).fold(0, gcd);
    if side < 4
        || !rows.iter().all(belongs)
        || 4 * count.abs_diff(side) > side
        || rightmost - leftmost < 2 * stride.max(1)
    {
        return None;
    }
    let extents = rows.iter().filter_map(|row| row.extent);
    let (left, right) = extents.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
    let pitch = (1..=stride).find(|&pitch| stride.is_multiple_of(pitch) && (right - left) / pitch < side)?;
    let stops = (0..).zip(rows).flat_map(|(y, row)| {
        row.queens.iter().map(move |&(at, span)| Stop::new(Square::new(((at - left) / pitch) as i32, y), span))
    });
    Reading::queens(Format::Picture, side, stops.collect(), claims.hints)
}
