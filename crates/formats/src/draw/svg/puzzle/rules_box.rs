//! The rules of one game as they are printed: its example, and beside that its name and its text.

use super::example;
use crate::draw::puzzle::givens::Givens;
use crate::draw::puzzle::rules::Rules;
use crate::draw::svg::shapes::Rounded;
use crate::draw::text::wrap;

// Lengths are in pixels, at 96 to the inch.
const EXAMPLE_SIDE: f64 = 66.0;
const INDENT: f64 = EXAMPLE_SIDE + 14.0;
const LINE_HEIGHT: f64 = 16.0;
/// A generous mean, since the font is the viewer's.
const LETTER_WIDTH: f64 = 6.0;

pub struct RulesBox<'a> {
    /// Of a puzzle that has these rules.
    givens: &'a Givens<'a>,
    rules: Rules,
    /// Those of its puzzles, where a page has other rules under the same name.
    numbers: Vec<usize>,
    width: f64,
}

impl<'a> RulesBox<'a> {
    /// A box for each different task among the puzzles, which come with their numbers.
    pub fn for_each_task(
        puzzles: impl Iterator<Item = (&'a Givens<'a>, Option<usize>)>,
        width: f64,
    ) -> Vec<RulesBox<'a>> {
        let mut boxes: Vec<RulesBox> = Vec::new();
        for (givens, number) in puzzles {
            let rules = Rules::of(givens);
            match boxes.iter_mut().find(|it| it.rules.task == rules.task) {
                Some(known) => {
                    known.rules.cover(&rules);
                    known.numbers.extend(number);
                }
                None => boxes.push(RulesBox {
                    givens,
                    rules,
                    numbers: Vec::from_iter(number),
                    width,
                }),
            }
        }
        let games: Vec<&str> = boxes.iter().map(|it| it.rules.game).collect();
        for it in &mut boxes {
            if games.iter().filter(|&&game| game == it.rules.game).count() == 1 {
                it.numbers.clear();
            }
        }
        boxes
    }

    fn lines(&self) -> Vec<String> {
        let letters = (self.width - INDENT) / LETTER_WIDTH;
        wrap(&self.rules.text(), letters as usize)
    }

    pub fn height(&self) -> f64 {
        EXAMPLE_SIDE.max(LINE_HEIGHT * (1 + self.lines().len()) as f64)
    }

    pub fn put(&self, out: &mut Vec<u8>, corner: [f64; 2]) {
        let [x, y] = corner.map(Rounded);
        put!(
            out,
            "<g class=\"rules\" transform=\"translate({x} {y})\">\n"
        );
        example::put(out, self.givens, &self.rules, EXAMPLE_SIDE);
        let numbers: String = self.numbers.iter().map(|n| format!(" #{n}")).collect();
        put!(
            out,
            "<g font-size=\"12.5\"><text x=\"{INDENT}\" y=\"11\" font-weight=\"bold\">"
        );
        put!(out, "How to play {}{numbers}</text>\n", self.rules.game);
        for (row, line) in (1..).zip(self.lines()) {
            let y = 11.0 + LINE_HEIGHT * f64::from(row);
            put!(out, "<text x=\"{INDENT}\" y=\"{y}\">{line}</text>\n");
        }
        put!(out, "</g></g>\n");
    }
}
