//! A puzzle with its answer filled in. What is given is bold and black.

use rudrata_core::{Record, Square};

use super::board::{self, Weight};
use crate::draw::figure::Figure;
use crate::draw::puzzle::givens::Givens;
use crate::draw::svg::colours::{BLACK, DARK_GREY, MID_GREY};
use crate::draw::svg::shapes::{put_crown, put_moves};
use crate::draw::svg::stars::put_star;

/// Draws in squares, as [`board`] does. `answer` solves the puzzle.
pub fn put(out: &mut Vec<u8>, givens: &Givens, answer: &Record) {
    let figure = Figure::of(answer).expect("it solves a puzzle that can be drawn");
    let squares: Vec<Square> = figure.squares().collect();
    board::put_squares(out, givens);
    put!(out, r#"<g class="found">"#);
    if let Some(battle) = givens.battle {
        for &star in squares.iter().filter(|at| !battle.stars().contains(at)) {
            put_star(out, star, 1.0, DARK_GREY);
        }
    } else if givens.piece.is_none() {
        for &queen in squares.iter().filter(|at| !givens.queens.contains(at)) {
            put_crown(out, queen, 0.95, DARK_GREY);
        }
    } else if givens.discs().is_some() {
        let width = if givens.has_stepper() { 0.24 } else { 0.07 };
        let style = format_args!(r#"class="line" stroke="{MID_GREY}""#);
        put_moves(out, givens.tiling(), &squares, width, style);
    } else {
        for step in (1..).zip(squares) {
            if givens.steps.binary_search(&step).is_err() {
                let centre = givens.tiling().centre(step.1);
                board::put_label(out, centre, &step.0.to_string(), Weight::Light, BLACK);
            }
        }
    }
    put!(out, "</g>\n");
    board::put_givens(out, givens);
}
