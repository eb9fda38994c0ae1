//! Parts numbers that ran together because they filled their fields, as in ` 98 99100` or
//! `01040710`.

use super::{Cell, Content, Rectangle};
use crate::read::text::{Page, Span};

/// The rectangles that rows make once their numbers are parted, if any has more digits than a step
/// would.
pub fn unglued(page: &Page, rows: &[&[Cell]]) -> Vec<Rectangle> {
    let longest_row = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let last_step = rows.len() * rows.len().max(longest_row);
    let digits = last_step.max(10).ilog10() as usize + 1;
    let is_glued = |cell: &Cell| cell.number().is_some() && cell.span.len() > digits;
    let mut grids = Vec::new();
    if rows.len() > 2 && rows.iter().any(|row| row.iter().any(is_glued)) {
        // Steps from 0 may need a digit less.
        for field in [digits, digits - 1].into_iter().filter(|&field| field > 1) {
            grids.extend(in_fields(page, rows, field));
        }
    }
    grids
}

/// `None` if the rows then differ in length.
fn in_fields(page: &Page, rows: &[&[Cell]], field: usize) -> Option<Rectangle> {
    let mut cells = Vec::new();
    let mut width = 0;
    for (y, row) in rows.iter().enumerate() {
        for &cell in *row {
            push_parts(page, cell, field, &mut cells);
        }
        if y == 0 {
            width = cells.len();
        }
        if cells.len() != width * (y + 1) {
            return None;
        }
    }
    Some(Rectangle {
        width,
        cells,
        short_row: None,
    })
}

/// Adds a cell as numbers of `field` digits each, counted from its right.
fn push_parts(page: &Page, cell: Cell, field: usize, cells: &mut Vec<Cell>) {
    if cell.number().is_none() || cell.span.len() <= field {
        return cells.push(cell);
    }
    let whole = cell.span.range();
    for parts_after in (0..whole.len().div_ceil(field)).rev() {
        let end = whole.end - parts_after * field;
        let span = Span::new(end.saturating_sub(field).max(whole.start), end);
        cells.push(page.text(span).parse().map_or(cell, |number| Cell {
            content: Content::Number(number),
            span,
        }));
    }
}
