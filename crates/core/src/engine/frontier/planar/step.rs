//! Carries blocks across one cell. Most are only renamed, and the rest are added where they lie.

use std::borrow::Cow;
use std::mem::take;

use super::counts::{Adder, widened};
use super::grid::{Cell, Grid, Hub};
use super::pairings::{Change, Family, Pairings, TourEnds};
use crate::engine::frontier::bounds::Interval;

/// How many edges the squares of a frontier still want.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Wants {
    /// One or none for each square but the newest, from the oldest up. That one lies above the next
    /// cell.
    pub(super) older: u32,
    /// Up to two.
    pub(super) newest: u8,
    pub(super) placed: TourEnds,
}

impl Wants {
    /// What a step leaves alone.
    pub(super) fn rest(self) -> u32 {
        self.older >> 1
    }

    fn family(self) -> Family {
        Family {
            length: self.older.count_ones() as usize + usize::from(self.newest == 1),
            placed: self.placed,
        }
    }
}

/// The counts of all states with the same wants, in the order of their pairings.
pub(super) struct Block {
    pub(super) wants: Wants,
    pub(super) counts: Vec<u64>,
}

pub(super) struct Step<'a> {
    pub(super) grid: &'a Grid,
    pub(super) pairings: &'a Pairings,
    pub(super) cell: usize,
    /// The words of a count afterwards, and whether that is one more than before.
    pub(super) words: usize,
    pub(super) widens: bool,
}

/// The blocks after a step.
pub(super) struct Made {
    /// Those in which the square before the cell wants no edge, and the others. Both ascend by
    /// their `older` wants.
    pub(super) blocks: [Vec<Block>; 2],
    pub(super) high_bits: u64,
}

impl Step<'_> {
    /// Uses up `blocks`, which ascend by their `older` wants.
    pub(super) fn take(&self, blocks: &mut [Block]) -> Made {
        let adder = &mut Adder {
            words: self.words,
            high_bits: 0,
        };
        let mut made = [(); 2].map(|()| Vec::with_capacity(blocks.len()));
        for group in blocks.chunk_by_mut(|one, other| one.wants.rest() == other.wants.rest()) {
            // In this order, a block is renamed before anything is added to it.
            group.sort_unstable_by_key(|block| block.wants.newest);
            let mut targets = made.each_mut().map(Targets::new);
            for block in group {
                let mut counts = take(&mut block.counts);
                if self.widens {
                    counts = widened(&counts, self.words - 1);
                }
                self.add_edges(block.wants, counts, &mut targets, adder);
            }
            for targets in &mut targets {
                self.add_ends(targets, adder);
            }
        }
        Made {
            blocks: made,
            high_bits: adder.high_bits,
        }
    }

    /// Takes the edge from above if it is wanted, and both takes and leaves that from the left.
    fn add_edges(
        &self,
        before: Wants,
        counts: Vec<u64>,
        targets: &mut [Targets; 2],
        adder: &mut Adder,
    ) {
        let without_left = self.after(before, 0);
        if let Some((side, after)) = self.after(before, 1) {
            let change = match (before.newest, before.older & 1) {
                (1, 1) => Some(Change::Join),
                (2, 0) => Some(Change::Insert),
                _ => None,
            };
            let targets = &mut targets[side];
            match change {
                Some(change) => {
                    let place = self.ends_to_the_left(before.rest());
                    self.apply((change, place), (before, &counts), after, targets, adder);
                }
                None if without_left.is_some() => targets.add(after, Cow::Borrowed(&counts), adder),
                None => return targets.add(after, Cow::Owned(counts), adder),
            }
        }
        if let Some((side, after)) = without_left {
            targets[side].add(after, Cow::Owned(counts), adder);
        }
    }

    /// What the square before the cell wants afterwards, and the whole frontier, if the cell may
    /// take so many edges from the `left`.
    #[inline(always)]
    fn after(&self, before: Wants, left: u8) -> Option<(usize, Wants)> {
        let Grid { width, cells, .. } = self.grid;
        let allows = |edge: Interval, uses: u8| (edge.least..=edge.most).contains(&(uses as i8));
        let cell = &cells[self.cell];
        let down = before.newest.checked_sub(left)?;
        let may_go_down = cells[..self.cell]
            .last()
            .is_none_or(|last| allows(last.below, down));
        (allows(cell.left, left) && may_go_down).then(|| {
            let after = Wants {
                older: before.rest() | u32::from(down) << (width - 2),
                newest: 2 * u8::from(cell.is_square) - left - (before.older & 1) as u8,
                placed: before.placed,
            };
            (down.into(), after)
        })
    }

    /// The ends in the cell's row among `wants`: the rest before the step, or the older ones after it.
    fn ends_to_the_left(&self, wants: u32) -> usize {
        let column = self.cell % self.grid.width;
        (wants >> (self.grid.width - 1 - column)).count_ones() as usize
    }

    /// Lets the cell be an end of the tour, and drops the blocks that have missed their last chance.
    fn add_ends(&self, targets: &mut Targets, adder: &mut Adder) {
        let Cell { hubs, ends_due, .. } = &self.grid.cells[self.cell];
        if hubs.is_empty() {
            return;
        }
        // A block is used before anything is added to it, so the cell gets one end at most.
        targets
            .own()
            .sort_unstable_by_key(|block| block.wants.newest);
        for number in 0..targets.own().len() {
            let before = targets.own()[number].wants;
            let counts = take(&mut targets.own()[number].counts);
            for hub in hubs {
                self.add_end(*hub, (before, &counts), targets, adder);
            }
            targets.own()[number].counts = counts;
        }
        targets.retain(|wants| ends_due & !wants.placed == 0);
    }

    fn add_end(&self, hub: Hub, source: (Wants, &[u64]), targets: &mut Targets, adder: &mut Adder) {
        let (before, _) = source;
        let open = hub.ends & !before.placed;
        let end = open & open.wrapping_neg();
        let change = match before.newest {
            2 if end != 0 => Change::Begin(end),
            1 if end != 0 => Change::Finish(end),
            _ => return,
        };
        let after = Wants {
            newest: before.newest - 1,
            placed: before.placed | end,
            ..before
        };
        let place = self.ends_to_the_left(before.older);
        for _ in 0..hub.multiple {
            self.apply((change, place), source, after, targets, adder);
        }
    }

    /// Adds what a change at a place makes of the `counts` to the block that wants `after`.
    #[inline(always)]
    fn apply(
        &self,
        (change, place): (Change, usize),
        (before, counts): (Wants, &[u64]),
        after: Wants,
        targets: &mut Targets,
        adder: &mut Adder,
    ) {
        let family = before.family();
        let is_whole_too_soon =
            change.of(family).length == 0 && self.cell + 1 < self.grid.cells.len();
        let table = self.pairings.table(family, change, place);
        if is_whole_too_soon || table.pairs.is_empty() {
            return;
        }
        if targets.find(after).is_none() {
            targets.push(after, vec![0; table.size * self.words]);
        }
        let sums = targets.find(after).expect("it has just been made");
        adder.scatter(sums, counts, table);
    }
}

/// The blocks that one group leads to, at the end of a list.
struct Targets<'a> {
    list: &'a mut Vec<Block>,
    first: usize,
}

impl Targets<'_> {
    fn new(list: &mut Vec<Block>) -> Targets<'_> {
        let first = list.len();
        Targets { list, first }
    }

    fn own(&mut self) -> &mut [Block] {
        &mut self.list[self.first..]
    }

    fn find(&mut self, wants: Wants) -> Option<&mut [u64]> {
        let block = self.own().iter_mut().find(|block| block.wants == wants)?;
        Some(&mut block.counts)
    }

    fn push(&mut self, wants: Wants, counts: Vec<u64>) {
        self.list.push(Block { wants, counts });
    }

    /// Adds `counts` to the block with these `wants`, pairing by pairing.
    #[inline(always)]
    fn add(&mut self, wants: Wants, counts: Cow<[u64]>, adder: &mut Adder) {
        match self.find(wants) {
            Some(sums) => adder.add(sums, &counts),
            None => self.push(wants, counts.into_owned()),
        }
    }

    fn retain(&mut self, is_kept: impl Fn(Wants) -> bool) {
        let dropped = self
            .list
            .extract_if(self.first.., |block| !is_kept(block.wants));
        dropped.for_each(drop);
    }
}
