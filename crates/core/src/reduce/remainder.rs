//! What is left to do once a problem's beginning has been played: squares to cover, and ends to
//! keep.

use super::fixed_steps::FixedSteps;
use super::free_squares::FreeSquares;
use super::moves::MoveRule;
use crate::{Board, Piece, Square};

/// A cycle, or a path with or without fixed ends, over the squares of a board that are still free.
#[derive(Clone, Debug)]
pub(crate) struct Remainder {
    pub(crate) board: Board,
    pub(crate) moves: MoveRule,
    /// The first and the last square of a path, where they are fixed.
    pub(crate) ends: [Option<Square>; 2],
    pub(crate) is_cycle: bool,
    /// Whether the tour as a whole is closed, even if a path is what is left of it.
    pub(crate) is_closed: bool,
    /// The holes, and the squares that have been left behind, in reading order.
    pub(crate) gone: Vec<Square>,
}

impl Remainder {
    /// A cycle over all of a board.
    pub(crate) fn cycle(board: Board, moves: MoveRule) -> Remainder {
        Remainder {
            gone: board.holes().to_vec(),
            board,
            moves,
            ends: [None; 2],
            is_cycle: true,
            is_closed: true,
        }
    }

    /// What is left after the beginning of `steps`. A closed tour that has begun becomes a path
    /// back to its start.
    pub(super) fn new(
        board: &Board,
        moves: MoveRule,
        steps: &FixedSteps,
        is_closed: bool,
    ) -> Remainder {
        let whole = Remainder::cycle(board.clone(), moves);
        let first = steps.beginning.last().copied();
        let last = steps.ends()[1];
        let mut behind = &steps.beginning[..steps.beginning.len().saturating_sub(1)];
        let mut ends = [first, last];
        if is_closed {
            match (first, last, behind) {
                (Some(_), Some(_), _) => {}
                // One fixed square only says where to begin spelling the cycle.
                (_, _, []) => return whole,
                (_, _, [start, rest @ ..]) => {
                    ends[1] = Some(*start);
                    behind = rest;
                }
            }
        }
        let mut gone = [whole.board.holes(), behind].concat();
        gone.sort_unstable();
        Remainder {
            ends,
            gone,
            is_cycle: false,
            is_closed,
            ..whole
        }
    }

    pub(crate) fn piece(&self) -> &Piece {
        self.moves.piece()
    }

    pub(crate) fn square_count(&self) -> usize {
        self.board.cell_count() - self.gone.len()
    }

    pub(crate) fn contains(&self, square: Square) -> bool {
        self.board.cell(square).is_some() && self.gone.binary_search(&square).is_err()
    }

    /// The free squares in reading order.
    pub(crate) fn squares(&self) -> Vec<Square> {
        let mut squares = Vec::with_capacity(self.square_count());
        let mut gone = self.gone.iter().peekable();
        for y in 0..self.board.height() as i32 {
            for square in (0..self.board.width() as i32).map(|x| Square::new(x, y)) {
                if gone.next_if_eq(&&square).is_none() {
                    squares.push(square);
                }
            }
        }
        squares
    }

    /// The free squares as a bit each, for a board that is too big for a graph.
    pub(crate) fn free_squares(&self) -> FreeSquares {
        let mut free = FreeSquares::new(&self.board, self.piece());
        for &square in &self.gone {
            free.take(square);
        }
        free
    }

    /// The squares where the board is not like any other: the fixed ends, those that are gone, and
    /// those of a move that is forbidden or required.
    pub(crate) fn irregular_squares(&self) -> impl Iterator<Item = Square> + '_ {
        let ends = self.ends.into_iter().flatten();
        ends.chain(self.gone.iter().copied())
            .chain(self.moves.exceptions().flatten())
    }

    /// The most squares whose graph takes less than about a gigabyte.
    pub(crate) fn most_squares_in_graph(&self) -> usize {
        (1 << 27) / (8 + self.piece().moves().len())
    }

    /// How many ends may still be chosen.
    pub(crate) fn free_ends(&self) -> usize {
        if self.is_cycle {
            0
        } else {
            self.ends.iter().filter(|end| end.is_none()).count()
        }
    }
}
