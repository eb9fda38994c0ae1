//! A path on its panel: in colour while it is legal, red at its fault, and grey after it.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::ops::Range;

use rudrata_core::{Path, Square, Verdict};

use super::colours::{GREY, PAPER, RED, TEXT, route_colour};
use super::shapes::{Marker, Rounded, put_dots, put_moves};
use super::viewport::Viewport;
use crate::tiling::Tiling;

/// The stretches of a route that each have a colour of their own.
const SHADES: usize = 32;

pub fn put(
    out: &mut Vec<u8>,
    viewport: &Viewport,
    path: &Path,
    verdict: &Verdict,
    has_numbers: bool,
) {
    let points: Vec<Square> = path
        .squares()
        .map(|square| viewport.clamp(square))
        .collect();
    let fault = verdict.fault().map(|fault| fault.step() - 1);
    let tiling = viewport.tiling;
    let route = Route {
        tiling,
        legal: fault.unwrap_or(points.len()),
        points,
    };
    let start = route.points[0];
    let end = route.points[route.points.len() - 1];
    let width = viewport.at_least(if has_numbers { 0.04 } else { 0.06 }, 1.0);

    if let Some(fault) = fault {
        put_moves(
            out,
            tiling,
            &route.points[fault..],
            0.6 * width,
            format_args!(r#"stroke="{GREY}""#),
        );
    }
    if *verdict == Verdict::Closed {
        let style = format_args!(
            r#"class="closing" stroke="{TEXT}" stroke-dasharray="0 {}""#,
            Rounded(2.4 * width)
        );
        put_moves(out, tiling, &[end, start], 1.3 * width, style);
    }
    route.put_legal_moves(out, width);
    if let Some(fault) = fault.filter(|&fault| fault > 0) {
        put_moves(
            out,
            tiling,
            &route.points[fault - 1..=fault],
            1.5 * width,
            format_args!(r#"stroke="{RED}""#),
        );
    }
    if has_numbers {
        // A disc to write each number on.
        put_dots(out, tiling, &route.points, 0.68, PAPER);
    } else {
        route.put_stops(out, viewport);
    }
    let radius = viewport.at_least(if has_numbers { 0.38 } else { 0.23 }, 6.0);
    if route.points.len() > 1 {
        Marker::End.put(out, tiling.centre(end), radius);
    }
    Marker::Start.put(out, tiling.centre(start), radius);
    if let Some(fault) = verdict.fault() {
        Marker::Fault.put(
            out,
            viewport.centre(fault.square()),
            viewport.at_least(0.44, 11.0),
        );
    }
    if has_numbers {
        route.put_numbers(out);
    }
}

struct Route {
    tiling: Tiling,
    points: Vec<Square>,
    /// How many of the points come before the fault.
    legal: usize,
}

impl Route {
    fn colour(&self, index: usize) -> String {
        match index.cmp(&self.legal) {
            Ordering::Less => route_colour(index as f64 / (self.points.len() - 1).max(1) as f64),
            Ordering::Equal => RED.to_owned(),
            Ordering::Greater => GREY.to_owned(),
        }
    }

    /// The legal points in stretches of one colour, by their indices.
    fn stretches(&self) -> impl Iterator<Item = Range<usize>> {
        let length = self.legal.div_ceil(SHADES).max(1);
        (0..self.legal)
            .step_by(length)
            .map(move |first| first..(first + length).min(self.legal))
    }

    fn put_legal_moves(&self, out: &mut Vec<u8>, width: f64) {
        for stretch in self
            .stretches()
            .filter(|stretch| stretch.start + 1 < self.legal)
        {
            let points = &self.points[stretch.start..(stretch.end + 1).min(self.legal)];
            put_moves(
                out,
                self.tiling,
                points,
                width,
                format_args!(r#"class="route" stroke="{}""#, self.colour(stretch.start)),
            );
        }
    }

    /// A dot where the piece lands. Without them, a move that goes straight on would hide a step.
    fn put_stops(&self, out: &mut Vec<u8>, viewport: &Viewport) {
        const DOT: f64 = 0.17;
        if viewport.at_least(DOT, 3.0) == DOT {
            let faulty = (self.legal + 1).min(self.points.len());
            for stretch in [faulty..self.points.len(), self.legal..faulty]
                .into_iter()
                .chain(self.stretches())
            {
                put_dots(
                    out,
                    self.tiling,
                    &self.points[stretch.clone()],
                    DOT,
                    &self.colour(stretch.start),
                );
            }
        }
    }

    /// A square that is used twice shows the fault, or else its first step.
    fn put_numbers(&self, out: &mut Vec<u8>) {
        let last = self.points.len() - 1;
        let fault = (self.legal <= last).then_some(self.legal);
        let size = [0.38, 0.36, 0.3, 0.25, 0.2]
            .get(self.points.len().ilog10() as usize)
            .unwrap_or(&0.17);
        // Text is set at a usual size and scaled down, since viewers round tiny font sizes.
        let font_size = Rounded(size * 100.0);
        put!(out, r#"<g transform="scale(.01)" font-size="{font_size}" "#);
        put!(out, r#"font-weight="bold" text-anchor="middle">"#);
        let mut taken = HashSet::new();
        for index in fault.into_iter().chain(0..=last) {
            let point = self.points[index];
            if taken.insert(point) {
                let is_on_marker = point == self.points[0] || point == self.points[last];
                let colour = if is_on_marker {
                    PAPER.to_owned()
                } else {
                    self.colour(index)
                };
                let [x, y] = self.tiling.centre(point);
                let [x, y] = [100.0 * x, 100.0 * y + 35.0 * size].map(Rounded);
                put!(
                    out,
                    r#"<text x="{x}" y="{y}" fill="{colour}">{}</text>"#,
                    index + 1
                );
            }
        }
        put!(out, "</g>\n");
    }
}
