//! Queens as a list of the column of each row's queen.

use rudrata_core::Square;

use super::numbers::List;
use crate::read::Format;
use crate::read::claims::Claims;
use crate::read::reading::{Reading, Stop, Trust, count_distinct};
use crate::read::table::{Cell, Content, Origin, Row, is_serial};
use crate::read::text::{Page, Span, TokenKind};

/// Says whether the reading is perfect.
pub(super) fn claim(claims: &mut Claims<'_>, list: &List<'_>) -> bool {
    let reading = match list.cells {
        [cell] if (4..=10).contains(&cell.span.range().len()) => glued(claims, cell.span),
        _ => read(claims, list),
    };
    reading.is_some_and(|reading| claims.propose(list.span(), reading))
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
    let between = page.text(Span { start: first.end, end: second.start.max(first.end) });
    page.before(first).ends_with('#') || between.contains(['.', ')', ']', ':', '[', '(', '{', '>'])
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
    let trust = match side {
        1 if is_told || ends_a_bare_line(page, list) => Trust::Weak,
        1..=3 => Some(Trust::Weak).filter(|_| is_told)?,
        _ if list.is_wrapped || list.origin == Origin::Sentence => {
            Some(Trust::Firm).filter(|_| reading.fit >= 0.6 && distinct == side)?
        }
        _ if is_ruler || distinct + 2 < queens || 2 * distinct < side => {
            if is_told && !is_ruler {
                Trust::Weak
            } else {
                Trust::Faint
            }
        }
        _ if is_told || (distinct == side && reading.covered == side) => Trust::Firm,
        _ => Trust::Weak,
    };
    Some(Reading { trust, base: Some(base), ..reading })
}

/// Whether a list is in square brackets at the end of a line without words, as `1: [0]` is.
fn ends_a_bare_line(page: &Page, list: &List<'_>) -> bool {
    let tokens = page.tokens(page.line_at(list.span().start));
    let is_short = tokens.len() < 10 && tokens.last().is_some_and(|last| last.kind == TokenKind::Close);
    is_short && list.origin == Origin::Brackets && page.before(list.span()).ends_with('[') && page.wording(tokens) == 0
}

/// Digits with nothing between them: `15863724`.
fn glued(claims: &Claims<'_>, span: Span) -> Option<Reading> {
    let digit =
        |digit: &str| Some(Cell { content: Content::Number(digit.parse().ok()?), span: claims.page.span_of(digit) });
    let cells: Vec<Cell> = claims.page.text(span).split_inclusive(|_| true).map(digit).collect::<Option<_>>()?;
    let reading = read(claims, &List { cells: &cells, origin: Origin::Line, is_wrapped: false })?;
    // Any count or year may be a permutation of a few digits.
    let is_bare = !claims.page.is_prose(claims.page.line_at(span.start));
    let trust = if reading.is_finished() && cells.len() >= 7 {
        Trust::Firm
    } else {
        Some(reading.trust.min(Trust::Weak)).filter(|&trust| is_bare && trust == Trust::Weak)?
    };
    Some(Reading { trust, ..reading })
}
