//! Finds the square boards in rows of cells: stacked, side by side, or not broken into rows at all.

use super::board::{self, Row, span, tally};
use super::cut::{self, Cell, CellSeparator};
use super::glyphs::{GlyphCounts, PictureLine, QUEEN, is_stroke};
use crate::read::answers::candidates::{Candidates, Meaning};
use crate::read::text::{Gap, Item, Runs};

/// `drawn` has an entry for each line of the page.
pub fn propose(candidates: &mut Candidates<'_>, drawn: &[PictureLine<'_>]) {
    let page = candidates.page;
    for separator in [
        CellSeparator::Delimiters,
        CellSeparator::Spaces,
        CellSeparator::Nothing,
    ] {
        let cells: Vec<Option<Vec<Cell>>> = drawn
            .iter()
            .map(|line| cut::cells(page, line.text, separator))
            .collect();
        let mut items = Vec::new();
        for (line, row) in cells.iter().enumerate() {
            if let Some(row) = row.as_deref().filter(|row| !is_header(row)) {
                items.push(Item::on_line(
                    line,
                    row,
                    row.len() as u64,
                    gap_before(drawn, line),
                ));
            }
        }
        Runs::new(page, items.clone()).for_each_piece(&mut |rows| propose_rows(candidates, rows));
        for of_any_width in &mut items {
            of_any_width.place.shape = 0;
        }
        Runs::new(page, items).for_each_piece(&mut |rows| {
            propose_unbroken(candidates, &rows.concat());
            false
        });
    }
}

fn gap_before(drawn: &[PictureLine<'_>], line: usize) -> Gap {
    match (
        line > 0 && drawn[line - 1].has_caption,
        drawn[line].has_caption,
    ) {
        (false, true) => Gap::Caption,
        (true, false) => Gap::AfterCaption,
        _ => Gap::None,
    }
}

/// `a b c d` or `1 2 3 4`, perhaps with a blank corner.
fn is_header(row: Row<'_>) -> bool {
    let mut labels = row
        .iter()
        .filter(|cell| cell.glyph != ' ')
        .map(|cell| u32::from(cell.glyph));
    let Some(first) = labels.next() else {
        return false;
    };
    labels.clone().nth(1).is_some()
        && labels
            .zip(first + 1..)
            .all(|(label, expected)| label == expected)
}

fn is_plain(row: Row<'_>) -> bool {
    row.iter().all(|cell| cell.glyph == row[0].glyph)
}

/// Proposes rows of one width.
fn propose_rows(candidates: &mut Candidates<'_>, rows: &[Row<'_>]) -> bool {
    let mut rows = without_rules(rows);
    strip_labels(&mut rows);
    let is_perfect = propose_boards(candidates, &rows);
    // Cells that are several lines high have plain lines above and below the queen.
    let unpadded = without_plain(&rows);
    is_perfect | (unpadded.len() < rows.len() && propose_boards(candidates, &unpadded))
}

fn without_plain<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    rows.iter().copied().filter(|row| !is_plain(row)).collect()
}

/// Drops the rows that are only drawn lines. A stroke that also stands beside other glyphs is an
/// empty square.
fn without_rules<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    let in_use = tally(&without_plain(rows));
    rows.iter()
        .copied()
        .filter(|row| {
            !row.iter()
                .all(|cell| is_stroke(cell.glyph) && !in_use.has(cell.glyph))
        })
        .collect()
}

/// Drops columns at the sides whose glyphs appear nowhere inside: numbers, a comment prefix or a
/// frame.
fn strip_labels(rows: &mut [Row<'_>]) {
    for from_right in [false, true, false] {
        if rows.len() < 3 || rows[0].len() < 4 {
            return;
        }
        let width = rows[0].len();
        let mut inside = GlyphCounts::default();
        let mut edge = GlyphCounts::default();
        for row in rows.iter() {
            for cell in &row[1..width - 1] {
                inside.add(cell.glyph);
            }
            edge.add(row[if from_right { width - 1 } else { 0 }].glyph);
        }
        let is_foreign = edge.any(|glyph| glyph != QUEEN && !inside.has(glyph));
        if is_foreign
            && (edge.kinds() > 3 || (edge.kinds() != 2 && !rows.len().is_multiple_of(width)))
        {
            for row in rows.iter_mut() {
                *row = if from_right {
                    &row[..width - 1]
                } else {
                    &row[1..]
                };
            }
        }
    }
}

/// Proposes rows as one board, or as several that are stacked or stand side by side.
fn propose_boards(candidates: &mut Candidates<'_>, rows: &[Row<'_>]) -> bool {
    let Some(width) = rows.first().map(|row| row.len()) else {
        return false;
    };
    if rows.len() == width {
        return propose_board(candidates, rows, true);
    }
    for board in rows.chunks_exact(width).filter(|_| width >= 4) {
        propose_board(candidates, board, false);
    }
    propose_side_by_side(candidates, rows);
    false
}

/// Boards side by side may have a column of blank cells between them.
fn propose_side_by_side(candidates: &mut Candidates<'_>, rows: &[Row<'_>]) {
    let side = rows.len();
    let width = rows[0].len();
    if side < 4 || width < 2 * side {
        return;
    }
    let Some(gutter) = (0..2).find(|gutter| (width + gutter).is_multiple_of(side + gutter)) else {
        return;
    };
    let pitch = side + gutter;
    candidates.propose_all_side_by_side(
        span(rows),
        (width + gutter) / pitch,
        &|candidates, nth| {
            board::read(
                candidates,
                &Vec::from_iter(rows.iter().map(|row| &row[nth * pitch..][..side])),
            )
        },
    );
}

/// Proposes cells that are not broken into rows as boards of the size that gives each row about one
/// queen.
fn propose_unbroken(candidates: &mut Candidates<'_>, cells: &[Cell]) {
    let counts = tally(&[cells]).counts;
    let telling = counts
        .iter()
        .filter(|count| count.glyph.is_alphanumeric() && count.glyph != '0');
    let queens = telling.map(|count| count.times).min().unwrap_or(0);
    let misfit = |side: &usize| (cells.len() / side).abs_diff(queens);
    let sides = (4..cells.len().isqrt() + 1).filter(|side| cells.len().is_multiple_of(side * side));
    let Some(side) = sides
        .min_by_key(misfit)
        .filter(|side| 4 * misfit(side) <= queens + 1)
    else {
        return;
    };
    let rows: Vec<Row<'_>> = cells.chunks(side).collect();
    for board in rows.chunks(side) {
        propose_board(candidates, board, false);
    }
}

fn propose_board(candidates: &mut Candidates<'_>, rows: &[Row<'_>], is_alone: bool) -> bool {
    let Some(reading) = board::read(candidates, rows) else {
        return false;
    };
    if !reading.stops.is_empty() || candidates.hints.wants_queens() {
        return board::propose(candidates, span(rows), reading);
    }
    if is_alone && rows.len() >= 4 {
        candidates.add(span(rows), Meaning::empty_board(rows.len()));
    }
    false
}
