//! Rows that are drawn with bars and rules.

use super::kind::Kind;
use super::row::{Row, Style};
use crate::read::grid::{Cell, counts_rows_or_columns, plain_values};
use crate::read::puzzles::error::{PuzzleError, Result};
use crate::read::text::{Line, Page, TokenKind};

const WALLS: &str = "the lines between cells differ from row to row, and drawn walls are not read: \
                     draw every box whole, and give walls with --wall";

/// A drawing whose lines have gaps shows walls or an outline, which no cell would record.
pub fn refuse_walls(page: &Page, lines: &[Line], kinds: &[Kind]) -> Result {
    let mut first_bars = None;
    let mut first_indent = None;
    for (line, kind) in lines.iter().zip(kinds) {
        let is_broken = match kind {
            Kind::Rule => has_gap(page.text(line.span).trim()),
            Kind::Row(row) if !is_ruler(row) => {
                let bars = inner_bars(page, line, row);
                let first = first_bars.get_or_insert_with(|| bars.clone());

                let indent = page
                    .text(line.span)
                    .chars()
                    .take_while(|&c| c == ' ')
                    .count();
                let is_framed = page
                    .tokens(line)
                    .first()
                    .is_some_and(|token| token.kind == TokenKind::Bar);
                *first != bars
                    || (is_framed && first_indent.get_or_insert(indent).abs_diff(indent) > 1)
            }
            _ => false,
        };
        if is_broken {
            return Err(PuzzleError::at(line.number, WALLS));
        }
    }
    Ok(())
}

fn has_gap(rule: &str) -> bool {
    let is_corner = |c: char| c == '+' || matches!(c, '┌'..='╋' | '╒'..='╬');
    rule.split(is_corner)
        .any(|side| !side.is_empty() && side.trim().is_empty())
}

/// Whether it may number the columns, and so have other bars than the rows below.
fn is_ruler(row: &Row) -> bool {
    let numbers = plain_values(&row.cells);
    numbers.len() + 1 >= row.width() && counts_rows_or_columns(&numbers)
}

/// How many cells stand before each bar that has cells on both sides.
fn inner_bars(page: &Page, line: &Line, row: &Row) -> Vec<usize> {
    if row.style != Style::Bars {
        return Vec::new();
    }
    let bars = page
        .tokens(line)
        .iter()
        .filter(|token| token.kind == TokenKind::Bar);
    let places = bars.map(|bar| {
        row.cells
            .partition_point(|cell| cell.span.start <= bar.span.start)
    });
    places
        .filter(|place| (1..row.width()).contains(place))
        .collect()
}

/// The rows of cells, with the lines of each tall box made one, and without Markdown's empty head.
pub fn rows_of_boxes(page: &Page, kinds: &[Kind]) -> Vec<Vec<Cell>> {
    let mut bands: Vec<Vec<&Row>> = Vec::new();
    for band in kinds
        .split(|kind| kind.row().is_none())
        .filter(|band| !band.is_empty())
    {
        bands.push(band.iter().filter_map(Kind::row).collect());
    }
    if let Some(rows) = tall_boxes(page, &bands) {
        return rows;
    }
    let has_empty_head = matches!(kinds, [Kind::Row(head), Kind::Rule, ..] if head.is_blank());
    let skipped = usize::from(has_empty_head && bands.len() == 2 && bands[1].len() > 1);
    bands[skipped..]
        .iter()
        .flatten()
        .map(|row| row.cells.clone())
        .collect()
}

/// `None` unless all bands between rules are equally high, and have their numbers on one line.
fn tall_boxes(page: &Page, bands: &[Vec<&Row>]) -> Option<Vec<Vec<Cell>>> {
    let height = bands.first()?.len();
    let width = bands[0][0].width();
    let is_even =
        |band: &Vec<&Row>| band.len() == height && band.iter().all(|row| row.width() == width);
    if height < 2 || bands.len() < 2 || !bands.iter().all(is_even) {
        return None;
    }
    let has_numbers = |&line: &usize| bands.iter().any(|band| band[line].clues().next().is_some());
    let is_filled = |row: &&Row| !row.cells.iter().any(Cell::is_blank);
    let is_padding = |&line: &usize| bands.iter().any(|band| !is_filled(&band[line]));
    if (0..height).filter(has_numbers).count() > 1 || !(0..height).any(|line| is_padding(&line)) {
        return None;
    }
    let content = |band: &Vec<&Row>, x: usize| {
        let mut shown = band
            .iter()
            .map(|row| row.cells[x])
            .filter(|cell| !cell.is_blank());
        let first = shown.next().unwrap_or(band[0].cells[x]);
        shown
            .all(|cell| cell.shown(page) == first.shown(page))
            .then_some(first)
    };
    bands
        .iter()
        .map(|band| (0..width).map(|x| content(band, x)).collect())
        .collect()
}
