//! Random greedy placement with ejection chains. A row takes a random vacant column whose square is
//! safe. When that fails it takes a square that just one added queen attacks, and that queen's row
//! is tried next. A constant share of the squares stays safe on a large board, so the chains are
//! short and the whole takes linear time.

use fastrand::Rng;

use super::budget::{Budget, Outcome};
use super::position::Position;
use crate::random::shuffle;

/// Tries for one queen before others are ejected along columns, and before they are along diagonals
/// too.
const GREEDY_TRIES: usize = 64;
const COLUMN_TRIES: usize = 256;

/// Greedy tries draw from this many of the shuffled vacant columns, which then stay in the cache.
const WINDOW: usize = 4096;

struct Walk<'a> {
    position: &'a mut Position,
    rng: &'a mut Rng,
    /// For each diagonal, the added queen that came to it last. It is only filled if it is needed.
    owners: Vec<u32>,
}

pub(super) fn attempt(position: &mut Position, rng: &mut Rng, budget: &mut Budget<'_>) -> Outcome {
    shuffle(rng, &mut position.columns);
    let mut walk = Walk {
        position,
        rng,
        owners: Vec::new(),
    };
    let mut tries = 0;
    while walk.position.added < walk.position.len() {
        if !budget.spend(1) {
            return Outcome::Unknown;
        }
        tries = if walk.step(tries) { 0 } else { tries + 1 };
    }
    Outcome::Completed
}

impl Walk<'_> {
    /// Tries once more to add a queen to the first vacant row, and says whether it did.
    #[inline]
    fn step(&mut self, tries: usize) -> bool {
        let next = self.position.added;
        let end = self.position.len();
        let row = self.position.rows[next];
        let reach = if tries < GREEDY_TRIES { WINDOW } else { end };
        let vacant = self.draw(next, end.min(next + reach));
        if self.position.is_safe(row, self.position.columns[vacant]) {
            self.position.push((next, vacant));
            self.register(next);
            return true;
        }
        if tries >= GREEDY_TRIES && next > 0 {
            self.eject(row, vacant, tries >= COLUMN_TRIES);
        }
        false
    }

    /// Tries to move an added queen into `row`: the one that attacks its square of the `vacant`
    /// column, or else any.
    #[cold]
    fn eject(&mut self, row: u32, vacant: usize, along_diagonals: bool) {
        if along_diagonals && let Some(queen) = self.sole_attacker(row, vacant) {
            self.position.relocate(queen, vacant);
            self.register(queen);
            return;
        }
        let queen = self.draw(0, self.position.added);
        if self.position.is_safe(row, self.position.columns[queen]) {
            self.position.relocate(queen, queen);
            self.register(queen);
        }
    }

    /// The added queen that attacks this square of a vacant column, if nothing else is in the
    /// way.
    fn sole_attacker(&mut self, row: u32, vacant: usize) -> Option<usize> {
        if self.owners.is_empty() {
            self.owners.resize(4 * self.position.size as usize, 0);
            for queen in 0..self.position.added {
                self.register(queen);
            }
        }
        let position = &*self.position;
        if position.is_blocked(row, position.columns[vacant]) {
            return None;
        }
        let diagonals = position.diagonals_of(row, position.columns[vacant]);
        let mut held = diagonals
            .into_iter()
            .filter(|&diagonal| position.is_held(diagonal));
        let diagonal = held.next().filter(|_| held.next().is_none())?;
        // The diagonal of a given queen has no owner, and names a queen that stands elsewhere.
        let queen = self.owners[diagonal] as usize;
        position
            .diagonals_of(position.rows[queen], position.columns[queen])
            .contains(&diagonal)
            .then_some(queen)
    }

    fn register(&mut self, queen: usize) {
        if !self.owners.is_empty() {
            for diagonal in self
                .position
                .diagonals_of(self.position.rows[queen], self.position.columns[queen])
            {
                self.owners[diagonal] = queen as u32;
            }
        }
    }

    fn draw(&mut self, from: usize, to: usize) -> usize {
        self.rng.u32(from as u32..to as u32) as usize
    }
}
