//! Whether a placement meets a problem.

use std::cell::OnceCell;
use std::collections::HashMap;

use super::violation::{Detail, Earliest, Violation};
use crate::{Placement, QueensProblem, Square, Symmetry, Verdict};

impl QueensProblem {
    /// Finds the first constraint that `placement` breaks, taking its queens in reading order.
    ///
    /// An unfinished placement is judged on what it has broken already: a queen that is still
    /// missing counts only once her square is attacked. The rules of the game are for
    /// [`Placement::verdict`]: only the queens before a fault are judged here.
    ///
    /// ```
    /// use rudrata_core::{Placement, QueensProblem, Square, ViolationKind};
    ///
    /// let problem = QueensProblem::new(4)?.with_blocked(Square::new(1, 0))?;
    /// let placement = Placement::new(4, [Square::new(1, 0)])?;
    /// assert_eq!(problem.check(&placement).unwrap_err().kind(), ViolationKind::Blocked);
    /// # Ok::<(), rudrata_core::Error>(())
    /// ```
    pub fn check(&self, placement: &Placement) -> Result<(), Violation> {
        let QueensProblem {
            size,
            queens: given,
            blocked,
            symmetries,
            unique: _,
        } = self;
        let mut earliest = Earliest::default();
        if placement.size() != *size {
            let found = placement.size();
            let wanted = *size;
            earliest.note(1, Detail::OtherSize { found, wanted });
        }
        let attacks = Attacks::of(placement);
        for (step, queen) in (1..).zip(attacks.queens) {
            if blocked.binary_search(queen).is_ok() {
                earliest.note(step, Detail::Blocked);
            }
        }
        for &square in given {
            if let Some(step) = attacks.ruled_out_at(square) {
                earliest.note(step, Detail::AttacksGiven(square));
            }
        }
        for &symmetry in symmetries {
            for power in &Symmetry::group(&[symmetry])[1..] {
                for (step, &queen) in (1..).zip(attacks.queens) {
                    let image = power.square(queen, *size, *size);
                    if let Some(ruled_out) = attacks.ruled_out_at(image) {
                        let detail = Detail::QueenWithoutImage(symmetry, queen, image);
                        earliest.note(step.max(ruled_out), detail);
                    }
                }
            }
        }
        earliest.into_result(placement.queens())
    }
}

/// The queens before a placement's first fault, and which of them holds each line.
struct Attacks<'a> {
    queens: &'a [Square],
    /// Made only once a queen is missing.
    holders: OnceCell<HashMap<Line, usize>>,
}

#[derive(PartialEq, Eq, Hash)]
enum Line {
    Row(i32),
    Column(i32),
    Diagonal(i32),
    Antidiagonal(i32),
}

fn lines_through(square: Square) -> [Line; 4] {
    let (x, y) = (square.x(), square.y());
    [
        Line::Row(y),
        Line::Column(x),
        Line::Diagonal(x - y),
        Line::Antidiagonal(x + y),
    ]
}

impl<'a> Attacks<'a> {
    fn of(placement: &'a Placement) -> Attacks<'a> {
        let queens = match placement.verdict() {
            Verdict::Invalid(fault) => &placement.queens()[..fault.step() - 1],
            _ => placement.queens(),
        };
        Attacks {
            queens,
            holders: OnceCell::new(),
        }
    }

    /// The first queen, counted from 1, who attacks `square`, unless one stands there.
    fn ruled_out_at(&self, square: Square) -> Option<usize> {
        if self.queens.binary_search(&square).is_ok() {
            return None;
        }
        let holders = self.holders.get_or_init(|| {
            (1..)
                .zip(self.queens)
                .flat_map(|(step, &queen)| lines_through(queen).map(|line| (line, step)))
                .collect()
        });
        let lines = lines_through(square);
        let attackers = lines.iter().filter_map(|line| holders.get(line));
        attackers.min().copied()
    }
}
