//! A puzzle's board and what is given on it, drawn in squares, each where its [`Tiling`] puts it.

use std::collections::BTreeMap;

use rudrata_core::Square;

use crate::draw::puzzle::givens::Givens;
use crate::draw::puzzle::regions::Regions;
use crate::draw::svg::colours::{BLACK, LIGHT_GREY, PAPER};
use crate::draw::svg::honeycomb;
use crate::draw::svg::shapes::{
    At, HATCHED_SQUARE, Rounded, bow, put_chequer, put_crown, put_dots,
};
use crate::draw::svg::stars::{put_borders, put_star, put_tints};
use crate::geometry::Size;
use crate::tiling::{Point, Tiling};

/// How a number is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    Bold,
    /// Bold, and small enough for a disc.
    OnDisc,
    Light,
}

/// The width and the height of the board, in squares.
pub fn extent(givens: &Givens) -> [f64; 2] {
    givens.outline().bounds()[1]
}

/// The top left corner of the board, in squares.
pub fn corner(givens: &Givens) -> [f64; 2] {
    givens.outline().bounds()[0]
}

/// Has `put` draw in squares of `scale` pixels, with the board's corner `top` pixels down.
pub fn put_frame(
    out: &mut Vec<u8>,
    givens: &Givens,
    top: f64,
    scale: f64,
    put: impl FnOnce(&mut Vec<u8>),
) {
    let [left, above] = corner(givens).map(|squares| -scale * squares);
    let [x, y, scale] = [left, top + above, scale].map(Rounded);
    put!(out, "<g transform=\"translate({x} {y}) scale({scale})\">\n");
    put(out);
    put!(out, "</g>\n");
}

/// Draws the empty board, which lies below a player's moves.
pub fn put_squares(out: &mut Vec<u8>, givens: &Givens) {
    if givens.tiling() == Tiling::Hexagons {
        return put_hexagons(out, givens);
    }
    let Size { width, height } = givens.size;
    let rectangle = format!(r#"width="{width}" height="{height}""#);
    put!(out, "<g transform=\"translate(-.5 -.5)\">\n");
    put!(
        out,
        "<rect class=\"squares\" {rectangle} fill=\"{PAPER}\"/>\n"
    );
    let regions = givens.battle.and_then(Regions::of);
    if let Some(regions) = &regions {
        put_tints(out, regions);
    } else if givens.piece.is_none() && givens.battle.is_none() {
        put!(out, r#"<path class="chequer" fill="{LIGHT_GREY}" "#);
        put_chequer(out, givens.size);
    }
    put!(out, r#"<g stroke="{BLACK}" stroke-width=".02">"#);
    put!(out, r#"<path class="lines" d=""#);
    for x in 1..width {
        put!(out, "M{x} 0V{height}");
    }
    for y in 1..height {
        put!(out, "M0 {y}H{width}");
    }
    put!(out, "\"/>\n");
    if !givens.holes.is_empty() {
        put!(
            out,
            r#"<path class="holes" fill="{PAPER}" stroke-width=".04" d=""#
        );
        for hole in givens.holes {
            put!(out, "M{hole}{HATCHED_SQUARE}");
        }
        put!(out, "\"/>\n");
    }
    if let Some(regions) = &regions {
        put_borders(out, regions);
    }
    let frame = if regions.is_some() { ".11" } else { ".07" };
    put!(
        out,
        r#"<rect class="frame" {rectangle} fill="none" stroke-width="{frame}"/>"#
    );
    put!(out, "</g></g>\n");
}

fn put_hexagons(out: &mut Vec<u8>, givens: &Givens) {
    let outline = givens.outline();
    put!(
        out,
        r#"<g stroke="{BLACK}" stroke-width=".02" fill="{PAPER}">"#
    );
    put!(out, r#"<path class="squares lines hexagons" "#);
    honeycomb::put_cells(out, outline.cells());
    put!(out, r#"<path class="holes" stroke-width=".04" "#);
    honeycomb::put_holes(out, &outline, givens.holes);
    put!(out, r#"<path class="frame" stroke-width=".07" "#);
    honeycomb::put_rim(out, &outline);
    put!(out, "</g>\n");
}

/// Draws the walls, joins, numbers, queens and stars, which lie above a player's moves.
pub fn put_givens(out: &mut Vec<u8>, givens: &Givens) {
    let tiling = givens.tiling();
    put!(
        out,
        r#"<g class="constraints" fill="none" stroke="{BLACK}">"#
    );
    for &wall in givens.walls {
        put_wall(out, tiling, wall);
    }
    for &join in givens.joins {
        put_join(out, tiling, join);
    }
    put!(out, "</g>\n");
    for &queen in givens.queens {
        put_crown(out, queen, 1.1, BLACK);
    }
    for &star in givens.battle.iter().flat_map(|battle| battle.stars()) {
        put_star(out, star, 1.0, BLACK);
    }
    match givens.discs() {
        Some(waypoints) => put_discs(out, tiling, &waypoints),
        None => put_clues(out, givens),
    }
}

/// A bar on the side that two squares share, or else their move, dotted and crossed out.
fn put_wall(out: &mut Vec<u8>, tiling: Tiling, wall: [Square; 2]) {
    if let Some([from, to]) = tiling.side(wall).map(|ends| ends.map(At)) {
        put!(
            out,
            r#"<path class="wall" stroke-width=".17" d="M{from}L{to}"/>"#
        );
    } else {
        let curve = Curve::new(tiling, wall);
        let middle = curve.point(0.5);
        put!(
            out,
            r#"<path stroke-width=".05" stroke-dasharray="0 .11" d="{}"/>"#,
            curve.path()
        );
        let [x, y] = curve.coordinates(0.5).map(Rounded);
        put!(
            out,
            r#"<circle cx="{x}" cy="{y}" r=".18" fill="{PAPER}" stroke-width=".03"/>"#
        );
        let cross = "m-.08 -.08l.16 .16m0 -.16l-.16 .16";
        put!(
            out,
            r#"<path class="wall" stroke-width=".06" d="M{middle}{cross}"/>"#
        );
    }
    out.push(b'\n');
}

/// A line with a dot at each end.
fn put_join(out: &mut Vec<u8>, tiling: Tiling, join: [Square; 2]) {
    let curve = Curve::new(tiling, join);
    put!(
        out,
        r#"<path class="join" stroke-width=".06" d="{}"/>"#,
        curve.path()
    );
    let [from, to] = curve.ends();
    put!(out, "<path stroke-width=\".17\" d=\"M{from}h0M{to}h0\"/>\n");
}

/// The line of a move, which stops short of both centres to leave room for their numbers.
struct Curve {
    from: [f64; 2],
    control: [f64; 2],
    to: [f64; 2],
}

impl Curve {
    fn new(tiling: Tiling, [one, other]: [Square; 2]) -> Curve {
        const CLEARANCE: f64 = 0.36;
        let centre = |square: Square| tiling.centre(square);
        let [right, down] = bow(tiling, one, other);
        let control = [centre(one)[0] + right, centre(one)[1] + down];
        let end = |square: Square| {
            let [x, y] = centre(square);
            let share = CLEARANCE / (control[0] - x).hypot(control[1] - y);
            [x + share * (control[0] - x), y + share * (control[1] - y)]
        };
        Curve {
            from: end(one),
            control,
            to: end(other),
        }
    }

    /// The point at `share` of the way.
    fn coordinates(&self, share: f64) -> [f64; 2] {
        let rest = 1.0 - share;
        [0, 1].map(|axis| {
            rest * rest * self.from[axis]
                + 2.0 * rest * share * self.control[axis]
                + share * share * self.to[axis]
        })
    }

    /// The same, as path data.
    fn point(&self, share: f64) -> String {
        let [x, y] = self.coordinates(share).map(Rounded);
        format!("{x} {y}")
    }

    fn ends(&self) -> [String; 2] {
        [self.point(0.0), self.point(1.0)]
    }

    fn path(&self) -> String {
        let [from, to] = self.ends();
        let [x, y] = self.control.map(Rounded);
        format!("M{from}Q{x} {y} {to}")
    }
}

/// White numbers on black discs, as in Zip.
fn put_discs(out: &mut Vec<u8>, tiling: Tiling, waypoints: &[(usize, Square)]) {
    let squares: Vec<Square> = waypoints.iter().map(|&(_, square)| square).collect();
    put!(out, r#"<g class="discs">"#);
    put_dots(out, tiling, &squares, 0.7, BLACK);
    for &(number, square) in waypoints {
        put_label(
            out,
            tiling.centre(square),
            &number.to_string(),
            Weight::OnDisc,
            PAPER,
        );
    }
    put!(out, "</g>\n");
}

/// The given steps, with a ring around the first and the last, and a letter in the corner of each
/// waypoint. Steps that are given the same square share it, as `3/5`.
fn put_clues(out: &mut Vec<u8>, givens: &Givens) {
    let tiling = givens.tiling();
    let mut labels: BTreeMap<Square, Vec<String>> = BTreeMap::new();
    put!(out, r#"<g class="clues">"#);
    for &(step, square) in &givens.steps {
        labels.entry(square).or_default().push(step.to_string());
        if step == 1 || step == givens.square_count() {
            let [x, y] = tiling.centre(square).map(Rounded);
            put!(out, r#"<circle cx="{x}" cy="{y}" r=".42" "#);
            put!(
                out,
                "fill=\"none\" stroke=\"{BLACK}\" stroke-width=\".04\"/>\n"
            );
        }
    }
    for (square, steps) in labels {
        put_label(
            out,
            tiling.centre(square),
            &steps.join("/"),
            Weight::Bold,
            BLACK,
        );
    }
    for (index, &waypoint) in givens.waypoints.iter().enumerate() {
        let letters = Givens::letter(index);
        let [x, y] = tiling.centre(waypoint);
        let [right, down] = match tiling {
            Tiling::Squares => [-44.0, -20.0],
            Tiling::Hexagons => [-11.0, -24.0],
        };
        let [x, y] = [100.0 * x + right, 100.0 * y + down].map(Rounded);
        put!(
            out,
            r#"<text transform="scale(.01)" x="{x}" y="{y}" font-size="32" "#
        );
        put!(
            out,
            "font-weight=\"bold\" fill=\"{BLACK}\">{letters}</text>\n"
        );
    }
    put!(out, "</g>\n");
}

/// Writes in the middle of a square, as large as fits.
pub fn put_label(out: &mut Vec<u8>, [x, y]: Point, text: &str, weight: Weight, colour: &str) {
    let share = if weight == Weight::OnDisc { 0.85 } else { 1.0 };
    let weight = if weight == Weight::Light {
        "normal"
    } else {
        "bold"
    };
    // Text is set at a usual size and scaled down, since viewers round tiny font sizes.
    let size = share * f64::min(50.0, 126.0 / text.len() as f64);
    let [x, y] = [100.0 * x, 100.0 * y + 0.35 * size].map(Rounded);
    put!(
        out,
        r#"<text transform="scale(.01)" x="{x}" y="{y}" font-size="{}" "#,
        Rounded(size)
    );
    put!(
        out,
        "font-weight=\"{weight}\" text-anchor=\"middle\" fill=\"{colour}\">{text}</text>\n"
    );
}
