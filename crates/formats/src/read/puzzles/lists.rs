//! Rows of numbers that are no grid: lists of squares or clues, tables of walls, masks, and
//! grids that have run together.

use super::settings::{Settings, Wanted};
use crate::read::grid::blocks::{Block, Kind};
use crate::read::grid::{Cell, Rectangle, clues};
use crate::read::integers::count_repeats;
use crate::read::text::{Line, Result, Unreadable};

/// Names of lists that add to the grid beside them.
const LISTS: &str = "walls barriers holes blocked obstacles waypoints";

/// So many numbers may stand again in a grid, as slips that leave it without a solution.
const MOST_REPEATS: usize = 2;

fn are_numbers(cells: &[Cell]) -> bool {
    cells.iter().all(|cell| cell.number().is_some())
}

pub fn is_mostly_clues(cells: &[Cell]) -> bool {
    are_numbers(cells) && 2 * clues(cells).count() > cells.len()
}

/// Refuses numbers under a caption such as `walls =`.
pub fn refuse_named_list(block: &Block<'_>) -> Result {
    let page = block.page;
    let start = block.span().start;
    let names_list = |line: &&Line| {
        let text = page.text(line.span).to_lowercase();
        let name = text.trim_end_matches(|c: char| !c.is_alphabetic());
        let is_key = text[name.len()..].contains([':', '=']) || !name.trim().contains(' ');
        let is_key = is_key && !name.contains(" with");
        line.span.end <= start && is_key && LISTS.split(' ').any(|list| name.ends_with(list))
    };
    let mut captions = block.lines(|kind| matches!(kind, Kind::Caption));
    let Some(line) = captions
        .find(names_list)
        .filter(|_| are_numbers(&block.cells()))
    else {
        return Ok(());
    };
    let what = "begins a list that is not read: draw holes and numbers in the grid, \
                and give walls with --wall";
    Err(Unreadable::quoting(page, line.span, what))
}

/// Refuses one row, or a list of pairs, in a file that has other grids. A row with a title like
/// that of a neighbour is a puzzle as they are, and so is one that folds into a grid.
pub fn refuse_scrap(
    block: &Block<'_>,
    neighbours: [Option<&Block<'_>>; 2],
    settings: &Settings,
) -> Result {
    let page = block.page;
    let cells = block.cells();
    let height = block.height();
    let wording = |block: &Block<'_>| Some(page.wording(page.tokens(block.title()?)));
    let own = wording(block).filter(|&wording| wording != 0);
    let is_titled_alike = own.is_some()
        && neighbours
            .into_iter()
            .flatten()
            .any(|other| wording(other) == own);
    let is_row = height == 1 && cells.len() < 9 && !is_titled_alike;
    let is_of_pairs = cells.len() == 2 * height && height != 2 && are_numbers(&cells);
    if !is_row && !is_of_pairs {
        return Ok(());
    }
    let what = "these cells stand beside a grid, but are too few to make another";
    Err(Unreadable::at(
        block.line(),
        format!("{what}: {}", settings.cells()),
    ))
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
    let is_mask =
        clues(&grid.cells).all(|clue| clue == 1) && (repeats > 1 || are_numbers(&grid.cells));
    let is_long = size.longer_side() >= 2 * size.shorter_side() && size.shorter_side() > 2;
    let is_list_of =
        |width: u32| are_numbers(&grid.cells) && size.width == width && size.height > width;
    // Among queens any other number is refused by name.
    let what = if repeats == 0
        || settings.wanted == Wanted::Queens
        || (is_mask && settings.holes.is_some())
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
    Err(Unreadable::new(what))
}
