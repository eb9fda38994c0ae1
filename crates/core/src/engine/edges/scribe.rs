//! Turns the solutions between one pair of ends into lines.

use std::ops::ControlFlow;

use super::endgame::Endgame;
use super::graph::Node;
use super::images::Images;
use super::outside::Outside;
use super::plan::Plan;
use super::pocket::Pocket;
use super::state::State;
use crate::run::Batch;

#[derive(Debug)]
pub(super) struct Scribe<'a> {
    plan: &'a Plan<'a>,
    ends: (Node, Node),
    head: Vec<u8>,
    /// The length of a line.
    width: usize,
    images: Images,
    outside: Outside,
}

impl<'a> Scribe<'a> {
    pub(super) fn new(plan: &'a Plan<'a>, ends: (Node, Node)) -> Scribe<'a> {
        let head = plan.head(ends.0);
        let width = head.len() + plan.graph.len();
        Scribe { plan, ends, head, width, images: plan.images(ends), outside: Outside::default() }
    }

    /// Writes a finished tour. If it `is_symmetric`, some of its images are the same line.
    pub(super) fn write_tour(&self, state: &State<'_>, is_symmetric: bool, batch: &mut Batch) {
        let start = batch.bytes().len();
        self.spell(state, batch.room(self.width).1);
        batch.commit(1, self.width);
        self.add_images(batch, start);
        if is_symmetric {
            batch.drop_repeats_from(start);
        }
    }

    /// Writes the tours of a state that has finished all but `endgame`.
    pub(super) fn write_product(&mut self, state: &State<'_>, endgame: &mut Endgame, batch: &mut Batch) {
        let start = batch.bytes().len();
        self.outside.survey(state, &endgame.gates, self.ends, &self.head);
        endgame.multiply(&self.outside, batch, self.plan.cpu);
        self.add_images(batch, start);
    }

    /// Writes every way to finish a state that fits a pocket. Gives their number, or `None`
    /// if they are too many, and then it writes none.
    pub(super) fn write_pocket(&self, state: &mut State<'_>, batch: &mut Batch, nodes: &mut usize) -> Option<usize> {
        let (start, most, mut count) = (batch.bytes().len(), self.plan.tuning.most_ways, 0);
        let mut lines = batch.room(most * self.width).1.chunks_exact_mut(self.width).take(most);
        Pocket::of_all(state, self.plan.cpu)
            .solve(state, nodes, |state| {
                let Some(line) = lines.next() else { return ControlFlow::Break(()) };
                self.spell(state, line);
                count += 1;
                ControlFlow::Continue(())
            })
            .continue_value()?;
        batch.commit(count, count * self.width);
        self.add_images(batch, start);
        Some(count)
    }

    /// Adds the other lines that those from byte `start` on stand for.
    fn add_images(&self, batch: &mut Batch, start: usize) {
        if self.images.count() > 0 {
            let count = (batch.bytes().len() - start) / self.width;
            let (written, room) = batch.room(count * self.images.size());
            self.images.write(&written[start..], self.width, room, self.plan.cpu);
            batch.commit(count * self.images.count(), count * self.images.size());
        }
    }

    /// Spells the tour that the links of `state` show: half from each end, so that the processor overlaps the waits.
    #[inline]
    fn spell(&self, state: &State<'_>, line: &mut [u8]) {
        let (head, rest) = line[..self.width].split_at_mut(self.head.len());
        let ((first, last), moves) = (self.ends, rest.len() - 1);
        let (early, late) = rest[..moves].split_at_mut(moves / 2);
        head.copy_from_slice(&self.head);
        trace::<false>(state, (last, first), early.iter_mut());
        trace::<true>(state, (first, last), late.iter_mut().rev());
        rest[moves] = b'\n';
    }
}

/// Fills `digits` with the moves on from `node`, or with the moves back.
#[inline(always)]
fn trace<'a, const BACK: bool>(
    state: &State<'_>,
    (mut before, mut node): (Node, Node),
    digits: impl Iterator<Item = &'a mut u8>,
) {
    let (onward, mut digit_at) = (state.follower(), state.graph().speller::<BACK>(node));
    for digit in digits {
        (before, node) = (node, onward(before, node));
        *digit = digit_at(node);
    }
}
