//! Edges of a table that may be labels and no part of the board.

use super::{Cell, Content};
use crate::read::text::Page;

type Rows<'a> = Vec<&'a [Cell]>;
/// Takes one edge off some rows, if it may be labels.
type Strip<'f, 'a> = &'f dyn Fn(&Rows<'a>) -> Option<Rows<'a>>;
/// Takes the first cell off a row, or the last.
type Split = fn(&[Cell]) -> Option<(&Cell, &[Cell])>;

/// The rows as they are, and without each set of edges that look like labels. Which is right shows in what fits.
pub(in crate::read) fn without_labels<'a>(page: &Page, rows: Rows<'a>) -> Vec<Rows<'a>> {
    let is_header = |row: &[Cell]| {
        is_ruler(row.iter().filter_map(Cell::number))
            && row.iter().filter(|cell| cell.content == Content::Mark).count() <= 2
    };
    let without_headers = |rows: &Rows<'a>| {
        let header = rows.iter().find(|row| !row.iter().all(Cell::is_blank)).filter(|row| is_header(row))?;
        let repeats_it = |row: &[Cell]| row.iter().filter_map(Cell::number).eq(header.iter().filter_map(Cell::number));
        Some(rows.iter().copied().filter(|row| !repeats_it(row)).collect())
    };
    let without_footer =
        |rows: &Rows<'a>| rows.split_last().filter(|(last, _)| is_header(last)).map(|(_, rest)| rest.to_vec());
    let without_left = |rows: &Rows<'a>| without_column(page, rows, <[Cell]>::split_first);
    let without_right = |rows: &Rows<'a>| without_column(page, rows, <[Cell]>::split_last);

    let mut variants = vec![rows];
    let strips: [Strip<'_, 'a>; 4] = [&without_headers, &without_footer, &without_left, &without_right];
    for strip in strips {
        let stripped: Vec<Rows<'a>> = variants.iter().filter_map(strip).filter(|rows| !rows.is_empty()).collect();
        variants.extend(stripped);
    }
    // A prefix and a label may both stand on the left.
    let twice: Vec<Rows<'a>> =
        variants.iter().filter_map(without_left).filter_map(|rows| without_left(&rows)).collect();
    variants.extend(twice);
    variants
}

/// The rows without the first cell that `split` takes from each, margins aside, if those cells are labels.
fn without_column<'a>(page: &Page, rows: &Rows<'a>, split: Split) -> Option<Rows<'a>> {
    let inwards = |row: &'a [Cell]| std::iter::successors(split(row), |(_, rest)| split(rest));
    let margin_of = |row: &&'a [Cell]| inwards(row).position(|(cell, _)| cell.content != Content::Void);
    let margin = rows.iter().filter_map(margin_of).min()?;
    let edges = rows.iter().filter(|row| margin_of(row).is_some()).filter_map(|row| inwards(row).nth(margin));
    let (labels, rest): (Vec<&Cell>, Rows<'a>) = edges.unzip();
    let text = page.text(labels.first()?.span);
    let is_prefix = || {
        labels.iter().all(|label| !label.is_blank() && page.text(label.span) == text)
            && !rest.iter().copied().flatten().any(|cell| page.text(cell.span) == text)
            && !matches!(text, "." | "0" | "-1")
    };
    let is_numbering = labels.iter().all(|label| label.number().is_some())
        && is_ruler(labels.iter().filter_map(|label| label.number()));
    (labels.len() > 1 && (is_numbering || is_prefix())).then_some(rest)
}

/// Whether numbers count rows or columns: up from 0 or 1, or down to there, perhaps several times over.
fn is_ruler(numbers: impl Iterator<Item = i32> + Clone) -> bool {
    is_serial(numbers.clone()) && numbers.min().is_some_and(|least| least <= 1)
}

/// Whether there are two numbers or more, and each is one up from the one before, or each one down, or the first again.
pub(in crate::read) fn is_serial(mut numbers: impl Iterator<Item = i32>) -> bool {
    let (Some(first), Some(mut last)) = (numbers.next(), numbers.next()) else { return false };
    let stride = last.wrapping_sub(first);
    matches!(stride, 1 | -1)
        && numbers.all(|number| std::mem::replace(&mut last, number).wrapping_add(stride) == number || number == first)
}
