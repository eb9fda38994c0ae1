//! Queens as a picture or a matrix of 0 and 1: rows of cells, of which a few hold the queen's glyph.

use rudrata_core::Square;

use super::glyphs::{self, Glyph, Parting, QUEEN, can_be_queen, is_stroke, tally};
use crate::read::Format;
use crate::read::claims::{Body, Claims};
use crate::read::reading::{Reading, Stop, Trust};
use crate::read::text::{Gap, Item, Runs, Span};

type Row<'a> = &'a [Glyph];

pub(super) fn claim(claims: &mut Claims<'_>) {
    let page = claims.page;
    let drawn: Vec<(&str, bool)> = page.lines().iter().map(|line| glyphs::drawn_part(page, line)).collect();
    for parting in [Parting::Delimiters, Parting::Spaces, Parting::Nothing] {
        let rows: Vec<Option<Vec<Glyph>>> =
            drawn.iter().map(|(text, _)| glyphs::cut(page, text, parting).filter(|row| !is_header(row))).collect();
        let item = |(index, row): (usize, &'_ Option<Vec<Glyph>>)| {
            let (has_caption, had_caption) = (drawn[index].1, index > 0 && drawn[index - 1].1);
            let gap = if has_caption == had_caption {
                Gap::None
            } else if has_caption {
                Gap::Caption
            } else {
                Gap::AfterCaption
            };
            row.as_ref().map(|row| Item { value: index, lines: (index, index), shape: row.len() as u64, gap })
        };
        let items: Vec<Item<usize>> = rows.iter().enumerate().filter_map(item).collect();
        let rows_at =
            |indices: &[usize]| indices.iter().filter_map(|&index| rows[index].as_deref()).collect::<Vec<Row<'_>>>();
        Runs::new(page, &items).for_each_piece(|indices| claim_rows(claims, rows_at(indices)));
        let of_any_width: Vec<Item<usize>> = items.iter().map(|item| Item { shape: 0, ..*item }).collect();
        Runs::new(page, &of_any_width).for_each_piece(|indices| claim_unbroken(claims, &rows_at(indices).concat()));
    }
}

/// `a b c d` or `1 2 3 4`, perhaps with a blank corner.
fn is_header(row: &[Glyph]) -> bool {
    let keys = || row.iter().map(|glyph| glyph.key as u32).filter(|&key| key != ' ' as u32);
    keys().nth(2).is_some() && keys().zip(keys().skip(1)).all(|(key, next)| next == key + 1)
}

/// Claims rows of one width as boards that are stacked or stand side by side.
fn claim_rows(claims: &mut Claims<'_>, mut rows: Vec<Row<'_>>) -> bool {
    let is_plain = |row: &Row<'_>| row.iter().all(|glyph| glyph.key == row[0].key);
    let used = keys(rows.iter().copied().filter(|row| !is_plain(row)).flatten());
    rows.retain(|row| !row.iter().all(|glyph| is_stroke(glyph.key) && !used.iter().any(|&(key, _)| key == glyph.key)));
    if rows.is_empty() {
        return false;
    }
    let rows = without_labels(rows);
    let (width, mut is_perfect) = (rows[0].len(), false);
    // Cells that are several lines high have plain lines above and below the queen.
    let unpadded: Vec<Row<'_>> = rows.iter().copied().filter(|row| !is_plain(row)).collect();
    let ways = [Some(&rows), Some(&unpadded).filter(|unpadded| !unpadded.is_empty() && unpadded.len() < rows.len())];
    for rows in ways.into_iter().flatten() {
        for board in rows.chunks_exact(width).filter(|_| width > 3 || rows.len() == width) {
            is_perfect |= claim_board(claims, board, rows.len() == width) && rows.len() == width;
        }
        claim_abreast(claims, rows);
    }
    is_perfect
}

/// Boards side by side may have a column of blank cells between them.
fn claim_abreast(claims: &mut Claims<'_>, rows: &[Row<'_>]) {
    let (side, width) = (rows.len(), rows[0].len());
    if let Some(gutter) = [0, 1]
        .into_iter()
        .find(|gutter| side >= 4 && width > 2 * side - 1 && (width + gutter).is_multiple_of(side + gutter))
    {
        let board = |left: usize| read(claims, &rows.iter().map(|row| &row[left..left + side]).collect::<Vec<_>>());
        let boards: Option<Vec<Reading>> = (0..width).step_by(side + gutter).map(board).collect();
        claims.propose_abreast(span(rows), boards.unwrap_or_default());
    }
}

/// Claims cells that are not broken into rows as boards of the size that gives each row about one queen.
fn claim_unbroken(claims: &mut Claims<'_>, cells: &[Glyph]) -> bool {
    let is_telling = |&&(key, _): &&(char, usize)| key.is_alphanumeric() && key != '0';
    let queens = keys(cells.iter()).iter().filter(is_telling).map(|&(_, count)| count).min().unwrap_or(0);
    let sides = (4..=cells.len().isqrt()).filter(|side| cells.len().is_multiple_of(side * side));
    let side = sides
        .min_by_key(|side| (cells.len() / side).abs_diff(queens))
        .filter(|side| 4 * (cells.len() / side).abs_diff(queens) <= queens + 1);
    for board in side.into_iter().flat_map(|side| cells.chunks(side * side).map(move |board| board.chunks(side))) {
        claim_board(claims, &board.collect::<Vec<_>>(), false);
    }
    false
}

fn claim_board(claims: &mut Claims<'_>, rows: &[Row<'_>], is_alone: bool) -> bool {
    match read(claims, rows) {
        Some(reading) if !reading.stops.is_empty() => claims.propose(span(rows), reading),
        Some(empty) if claims.hints.wants_queens() => claims.propose(span(rows), empty),
        Some(_) if is_alone && rows.len() >= 4 => {
            claims.add(span(rows), Body::EmptyBoard(rows.len()));
            false
        }
        _ => false,
    }
}

fn span(rows: &[Row<'_>]) -> Span {
    let last = rows[rows.len() - 1];
    rows[0][0].span.to(last[last.len() - 1].span)
}

fn keys<'a>(glyphs: impl Iterator<Item = &'a Glyph>) -> Vec<(char, usize)> {
    tally(glyphs.map(|glyph| glyph.key))
}

/// Drops columns at the sides whose glyphs appear nowhere inside: numbers, a comment prefix or a frame.
fn without_labels(mut rows: Vec<Row<'_>>) -> Vec<Row<'_>> {
    for from_right in [false, true, false] {
        let width = rows[0].len();
        if width < 4 || rows.len() < 3 {
            break;
        }
        let inside = keys(rows.iter().flat_map(|row| &row[1..width - 1]));
        let edge = keys(rows.iter().map(|row| &row[if from_right { width - 1 } else { 0 }]));
        let is_foreign = edge.iter().any(|&(key, _)| key != QUEEN && inside.iter().all(|&(other, _)| other != key));
        if is_foreign && (edge.len() > 3 || (edge.len() != 2 && !rows.len().is_multiple_of(width))) {
            rows.iter_mut().for_each(|row| *row = if from_right { &row[..width - 1] } else { &row[1..] });
        }
    }
    rows
}

/// The queens of a square of cells. Their glyph is one that can be nothing else, or the one that appears about as
/// often as there are rows.
fn read(claims: &Claims<'_>, rows: &[Row<'_>]) -> Option<Reading> {
    let (side, counts) = (rows.len(), keys(rows.iter().copied().flatten()));
    let has = |wanted: char| counts.iter().any(|&(key, _)| key == wanted);
    let is_matrix = counts.len() == 2 && has('0') && has('1');
    let likeliest = counts
        .iter()
        .filter(|&&(key, count)| can_be_queen(key) && (side..=3 * side).contains(&(2 * count)))
        .min_by_key(|(_, count)| count.abs_diff(side));
    let glyph = match counts.len() {
        ..=4 if has(QUEEN) => QUEEN,
        _ if is_matrix && side >= 4 => '1',
        3 if counts.iter().any(|(key, _)| ('1'..='9').contains(key)) => return None,
        2 | 3 if side >= 4 && likeliest.is_some() => likeliest?.0,
        1 if !counts[0].0.is_alphanumeric() || has('0') => QUEEN,
        _ => return None,
    };
    let cells = (0..).zip(rows).flat_map(|(y, row)| (0..).zip(*row).map(move |(x, cell)| (Square::new(x, y), cell)));
    let queens: Vec<Stop> =
        cells.filter(|(_, cell)| cell.key == glyph).map(|(square, cell)| Stop::new(square, cell.span)).collect();
    let is_told = claims.hints.wants_queens();
    let trust = match queens.len() {
        0 => Trust::Faint,
        count if side > 3 && 2 * count > side * side => return None,
        _ if side < 4 && claims.page.line_at(rows[0][0].span.start).span.range().len() > 8 * side => return None,
        _ if side < 4 && counts.len() > 2 => return None,
        _ if side < 4 => Trust::Weak,
        count if glyph == QUEEN || is_told || 2 * count >= side => Trust::Firm,
        _ => Trust::Faint,
    };
    // Only rows with a queen are evidence, or rules and padding would be read as boards.
    let empty_cells = side * queens.len().clamp(1, side);
    let reading = Reading::queens(Format::Picture, side, queens, claims.hints)?;
    Some(Reading { trust, empty_cells, ..reading })
}
