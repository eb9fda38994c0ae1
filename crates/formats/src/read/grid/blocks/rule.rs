//! A drawn line between two rows, and which of the sides there it draws.

use std::ops::Range;

use crate::read::grid::Cell;
use crate::read::text::{Line, Page, is_bar, is_corner};

/// How a side is drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stroke {
    Open,
    Light,
    Heavy,
    /// Dots or the like, which some programs draw for a wall and others for none.
    Unclear,
}

impl Stroke {
    pub fn of(text: &str) -> Stroke {
        let of_glyph = |glyph| match glyph {
            ' ' => Stroke::Open,
            '-' | '_' | ':' | '─' | '|' | '│' => Stroke::Light,
            '=' | '━' | '═' | '┃' | '║' => Stroke::Heavy,
            _ if is_corner(glyph) => Stroke::Open,
            _ => Stroke::Unclear,
        };
        text.chars().map(of_glyph).max().unwrap_or(Stroke::Open)
    }
}

/// A drawn line between two rows.
pub struct Rule<'a> {
    page: &'a Page,
    /// Without its indent.
    text: &'a str,
}

impl<'a> Rule<'a> {
    pub fn of(page: &'a Page, line: &Line) -> Rule<'a> {
        let text = page.text(line.span).trim();
        Rule { page, text }
    }

    fn columns(&self, part: &str) -> Range<usize> {
        self.page.columns(self.page.span_of(part))
    }

    /// What stands between its corners.
    fn segments(&self) -> Vec<&'a str> {
        let segments = self.text.split(|c| is_corner(c) || is_bar(c));
        segments.filter(|segment| !segment.is_empty()).collect()
    }

    pub fn line(&self) -> u64 {
        self.page.line_at(self.page.span_of(self.text).start).number
    }

    /// The columns of its corners.
    pub fn corners(&self) -> impl Iterator<Item = usize> {
        let corners = self.text.matches(|c| is_corner(c) || is_bar(c));
        corners.map(|corner| self.columns(corner).start)
    }

    /// Whether it draws the sides under a `row` in different ways. Under a row that `is_boxed` it
    /// may be a little too short, or be padded as in Markdown.
    pub fn is_uneven(&self, row: &[Cell], is_boxed: bool) -> bool {
        let strokes = Vec::from_iter(self.segments().into_iter().map(Stroke::of));
        let has_every_side = is_boxed && strokes.len() == row.len() && strokes[0] != Stroke::Open;
        strokes.iter().any(|&stroke| stroke != strokes[0])
            || (!is_boxed && self.ends_early(row))
            || (!has_every_side && self.has_gap(row))
    }

    /// Whether it leaves room before its end, under a `row`.
    pub fn has_gap(&self, row: &[Cell]) -> bool {
        let is_spaced = |segment: &&str| segment.trim().is_empty() || segment.contains("  ");
        // No line that parts two grids is so short.
        let is_short = self.text.chars().count() < 3 && self.ends_early(row);
        self.segments().iter().any(is_spaced)
            || is_short
            || self.text.contains([',', ';', '\t'])
            || (!row[0].is_blank()
                && self.columns(self.text).start >= self.page.columns(row[0].span).end)
    }

    pub fn ends_early(&self, row: &[Cell]) -> bool {
        let last = row.iter().rfind(|cell| !cell.is_blank());
        last.is_some_and(|last| self.columns(self.text).end <= self.page.columns(last.span).start)
    }

    /// The side under each cell of a `row`. `None` if a stroke could belong to either of two.
    pub fn sides(&self, row: &[Cell]) -> Option<Vec<Stroke>> {
        let segments = self.segments();
        let is_framed =
            self.text.starts_with(|c| is_corner(c) || is_bar(c)) || !self.ends_early(row);
        if segments.len() == row.len()
            && is_framed
            && self.columns(self.text).start <= self.page.columns(row[0].span).start
        {
            return Some(segments.into_iter().map(Stroke::of).collect());
        }
        let cells = Vec::from_iter(row.iter().map(|cell| self.page.columns(cell.span)));
        let mut sides = vec![Stroke::Open; row.len()];
        for run in segments
            .iter()
            .flat_map(|segment| segment.split_whitespace())
        {
            let columns = self.columns(run);
            let first = cells.partition_point(|cell| cell.end <= columns.start);
            let end = cells.partition_point(|cell| cell.start < columns.end);
            if first >= end || (end - first > 1 && columns.len() <= 3) {
                return None;
            }
            sides[first..end].fill(Stroke::of(run));
        }
        Some(sides)
    }
}
