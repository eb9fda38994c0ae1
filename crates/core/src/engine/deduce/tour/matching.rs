//! The rule that the missing steps and the empty squares must pair off (Régin's all-different).
//!
//! Take one way to pair them off, and let a step point to the other steps of its square. A square
//! can swap its step for another only if the two lie on a cycle, so it keeps the steps of one
//! strongly connected component. Those are found by Gabow's method, a word of steps at a time.

use super::state::State;
use super::step_set::StepSet;
use crate::engine::deduce::fact::Conflict;

/// A pairing, which is mended from one call to the next.
#[derive(Clone)]
pub(super) struct Matching<S: StepSet> {
    square_of: Vec<usize>,
    step_of: Vec<usize>,
    unpaired_squares: Vec<usize>,
    unpaired_steps: S,
    unvisited: S,
    /// The steps that were visited and have no component yet.
    pending: S,
    /// For each step that may yet be the first of a component: it, and what was pending before it.
    roots: Vec<(usize, S)>,
}

impl<S: StepSet> Matching<S> {
    pub(super) fn new(square_count: usize) -> Self {
        Matching {
            square_of: vec![0; square_count],
            step_of: vec![0; square_count],
            unpaired_squares: Vec::new(),
            unpaired_steps: S::empty(),
            unvisited: S::empty(),
            pending: S::empty(),
            roots: Vec::new(),
        }
    }

    /// No empty square may have a step left that is written elsewhere.
    pub(super) fn apply(&mut self, state: &mut State<S>) -> Result<(), Conflict> {
        let missing = state.all_steps.minus(&state.written);
        state.work += state.totals.unfilled / 2;
        self.unpaired_steps = missing.clone();
        self.unpaired_squares.clear();
        for &square in &state.unfilled[..state.totals.unfilled] {
            let step = self.step_of[square];
            if self.square_of[step] == square && state.cells[square].steps.contains(step) {
                self.unpaired_steps.remove(step);
            } else {
                self.unpaired_squares.push(square);
            }
        }
        while let Some(square) = self.unpaired_squares.pop() {
            self.unvisited = missing.clone();
            if !self.pair(state, square) {
                return Err(Conflict::NoStep(square));
            }
        }
        self.unvisited = missing;
        self.pending = S::empty();
        self.roots.clear();
        while let Some(step) = self.unvisited.first() {
            self.visit(state, step)?;
        }
        Ok(())
    }

    /// Finds a step for `square`, if need be by moving other squares to other steps.
    fn pair(&mut self, state: &State<S>, square: usize) -> bool {
        let steps = &state.cells[square].steps;
        let mut found = steps.and(&self.unpaired_steps).first();
        while found.is_none() {
            let Some(step) = steps.and(&self.unvisited).first() else {
                return false;
            };
            self.unvisited.remove(step);
            found = self.pair(state, self.square_of[step]).then_some(step);
        }
        if let Some(step) = found {
            self.unpaired_steps.remove(step);
            self.square_of[step] = square;
            self.step_of[square] = step;
        }
        true
    }

    fn visit(&mut self, state: &mut State<S>, step: usize) -> Result<(), Conflict> {
        let square = self.square_of[step];
        self.unvisited.remove(step);
        self.roots.push((step, self.pending.clone()));
        self.pending.insert(step);
        while let Some(next) = state.cells[square].steps.and(&self.unvisited).first() {
            self.visit(state, next)?;
        }
        let steps = &state.cells[square].steps;
        while self
            .roots
            .pop_if(|(_, before)| steps.meets(before))
            .is_some()
        {}
        if let Some((_, before)) = self.roots.pop_if(|(root, _)| *root == step) {
            let component = self.pending.minus(&before);
            self.pending = before;
            for member in component.iter() {
                state.keep(self.square_of[member], component.clone())?;
            }
        }
        Ok(())
    }
}
