//! Finds the parts of a short tour that can be repeated, and writes the long tour.

use std::collections::BTreeMap;
use std::ops::Range;

use super::lines::{Gap, Lines};
use crate::engine::find::goal::{Goal, Route};
use crate::{Piece, Square};

/// A move over a cut: its two squares, each as its line counted from the cut and its place in that line.
pub(super) type Crossing = [(i32, i32); 2];

/// Lines of the short board, and how many more lines their copies must make.
pub(super) struct Repeat {
    lines: Range<i32>,
    extra: i32,
}

impl Gap {
    /// Two parts, each between cuts that are crossed alike, whose copies make up what is left out. No move may be
    /// able to jump a part.
    pub(super) fn repeats(&self, crossings: &[Vec<Crossing>], reach: u32) -> Option<[Repeat; 2]> {
        let (mut alike, mut parts) = (BTreeMap::<_, Vec<i32>>::new(), BTreeMap::new());
        for cut in self.kept.start + 1..self.kept.end {
            let earlier = alike.entry(&crossings[cut as usize]).or_default();
            let starts = earlier.iter().filter(|&&from| cut - from >= reach as i32).take(4);
            parts.extend(starts.map(|&from| (cut - from, from..cut)));
            earlier.push(cut);
        }
        let mut pairs = parts.iter().rev().flat_map(|long| parts.range(..=long.0).map(move |short| (long, short)));
        pairs.find_map(|((&long, long_lines), (&short, short_lines))| {
            let mut rests = (0..long).map(|copies| copies * short).take_while(|&rest| rest <= self.left_out);
            let rest = rests.find(|rest| (self.left_out - rest) % long == 0)?;
            let parts = [(long_lines, self.left_out - rest), (short_lines, rest)];
            Some(parts.map(|(lines, extra)| Repeat { lines: lines.clone(), extra }))
        })
    }
}

impl Lines {
    /// The cuts that lie between two squares, each with the move as seen from there. A cut comes before its line.
    pub(super) fn cuts_between(&self, squares: [Square; 2]) -> impl Iterator<Item = (usize, Crossing)> + use<> {
        let ends @ [(from, _), (to, _)] = squares.map(|square| self.split(square));
        (from.min(to) + 1..=from.max(to)).map(move |cut| (cut as usize, ends.map(|(line, place)| (line - cut, place))))
    }

    /// For each cut of the short board, the moves that cross it, in order.
    pub(super) fn crossings(&self, piece: &Piece, route: &Route) -> Vec<Vec<Crossing>> {
        let mut crossings = vec![Vec::new(); self.short_line(self.length) as usize];
        for (from, to) in route.squares(piece).zip(route.squares(piece).skip(1)) {
            self.cuts_between([from, to]).for_each(|(cut, crossing)| crossings[cut].push(crossing));
        }
        crossings
    }

    /// The route over the whole board.
    pub(super) fn pump(&self, short: &Goal, route: &Route, mut repeats: Vec<Repeat>) -> Route {
        let cell = |(line, place): (i32, i32)| (line * self.breadth + place) as usize;
        let mut onward = vec![0; short.board.cell_count()];
        for (square, &number) in route.squares(&short.piece).zip(&route.moves) {
            onward[cell(self.split(square))] = number;
        }
        let (mut long, mut copied) = (Vec::with_capacity(cell((self.length, 0))), 0);
        repeats.sort_by_key(|repeat| repeat.lines.start);
        for Repeat { lines, extra } in &repeats {
            let part = cell((lines.start, 0))..cell((lines.end, 0));
            long.extend_from_slice(&onward[std::mem::replace(&mut copied, part.start)..part.start]);
            (0..extra / (lines.end - lines.start)).for_each(|_| long.extend_from_slice(&onward[part.clone()]));
        }
        long.extend_from_slice(&onward[copied..]);
        let (line, place) = self.split(route.start);
        let before_start = repeats.iter().filter(|repeat| repeat.lines.start <= line);
        let line = line + before_start.map(|repeat| repeat.extra).sum::<i32>();
        let count = route.moves.len() + long.len() - onward.len();
        Route { start: self.join(line, place), moves: self.follow(&short.piece, &long, cell((line, place)), count) }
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
