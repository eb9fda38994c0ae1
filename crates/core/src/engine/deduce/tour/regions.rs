//! The rules about regions that would be cut off.
//!
//! Set aside the fragments that hold the given ends of the tour. One path must cover the *rest*.
//! So the rest is connected, a move that alone links two parts of it is made, and the path neither
//! enters nor leaves it by a square that alone links two parts. One depth-first search finds those
//! bridges and cut vertices (Hopcroft and Tarjan).

use super::state::State;
use super::step_set::StepSet;
use crate::engine::deduce::fact::{Cause, Conflict, Fact};

/// Marks a square that is not in the rest. As a time of visit it is later than any other.
const SET_ASIDE: u16 = u16::MAX;

/// The search for bridges and cut vertices.
#[derive(Clone, Default)]
pub(super) struct Regions {
    /// When each square was reached, from 1.
    visited_at: Vec<u16>,
    time: u16,
    /// For each square, whether the tour can enter the rest there, and whether it can leave.
    doors: Vec<[bool; 2]>,
    bridges: Vec<[usize; 2]>,
    /// Each cut vertex, with the numbers of ways in and out of a part that it cuts off.
    cuts: Vec<(usize, [u16; 2])>,
}

/// The squares that the search reached through one square.
struct Subtree {
    /// The earliest visit to a square that is a move from them, but for the move that led here.
    earliest: u16,
    doors: [u16; 2],
}

impl Regions {
    pub(super) fn apply<S: StepSet>(&mut self, state: &mut State<S>) -> Result<(), Conflict> {
        let tips = self.set_ends_aside(state);
        let Some(root) = self.unvisited() else {
            return Ok(());
        };
        state.work += state.cells.len() / 2;
        let all_doors = self.visit(state, root, root).doors;
        if let Some(square) = self.unvisited() {
            return Err(Conflict::CutOff(square));
        }
        for &(square, inside) in &self.cuts {
            let at_cut = self.doors[square].map(u16::from);
            let has_outside = |door: usize| all_doors[door] > inside[door] + at_cut[door];
            let is_passable = inside[0] > 0 && has_outside(1) || inside[1] > 0 && has_outside(0);
            if state.graph.is_closed || tips.is_some() && !is_passable {
                return Err(Conflict::CutOff(square));
            }
            for (tip, has_door) in tips.into_iter().flatten().zip(self.doors[square]) {
                if has_door {
                    state.conclude(Fact::move_between(tip, square), false, Cause::CutsOff)?;
                }
            }
        }
        for &[from, to] in &self.bridges {
            if !state
                .targets(from, state.cells[from].joined)
                .any(|other| other == to)
            {
                state.conclude(Fact::move_between(from, to), true, Cause::OnlyLink)?;
            }
        }
        Ok(())
    }

    /// Gets ready for a search, and returns the tips of the fragments that hold the given ends.
    fn set_ends_aside<S: StepSet>(&mut self, state: &State<S>) -> Option<[usize; 2]> {
        self.visited_at.clear();
        self.visited_at.resize(state.cells.len(), 0);
        self.doors.clear();
        self.doors.resize(state.cells.len(), [false; 2]);
        self.bridges.clear();
        self.cuts.clear();
        self.time = 0;
        let mut tips = state.ends?;
        for (door, tip) in tips.iter_mut().enumerate() {
            for square in state.fragment(*tip) {
                self.visited_at[square] = SET_ASIDE;
                *tip = square;
            }
            for square in state.targets(*tip, state.cells[*tip].open()) {
                self.doors[square][door] = true;
            }
        }
        Some(tips)
    }

    fn unvisited(&self) -> Option<usize> {
        self.visited_at.iter().position(|&time| time == 0)
    }

    fn visit<S: StepSet>(&mut self, state: &State<S>, square: usize, parent: usize) -> Subtree {
        self.time += 1;
        let now = self.time;
        self.visited_at[square] = now;
        let mut subtree = Subtree {
            earliest: now,
            doors: self.doors[square].map(u16::from),
        };
        for next in state.targets(square, state.cells[square].possible) {
            if self.visited_at[next] != 0 {
                if next != parent {
                    subtree.earliest = subtree.earliest.min(self.visited_at[next]);
                }
                continue;
            }
            // The first part that hangs from the root is cut off from nothing.
            let is_first_part = self.time == 1;
            let child = self.visit(state, next, square);
            if child.earliest > now {
                self.bridges.push([square, next]);
            }
            if child.earliest >= now && !is_first_part {
                self.cuts.push((square, child.doors));
            }
            subtree.earliest = subtree.earliest.min(child.earliest);
            subtree.doors = [0, 1].map(|door| subtree.doors[door] + child.doors[door]);
        }
        subtree
    }
}
