//! One placement of queens: by `formula` on an empty board, and otherwise by local search. A random
//! `walk` with ejection chains takes turns with `exhaustive` backtracking. Both get twice the
//! `budget` in each round, so the backtracking ends in the long run, and only it says no.

mod budget;
mod exhaustive;
mod formula;
mod position;
#[cfg(test)]
mod tests;
mod walk;

use std::ops::ControlFlow;

pub(crate) use formula::formula;

use self::budget::{Budget, Outcome};
use self::position::Position;
use crate::{Error, Placement, Square, random};

/// A solution that holds the peaceful queens `given` and adds none on a `blocked` square, or `None`
/// if there is none. Those are in reading order. `report` hears how many squares have been tried.
pub(crate) fn complete(
    given: &Placement,
    blocked: &[Square],
    seed: u64,
    report: &mut dyn FnMut(u64) -> ControlFlow<()>,
) -> Result<Option<Placement>, Error> {
    let mut position = Position::new(given, blocked);
    let mut budget = Budget::new(report);
    let mut allowance = 4096 + 64 * position.len() as u64;
    let mut rng = random::stream(seed, 0);
    loop {
        for attempt in [walk::attempt, exhaustive::attempt] {
            budget.allow(allowance);
            match attempt(&mut position, &mut rng, &mut budget) {
                Outcome::Completed => {
                    let queens = position.queens().chain(given.queens().iter().copied());
                    return Placement::new(given.size(), queens).map(Some);
                }
                Outcome::Impossible => return Ok(None),
                Outcome::Unknown if budget.is_stopped() => return Err(Error::stopped()),
                Outcome::Unknown => position.clear(),
            }
        }
        random::shuffle(&mut rng, &mut position.rows);
        allowance = allowance.saturating_mul(2);
    }
}
