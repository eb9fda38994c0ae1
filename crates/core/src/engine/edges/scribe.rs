//! Turns the solutions between one pair of ends into lines.

use super::endgame::Endgame;
use super::graph::Node;
use super::images::Image;
use super::outside::{Gates, Outside};
use super::pen::Pen;
use super::plan::Plan;
use super::pocket::{Links, Pocket};
use super::state::State;
use crate::run::Batch;

#[derive(Debug)]
pub(super) struct Scribe<'a> {
    plan: &'a Plan<'a>,
    ends: (Node, Node),
    head: Vec<u8>,
    /// The length of a line.
    width: usize,
    images: Vec<Image>,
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
        let ((first, last), start) = (self.ends, batch.bytes().len());
        let (head, rest) = batch.room(self.width).1[..self.width].split_at_mut(self.head.len());
        let digits = state.moves_over(first, state.onward(last, first)).map(|(digit, _)| digit);
        head.copy_from_slice(&self.head);
        rest.iter_mut().zip(digits).for_each(|(place, digit)| *place = digit);
        rest[rest.len() - 1] = b'\n';
        self.commit(1, batch);
        if is_symmetric {
            batch.drop_repeats_from(start);
        }
    }

    /// Writes the `solutions` of a pocket that holds all that `state` has left.
    pub(super) fn write_pocket(&mut self, state: &State<'_>, pocket: &Pocket, solutions: &[Links], batch: &mut Batch) {
        if solutions.is_empty() {
            return;
        }
        self.outside.survey(state, &Gates::of(state, pocket), self.ends, &self.head);
        let (_, room) = batch.room(solutions.len() * self.width);
        self.plan.cpu.tuned(
            #[inline(always)]
            || spell(solutions, pocket, &self.outside, Pen::new(room)),
        );
        self.commit(solutions.len(), batch);
    }

    /// Writes the tours of a state that has finished all but `endgame`.
    pub(super) fn write_product(&mut self, state: &State<'_>, endgame: &mut Endgame, batch: &mut Batch) {
        self.outside.survey(state, &endgame.gates, self.ends, &self.head);
        let (_, room) = batch.room(endgame.way_count() * self.width);
        let count = endgame.multiply(&self.outside, room, self.plan.cpu);
        self.commit(count, batch);
    }

    /// Counts the lines that were written into the room of `batch`, and adds the others that they stand for.
    fn commit(&self, count: usize, batch: &mut Batch) {
        let start = batch.bytes().len();
        batch.commit(count, count * self.width);
        if count > 0 {
            self.images.iter().for_each(|image| image.add(batch, start, count, self.width, self.plan.cpu));
        }
    }
}

/// A line is the moves in the pocket, each followed by the thread that it leads into.
#[inline(always)]
fn spell(solutions: &[Links], pocket: &Pocket, outside: &Outside, mut pen: Pen<'_>) {
    let edges = pocket.edge_count();
    for links in solutions {
        let mut port = usize::from(outside.entry);
        outside.open(&mut pen);
        for _ in 0..edges {
            let digit;
            (digit, port) = pocket.step(links, port);
            pen.byte(digit);
            outside.lead_to(port, &mut pen);
        }
        pen.byte(b'\n');
    }
}
