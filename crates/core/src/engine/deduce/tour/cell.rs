//! The parts of a tour's state that a search saves and restores.

use super::step_set::StepSet;

/// What is known about one square.
#[derive(Clone, Debug)]
pub(super) struct Cell<S: StepSet> {
    pub(super) steps: S,
    /// The moves that are not ruled out, and those of them that the tour makes.
    pub(super) possible: u64,
    pub(super) joined: u64,
    /// At an end of a fragment: its other end, and the place in order of its nearest waypoint.
    pub(super) other_end: u16,
    pub(super) waypoint: Option<u16>,
    /// Whether its one step has been written in.
    pub(super) is_filled: bool,
}

impl<S: StepSet> Cell<S> {
    /// The moves that are neither joined nor ruled out.
    #[inline]
    pub(super) fn open(&self) -> u64 {
        self.possible & !self.joined
    }
}

/// What is known about the tour as a whole.
#[derive(Clone, Debug)]
pub(super) struct Totals<S: StepSet> {
    /// The waypoints, by place in order, that are joined up with the next.
    pub(super) linked: S,
    /// How much of the state's list of unfilled squares counts.
    pub(super) unfilled: usize,
    pub(super) joins: usize,
    /// The rules that have nothing to say about a square unless it is queued.
    pub(super) settled: Option<LocalRules>,
}

/// The rules that look at one square and its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LocalRules {
    /// The easiest rules about numbers need none.
    None,
    /// Which steps are in reach.
    Distances,
    /// Which moves are made, but with no thought for two lines that meet out of order.
    PlainMoves,
    /// Which moves are made.
    Moves,
    /// Both, and how they bear on each other.
    StepsAndMoves,
    /// Those too that the symmetries of the puzzle give.
    Mirrored,
}
