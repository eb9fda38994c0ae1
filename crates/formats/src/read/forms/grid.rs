//! Step grids: each cell holds the number of the step that lands there.

use rudrata_core::Square;

use super::numbering::{Numbering, Step};
use crate::read::claims::{Body, Claims};
use crate::read::reading::{Reading, Stop, Trust, count_distinct};
use crate::read::table::{self, Cell, Content, Origin, Rectangle, Row, is_serial, without_labels};
use crate::read::text::{Page, Span};
use crate::read::{Format, weigh};

/// Claims rows as one grid, or as several that are stacked or stand side by side. Says whether that is perfect.
pub(super) fn claim(claims: &mut Claims<'_>, rows: &[Row<'_>]) -> bool {
    let is_told = claims.hints.size().is_some_and(|(width, height)| width == 1 || height == 1);
    let is_one_square = rows[0].origin == Origin::Brackets && claims.page.before(rows[0].span()).ends_with("[[");
    if !claims.hints.allows(Format::Grid)
        || !(is_told || is_one_square || (rows.len() > 1 && rows.iter().any(|row| row.cells.len() > 1)))
    {
        return false;
    }
    let mut best: Option<(f64, Reading)> = None;
    for cells in ways_to_trim(claims.page, rows) {
        let counted = Rectangle::by_count(&cells);
        let is_ragged = counted.as_ref().is_none_or(|counted| counted.short_row.is_some());
        let has_gaps =
            || cells.iter().all(|row| row.iter().all(Cell::is_numbered)) && cells.len() * cells[0].len() < 10_000;
        let aligned = std::iter::once_with(|| {
            (is_ragged || has_gaps()).then(|| Rectangle::by_position(claims.page, &cells)).flatten()
        });
        let width = counted.as_ref().filter(|_| !is_ragged).map(|counted| counted.width);
        for grid in counted.into_iter().chain(aligned.flatten().filter(|aligned| Some(aligned.width) != width)) {
            let is_whole = claims.hints.size().is_some_and(|(width, _)| width as usize == grid.width);
            let Some(grid) = (if is_whole { Some(grid) } else { grid.without_margins() }) else { continue };
            let Some(reading) = read(claims, &grid) else {
                claim_several(claims, &grid);
                continue;
            };
            if reading.is_finished() && reading.holes.is_empty() && reading.trust == Trust::Firm && !reading.is_contrary
            {
                return claims.propose(table::span(rows), reading);
            }
            let score = weigh::score(
                &Reading { empty_cells: 0, stops: reading.stops.clone(), ..reading.clone() },
                claims.hints,
            );
            if best.as_ref().is_none_or(|(best, _)| score > *best) {
                best = Some((score, reading));
            }
        }
    }
    best.is_some_and(|(_, reading)| claims.propose(table::span(rows), reading))
}

/// The rows with and without what may be no part of the board: labels, and rows that are wholly blank.
fn ways_to_trim<'a>(page: &Page, rows: &[Row<'a>]) -> Vec<Vec<&'a [Cell]>> {
    let width = rows.iter().filter(|row| row.has_numbers()).map(|row| row.cells.len()).max();
    let belongs = |row: &&Row<'_>| row.has_numbers() || width.is_none_or(|width| row.cells.len() == width);
    let all: Vec<&[Cell]> = rows.iter().filter(belongs).map(|row| row.cells).collect();
    let filled: Vec<&[Cell]> = all.iter().copied().filter(|row| !row.iter().all(Cell::is_blank)).collect();
    let ways = if filled.is_empty() || filled.len() == all.len() { vec![all] } else { vec![filled, all] };
    ways.into_iter().flat_map(|rows| without_labels(page, rows)).collect()
}

/// A rectangle that has each of its numbers several times is so many grids. One that has none is an empty board.
fn claim_several(claims: &mut Claims<'_>, grid: &Rectangle) {
    let (width, height) = (grid.width, grid.height());
    let steps = grid.cells.iter().filter_map(|cell| usize::try_from(cell.number()?).ok()).filter(|&step| step > 0);
    let distinct = count_distinct(grid.cells.len() + 1, steps.clone().filter(|&step| step <= grid.cells.len()));
    if steps.clone().next().is_none() && width.min(height) > 2 && !claims.hints.wants_queens() {
        return claims.add(grid.span(), Body::EmptyBoard(grid.cells.len()));
    }
    let boards = (2 * steps.count() + distinct) / (2 * distinct).max(1);
    if boards < 2 || distinct < 8 {
        return;
    }
    let mut heights = vec![distinct.div_ceil(width), height / boards];
    heights.dedup();
    for rows in heights.into_iter().filter(|&rows| rows > 1) {
        for top in (0..height).step_by(rows) {
            let part = grid.part(0..width, top..height.min(top + rows));
            read(claims, &part).map(|reading| claims.propose(part.span(), reading));
        }
    }
    if width.is_multiple_of(boards) {
        let columns = width / boards;
        let parts: Vec<_> = (0..boards)
            .map(|board| read(claims, &grid.part(board * columns..(board + 1) * columns, 0..height)))
            .collect();
        claims.propose_abreast(grid.span(), parts.into_iter());
    }
}

/// The one path that a rectangle shows, if its numbers count steps.
pub(super) fn read(claims: &Claims<'_>, grid: &Rectangle) -> Option<Reading> {
    let (page, hints, size) = (claims.page, claims.hints, (grid.width as u32, grid.height() as u32));
    let is_told = hints.size() == Some(size);
    if size.0.min(size.1) == 1 && size != (1, 1) && !is_told {
        return None;
    }
    let numbering = Numbering::of_grid(grid, steps_below(page, grid.span()), hints)?;
    let reading = match numbering.queens(size).filter(|_| hints.piece().is_none()) {
        Some(queens) => Reading::queens(Format::Picture, grid.width, queens, hints)?,
        None => Reading { base: Some(numbering.base), ..Reading::tour(Format::Grid, size, numbering.stops(), hints)? },
    };
    let (steps, cells) = (reading.stops.len(), grid.cells.len());
    let trust = match steps {
        _ if numbering.is_scattered() => Some(Trust::Faint).filter(|_| steps < cells && numbering.has_no_repeats())?,
        _ if reading.piece.is_none() => Trust::Firm,
        _ if cells == 1 => Trust::Weak,
        // Only the labels of the rows.
        _ if !is_told && steps == grid.height() && is_serial(reading.stops.iter().map(|stop| stop.square.y())) => {
            return None;
        }
        1 => Trust::in_a_scrap(hints),
        // The numbers of the cells, as a key to what follows.
        _ if steps == cells && size.0.min(size.1) > 1 && reading.stops.is_sorted_by_key(|stop| stop.square) => {
            Trust::Faint
        }
        _ if is_told || (cells >= 9 && steps >= 4 && reading.fit >= 0.6) || (steps >= 9 && 2 * steps >= cells) => {
            Trust::Firm
        }
        _ => Trust::Weak,
    };
    let holes = if reading.piece.is_some() { holes(page, grid) } else { Vec::new() };
    let defect = numbering.defect(grid, hints);
    let reading = Reading { trust, holes, defect, empty_cells: cells.saturating_sub(steps), ..reading };
    Some(if reading.piece.is_some() { reading.with_told_holes(hints) } else { reading })
}

/// `#` is a hole. So is `x` if something else stands for the squares that are only unvisited.
fn holes(page: &Page, grid: &Rectangle) -> Vec<Square> {
    let is_made_of = |cell: &Cell, glyphs: &str| {
        cell.content == Content::Mark && page.text(cell.span).chars().all(|c| glyphs.contains(c))
    };
    let has_other_empties = || grid.cells.iter().any(|cell| cell.content == Content::Mark && !is_made_of(cell, "#█xX"));
    let glyphs = if has_other_empties() { "#█xX" } else { "#█" };
    let is_hole = |cell: &Cell| matches!(cell.content, Content::InHole(_)) || is_made_of(cell, glyphs);
    (0..grid.cells.len()).filter(|&index| is_hole(&grid.cells[index])).map(|index| grid.square(index)).collect()
}

/// The steps that `render` lists below a grid because it has no cell for them: `step 9 at 8,3 is off the board`.
fn steps_below(page: &Page, grid: Span) -> Vec<Step> {
    let step = |line: &crate::read::text::Line| {
        let (text, tokens) = (page.text(line.span), page.tokens(line));
        let is_remark = text.starts_with("step ") && text.len() < 100 && text.contains(" is ");
        let [number, x, y] =
            *tokens.iter().take(if is_remark { 6 } else { 0 }).filter_map(|token| token.number()).collect::<Vec<_>>()
        else {
            return None;
        };
        Some(Step {
            number,
            stop: Stop { is_misnumbered: text.contains("misnumbered"), ..Stop::new(Square::new(x, y), line.span) },
        })
    };
    page.lines()[page.index_at(grid.end) + 1..].iter().map_while(step).collect()
}
