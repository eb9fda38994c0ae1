//! The rules about which steps a square can hold.
//!
//! A square can hold a step only if a neighbour can hold the step before, and one the step after.
//! Applied until nothing changes, that leaves the squares on some walk over empty squares from the
//! known step before to the known step after. The steps are tried a word of bits at a time.

use super::cell::LocalRules;
use super::state::State;
use super::step_set::StepSet;
use crate::engine::deduce::fact::{Bounds, Cause, Conflict, Fact};
use crate::engine::deduce::solver::bits;

/// One word of the steps that some neighbours allow a square to hold.
#[derive(Clone, Copy)]
struct Support {
    /// Those whose step before can be on a neighbour, and those whose step after can.
    entered: u64,
    left: u64,
}

impl Support {
    /// The steps that are entered from one side and left by the other.
    #[inline]
    fn between(self, other: Support) -> u64 {
        self.entered & other.left | self.left & other.entered
    }

    #[inline]
    fn add(&mut self, other: Support) {
        self.entered |= other.entered;
        self.left |= other.left;
    }
}

impl<S: StepSet> State<'_, S> {
    /// What a square allows its neighbours.
    #[inline(always)]
    fn support(&self, square: usize, index: usize) -> Support {
        let steps = &self.cells[square].steps;
        let mut support = Support {
            entered: steps.raised(index),
            left: steps.lowered(index),
        };
        if self.graph.is_closed {
            let last = self.cells.len() - 1;
            support.entered |= u64::from(index == 0 && steps.contains(last));
            support.left |= u64::from(index == last / 64 && steps.contains(0)) << (last % 64);
        }
        support
    }

    /// The first step needs no way in, and the last no way out.
    #[inline]
    fn support_at_ends(&self, index: usize) -> Support {
        Support {
            entered: self.first_step.word(index),
            left: self.last_step.word(index),
        }
    }

    /// The steps that are at the right distance from the known ones.
    #[inline]
    pub(super) fn steps_in_reach(&self, square: usize, index: usize) -> u64 {
        let mut support = self.support_at_ends(index);
        for neighbour in self.targets(square, self.cells[square].possible) {
            support.add(self.support(neighbour, index));
        }
        support.entered & support.left
    }

    /// The steps that can go in and out by two different moves, the joined ones among them.
    #[inline]
    pub(super) fn steps_passing_through(&self, square: usize, index: usize) -> u64 {
        let cell = &self.cells[square];
        let mut joined = self.targets(square, cell.joined);
        let mut others = self.support_at_ends(index);
        match (joined.next(), joined.next()) {
            (Some(one), Some(other)) => {
                self.support(one, index).between(self.support(other, index))
            }
            (Some(one), None) => {
                for neighbour in self.targets(square, cell.open()) {
                    others.add(self.support(neighbour, index));
                }
                self.support(one, index).between(others)
            }
            (None, _) => {
                let mut steps = others.entered & others.left;
                for neighbour in self.targets(square, cell.possible) {
                    let support = self.support(neighbour, index);
                    steps |= support.between(others);
                    others.add(support);
                }
                steps
            }
        }
    }

    /// Leaves a square the steps that a `rule` supports, and fills it if only one is left.
    #[inline]
    pub(super) fn revise_steps(
        &mut self,
        square: usize,
        rule: impl Fn(&Self, usize, usize) -> u64,
    ) -> Result<(), Conflict> {
        let cell = &self.cells[square];
        let supported = |index, word| match word {
            0 => 0,
            _ => word & rule(self, square, index),
        };
        if cell.is_filled {
            let is_supported = cell.steps.any(supported);
            return is_supported.then_some(()).ok_or(Conflict::DeadEnd(square));
        }
        let keep = |index, word: u64| supported(index, word & !self.written.word(index));
        let steps = cell.steps.subset(keep);
        if steps.is_empty() {
            return Err(Conflict::NoStep(square));
        }
        let lone = steps.lone();
        if !cell.steps.is_within(&steps) {
            self.narrow(square, steps);
        }
        let causes = [Cause::OnlyStepInReach, Cause::OnlyStep];
        lone.map_or(Ok(()), |step| self.conclude_step(step, square, causes))
    }

    /// Writes a step in or, during a survey, notes it with one of two causes: that for distances
    /// alone, or that for the ways in and out.
    #[inline]
    fn conclude_step(
        &mut self,
        step: usize,
        square: usize,
        [by_distance, by_ways]: [fn(Bounds) -> Cause; 2],
    ) -> Result<(), Conflict> {
        if self.surveyed.is_none() {
            return self.fill(square, step);
        }
        let cause = match self.totals.settled {
            Some(LocalRules::Distances) => by_distance(self.bounds(step)),
            _ => by_ways(self.bounds(step)),
        };
        self.note(Fact::Step { step, square }, true, cause);
        Ok(())
    }

    /// The nearest known steps on either side of `step`. Those of a closed tour run round.
    fn bounds(&self, step: usize) -> Bounds {
        let round = |known: Option<usize>| known.filter(|_| self.graph.is_closed);
        Bounds {
            before: (self.written.within(0..step).last()).or(round(self.written.last())),
            after: (self.written.outside(0..step).first()).or(round(self.written.first())),
        }
    }

    /// Whether two squares can hold consecutive steps.
    #[inline]
    pub(super) fn can_follow(&self, one: usize, other: usize) -> bool {
        for (index, word) in self.cells[one].steps.words() {
            if word != 0 {
                let support = self.support(other, index);
                if word & (support.entered | support.left) != 0 {
                    return true;
                }
            }
        }
        false
    }

    /// Rules out the moves between squares whose steps cannot be consecutive, and joins squares
    /// whose steps are known to be.
    #[inline]
    pub(super) fn match_moves_to_steps(&mut self, square: usize) -> Result<(), Conflict> {
        let exits = self.graph.exits(square);
        for exit in bits(self.cells[square].open()) {
            let to = exits[exit].to();
            if !self.can_follow(square, to) {
                self.rule_out(square, exit)?;
            } else if self.cells[square].is_filled && self.cells[to].is_filled {
                self.note(Fact::move_between(square, to), true, Cause::Consecutive);
                self.join(square, exit)?;
            }
        }
        Ok(())
    }

    /// Takes the written steps from the other squares, and writes those that have one square left.
    pub(super) fn place_lone_steps(&mut self) -> Result<(), Conflict> {
        if S::IS_SPARSE {
            return self.place_changed_steps();
        }
        let missing = self.all_steps.minus(&self.written);
        let mut once = S::empty();
        let mut twice = S::empty();
        self.work += self.totals.unfilled / 8;
        for place in (0..self.totals.unfilled).rev() {
            let square = self.unfilled[place];
            if self.cells[square].is_filled {
                self.totals.unfilled -= 1;
                self.unfilled.swap(place, self.totals.unfilled);
                continue;
            }
            if !self.cells[square].steps.is_within(&missing) {
                self.keep(square, missing.clone())?;
            }
            twice.add(&once.and(&self.cells[square].steps));
            once.add(&self.cells[square].steps);
        }
        if let Some(step) = missing.minus(&once).first() {
            return Err(Conflict::NoSquare { step });
        }
        let lone = once.minus(&twice);
        if lone.is_empty() {
            return Ok(());
        }
        for place in 0..self.totals.unfilled {
            let square = self.unfilled[place];
            let Some(step) = self.cells[square].steps.and(&lone).first() else {
                continue;
            };
            self.conclude_step(step, square, [Cause::OnlySquareInReach, Cause::OnlySquare])?;
        }
        Ok(())
    }

    /// The same on a large board, where it looks only at the steps that have changed.
    fn place_changed_steps(&mut self) -> Result<(), Conflict> {
        let mut steps = std::mem::take(&mut self.changed_steps);
        steps.sort_unstable();
        steps.dedup();
        for step in steps {
            let reach = &self.graph.reach[step];
            self.work += 1 + reach.len() / 8;
            let squares = reach.iter().map(|&square| usize::from(square));
            if self.written.contains(step) {
                for square in squares {
                    let cell = &self.cells[square];
                    if !cell.is_filled && cell.steps.contains(step) {
                        self.assume(Fact::Step { step, square }, false)?;
                    }
                }
                continue;
            }
            let mut left = squares.filter(|&square| self.cells[square].steps.contains(step));
            let square = left.next().ok_or(Conflict::NoSquare { step })?;
            if left.next().is_none() {
                self.assume(Fact::Step { step, square }, true)?;
            }
        }
        Ok(())
    }

    /// Keeps each waypoint later than the one before it, and earlier than the one after.
    pub(super) fn order_waypoints(&mut self) -> Result<(), Conflict> {
        for place in 1..self.waypoints.len() {
            let earliest = self.cells[self.waypoints[place - 1]].steps.first();
            let square = self.waypoints[place];
            let too_early = 0..earliest.map_or(0, |step| step + 1);
            let later = self.cells[square].steps.outside(too_early);
            (self.keep(square, later)).map_err(|_| Conflict::WrongOrder(square))?;
        }
        for place in (1..self.waypoints.len()).rev() {
            let latest = self.cells[self.waypoints[place]].steps.last();
            let square = self.waypoints[place - 1];
            let earlier = self.cells[square].steps.within(0..latest.unwrap_or(0));
            self.keep(square, earlier)?;
        }
        Ok(())
    }
}
