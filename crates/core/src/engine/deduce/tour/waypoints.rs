//! The rule that each waypoint must be able to reach the next, where both ends are given.
//!
//! The fragments that hold waypoints part the other squares into regions. The tour crosses a region
//! from one waypoint to the next, so it enters only where both of them border on it.

use super::state::State;
use super::step_set::StepSet;
use crate::engine::deduce::fact::{Cause, Conflict, Fact};

/// Room for the flooding of regions.
#[derive(Clone, Default)]
pub(super) struct WaypointRegions {
    is_reached: Vec<bool>,
    stack: Vec<usize>,
    /// The moves into the present region, each from the end of a fragment with a waypoint.
    entrances: Vec<[usize; 2]>,
}

impl WaypointRegions {
    pub(super) fn apply<S: StepSet>(&mut self, state: &mut State<S>) -> Result<(), Conflict> {
        self.is_reached.clear();
        self.is_reached.resize(state.cells.len(), false);
        state.work += state.cells.len() / 2;
        // A leg runs from a waypoint to the next, and has the number of the first.
        let open_legs = S::below(state.waypoints.len() - 1).minus(&state.totals.linked);
        let mut feasible_legs = S::empty();
        for square in 0..state.cells.len() {
            let cell = &state.cells[square];
            if cell.open() == 0 || self.is_reached[square] {
                continue;
            }
            if let Some(place) = cell.waypoint {
                let mut neighbours = state.targets(square, cell.open());
                if neighbours.any(|other| state.cells[other].waypoint == Some(place + 1)) {
                    feasible_legs.insert(place.into());
                }
                continue;
            }
            let bordering = self.flood(state, square);
            let legs = bordering.subset(|index, word| word & bordering.lowered(index));
            let legs = legs.and(&open_legs);
            feasible_legs.add(&legs);
            for &[end, inside] in &self.entrances {
                let place = state.cells[end].waypoint.map_or(0, usize::from);
                let is_on_a_leg = legs.contains(place) || place > 0 && legs.contains(place - 1);
                if !is_on_a_leg {
                    let waypoint = state.waypoints[place];
                    let cause = Cause::NoWaypointAhead { waypoint };
                    state.conclude(Fact::move_between(end, inside), false, cause)?;
                }
            }
        }
        match open_legs.minus(&feasible_legs).first() {
            Some(leg) => Err(Conflict::WrongOrder(state.waypoints[leg + 1])),
            None => Ok(()),
        }
    }

    /// Finds the entrances of the region of `start`, and returns the waypoints that border on it.
    fn flood<S: StepSet>(&mut self, state: &State<S>, start: usize) -> S {
        let mut bordering = S::empty();
        self.entrances.clear();
        self.is_reached[start] = true;
        self.stack.push(start);
        while let Some(square) = self.stack.pop() {
            let cell = &state.cells[square];
            let other_end = usize::from(cell.other_end);
            for next in state.targets(square, cell.open()).chain([other_end]) {
                if let Some(place) = state.cells[next].waypoint {
                    bordering.insert(place.into());
                    self.entrances.push([next, square]);
                } else if !self.is_reached[next] {
                    self.is_reached[next] = true;
                    self.stack.push(next);
                }
            }
        }
        bordering
    }
}
