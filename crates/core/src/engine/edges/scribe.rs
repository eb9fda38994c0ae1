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

    /// Spells the tour that the links of `state` show. It follows both ends at once, to overlap the waits.
    #[inline]
    fn spell(&self, state: &State<'_>, line: &mut [u8]) {
        let (graph, (head, rest)) = (state.graph(), line.split_at_mut(self.head.len()));
        let (moves, (first, last)) = (graph.len() - 1, self.ends);
        head.copy_from_slice(&self.head);
        let (onward, mut digit_to, mut digit_from) =
            (state.follower(), graph.speller::<false>(first), graph.speller::<true>(last));
        let (mut front, mut back) = ((last, first), (first, last));
        let (early, late) = rest[..moves].split_at_mut(moves.div_ceil(2));
        for (early, late) in early.iter_mut().zip(late.iter_mut().rev()) {
            front = (front.1, onward(front.0, front.1));
            back = (back.1, onward(back.0, back.1));
            (*early, *late) = (digit_to(front.1), digit_from(back.1));
        }
        if moves % 2 == 1 {
            early[moves / 2] = digit_to(back.1);
        }
        rest[moves] = b'\n';
    }
}
