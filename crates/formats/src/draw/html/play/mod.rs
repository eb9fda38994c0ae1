//! The game. It holds each puzzle as the printed sheet draws it, and as the line by which the module
//! judges each move. Nothing here knows a solution.

use rudrata_core::Puzzle;

use super::template::Template;
use crate::draw::drawing::Label;
use crate::draw::puzzle::givens::Givens;
use crate::draw::puzzle::rules::Rules;
use crate::draw::puzzle::solving;
use crate::draw::svg::puzzle::{board, example};
use crate::draw::svg::shapes::Rounded;
use crate::draw::text::escaped;

/// Around the board, in squares.
const MARGIN: f64 = 0.1;

const TEMPLATE: Template = Template {
    html: include_str!("page.html"),
    styles: &[include_str!("page.css"), include_str!("board.css")],
    modules: &[
        include_str!("session.js"),
        include_str!("grid.js"),
        include_str!("marks.js"),
        include_str!("pointer.js"),
        include_str!("keys.js"),
        include_str!("page.js"),
    ],
};

pub fn put_head(out: &mut Vec<u8>, title: Option<&str>) {
    put!(out, "{}", TEMPLATE.head(title.unwrap_or_default(), &[]));
}

/// A `<template>`, which the script copies onto the page when its puzzle is picked.
pub fn put_puzzle(out: &mut Vec<u8>, puzzle: &Puzzle, givens: &Givens, label: Label) {
    let rules = Rules::of(givens);
    let level = solving::level(puzzle).map(|level| level.to_string());
    put!(
        out,
        "<template data-name=\"{}\" data-level=\"{}\" data-puzzle=\"{puzzle}\">\n",
        rules.game,
        level.unwrap_or_default()
    );
    if let Some(note) = label.note {
        put!(out, "<p id=\"note\">{}</p>\n", escaped(note));
    }
    put!(
        out,
        r#"<div id="rules"><svg viewBox="-2 -2 68 68" aria-hidden="true">"#
    );
    example::put(out, givens, &rules, 64.0);
    put!(out, "</svg><p>{}</p></div>\n", rules.text());
    put_board(out, givens);
    put!(out, "</template>\n");
}

fn put_board(out: &mut Vec<u8>, givens: &Givens) {
    let [x, y] = board::corner(givens).map(|at| Rounded(at - MARGIN));
    let [width, height] = board::extent(givens).map(|length| Rounded(length + 2.0 * MARGIN));
    put!(
        out,
        "<div id=\"board\"><svg id=\"picture\" viewBox=\"{x} {y} {width} {height}\" \
         role=\"grid\" tabindex=\"0\" aria-label=\"Board\"><g aria-hidden=\"true\">\n"
    );
    board::put_squares(out, givens);
    put!(out, "<g id=\"played\"></g>\n");
    board::put_givens(out, givens);
    put!(out, "<g id=\"highlights\"></g></g></svg></div>\n");
}

pub fn put_tail(out: &mut Vec<u8>, is_cut_short: bool, module: &[u8]) {
    let notice = "The input has more puzzles than a page holds. These are the first.";
    let notice = if is_cut_short { notice } else { "" };
    put!(out, "{}", TEMPLATE.tail(notice, module));
}
