//! The rule about the route that a move forces: follow the moves that then have no choice, and if
//! they get stuck, the move is out. It is to a drawn line what routes through gaps are to numbers.

use super::state::State;
use super::step_set::StepSet;
use crate::engine::deduce::fact::{Cause, Conflict, Fact, Few};
use crate::engine::deduce::solver::bits;

/// Follows each open move for at most `most` forced ones. The state must be settled.
pub(super) fn apply<S: StepSet>(state: &mut State<S>, most: usize) -> Result<(), Conflict> {
    for from in 0..state.cells.len() {
        for exit in bits(state.cells[from].open()) {
            let to = state.graph.exits(from)[exit].to();
            if to < from {
                continue;
            }
            let surveyed = state.surveyed.take();
            let most_joins = state.totals.joins + 1 + most;
            let mut moves = Few::default();
            state.save();
            let outcome = follow(state, from, exit, most_joins, &mut moves);
            state.restore();
            state.surveyed = surveyed;
            if let Err(conflict) = outcome {
                let cause = Cause::ForcesMoves { moves, conflict };
                state.conclude(Fact::move_between(from, to), false, cause)?;
            }
            if state.has_queued() {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Makes a move and those that it forces, which it adds to `forced`.
fn follow<S: StepSet>(
    state: &mut State<S>,
    from: usize,
    exit: usize,
    most_joins: usize,
    forced: &mut Few<[u16; 2], 8>,
) -> Result<(), Conflict> {
    state.join(from, exit)?;
    while state.totals.joins <= most_joins
        && let Some(square) = state.next_queued()
    {
        state.work += 1;
        let before = state.cells[square].joined;
        let outcome = state.revise_moves(square, true);
        for to in state.targets(square, state.cells[square].joined & !before) {
            forced.insert([square as u16, to as u16]);
        }
        outcome?;
    }
    Ok(())
}
