//! Grids with nothing between their cells, such as `1..#`. A space in one is an empty cell.

use std::collections::HashMap;

use super::row::{Row, Style, cell_of, clues, count_repeats, glued_cells, is_glued, is_one_mark};
use crate::read::grid::Cell;
use crate::read::text::{Page, is_made_of};

/// `None` unless the rows are glued.
pub fn glued_rows(page: &Page, rows: &[&Row]) -> Option<Vec<Vec<Cell>>> {
    let texts: Vec<&str> = rows
        .iter()
        .map(|row| page.text(row.span).trim_end())
        .collect();
    if !texts.iter().all(|text| is_glued(text.trim())) {
        return None;
    }
    let has_spaces = texts.iter().any(|text| text.trim().contains(' '));
    if has_spaces && !is_glued_despite_spaces(rows, &texts) {
        return None;
    }
    // Rows of one length stand above one another, however they are indented.
    let is_even = !has_spaces && rows.iter().all(|row| row.width() == rows[0].width());
    let indent = texts
        .iter()
        .map(|text| text.len() - text.trim_start().len())
        .min()?;
    let texts: Vec<&str> = texts
        .iter()
        .map(|text| {
            if is_even {
                text.trim()
            } else {
                &text[indent..]
            }
        })
        .collect();
    if is_even && let Some(rows) = in_pairs(page, &texts) {
        return Some(rows);
    }
    Some(texts.iter().map(|text| glued_cells(page, text)).collect())
}

/// Whether runs of one mark differ in length, as in ` x xxx`, or most rows are glued anyway.
fn is_glued_despite_spaces(rows: &[&Row], texts: &[&str]) -> bool {
    let mut lengths: HashMap<char, Vec<usize>> = HashMap::new();
    for field in texts.iter().flat_map(|text| text.split_whitespace()) {
        if is_made_of(field, "123456789") && field.len() > 1 {
            return false;
        }
        if is_one_mark(field)
            && let Some(mark) = field.chars().next()
        {
            lengths.entry(mark).or_default().push(field.chars().count());
        }
    }
    let has_runs = lengths.values_mut().any(|lengths| {
        lengths.sort_unstable();
        lengths.dedup();
        lengths.len() > 1 && lengths[lengths.len() - 1] > 2
    });
    let glued = rows.iter().filter(|row| row.style == Style::Glued).count();
    let characters: usize = texts.iter().map(|text| text.trim().chars().count()).sum();
    let spaces: usize = texts
        .iter()
        .map(|text| text.trim().matches(' ').count())
        .sum();
    let has_pair = |text: &&&str| text.split(' ').any(|field| field.chars().nth(1).is_some());
    let is_dense = 2 * texts.iter().filter(has_pair).count() > rows.len();
    is_dense && (has_runs || 2 * glued > rows.len()) && 3 * spaces < characters
}

/// The rows as cells of two characters, if they are written so: `01....12`.
fn in_pairs(page: &Page, texts: &[&str]) -> Option<Vec<Vec<Cell>>> {
    let mut has_two_digits = false;
    let mut rows = Vec::new();
    for text in texts {
        let pairs = (0..text.len()).step_by(2).map(|at| text.get(at..at + 2));
        let pairs: Vec<&str> = pairs.collect::<Option<_>>()?;
        if !pairs
            .iter()
            .all(|pair| is_one_mark(pair) || is_made_of(pair, "0123456789"))
        {
            return None;
        }
        has_two_digits |= pairs
            .iter()
            .any(|pair| pair.starts_with('0') && *pair != "00");
        rows.push(
            pairs
                .iter()
                .map(|pair| cell_of(page, pair))
                .collect::<Vec<_>>(),
        );
    }
    // Digits alone are as likely to be single ones.
    let has_marks = texts.iter().any(|text| !is_made_of(text, "0123456789"));
    let is_square = rows.len() > 2 && rows[0].len() == rows.len();
    let digits = texts.iter().flat_map(|text| glued_cells(page, text));
    let has_repeats = count_repeats(clues(&digits.collect::<Vec<_>>())) > 0;
    (has_two_digits && (has_marks || (is_square && has_repeats))).then_some(rows)
}
