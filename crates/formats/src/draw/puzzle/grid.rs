//! A puzzle as rows of text, under a line that says all that its cells cannot:
//!
//! ```text
//! rules: wazir in-order
//! +---+---+---+
//! | 1   . | . |
//! +   +   +   +
//! | .   2   . |
//! +---+   +   +
//! | 3   .   . |
//! +---+---+---+
//! ```
//!
//! Only a puzzle with walls between neighbours has a frame.

use std::collections::{BTreeMap, BTreeSet};

use rudrata_core::Square;

use super::givens::Givens;
use crate::draw::figure::check_board_size;
use crate::draw::refusal::Refusal;
use crate::tiling::{Tiling, staggered_width};

/// A puzzle whose every given has a cell to itself.
pub struct PuzzleGrid<'a> {
    givens: Givens<'a>,
    /// The numbers are waypoints, and not steps.
    is_in_order: bool,
    /// The text of each cell that is not empty.
    cells: BTreeMap<Square, String>,
}

impl<'a> PuzzleGrid<'a> {
    pub fn new(givens: Givens<'a>) -> Result<PuzzleGrid<'a>, Refusal> {
        check_board_size(givens.size)?;
        let refusal = |what: String| Refusal::cannot_hold("grid", what + ": try --to json");
        if let Some(pair) = givens.steps.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(refusal(format!("step {} on two squares", pair[0].0)));
        }
        let waypoints = givens.numbered_waypoints();
        let numbers = waypoints.as_ref().unwrap_or(&givens.steps).iter();
        let numbers = numbers.map(|&(number, square)| (square, number.to_string()));
        let holes = givens.holes.iter().map(|&hole| (hole, "#".to_owned()));
        let queens = givens.queens.iter().map(|&queen| (queen, "Q".to_owned()));
        let mut cells = BTreeMap::new();
        for (square, text) in holes.chain(queens).chain(numbers) {
            if let Some(other) = cells.insert(square, text) {
                let text = &cells[&square];
                return Err(refusal(format!("both {other} and {text} at {square}")));
            }
        }
        Ok(PuzzleGrid {
            givens,
            is_in_order: waypoints.is_some(),
            cells,
        })
    }

    pub fn put(&self, out: &mut Vec<u8>) {
        self.put_rules(out);
        // A cell has room for whatever the solver will write in it.
        let has_steps = self.givens.piece.is_some() && !self.is_in_order;
        let width = if has_steps {
            self.givens.square_count().to_string().len()
        } else {
            self.cells.values().map(String::len).max().unwrap_or(1)
        };
        if self.givens.walls.iter().any(|&wall| self.is_drawn(wall)) {
            return self.put_with_walls(width, out);
        }
        let outline = self.givens.outline();
        let width = match outline.tiling {
            Tiling::Squares => width,
            Tiling::Hexagons => staggered_width(width, 1),
        };
        for (indent, row) in outline.rows() {
            let mut gap = indent * (width + 1) / 2;
            for square in row {
                let text = self.cells.get(&square).map_or(".", String::as_str);
                put!(out, "{:gap$}{text:>width$}", "");
                gap = 1;
            }
            out.push(b'\n');
        }
    }

    fn is_drawn(&self, wall: [Square; 2]) -> bool {
        self.givens.tiling() == Tiling::Squares && self.givens.share_a_side(wall)
    }

    /// Draws the frame, the walls and every corner, with cells of this `width`.
    fn put_with_walls(&self, width: usize, out: &mut Vec<u8>) {
        let columns = self.givens.size.width as i32;
        let rows = self.givens.size.height as i32;
        let walls: BTreeSet<&[Square; 2]> = self.givens.walls.iter().collect();
        let is_wall = |one, other| walls.contains(&[one, other]) || walls.contains(&[other, one]);
        for y in 0..=rows {
            for square in (0..columns).map(|x| Square::new(x, y)) {
                let is_drawn = y == 0 || y == rows || is_wall(square.offset((0, -1)), square);
                put!(
                    out,
                    "+{}",
                    if is_drawn { "-" } else { " " }.repeat(width + 2)
                );
            }
            put!(out, "+\n");
            if y == rows {
                break;
            }
            for square in (0..columns).map(|x| Square::new(x, y)) {
                let is_drawn = square.x() == 0 || is_wall(square.offset((-1, 0)), square);
                let text = self.cells.get(&square).map_or(".", String::as_str);
                put!(out, "{} {text:>width$} ", if is_drawn { '|' } else { ' ' });
            }
            put!(out, "|\n");
        }
    }

    fn put_rules(&self, out: &mut Vec<u8>) {
        let givens = &self.givens;
        put!(out, "rules: {}", givens.piece_name());
        if givens.is_closed {
            put!(out, " closed");
        }
        if self.is_in_order {
            put!(out, " in-order");
        } else {
            for waypoint in givens.waypoints {
                put!(out, " via:{waypoint}");
            }
        }
        for [one, other] in givens.joins {
            put!(out, " join:{one}-{other}");
        }
        for [one, other] in givens.walls.iter().filter(|&&wall| !self.is_drawn(wall)) {
            put!(out, " wall:{one}-{other}");
        }
        for symmetry in givens.symmetries {
            put!(out, " symmetric:{symmetry}");
        }
        out.push(b'\n');
    }
}
