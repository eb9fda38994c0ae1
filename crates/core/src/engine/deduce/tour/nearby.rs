//! The first rule about numbers: a step has one empty square left at the right distance from the
//! known steps near it. It needs no pencil marks, so it reads only what is written.

use super::state::State;
use super::step_set::StepSet;
use crate::engine::deduce::fact::{Bounds, Cause, Conflict, Fact};

/// Room for the walks from known steps.
#[derive(Clone, Default)]
pub(super) struct Nearby {
    /// The squares on which walks from the step before may end, and those from the step after.
    ends: [Vec<usize>; 2],
    earlier: Vec<usize>,
    /// The number of the latest move that reached each square.
    reached_by: Vec<u64>,
    moves: u64,
}

impl Nearby {
    /// Looks at the known steps that are at most `reach` from each missing one, and says whether
    /// anything followed.
    pub(super) fn apply<S: StepSet>(
        &mut self,
        state: &mut State<S>,
        reach: usize,
    ) -> Result<bool, Conflict> {
        self.reached_by.resize(state.cells.len(), 0);
        let mut has_followed = false;
        for step in state.all_steps.minus(&state.written).iter() {
            let [before, after] = [false, true].map(|is_on| known_near(state, step, is_on, reach));
            let mut sides = 0;
            for (known, moves) in before.into_iter().chain(after) {
                self.walk(state, sides, state.square_of[known].into(), moves);
                sides += 1;
            }
            if sides == 0 {
                continue;
            }
            state.work += 1 + self.ends[0].len() / 4;
            let is_on_last_walk = |square: &&usize| self.reached_by[**square] == self.moves;
            let mut squares = self.ends[0].iter().filter(is_on_last_walk);
            let &square = squares.next().ok_or(Conflict::NoSquare { step })?;
            if squares.next().is_none() {
                let cause = Cause::OnlySquareInReach(Bounds {
                    before: before.map(|(known, _)| known),
                    after: after.map(|(known, _)| known),
                });
                state.conclude(Fact::Step { step, square }, true, cause)?;
                has_followed = true;
            }
        }
        Ok(has_followed)
    }

    /// Finds the squares that are so many `moves` over empty squares from `start`.
    fn walk<S: StepSet>(&mut self, state: &State<S>, side: usize, start: usize, moves: usize) {
        let ends = &mut self.ends[side];
        ends.clear();
        ends.push(start);
        for _ in 0..moves {
            std::mem::swap(ends, &mut self.earlier);
            ends.clear();
            self.moves += 1;
            for &from in &self.earlier {
                for to in state.graph.targets(from) {
                    if !state.cells[to].is_filled && self.reached_by[to] != self.moves {
                        self.reached_by[to] = self.moves;
                        ends.push(to);
                    }
                }
            }
        }
    }
}

/// The nearest known step on from `step`, or back from it, and how far that is.
fn known_near<S: StepSet>(
    state: &State<S>,
    step: usize,
    is_on: bool,
    reach: usize,
) -> Option<(usize, usize)> {
    let count = state.cells.len();
    (1..=reach.min(count - 1)).find_map(|moves| {
        let (other, wraps) = if is_on {
            ((step + moves) % count, step + moves >= count)
        } else {
            ((step + count - moves) % count, step < moves)
        };
        let is_known = state.written.contains(other) && (state.graph.is_closed || !wraps);
        is_known.then_some((other, moves))
    })
}
