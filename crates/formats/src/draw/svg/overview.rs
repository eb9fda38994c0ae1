//! Records side by side in one picture, with a legend below them.

use super::colours::FAINT;
use super::panel::{GUTTER, RecordPanel};
use super::puzzle::panel::PuzzlePanel;
use super::shapes::{Marker, Rounded, put_opening};

/// Around the panels and between them, in pixels.
const GAP: f64 = 20.0;
const LEGEND_HEIGHT: f64 = 24.0;
/// The room for a puzzle that stands among records.
const PUZZLE_SIZE: [f64; 2] = [400.0, 480.0];

pub enum Panel<'a> {
    Record(RecordPanel<'a>),
    Puzzle(PuzzlePanel<'a>),
}

impl Panel<'_> {
    fn size(&self) -> [f64; 2] {
        match self {
            Panel::Record(panel) => panel.size(),
            Panel::Puzzle(_) => PUZZLE_SIZE,
        }
    }

    fn uses(&self, marker: Marker) -> bool {
        matches!(self, Panel::Record(panel) if panel.uses(marker))
    }
}

/// Writes the whole document.
pub fn put(out: &mut Vec<u8>, panels: &[Panel]) {
    let mut markers = Marker::ALL.to_vec();
    markers.retain(|&marker| panels.iter().any(|panel| panel.uses(marker)));
    let (corners, [width, bottom]) = lay_out(panels);
    let legend_width: f64 = markers.iter().copied().map(legend_entry_width).sum();
    let legend_height = if markers.is_empty() {
        0.0
    } else {
        LEGEND_HEIGHT
    };
    let width = width.max(2.0 * GAP + legend_width).ceil();
    let height = (bottom + legend_height).ceil();
    let title = match panels {
        [Panel::Record(panel)] => panel.title().to_owned(),
        _ => format!("{} records", panels.len()),
    };
    put_opening(out, [width, height], "max-width:100%;height:auto", &title);
    for (panel, corner) in panels.iter().zip(corners) {
        match panel {
            Panel::Record(panel) => panel.put(out, corner),
            Panel::Puzzle(panel) => panel.put_with_rules(out, corner, PUZZLE_SIZE),
        }
    }
    put_legend(out, &markers, bottom);
    put!(out, "</svg>\n");
}

/// Sets the panels in a table with about as many columns as rows. Gives their top left corners, and
/// the width and height that they take.
fn lay_out(panels: &[Panel]) -> (Vec<[f64; 2]>, [f64; 2]) {
    let columns = if panels.len() <= 3 {
        panels.len().max(1)
    } else {
        (panels.len() - 1).isqrt() + 1
    };
    let mut lefts = vec![GAP];
    let mut tops = vec![GAP];
    for column in 0..columns {
        let width = panels
            .iter()
            .skip(column)
            .step_by(columns)
            .map(|panel| panel.size()[0])
            .fold(0.0, f64::max);
        lefts.push(lefts[column] + width + GAP);
    }
    for (row, panels) in panels.chunks(columns).enumerate() {
        let height = panels
            .iter()
            .map(|panel| panel.size()[1])
            .fold(0.0, f64::max);
        tops.push(tops[row] + height + GAP);
    }
    let corners = (0..panels.len())
        .map(|index| [lefts[index % columns], tops[index / columns]])
        .collect();
    (corners, [lefts[columns], tops[tops.len() - 1]])
}

fn legend_entry_width(marker: Marker) -> f64 {
    36.0 + 6.0 * marker.name().len() as f64
}

/// Says what each marker on the sheet means.
fn put_legend(out: &mut Vec<u8>, markers: &[Marker], y: f64) {
    let mut x = GAP + GUTTER + 6.0;
    for &marker in markers {
        marker.put(out, [x, y], 6.0);
        let left = Rounded(x + 13.0);
        let baseline = Rounded(y + 4.0);
        put!(
            out,
            "<text x=\"{left}\" y=\"{baseline}\" font-size=\"12\" fill=\"{FAINT}\">{}</text>\n",
            marker.name()
        );
        x += legend_entry_width(marker);
    }
}
