//! Edges of a table that may be labels and no part of the board.

use super::{Cell, Content, plain_values};
use crate::read::integers::is_serial;
use crate::read::text::Page;

type Rows<'a> = Vec<&'a [Cell]>;

#[derive(Clone, Copy, PartialEq)]
enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

/// The rows as they are, and without each set of edges that look like labels. Which is right shows
/// in what fits.
pub fn without_labels<'a>(page: &Page, rows: Rows<'a>) -> Vec<Rows<'a>> {
    let mut variants = vec![rows];
    for edge in [Edge::Top, Edge::Bottom, Edge::Left, Edge::Right] {
        for index in 0..variants.len() {
            variants
                .extend(without_edge(page, &variants[index], edge).filter(|rows| !rows.is_empty()));
        }
    }
    // A prefix and a label may both stand on the left.
    for index in 0..variants.len() {
        let once = without_edge(page, &variants[index], Edge::Left);
        variants.extend(once.and_then(|rows| without_edge(page, &rows, Edge::Left)));
    }
    variants
}

/// The rows without an edge, if that may be labels.
fn without_edge<'a>(page: &Page, rows: &[&'a [Cell]], edge: Edge) -> Option<Rows<'a>> {
    match edge {
        Edge::Top => without_headers(rows),
        Edge::Bottom => rows
            .split_last()
            .filter(|(last, _)| is_header(last))
            .map(|(_, rest)| rest.to_vec()),
        Edge::Left | Edge::Right => without_column(page, rows, edge),
    }
}

/// A header may stand again above each of several grids.
fn without_headers<'a>(rows: &[&'a [Cell]]) -> Option<Rows<'a>> {
    let header = rows
        .iter()
        .find(|row| !row.iter().all(Cell::is_blank))
        .filter(|row| is_header(row))?;
    let labels = plain_values(header);
    Some(
        rows.iter()
            .copied()
            .filter(|row| plain_values(row) != labels)
            .collect(),
    )
}

fn is_header(row: &[Cell]) -> bool {
    counts_rows_or_columns(&plain_values(row))
        && row
            .iter()
            .filter(|cell| cell.content == Content::Mark)
            .count()
            <= 2
}

/// The rows without their outermost column on one side, margins aside, if that holds labels.
fn without_column<'a>(page: &Page, rows: &[&'a [Cell]], side: Edge) -> Option<Rows<'a>> {
    let is_used = |cell: &Cell| cell.content != Content::Void;
    let margin_of = |row: &[Cell]| match side {
        Edge::Left => row.iter().position(is_used),
        _ => row.iter().rev().position(is_used),
    };
    let margin = rows.iter().filter_map(|row| margin_of(row)).min()?;
    let mut labels = Vec::new();
    let mut rest = Vec::new();
    for row in rows.iter().filter(|row| row.iter().any(is_used)) {
        let (label, others) = if side == Edge::Left {
            row[margin..].split_first()?
        } else {
            row[..row.len() - margin].split_last()?
        };
        labels.push(*label);
        rest.push(others);
    }
    let numbers = plain_values(&labels);
    let is_numbering = numbers.len() == labels.len() && counts_rows_or_columns(&numbers);
    (labels.len() > 1 && (is_numbering || is_prefix(page, &labels, &rest))).then_some(rest)
}

/// Whether the labels are all one text that stands nowhere else, as the `#` of a comment does.
fn is_prefix(page: &Page, labels: &[Cell], rest: &[&[Cell]]) -> bool {
    let text = page.text(labels[0].span);
    !matches!(text, "." | "0" | "-1")
        && labels.iter().all(|label| label.shown(page) == Some(text))
        && rest
            .iter()
            .all(|row| row.iter().all(|cell| page.text(cell.span) != text))
}

/// Whether numbers count rows or columns: up from 0 or 1, or down to there, perhaps several times
/// over.
pub fn counts_rows_or_columns(numbers: &[i32]) -> bool {
    is_serial(numbers) && numbers.iter().any(|&number| number <= 1)
}
