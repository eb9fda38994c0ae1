//! Step grids: each cell holds the number of the step that lands there.

use std::collections::BTreeSet;

use rudrata_core::Square;

use super::numbering::{Numbering, Step};
use crate::read::claims::{Body, Claims};
use crate::read::reading::{Reading, Stop, Trust, count_distinct};
use crate::read::table::{self, Cell, Content, Origin, Rectangle, Row, is_serial, layouts};
use crate::read::text::{Line, Page, Span, Token};
use crate::read::{Format, Hints, weigh};

/// Claims rows as one grid, or as several that are stacked or stand side by side. Says whether that is perfect.
pub(super) fn claim(claims: &mut Claims<'_>, rows: &[Row<'_>]) -> bool {
    let (page, hints, span) = (claims.page, claims.hints, table::span(rows));
    let is_broad = rows.len() > 1 && rows.iter().any(|row| row.cells.len() > 1);
    let is_told_narrow = hints.size().is_some_and(|(width, height)| width.min(height) == 1);
    let is_one_square = rows[0].origin == Origin::Brackets && page.before(span).ends_with("[[");
    if !hints.allows(Format::Grid) || !(is_broad || is_told_narrow || is_one_square) {
        return false;
    }
    let mut best: Option<(f64, Reading)> = None;
    for grid in layouts(page, rows, hints.size().map(|(width, _)| width as usize)) {
        match read(claims, &grid) {
            Some(reading) if reading.is_perfect() => return claims.propose(span, reading),
            Some(reading) => {
                let score = weigh::score_of_stops(&reading, hints);
                best = best.filter(|(best, _)| *best >= score).or(Some((score, reading)));
            }
            None => claim_several(claims, &grid),
        }
        claim_between_gutters(claims, &grid);
    }
    let Some((_, reading)) = best else { return false };
    // A few faults in a large, full grid leave no doubt either.
    let is_plain = reading.fit >= 0.9 && reading.stops.len() >= 100 && reading.empty_cells == 0 && !reading.is_contrary;
    claims.propose(span, reading) || is_plain
}

/// A rectangle that has each of its numbers several times is so many grids. One that has none is an empty board.
fn claim_several(claims: &mut Claims<'_>, grid: &Rectangle) {
    let (width, height, cells) = (grid.width, grid.height(), grid.cells.len());
    let steps = grid.cells.iter().filter_map(|cell| usize::try_from(cell.number()?).ok()).filter(|&step| step > 0);
    let (count, distinct) = (steps.clone().count(), count_distinct(cells + 1, steps.filter(|&step| step <= cells)));
    if count == 0 && width.min(height) > 2 && !claims.hints.wants_queens() {
        // A board of several glyphs may yet be a picture of queens.
        let glyph = |cell: &Cell| (!cell.is_blank()).then(|| claims.page.text(cell.span));
        let is_uniform = grid.cells.iter().all(|cell| glyph(cell) == glyph(&grid.cells[0]));
        return claims.add(grid.span(), Body::EmptyBoard(if is_uniform { cells } else { 1 }));
    }
    let boards = (2 * count + distinct) / (2 * distinct).max(1);
    if boards < 2 || distinct < 8 {
        return;
    }
    // The last of several full grids may be cut short.
    let heights = [
        height.is_multiple_of(boards).then_some(height / boards),
        (count + boards >= cells).then_some(distinct.div_ceil(width)),
    ];
    for rows in BTreeSet::from_iter(heights.into_iter().flatten()).into_iter().filter(|&rows| rows > 1) {
        for part in (0..height).step_by(rows).map(|top| grid.part(0..width, top..height.min(top + rows))) {
            if let Some(reading) = read(claims, &part).filter(|reading| reading.trust == Trust::Firm) {
                claims.propose(part.span(), reading);
            }
        }
    }
    if width.is_multiple_of(boards) {
        let board = |left: usize| read(claims, &grid.part(left..left + width / boards, 0..height));
        let boards: Option<Vec<Reading>> = (0..width).step_by(width / boards).map(board).collect();
        claims.propose_abreast(grid.span(), boards.unwrap_or_default());
    }
}

/// Claims the grids among tables that are set apart side by side.
fn claim_between_gutters(claims: &mut Claims<'_>, grid: &Rectangle) {
    let gutters = grid.gutters();
    let parts =
        gutters.windows(2).filter(|_| gutters.len() > 2).map(|ends| grid.part(ends[0]..ends[1], 0..grid.height()));
    let boards = parts.filter_map(|part| read(claims, &part)).filter(|reading| reading.trust == Trust::Firm).collect();
    claims.propose_abreast(grid.span(), boards);
}

/// The one record that a rectangle shows, if its numbers count steps or queens.
pub(super) fn read(claims: &Claims<'_>, grid: &Rectangle) -> Option<Reading> {
    let (page, hints, size) = (claims.page, claims.hints, (grid.width as u32, grid.height() as u32));
    if size.0.min(size.1) == 1 && size != (1, 1) && hints.size() != Some(size) {
        return None;
    }
    let numbering = Numbering::of_grid(grid, steps_below(page, grid.span()), hints)?;
    let empty_cells = grid.cells.len().saturating_sub(numbering.len());
    if let Some(queens) = numbering.queens(size).filter(|_| hints.piece().is_none()) {
        return Some(Reading { empty_cells, ..Reading::queens(Format::Picture, grid.width, queens, hints)? });
    }
    if numbering.is_scattered() && (empty_cells == 0 || !numbering.has_no_repeats()) {
        return None;
    }
    let reading = Reading::tour(Format::Grid, size, numbering.stops(), hints)?;
    let trust = if numbering.is_scattered() { Trust::Faint } else { trust(&reading, hints)? };
    let (base, holes, defect) = (Some(numbering.base), holes(page, grid), numbering.defect(grid, hints));
    Some(Reading { trust, base, holes, defect, empty_cells, ..reading }.with_told_holes(hints))
}

fn trust(reading: &Reading, hints: &Hints) -> Option<Trust> {
    let (steps, cells, is_told) = (reading.stops.len(), reading.full_length(), hints.size() == Some(reading.size));
    let squares = || reading.stops.iter().map(|stop| stop.square);
    let are_row_labels = steps == reading.size.1 as usize && is_serial(squares().map(Square::y));
    let is_key_to_cells = steps == cells && reading.size.0.min(reading.size.1) > 1 && squares().is_sorted();
    Some(match steps {
        _ if are_row_labels && !is_told => return None,
        _ if is_key_to_cells => Trust::Faint,
        1 if cells == 1 => Trust::Weak,
        1 => Trust::in_a_scrap(hints),
        _ if is_told => Trust::Firm,
        4.. if cells >= 9 && reading.fit >= 0.6 => Trust::Firm,
        9.. if 2 * steps >= cells => Trust::Firm,
        _ => Trust::Weak,
    })
}

/// `#` is a hole. So is `x` if something else stands for the squares that are only unvisited.
fn holes(page: &Page, grid: &Rectangle) -> Vec<Square> {
    let is_made_of = |cell: &Cell, glyphs: &str| page.text(cell.span).chars().all(|c| glyphs.contains(c));
    let marks = || grid.cells.iter().filter(|cell| cell.content == Content::Mark);
    let glyphs = if marks().all(|cell| is_made_of(cell, "#█xX")) { "#█" } else { "#█xX" };
    let is_hole = |cell: &Cell| match cell.content {
        Content::Mark => is_made_of(cell, glyphs),
        content => matches!(content, Content::InHole(_)),
    };
    (0..grid.cells.len()).filter(|&index| is_hole(&grid.cells[index])).map(|index| grid.square(index)).collect()
}

/// The steps that `render` lists below a grid because it has no cell for them: `step 9 at 8,3 is off the board`.
fn steps_below(page: &Page, grid: Span) -> Vec<Step> {
    const REMARKS: [&str; 3] = ["is off the board", "is on a crowded square", "is misnumbered in its source"];
    let step = |line: &Line| {
        let text = page.text(line.span);
        let remark = REMARKS.iter().position(|remark| text.starts_with("step ") && text.ends_with(remark))?;
        let mut numbers = page.tokens(line).iter().filter_map(Token::number);
        let (number, square) = (numbers.next()?, Square::new(numbers.next()?, numbers.next()?));
        Some(Step { number, stop: Stop { square, span: line.span, is_misnumbered: remark == 2 } })
    };
    page.lines()[page.index_at(grid.end) + 1..].iter().map_while(step).collect()
}
