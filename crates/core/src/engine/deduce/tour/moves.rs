//! The rules about the moves of one square: it takes two, or one at an end of the tour, and none
//! may close a loop or skip a waypoint.

use super::state::State;
use super::step_set::StepSet;
use crate::engine::deduce::fact::{Cause, Conflict, Fact};
use crate::engine::deduce::solver::bits;

impl<S: StepSet> State<'_, S> {
    /// One who `compares_lines` sees that two lines are out of order, and not only a line and a
    /// waypoint.
    pub(super) fn revise_moves(
        &mut self,
        square: usize,
        compares_lines: bool,
    ) -> Result<(), Conflict> {
        let cell = &self.cells[square];
        let open = cell.open();
        let joined = cell.joined.count_ones();
        let possible = cell.possible.count_ones();
        let fewest = self.fewest_moves(square);
        let most = self.most_moves(square);
        if possible < fewest {
            return Err(Conflict::DeadEnd(square));
        }
        if joined > most {
            return Err(Conflict::TooManyMoves(square));
        }
        if joined == most {
            for exit in bits(open) {
                self.rule_out(square, exit)?;
            }
        } else if possible == fewest {
            self.take_last_moves(square)?;
        } else if usize::from(cell.other_end) != square || cell.waypoint.is_some() {
            for to in self.targets(square, open) {
                if let Some(cause) = self.objection(square, to, compares_lines) {
                    self.conclude(Fact::move_between(square, to), false, cause)?;
                }
            }
        }
        Ok(())
    }

    fn take_last_moves(&mut self, square: usize) -> Result<(), Conflict> {
        let cell = &self.cells[square];
        let open = cell.open();
        if self.surveyed.is_none() {
            return bits(open).try_for_each(|exit| self.join(square, exit));
        }
        let is_unfit = |&to: &usize| self.is_loose(to) && !self.can_follow(square, to);
        let unfit = self.graph.targets(square).filter(is_unfit);
        let cause = Cause::NoMoveToSpare {
            square,
            ways: self
                .targets(square, cell.possible)
                .map(|to| to as u16)
                .collect(),
            unfit: unfit.map(|to| to as u16).collect(),
        };
        for to in self.targets(square, open) {
            self.note(Fact::move_between(square, to), true, cause);
        }
        Ok(())
    }

    /// Whether a square can take another move.
    fn is_loose(&self, square: usize) -> bool {
        self.cells[square].joined.count_ones() < self.most_moves(square)
    }

    /// Why the end of a fragment cannot be joined to a neighbour.
    fn objection(&self, from: usize, to: usize, compares_lines: bool) -> Option<Cause> {
        if self.closes_loop(from, to) {
            let holds_ends = self.surveyed.is_some() && self.leads_to_an_end(from);
            return Some(if holds_ends {
                Cause::EarlyFinish
            } else {
                Cause::Loop
            });
        }
        // A square that has all its moves is no end of a fragment, and will rule this one out.
        if self.breaks_order(from, to) && self.is_loose(to) {
            let waypoints = [self.nearest_waypoint(from)?, self.nearest_waypoint(to)?];
            let is_seen = compares_lines || waypoints[0] == from || waypoints[1] == to;
            return is_seen.then_some(Cause::WrongOrder { waypoints });
        }
        None
    }

    /// The square of the first waypoint along the fragment that ends at `end`.
    pub(super) fn nearest_waypoint(&self, end: usize) -> Option<usize> {
        Some(self.waypoints[usize::from(self.cells[end].waypoint?)])
    }

    fn leads_to_an_end(&self, from: usize) -> bool {
        let is_end = |square| self.ends.is_some_and(|ends| ends.contains(&square));
        self.fragment(from).any(is_end)
    }

    /// The squares of the fragment that ends at `end`, from there.
    pub(super) fn fragment(&self, end: usize) -> impl Iterator<Item = usize> {
        let mut previous = end;
        std::iter::successors(Some(end), move |&square| {
            let mut joined = self.targets(square, self.cells[square].joined);
            let next = joined.find(|&next| next != previous);
            previous = square;
            next
        })
    }

    /// Gives the images of each move of a square, under the symmetries of the puzzle, the state of
    /// that move.
    pub(super) fn mirror_moves(&mut self, from: usize) -> Result<(), Conflict> {
        for image in &self.graph.symmetries {
            for (exit, to) in self.graph.exits(from).iter().enumerate() {
                let cell = &self.cells[from];
                if cell.open() >> exit & 1 == 0 {
                    let mirrored = Fact::move_between(image[from], image[to.to()]);
                    self.assume(mirrored, cell.joined >> exit & 1 == 1)?;
                }
            }
        }
        Ok(())
    }
}
