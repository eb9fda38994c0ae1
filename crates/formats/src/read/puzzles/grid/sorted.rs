//! The cells of a grid by what they hold.

use std::collections::HashMap;

use super::mark::{Custom, Mark};
use super::ragged::{Layout, Voids};
use super::row::clues;
use crate::read::grid::Content;
use crate::read::puzzles::settings::{Settings, Wanted};
use crate::read::text::Page;

/// The cells of a grid by what they hold, as their indices.
#[derive(Default)]
pub struct SortedCells {
    /// Each after its number.
    pub clues: Vec<(usize, usize)>,
    pub queens: Vec<usize>,
    pub starts: Vec<usize>,
    pub ends: Vec<usize>,
    /// Those of squares and holes, in the order in which the marks first stand.
    pub marks: Vec<(Mark, Vec<usize>)>,
}

impl SortedCells {
    pub fn of(page: &Page, layout: &Layout, settings: &Settings) -> SortedCells {
        let cells = &layout.grid.cells;
        let told = told_holes(settings);
        let for_queens = settings.wanted == Wanted::Queens;
        // In a mask of 0 and 1, a 1 is a queen, or else a mark like any other.
        let is_mask = clues(cells).all(|clue| clue == 1);
        let one_is_queen = is_mask && for_queens && told.is_empty();
        let one_is_mark = is_mask && settings.holes.is_some() && clues(cells).count() > 1;
        let is_written = matches!(layout.voids, Voids::Written);

        let mut sorted = SortedCells::default();
        let mut places = HashMap::new();
        for (index, cell) in cells.iter().enumerate() {
            let clue = cell.number().filter(|&number| number > 0);
            let mark = match Mark::of(page, cell) {
                _ if cell.content == Content::Void && !is_written => Mark::Missing,
                mark => mark.unwrap_or_else(|| Mark::spelt(page.text(cell.span))),
            };
            let is_hole = told.contains(&mark);
            match (clue, mark.custom()) {
                (Some(_), _) if one_is_queen => sorted.queens.push(index),
                (Some(step), _) if !is_hole && !one_is_mark => {
                    sorted.clues.push((step as usize, index))
                }
                (_, Custom::Queen) if !is_hole => sorted.queens.push(index),
                (_, Custom::Start) if !is_hole && !for_queens => sorted.starts.push(index),
                (_, Custom::End) if !is_hole && !for_queens => sorted.ends.push(index),
                _ => {
                    let place = *places.entry(mark.clone()).or_insert(sorted.marks.len());
                    if place == sorted.marks.len() {
                        sorted.marks.push((mark, Vec::new()));
                    }
                    sorted.marks[place].1.push(index);
                }
            }
        }
        sorted
    }
}

/// The marks of `--holes`.
pub fn told_holes(settings: &Settings) -> Vec<Mark> {
    let texts = settings.holes.iter().flat_map(|holes| &holes.0);
    texts.map(|text| Mark::spelt(text)).collect()
}
