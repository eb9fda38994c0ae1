//! The shapes that sheets are made of.

use std::fmt;

use rudrata_core::Square;

use super::colours::{PAPER, RED, TEXT, route_colour};
use crate::geometry::{Size, gcd};
use crate::tiling::{Point, Tiling};

/// A crown that fills one square around 0,0. It is a shape and no letter, so it needs no font.
pub const CROWN: &str = include_str!("crown.path");

/// The path of a hole, from its top left corner.
pub const HATCHED_SQUARE: &str =
    "h1v1h-1zm0 .33l.33-.33m.34 0l-.67.67m0 .33l1-1m0 .33l-.67.67m.34 0l.33-.33";

/// A length that prints with three decimals at most.
#[derive(Clone, Copy)]
pub struct Rounded(pub f64);

impl fmt::Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Most lengths are whole, and those print far faster as integers.
        if self.0 == f64::from(self.0 as i32) {
            return (self.0 as i32).fmt(f);
        }
        // Adding 0 turns -0 into 0.
        ((self.0 * 1000.0).round() / 1000.0 + 0.0).fmt(f)
    }
}

/// A point as path data.
#[derive(Clone, Copy)]
pub struct At(pub Point);

impl fmt::Display for At {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y] = self.0.map(Rounded);
        write!(f, "{x} {y}")
    }
}

/// A symbol on a board, which the legend explains. Each has a shape of its own, so that they
/// survive a black-and-white printer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Start,
    End,
    Closing,
    Fault,
}

impl Marker {
    pub const ALL: [Marker; 4] = [Marker::Start, Marker::End, Marker::Closing, Marker::Fault];

    pub fn name(self) -> &'static str {
        match self {
            Marker::Start => "start",
            Marker::End => "end",
            Marker::Closing => "closing move",
            Marker::Fault => "fault",
        }
    }

    /// Draws the marker around `[x, y]`.
    pub fn put(self, out: &mut Vec<u8>, [x, y]: [f64; 2], radius: f64) {
        let cx = Rounded(x);
        let cy = Rounded(y);
        let r = Rounded(radius);
        let rim = Rounded(radius / 5.0);
        match self {
            Marker::Start => {
                put!(
                    out,
                    r#"<circle class="start" cx="{cx}" cy="{cy}" r="{r}" fill="{}" "#,
                    route_colour(0.0)
                );
                put!(out, "stroke=\"{PAPER}\" stroke-width=\"{rim}\"/>\n");
            }
            Marker::End => {
                let half = 0.92 * radius;
                let left = Rounded(x - half);
                let top = Rounded(y - half);
                let side = Rounded(2.0 * half);
                put!(out, r#"<rect class="end" x="{left}" y="{top}" "#);
                put!(out, r#"width="{side}" height="{side}" rx="{rim}" "#);
                put!(
                    out,
                    "fill=\"{}\" stroke=\"{PAPER}\" stroke-width=\"{rim}\"/>\n",
                    route_colour(1.0)
                );
            }
            Marker::Closing => {
                put!(
                    out,
                    r#"<path stroke="{TEXT}" stroke-width="2" stroke-dasharray="0 4" "#
                );
                put!(
                    out,
                    "d=\"M{} {cy}h{}\"/>\n",
                    Rounded(x - radius),
                    Rounded(2.0 * radius + 1.0)
                );
            }
            Marker::Fault => {
                put!(out, r#"<circle class="fault" cx="{cx}" cy="{cy}" r="{r}" "#);
                put!(out, r#"fill="{RED}" fill-opacity=".16" "#);
                put!(out, "stroke=\"{RED}\" stroke-width=\"{rim}\"/>\n");
            }
        }
    }
}

/// Draws moves from square to square.
pub fn put_moves(
    out: &mut Vec<u8>,
    tiling: Tiling,
    squares: &[Square],
    width: f64,
    style: fmt::Arguments,
) {
    let Some(&first) = squares.first() else {
        return;
    };
    put!(
        out,
        r#"<path {style} fill="none" stroke-width="{}" d="M{}"#,
        Rounded(width),
        At(tiling.centre(first))
    );
    for pair in squares.windows(2) {
        let way = way(pair[0], pair[1]);
        let end = At(tiling.centre(way));
        if passes_a_centre(way) {
            put!(out, "q{} {end}", At(bow(tiling, pair[0], pair[1])));
        } else {
            put!(out, "l{end}");
        }
    }
    put!(out, "\"/>\n");
}

/// The control point of a move's curve, from its first square. A move that passes over the centre
/// of another square bows to the side, or it would seem to land there and hide the moves that do.
pub fn bow(tiling: Tiling, from: Square, to: Square) -> Point {
    let way = way(from, to);
    let depth = if passes_a_centre(way) { 0.6 } else { 0.0 };
    let [x, y] = tiling.centre(way);
    let share = depth / (x * x + y * y).sqrt();
    [x / 2.0 + y * share, y / 2.0 - x * share]
}

/// Where the move would land if it began on 0,0.
fn way(from: Square, to: Square) -> Square {
    to.offset((-from.x(), -from.y()))
}

fn passes_a_centre(way: Square) -> bool {
    gcd(
        way.x().unsigned_abs() as usize,
        way.y().unsigned_abs() as usize,
    ) > 1
}

/// A line of no length with round caps is a dot, and far shorter to write than a circle.
pub fn put_dots(out: &mut Vec<u8>, tiling: Tiling, points: &[Square], diameter: f64, colour: &str) {
    if !points.is_empty() {
        put!(
            out,
            r#"<path stroke="{colour}" stroke-width="{}" d=""#,
            Rounded(diameter)
        );
        for &point in points {
            put!(out, "M{}h0", At(tiling.centre(point)));
        }
        put!(out, "\"/>\n");
    }
}

pub fn put_crown(out: &mut Vec<u8>, square: Square, size: f64, colour: &str) {
    let (x, y) = (square.x(), square.y());
    put!(
        out,
        r#"<path class="queen" transform="translate({x} {y}) scale({})" "#,
        Rounded(size)
    );
    put!(out, "fill=\"{colour}\" d=\"{}\"/>\n", CROWN.trim_end());
}

/// Ends a `<path` with the dark squares of a chessboard, from its top left corner.
pub fn put_chequer(out: &mut Vec<u8>, Size { width, height }: Size) {
    put!(out, r#"fill-rule="evenodd" d=""#);
    // Every other column and every other row. Where two cross they cancel, and a1 comes out dark.
    for x in (0..width).step_by(2) {
        put!(out, "M{x} 0h1V{height}h-1z");
    }
    for y in (height % 2..height).step_by(2) {
        put!(out, "M0 {y}v1H{width}v-1z");
    }
    put!(out, "\"/>\n");
}

/// Opens a document of `size` in pixels, on white paper.
pub fn put_opening(out: &mut Vec<u8>, size: [f64; 2], style: &str, title: &str) {
    let [width, height] = size.map(Rounded);
    put!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#
    );
    put!(
        out,
        r#"viewBox="0 0 {width} {height}" style="{style}" role="img" "#
    );
    put!(out, r#"font-family="Helvetica,Arial,sans-serif" "#);
    put!(
        out,
        "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>{title}</title>\n"
    );
    put!(
        out,
        "<rect width=\"{width}\" height=\"{height}\" fill=\"{PAPER}\"/>\n"
    );
}
