//! Finds the parts of a short tour that can be repeated, and writes the long tour.

use std::ops::Range;

use super::lines::{Gap, Lines};
use crate::engine::merge::Route;
use crate::reduce::Remainder;
use crate::{Piece, Square};

/// Of cuts that are crossed alike, so many are tried as the start of a part.
const STARTS: usize = 4;

/// A move over a cut: its two squares, each as its line counted from the cut and its place in that
/// line.
pub(super) type Crossing = [(i32, i32); 2];

/// Lines of the short board, and how many more lines their copies must make.
pub(super) struct Repeat {
    lines: Range<i32>,
    extra: i32,
}

impl Gap {
    /// Two parts whose copies make up what is left out: the longest that will do, and one to fill
    /// the rest.
    fn repeats(&self, crossings: &[Vec<Crossing>], reach: u32) -> Option<[Repeat; 2]> {
        let parts = self.parts(crossings, reach);
        for (index, long) in parts.iter().enumerate().rev() {
            for short in &parts[..=index] {
                let rests = (0..=self.left_out).step_by(short.len());
                if let Some(rest) = rests
                    .take(long.len())
                    .find(|rest| (self.left_out - rest) % long.len() as i32 == 0)
                {
                    let bulk = Repeat {
                        lines: long.clone(),
                        extra: self.left_out - rest,
                    };
                    return Some([
                        bulk,
                        Repeat {
                            lines: short.clone(),
                            extra: rest,
                        },
                    ]);
                }
            }
        }
        None
    }

    /// Parts that lie between two cuts that are crossed alike, and that no move can jump: one of
    /// each length, the shortest first.
    fn parts(&self, crossings: &[Vec<Crossing>], reach: u32) -> Vec<Range<i32>> {
        let mut cuts: Vec<i32> = (self.kept.start + 1..self.kept.end).collect();
        cuts.sort_by_key(|&cut| &crossings[cut as usize]);
        let mut end_by_length = vec![0; self.kept.len()];
        for alike in cuts.chunk_by(|&a, &b| crossings[a as usize] == crossings[b as usize]) {
            for &end in alike {
                for length in alike
                    .iter()
                    .take(STARTS)
                    .map(|start| end - start)
                    .filter(|&length| length >= reach as i32)
                {
                    end_by_length[length as usize] = end.max(end_by_length[length as usize]);
                }
            }
        }
        (0..)
            .zip(end_by_length)
            .filter(|&(_, end)| end > 0)
            .map(|(length, end)| end - length..end)
            .collect()
    }
}

impl Lines {
    /// What to repeat in all the gaps, unless one has no parts that add up.
    pub(super) fn repeats(&self, crossings: &[Vec<Crossing>], reach: u32) -> Option<Vec<Repeat>> {
        let mut repeats = Vec::new();
        for gap in &self.gaps {
            repeats.extend(gap.repeats(crossings, reach)?);
        }
        Some(repeats)
    }

    /// The cuts that lie between two squares, each with the move as seen from there. A cut comes
    /// before its line.
    pub(super) fn cuts_between(
        &self,
        squares: [Square; 2],
    ) -> impl Iterator<Item = (usize, Crossing)> + use<> {
        let ends @ [(from, _), (to, _)] = squares.map(|square| self.split(square));
        (from.min(to) + 1..=from.max(to))
            .map(move |cut| (cut as usize, ends.map(|(line, place)| (line - cut, place))))
    }

    /// For each cut of the short board, the moves that cross it, in order.
    pub(super) fn crossings(&self, piece: &Piece, route: &Route) -> Vec<Vec<Crossing>> {
        let mut crossings = vec![Vec::new(); self.short_line(self.length) as usize];
        for (from, to) in route.squares(piece).zip(route.squares(piece).skip(1)) {
            for (cut, crossing) in self.cuts_between([from, to]) {
                crossings[cut].push(crossing);
            }
        }
        crossings
    }

    /// The route over the whole board.
    pub(super) fn pump(&self, short: &Remainder, route: &Route, mut repeats: Vec<Repeat>) -> Route {
        let cell = |(line, place): (i32, i32)| (line * self.breadth + place) as usize;
        // A tour is the move out of each cell, line after line, so a part is repeated by copying a
        // slice.
        let mut onward = vec![0; short.board.cell_count()];
        for (square, &number) in route.squares(short.piece()).zip(&route.moves) {
            onward[cell(self.split(square))] = number;
        }
        let mut long = Vec::with_capacity(cell((self.length, 0)));
        let mut copied = 0;
        repeats.sort_by_key(|repeat| repeat.lines.start);
        for Repeat { lines, extra } in &repeats {
            let part = cell((lines.start, 0))..cell((lines.end, 0));
            long.extend_from_slice(&onward[copied..part.start]);
            for _ in 0..extra / (lines.end - lines.start) {
                long.extend_from_slice(&onward[part.clone()]);
            }
            copied = part.start;
        }
        long.extend_from_slice(&onward[copied..]);
        let (line, place) = self.split(route.start);
        let before_start = repeats.iter().filter(|repeat| repeat.lines.start <= line);
        let line = line + before_start.map(|repeat| repeat.extra).sum::<i32>();
        let count = route.moves.len() + long.len() - onward.len();
        Route {
            start: self.join(line, place),
            moves: self.follow(short.piece(), &long, cell((line, place)), count),
        }
    }

    /// The first `count` moves from the cell `at`, given the move out of each cell.
    fn follow(&self, piece: &Piece, onward: &[u8], mut at: usize, count: usize) -> Vec<u8> {
        let stride = |&(x, y): &(i32, i32)| {
            let (lines, places) = self.split(Square::new(x, y));
            lines as isize * self.breadth as isize + places as isize
        };
        let strides: Vec<isize> = piece.moves().iter().map(stride).collect();
        let step = |_| {
            let number = onward[at];
            at = at.wrapping_add_signed(strides[usize::from(number)]);
            number
        };
        (0..count).map(step).collect()
    }
}
