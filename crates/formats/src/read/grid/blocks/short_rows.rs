//! Lines of a few cells that are captions, such as `5 5`, `#12` or `clues: 1 5 9`.

use super::caption::is_positive;
use super::kind::{Across, Kind, revise, rows};
use crate::read::grid::drawn::{DrawnRow, Style};
use crate::read::grid::{Cell, shows_squares};
use crate::read::text::{Page, fields, is_bar};

/// Makes a caption of each short row, unless a row near it is like it.
pub fn settle_short_rows(page: &Page, kinds: &mut [Kind]) {
    let text = |row: &DrawnRow| page.text(row.span).trim();
    if rows(kinds).count() < 2 || rows(kinds).all(|row| text(row).len() <= 2) {
        return;
    }
    let has_marks = rows(kinds).any(|row| !row.is_all_clues() && !is_positive(text(row)));
    let widest = rows(kinds).map(DrawnRow::width).max().unwrap_or(0);
    revise(kinds, Across::Blanks, |_, kind, nearby| {
        is_caption(page, kind.row()?, nearby, has_marks, widest).then_some(Kind::Caption)
    });
}

/// A page without marks may hold nothing but numbers that are aligned, with gaps between them.
fn is_caption(
    page: &Page,
    row: &DrawnRow,
    nearby: &[&DrawnRow],
    page_has_marks: bool,
    widest: usize,
) -> bool {
    let line = page.text(row.span);
    let is_glued = |row: &DrawnRow| row.style == Style::Glued;
    let is_odd = !nearby.iter().any(|other| {
        other.width() == row.width() && other.label == row.label && is_glued(other) == is_glued(row)
    });
    if row.label != 0 {
        let could_fold = row.width() > 4 && row.width().isqrt().pow(2) == row.width();
        return is_odd && !could_fold;
    }
    let fields = Vec::from_iter(fields(line).take(4));
    let has_bars = page
        .text(page.line_at(row.span.start).span)
        .contains(is_bar);
    if has_bars || fields.len() > 3 {
        return false;
    }
    if row.cells.iter().any(Cell::is_blank) {
        return is_padded_size(row, nearby, is_odd);
    }
    let start = |row: &DrawnRow| page.columns(row.cells[0].span);
    // In a honeycomb, the shorter of two rows is indented more.
    let is_staggered = |other: &&DrawnRow| {
        let [short, long] = if row.width() < other.width() {
            [row, other]
        } else {
            [other, row]
        };
        short.width() + 1 == long.width()
            && start(short).start > start(long).start
            && start(short).end > start(long).end
    };
    if row.style == Style::Spaces && nearby.iter().any(is_staggered) {
        return false;
    }
    // A row whose holes are left out may have one cell, far to the right.
    let is_tip = |other: &&DrawnRow| {
        (!page_has_marks || other.width() < widest) && start(other).end < start(row).start
    };
    match fields[..] {
        [one] if is_positive(one) && one.len() <= 2 => !nearby.iter().any(is_tip),
        [one] => is_odd && is_serial_number(one),
        ["#", number] => is_odd && is_positive(number),
        [a, "x" | "X" | "×" | "*", b] => is_positive(a) && is_positive(b) && (is_odd || a == b),
        [a, b, ..] if row.is_all_clues() && page_has_marks => is_odd || (a == b && a != "1"),
        [_, _] => row.is_all_clues() && is_odd && !line.contains("  "),
        _ => false,
    }
}

/// `100`, `#7`, `7.` or `7)`.
fn is_serial_number(field: &str) -> bool {
    let bare = field.strip_prefix('#').or(field.strip_suffix(['.', ')']));
    is_positive(bare.unwrap_or(field)) && bare.unwrap_or(field).len() <= 6
}

/// Whether the row is a few numbers with a comma after them, or with the empty cells that a
/// spreadsheet adds where the rows nearby have none.
fn is_padded_size(row: &DrawnRow, nearby: &[&DrawnRow], is_odd: bool) -> bool {
    let numbers = row.cells.iter().map_while(Cell::clue).count();
    let rest = &row.cells[numbers..];
    let is_full = |other: &&DrawnRow| {
        let blanks = other.cells.iter().filter(|cell| cell.is_blank()).count();
        shows_squares(&other.cells) && blanks < 2
    };
    let is_padding = if rest.len() == 1 {
        is_odd
    } else {
        nearby.iter().any(is_full)
    };
    numbers > 0 && rest.iter().all(Cell::is_blank) && is_padding
}
