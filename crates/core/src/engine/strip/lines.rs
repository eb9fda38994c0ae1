//! A board as lines that run across its longer side, and the stretches of them that can be
//! shortened.

use std::ops::Range;

use crate::reduce::Remainder;
use crate::{Board, Error, Square};

/// Lines are left out in multiples of this, which has many divisors.
pub(super) const PERIOD: i32 = 120;

pub(super) struct Lines {
    is_upright: bool,
    pub(super) breadth: i32,
    pub(super) length: i32,
    pub(super) gaps: Vec<Gap>,
}

/// A stretch without a hole, an end, or a move that is forbidden or required.
pub(super) struct Gap {
    /// Its lines in the shortened board.
    pub(super) kept: Range<i32>,
    pub(super) left_out: i32,
    /// The line of the whole board that comes after it.
    end: i32,
}

impl Lines {
    /// Shortens each long gap to a little more than `keep` lines.
    pub(super) fn new(remainder: &Remainder, keep: i32) -> Lines {
        let (width, height) = (
            remainder.board.width() as i32,
            remainder.board.height() as i32,
        );
        let breadth = width.min(height);
        let length = width.max(height);
        let mut lines = Lines {
            is_upright: height > width,
            breadth,
            length,
            gaps: Vec::new(),
        };
        let mut special = vec![-1, length];
        for &square in remainder.gone.iter().chain(remainder.ends.iter().flatten()) {
            special.push(lines.split(square).0);
        }
        for ends in remainder.moves.exceptions() {
            let [one, other] = ends.map(|square| lines.split(square).0);
            special.extend(one.min(other)..=one.max(other));
        }
        special.sort_unstable();
        let mut dropped = 0;
        for (first, end) in special.windows(2).map(|pair| (pair[0] + 1, pair[1])) {
            let left_out = (end - first - keep) / PERIOD * PERIOD;
            if left_out > 0 {
                lines.gaps.push(Gap {
                    kept: first - dropped..end - dropped - left_out,
                    left_out,
                    end,
                });
                dropped += left_out;
            }
        }
        lines
    }

    /// A square's line, and its place in that.
    pub(super) fn split(&self, square: Square) -> (i32, i32) {
        if self.is_upright {
            (square.y(), square.x())
        } else {
            (square.x(), square.y())
        }
    }

    pub(super) fn join(&self, line: i32, place: i32) -> Square {
        if self.is_upright {
            Square::new(place, line)
        } else {
            Square::new(line, place)
        }
    }

    /// Where a line outside the gaps is in the shortened board.
    pub(super) fn short_line(&self, line: i32) -> i32 {
        let before = &self.gaps[..self.gaps.partition_point(|gap| gap.end <= line)];
        before
            .last()
            .map_or(line, |gap| gap.kept.end + line - gap.end)
    }

    pub(super) fn shorten(&self, remainder: &Remainder) -> Result<Remainder, Error> {
        let moved = |square: &Square| {
            self.join(
                self.short_line(self.split(*square).0),
                self.split(*square).1,
            )
        };
        let size = self.join(self.short_line(self.length), self.breadth);
        let board = Board::with_holes(
            size.x() as u32,
            size.y() as u32,
            remainder.board.holes().iter().map(moved),
        )?;
        let ends = remainder.ends.map(|end| end.as_ref().map(moved));
        let gone = remainder.gone.iter().map(moved).collect();
        Ok(Remainder {
            board,
            moves: remainder.moves.moved(|square| moved(&square)),
            ends,
            gone,
            ..*remainder
        })
    }
}
