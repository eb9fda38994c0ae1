//! Gathers the rows of each grid, and the captions that belong to it.

use std::collections::BTreeSet;
use std::ops::Range;

use super::kind::Kind;
use super::row::{Row, Style, count_repeats};
use crate::read::puzzles::error::{PuzzleError, Result};
use crate::read::text::Page;

/// The lines of one grid, as indices among those of the page.
#[derive(Clone, Debug)]
pub struct Block {
    /// From its first row to its last.
    pub rows: Range<usize>,
    /// The same with its captions. Every line of the page is in this range of one block.
    pub with_captions: Range<usize>,
    /// Why it is in doubt whether the rows make one grid.
    pub doubt: Option<PuzzleError>,
}

pub fn find(page: &Page, kinds: &[Kind]) -> Vec<Block> {
    let mut groups: Vec<Group> = Vec::new();
    for run in runs(kinds) {
        let next = Group::of(kinds, run);
        let Some(last) = groups.last_mut() else {
            groups.push(next);
            continue;
        };
        match last.goes_on_with(page, kinds, &next) {
            Ok(false) => groups.push(next),
            Ok(true) => last.append(next),
            Err(doubt) => {
                last.doubt = Some(doubt);
                groups.push(next);
            }
        }
    }
    let mut blocks = Vec::new();
    for group in groups {
        let block = |rows: Range<usize>| Block {
            with_captions: rows.clone(),
            rows,
            doubt: group.doubt.clone(),
        };
        if has_a_grid_a_line(&kinds[group.lines.clone()]) {
            let lines = group
                .lines
                .clone()
                .filter(|&index| kinds[index].row().is_some());
            blocks.extend(lines.map(|index| block(index..index + 1)));
        } else {
            blocks.push(block(group.lines.clone()));
        }
    }
    share_captions(kinds, &mut blocks);
    blocks
}

/// The stretches of rows with nothing between them but, in boxes, one rule.
fn runs(kinds: &[Kind]) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (index, kind) in kinds.iter().enumerate() {
        let Some(row) = kind.row() else {
            continue;
        };
        let goes_on = |run: &&mut Range<usize>| match &kinds[run.end - 1..index] {
            [Kind::Row(above)] => above.label == row.label,
            [Kind::Row(above), Kind::Rule] => {
                above.style == Style::Bars || row.style == Style::Bars
            }
            _ => false,
        };
        match runs.last_mut().filter(goes_on) {
            Some(run) => run.end = index + 1,
            None => runs.push(index..index + 1),
        }
    }
    runs
}

/// Rows that make a grid or the beginning of one.
struct Group {
    lines: Range<usize>,
    width: usize,
    height: usize,
    cells: usize,
    clues: BTreeSet<i32>,
    /// The most lines between two of its rows.
    spacing: usize,
    /// Whether no two of its rows touch.
    is_double_spaced: bool,
    doubt: Option<PuzzleError>,
}

impl Group {
    fn of(kinds: &[Kind], lines: Range<usize>) -> Group {
        let rows = || kinds[lines.clone()].iter().filter_map(Kind::row);
        Group {
            width: rows().map(Row::width).max().unwrap_or(0),
            height: rows().count(),
            cells: rows().map(Row::width).sum(),
            clues: rows().flat_map(Row::clues).collect(),
            spacing: 0,
            is_double_spaced: lines.len() == 1,
            doubt: None,
            lines,
        }
    }

    fn append(&mut self, next: Group) {
        self.spacing = self.spacing.max(next.lines.start - self.lines.end);
        self.lines.end = next.lines.end;
        self.width = self.width.max(next.width);
        self.height += next.height;
        self.cells += next.cells;
        self.clues.extend(next.clues);
        self.is_double_spaced &= next.is_double_spaced;
    }

    fn highest(&self) -> usize {
        self.clues.last().map_or(0, |&highest| highest as usize)
    }

    fn is_square(&self) -> bool {
        self.width == self.height
    }

    /// Whether it has too few cells to be a grid of its own.
    fn is_fragment(&self) -> bool {
        self.height == 1 || self.highest() > self.cells
    }

    /// Whether `next` is more of this grid, after a blank line or a rule.
    fn goes_on_with(&self, page: &Page, kinds: &[Kind], next: &Group) -> Result<bool> {
        let between = &kinds[self.lines.end..next.lines.start];
        if between.is_empty()
            || !between
                .iter()
                .all(|kind| matches!(kind, Kind::Blank | Kind::Rule))
        {
            return Ok(false);
        }
        if self.is_double_spaced && next.is_double_spaced {
            return Ok(self.height == 1 || between.len() <= self.spacing);
        }
        let is_ragged = |group: &Group| group.cells < group.width * group.height;
        let has_fragment = self.is_fragment() || next.is_fragment();
        let is_boxed = kinds[next.lines.start]
            .row()
            .is_some_and(|row| row.style == Style::Bars);
        if !self.clues.is_disjoint(&next.clues)
            || (self.is_square() && next.is_square())
            || is_boxed && between.len() > 1
        {
            return Ok(false);
        }
        if self.width != next.width {
            return Ok(has_fragment
                && (is_ragged(self) || is_ragged(next) || self.height == 1 || next.height == 1));
        }
        if has_fragment || self.height + next.height == self.width {
            return Ok(true);
        }
        if self.height == next.height && self.clues.is_empty() == next.clues.is_empty() {
            return Ok(false);
        }
        let what = "the gap here may part two grids or stand within one: \
                    delete it, or give each grid a title";
        Err(PuzzleError::at(page.lines()[self.lines.end].number, what))
    }
}

/// Whether each row is all the cells of a square grid.
fn has_a_grid_a_line(kinds: &[Kind]) -> bool {
    let rows: Vec<&Row> = kinds.iter().filter_map(Kind::row).collect();
    let is_grid = |row: &&Row| {
        let width = row.width();
        width >= 9
            && width.isqrt().pow(2) == width
            && row
                .clues()
                .max()
                .is_some_and(|highest| highest as usize <= width)
            && count_repeats(row.clues()) == 0
    };
    if rows.len() < 2 || !rows.iter().all(is_grid) {
        return false;
    }
    let clues = || rows.iter().flat_map(|row| row.clues());
    let is_long = rows[0].width() >= 16 && 4 * rows.len() <= rows[0].width();
    clues().any(|clue| clue > 1) && (is_long || 2 * count_repeats(clues()) >= rows.len())
}

/// What stands between two grids belongs to the later, but for lines that hang on the earlier one
/// and have a blank line after them.
fn share_captions(kinds: &[Kind], blocks: &mut [Block]) {
    let mut start = 0;
    for index in 0..blocks.len() {
        let end = blocks[index].rows.end;
        let border = blocks.get(index + 1).map_or(kinds.len(), |next| {
            let between = &kinds[end..next.rows.start];
            end + between
                .iter()
                .position(|kind| matches!(kind, Kind::Blank))
                .unwrap_or(0)
        });
        blocks[index].with_captions = start..border;
        start = border;
    }
}
