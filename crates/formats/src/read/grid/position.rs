//! Lays rows of cells out by where they stand in their lines.

use std::ops::Range;

use super::{Cell, Rectangle};
use crate::geometry::gcd;
use crate::read::text::{Page, Span, next_column};

impl Rectangle {
    /// Cells that stand above one another make a column. `None` if they do not line up.
    pub fn by_position(page: &Page, rows: &[&[Cell]]) -> Option<Rectangle> {
        let placed = placed(page, rows)?;
        let edges = right_edges(&placed);
        let pitch = edges.windows(2).map(|pair| pair[1] - pair[0]).fold(0, gcd);
        let widest = placed.iter().map(|placed| placed.columns.len()).max()?;
        // Evenly spaced columns also tell where one is wholly empty.
        let is_even = pitch > widest && edges.windows(2).any(|pair| pair[1] - pair[0] == pitch);
        let column = |rank: usize| {
            if is_even {
                (edges[rank] - edges[0]) / pitch
            } else {
                rank
            }
        };
        let mut rectangle = Rectangle::blank(rows, column(edges.len() - 1) + 1)?;
        for PlacedCell { cell, y, columns } in placed {
            let x = column(edges.partition_point(|&edge| edge < columns.end));
            if !std::mem::replace(&mut rectangle.cells[y * rectangle.width + x], cell).is_blank() {
                return None;
            }
        }
        Some(rectangle)
    }

    /// The same, but only if all cells end, or all begin, in evenly spaced columns.
    pub fn by_even_columns(page: &Page, rows: &[&[Cell]]) -> Option<Rectangle> {
        let placed = placed(page, rows)?;
        let widest = placed.iter().map(|cell| cell.columns.len()).max()?;
        let ends: Vec<usize> = placed.iter().map(|cell| cell.columns.end).collect();
        let starts: Vec<usize> = placed.iter().map(|cell| cell.columns.start).collect();
        [ends, starts].into_iter().find_map(|edges| {
            let first = *edges.iter().min()?;
            let last = *edges.iter().max()?;
            let pitch = edges.iter().map(|edge| edge - first).fold(0, gcd);
            if pitch <= widest {
                return None;
            }
            let mut rectangle = Rectangle::blank(rows, (last - first) / pitch + 1)?;
            for (placed, edge) in placed.iter().zip(edges) {
                let index = placed.y * rectangle.width + (edge - first) / pitch;
                rectangle.cells[index] = placed.cell;
            }
            Some(rectangle)
        })
    }
}

/// A cell of the row `y`, and the columns of a terminal that it takes.
pub(super) struct PlacedCell {
    pub cell: Cell,
    pub y: usize,
    pub columns: Range<usize>,
}

/// The cells of some rows, blank ones aside. `None` if a row shares or leaves its line.
pub(super) fn placed(page: &Page, rows: &[&[Cell]]) -> Option<Vec<PlacedCell>> {
    let mut placed = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        place(page, y, row, &mut placed)?;
    }
    Some(placed)
}

fn place(page: &Page, y: usize, row: &[Cell], placed: &mut Vec<PlacedCell>) -> Option<()> {
    const LONGEST_INDENT: u32 = 4096;
    let (Some(first), Some(last)) = (row.first(), row.last()) else {
        return Some(());
    };
    let line = page.line_at(first.span.start).span;
    if first.span.start - line.start >= LONGEST_INDENT || last.span.end > line.end {
        return None;
    }
    let after = |column: usize, span: Span| page.text(span).chars().fold(column, next_column);
    let mut offset = line.start;
    let mut column = 0;
    for &cell in row.iter().filter(|cell| !cell.is_blank()) {
        if cell.span.start < offset || cell.span.end > line.end {
            return None;
        }
        let start = after(
            column,
            Span {
                start: offset,
                end: cell.span.start,
            },
        );
        offset = cell.span.end;
        column = after(start, cell.span);
        placed.push(PlacedCell {
            cell,
            y,
            columns: start..column,
        });
    }
    Some(())
}

/// Where each group of overlapping cells ends.
fn right_edges(placed: &[PlacedCell]) -> Vec<usize> {
    let end = placed.iter().map(|cell| cell.columns.end).max();
    let mut is_taken = vec![false; end.unwrap_or(0) + 1];
    for cell in placed {
        is_taken[cell.columns.clone()].fill(true);
    }
    (1..is_taken.len())
        .filter(|&column| is_taken[column - 1] && !is_taken[column])
        .collect()
}
