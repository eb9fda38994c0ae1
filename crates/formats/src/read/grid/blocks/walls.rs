//! Walls, where a grid draws only some of the sides between its cells, or some more heavily:
//!
//! ```text
//! +---+---+---+       1   .   .
//! | 1   .   . |          ---
//! +   +---+   +       .   . | 2
//! | .   . | 2 |
//! +---+---+---+
//! ```

use super::band::{Band, cut_at_corners};
use super::kind::Kind;
use super::rule::Stroke;
use crate::read::grid::Cell;
use crate::read::text::{Line, Page, Result, Span, Unreadable};

const UNCLEAR: &str = "the lines between cells differ from row to row, but show no walls for sure: \
                       draw every box whole, or else only the walls, with '|' and '-' straight \
                       beside and under their cells";

/// The rows of a grid, and the cells that each of its walls parts.
pub struct Drawing {
    pub rows: Vec<Vec<Cell>>,
    pub walls: Vec<[Span; 2]>,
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
    let mut bands = Band::all(page, lines, kinds);
    if let Some(line) = first_shifted_line(&bands) {
        return Err(Unreadable::at(line, UNCLEAR));
    }
    let is_drawn = |band: &&Band<'_>| band.rule.is_some() || !band.inner_bars().is_empty();
    let first_drawn = bands.iter().filter(|_| is_exact).find(is_drawn);
    let Some(odd) = first_odd_line(&bands).or(first_drawn.map(|band| band.line.number)) else {
        return Ok(None);
    };
    let unclear = || Unreadable::at(odd, UNCLEAR);
    if let Some(rows) = cut_at_corners(&bands) {
        for (band, cells) in bands.iter_mut().zip(rows) {
            band.cells = cells;
        }
    } else {
        // Blank cells cannot be counted without their sides.
        bands.retain(|band| band.rule.is_some() || !band.cells.iter().all(Cell::is_blank));
        let cells = || bands.iter().flat_map(|band| &band.cells);
        if cells().any(Cell::is_blank) || !(is_exact || cells().any(|cell| cell.clue().is_none())) {
            return Err(unclear());
        }
    }
    let seams = seams(&bands).ok_or_else(unclear)?;
    let walls = walls(&seams, bands[0].cells.len(), is_exact).ok_or_else(unclear)?;
    let rows = bands.into_iter().map(|band| band.cells).collect();
    Ok(Some(Drawing { rows, walls }))
}

/// The first row whose frame stands elsewhere than that of the first, as in an outline.
fn first_shifted_line(bands: &[Band<'_>]) -> Option<u64> {
    let first = bands.iter().find_map(Band::frame)?;
    let is_shifted = |band: &&Band<'_>| band.frame().is_some_and(|own| own.abs_diff(first) > 1);
    Some(bands.iter().find(is_shifted)?.line.number)
}

/// The first line that is drawn otherwise than those above it, or than itself.
fn first_odd_line(bands: &[Band<'_>]) -> Option<u64> {
    let bars = bands.first()?.inner_bars();
    bands.iter().find_map(|band| {
        if band.inner_bars() != bars {
            return Some(band.line.number);
        }
        let rule = band.rule.as_ref()?;
        rule.is_uneven(&band.cells, !bars.is_empty())
            .then(|| rule.line())
    })
}

/// `None` if the rows differ in length, or a rule fits the row above otherwise than that below.
fn seams(bands: &[Band<'_>]) -> Option<Vec<Seam>> {
    let width = bands.first()?.cells.len();
    let mut seams = vec![Seam::new(); width - 1];
    for band in bands {
        if band.cells.len() != width {
            return None;
        }
        for (seam, two) in seams.iter_mut().zip(band.cells.windows(2)) {
            seam.push((Stroke::Open, [two[0].span, two[1].span]));
        }
        for (before, stroke) in band.inner_bars() {
            seams[before - 1].last_mut()?.0 = stroke;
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
