//! Squares as two numbers each: in the columns of a table, or one pair after another in a list.

use super::directions;
use super::moves::is_of_moves;
use super::numbers::{List, claim_flat};
use super::squares::{self, Point, Spelling};
use crate::read::claims::Claims;
use crate::read::reading::Naming;
use crate::read::table::{self, Cell, Origin, Row, is_serial};
use crate::read::text::{Page, Span};
use crate::read::{Coords, Format, Hints};

/// A wider table is no list of squares with some other columns.
const MOST_COLUMNS: usize = 7;

type Number = (i32, Span);

/// What shows that two numbers are a pair, from the surest sign to the least.
#[derive(Clone, Copy, PartialEq)]
enum Pairing {
    Brackets,
    Lines,
    /// They follow each other in a list.
    Turns,
    /// They follow each other in a list, with the number of their step.
    Threes,
    /// They stand in two rows, one above the other.
    Columns,
    Digits,
}

impl Pairing {
    /// The tokens of a pair, less a little for each step of doubt.
    fn tokens(self) -> f64 {
        match self {
            Pairing::Brackets => 2.0,
            Pairing::Lines => 1.9,
            Pairing::Turns => 1.8,
            Pairing::Threes => 2.7,
            Pairing::Columns => 1.7,
            Pairing::Digits => 1.0,
        }
    }
}

/// Claims rows that each hold a square or a move, or two rows that each hold a coordinate. Says whether that is
/// perfect.
pub(super) fn claim_rows(claims: &mut Claims<'_>, rows: &[Row<'_>]) -> bool {
    let (columns, is_bracketed) = (rows[0].numbers().count(), rows[0].origin == Origin::Brackets);
    if columns < 2 || rows.iter().any(|row| row.numbers().count() != columns) {
        return false;
    }
    let is_plain = columns == 2 && (is_bracketed || claims.hints.format == Some(Format::Pairs));
    if columns <= MOST_COLUMNS && (rows.len() > 2 || is_plain) {
        let table: Vec<Number> = rows.iter().flat_map(Row::numbers).collect();
        let pairing = if is_bracketed && columns <= 4 { Pairing::Brackets } else { Pairing::Lines };
        return claim_table(claims, &table, columns, pairing) || (columns == 2 && claim_numbered_list(claims, rows));
    }
    let ([first, second] | [_, first, second]) = rows else { return false };
    let points: Vec<Point> =
        first.numbers().zip(second.numbers()).map(|((a, span), (b, _))| Point::new((a, b), span)).collect();
    let is_too_long_for_queens = points.iter().all(|point| point.pair.0.max(point.pair.1) < columns as i32 - 2);
    (is_too_long_for_queens || is_serial(first.numbers().map(|(number, _)| number)))
        && claim_points(claims, table::span(rows), &points, Pairing::Columns)
}

/// Claims a list of numbers in twos, in threes with the number of the step, or of two digits each.
pub(super) fn claim_list(claims: &mut Claims<'_>, list: &List<'_>) -> bool {
    let numbers: Vec<Number> = list.numbers().collect();
    let has_two_digits = |&(number, span): &Number| number >= 0 && span.range().len() == 2;
    let digits =
        || numbers.iter().map(|&(number, span)| Point::new((number / 10, number % 10), span)).collect::<Vec<_>>();
    if numbers.len() < 8 && claims.hints.format != Some(Format::Pairs) {
        return false;
    }
    // Steps and cell numbers run far higher than coordinates do. This only saves time on long lists.
    let large = numbers.iter().filter(|&&(number, _)| number > numbers.len() as i32 / 2).count();
    let may_be_in = |turns: usize| numbers.len().is_multiple_of(turns) && 4 * large < numbers.len() + 200;
    (may_be_in(2) && claim_table(claims, &numbers, 2, Pairing::Turns))
        || (may_be_in(3) && claim_table(claims, &numbers, 3, Pairing::Threes))
        || (numbers.iter().all(has_two_digits) && claim_points(claims, list.span(), &digits(), Pairing::Digits))
}

/// Tries each four neighbouring columns as moves, and each two as squares, in the order of a column of steps.
fn claim_table(claims: &mut Claims<'_>, table: &[Number], columns: usize, pairing: Pairing) -> bool {
    let span = table[0].1.to(table[table.len() - 1].1);
    let column = |column: usize| table[column..].iter().step_by(columns);
    let points = |first: usize| column(first).zip(column(first + 1)).map(|(a, b)| Point::new((a.0, b.0), a.1.to(b.1)));
    let as_moves = (0..columns.saturating_sub(3)).any(|first| {
        let moves: Vec<Point> = points(first).zip(points(first + 2)).flat_map(<[Point; 2]>::from).collect();
        is_of_moves(&moves) && claim_points(claims, span, &moves, pairing)
    });
    as_moves
        || (0..columns - 1).any(|first| {
            let (points, mut others) = (points(first).collect::<Vec<_>>(), (0..first).chain(first + 2..columns));
            match others
                .find_map(|other| squares::in_order_of(&column(other).map(|step| step.0).collect::<Vec<_>>(), &points))
            {
                Some(ordered) => claim_points(claims, span, &ordered, pairing),
                None => pairing != Pairing::Threes && claim_points(claims, span, &points, pairing),
            }
        })
}

/// Claims rows that are a serial number and the number of a cell.
fn claim_numbered_list(claims: &mut Claims<'_>, rows: &[Row<'_>]) -> bool {
    let last = |row: &Row<'_>| row.cells.iter().rfind(|cell| cell.is_numbered()).copied();
    rows.len() >= 12 && is_serial(rows.iter().filter_map(|row| Some(row.numbers().next()?.0))) && {
        let cells: Vec<Cell> = rows.iter().filter_map(last).collect();
        claim_flat(claims, &List { cells: &cells, origin: Origin::Line, is_wrapped: true })
    }
}

fn claim_points(claims: &mut Claims<'_>, span: Span, points: &[Point], pairing: Pairing) -> bool {
    let hints = claims.hints;
    let least = points.iter().map(|point| point.pair.0.min(point.pair.1));
    let base = hints.base.unwrap_or(i32::from(least.clone().all(|least| least > 0)));
    let told = hints.coords.or_else(|| named_order(claims.page, points[0].span));
    let coords = told.unwrap_or_else(|| fitting_order(hints, points, base));
    // Pairs that are often negative say how far each move goes.
    if 3 * least.filter(|&least| least < 0).count() > points.len()
        && points.iter().all(|point| point.pair.0.unsigned_abs().max(point.pair.1.unsigned_abs()) < 10)
    {
        let offset =
            |point: &Point| Some(coords.square(point.pair, 1)).map(|offset| ((offset.x(), offset.y()), point.span));
        return directions::claim_moves(
            claims,
            &points.iter().filter_map(offset).collect::<Vec<_>>(),
            |offset| offset,
            pairing.tokens(),
        );
    }
    let is_bracketed = pairing == Pairing::Brackets
        || (pairing == Pairing::Lines && claims.page.before(points[0].span).ends_with('('));
    let (naming, tokens_per_stop, is_guess) = (Naming::Pairs(coords), pairing.tokens(), !is_bracketed);
    squares::claim(
        claims,
        span,
        points,
        Spelling { format: Format::Pairs, naming, coords, base, tokens_per_stop, is_guess },
    )
}

/// The order that a header or the names beside the first pair give: `x,y` or `row 3, column 5`.
fn named_order(page: &Page, first: Span) -> Option<Coords> {
    let before = page.before(Span { start: first.end, ..first });
    let start = (before.len().saturating_sub(60)..).find(|&start| before.is_char_boundary(start))?;
    let words = before[start..].rsplit(|c: char| !c.is_alphabetic());
    let distance = |name: &str| words.clone().position(|word| word.eq_ignore_ascii_case(name));
    let orders = [
        ("x", "y", Coords::Xy),
        ("col", "row", Coords::Xy),
        ("column", "row", Coords::Xy),
        ("file", "rank", Coords::Chess),
    ];
    before[start..].contains(char::is_alphabetic).then_some(())?;
    orders.into_iter().find_map(|(column, row, coords)| {
        Some(if distance(column)? > distance(row)? { coords } else { Coords::RowColumn })
    })
}

/// Row then column, unless only the other order fits the board that was told.
fn fitting_order(hints: &Hints, points: &[Point], base: i32) -> Coords {
    let Some(board) = &hints.board else { return Coords::RowColumn };
    let outside = |coords: Coords| {
        points.iter().filter(|point| !board.contains(coords.square(point.less(base), board.height()))).count()
    };
    if outside(Coords::Xy) == 0 && outside(Coords::RowColumn) > 1 { Coords::Xy } else { Coords::RowColumn }
}
