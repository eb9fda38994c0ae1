//! Puts the numbers of a step grid in order, and names those that are repeated or missing.

use rudrata_core::{Board, Notation, Square};

use crate::read::Hints;
use crate::read::reading::{Defect, Stop};
use crate::read::table::{Cell, Content, Rectangle};

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub number: i32,
    pub stop: Stop,
}

pub(super) struct Numbering {
    pub base: i32,
    /// By number, then in reading order. At least one.
    steps: Vec<Step>,
    cells: usize,
}

impl Numbering {
    /// The steps of a grid, and those that are listed `below` it. `None` if its numbers are plainly something else.
    pub fn of_grid(grid: &Rectangle, below: Vec<Step>, hints: &Hints) -> Option<Numbering> {
        let (cells, numbers) = (grid.cells.len(), grid.cells.iter().flat_map(Cell::numbers));
        let strays = numbers.clone().filter(|number| number.unsigned_abs() as usize > cells + 1).count();
        if 4 * strays > numbers.clone().filter(|&number| number > 0).count() + 3 {
            return None;
        }
        // A 0 in a hole of the board that was told is no step.
        let told_holes = hints.board.iter().flat_map(Board::holes);
        let is_zero = |hole: &Square| {
            grid.cells.get(hole.y() as usize * grid.width + hole.x() as usize).and_then(Cell::number) == Some(0)
        };
        let base = if told_holes.take(cells).any(is_zero) { 1 } else { base(numbers, cells, hints) };
        let mut steps = Vec::with_capacity(cells);
        for (index, cell) in grid.cells.iter().enumerate() {
            let stop = Stop::new(grid.square(index), cell.span);
            steps.extend(cell.numbers().filter(|&number| number >= base).map(|number| Step { number, stop }));
        }
        let (misnumbered, outside): (Vec<Step>, Vec<Step>) =
            below.into_iter().partition(|step| step.stop.is_misnumbered);
        steps.extend(outside);
        steps.sort_unstable_by_key(|step| (step.number, step.stop.square));
        for remark in misnumbered {
            if let Ok(at) = steps.binary_search_by_key(&remark.number, |step| step.number) {
                steps[at].stop.is_misnumbered = true;
            }
        }
        let mut numbering = Some(Numbering { base, steps, cells }).filter(|numbering| !numbering.steps.is_empty())?;
        numbering.add_worded_ends(grid);
        Some(numbering)
    }

    /// Gives a number to the one cell that says `start`, and to the one that says `end`.
    fn add_worded_ends(&mut self, grid: &Rectangle) {
        let only = |content| {
            let mut found = grid.cells.iter().enumerate().filter(|(_, cell)| cell.content == content);
            found
                .next()
                .filter(|_| found.next().is_none())
                .map(|(index, cell)| Stop::new(grid.square(index), cell.span))
        };
        let (first, last) = (only(Content::First), only(Content::Last));
        // A knight drawn in a grid that lacks its first number stands on the start.
        let (first, last) = if first.is_none() && self.steps[0].number == 2 { (last, None) } else { (first, last) };
        if let Some(stop) = first.filter(|_| self.steps[0].number > 0) {
            self.base = self.base.min(self.steps[0].number - 1);
            self.steps.insert(0, Step { number: self.steps[0].number - 1, stop });
        }
        let number = self.steps[self.steps.len() - 1].number.saturating_add(1);
        self.steps.extend(last.map(|stop| Step { number, stop }));
    }

    /// Whether a step fails to follow the one before. A wrong first number shows at the second step.
    fn is_break(&self, index: usize) -> bool {
        index > 0
            && (self.steps[index].number - 1 != self.steps[index - 1].number
                || (index == 1 && self.steps[0].number != self.base))
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    pub fn stops(&self) -> Vec<Stop> {
        let stop = |(index, step): (usize, &Step)| Stop {
            is_misnumbered: step.stop.is_misnumbered || self.is_break(index),
            ..step.stop
        };
        self.steps.iter().enumerate().map(stop).collect()
    }

    /// Whether the numbers are too far from consecutive to be a path, as the clues of a puzzle are.
    pub fn is_scattered(&self) -> bool {
        let breaks = (0..self.steps.len()).filter(|&index| self.is_break(index)).count();
        3 * breaks >= self.steps.len() || self.steps[0].number > self.base + if self.steps.len() > 8 { 2 } else { 0 }
    }

    pub fn has_no_repeats(&self) -> bool {
        self.steps.windows(2).all(|pair| pair[0].number != pair[1].number)
    }

    /// The queens, if the grid is square and each row, or each column, has only its own number.
    pub fn queens(&self, (width, height): (u32, u32)) -> Option<Vec<Stop>> {
        let counts = |line: fn(&Stop) -> i32| self.steps.iter().all(|step| line(&step.stop) == step.number - self.base);
        let is_placement = width == height && width >= 4 && self.steps.len() == width as usize;
        (is_placement && (counts(|stop| stop.square.y()) || counts(|stop| stop.square.x()))).then(|| self.stops())
    }

    pub fn defect(&self, grid: &Rectangle, hints: &Hints) -> Option<Defect> {
        let index = (0..self.steps.len()).find(|&index| self.is_break(index))?;
        let name =
            |step: &Step| hints.notation.unwrap_or(Notation::RowColumn).name(step.stop.square, grid.height() as u32);
        let mut parts: Vec<String> = Vec::new();
        let mut repeats = self.steps.chunk_by(|a, b| a.number == b.number).filter(|alike| alike.len() > 1);
        let repeat = |alike: &[Step]| format!("step {} appears at {}", alike[0].number, listed(alike.iter().map(name)));
        parts.extend(repeats.by_ref().take(2).map(repeat));
        parts.extend(Some(repeats.count()).filter(|&more| more > 0).map(|more| format!("{more} more are repeated")));
        match self.missing().take(2).count() {
            0 => {}
            1 => parts.push(format!("step {} is missing", listed(self.missing()))),
            _ => parts.push(format!("steps {} are missing", listed(self.missing()))),
        }
        let strays = self.steps.iter().filter(|step| step.number > self.last_possible()).take(2);
        parts.extend(strays.map(|step| format!("{} at {} is past the last step", step.number, name(step))));
        parts.extend(
            grid.short_row
                .filter(|_| self.steps.len() + 2 >= self.cells)
                .map(|(row, length)| format!("row {} has only {length} cells", row + 1)),
        );
        let is_repeat = self.steps[index].number == self.steps[index - 1].number;
        let is_bad_start = self.steps[0].number != self.base;
        let span = self.steps[if is_bad_start { 0 } else { index }].stop.span;
        Some(Defect { step: index + usize::from(!is_repeat), span, text: parts.join("; ") })
    }

    fn last_possible(&self) -> i32 {
        self.base + self.cells.max(self.steps.len()) as i32 - 1
    }

    fn missing(&self) -> impl Iterator<Item = i32> + Clone {
        let numbers = self.steps.iter().map(|step| step.number).filter(|&number| number <= self.last_possible());
        let last = if self.steps.len() == self.cells { self.last_possible() } else { numbers.max().unwrap_or(0) };
        (self.base..=last).filter(|number| self.steps.binary_search_by_key(number, |step| step.number).is_err())
    }
}

/// One 0 is the first step, and so are a few in a grid that is otherwise full from 0. Any more are empty cells.
fn base(numbers: impl Iterator<Item = i32> + Clone, cells: usize, hints: &Hints) -> i32 {
    let zeros = numbers.clone().filter(|&number| number == 0).count();
    let highest =
        numbers.clone().filter_map(|number| usize::try_from(number).ok()).filter(|&number| number <= cells).max();
    let is_full = numbers.filter(|&number| number >= 0).count() == cells && highest == Some(cells - 1);
    let from_0 = match zeros {
        0 => hints.base == Some(0),
        1 => hints.base.map_or(highest < Some(cells), |base| base == 0),
        _ => hints.base != Some(1) && is_full && zeros <= 2 + cells / 16,
    };
    i32::from(!from_0)
}

/// `a`, `a and b`, `a, b, c, d, e and 7 more`.
fn listed(mut items: impl Iterator<Item = impl ToString>) -> String {
    let mut shown: Vec<String> = items.by_ref().take(5).map(|item| item.to_string()).collect();
    shown.extend(Some(items.count()).filter(|&more| more > 0).map(|more| format!("{more} more")));
    match shown.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => shown.concat(),
    }
}
