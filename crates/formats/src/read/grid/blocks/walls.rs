//! Walls, where a grid draws only some of the sides between its cells, or some more heavily:
//!
//! ```text
//! +---+---+---+       1   .   .
//! | 1   .   . |          ---
//! +   +---+   +       .   . | 2
//! | .   . | 2 |
//! +---+---+---+
//! ```

use std::ops::Range;

use super::kind::Kind;
use crate::read::grid::drawn::DrawnRow;
use crate::read::grid::labels::ruler;
use crate::read::grid::{Cell, Content, cut};
use crate::read::text::{
    Line, Page, Result, Span, TokenKind, Unreadable, characters, is_bar, is_corner,
};

const UNCLEAR: &str = "the lines between cells differ from row to row, but show no walls for sure: \
                       draw every box whole, or else only the walls, with '|' and '-' straight \
                       beside and under their cells";

/// How a side is drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stroke {
    Open,
    Light,
    Heavy,
    /// Dots or the like, which some programs draw for a wall and others for none.
    Unclear,
}

impl Stroke {
    fn of(text: &str) -> Stroke {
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

    /// Whether it leaves room before its end, under a `row`.
    pub fn has_gap(&self, row: &[Cell]) -> bool {
        let is_spaced = |segment: &&str| segment.trim().is_empty() || segment.contains("  ");
        self.segments().iter().any(is_spaced)
            || self.text.contains([',', ';', '\t'])
            || (!row[0].is_blank()
                && self.columns(self.text).start >= self.page.columns(row[0].span).end)
    }

    pub fn ends_early(&self, row: &[Cell]) -> bool {
        let last = row.iter().rfind(|cell| !cell.is_blank());
        last.is_some_and(|last| self.columns(self.text).end <= self.page.columns(last.span).start)
    }

    /// The side under each cell of a `row`. `None` if a stroke could belong to either of two.
    fn sides(&self, row: &[Cell]) -> Option<Vec<Stroke>> {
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

/// The rows of a grid, and the cells that each of its walls parts.
pub struct Drawing {
    pub rows: Vec<Vec<Cell>>,
    pub walls: Vec<[Span; 2]>,
}

/// A row, and the rule below it.
struct Band<'a> {
    line: &'a Line,
    cells: Vec<Cell>,
    rule: Option<Rule<'a>>,
}

impl Band<'_> {
    /// The side after each cell but the last.
    fn sides(&self, page: &Page) -> Vec<Stroke> {
        let mut sides = vec![Stroke::Open; self.cells.len() - 1];
        let tokens = page.tokens(self.line).iter();
        for bar in tokens.filter(|token| token.kind == TokenKind::Bar) {
            let before = self
                .cells
                .partition_point(|cell| cell.span.start <= bar.span.start);
            if let Some(side) = sides.get_mut(before.wrapping_sub(1)) {
                *side = Stroke::of(page.text(bar.span));
            }
        }
        sides
    }
}

/// The sides between the cells of two rows or two columns.
type Seam = Vec<(Stroke, [Span; 2])>;

/// `None` if all lines are drawn alike. `is_exact` says that even those are walls.
pub fn read(
    page: &Page,
    lines: &[Line],
    kinds: &[Kind],
    is_exact: bool,
) -> Result<Option<Drawing>> {
    let mut bands = bands(page, lines, kinds);
    if let Some(line) = first_shifted_line(page, &bands) {
        return Err(Unreadable::at(line, UNCLEAR));
    }
    let Some(odd) = first_odd_line(page, &bands).or(is_exact.then_some(lines[0].number)) else {
        return Ok(None);
    };
    let unclear = || Unreadable::at(odd, UNCLEAR);
    if !cut_at_corners(page, &mut bands) {
        // Blank cells cannot be counted without their sides.
        bands.retain(|band| band.rule.is_some() || !band.cells.iter().all(Cell::is_blank));
        let cells = || bands.iter().flat_map(|band| &band.cells);
        if cells().any(Cell::is_blank) || !(is_exact || cells().any(|cell| cell.clue().is_none())) {
            return Err(unclear());
        }
    }
    let seams = seams(page, &bands).ok_or_else(unclear)?;
    let walls = walls(&seams, bands[0].cells.len(), is_exact).ok_or_else(unclear)?;
    let rows = bands.into_iter().map(|band| band.cells).collect();
    Ok(Some(Drawing { rows, walls }))
}

/// The rows, less those that number the columns and so are drawn otherwise.
fn bands<'a>(page: &'a Page, lines: &'a [Line], kinds: &[Kind]) -> Vec<Band<'a>> {
    let mut bands = Vec::<Band>::new();
    let widths = Vec::from_iter(super::kind::rows(kinds).map(DrawnRow::width));
    let has_bars = |line: &Line| page.text(line.span).contains(is_bar);
    let middle = kinds
        .iter()
        .zip(lines)
        .filter(|(kind, _)| kind.row().is_some())
        .nth(widths.len() / 2);
    for (index, (line, kind)) in lines.iter().zip(kinds).enumerate() {
        let is_outer = index == 0 || index + 1 == lines.len();
        match (kind.row(), bands.last_mut()) {
            (Some(row), _) => {
                let is_unlike = row.width() != widths[widths.len() / 2]
                    || middle.is_some_and(|(_, middle)| {
                        page.text(middle.span).trim_end().ends_with(is_bar) && !has_bars(line)
                    });
                if !(is_outer && is_unlike && ruler(page, &row.cells).is_some()) {
                    let cells = row.cells.clone();
                    bands.push(Band {
                        line,
                        cells,
                        rule: None,
                    });
                }
            }
            (None, Some(band)) if matches!(kind, Kind::Rule) => {
                band.rule = Some(Rule::of(page, line))
            }
            _ => {}
        }
    }
    if let Some(last) = bands.last_mut() {
        last.rule = None;
    }
    bands
}

/// The first row whose frame stands elsewhere than that of the first, as in an outline.
fn first_shifted_line(page: &Page, bands: &[Band<'_>]) -> Option<u64> {
    let mut frames = bands.iter().filter_map(|band| {
        let first = page.tokens(band.line).first()?;
        (first.kind == TokenKind::Bar).then(|| (page.columns(first.span).start, band.line.number))
    });
    let (first, _) = frames.next()?;
    let shifted = frames.find(|(column, _)| column.abs_diff(first) > 1);
    shifted.map(|(_, line)| line)
}

/// The first line that is drawn otherwise than those above it, or than itself.
fn first_odd_line(page: &Page, bands: &[Band<'_>]) -> Option<u64> {
    let bars = |band: &Band<'_>| {
        let mut sides = band.sides(page);
        sides.truncate(
            sides
                .iter()
                .rposition(|&side| side != Stroke::Open)
                .map_or(0, |last| last + 1),
        );
        sides
    };
    let first = bands.first()?;
    let first_bars = bars(first);
    bands.iter().find_map(|band| {
        if bars(band) != first_bars {
            return Some(band.line.number);
        }
        let rule = band.rule.as_ref()?;
        let strokes = Vec::from_iter(rule.segments().into_iter().map(Stroke::of));
        let is_mixed = strokes.iter().any(|&stroke| stroke != strokes[0]);
        // The rules of boxes are often drawn a little too short.
        let is_short = first_bars.is_empty() && rule.ends_early(&band.cells);
        let has_every_side = strokes.len() == band.cells.len() && !first_bars.is_empty();
        (is_mixed
            || is_short
            || (rule.has_gap(&band.cells) && !(has_every_side && strokes[0] != Stroke::Open)))
            .then(|| page.line_at(page.span_of(rule.text).start).number)
    })
}

/// Where rules stand between all rows and have a corner at each cell, cuts the rows at those, so
/// that a cell may be blank. Says whether it did.
fn cut_at_corners(page: &Page, bands: &mut [Band<'_>]) -> bool {
    let rules: Option<Vec<&Rule<'_>>> = bands
        .iter()
        .rev()
        .skip(1)
        .map(|band| band.rule.as_ref())
        .collect();
    let mut corners = Vec::new();
    for rule in rules.unwrap_or_default() {
        let own = rule.text.matches(|c| is_corner(c) || is_bar(c));
        corners.extend(own.map(|corner| rule.columns(corner).start));
    }
    corners.sort_unstable();
    corners.dedup();
    let pitch = corners.get(1).map(|second| second - corners[0]);
    let is_even = corners.windows(2).all(|two| Some(two[1] - two[0]) == pitch);
    let at_corners = |band: &Band<'_>| -> Option<Vec<Cell>> {
        let glyphs = Vec::from_iter(characters(page.text(band.line.span)));
        let is_frame = |column: &usize| {
            glyphs
                .get(*column)
                .is_some_and(|glyph| glyph.contains(is_bar))
        };
        if !is_frame(corners.first()?) || !is_frame(corners.last()?) {
            return None;
        }
        let cells = cut(page, page.tokens(band.line));
        let cell = |two: &[usize]| {
            let span = page
                .span_of(glyphs[two[0] + 1])
                .to(page.span_of(glyphs[two[1] - 1]));
            let is_inside = |cell: &&Cell| {
                !cell.is_blank() && (span.start..span.end).contains(&cell.span.start)
            };
            let mut inside = cells.iter().filter(is_inside);
            let blank = Cell {
                content: Content::Framed,
                span,
            };
            let cell = inside.next().copied().unwrap_or(blank);
            (inside.next().is_none() && glyphs[two[1]].chars().all(|c| c == ' ' || is_bar(c)))
                .then_some(cell)
        };
        corners.windows(2).map(cell).collect()
    };
    let rows: Option<Vec<Vec<Cell>>> = if is_even && pitch > Some(1) {
        bands.iter().map(at_corners).collect()
    } else {
        None
    };
    let is_cut = rows.is_some();
    for (band, cells) in bands.iter_mut().zip(rows.unwrap_or_default()) {
        band.cells = cells;
    }
    is_cut
}

/// `None` if the rows differ in length, or a rule fits the row above otherwise than that below.
fn seams(page: &Page, bands: &[Band<'_>]) -> Option<Vec<Seam>> {
    let width = bands.first()?.cells.len();
    let mut seams = vec![Seam::new(); width - 1];
    for band in bands {
        if band.cells.len() != width {
            return None;
        }
        for (x, stroke) in band.sides(page).into_iter().enumerate() {
            seams[x].push((stroke, [band.cells[x].span, band.cells[x + 1].span]));
        }
    }
    for (above, below) in bands.iter().zip(&bands[1..]) {
        let sides = |band: &Band<'_>| match &above.rule {
            Some(rule) => rule.sides(&band.cells),
            None => Some(vec![Stroke::Open; width]),
        };
        let strokes = sides(above).filter(|strokes| sides(below).as_ref() == Some(strokes))?;
        let parted = (0..width).map(|x| [above.cells[x].span, below.cells[x].span]);
        seams.push(strokes.into_iter().zip(parted).collect());
    }
    Some(seams)
}

/// `None` if the sides could mean something else, such as boxes that lack a side by mistake, or
/// the outline of a board with holes.
fn walls(seams: &[Seam], width: usize, is_exact: bool) -> Option<Vec<[Span; 2]>> {
    let is_uniform = |seam: &Seam| {
        seam.iter()
            .all(|side| side.0 == seam[0].0 && side.0 != Stroke::Unclear)
    };
    if !is_exact && seams.iter().all(is_uniform) {
        return Some(Vec::new());
    }
    let sides = seams.concat();
    let least = sides.iter().map(|side| side.0).min().filter(|_| !is_exact);
    let is_wall = |side: &&(Stroke, [Span; 2])| side.0 > least.unwrap_or(Stroke::Open);
    // A path leaves about half of all sides free.
    let are_boxes = |seams: &[Seam]| {
        let sides = seams.concat();
        let walls = sides.iter().filter(is_wall).count();
        walls > 3 && 4 * walls > 3 * sides.len()
    };
    let (upright, level) = seams.split_at(width - 1);
    let is_clear = sides.iter().all(|side| side.0 != Stroke::Unclear)
        && (is_exact || !(are_boxes(upright) || are_boxes(level)));
    is_clear.then(|| sides.iter().filter(is_wall).map(|side| side.1).collect())
}
