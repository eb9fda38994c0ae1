//! The shapes of a board of hexagons. Each function ends a `<path` with its data.

use rudrata_core::Square;

use super::shapes::At;
use crate::tiling::{Outline, Point, Tiling};

/// Three stripes across a hexagon, seen from its centre.
const STRIPES: [[Point; 2]; 3] = [
    [[-0.5, 0.0], [0.25, -0.433]],
    [[-0.5, 0.289], [0.5, -0.289]],
    [[-0.25, 0.433], [0.5, 0.0]],
];

pub fn put_cells(out: &mut Vec<u8>, cells: impl Iterator<Item = Square>) {
    put_hexagons(out, cells, &[]);
}

/// Striped hexagons for those of the `holes` that are drawn.
pub fn put_holes(out: &mut Vec<u8>, outline: &Outline, holes: &[Square]) {
    let drawn = holes.iter().copied().filter(|&hole| outline.contains(hole));
    put_hexagons(out, drawn, &STRIPES);
}

fn put_hexagons(out: &mut Vec<u8>, cells: impl Iterator<Item = Square>, lines: &[[Point; 2]]) {
    // All but the first move are relative, and so the same for every cell.
    let corners = Tiling::Hexagons.corners();
    let way = |from: Point, to: Point| At([to[0] - from[0], to[1] - from[1]]);
    let sides = corners
        .windows(2)
        .map(|two| format!("l{}", way(two[0], two[1])));
    let mut shape = String::from_iter(sides) + "z";
    let mut pen = corners[0];
    for &[from, to] in lines {
        shape += &format!("m{}l{}", way(pen, from), way(from, to));
        pen = to;
    }
    put!(out, "d=\"");
    for [x, y] in cells.map(|cell| Tiling::Hexagons.centre(cell)) {
        put!(
            out,
            "M{}{shape}",
            At([x + corners[0][0], y + corners[0][1]])
        );
    }
    put!(out, "\"/>\n");
}

/// The sides that have a cell on one hand only.
pub fn put_rim(out: &mut Vec<u8>, outline: &Outline) {
    let tiling = outline.tiling;
    put!(out, "d=\"");
    for cell in outline.cells() {
        let neighbours = tiling.neighbours().iter().map(|&way| cell.offset(way));
        let outside = neighbours.filter(|&other| !outline.contains(other));
        for [from, to] in outside.filter_map(|other| tiling.side([cell, other])) {
            put!(out, "M{}L{}", At(from), At(to));
        }
    }
    put!(out, "\"/>\n");
}
