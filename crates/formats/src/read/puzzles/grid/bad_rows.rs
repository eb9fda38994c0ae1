//! A row with a bad cell must not pass for a caption, or its grid would lose a row in silence.

use super::fields::{code_of, fields, is_size};
use super::kind::{Kind, neighbours};
use super::row::{Row, Style, is_cell, is_glued};
use crate::read::puzzles::error::{CELLS, PuzzleError, Result};
use crate::read::text::{Page, is_made_of};

const DELIMITERS: [char; 5] = [',', ';', '\t', '|', '│'];

/// Refuses a caption that touches a row and is written like it.
pub fn refuse_bad_rows(page: &Page, kinds: &[Kind]) -> Result {
    let pairs = neighbours(kinds, |_| false);
    for ((line, kind), (above, below)) in page.lines().iter().zip(kinds).zip(pairs) {
        if !matches!(kind, Kind::Caption) {
            continue;
        }
        let mut touching = [above, below].into_iter().flatten();
        if let Some(bad) = touching.find_map(|row| bad_cell(page, page.text(line.span), row)) {
            let what = format!("is no cell of a puzzle: {CELLS}");
            return Err(PuzzleError::quoting(page, page.span_of(bad), &what));
        }
    }
    Ok(())
}

/// Whether `field` begins a row of a spreadsheet's metadata, such as `Level,3,,`. A value after a
/// gap belongs to no key, and `#REF!` is a formula that failed.
fn is_key(field: &str, text: &str) -> bool {
    let mut cells = text.split(DELIMITERS).map(str::trim);
    let leads = cells.next().is_some_and(|first| first.contains(field));
    let mut after_values = cells.skip_while(|cell| !cell.is_empty());
    let is_formula_error =
        field == "#N/A" || (field.starts_with('#') && field.ends_with(['!', '?']));
    leads && after_values.all(str::is_empty) && !is_formula_error
}

/// The first field of `text` that is no cell, if `text` is meant as a row like `neighbour`.
fn bad_cell<'a>(page: &Page, text: &'a str, neighbour: &Row) -> Option<&'a str> {
    if text.contains([':', '=']) || fields(text).any(is_size) || code_of(text).is_some() {
        return None;
    }
    let bad: Vec<&str> = fields(text).filter(|field| !is_cell(field)).collect();
    let first_bad = *bad.first()?;
    let squares = fields(text)
        .filter(|field| is_made_of(field, ".0_?"))
        .count();
    let has_word = bad
        .iter()
        .any(|field| field.matches(char::is_alphabetic).count() > 2);
    let count_delimiters = |text: &str| text.matches(DELIMITERS).count();
    let delimiters = count_delimiters(text);
    let is_row = if neighbour.style == Style::Glued {
        let marks = first_bad.matches(|c: char| !c.is_alphabetic()).count();
        first_bad == text.trim()
            && first_bad.chars().count() == neighbour.width()
            && 2 * marks > neighbour.width()
    } else if squares > bad.len() {
        true
    } else if delimiters > 0 && delimiters == count_delimiters(page.text(neighbour.span)) {
        let is_title = has_word && squares == 0 && is_key(first_bad, text);
        bad.len() == 1 && !is_title
    } else {
        let is_as_wide = fields(text).count() == neighbour.width();
        (is_as_wide && bad.len() == 1 && (squares > 0 || !has_word))
            || (squares > 0 && is_glued(first_bad))
    };
    is_row.then_some(first_bad)
}
