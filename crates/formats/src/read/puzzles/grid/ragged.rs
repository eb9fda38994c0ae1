//! Rows that may differ in length, because holes or empty squares are left out.

use std::collections::HashSet;

use super::mark::shows_squares;
use super::row::{Style, clues};
use crate::read::grid::{Cell, Content, Rectangle};
use crate::read::puzzles::error::{PuzzleError, Result, counted};
use crate::read::text::Page;

/// The cells of a grid in their places.
pub struct Layout {
    pub grid: Rectangle,
    pub voids: Voids,
}

/// What the void cells of a layout are.
pub enum Voids {
    /// Cells that are written with nothing in them.
    Written,
    /// Places where aligned rows have nothing.
    Gaps,
    /// The ends of short rows. Unless those are holes that were left off, this is the error.
    ShortRows(PuzzleError),
}

pub fn by_count(rows: &[&[Cell]]) -> Result<Rectangle> {
    Rectangle::by_count(rows).ok_or_else(|| PuzzleError::new("the rows differ too much in length"))
}

pub fn filled_up(page: &Page, rows: &[&[Cell]], style: Style) -> Result<Layout> {
    let grid = by_count(rows)?;
    let has_empty_cells = rows.iter().any(|row| row.iter().any(Cell::is_blank));
    if style == Style::Spaces
        && let Some(grid) = with_gaps(page, rows, &grid)
    {
        return Ok(Layout {
            grid,
            voids: Voids::Gaps,
        });
    }
    if style == Style::Spaces && are_staggered(page, rows) {
        return Err(PuzzleError::new(
            "every other row is shifted, as on a board of hexagons, but only squares are read",
        ));
    }
    if style == Style::Glued && has_empty_cells {
        return Ok(Layout {
            grid,
            voids: Voids::Gaps,
        });
    }
    let Some((short, length)) = grid.short_row else {
        return Ok(Layout {
            grid,
            voids: Voids::Written,
        });
    };
    // Where an empty cell is a square, those at the end of a row are often left off.
    let is_all_clues = rows.iter().all(|row| clues(row).count() == row.len());
    if style == Style::Delimiters
        && (has_empty_cells || is_all_clues)
        && !shows_squares(page, &grid.cells)
    {
        return Ok(Layout {
            grid,
            voids: Voids::Written,
        });
    }
    let what = format!(
        "row {} has {}, but another has {}",
        short + 1,
        counted(length, "cell"),
        grid.width
    );
    let line = rows[short]
        .first()
        .map(|cell| page.line_at(cell.span.start).number);
    let error = PuzzleError { line, what };
    // A short row of nothing but numbers is more likely a start square, a size or an end mark.
    let is_numbers = |row: &&[Cell]| {
        row.len() < grid.width
            && row
                .iter()
                .all(|cell| cell.number().is_some_and(|number| number != 0))
    };
    if style == Style::Bars
        || has_empty_cells
        || rows.iter().any(is_numbers)
        || !are_flush_left(page, rows)
    {
        return Err(error);
    }
    Ok(Layout {
        grid,
        voids: Voids::ShortRows(error),
    })
}

/// The rows by their columns, if they are aligned and leave places open before or between cells.
fn with_gaps(page: &Page, rows: &[&[Cell]], counted: &Rectangle) -> Option<Rectangle> {
    let is_ragged = counted.short_row.is_some();
    if is_ragged && rows.iter().all(|row| clues(row).count() == row.len()) {
        return Rectangle::by_position(page, rows);
    }
    let aligned = Rectangle::by_even_columns(page, rows)?;
    let shape = |row: &[Cell]| -> Vec<bool> {
        row.iter()
            .map(|cell| cell.content == Content::Void)
            .collect()
    };
    let shapes: HashSet<Vec<bool>> = aligned.cells.chunks(aligned.width).map(shape).collect();
    let has_gap = |shape: &Vec<bool>| !shape.is_sorted();
    // Rows of one length that are merely indented in two ways have no gaps.
    (shapes.iter().any(has_gap) && (is_ragged || shapes.len() > 2)).then_some(aligned)
}

fn are_staggered(page: &Page, rows: &[&[Cell]]) -> bool {
    let even: Vec<&[Cell]> = rows.iter().copied().step_by(2).collect();
    let odd: Vec<&[Cell]> = rows.iter().copied().skip(1).step_by(2).collect();
    let is_shifted = |pair: &[&[Cell]]| !are_flush_left(page, pair);
    rows.len() > 3
        && rows.windows(2).all(is_shifted)
        && are_flush_left(page, &even)
        && are_flush_left(page, &odd)
}

/// Whether the rows begin in one column, but for the digits of right-aligned numbers.
fn are_flush_left(page: &Page, rows: &[&[Cell]]) -> bool {
    let firsts = || rows.iter().filter_map(|row| row.first());
    let margin = |cell: &Cell| page.line_at(cell.span.start).span.start;
    let starts: HashSet<u32> = firsts()
        .map(|cell| cell.span.start - margin(cell))
        .collect();
    let ends: HashSet<u32> = firsts().map(|cell| cell.span.end - margin(cell)).collect();
    starts.len() == 1 || ends.len() == 1
}
