//! One record on the sheet: its board with chess coordinates, what stands on it, and a caption.
//!
//! A panel is laid out in pixels. The board is drawn in squares, each with its centre at its own
//! `x,y`.

use rudrata_core::{Notation, Square, Verdict};

use super::colours::{DARK, EDGE, FAINT, LIGHT, PAPER, RED, TEXT};
use super::shapes::{HATCHED_SQUARE, Marker, Rounded, put_chequer};
use super::viewport::Viewport;
use super::{honeycomb, queens, route, stars};
use crate::draw::caption;
use crate::draw::figure::Figure;
use crate::draw::text::{column_letters, escaped, wrap};
use crate::geometry::Size;
use crate::tiling::Tiling;

/// Room for the coordinates, left of the board and below it.
pub const GUTTER: f64 = 26.0;
const LEAST_WIDTH: f64 = 240.0;
const LINE_HEIGHT: f64 = 18.0;
/// Of a caption: a generous mean, since the font is the viewer's.
const LETTER_WIDTH: f64 = 7.0;

pub struct RecordPanel<'a> {
    figure: Figure<'a>,
    verdict: Verdict,
    has_numbers: bool,
    viewport: Viewport,
    title: String,
    // The caption is these lines, from the top down.
    title_lines: Vec<String>,
    note_lines: Vec<String>,
    detail_lines: Vec<String>,
}

impl<'a> RecordPanel<'a> {
    pub fn new(
        figure: Figure<'a>,
        number: Option<usize>,
        note: Option<&str>,
        has_numbers: bool,
    ) -> RecordPanel<'a> {
        let verdict = figure.verdict();
        let title = number.map_or(String::new(), |number| format!("#{number} · "))
            + &caption::title(figure, &verdict);
        let detail = caption::detail(figure, &verdict, Notation::Chess).unwrap_or_default();
        let has_numbers = has_numbers && figure.is_path();
        let viewport = Viewport::new(figure, number.is_none(), has_numbers);
        let letters = (viewport.width().max(LEAST_WIDTH) / LETTER_WIDTH) as usize;
        let title_lines = wrap(&title, letters);
        let detail_lines = wrap(&detail, letters * 9 / 8);
        let note_lines = wrap(note.unwrap_or_default(), letters);
        RecordPanel {
            figure,
            verdict,
            has_numbers,
            viewport,
            title,
            title_lines,
            detail_lines,
            note_lines,
        }
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn uses(&self, marker: Marker) -> bool {
        match marker {
            Marker::Start => self.figure.is_path(),
            Marker::End => self.figure.is_path() && self.figure.square_count() > 1,
            Marker::Closing => self.verdict == Verdict::Closed,
            Marker::Fault => self.verdict.fault().is_some(),
        }
    }

    /// Its width and its height.
    pub fn size(&self) -> [f64; 2] {
        let lines = self.title_lines.len() + self.detail_lines.len() + self.note_lines.len();
        [
            GUTTER + self.viewport.width().max(LEAST_WIDTH),
            self.caption_top() + LINE_HEIGHT * lines as f64,
        ]
    }

    fn caption_top(&self) -> f64 {
        self.viewport.height() + GUTTER
    }

    pub fn put(&self, out: &mut Vec<u8>, [left, top]: [f64; 2]) {
        put!(
            out,
            "<g class=\"record\" transform=\"translate({} {})\">\n",
            Rounded(left + GUTTER),
            Rounded(top)
        );
        let origin = self.viewport.corner.map(|at| -at * self.viewport.scale);
        self.put_coordinates(out, origin);
        put!(
            out,
            "<g transform=\"translate({} {}) scale({})\">\n",
            Rounded(origin[0]),
            Rounded(origin[1]),
            Rounded(self.viewport.scale)
        );
        match self.viewport.tiling {
            Tiling::Squares => self.put_board(out),
            Tiling::Hexagons => self.put_honeycomb(out),
        }
        match self.figure {
            Figure::Path(path) => {
                route::put(out, &self.viewport, path, &self.verdict, self.has_numbers)
            }
            Figure::Queens(placement) => queens::put(out, &self.viewport, placement, &self.verdict),
            Figure::Stars(record) => stars::put(out, &self.viewport, record, &self.verdict),
        }
        put!(out, "</g>\n");
        self.put_caption(out);
        put!(out, "</g>\n");
    }

    fn put_board(&self, out: &mut Vec<u8>) {
        let Size { width, height } = self.figure.size();
        let rectangle = format!(r#"x="-.5" y="-.5" width="{width}" height="{height}""#);
        put!(out, "<rect {rectangle} fill=\"{LIGHT}\"/>\n");
        // Small squares are paler, or they would drown the route.
        let opacity = Rounded(if self.viewport.scale < 16.0 { 0.4 } else { 1.0 });
        put!(
            out,
            r#"<path transform="translate(-.5 -.5)" fill="{DARK}" "#
        );
        put!(out, r#"opacity="{opacity}" "#);
        put_chequer(out, self.figure.size());
        let hairline = Rounded(1.0 / self.viewport.scale);
        if !self.figure.holes().is_empty() {
            put!(
                out,
                r#"<path class="holes" transform="translate(-.5 -.5)" fill="{PAPER}" "#
            );
            put!(out, r#"stroke="{EDGE}" stroke-width="{hairline}" d=""#);
            for hole in self.figure.holes() {
                put!(out, "M{hole}{HATCHED_SQUARE}");
            }
            put!(out, "\"/>\n");
        }
        put!(
            out,
            "<rect {rectangle} fill=\"none\" stroke=\"{EDGE}\" stroke-width=\"{hairline}\"/>\n"
        );
    }

    fn put_honeycomb(&self, out: &mut Vec<u8>) {
        let outline = self.figure.outline();
        let hairline = Rounded(1.0 / self.viewport.scale);
        // Small cells have paler lines, or they would drown the route.
        let lines = if self.viewport.scale < 16.0 {
            DARK
        } else {
            EDGE
        };
        put!(out, r#"<g stroke="{EDGE}" stroke-width="{hairline}">"#);
        put!(
            out,
            r#"<path class="hexagons" fill="{LIGHT}" stroke="{lines}" "#
        );
        honeycomb::put_cells(out, outline.cells());
        put!(out, r#"<path class="holes" fill="{PAPER}" "#);
        honeycomb::put_holes(out, &outline, self.figure.holes());
        put!(out, "</g>\n");
    }

    /// Names every file and rank, or as many as have room. `origin` is the centre of the square
    /// 0,0.
    fn put_coordinates(&self, out: &mut Vec<u8>, origin: [f64; 2]) {
        let Size { width, height } = self.figure.size();
        let every = [1, 2, 5]
            .into_iter()
            .find(|&every| f64::from(every) * self.viewport.scale >= 20.0)
            .unwrap_or(10);
        let outline = self.figure.outline();
        // So many pixels from the side that `cell` has towards `way`.
        let beside = |cell: Square, way, pixels: [f64; 2]| {
            let [inner, outer] = [cell, cell.offset(way)].map(|it| outline.tiling.centre(it));
            let middle = |axis: usize| (inner[axis] + outer[axis]) / 2.0 * self.viewport.scale;
            [0, 1].map(|axis| Rounded(origin[axis] + middle(axis) + pixels[axis]))
        };
        let slant = outline.tiling.centre(Square::new(0, 1))[0];
        put!(
            out,
            r#"<g font-size="11" fill="{FAINT}" text-anchor="middle">"#
        );
        for x in (0..width).filter(|x| (x + 1) % every == 0) {
            let mut column = (0..height).map(|y| Square::new(x as i32, y as i32));
            let Some(lowest) = column.rfind(|&cell| outline.contains(cell)) else {
                continue;
            };
            let [left, top] = beside(lowest, (0, 1), [12.0 * slant, 15.0]);
            put!(
                out,
                r#"<text x="{left}" y="{top}">{}</text>"#,
                column_letters(x)
            );
        }
        put!(out, r#"<g text-anchor="end">"#);
        for (rank, [first, _]) in (1..=height).rev().zip(outline.row_ends()) {
            if rank % every == 0 {
                let [left, top] = beside(first, (-1, 0), [-7.0, 4.0]);
                put!(out, r#"<text x="{left}" y="{top}">{rank}</text>"#);
            }
        }
        put!(out, "</g></g>\n");
    }

    fn put_caption(&self, out: &mut Vec<u8>) {
        let mut y = self.caption_top() + 13.0;
        let mut put_lines = |lines: &[String], weight: &str, colour: &str| {
            for line in lines {
                put!(out, r#"<text y="{}" font-size="13" "#, Rounded(y));
                put!(
                    out,
                    "font-weight=\"{weight}\" fill=\"{colour}\">{}</text>\n",
                    escaped(line)
                );
                y += LINE_HEIGHT;
            }
        };
        let has_fault = self.verdict.fault().is_some();
        put_lines(&self.title_lines, "bold", TEXT);
        put_lines(&self.note_lines, "normal", TEXT);
        put_lines(
            &self.detail_lines,
            "normal",
            if has_fault { RED } else { FAINT },
        );
    }
}
