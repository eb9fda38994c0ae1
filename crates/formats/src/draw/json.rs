//! One JSON object a line. Its strings are the core's own words, which need no escapes.

use std::fmt::Display;

use rudrata_core::{Puzzle, Record, Square, StarsProblem};

use super::drawing::{Drawing, Label};
use super::figure::Figure;
use super::puzzle::givens::Givens;
use super::refusal::Refusal;
use super::text::put_pair;
use crate::geometry::Size;

pub struct JsonLines;

impl Drawing for JsonLines {
    fn add_record(&mut self, record: &Record, _: Label, out: &mut Vec<u8>) -> Result<(), Refusal> {
        put_record(out, Figure::of(record)?);
        out.push(b'\n');
        Ok(())
    }

    fn add_puzzle(&mut self, puzzle: &Puzzle, _: Label, out: &mut Vec<u8>) -> Result<(), Refusal> {
        put_puzzle(out, &Givens::of(puzzle)?);
        out.push(b'\n');
        Ok(())
    }
}

fn put_record(out: &mut Vec<u8>, figure: Figure) {
    match figure {
        Figure::Path(path) => put_head(out, "path", figure.size(), figure.holes(), path.piece()),
        Figure::Queens(_) => put_head(out, "queens", figure.size(), &[], "queens"),
        Figure::Stars(stars) => {
            put_head(out, "stars", figure.size(), &[], "stars");
            put!(out, r#","each":{}"#, stars.each());
        }
    }
    put!(out, r#","squares":"#);
    put_squares(out, figure.squares());
    let verdict = figure.verdict();
    match verdict.fault() {
        Some(fault) => put!(out, r#","verdict":"{verdict}","fault":"{fault}"}}"#),
        None => put!(out, r#","verdict":"{verdict}","fault":null}}"#),
    }
}

pub fn put_puzzle(out: &mut Vec<u8>, givens: &Givens) {
    put_head(
        out,
        "puzzle",
        givens.size,
        givens.holes,
        givens.piece_name(),
    );
    if let Some(battle) = givens.battle {
        put_battle(out, battle);
    } else if givens.piece.is_some() {
        put!(out, r#","closed":{},"steps":"#, givens.is_closed);
        put_array(out, &givens.steps, |out, (step, square)| {
            put!(out, "[{step},{square}]")
        });
        put!(out, r#","via":"#);
        put_squares(out, givens.waypoints.iter().copied());
        for (key, moves) in [("joins", givens.joins), ("walls", givens.walls)] {
            put!(out, r#","{key}":"#);
            put_array(out, moves, |out, &ends| put_squares(out, ends));
        }
    } else {
        put!(out, r#","queens":"#);
        put_squares(out, givens.queens.iter().copied());
    }
    put!(out, r#","symmetric":"#);
    put_array(out, givens.symmetries, |out, symmetry| {
        put!(out, r#""{symmetry}""#)
    });
    out.push(b'}');
}

fn put_battle(out: &mut Vec<u8>, battle: &StarsProblem) {
    put!(out, r#","each":{},"regions":"#, battle.each());
    let lines = 0..if battle.has_regions() {
        battle.size() as i32
    } else {
        0
    };
    put_array(out, lines.clone(), |out, y| {
        let letters = lines
            .clone()
            .filter_map(|x| battle.region_letter(Square::new(x, y)));
        put!(out, r#""{}""#, String::from_iter(letters))
    });
    put!(out, r#","stars":"#);
    put_squares(out, battle.stars().iter().copied());
}

/// Opens an object with the keys that every kind has.
fn put_head(out: &mut Vec<u8>, kind: &str, size: Size, holes: &[Square], piece: impl Display) {
    let Size { width, height } = size;
    put!(
        out,
        r#"{{"kind":"{kind}","width":{width},"height":{height},"holes":"#
    );
    put_squares(out, holes.iter().copied());
    put!(out, r#","piece":"{piece}""#);
}

fn put_squares(out: &mut Vec<u8>, squares: impl IntoIterator<Item = Square>) {
    put_array(out, squares, |out, square| {
        put_pair(out, *b"[]", square.x(), square.y())
    });
}

fn put_array<T>(
    out: &mut Vec<u8>,
    items: impl IntoIterator<Item = T>,
    put_item: impl Fn(&mut Vec<u8>, T),
) {
    out.push(b'[');
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.push(b',');
        }
        put_item(out, item);
    }
    out.push(b']');
}
