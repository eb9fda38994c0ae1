//! Where a search of a tour branches: at a square with few open moves that has met many conflicts.

use fastrand::Rng;

use super::state::State;
use super::step_set::StepSet;
use crate::engine::deduce::fact::{Conflict, Fact};

/// How much more a conflict counts than the one before it.
const GROWTH: f32 = 1.01;
/// How much more a known step counts: a move from there also tells the next step.
const FILLED_WEIGHT: f32 = 3.0;
/// Activities are scaled down when a conflict counts for more than this.
const RESCALE_AT: f32 = 1e6;

#[derive(Clone)]
pub(super) struct Guesser {
    /// How much conflict each square has met, the recent ones counting most.
    activity: Vec<f32>,
    /// What the next conflict counts for.
    bump: f32,
    /// The step of each square in the solution to follow. Empty if there is none.
    pub(super) preferred_step: Vec<usize>,
    /// Else the moves that each square made last, so that a region once solved is solved again at no
    /// cost.
    last_joined: Vec<u64>,
}

impl Guesser {
    pub(super) fn new(square_count: usize) -> Guesser {
        Guesser {
            activity: vec![1.0; square_count],
            bump: 1.0,
            preferred_step: Vec::new(),
            last_joined: vec![0; square_count],
        }
    }

    pub(super) fn prefer(&mut self, solution: &[usize]) {
        self.preferred_step.resize(solution.len(), 0);
        for (step, &square) in solution.iter().enumerate() {
            self.preferred_step[square] = step;
        }
    }

    pub(super) fn learn<S: StepSet>(&mut self, state: &State<S>, conflict: Conflict) {
        let Some(square) = conflict.square() else {
            return;
        };
        self.activity[square] += self.bump;
        for exit in state.graph.exits(square) {
            self.activity[exit.to()] += self.bump / 2.0;
        }
        self.bump *= GROWTH;
        if self.bump > RESCALE_AT {
            for activity in &mut self.activity {
                *activity = (*activity / self.bump).max(1.0 / RESCALE_AT);
            }
            self.bump = 1.0;
        }
    }

    /// A search that `is_quick` is among many solutions, and takes no heed of conflicts.
    pub(super) fn guess<S: StepSet>(
        &mut self,
        state: &State<S>,
        is_quick: bool,
        rng: &mut Rng,
    ) -> Fact {
        let mut best = None;
        let mut best_score = 0.0;
        for (square, cell) in state.cells.iter().enumerate() {
            if cell.open() == 0 {
                self.last_joined[square] = cell.joined;
                continue;
            }
            let choices = cell.open().count_ones() * (2 - cell.joined.count_ones());
            let activity = if is_quick { 1.0 } else { self.activity[square] };
            let weight = if cell.is_filled { FILLED_WEIGHT } else { 1.0 };
            let score = activity * weight / choices as f32;
            if score > best_score {
                best = Some(square);
                best_score = score;
            }
        }
        match best {
            Some(square) => self.guess_move(state, square, rng),
            None => guess_step(state),
        }
    }

    /// The preferred move of a square, or else one to a neighbour that has few others.
    fn guess_move<S: StepSet>(&self, state: &State<S>, from: usize, rng: &mut Rng) -> Fact {
        let order = |&to: &usize| {
            let is_preferred = match &self.preferred_step[..] {
                [] => state
                    .targets(from, self.last_joined[from])
                    .any(|it| it == to),
                step => step[from].abs_diff(step[to]) == 1,
            };
            (
                !is_preferred,
                state.cells[to].possible.count_ones(),
                rng.u32(..),
            )
        };
        let to = state
            .targets(from, state.cells[from].open())
            .min_by_key(order);
        Fact::move_between(from, to.expect("the square has an open move"))
    }
}

/// With all moves known, what is left to choose is where the numbers start and which way they run.
fn guess_step<S: StepSet>(state: &State<S>) -> Fact {
    let mut squares = state.cells.iter().enumerate();
    let guess = squares.find_map(|(square, cell)| {
        let step = cell.steps.first().filter(|_| !cell.is_filled)?;
        Some(Fact::Step { step, square })
    });
    guess.expect("a square is empty")
}
