//! Queens as a list of the column of each row's queen.

use rudrata_core::Square;

use super::numbers::List;
use crate::read::Format;
use crate::read::claims::Claims;
use crate::read::reading::{Reading, Stop, Trust, count_distinct};
use crate::read::table::{Cell, Content, Origin, Row, is_serial};
use crate::read::text::{Line, Page, Span, TokenKind};

/// Says whether the reading is perfect.
pub(super) fn claim(claims: &mut Claims<'_>, list: &List<'_>) -> bool {
    claim_abreast(claims, list);
    read(claims, list).is_some_and(|reading| claims.propose(list.span(), reading))
}

/// Claims a list that is several permutations one after another.
fn claim_abreast(claims: &mut Claims<'_>, list: &List<'_>) {
    let columns = list.numbers().map(|(column, _)| column);
    let side = columns.clone().max().zip(columns.min()).map_or(0, |(most, least)| most.abs_diff(least) as usize + 1);
    if !list.is_wrapped
        && side >= 4
        && list.cells.len() > side
        && list.cells.chunks(side).all(|cells| cells.len() == side && is_permutation(cells))
    {
        let readings: Option<Vec<Reading>> =
            list.cells.chunks(side).map(|cells| read(claims, &List { cells, ..*list })).collect();
        claims.propose_abreast(list.span(), readings.unwrap_or_default());
    }
}

/// Claims permutations that are one word: `15863724`, `aehfcgbd`.
pub(super) fn claim_words(claims: &mut Claims<'_>) {
    let page = claims.page;
    for token in page.all_tokens().iter().filter(|token| (4..=26).contains(&token.span.range().len())) {
        let column = |glyph: u8| {
            if glyph.is_ascii_digit() { glyph - b'0' } else { glyph.to_ascii_lowercase().wrapping_sub(b'`') }
        };
        let word = page.text(token.span);
        let used = word.bytes().fold(0u32, |used, glyph| used | 1 << column(glyph).min(31));
        if ![used, used >> 1].contains(&((1 << word.len()) - 1)) {
            continue;
        }
        let cell =
            |(at, glyph)| Cell { content: Content::Number(column(glyph).into()), span: page.span_of(&word[at..=at]) };
        let cells: Vec<Cell> = word.bytes().enumerate().map(cell).collect();
        let reading = read(claims, &List { cells: &cells, origin: Origin::Line, is_wrapped: false });
        // Any count or year may be a permutation of a few digits.
        match reading.filter(|reading| reading.trust == Trust::Firm) {
            Some(reading) if reading.is_finished() && word.len() >= 7 => claims.propose(token.span, reading),
            Some(reading) if !page.line_at(token.span.start).is_prose => {
                claims.propose(token.span, Reading { trust: Trust::Weak, ..reading })
            }
            _ => false,
        };
    }
}

/// Claims rows that each have a serial number before the permutation, and nothing to part the two.
pub(super) fn claim_numbered(claims: &mut Claims<'_>, rows: &[Row<'_>]) {
    let permutations = |skipped: usize| rows.iter().filter(|row| is_permutation(&row.cells[skipped..])).count();
    let is_numbered = rows.iter().all(|row| row.cells.len() > 4)
        && is_serial(rows.iter().map(|row| row.cells[0].number().unwrap_or(-1)));
    let is_marked =
        |row: &Row<'_>| row.cells.len() > 4 && is_set_apart(claims.page, row.cells[0].span, row.cells[1].span);
    if (is_numbered && permutations(1) > permutations(0)) || (rows.len() == 1 && is_marked(&rows[0])) {
        for row in rows {
            let list = List { cells: &row.cells[1..], origin: row.origin, is_wrapped: false };
            if let Some(reading) = read(claims, &list) {
                // It must outweigh the row with its number, which may by chance be a larger solution.
                claims.propose(row.span(), Reading { tokens_per_stop: 2.0, ..reading });
            }
        }
    }
}

/// Whether a first number is marked as a label: `#3`, `3.`, `3)` or `[3]`.
fn is_set_apart(page: &Page, first: Span, second: Span) -> bool {
    page.before(first).ends_with('#') || page.between(first, second).contains(['.', ')', ']', ':', '[', '(', '{', '>'])
}

fn is_permutation(cells: &[Cell]) -> bool {
    let columns =
        cells.iter().filter_map(|cell| usize::try_from(cell.number()?).ok()).filter(|&column| column <= cells.len());
    let (count, has_both_ends) =
        (columns.clone().count(), columns.clone().min() == Some(0) && columns.clone().max() == Some(cells.len()));
    count >= cells.iter().filter(|cell| !cell.is_blank()).count()
        && !has_both_ends
        && count_distinct(cells.len() + 1, columns) == count
}

fn read(claims: &Claims<'_>, list: &List<'_>) -> Option<Reading> {
    let (page, hints) = (claims.page, claims.hints);
    // Outside brackets a mark is more likely a bullet or a dash than a row without a queen.
    let is_row =
        |cell: &&Cell| cell.is_numbered() || (list.origin == Origin::Brackets && cell.content == Content::Mark);
    let rows: Vec<(Option<i32>, Span)> =
        list.cells.iter().filter(is_row).map(|cell| (cell.number(), cell.span)).collect();
    let side = rows.len();
    let columns = rows.iter().filter_map(|&(column, _)| usize::try_from(column?).ok());
    let on_board = columns.clone().filter(|&column| column <= side);
    let (queens, distinct) = (columns.clone().count(), count_distinct(side + 1, on_board.clone()));
    let is_told = hints.format == Some(Format::Permutation)
        || (hints.wants_queens() && hints.size() == Some((side as u32, side as u32)));
    let has_strays = columns.clone().any(|column| column > 2 * side) || on_board.count() + 1 < queens;
    if has_strays
        || rows.iter().any(|&(column, _)| column.is_some_and(|column| column < -1))
        || (list.is_wrapped && distinct + 2 < side)
    {
        return None;
    }
    let base = hints.base.unwrap_or(i32::from(columns.clone().min()? > 0));
    let stop = |(y, &(column, span)): (i32, &(Option<i32>, Span))| {
        Some(Stop::new(Square::new(column.filter(|&column| column >= base)? - base, y), span))
    };
    let reading = Reading::queens(Format::Permutation, side, (0..).zip(&rows).filter_map(stop).collect(), hints)?;
    let is_ruler = is_serial(columns.map(|column| column as i32)) && list.origin != Origin::Brackets;
    let is_permutation = distinct == side && reading.covered == side;
    let is_far_off = distinct + 2 < queens || 2 * distinct < side;
    let trust = match side {
        1 if ends_a_bare_line(page, list) => Trust::Weak,
        ..4 if is_told => Trust::Weak,
        ..4 => return None,
        // With so many queens a few clashes are little, and a grid with a slip would pass for them.
        _ if !is_told && !reading.is_flawless() && is_rectangle(page, list) => {
            (is_permutation && reading.fit >= 0.6).then_some(Trust::Faint)?
        }
        _ if list.is_wrapped || list.origin == Origin::Sentence => {
            (is_permutation && reading.fit >= 0.6).then_some(Trust::Firm)?
        }
        _ if is_ruler && is_one_of_several(page, list) => Trust::Weak,
        _ if is_ruler => (page.all_tokens().len() <= 2 * side).then_some(Trust::Faint)?,
        _ if is_far_off && is_told => Trust::Weak,
        _ if is_far_off => (side <= 32).then_some(Trust::Faint)?,
        _ if is_told || is_permutation => Trust::Firm,
        _ => Trust::Weak,
    };
    Some(Reading { trust, base: Some(base), ..reading })
}

/// Whether a list is wrapped into three or more lines of one length, as the rows of a grid are.
fn is_rectangle(page: &Page, list: &List<'_>) -> bool {
    let line_of = |cell: &Cell| page.index_at(cell.span.start);
    list.is_wrapped && {
        let lengths: Vec<usize> = list.cells.chunk_by(|a, b| line_of(a) == line_of(b)).map(<[Cell]>::len).collect();
        lengths.len() >= 3 && lengths[0] > 1 && lengths.iter().all(|&length| length == lengths[0])
    }
}

/// Whether a list is in square brackets at the end of a line without words, as `1: [0]` is.
fn ends_a_bare_line(page: &Page, list: &List<'_>) -> bool {
    let tokens = page.tokens(page.line_at(list.span().start));
    let is_short = tokens.len() < 10 && tokens.last().is_some_and(|last| last.kind == TokenKind::Close);
    is_short && list.origin == Origin::Brackets && page.before(list.span()).ends_with('[') && page.wording(tokens) == 0
}

/// Whether a list has its line to itself, and the next line is like it. A header is followed by something else.
fn is_one_of_several(page: &Page, list: &List<'_>) -> bool {
    let numbers = |line: Option<&Line>| line.map(|line| page.tokens(line).iter().map(|token| token.number().is_some()));
    let index = page.index_at(list.span().start);
    let (own, next) = (numbers(page.lines().get(index)), numbers(page.lines().get(index + 1)));
    own.zip(next).is_some_and(|(own, next)| own.len() == list.cells.len() && own.eq(next))
}
