//! The rules, written plainly. Time and memory follow the length of the record, whatever board it
//! claims.

use std::collections::HashSet;

use super::fault::Culprit;
use super::{Fault, FaultKind, Verdict};
use crate::{Board, Path, Placement, Record, Square};

impl Record {
    /// What the record is.
    pub fn verdict(&self) -> Verdict {
        match self {
            Record::Path(path) => path.verdict(),
            Record::Queens(placement) => placement.verdict(),
            Record::Stars(stars) => stars.verdict(),
        }
    }
}

impl Path {
    /// Whether the path is closed, open, partial or invalid.
    pub fn verdict(&self) -> Verdict {
        match self.first_fault() {
            Some(fault) => Verdict::Invalid(fault),
            None => of_legal_path(
                self.board(),
                self.square_count(),
                self.piece().joins(self.end(), self.start()),
            ),
        }
    }

    fn first_fault(&self) -> Option<Fault> {
        let board = self.board();
        let mut visited = NumberSet::new(board.cell_count(), self.square_count());
        let is_wrong = std::iter::once(false).chain(self.moves().map(|number| number.is_none()));
        let mut before = self.start();
        for ((step, square), is_wrong) in (1..).zip(self.squares()).zip(is_wrong) {
            let fault = |kind, other| {
                Some(Fault {
                    kind,
                    step,
                    square,
                    other,
                    culprit: Culprit::Step(self.piece().clone()),
                })
            };
            let Some(cell) = board.cell(square) else {
                return fault(FaultKind::OffBoard, None);
            };
            if !board.contains(square) {
                return fault(FaultKind::Hole, None);
            }
            if !visited.insert(cell) {
                return fault(
                    FaultKind::Revisit,
                    (1..)
                        .zip(self.squares())
                        .find(|&(_, earlier)| earlier == square),
                );
            }
            if is_wrong {
                let is_move = self.piece().joins(before, square);
                let kind = if is_move {
                    FaultKind::Misnumbered
                } else {
                    FaultKind::NotAMove
                };
                return fault(kind, Some((step - 1, before)));
            }
            before = square;
        }
        None
    }
}

/// The verdict on a path without a fault. It `closes` if a move joins its ends.
#[inline]
pub(super) fn of_legal_path(board: &Board, squares: usize, closes: bool) -> Verdict {
    if squares < board.square_count() {
        Verdict::Partial
    } else if (squares > 2) & closes {
        Verdict::Closed
    } else {
        Verdict::Open
    }
}

impl Placement {
    /// Whether the placement is valid, partial or invalid.
    pub fn verdict(&self) -> Verdict {
        let size = self.size() as usize;
        let queens = self.queens();
        let mut held_lines = NumberSet::new(6 * size, queens.len());
        for (step, &square) in (1..).zip(queens) {
            let fault = |kind, other| {
                Verdict::Invalid(Fault {
                    kind,
                    step,
                    square,
                    other,
                    culprit: Culprit::Queen,
                })
            };
            let (x, y) = (square.x() as usize, square.y() as usize);
            if x >= size {
                return fault(FaultKind::OffBoard, None);
            }
            let lines = [y, size + x, 2 * size + x + y, 5 * size + x - y];
            if !lines.into_iter().all(|line| held_lines.insert(line)) {
                let attacker = (1..)
                    .zip(queens.iter().copied())
                    .find(|&(_, other)| attacks(other, square));
                return fault(FaultKind::Attack, attacker);
            }
        }
        if queens.len() == size {
            Verdict::Valid
        } else {
            Verdict::Partial
        }
    }
}

fn attacks(a: Square, b: Square) -> bool {
    let across = a.x().abs_diff(b.x());
    let down = a.y().abs_diff(b.y());
    across == 0 || down == 0 || across == down
}

/// A set of numbers: a bit for each while that costs little for each member, else a hash table.
enum NumberSet {
    Dense(Vec<u64>),
    Sparse(HashSet<usize>),
}

impl NumberSet {
    fn new(range: usize, members: usize) -> NumberSet {
        let words = range.div_ceil(64);
        if words <= 8 * members + 64 {
            NumberSet::Dense(vec![0; words])
        } else {
            NumberSet::Sparse(HashSet::new())
        }
    }

    /// Whether `number` was new.
    fn insert(&mut self, number: usize) -> bool {
        match self {
            NumberSet::Dense(words) => {
                let word = &mut words[number / 64];
                let bit = 1 << (number % 64);
                std::mem::replace(word, *word | bit) & bit == 0
            }
            NumberSet::Sparse(numbers) => numbers.insert(number),
        }
    }
}
