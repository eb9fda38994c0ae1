//! Lines of dashes, stars or the like: drawn rules, or rows without a clue.

use std::collections::HashSet;

use super::kind::{Kind, revise};
use super::row::{Row, Style};
use crate::read::grid::Content;
use crate::read::text::{Page, is_made_of};

fn is_stroke(c: char) -> bool {
    matches!(
        c,
        '-' | '=' | '_' | '~' | '*' | '#' | '+' | ':' | '|' | ' ' | '─'..='╿'
    )
}

pub fn is_strokes(text: &str) -> bool {
    let is_drawn = |c: char| !matches!(c, ' ' | '|' | '│' | '┃' | '║');
    text.chars().all(is_stroke) && text.contains(is_drawn)
}

/// Makes a row of each rule that is written like the rows near it.
pub fn settle_strokes(page: &Page, kinds: &mut [Kind]) {
    let cells = kinds
        .iter()
        .filter_map(Kind::row)
        .flat_map(|row| &row.cells);
    let marks = cells.filter(|cell| cell.content == Content::Mark);
    let in_use: HashSet<&str> = marks.map(|cell| page.text(cell.span)).collect();
    let lines = page.lines();
    let has_strokes = |index: usize| {
        lines
            .get(index)
            .is_some_and(|line| is_strokes(page.text(line.span)))
    };
    revise(kinds, |index, kind, nearby| {
        if !matches!(kind, Kind::Rule) || !is_made_of(page.text(lines[index].span), "-_*#|│ ") {
            return None;
        }
        let row = Row::of(page, &lines[index])?;
        let is_row = if nearby.is_empty() {
            has_strokes(index.wrapping_sub(1)) || has_strokes(index + 1)
        } else {
            nearby
                .iter()
                .any(|other| is_like(page, &row, other, &in_use))
        };
        is_row.then_some(Kind::Row(row))
    });
}

/// Whether a row of strokes fits beside `other`, on a page whose rows have the marks `in_use`.
fn is_like(page: &Page, row: &Row, other: &Row, in_use: &HashSet<&str>) -> bool {
    let text = page.text(row.span).trim();
    let marks: Vec<&str> = row
        .cells
        .iter()
        .filter_map(|cell| cell.shown(page))
        .collect();
    let is_in_use = marks.iter().all(|mark| in_use.contains(mark));
    let is_mixed = marks
        .iter()
        .any(|mark| mark.chars().next() != marks[0].chars().next());
    let is_as_wide = other.width() == row.width();
    let has_dashes = text.contains('-');
    match (row.style, other.style) {
        (Style::Glued, Style::Glued) => is_in_use || is_mixed || (is_as_wide && !has_dashes),
        (Style::Glued, Style::Spaces) => in_use.contains(text),
        (Style::Spaces, Style::Glued) => is_in_use || text.contains(['#', '*']),
        (Style::Spaces, Style::Spaces) => {
            let are_narrow = marks
                .iter()
                .all(|mark| mark.len() <= 2 || mark.starts_with('#'));
            let are_cells =
                is_in_use || (are_narrow && (is_as_wide || is_mixed || text.contains('_')));
            are_cells && (is_mixed || row.width() <= other.width())
        }
        (Style::Bars, Style::Bars) => {
            let is_padded = text.contains(' ');
            let are_narrow = is_padded && marks.iter().all(|mark| mark.len() == 1);
            // Markdown's `|-|-|` is a rule, even where `| - |` is a cell.
            let is_markdown =
                has_dashes && !is_padded && page.text(other.span).trim().contains(' ');
            (is_in_use || are_narrow || is_mixed || !text.contains(['-', '_'])) && !is_markdown
        }
        _ => false,
    }
}
