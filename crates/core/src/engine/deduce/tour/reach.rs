//! The squares that each step can reach from the fixed steps. A large board begins with these, since
//! it has no room for every step on every square.

use crate::Error;
use crate::reduce::Question;

/// The most pairs of a step and a square, times the moves of the piece.
const MOST_LINKS: usize = 1 << 24;

/// For each step, the squares on a walk from the fixed step before it to the one after. The question
/// fixes at least one step.
pub(super) fn squares_in_reach<Targets: Iterator<Item = usize>>(
    question: &Question<'_>,
    targets: impl Fn(usize) -> Targets,
) -> Result<Vec<Vec<u16>>, Error> {
    let count = question.board.square_count();
    let most = MOST_LINKS / question.piece().moves().len();
    let mut layers = vec![Vec::new(); count];
    let mut is_fixed = vec![false; count];
    for (step, square) in question.steps.iter() {
        let square = question
            .board
            .rank(square)
            .expect("a fixed step is on the board");
        layers[step - 1] = vec![square as u16];
        is_fixed[square] = true;
    }
    let first = question.steps.iter().next().map_or(0, |(step, _)| step - 1);
    let is_free = |step: &usize| question.steps.square(step + 1).is_none();
    let mut latest_step_on = vec![usize::MAX; count];
    let mut pairs = 0;
    for step in (first..count).chain((0..first).rev()).filter(is_free) {
        let known = if step > first { step - 1 } else { step + 1 };
        let mut layer = Vec::new();
        for &from in &layers[known] {
            for to in targets(from.into()) {
                if !is_fixed[to] && std::mem::replace(&mut latest_step_on[to], step) != step {
                    layer.push(to as u16);
                }
            }
        }
        pairs += layer.len();
        if pairs > most {
            let what = "a puzzle with so few clues for its size";
            return Err(Error::limit(what, most, "pairs of a step and a square"));
        }
        layers[step] = layer;
    }
    latest_step_on.fill(usize::MAX);
    for step in (first..count - 1).rev().filter(is_free) {
        for &square in &layers[step + 1] {
            latest_step_on[usize::from(square)] = step + 1;
        }
        layers[step]
            .retain(|&square| targets(square.into()).any(|to| latest_step_on[to] == step + 1));
    }
    Ok(layers)
}
