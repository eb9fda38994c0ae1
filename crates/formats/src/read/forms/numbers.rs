//! Offers each stretch of rows of numbers to the forms that are made of numbers.

use super::{cells, grid, pairs, permutation};
use crate::read::claims::Claims;
use crate::read::table::{self, Cell, Origin, Row, Table};
use crate::read::text::{Span, TokenKind};

pub(super) fn claim(claims: &mut Claims<'_>) {
    let page = claims.page;
    let has_brackets = page.all_tokens().iter().any(|token| token.kind == TokenKind::Close);
    let tables = [has_brackets.then(|| Table::of_brackets(page)), Some(Table::of_lines(page).without_rules(page))];
    for table in tables.iter().flatten() {
        let runs = table.runs(page);
        runs.for_each_piece(|rows| claim_piece(claims, rows));
        runs.for_each_widened(|rows| _ = pairs::claim_rows(claims, rows));
    }
}

/// Reads rows together, then those among them that are equally wide or are numbered through.
/// Says whether the reading is perfect.
fn claim_piece(claims: &mut Claims<'_>, rows: &[Row<'_>]) -> bool {
    if claim_rows(claims, rows) {
        return true;
    }
    let alike = rows.chunk_by(|a, b| a.cells.len() == b.cells.len());
    let serial = |row: &Row<'_>| row.numbers().next().map_or(0, |(number, _)| number);
    let is_numbered = rows[0].numbers().count() > 2 && table::is_serial(rows.iter().map(serial));
    let counted = rows.chunk_by(|a, b| !is_numbered || serial(a) < serial(b));
    alike
        .chain(counted)
        .filter(|part| (2..rows.len()).contains(&part.len()))
        .for_each(|part| _ = claim_rows(claims, part));
    false
}

fn claim_rows(claims: &mut Claims<'_>, rows: &[Row<'_>]) -> bool {
    if grid::claim(claims, rows) {
        return true;
    }
    let rows: Vec<Row<'_>> = rows.iter().copied().filter(Row::has_numbers).collect();
    permutation::claim_numbered(claims, &rows);
    !rows.is_empty() && (pairs::claim_rows(claims, &rows) || claim_list(claims, &rows))
}

/// Reads rows as one list that is wrapped over them.
fn claim_list(claims: &mut Claims<'_>, rows: &[Row<'_>]) -> bool {
    let cells: Vec<Cell> = rows.iter().flat_map(|row| row.cells).filter(|cell| !cell.is_blank()).copied().collect();
    if !cells.iter().any(Cell::is_numbered) {
        return false;
    }
    let list = List { cells: &cells, origin: rows[0].origin, is_wrapped: rows.len() > 1 };
    claim_flat(claims, &list) | pairs::claim_list(claims, &list)
}

/// Reads a list that has a number for each square or each queen. All readings are tried, to find an ambiguity.
pub(super) fn claim_flat(claims: &mut Claims<'_>, list: &List<'_>) -> bool {
    cells::claim(claims, list) | permutation::claim(claims, list)
}

/// Cells one after another, with a number among them.
pub(super) struct List<'a> {
    pub cells: &'a [Cell],
    pub origin: Origin,
    /// Whether it was put together from several rows.
    pub is_wrapped: bool,
}

impl List<'_> {
    pub fn numbers(&self) -> impl Iterator<Item = (i32, Span)> + Clone {
        table::numbers(self.cells)
    }

    /// From its first number to its last.
    pub fn span(&self) -> Span {
        let mut spans = self.cells.iter().filter(|cell| cell.is_numbered()).map(|cell| cell.span);
        spans.next().map(|first| first.to(spans.next_back().unwrap_or(first))).unwrap_or_default()
    }
}
