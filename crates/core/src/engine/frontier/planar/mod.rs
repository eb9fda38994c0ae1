//! Counts the tours of a grid, where fragments cannot cross, without a key for any state (after
//! Iwashita, Nakazawa, Kawahara, Uno and Minato, *Efficient computation of the number of paths in a
//! grid graph with minimal perfect hash functions*, 2013).
//!
//! ```text
//! o───o   o───o───o
//! │   │   │       │
//! o   o───0   1───0     the frontier is the last swept square of each column,
//! │                     with the number of edges that it still wants
//! 1   2   ·   ·   ·
//! ```
//!
//! The frontier's *wants* name a block, and the number of a pairing is a place in that block. Only
//! the wants that are reached get one, and the colours of the squares rule out most.
//!
//! The `grid` is taken a cell at a time. A `step` looks up in the tables of `pairings` where the
//! `counts` of a block go.

mod counts;
mod grid;
mod pairings;
mod step;

use std::ops::ControlFlow;

pub(crate) use self::grid::Grid;
use self::pairings::Pairings;
use self::step::{Block, Made, Step, Wants};
use super::Tick;
use super::counter::add_cycles;
use super::graph::Graph;
use super::plan::SweepPlan;
use super::sweep::Interruption;
use super::term::TermPart;
use crate::Error;
use crate::run::{Runner, in_order};

/// Up to this width a grid has so few states that no other order of its squares would pay.
const NARROW: usize = 12;
/// A wider one must be so free of holes, walls and joins, or most of its counts are 0.
const LEAST_FREE_SHARE: f64 = 0.85;
/// Below this share its walls may allow a narrower frontier, which so many shifts look for.
const OPEN_SHARE: f64 = 0.98;
const SHIFTS: usize = 1 << 16;

/// A cell multiplies the greatest count by less than 2 to this power, and by less than 2 to the
/// second for each hub.
const BITS_A_CELL: u32 = 6;
const BITS_A_HUB: u32 = 5;

/// A thread takes blocks of about so many words at a time.
const TASK_WORDS: usize = 1 << 15;
/// What a block costs beyond its counts: the allocator's header, and its place in three lists.
const BLOCK_BYTES: usize = 16 + 3 * size_of::<Block>();

/// `graph` as a grid, if it is one and is best swept row by row.
pub(crate) fn as_grid(graph: &Graph, tick: Tick) -> Result<Option<Grid>, Error> {
    let Some(grid) = Grid::of(graph) else {
        return Ok(None);
    };
    let free_share = grid.free_share();
    if grid.width <= NARROW || free_share >= OPEN_SHARE {
        return Ok(Some(grid));
    }
    let plan = SweepPlan::new(graph, 0, f64::INFINITY, SHIFTS, tick)?;
    let is_as_wide = |plan: SweepPlan| plan.slots.width + 1 >= grid.width;
    let is_apt = free_share >= LEAST_FREE_SHARE && plan.ok().flatten().is_some_and(is_as_wide);
    Ok(is_apt.then_some(grid))
}

/// Counts the next part of `runner`, which is all of `grid`, and says whether its states fitted.
pub(crate) fn count_on_grid(grid: &Grid, runner: &mut Runner<'_, TermPart>) -> Result<bool, Error> {
    let mut sweep = Sweep {
        grid,
        pairings: Pairings::new(grid.width, grid.on_the_rim),
        blocks: vec![Block {
            wants: Wants::default(),
            counts: vec![1],
        }],
        words: 1,
        high_bits: 1,
    };
    match (0..grid.cells.len()).try_for_each(|cell| sweep.advance(cell, runner)) {
        Ok(()) => {
            add_cycles(runner, sweep.tours(), grid.weight);
            runner.replace_next(Vec::new());
            Ok(true)
        }
        Err(Interruption::OutOfMemory) => Ok(false),
        Err(Interruption::Stopped) => Err(Error::stopped()),
    }
}

struct Sweep<'a> {
    grid: &'a Grid,
    pairings: Pairings,
    /// In ascending order of their `older` wants.
    blocks: Vec<Block>,
    /// The words of a count, and every bit that the highest has had.
    words: usize,
    high_bits: u64,
}

impl Sweep<'_> {
    fn advance(
        &mut self,
        cell: usize,
        runner: &mut Runner<'_, TermPart>,
    ) -> Result<(), Interruption> {
        let Sweep { grid, .. } = *self;
        let growth = BITS_A_CELL + BITS_A_HUB * grid.cells[cell].hubs.len() as u32;
        let widens = self.high_bits.leading_zeros() < growth;
        let room = self.room(cell, runner.settings().bytes());
        let step = Step {
            grid,
            pairings: &self.pairings,
            cell,
            words: self.words + usize::from(widens),
            widens,
        };
        let tasks = tasks(&mut self.blocks);
        let threads = runner.settings().threads.min(1 + tasks.len() / 16);
        let mut made: [Vec<Block>; 2] = Default::default();
        let mut high_bits = if widens { 0 } else { self.high_bits };
        let mut counts = 0;
        let mut outcome = Ok(());
        let take = |(): &mut (), blocks| {
            let made = step.take(blocks);
            let words: usize = made
                .blocks
                .iter()
                .flatten()
                .map(|block| block.counts.len())
                .sum();
            (made, words / step.words)
        };
        let _ = in_order(
            threads,
            tasks.into_iter(),
            take,
            |(new, new_counts): (Made, usize)| {
                high_bits |= new.high_bits;
                counts += new_counts;
                for (all, new) in made.iter_mut().zip(new.blocks) {
                    all.extend(new);
                }
                let status = |_: &_| format!("square {} of {}", cell + 1, grid.cells.len());
                if runner
                    .tick(Some(cell as f64 / grid.cells.len() as f64), &status)
                    .is_break()
                {
                    outcome = Err(Interruption::Stopped);
                } else if !room.holds(counts, made[0].len() + made[1].len()) {
                    outcome = Err(Interruption::OutOfMemory);
                }
                if outcome.is_ok() {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            },
        );
        self.words = step.words;
        self.high_bits = high_bits;
        self.blocks.clear();
        made.into_iter()
            .for_each(|blocks| self.blocks.extend(blocks));
        outcome
    }

    /// What is left of so many `bytes`. Counts grow steadily, so it is soon known how long they get.
    fn room(&self, cell: usize, bytes: u64) -> Room {
        let bits = 64 * self.words - self.high_bits.leading_zeros() as usize;
        let last_bits = bits.saturating_sub(8) * self.grid.cells.len() / (cell + 1);
        // The allocator leaves some gaps.
        let usable = usize::try_from(bytes / 5 * 4).unwrap_or(usize::MAX);
        let has_many = self.blocks.len() > 1000;
        Room {
            bytes: usable.saturating_sub(if has_many { self.pairings.bytes() } else { 0 }),
            words: (last_bits / 64 + 1).max(self.words),
        }
    }

    /// Their number after the last cell, lowest word first.
    fn tours(&self) -> &[u64] {
        let whole = Wants {
            placed: self.grid.ends,
            ..Wants::default()
        };
        let block = self.blocks.iter().find(|block| block.wants == whole);
        block.map_or(&[], |block| &block.counts)
    }
}

struct Room {
    bytes: usize,
    /// Those of a count at the end of the sweep.
    words: usize,
}

impl Room {
    fn holds(&self, counts: usize, blocks: usize) -> bool {
        counts * self.words * 8 + blocks * BLOCK_BYTES <= self.bytes
    }
}

/// Cuts `blocks` where the rest of their wants changes.
fn tasks(mut blocks: &mut [Block]) -> Vec<&mut [Block]> {
    let mut tasks = Vec::new();
    while !blocks.is_empty() {
        let mut words = 0;
        let ends_task = |pair: &[Block]| {
            words += pair[0].counts.len() + BLOCK_BYTES / 8;
            words >= TASK_WORDS && pair[0].wants.rest() != pair[1].wants.rest()
        };
        let length = blocks
            .windows(2)
            .position(ends_task)
            .map_or(blocks.len(), |last| last + 1);
        tasks.extend(blocks.split_off_mut(..length));
    }
    tasks
}
