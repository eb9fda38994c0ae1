//! Squares as two numbers each: in the columns of a table, or one pair after another in a list.

use super::numbers::{List, claim_flat};
use super::squares::{self, Point, Spelling};
use crate::read::claims::Claims;
use crate::read::reading::{Naming, count_distinct};
use crate::read::table::{self, Cell, Origin, Row, is_serial};
use crate::read::text::{Page, Span};
use crate::read::{Coords, Format};

/// A wider table is no list of squares with some other columns.
const MOST_COLUMNS: usize = 7;

type Number = (i32, Span);

/// Claims rows that each hold a square, or a move from one to another. Says whether that is perfect.
pub(super) fn claim_columns(claims: &mut Claims<'_>, rows: &[Row<'_>]) -> bool {
    let numbers = |row: &Row<'_>| {
        List { cells: row.cells, origin: row.origin, is_wrapped: false }.numbers().collect::<Vec<Number>>()
    };
    let width = |row: &Row<'_>| row.cells.iter().flat_map(Cell::numbers).count();
    let (columns, is_bracketed) = (width(&rows[0]), rows[0].origin == Origin::Brackets);
    if rows.iter().any(|row| width(row) != columns) {
        return false;
    }
    let is_told = claims.hints.format == Some(Format::Pairs);
    if columns <= MOST_COLUMNS && (rows.len() > 2 || (columns == 2 && (is_bracketed || is_told))) {
        let table: Vec<Number> = rows.iter().flat_map(numbers).collect();
        return claim_table(claims, &table, columns, if is_bracketed { 2.0 } else { 1.9 })
            || claim_last_column(claims, rows, columns);
    }
    // A row of first coordinates above a row of second ones.
    let ([first, second] | [_, first, second]) = rows else { return false };
    let table: Vec<Number> =
        numbers(first).into_iter().zip(numbers(second)).flat_map(|(a, b)| [a, (b.0, a.1)]).collect();
    let is_long = columns > 2 + table.iter().map(|number| number.0.max(0) as usize).max().unwrap_or(0);
    let is_keyed = is_serial(numbers(first).into_iter().map(|number| number.0));
    (is_long || is_keyed) && claim_points(claims, table::span(rows), points(&table, 2, 0), 1.7)
}

/// Claims a list of numbers in twos, in threes with the number of the step, or of two digits each.
pub(super) fn claim_list(claims: &mut Claims<'_>, list: &List<'_>) -> bool {
    let numbers: Vec<Number> = list.numbers().collect();
    if numbers.len() < 8 && claims.hints.format != Some(Format::Pairs) {
        return false;
    }
    let has_two_digits = |&(number, span): &Number| number >= 0 && span.range().len() == 2;
    let digits = numbers.iter().map(|&(number, span)| Point::new((number / 10, number % 10), span));
    let is_stepped = |column: usize| is_serial(numbers.iter().skip(column).step_by(3).map(|number| number.0));
    (numbers.len().is_multiple_of(2) && claim_table(claims, &numbers, 2, 1.8))
        || (numbers.len().is_multiple_of(3)
            && (is_stepped(0) || is_stepped(2))
            && claim_table(claims, &numbers, 3, 2.7))
        || (numbers.iter().all(has_two_digits) && claim_points(claims, list.span(), digits.collect(), 1.0))
}

/// Tries each two neighbouring columns as squares, and each four as moves.
fn claim_table(claims: &mut Claims<'_>, table: &[Number], columns: usize, tokens_per_stop: f64) -> bool {
    let (Some(first), Some(last)) = (table.first(), table.last()) else { return false };
    let span = first.1.to(last.1);
    (1..columns).any(|second| {
        let mut found = points(table, columns, second - 1);
        let others = (0..columns).filter(|&column| column + 1 != second && column != second);
        if let Some(steps) =
            others.map(|column| table.iter().skip(column).step_by(columns)).find(|column| counts_steps(column.clone()))
        {
            found = in_order(found, steps.map(|step| step.0));
        }
        let moves = || {
            points(table, columns, second - 1)
                .into_iter()
                .zip(points(table, columns, second + 1))
                .flat_map(<[Point; 2]>::from)
        };
        (second + 2 < columns
            && squares::is_of_moves(&moves().collect::<Vec<_>>())
            && claim_points(claims, span, moves().collect(), tokens_per_stop))
            || claim_points(claims, span, found, tokens_per_stop)
    })
}

/// A numbered column of cell numbers, or of the columns of queens.
fn claim_last_column(claims: &mut Claims<'_>, rows: &[Row<'_>], columns: usize) -> bool {
    let is_numbered =
        columns == 2 && rows.len() >= 12 && is_serial(rows.iter().filter_map(|row| row.cells[0].number()));
    let cells: Vec<Cell> =
        rows.iter().filter_map(|row| row.cells.iter().rfind(|cell| cell.is_numbered()).copied()).collect();
    is_numbered && claim_flat(claims, &List { cells: &cells, origin: Origin::Line, is_wrapped: true })
}

fn points(table: &[Number], columns: usize, first: usize) -> Vec<Point> {
    let point = |row: &[Number]| Point::new((row[first].0, row[first + 1].0), row[first].1.to(row[first + 1].1));
    table.chunks(columns).map(point).collect()
}

/// Whether a column holds nearly each of the steps once.
fn counts_steps<'a>(column: impl Iterator<Item = &'a Number> + Clone) -> bool {
    let rows = column.clone().count();
    let steps = column.filter_map(|step| usize::try_from(step.0).ok()).filter(|&step| step <= rows);
    rows > 2 && 10 * count_distinct(rows + 1, steps) >= 9 * rows
}

fn in_order(points: Vec<Point>, steps: impl Iterator<Item = i32>) -> Vec<Point> {
    let mut numbered: Vec<(i32, Point)> = steps.zip(points).collect();
    numbered.sort_by_key(|&(step, _)| step);
    let follows = |index: usize| index == 0 || numbered[index - 1].0.checked_add(1) == Some(numbered[index].0);
    (0..numbered.len()).map(|index| Point { is_misnumbered: !follows(index), ..numbered[index].1 }).collect()
}

fn claim_points(claims: &mut Claims<'_>, span: Span, points: Vec<Point>, tokens_per_stop: f64) -> bool {
    let has_zero = points.iter().any(|point| point.pair.0.min(point.pair.1) <= 0);
    let base = claims.hints.base.unwrap_or(i32::from(!has_zero));
    let coords = claims
        .hints
        .coords
        .or_else(|| named_order(claims.page, points[0].span))
        .unwrap_or_else(|| fitting_order(claims, &points, base));
    let spelling = Spelling { format: Format::Pairs, naming: Naming::Pairs(coords), coords, base, tokens_per_stop };
    squares::claim(claims, span, &points, spelling)
}

/// The order that a header or the names beside the first pair give: `x,y` or `row 3, column 5`.
fn named_order(page: &Page, first: Span) -> Option<Coords> {
    let before = page.before(Span { start: first.end, ..first });
    let start = (before.len().saturating_sub(60)..).find(|&start| before.is_char_boundary(start))?;
    let words: Vec<String> = before[start..].split(|c: char| !c.is_alphabetic()).map(str::to_lowercase).collect();
    let last = |names: &[&str]| words.iter().rposition(|word| names.contains(&word.as_str()));
    let (column, row) = (last(&["x", "col", "column", "file"])?, last(&["y", "row", "rank"])?);
    Some(if row < column {
        Coords::RowColumn
    } else if words[row] == "rank" {
        Coords::Chess
    } else {
        Coords::Xy
    })
}

/// Row then column, unless only the other order fits the board that was told.
fn fitting_order(claims: &Claims<'_>, points: &[Point], base: i32) -> Coords {
    let outside = |coords: Coords| {
        let Some(board) = &claims.hints.board else { return 0 };
        points.iter().filter(|point| !board.contains(coords.square(point.from_0(base), board.height()))).count()
    };
    if outside(Coords::Xy) == 0 && outside(Coords::RowColumn) > 1 { Coords::Xy } else { Coords::RowColumn }
}
