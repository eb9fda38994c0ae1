//! Random greedy placement with ejection chains. A row takes a random vacant column whose square is safe. When few
//! are left it takes the column of another queen, whose row then tries its luck. A constant share of the squares stays
//! safe on a large board, so the chains are short and the whole takes linear time.

use fastrand::Rng;

use super::{Effort, Outcome, Position};

/// Vacant columns that a row tries before it starts to eject other queens.
const GREEDY_TRIES: usize = 64;

pub(super) fn attempt(position: &mut Position, rng: &mut Rng, effort: &mut Effort<'_>) -> Outcome {
    let patience = 4 * GREEDY_TRIES + 32 * position.len();
    while position.added < position.len() {
        let tries = add_queen(position, rng, patience);
        if !effort.spend(tries.unwrap_or(patience) + 1) {
            return Outcome::Unknown;
        }
        if tries.is_none() {
            position.clear();
            crate::random::shuffle(rng, &mut position.rows);
        }
    }
    Outcome::Completed
}

/// Returns how many tries it took, if `patience` was enough.
fn add_queen(position: &mut Position, rng: &mut Rng, patience: usize) -> Option<usize> {
    let (next, end) = (position.added, position.len());
    (0..patience).find(|&tries| {
        let (row, vacant) = (position.rows[next], rng.u32(next as u32..end as u32) as usize);
        if position.is_safe(row, position.columns[vacant]) {
            position.push((next, vacant));
            return true;
        }
        if tries >= GREEDY_TRIES && next > 0 {
            let queen = rng.u32(..next as u32) as usize;
            if position.is_safe(row, position.columns[queen]) {
                position.slide(queen);
            }
        }
        false
    })
}
