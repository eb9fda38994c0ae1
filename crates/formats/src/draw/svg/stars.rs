//! Stars, and the regions of a Star Battle: tinted on a screen, and with heavy borders that are
//! enough in print.

use std::collections::BTreeMap;

use rudrata_core::{Square, Stars, Verdict};

use super::colours::{BLACK, RED, TEXT};
use super::shapes::{Marker, Rounded};
use super::viewport::Viewport;
use crate::draw::puzzle::regions::Regions;

/// A star of five points that fills one square around 0,0. It is a shape, so it needs no font.
pub const STAR: &str = "M0-.36L.094-.099L.371-.091L.152.079L.229.346L0 .19L-.229.346L-.152.079\
                    L-.371-.091L-.094-.099z";

/// Draws a record on its panel, with the stars of its first fault in red.
pub fn put(out: &mut Vec<u8>, viewport: &Viewport, stars: &Stars, verdict: &Verdict) {
    let mut at_fault = Vec::new();
    if let Some(fault) = verdict.fault() {
        at_fault.push(fault.square());
        at_fault.extend(fault.other().map(|(_, other)| other));
        let radius = viewport.at_least(0.48, 11.0);
        Marker::Fault.put(out, viewport.centre(fault.square()), radius);
    }
    for star in stars.squares() {
        let colour = if at_fault.contains(star) { RED } else { TEXT };
        put_star(
            out,
            viewport.clamp(*star),
            viewport.at_least(1.0, 8.0),
            colour,
        );
    }
}

pub fn put_star(out: &mut Vec<u8>, square: Square, size: f64, colour: &str) {
    let [x, y] = [square.x(), square.y()];
    let size = Rounded(size);
    put!(
        out,
        r#"<path class="star" transform="translate({x} {y}) scale({size})" "#
    );
    put!(out, "fill=\"{colour}\" d=\"{STAR}\"/>\n");
}

/// Fills the regions, from the top left corner of the board.
pub fn put_tints(out: &mut Vec<u8>, regions: &Regions) {
    let mut paths: BTreeMap<&str, String> = BTreeMap::new();
    for square in regions.squares() {
        *paths.entry(regions.tint(square).css).or_default() += &format!("M{square}h1v1h-1z");
    }
    put!(
        out,
        r#"<g class="tints"><style>@media print{{.tints{{display:none}}}}</style>"#
    );
    for (colour, path) in paths {
        put!(out, "<path fill=\"{colour}\" d=\"{path}\"/>\n");
    }
    put!(out, "</g>\n");
}

/// Draws the borders between the regions, from the same corner.
pub fn put_borders(out: &mut Vec<u8>, regions: &Regions) {
    put!(
        out,
        r#"<path class="borders" stroke="{BLACK}" stroke-width=".09" stroke-linecap="square" d=""#
    );
    for [one, other] in regions.borders() {
        put!(
            out,
            "M{other}{}1",
            if one.y() == other.y() { 'v' } else { 'h' }
        );
    }
    put!(out, "\"/>\n");
}
