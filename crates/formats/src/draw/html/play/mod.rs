//! The game. It holds each puzzle as the printed sheet draws it, and its givens as JSON, by which
//! the script judges each move. Nothing here knows a solution.

use super::template::Template;
use crate::draw::drawing::Label;
use crate::draw::json;
use crate::draw::puzzle::givens::Givens;
use crate::draw::puzzle::rules::Rules;
use crate::draw::svg::puzzle::{board, example};
use crate::draw::text::escaped;
use crate::geometry::Size;

const TEMPLATE: Template = Template {
    html: include_str!("page.html"),
    styles: &[include_str!("page.css")],
    modules: &[
        include_str!("puzzle.js"),
        include_str!("game.js"),
        include_str!("tour.js"),
        include_str!("queens.js"),
        include_str!("marks.js"),
        include_str!("pointer.js"),
        include_str!("page.js"),
    ],
};

pub fn put_head(out: &mut Vec<u8>) {
    put!(out, "{}", TEMPLATE.head());
}

/// A `<template>`, which the script copies onto the page when its puzzle is picked.
pub fn put_puzzle(out: &mut Vec<u8>, givens: &Givens, label: Label) {
    put!(
        out,
        r#"<template data-name="{}" data-givens='"#,
        Rules::of(givens).game
    );
    json::put_puzzle(out, givens);
    put!(out, "'>\n");
    if let Some(note) = label.note {
        put!(out, "<p id=\"note\">{}</p>\n", escaped(note));
    }

    let rules = Rules::of(givens);
    put!(
        out,
        r#"<div id="rules"><svg viewBox="-1 -1 66 66" aria-hidden="true">"#
    );
    example::put(out, givens, &rules, 64.0);
    put!(out, "</svg><p>{}</p></div>\n", rules.text());

    let Size { width, height } = givens.size;
    put!(
        out,
        r#"<div id="board"><svg id="picture" viewBox="-.6 -.6 {width}.2 {height}.2" "#
    );
    put!(
        out,
        "role=\"application\" tabindex=\"0\" aria-label=\"Board\">\n"
    );
    board::put_squares(out, givens);
    put!(out, "<g id=\"played\"></g>\n");
    board::put_givens(out, givens);
    put!(out, "<g id=\"highlights\"></g></svg></div>\n</template>\n");
}

pub fn put_tail(out: &mut Vec<u8>, is_cut_short: bool) {
    let notice = "The input has more puzzles than a page holds. These are the first.";
    put!(
        out,
        "{}",
        TEMPLATE.tail(if is_cut_short { notice } else { "" })
    );
}
