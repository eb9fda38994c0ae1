//! Numbers in rows: the cells of lines and of brackets, and the rectangles that they make.

mod brackets;
mod cell;
mod labels;
mod layouts;
mod lines;
mod rectangle;

pub(super) use cell::{Cell, Content};
pub(super) use labels::{is_serial, without_labels};
pub(super) use layouts::layouts;
pub(super) use rectangle::{Rectangle, gcd, next_column};

use std::ops::Range;

use super::text::{Item, Page, Runs, Span};

/// The cells of one line, or of one innermost pair of brackets.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    /// At least one.
    pub cells: &'a [Cell],
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Line,
    /// The numbers that are scattered through a line of words.
    Sentence,
    Brackets,
}

impl Row<'_> {
    pub fn span(&self) -> Span {
        self.cells[0].span.to(self.cells[self.cells.len() - 1].span)
    }

    pub fn numbers(&self) -> impl Iterator<Item = (i32, Span)> + Clone {
        numbers(self.cells)
    }

    pub fn has_numbers(&self) -> bool {
        self.cells.iter().any(Cell::is_numbered)
    }
}

/// The numbers in some cells, each with the span of its cell.
pub(super) fn numbers(cells: &[Cell]) -> impl Iterator<Item = (i32, Span)> + Clone {
    cells.iter().flat_map(|cell| cell.numbers().map(|number| (number, cell.span)))
}

/// The span of some rows, at least one.
pub(super) fn span(rows: &[Row<'_>]) -> Span {
    rows[0].span().to(rows[rows.len() - 1].span())
}

/// All the rows of one sort on a page.
#[derive(Default)]
pub(super) struct Table {
    cells: Vec<Cell>,
    rows: Vec<Item<(Range<usize>, Origin)>>,
}

impl Table {
    pub fn rows(&self) -> impl Iterator<Item = Item<Row<'_>>> {
        self.rows.iter().map(|Item { value: (cells, origin), lines, shape, gap }| {
            let value = Row { cells: &self.cells[cells.clone()], origin: *origin };
            Item { value, lines: *lines, shape: *shape, gap: *gap }
        })
    }

    pub fn runs(&self, page: &Page) -> Runs<Row<'_>> {
        Runs::new(page, &self.rows().collect::<Vec<_>>())
    }
}
