//! Lines of a few cells that are captions, such as `5 5`, `#12` or `clues: 1 5 9`.

use super::fields::{fields, is_positive, is_size};
use super::kind::{Kind, revise};
use super::mark::shows_squares;
use super::row::{Row, Style};
use crate::read::grid::Cell;
use crate::read::text::Page;

/// Makes a caption of each short row, unless a row near it is like it.
pub fn settle_short_rows(page: &Page, kinds: &mut [Kind]) {
    let rows = || kinds.iter().filter_map(Kind::row);
    if rows().count() < 2 || rows().all(|row| page.text(row.span).trim().len() <= 2) {
        return;
    }
    let is_lone_number = |row: &Row| is_positive(page.text(row.span).trim());
    let has_marks = rows().any(|row| row.clues().count() < row.width() && !is_lone_number(row));
    revise(kinds, |_, kind, nearby| {
        is_caption(page, kind.row()?, nearby, has_marks).then_some(Kind::Caption)
    });
}

/// A page without marks may hold nothing but numbers that are aligned, with gaps between them.
fn is_caption(page: &Page, row: &Row, nearby: &[&Row], page_has_marks: bool) -> bool {
    let line = page.text(row.span);
    let is_glued = |row: &Row| row.style == Style::Glued;
    let is_odd = !nearby.iter().any(|other| {
        other.width() == row.width() && other.label == row.label && is_glued(other) == is_glued(row)
    });
    if row.label != 0 {
        return is_odd && row.width() < 9;
    }
    let fields: Vec<&str> = fields(line).take(4).collect();
    if row.style == Style::Bars || fields.len() > 3 {
        return false;
    }
    if row.cells.iter().any(Cell::is_blank) {
        return is_padded_size(page, row, nearby, is_odd);
    }
    match fields[..] {
        [one] if is_positive(one) && one.len() <= 2 => page_has_marks || !line.starts_with("   "),
        [one] => is_odd && (is_serial_number(one) || is_size(one)),
        ["#", number] => is_odd && is_positive(number),
        [a, "x" | "X" | "×" | "*", b] => is_positive(a) && is_positive(b) && (is_odd || a == b),
        [a, b, ..] if row.clues().count() == row.width() => {
            if page_has_marks {
                is_odd || (a == b && a != "1")
            } else {
                is_odd && row.width() == 2 && !line.contains("  ")
            }
        }
        _ => false,
    }
}

/// `100`, `#7`, `7.` or `7)`.
fn is_serial_number(field: &str) -> bool {
    let bare = field
        .strip_prefix('#')
        .or(field.strip_suffix(['.', ')']))
        .unwrap_or(field);
    is_positive(bare) && bare.len() <= 6
}

/// Whether the row is a few numbers with a comma after them, or with the empty cells that a
/// spreadsheet adds where the rows nearby have none.
fn is_padded_size(page: &Page, row: &Row, nearby: &[&Row], is_odd: bool) -> bool {
    let numbers = row
        .cells
        .iter()
        .take_while(|cell| cell.number() > Some(0))
        .count();
    let rest = &row.cells[numbers..];
    let is_full = |other: &&Row| {
        let blanks = other.cells.iter().filter(|cell| cell.is_blank()).count();
        shows_squares(page, &other.cells) && blanks < 2
    };
    let is_padding = if rest.len() == 1 {
        is_odd
    } else {
        nearby.iter().any(is_full)
    };
    numbers > 0 && rest.iter().all(Cell::is_blank) && is_padding
}
