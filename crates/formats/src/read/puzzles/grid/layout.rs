//! Makes a rectangle of the rows of one grid.

use super::blocks::Block;
use super::boxes::{refuse_walls, rows_of_boxes};
use super::flat::{folded, is_cell_a_line, is_wrapped};
use super::glued::glued_rows;
use super::kind::Kind;
use super::labels::without_labels;
use super::margins::without_margins;
use super::ragged::{Layout, Voids, filled_up};
use super::row::{Row, Style, is_cell};
use crate::geometry::Size;
use crate::read::grid::Cell;
use crate::read::puzzles::error::{CELLS, PuzzleError, Result};
use crate::read::text::Page;

/// `is_told` says whether a size is the one that a caption or `--board` states.
pub fn lay_out(
    page: &Page,
    kinds: &[Kind],
    block: &Block,
    is_told: &dyn Fn(Size) -> bool,
) -> Result<Layout> {
    let own = &kinds[block.rows.clone()];
    refuse_walls(page, &page.lines()[block.rows.clone()], own)?;
    let (cells, style) = rows_of_cells(page, own)?;
    let mut rows: Vec<&[Cell]> = cells.iter().map(Vec::as_slice).collect();
    if rows.iter().all(|row| row.is_empty()) {
        return Err(PuzzleError::new(format!("the puzzle has no grid: {CELLS}")));
    }
    if rows.len() == 1 || is_cell_a_line(&rows) || is_wrapped(page, &rows) {
        let grid = folded(&rows.concat(), is_told)?;
        return Ok(Layout {
            grid,
            voids: Voids::Written,
        });
    }
    if style == Style::Delimiters {
        let has_title = matches!(kinds[..block.rows.start].last(), Some(Kind::Caption))
            && page
                .text(page.lines()[block.rows.start - 1].span)
                .ends_with([',', ';', '\t']);
        rows = without_margins(page, &rows, has_title, is_told)?;
    }
    if style != Style::Glued {
        let labelled = kinds[block.with_captions.clone()]
            .iter()
            .find_map(|kind| match kind {
                Kind::ColumnLabels(count) => Some(*count),
                _ => None,
            });
        rows = without_labels(page, rows, labelled, is_told)?;
    }
    filled_up(page, &rows, style)
}

/// The cells of each row, in the one style that suits them all.
fn rows_of_cells(page: &Page, kinds: &[Kind]) -> Result<(Vec<Vec<Cell>>, Style)> {
    let rows: Vec<&Row> = kinds.iter().filter_map(Kind::row).collect();
    let has = |style: Style| rows.iter().any(|row| row.style == style);
    if has(Style::Bars) {
        return Ok((rows_of_boxes(page, kinds), Style::Bars));
    }
    if let Some(glued) = glued_rows(page, &rows) {
        return Ok((glued, Style::Glued));
    }
    let style = if has(Style::Delimiters) {
        Style::Delimiters
    } else {
        Style::Spaces
    };
    let cells = rows.iter().map(|row| parted_cells(page, row));
    Ok((cells.collect::<Result<_>>()?, style))
}

/// The cells of a row that stands among rows with something between their cells.
fn parted_cells(page: &Page, row: &Row) -> Result<Vec<Cell>> {
    if row.style != Style::Glued {
        return Ok(row.cells.clone());
    }
    let parted = Row::parted(page, page.line_at(row.span.start)).ok_or_else(|| {
        let bad = page
            .text(row.span)
            .split_whitespace()
            .find(|field| !is_cell(field));
        let span = bad.map_or(row.span, |field| page.span_of(field));
        PuzzleError::quoting(page, span, &format!("is no cell of a puzzle: {CELLS}"))
    })?;
    Ok(parted.cells)
}
