//! Rows of numbers that are no grid: lists of squares or clues, tables of walls, masks, and
//! grids that have run together.

use super::row::{clues, count_repeats};
use crate::read::grid::Rectangle;
use crate::read::puzzles::error::{PuzzleError, Result};
use crate::read::puzzles::settings::{Settings, Wanted};
use crate::read::text::{Line, Page};

/// Names of lists that add to the grid beside them.
const LISTS: [&str; 6] = [
    "walls",
    "barriers",
    "holes",
    "blocked",
    "obstacles",
    "waypoints",
];

/// So many numbers may stand again in a grid, as slips that leave it without a solution.
const MOST_REPEATS: usize = 2;

fn is_numbers(grid: &Rectangle) -> bool {
    grid.cells.iter().all(|cell| cell.number().is_some())
}

pub fn is_mostly_clues(grid: &Rectangle) -> bool {
    is_numbers(grid) && 2 * clues(&grid.cells).count() > grid.cells.len()
}

/// Refuses numbers under a caption such as `walls =`.
pub fn refuse_named_list(page: &Page, grid: &Rectangle, captions: &[&Line]) -> Result {
    let start = grid.span().start;
    let names_list = |line: &&&Line| {
        let text = page.text(line.span).to_lowercase();
        let name = text.trim_end_matches(|c: char| !c.is_alphabetic());
        let is_key = text[name.len()..].contains([':', '=']) || !name.trim().contains(' ');
        let is_key = is_key && !name.contains(" with");
        line.span.end <= start && is_key && LISTS.iter().any(|list| name.ends_with(list))
    };
    let Some(line) = captions
        .iter()
        .find(names_list)
        .filter(|_| is_numbers(grid))
    else {
        return Ok(());
    };
    let what = "begins a list that is not read: draw holes and numbers in the grid, \
                and give walls with --wall";
    Err(PuzzleError::quoting(page, line.span, what))
}

/// Refuses one row, or a list of pairs, in a file that has other grids.
pub fn refuse_scrap(grid: &Rectangle) -> Result {
    if grid.height() == 1 || (grid.width == 2 && grid.height() != 2 && is_numbers(grid)) {
        let what = "these cells stand beside a grid, but are too few to make another";
        return Err(PuzzleError::new(what));
    }
    Ok(())
}

/// Refuses numbers that repeat too often to be steps.
pub fn refuse_repeats(grid: &Rectangle, settings: &Settings) -> Result {
    let is_hole = |clue: &i32| {
        settings
            .holes
            .iter()
            .any(|holes| holes.0.contains(&clue.to_string()))
    };
    let repeats = count_repeats(clues(&grid.cells).filter(|clue| !is_hole(clue)));
    let size = grid.size();
    let is_mask = clues(&grid.cells).all(|clue| clue == 1) && (repeats > 1 || is_numbers(grid));
    let is_long = size.longer_side() >= 2 * size.shorter_side() && size.shorter_side() > 2;
    let is_list_of = |width: u32| is_numbers(grid) && size.width == width && size.height > width;
    let what = if repeats == 0
        || (is_mask && (settings.holes.is_some() || settings.wanted == Wanted::Queens))
    {
        return Ok(());
    } else if is_mask {
        "the grid holds 1 several times, so that is no step: name the holes with --holes"
    } else if is_list_of(2) || (is_list_of(3) && repeats > MOST_REPEATS) {
        "these rows look like a list of squares, which is not read: \
         write a grid, or a line such as 'puzzle 5x5-2,2 wazir 1@0,0'"
    } else if is_long || repeats > MOST_REPEATS {
        "numbers repeat in these rows, so they are not the steps of one tour: \
         two grids need a blank line between them"
    } else {
        return Ok(());
    };
    Err(PuzzleError::new(what))
}
