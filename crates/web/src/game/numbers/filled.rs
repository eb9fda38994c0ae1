//! The numbers that stand on a board.

use std::collections::BTreeMap;

use rudrata_core::{Problem, Square};

use crate::game::state::State;

#[derive(Clone)]
pub struct Filled {
    squares: BTreeMap<usize, Square>,
    numbers: BTreeMap<Square, usize>,
    /// The highest number of a solution.
    pub last: usize,
}

impl Filled {
    pub fn given(problem: &Problem) -> Filled {
        let steps = problem.fixed_steps();
        Filled {
            numbers: steps.iter().map(|&(step, at)| (at, step)).collect(),
            squares: steps.into_iter().collect(),
            last: problem.board().square_count(),
        }
    }

    pub fn with(&self, entries: &BTreeMap<Square, usize>) -> Filled {
        let mut filled = self.clone();
        for (&square, &number) in entries {
            filled.squares.insert(number, square);
            filled.numbers.insert(square, number);
        }
        filled
    }

    pub fn number(&self, square: Square) -> Option<usize> {
        self.numbers.get(&square).copied()
    }

    pub fn square(&self, number: usize) -> Option<Square> {
        self.squares.get(&number).copied()
    }

    pub fn count(&self) -> usize {
        self.squares.len()
    }

    /// The squares in the order of their numbers.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.squares.values().copied()
    }

    /// The squares of each two numbers that follow each other, and the lower of the two.
    pub fn moves(&self) -> impl Iterator<Item = ([Square; 2], usize)> {
        let onward = |(&number, &from)| Some(([from, self.square(number + 1)?], number));
        self.squares.iter().filter_map(onward)
    }

    pub fn lacks(&self, number: usize) -> bool {
        (1..=self.last).contains(&number) && self.square(number).is_none()
    }

    pub fn lacks_neighbour(&self, number: usize, is_below: bool) -> bool {
        self.lacks(if is_below { number - 1 } else { number + 1 })
    }

    /// Gives the pen the nearest missing number past `number`: that way, or else the other.
    pub fn take_up_next(&self, state: &mut State, number: usize, is_downwards: bool) {
        let below = (1..number).rfind(|&it| self.lacks(it));
        let above = (number + 1..=self.last).find(|&it| self.lacks(it));
        let next = if is_downwards {
            below.or(above)
        } else {
            above.or(below)
        };
        state.pen = next.or(self.lacks(number).then_some(number));
        state.is_downwards = next.is_some_and(|next| next < number);
    }
}
