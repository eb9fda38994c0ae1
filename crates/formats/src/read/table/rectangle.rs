//! Lays rows of cells out as a rectangle: by counting them, or by where they stand in their lines.

use std::ops::Range;

use rudrata_core::Square;

use super::{Cell, Content};
use crate::read::text::{Page, Span};

/// Cells that a ragged table may grow to for each one that it has, so that the work stays linear.
const MOST_PADDING: usize = 16;

/// At least one cell.
#[derive(Clone, Debug)]
pub(in crate::read) struct Rectangle {
    pub width: usize,
    /// In reading order.
    pub cells: Vec<Cell>,
    /// A row that had to be filled up, and how many cells it had.
    pub short_row: Option<(usize, usize)>,
}

impl Rectangle {
    /// Each row from the left, filled up on the right.
    pub fn by_count(rows: &[&[Cell]]) -> Option<Rectangle> {
        let width = rows.iter().map(|row| row.len()).max()?;
        let mut rectangle = Rectangle::blank(rows, width)?;
        rectangle.cells.chunks_mut(width).zip(rows).for_each(|(cells, row)| cells[..row.len()].copy_from_slice(row));
        rectangle.short_row = rows.iter().map(|row| row.len()).enumerate().find(|&(_, length)| length < width);
        Some(rectangle)
    }

    /// Cells that stand above one another make a column. `None` if they do not line up.
    pub fn by_position(page: &Page, rows: &[&[Cell]]) -> Option<Rectangle> {
        let placed: Vec<Vec<(Range<usize>, Cell)>> =
            rows.iter().map(|row| positions(page, row)).collect::<Option<_>>()?;
        let edges = right_edges(placed.iter().flatten().map(|(stretch, _)| stretch.clone()));
        let pitch = edges.windows(2).map(|pair| pair[1] - pair[0]).fold(0, gcd);
        let widest = placed.iter().flatten().map(|(stretch, _)| stretch.len()).max()?;
        // Evenly spaced columns also tell where one is wholly empty.
        let is_even = pitch > widest && edges.windows(2).any(|pair| pair[1] - pair[0] == pitch);
        let column = |rank: usize| if is_even { (edges[rank] - edges[0]) / pitch } else { rank };
        let mut rectangle = Rectangle::blank(rows, column(edges.len() - 1) + 1)?;
        for (cells, row) in rectangle.cells.chunks_mut(rectangle.width).zip(placed) {
            for (stretch, cell) in row {
                let place = &mut cells[column(edges.partition_point(|&edge| edge < stretch.end))];
                std::mem::replace(place, cell).is_blank().then_some(())?;
            }
        }
        Some(rectangle)
    }

    fn blank(rows: &[&[Cell]], width: usize) -> Option<Rectangle> {
        let given: usize = rows.iter().map(|row| row.len()).sum();
        let void =
            |row: &&[Cell]| Cell { content: Content::Void, span: row.last().map(|cell| cell.span).unwrap_or_default() };
        let cells = || rows.iter().flat_map(|row| std::iter::repeat_n(void(row), width)).collect();
        (1..=MOST_PADDING * given).contains(&(width * rows.len())).then(|| Rectangle {
            width,
            cells: cells(),
            short_row: None,
        })
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn square(&self, index: usize) -> Square {
        Square::new((index % self.width) as i32, (index / self.width) as i32)
    }

    pub fn span(&self) -> Span {
        let spans = self.cells.iter().map(|cell| cell.span).filter(|span| span.end > 0);
        spans.reduce(|a, b| Span { start: a.start.min(b.start), end: a.end.max(b.end) }).unwrap_or_default()
    }

    /// Without void columns at the sides, and without every other column if that only parts its neighbours.
    pub fn without_margins(self, page: &Page) -> Option<Rectangle> {
        let is_used = |x: &usize| self.column(*x).any(|cell| cell.content != Content::Void);
        let (left, right) = ((0..self.width).find(is_used)?, (0..self.width).rfind(is_used)?);
        let alternate = |first: usize| (first..=right).step_by(2);
        let only_parts = |first: usize| {
            let (mut parting, parted) = (
                alternate(first).flat_map(|x| self.column(x)),
                alternate(2 * left + 1 - first).flat_map(|x| self.column(x)),
            );
            let glyph = |cell: &Cell| (!cell.is_blank()).then(|| page.text(cell.span));
            parting.all(|cell| !cell.is_numbered() && glyph(cell) == glyph(&self.cells[first]))
                && 2 * parted.clone().filter(|cell| cell.is_numbered()).count() > parted.count()
        };
        let columns = match [left + 1, left].into_iter().find(|&first| right - left >= 4 && only_parts(first)) {
            Some(first) => alternate(2 * left + 1 - first),
            None => (left..=right).step_by(1),
        };
        Some(if columns.clone().count() == self.width { self } else { self.part(columns, 0..self.height()) })
    }

    /// The columns before which every row has a wider gap than usual, with 0 and the width.
    pub fn gutters(&self) -> Vec<usize> {
        let gap = |x: usize| {
            self.column(x).zip(self.column(x - 1)).map(|(cell, left)| cell.span.end.saturating_sub(left.span.end)).min()
        };
        let gaps: Vec<u32> = (1..self.width).filter_map(gap).collect();
        let usual = gaps.iter().copied().min().unwrap_or(0);
        let is_gutter = |x: &usize| *x == 0 || gaps.get(x - 1).is_none_or(|&gap| usual > 0 && gap >= usual + 2);
        (0..=self.width).filter(is_gutter).collect()
    }

    fn column(&self, x: usize) -> impl Iterator<Item = &Cell> + Clone {
        self.cells[x..].iter().step_by(self.width)
    }

    pub fn part(&self, columns: impl Iterator<Item = usize> + Clone, rows: Range<usize>) -> Rectangle {
        let cells = rows.flat_map(|y| columns.clone().map(move |x| self.cells[y * self.width + x])).collect();
        Rectangle { width: columns.count(), cells, short_row: None }
    }
}

/// The columns of a terminal that each cell takes, blank ones aside. `None` if the row shares or leaves its line.
fn positions(page: &Page, row: &[Cell]) -> Option<Vec<(Range<usize>, Cell)>> {
    const LONGEST_INDENT: u32 = 4096;
    let Some(first) = row.first() else { return Some(Vec::new()) };
    let line = page.line_at(first.span.start).span;
    let (mut offset, mut column) = (line.start, 0);
    let mut advance = |to: u32| {
        column =
            page.text(Span { start: std::mem::replace(&mut offset, to), end: to }).chars().fold(column, next_column);
        column
    };
    let is_alone = first.span.start - line.start < LONGEST_INDENT && row.last()?.span.end <= line.end;
    let cells = row.iter().filter(|cell| !cell.is_blank());
    is_alone.then(|| cells.map(|&cell| (advance(cell.span.start)..advance(cell.span.end), cell)).collect())
}

/// The column of a terminal after `c` is printed in `column`.
pub(in crate::read) fn next_column(column: usize, c: char) -> usize {
    if c == '\t' { column / 8 * 8 + 8 } else { column + 1 }
}

/// Where each group of overlapping stretches ends.
fn right_edges(stretches: impl Iterator<Item = Range<usize>> + Clone) -> Vec<usize> {
    let mut is_taken = vec![false; stretches.clone().map(|stretch| stretch.end).max().unwrap_or(0) + 1];
    stretches.for_each(|stretch| is_taken[stretch].fill(true));
    (1..is_taken.len()).filter(|&column| is_taken[column - 1] && !is_taken[column]).collect()
}

pub(in crate::read) fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
