//! Queens on their panel, with a red line between each two that attack one another.

use std::collections::{HashMap, HashSet};

use rudrata_core::{Placement, Square, Verdict};

use super::colours::{RED, TEXT};
use super::shapes::{Marker, Rounded, put_crown};
use super::viewport::Viewport;

pub fn put(out: &mut Vec<u8>, viewport: &Viewport, placement: &Placement, verdict: &Verdict) {
    let pairs = attacking_pairs(placement.queens());
    let width = Rounded(viewport.at_least(0.06, 1.0));
    for pair in &pairs {
        let [from, to] = pair.map(|queen| viewport.clamp(queen));
        put!(
            out,
            r#"<path class="attack" stroke="{RED}" stroke-opacity=".7" stroke-width="{width}" "#
        );
        put!(
            out,
            "d=\"M{} {}L{} {}\"/>\n",
            from.x(),
            from.y(),
            to.x(),
            to.y()
        );
    }
    if let Some(fault) = verdict.fault() {
        Marker::Fault.put(
            out,
            viewport.centre(fault.square()),
            viewport.at_least(0.48, 11.0),
        );
    }
    let attacked: HashSet<Square> = pairs.into_iter().flatten().collect();
    let size = viewport.at_least(1.0, 8.0);
    for queen in placement.queens() {
        let colour = if attacked.contains(queen) || queen.x() >= placement.size() as i32 {
            RED
        } else {
            TEXT
        };
        put_crown(out, viewport.clamp(*queen), size, colour);
    }
}

/// The queens, given in reading order, that are neighbours on a row, a column or a diagonal.
pub fn attacking_pairs(queens: &[Square]) -> Vec<[Square; 2]> {
    let mut last_on_line = HashMap::new();
    let mut pairs = Vec::new();
    for &queen in queens {
        let (x, y) = (i64::from(queen.x()), i64::from(queen.y()));
        for line in [y, x, x + y, x - y].into_iter().enumerate() {
            if let Some(earlier) = last_on_line.insert(line, queen) {
                pairs.push([earlier, queen]);
            }
        }
    }
    pairs.dedup();
    pairs
}
