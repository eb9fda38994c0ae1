//! One puzzle in print: its heading, its board and its caption, or else its answer.

use rudrata_core::Record;
use rudrata_core::puzzles::Level;

use super::rules_box::RulesBox;
use super::{answer, board};
use crate::draw::puzzle::givens::Givens;
use crate::draw::puzzle::rules::{self, Rules};
use crate::draw::svg::shapes::Rounded;
use crate::draw::text::{escaped, wrap};

// Lengths are in pixels, at 96 to the inch.
const HEADING_HEIGHT: f64 = 22.0;
/// The longest heading is about this wide. In less room it is set smaller.
const HEADING_WIDTH: f64 = 260.0;
pub const ANSWER_HEADING_HEIGHT: f64 = 17.0;
const LINE_HEIGHT: f64 = 13.0;
/// Of small print: a generous mean, since the font is the viewer's.
const LETTER_WIDTH: f64 = 5.2;
const LARGEST_SQUARE: f64 = 56.0;

pub struct PuzzlePanel<'a> {
    pub givens: Givens<'a>,
    /// Its place in the input, which its answer bears too, unless it is alone.
    pub number: Option<usize>,
    pub level: Option<Level>,
    pub note: Option<&'a str>,
    pub answer: Option<&'a Record>,
}

impl PuzzlePanel<'_> {
    /// The side of a square, in a room of this width and height.
    pub fn scale(&self, room: [f64; 2]) -> f64 {
        let [columns, rows] = board::extent(&self.givens);
        let caption = LINE_HEIGHT * self.caption(room).len() as f64;
        LARGEST_SQUARE
            .min(room[0] / columns)
            .min((room[1] - HEADING_HEIGHT - caption) / rows)
    }

    /// As much of the note as fills half of the room.
    fn caption(&self, [width, height]: [f64; 2]) -> Vec<String> {
        let letters = (width / LETTER_WIDTH) as usize;
        let mut lines = wrap(self.note.unwrap_or_default(), letters);
        let most = (height / 2.0 / LINE_HEIGHT).max(1.0) as usize;
        if lines.len() > most {
            lines.truncate(most);
            lines[most - 1] += "…";
        }
        lines
    }

    /// Fills the room that begins at `[left, top]`, as far as it needs it.
    pub fn put(&self, out: &mut Vec<u8>, [left, top]: [f64; 2], room: [f64; 2]) {
        let scale = self.scale(room);
        let [width, height] = board::extent(&self.givens).map(|squares| scale * squares);
        let caption = self.caption(room);
        let longest = caption.iter().map(String::len).max().unwrap_or(0);
        let widest = width.max(HEADING_WIDTH).max(LETTER_WIDTH * longest as f64);
        let x = Rounded(left + (room[0] - widest).max(0.0) / 2.0);
        let y = Rounded(top);
        put!(
            out,
            "<g class=\"puzzle\" transform=\"translate({x} {y})\">\n"
        );
        self.put_heading(out, (room[0] / HEADING_WIDTH).min(1.0));
        board::put_frame(out, &self.givens, HEADING_HEIGHT, scale, |out| {
            board::put_squares(out, &self.givens);
            board::put_givens(out, &self.givens);
        });
        for (row, line) in (1..).zip(caption) {
            let y = Rounded(HEADING_HEIGHT + height + LINE_HEIGHT * f64::from(row) + 1.0);
            let line = escaped(&line);
            put!(out, "<text y=\"{y}\" font-size=\"10.5\">{line}</text>\n");
        }
        put!(out, "</g>\n");
    }

    /// The same with its rules below it.
    pub fn put_with_rules(&self, out: &mut Vec<u8>, [left, top]: [f64; 2], room: [f64; 2]) {
        for rules in RulesBox::for_each_task([(&self.givens, None)].into_iter(), room[0]) {
            let rest = (room[1] - rules.height()).max(room[1] / 3.0);
            self.put(out, [left, top], [room[0], rest - LINE_HEIGHT]);
            rules.put(out, [left, top + rest]);
        }
    }

    fn put_heading(&self, out: &mut Vec<u8>, shrink: f64) {
        let number = self.number.map(|number| format!("#{number} · "));
        let level = self.level.map(|level| format!("{level} · "));
        put!(
            out,
            r#"<text y="14" font-size="{}"><tspan font-weight="bold">{}{}</tspan>"#,
            Rounded(14.0 * shrink),
            number.unwrap_or_default(),
            Rules::of(&self.givens).game
        );
        put!(
            out,
            "<tspan dx=\"8\" font-size=\"{}\">{}{}</tspan></text>\n",
            Rounded(11.5 * shrink),
            level.unwrap_or_default(),
            rules::extent(&self.givens)
        );
    }

    /// Draws its answer under its number, with squares of `scale`.
    pub fn put_answer(&self, out: &mut Vec<u8>, corner: [f64; 2], scale: f64) {
        let Some(record) = self.answer else { return };
        let [x, y] = corner.map(Rounded);
        put!(
            out,
            "<g class=\"answer\" transform=\"translate({x} {y})\">\n"
        );
        if let Some(number) = self.number {
            put!(
                out,
                "<text y=\"11\" font-size=\"12\" font-weight=\"bold\">#{number}</text>\n"
            );
        }
        board::put_frame(out, &self.givens, ANSWER_HEADING_HEIGHT, scale, |out| {
            answer::put(out, &self.givens, record);
        });
        put!(out, "</g>\n");
    }
}
