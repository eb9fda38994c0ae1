//! Finds the rows within a line of source code or JSON.

use std::ops::Range;

use super::row::{is_cell, is_glued};

pub const OPENING: [char; 3] = ['[', '(', '{'];
pub const CLOSING: [char; 3] = [']', ')', '}'];
pub const QUOTES: [char; 3] = ['"', '\'', '`'];

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',', ';', '"', '\''])
        .filter(|field| !field.is_empty())
}

/// The rows of `1 0 0; 0 2 0` or `1../.2.`.
pub fn parted_rows(text: &str, separator: char) -> Option<Vec<&str>> {
    let rows: Vec<&str> = text
        .trim()
        .split_terminator(separator)
        .map(str::trim)
        .collect();
    let width = |row: &str| match items(row).count() {
        1 if separator == '/' && is_glued(row) => row.chars().count(),
        // A comma between two numbers may be a decimal point.
        2 if !row.contains(' ') => 0,
        count if items(row).all(is_cell) => count,
        _ => 0,
    };
    let least = if rows.iter().all(|row| row.contains(' ')) {
        2
    } else {
        3
    };
    (rows.len() > 1 && rows.iter().all(|row| width(row) >= least)).then_some(rows)
}

pub fn unmatched_brackets(text: &str) -> Vec<usize> {
    let mut closing = Vec::new();
    let mut opening = Vec::new();
    for (at, c) in text.char_indices() {
        if OPENING.contains(&c) {
            opening.push(at);
        } else if CLOSING.contains(&c) && opening.pop().is_none() {
            closing.push(at);
        }
    }
    closing.append(&mut opening);
    closing
}

/// The insides of the strings that hold rows, or else of the innermost brackets that do.
pub fn rows_in(line: &str) -> Vec<Range<usize>> {
    let strings = strings_in(line);
    let is_alone = strings.len() == 1 && !line.contains([':', '=']) && items(line).count() == 1;
    let holds_rows = |string: &Range<usize>| {
        let text = line[string.clone()].replace("\\n", " ");
        let is_row = items(&text).all(|field| is_cell(field) || is_glued(field) || field == "|");
        let is_one_cell =
            text.len() <= 2 || (is_cell(&text) && !is_glued(&text)) || is_small_number(&text);
        is_row && !text.trim().is_empty() && (is_alone || !is_one_cell)
    };
    if strings.iter().any(holds_rows) {
        return strings.into_iter().filter(holds_rows).collect();
    }
    let mut groups = groups_in(line);
    let is_named = |group: &Range<usize>| line[..group.start - 1].trim_end().ends_with([':', '=']);
    let is_call = |group: &Range<usize>| line[..group.start - 1].ends_with(char::is_alphanumeric);
    groups.retain(|group| {
        let text = &line[group.clone()];
        let count = items(text).count().max(text.split(',').count());
        let is_list = count > 4 || (count > 1 && !is_named(group) && !is_call(group));
        is_list && items(text).all(is_cell)
    });
    // The caption `Level 3 (5, 5)` and the row `grid[0] = {1, 0, 0, 0, 0};` stay whole.
    if let [group] = groups.as_slice() {
        let before = &line[..group.start - 1];
        let has_words = before.contains(char::is_alphabetic) && !line[group.clone()].contains(';');
        if has_words && unmatched_brackets(before).is_empty() {
            groups.clear();
        }
    }
    groups
}

/// Whether it could be a step or a mark such as `-1`, and so is no row of digits.
fn is_small_number(text: &str) -> bool {
    text.trim().parse::<i32>().is_ok() && text.trim().len() <= 3 && !text.starts_with("00")
}

fn strings_in(line: &str) -> Vec<Range<usize>> {
    let mut strings = Vec::new();
    let mut open: Option<(usize, char)> = None;
    for (at, c) in line.char_indices().filter(|(_, c)| QUOTES.contains(c)) {
        match open {
            None => open = Some((at, c)),
            Some((start, quote)) if quote == c => {
                strings.push(start + 1..at);
                open = None;
            }
            Some(_) => {}
        }
    }
    strings
}

fn groups_in(line: &str) -> Vec<Range<usize>> {
    let mut groups = Vec::new();
    let mut open = None;
    for (at, c) in line.char_indices() {
        if OPENING.contains(&c) {
            open = Some(at);
        } else if CLOSING.contains(&c) {
            groups.extend(open.take().map(|start| start + 1..at));
        }
    }
    groups
}
