//! What is known about a tour, how it changes, and how a change is taken back.
//!
//! Each square has the steps that it may hold, and each move is open, joined or ruled out. Joined
//! moves make *fragments* of the tour, whose two ends know each other. If the first and the last
//! square are given, they count as one fragment from the start: finishing early is then a loop.

use std::collections::VecDeque;

use super::cell::{Cell, Totals};
use super::puzzle::{Clues, Graph, Style};
use super::step_set::StepSet;
use crate::engine::deduce::fact::{Cause, Conflict, Deduction, Fact};
use crate::engine::deduce::solver::bits;

#[derive(Clone)]
pub(super) struct State<'a, S: StepSet> {
    pub(super) graph: &'a Graph,
    pub(super) style: Style,
    pub(super) ends: Option<[usize; 2]>,
    /// If there are any, they begin and finish with the `ends`.
    pub(super) waypoints: Vec<usize>,
    pub(super) all_steps: S,
    /// The step that needs none before it, and the one that needs none after: none if closed.
    pub(super) first_step: S,
    pub(super) last_step: S,
    pub(super) cells: Vec<Cell<S>>,
    pub(super) totals: Totals<S>,
    /// The steps that have been written in, and the square of each of those.
    pub(super) written: S,
    pub(super) square_of: Vec<u16>,
    /// On a large board, the steps that were written or lost a square since they were last counted.
    pub(super) changed_steps: Vec<usize>,
    /// All squares, with those that are not filled among the first `totals.unfilled`.
    pub(super) unfilled: Vec<usize>,
    /// During a survey, the deductions that are held back.
    pub(super) surveyed: Option<Vec<Deduction>>,
    pub(super) work: usize,
    /// Squares at which the rules must be tried again.
    queue: VecDeque<u16>,
    is_queued: Vec<bool>,
    /// Cells as they were before their first change in an epoch. Saving and restoring begin one.
    trail: Vec<(usize, Cell<S>)>,
    trailed_in: Vec<u64>,
    epoch: u64,
    saved: Vec<(usize, Totals<S>)>,
}

impl<'a, S: StepSet> State<'a, S> {
    pub(super) fn new(graph: &'a Graph, clues: &Clues, style: Style) -> Result<Self, Conflict> {
        let count = graph.square_count();
        let end_step = |step| {
            if graph.is_closed {
                S::empty()
            } else {
                S::only(step)
            }
        };
        let all_steps = S::below(count);
        let cell = |square: usize| Cell {
            steps: if S::IS_SPARSE {
                S::empty()
            } else {
                all_steps.clone()
            },
            possible: (1 << graph.exits(square).len()) - 1,
            joined: 0,
            other_end: square as u16,
            waypoint: None,
            is_filled: false,
        };
        let mut cells: Vec<Cell<S>> = (0..count).map(cell).collect();
        for (step, squares) in graph.reach.iter().enumerate() {
            for &square in squares {
                cells[usize::from(square)].steps.insert(step);
            }
        }
        let mut state = State {
            graph,
            style,
            ends: clues.ends(graph),
            waypoints: clues.waypoints.clone(),
            all_steps,
            first_step: end_step(0),
            last_step: end_step(count - 1),
            cells,
            totals: Totals {
                linked: S::empty(),
                unfilled: count,
                joins: 0,
                settled: None,
            },
            written: S::empty(),
            square_of: vec![0; count],
            changed_steps: (0..graph.reach.len()).collect(),
            unfilled: (0..count).collect(),
            surveyed: None,
            work: count,
            queue: VecDeque::with_capacity(count),
            is_queued: vec![false; count],
            trail: Vec::new(),
            trailed_in: vec![0; count],
            epoch: 0,
            saved: Vec::new(),
        };
        if let Some(ends) = state.ends {
            state.tie_ends(ends);
        }
        for (place, &square) in (0..=u16::MAX).zip(&state.waypoints) {
            if state.cells[square].waypoint.replace(place).is_some() {
                return Err(Conflict::WrongOrder(square));
            }
        }
        for &fact in &clues.facts {
            state.assume(fact, true)?;
        }
        Ok(state)
    }

    fn tie_ends(&mut self, [start, finish]: [usize; 2]) {
        for cell in &mut self.cells {
            cell.steps = cell.steps.minus(&self.first_step).minus(&self.last_step);
        }
        self.cells[start].steps = self.first_step.clone();
        self.cells[start].other_end = finish as u16;
        self.cells[finish].steps = self.last_step.clone();
        self.cells[finish].other_end = start as u16;
        if self.waypoints.first().is_some_and(|&first| first != start) {
            self.waypoints.insert(0, start);
        }
        if self.waypoints.last().is_some_and(|&last| last != finish) {
            self.waypoints.push(finish);
        }
    }

    pub(super) fn save(&mut self) {
        let mut totals = self.totals.clone();
        if !self.queue.is_empty() {
            totals.settled = None;
        }
        self.saved.push((self.trail.len(), totals));
        self.epoch += 1;
    }

    pub(super) fn restore(&mut self) {
        let (length, totals) = self.saved.pop().expect("a state was saved");
        for (square, cell) in self.trail.drain(length..).rev() {
            let later = std::mem::replace(&mut self.cells[square], cell);
            if later.is_filled && !self.cells[square].is_filled {
                self.written
                    .remove(later.steps.first().expect("it was filled"));
            }
        }
        self.totals = totals;
        self.epoch += 1;
        self.changed_steps.clear();
        while self.next_queued().is_some() {}
    }

    #[inline]
    fn change(&mut self, square: usize) -> &mut Cell<S> {
        if self.trailed_in[square] != self.epoch {
            self.trailed_in[square] = self.epoch;
            self.trail.push((square, self.cells[square].clone()));
        }
        &mut self.cells[square]
    }

    #[inline]
    pub(super) fn enqueue(&mut self, square: usize) {
        if !self.is_queued[square] {
            self.is_queued[square] = true;
            self.queue.push_back(square as u16);
        }
    }

    #[inline]
    pub(super) fn next_queued(&mut self) -> Option<usize> {
        let square = usize::from(self.queue.pop_front()?);
        self.is_queued[square] = false;
        Some(square)
    }

    #[inline]
    pub(super) fn has_queued(&self) -> bool {
        !self.queue.is_empty()
    }

    /// The squares that some `moves` of `square` lead to.
    #[inline]
    pub(super) fn targets(
        &self,
        square: usize,
        moves: u64,
    ) -> impl Iterator<Item = usize> + use<'a, S> {
        let exits = self.graph.exits(square);
        bits(moves).map(|exit| exits[exit].to())
    }

    pub(super) fn assume(&mut self, fact: Fact, holds: bool) -> Result<(), Conflict> {
        match fact {
            Fact::Step { step, square } if holds => self.fill(square, step),
            Fact::Step { step, square } => {
                self.keep(square, self.cells[square].steps.outside(step..step + 1))
            }
            Fact::Move([from, to]) => match self.graph.exit_to(from, to) {
                Some(exit) if holds => self.join(from, exit),
                Some(exit) => self.rule_out(from, exit),
                None if holds => Err(Conflict::DeadEnd(from)),
                None => Ok(()),
            },
            Fact::InGap { square, gap } if holds => {
                self.keep(square, self.cells[square].steps.within(gap.steps()))
            }
            Fact::InGap { square, gap } => {
                self.keep(square, self.cells[square].steps.outside(gap.steps()))
            }
            Fact::Queen { .. } | Fact::Star(_) => unreachable!("a tour has only steps"),
        }
    }

    /// Applies what a rule has found or, during a survey, only notes it.
    pub(super) fn conclude(
        &mut self,
        fact: Fact,
        holds: bool,
        cause: Cause,
    ) -> Result<(), Conflict> {
        if self.surveyed.is_none() {
            return self.assume(fact, holds);
        }
        self.note(fact, holds, cause);
        Ok(())
    }

    /// Adds a deduction to the survey, if there is one.
    pub(super) fn note(&mut self, fact: Fact, holds: bool, cause: Cause) {
        if let Some(surveyed) = &mut self.surveyed {
            surveyed.push(Deduction { fact, holds, cause });
        }
    }

    /// Leaves a square just these steps, which are some of those that it had.
    #[inline]
    pub(super) fn narrow(&mut self, square: usize, steps: S) {
        if S::IS_SPARSE {
            let lost = self.cells[square].steps.minus(&steps);
            self.changed_steps.extend(lost.iter());
        }
        self.change(square).steps = steps;
        for neighbour in self.targets(square, self.cells[square].possible) {
            self.enqueue(neighbour);
        }
    }

    /// Rules out every step of a square but those `allowed`.
    #[inline]
    pub(super) fn keep(&mut self, square: usize, allowed: S) -> Result<(), Conflict> {
        let steps = &self.cells[square].steps;
        if !steps.meets(&allowed) {
            return Err(Conflict::NoStep(square));
        }
        if !steps.is_within(&allowed) {
            self.narrow(square, steps.and(&allowed));
            self.enqueue(square);
        }
        Ok(())
    }

    pub(super) fn fill(&mut self, square: usize, step: usize) -> Result<(), Conflict> {
        self.keep(square, S::only(step))?;
        if self.cells[square].is_filled {
            return Ok(());
        }
        if self.written.contains(step) {
            return Err(Conflict::NoStep(square));
        }
        self.written.insert(step);
        self.square_of[step] = square as u16;
        if S::IS_SPARSE {
            self.changed_steps.push(step);
        }
        self.change(square).is_filled = true;
        self.enqueue(square);
        Ok(())
    }

    pub(super) fn rule_out(&mut self, square: usize, exit: usize) -> Result<(), Conflict> {
        let cell = &self.cells[square];
        if cell.joined >> exit & 1 == 1 {
            return Err(Conflict::TooManyMoves(square));
        }
        if cell.possible >> exit & 1 == 1 {
            let there = self.graph.exits(square)[exit];
            for (square, exit) in [(square, exit), (there.to(), there.back.into())] {
                self.change(square).possible &= !(1 << exit);
                self.enqueue(square);
            }
        }
        Ok(())
    }

    pub(super) fn join(&mut self, from: usize, exit: usize) -> Result<(), Conflict> {
        if self.cells[from].joined >> exit & 1 == 1 {
            return Ok(());
        }
        if self.cells[from].possible >> exit & 1 == 0 {
            return Err(Conflict::DeadEnd(from));
        }
        let there = self.graph.exits(from)[exit];
        let to = there.to();
        for square in [from, to] {
            if self.cells[square].joined.count_ones() >= self.most_moves(square) {
                return Err(Conflict::TooManyMoves(square));
            }
        }
        if self.closes_loop(from, to) {
            return Err(Conflict::Loop(from));
        }
        if self.breaks_order(from, to) {
            return Err(Conflict::WrongOrder(from));
        }
        self.merge_fragments(from, to);
        for (square, exit) in [(from, exit), (to, there.back.into())] {
            self.change(square).joined |= 1 << exit;
            self.enqueue(square);
        }
        self.totals.joins += 1;
        Ok(())
    }

    fn merge_fragments(&mut self, one: usize, other: usize) {
        let far_ends = [one, other].map(|end| self.cells[end].other_end);
        let waypoints = [one, other].map(|end| self.cells[end].waypoint);
        if let [Some(one), Some(other)] = waypoints {
            self.totals.linked.insert(one.min(other).into());
        }
        for side in [0, 1] {
            let far_end = usize::from(far_ends[side]);
            let cell = self.change(far_end);
            cell.other_end = far_ends[1 - side];
            cell.waypoint = cell.waypoint.or(waypoints[1 - side]);
            self.enqueue(far_end);
        }
    }

    pub(super) fn joins_left(&self) -> usize {
        self.cells.len() - usize::from(!self.graph.is_closed) - self.totals.joins
    }

    /// The fewest moves that a square can do with: one if the tour may end there.
    #[inline]
    pub(super) fn fewest_moves(&self, square: usize) -> u32 {
        let steps = &self.cells[square].steps;
        let may_end = steps.any(|index, word| word & self.end_steps(index));
        (2 - u32::from(may_end)).min(self.cells.len() as u32 - 1)
    }

    /// The most moves that a square can take: one if the tour must end there.
    #[inline]
    pub(super) fn most_moves(&self, square: usize) -> u32 {
        let steps = &self.cells[square].steps;
        1 + u32::from(steps.any(|index, word| word & !self.end_steps(index)))
    }

    /// A word of the set of the first and the last step, which is empty if the tour is closed.
    #[inline]
    fn end_steps(&self, index: usize) -> u64 {
        self.first_step.word(index) | self.last_step.word(index)
    }

    /// Whether a move between two ends of fragments makes a loop that is not the whole tour.
    #[inline]
    pub(super) fn closes_loop(&self, one: usize, other: usize) -> bool {
        let may_close = self.joins_left() == 1 && (self.graph.is_closed || self.ends.is_some());
        usize::from(self.cells[one].other_end) == other && !may_close
    }

    /// Whether a move between two ends of fragments skips a waypoint.
    #[inline]
    pub(super) fn breaks_order(&self, one: usize, other: usize) -> bool {
        let Some((one, other)) = self.cells[one].waypoint.zip(self.cells[other].waypoint) else {
            return false;
        };
        let gap = usize::from(one.abs_diff(other));
        gap != 1 && !(self.graph.is_closed && gap == self.waypoints.len() - 1)
    }
}
