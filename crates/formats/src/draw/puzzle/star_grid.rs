//! A Star Battle as rows of text. A cell has the letter of its region, then `*` for a star or `#`
//! for a square without one:
//!
//! ```text
//! rules: stars each:1
//! a  a* b  b
//! c# a  b  b
//! c  c  d  b
//! c  d  d  d
//! ```

use rudrata_core::{Square, StarsProblem};

use super::regions::Regions;
use crate::draw::refusal::Refusal;

/// Refuses what the cells cannot show.
pub fn check(problem: &StarsProblem) -> Result<(), Refusal> {
    match problem
        .stars()
        .iter()
        .find(|it| problem.blocked().contains(it))
    {
        Some(square) => {
            let what = format_args!("both # and * at {square}: try --to json");
            Err(Refusal::cannot_hold("grid", what))
        }
        None => Ok(()),
    }
}

pub fn put(out: &mut Vec<u8>, problem: &StarsProblem, has_colour: bool) {
    put!(out, "rules: stars each:{}\n", problem.each());
    let regions = Regions::of(problem).filter(|_| has_colour);
    let has_marks = problem.stars().len() + problem.blocked().len() > 0;
    let width = 1 + usize::from(has_marks && problem.has_regions());
    let lines = 0..problem.size() as i32;
    for y in lines.clone() {
        let mut row = String::new();
        for square in lines.clone().map(|x| Square::new(x, y)) {
            let text = cell(problem, square);
            row += &match &regions {
                Some(regions) => {
                    format!("\x1b[38;5;16;48;5;{}m {text:2}", regions.tint(square).ansi)
                }
                None => format!("{text:width$} "),
            };
        }
        match regions {
            Some(_) => put!(out, "{row}\x1b[0m\n"),
            None => put!(out, "{}\n", row.trim_end()),
        }
    }
}

fn cell(problem: &StarsProblem, square: Square) -> String {
    let marks = [('*', problem.stars()), ('#', problem.blocked())];
    let mark = marks
        .into_iter()
        .find(|(_, squares)| squares.binary_search(&square).is_ok());
    let text = String::from_iter(
        problem
            .region_letter(square)
            .into_iter()
            .chain(mark.map(|it| it.0)),
    );
    if text.is_empty() {
        ".".to_owned()
    } else {
        text
    }
}
