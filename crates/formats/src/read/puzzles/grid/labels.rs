//! Takes away the numbers and letters of rows and columns. A row of clues may count up too.

use super::row::{clues, count_repeats};
use crate::geometry::Size;
use crate::read::grid::{Cell, counts_rows_or_columns, plain_values};
use crate::read::puzzles::error::{PuzzleError, Result};
use crate::read::text::Page;

type Rows<'a> = Vec<&'a [Cell]>;

/// The rows without their labels. `named` is how many columns a line of labels names, and
/// `is_told` says whether a size is the one that is stated.
pub fn without_labels<'a>(
    page: &Page,
    rows: Rows<'a>,
    named: Option<usize>,
    is_told: &dyn Fn(Size) -> bool,
) -> Result<Rows<'a>> {
    if rows.len() < 2 {
        return Ok(rows);
    }
    let top = ruler(rows[0]);
    let bottom =
        ruler(rows[rows.len() - 1]).filter(|bottom| top.as_ref().is_none_or(|top| top == bottom));
    let body = &rows
        [usize::from(top.is_some())..rows.len() - usize::from(bottom.is_some() && rows.len() > 2)];
    let columns = top.as_ref().or(bottom.as_ref()).map(Vec::len);

    // Labels on two sides, or letters, leave no doubt.
    for (body, columns) in [(body, columns), (&rows[..], named)] {
        if let Some((inner, side)) = without_sides(page, body) {
            let width = size_of(&inner).width as usize;
            let has_zero_corner =
                width > 1 && columns == Some(width + 1) && rows[0][0].number() == Some(0);
            let is_lettered = side.is_empty() && body.len() == rows.len();
            if columns == Some(width) || has_zero_corner || is_lettered {
                return Ok(inner);
            }
        }
    }
    let whole = size_of(&rows);
    if let Some(numbers) = top.filter(|top| top.len() == whole.width as usize)
        && are_labels(page, rows[0][0], &numbers, &rows[1..], whole, is_told)?
    {
        return Ok(rows[1..].to_vec());
    }
    if let Some((inner, numbers)) = without_sides(page, &rows)
        && are_labels(page, rows[0][0], &numbers, &inner, whole, is_told)?
    {
        return Ok(inner);
    }
    Ok(rows)
}

fn size_of(rows: &[&[Cell]]) -> Size {
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    Size {
        width: width as u32,
        height: rows.len() as u32,
    }
}

/// The numbers of a row that counts the columns. It may have a mark in either corner.
fn ruler(row: &[Cell]) -> Option<Vec<i32>> {
    let first = usize::from(row.first()?.number().is_none());
    let numbers: Vec<i32> = row[first..].iter().map_while(Cell::number).collect();
    (first + numbers.len() + 1 >= row.len() && is_count(&numbers)).then_some(numbers)
}

fn is_count(numbers: &[i32]) -> bool {
    counts_rows_or_columns(numbers)
        && numbers.iter().all(|&number| number >= 0)
        && count_repeats(numbers.iter().copied()) == 0
}

/// The rows without a first column that counts them, and without a last one that repeats it.
/// With them come the numbers of that column, or none if it has letters.
fn without_sides<'a>(page: &Page, rows: &[&'a [Cell]]) -> Option<(Rows<'a>, Vec<i32>)> {
    let side: Vec<Cell> = rows
        .iter()
        .map(|row| row.first().copied())
        .collect::<Option<_>>()?;
    let letter = |cell: &Cell| match cell.shown(page)?.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => {
            Some(i32::from(letter.to_ascii_lowercase() - b'a'))
        }
        _ => None,
    };
    let letters: Vec<i32> = side.iter().filter_map(letter).collect();
    let numbers = plain_values(&side);
    if ![&letters, &numbers]
        .into_iter()
        .any(|labels| labels.len() == side.len() && is_count(labels))
    {
        return None;
    }
    let repeats_label =
        |row: &&[Cell]| row.len() > 2 && row[row.len() - 1].shown(page) == row[0].shown(page);
    let right = usize::from(rows.iter().all(repeats_label));
    let inner: Rows = rows.iter().map(|row| &row[1..row.len() - right]).collect();
    inner
        .iter()
        .all(|row| row.len() > 1)
        .then_some((inner, numbers))
}

/// Whether the `numbers` along one edge of a grid are labels of the `inner` rows, or else clues.
fn are_labels(
    page: &Page,
    first: Cell,
    numbers: &[i32],
    inner: &[&[Cell]],
    whole: Size,
    is_told: &dyn Fn(Size) -> bool,
) -> Result<bool> {
    let size = size_of(inner);
    if is_told(whole) != is_told(size) {
        return Ok(is_told(size));
    }
    let others: Vec<i32> = inner.iter().flat_map(|row| clues(row)).collect();
    let repeated = others.iter().filter(|clue| numbers.contains(clue)).count();
    if numbers.len() > 2 && (repeated > 1 || others.contains(&1)) {
        return Ok(true);
    }
    let highest = others.iter().max().map_or(0, |&highest| highest as usize);
    if numbers.len() < 4 || !size.is_square() || highest > size.area() {
        return Ok(false);
    }
    let what = "the numbers that count up along the edge may be labels or clues: \
                say which with --board, or a size line";
    Err(PuzzleError::at(page.line_at(first.span.start).number, what))
}
