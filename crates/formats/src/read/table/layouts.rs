//! The rectangles that some rows might be meant as. Only the moves can tell which is right.

use super::{Cell, Content, Rectangle, Row, without_labels};
use crate::read::text::{Page, Span};

/// The widest row in which every place is tried for a cell that was left out.
const WIDEST_TO_MEND: usize = 32;

/// The plainest first. A rectangle of the `told_width` keeps its margins.
pub(in crate::read) fn layouts(
    page: &Page,
    rows: &[Row<'_>],
    told_width: Option<usize>,
) -> impl Iterator<Item = Rectangle> {
    let width = rows.iter().filter(|row| row.has_numbers()).map(|row| row.cells.len()).max();
    let belongs = |row: &&Row<'_>| row.has_numbers() || width.is_none_or(|width| row.cells.len() == width);
    let all: Vec<&[Cell]> = rows.iter().filter(belongs).map(|row| row.cells).collect();
    let filled: Vec<&[Cell]> = all.iter().copied().filter(|row| !row.iter().all(Cell::is_blank)).collect();
    let unglued = unglued(page, &filled);
    let ways = if filled.is_empty() || filled.len() == all.len() { vec![all] } else { vec![filled, all] };
    let rectangles =
        ways.into_iter().flat_map(|rows| without_labels(page, rows)).flat_map(|rows| arrangements(page, &rows));
    let trim =
        move |grid: Rectangle| if Some(grid.width) == told_width { Some(grid) } else { grid.without_margins(page) };
    rectangles.chain(unglued).filter_map(trim)
}

/// Ragged rows are aligned, lack only blank cells at their ends, or have lost a cell somewhere.
fn arrangements(page: &Page, rows: &[&[Cell]]) -> Vec<Rectangle> {
    let counted = Rectangle::by_count(rows);
    let Some((short, length)) = counted.as_ref().map_or(Some((0, 0)), |counted| counted.short_row) else {
        return counted.into_iter().collect();
    };
    let mut found: Vec<Rectangle> = Rectangle::by_position(page, rows).into_iter().collect();
    let Some(counted) = counted else { return found };
    let padding = counted.cells.len() - rows.iter().map(|row| row.len()).sum::<usize>();
    if padding == 1 && counted.width <= WIDEST_TO_MEND {
        let row = short * counted.width;
        found.extend((0..length).map(|gap| {
            let mut mended = counted.clone();
            mended.cells[row + gap..=row + length].rotate_right(1);
            mended
        }));
    }
    let has_blanks = rows.iter().copied().flatten().any(Cell::is_blank);
    found.extend((has_blanks || 4 * padding <= counted.cells.len()).then_some(counted));
    found
}

/// The rows with numbers parted that ran together because one filled its field, as in ` 98 99100`.
fn unglued(page: &Page, rows: &[&[Cell]]) -> Vec<Rectangle> {
    let longest_row = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let digits = (rows.len() * rows.len().max(longest_row)).max(10).ilog10() as usize + 1;
    let is_glued = |cell: &Cell| cell.number().is_some() && cell.span.range().len() > digits;
    let parted = |field: usize| {
        let rows: Vec<Vec<Cell>> =
            rows.iter().map(|row| row.iter().flat_map(|cell| part(page, *cell, field)).collect()).collect();
        Rectangle::by_count(&rows.iter().map(Vec::as_slice).collect::<Vec<_>>()).filter(|grid| grid.short_row.is_none())
    };
    let has_glued = rows.len() > 2 && rows.iter().copied().flatten().any(is_glued);
    [digits, digits - 1].into_iter().filter(|&field| has_glued && field > 1).filter_map(parted).collect()
}

/// A cell as numbers of `field` digits each, counted from its right.
fn part(page: &Page, cell: Cell, field: usize) -> impl Iterator<Item = Cell> {
    let Span { start, end } = cell.span;
    let parts = if cell.number().is_some() { cell.span.range().len().div_ceil(field) as u32 } else { 1 };
    (0..parts).rev().map(move |after| {
        let end = end - after * field as u32;
        let span = Span { start: end.saturating_sub(field as u32).max(start), end };
        let number = page.text(if parts > 1 { span } else { Span::default() }).parse();
        number.map_or(cell, |number| Cell { content: Content::Number(number), span })
    })
}
