//! A page of answers, small and in rows.

use super::board;
use super::panel::{ANSWER_HEADING_HEIGHT, PuzzlePanel};

// Lengths are in pixels, at 96 to the inch.
const GAP: f64 = 16.0;
const TITLE_HEIGHT: f64 = 30.0;
/// Squares are no smaller than this for the sake of one more answer in a row.
const LEAST_SQUARE: f64 = 15.5;
const LARGEST_SQUARE: f64 = 22.0;
const MOST_IN_A_ROW: usize = 6;

pub struct AnswerPage<'a> {
    pub answers: Vec<PlacedAnswer<'a>>,
}

pub struct PlacedAnswer<'a> {
    panel: &'a PuzzlePanel<'a>,
    corner: [f64; 2],
    scale: f64,
}

impl<'a> AnswerPage<'a> {
    /// Takes as many of `panels`, from the first, as fit between the margins.
    pub fn first_of(panels: &[&'a PuzzlePanel<'a>], room: [f64; 2]) -> AnswerPage<'a> {
        let mut answers = Vec::new();
        let mut top = TITLE_HEIGHT;
        while answers.len() < panels.len() {
            let row = first_row(&panels[answers.len()..], top, room);
            let bottom = row.iter().map(PlacedAnswer::bottom).fold(top, f64::max);
            if bottom > room[1] && !answers.is_empty() {
                break;
            }
            answers.extend(row);
            top = bottom + GAP;
        }
        AnswerPage { answers }
    }

    /// Draws from the corner of the margins.
    pub fn put(&self, out: &mut Vec<u8>) {
        put!(
            out,
            "<text y=\"15\" font-size=\"18\" font-weight=\"bold\">Answers</text>\n"
        );
        for answer in &self.answers {
            answer.panel.put_answer(out, answer.corner, answer.scale);
        }
    }
}

impl PlacedAnswer<'_> {
    fn bottom(&self) -> f64 {
        self.corner[1] + ANSWER_HEADING_HEIGHT + self.scale * board::extent(&self.panel.givens)[1]
    }
}

fn first_row<'a>(
    panels: &[&'a PuzzlePanel<'a>],
    top: f64,
    [width, height]: [f64; 2],
) -> Vec<PlacedAnswer<'a>> {
    let slot = |columns: usize| (width + GAP) / columns as f64 - GAP;
    let has_room = |&columns: &usize| {
        let fits =
            |panel: &&PuzzlePanel| LEAST_SQUARE * board::extent(&panel.givens)[0] <= slot(columns);
        panels.iter().take(columns).all(fits)
    };
    let columns = (1..=MOST_IN_A_ROW).rfind(has_room).unwrap_or(1);
    let place = |(column, &panel): (usize, &&'a PuzzlePanel<'a>)| {
        let extent = board::extent(&panel.givens);
        PlacedAnswer {
            panel,
            corner: [(slot(columns) + GAP) * column as f64, top],
            scale: LARGEST_SQUARE
                .min(slot(columns) / extent[0])
                .min((height - TITLE_HEIGHT - ANSWER_HEADING_HEIGHT) / extent[1]),
        }
    };
    panels.iter().take(columns).enumerate().map(place).collect()
}
