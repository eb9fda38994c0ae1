//! Counts the cycles of one part: takes the squares in turn, and carries the states of the frontier
//! across each.
//!
//! A second sweep comes the other way with patterns alone, and so learns which of them the squares
//! that are left can finish. It is given a fixed share of the work. From where the two meet, the
//! first keeps only those patterns.

use std::ops::{ControlFlow, Range};

use super::bounds::Bounds;
use super::graph::Graph;
use super::history::{History, Stage};
use super::level::{Level, OutOfMemory};
use super::resources::Resources;
use super::slots::{PATTERN_BITS, Pattern, Slots};
use super::step::Step;
use super::transfer::Transfer;

use crate::run::in_order;

/// A state gathers from fewer than 2^16 others: 1008 choices, each from 25 ways to cut a fragment
/// or fewer.
const HEADROOM_BITS: u32 = 16;
/// The backward sweep may make one pattern for so many states of the forward one.
const STATES_PER_PATTERN: usize = 8;

/// Why a sweep ended early.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Interruption {
    OutOfMemory,
    Stopped,
}

impl From<OutOfMemory> for Interruption {
    fn from(_: OutOfMemory) -> Interruption {
        Interruption::OutOfMemory
    }
}

/// How far a sweep is.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Position {
    pub(super) square: usize,
    pub(super) states: usize,
}

pub(super) struct Sweep<'a, 'b> {
    pub(super) graph: &'b Graph,
    pub(super) slots: &'b Slots,
    pub(super) bounds: &'b Bounds,
    pub(super) resources: &'a Resources,
    /// Called every few milliseconds.
    pub(super) tick: &'b mut dyn FnMut(Position) -> ControlFlow<()>,
    pub(super) position: Position,
}

impl<'a> Sweep<'a, '_> {
    /// Their number in base 2^64, lowest word first. A `history` keeps some levels on the way.
    pub(super) fn cycles(
        &mut self,
        mut history: Option<&mut History<'a>>,
    ) -> Result<Vec<u64>, Interruption> {
        let graph = self.graph;
        let pool = &self.resources.pool;
        let squares = self.squares_to_sweep();
        let (_, last) = self.slots.first_and_last(graph);
        let mate_words = self.slots.mate_words();
        let mut level = self.first_level()?;
        // The viable patterns after the last square, after the one before it, and so on.
        let mut viable = vec![Level::new(pool, 0)];
        viable[0].push(last, &[])?;
        let mut credit = 0;
        let mut high_bits = 1;
        for (done, &square) in squares.iter().enumerate() {
            self.position = Position {
                square,
                states: level.states(),
            };
            credit += self.position.states;
            while viable.len() < squares.len() - done
                && let Some(known) = viable.last().filter(|_| self.has_room_for_more(&viable))
                && let Some(left) = credit.checked_sub(known.runs() * STATES_PER_PATTERN)
            {
                credit = left;
                let earlier = self.retreat(known, squares[squares.len() - viable.len()])?;
                viable.push(earlier);
            }
            let known = if viable.len() == squares.len() - done {
                viable.pop()
            } else {
                None
            };
            let keeper = history.as_mut().filter(|history| history.wants(done));
            let mut stage = Stage {
                done,
                level,
                high_bits,
            };
            let is_kept = keeper.is_some();
            level = self.advance(
                &mut stage.level,
                is_kept,
                square,
                known.as_ref(),
                &mut high_bits,
            )?;
            if let Some(history) = keeper {
                history.keep(stage);
            }
        }
        let state = level
            .pages
            .first()
            .map(|page| &page.states(0..1, level.stride)[mate_words..]);
        Ok(state.unwrap_or_default().to_vec())
    }

    /// The states after the first `count` squares.
    pub(super) fn first_squares(&mut self, count: usize) -> Result<Level<'a>, Interruption> {
        let mut level = self.first_level()?;
        let mut high_bits = 1;
        for square in self.squares_to_sweep().into_iter().filter(|&v| v < count) {
            self.position = Position {
                square,
                states: level.states(),
            };
            level = self.advance(&mut level, false, square, None, &mut high_bits)?;
        }
        Ok(level)
    }

    /// The levels before each of `squares` but the first, whose level `stage` has. They hold only
    /// the states that can lead to one of the patterns `goals`, which are in order.
    pub(super) fn levels_towards(
        &mut self,
        stage: &mut Stage<'a>,
        squares: &[usize],
        goals: &[Pattern],
    ) -> Result<Vec<Level<'a>>, Interruption> {
        let mut viable = vec![Level::new(&self.resources.pool, 0)];
        for &goal in goals {
            viable[0].push(goal, &[])?;
        }
        for &square in squares[1..].iter().rev() {
            let earlier = self.retreat(&viable[viable.len() - 1], square)?;
            viable.push(earlier);
        }
        let mut levels = Vec::new();
        let mut high_bits = stage.high_bits;
        for &square in &squares[..squares.len() - 1] {
            let source = levels.last_mut().unwrap_or(&mut stage.level);
            let next = self.advance(source, true, square, viable.pop().as_ref(), &mut high_bits)?;
            levels.push(next);
        }
        Ok(levels)
    }

    /// Those that have an edge to decide.
    pub(super) fn squares_to_sweep(&self) -> Vec<usize> {
        let graph = self.graph;
        let has_edges_left = |&v: &usize| graph.neighbours[v].last().is_some_and(|&last| last > v);
        (0..graph.squares.len()).filter(has_edges_left).collect()
    }

    /// At first there is one state: no mates, and a count of 1.
    fn first_level(&self) -> Result<Level<'a>, OutOfMemory> {
        let (first, _) = self.slots.first_and_last(self.graph);
        let mate_words = self.slots.mate_words();
        let mut level = Level::new(&self.resources.pool, mate_words + 1);
        level.push(first, &[0, 0, 1][2 - mate_words..])?;
        Ok(level)
    }

    /// Far from the last square nearly every pattern is viable, and memory is better spent on
    /// states.
    fn has_room_for_more(&self, viable: &[Level]) -> bool {
        let held: usize = viable.iter().map(|level| level.pages.len()).sum();
        let next = 2 * viable.last().map_or(0, |level| level.pages.len());
        viable.len() < 4 * self.slots.width && held + next < self.resources.pool.most_pages / 4
    }

    /// The patterns before `square` that lead to one of `known`.
    fn retreat(&mut self, known: &Level, square: usize) -> Result<Level<'a>, Interruption> {
        let step = Step::new(self.graph, self.slots, self.bounds, square).reversed();
        self.patterns_after(known, &step)
    }

    /// The patterns, without states, that `step` makes of those of `source`.
    pub(super) fn patterns_after(
        &mut self,
        source: &Level,
        step: &Step,
    ) -> Result<Level<'a>, Interruption> {
        let mut target = Level::new(&self.resources.pool, 0);
        let mut from = 0;
        while from < 1 << PATTERN_BITS {
            from = self.round(source, step, None, from, &mut target)?.0;
        }
        Ok(target)
    }

    /// The states after `square`. Unless `source` is kept, it is used up. `high_bits` has every bit
    /// that the highest word of a count may have.
    fn advance(
        &mut self,
        source: &mut Level<'a>,
        is_kept: bool,
        square: usize,
        viable: Option<&Level>,
        high_bits: &mut u64,
    ) -> Result<Level<'a>, Interruption> {
        let step = Step::new(self.graph, self.slots, self.bounds, square);
        let widens = high_bits.leading_zeros() < HEADROOM_BITS;
        let mut target = Level::new(&self.resources.pool, source.stride + usize::from(widens));
        let mut from = 0;
        if widens {
            *high_bits = 0;
        }
        while from < 1 << PATTERN_BITS {
            let (end, bits) = self.round(source, &step, viable, from, &mut target)?;
            from = end;
            *high_bits |= bits;
            if !is_kept {
                let changes = step.choices.iter().map(|choice| choice.change);
                source.forget_below(from - changes.max().unwrap_or(0));
            }
        }
        Ok(target)
    }

    /// Makes some chunks of `target` on all threads. Returns where they end, and the high bits of
    /// their counts.
    fn round(
        &mut self,
        source: &Level,
        step: &Step,
        viable: Option<&Level>,
        from: Pattern,
        target: &mut Level<'a>,
    ) -> Result<(Pattern, u64), Interruption> {
        let resources = self.resources;
        let stride = target.stride;
        let transfer = Transfer {
            source,
            step,
            viable,
            mate_words: self.slots.mate_words(),
            table_bytes: resources.table_bytes,
        };
        let threads = resources.threads.min(1 + source.pages.len() / 16);
        // A chunk leaves its last page half empty, and a round ends with idle threads, but frees
        // pages.
        let pages = (source.pages.len() / (64 * threads)).clamp(8, 64);
        let chunks = transfer
            .chunks(from..1 << PATTERN_BITS, pages)
            .take(if threads == 1 { 4 } else { 24 * threads });
        let make = |(): &mut (), chunk: Range<Pattern>| {
            let mut scratch = resources.spare_scratch().pop().unwrap_or_default();
            let end = chunk.end;
            let mut made = Level::new(&resources.pool, stride);
            let filled = transfer.fill(&mut made, chunk, &mut scratch);
            let high_bits = std::mem::take(&mut scratch.table.high_bits);
            resources.spare_scratch().push(scratch);
            filled.map(|()| (made, end, high_bits))
        };
        let mut outcome = Ok((from, 0));
        let _ = in_order(threads, chunks, make, |made| {
            outcome = outcome.and_then(|(_, high_bits)| {
                let (mut made, end, bits) = made?;
                target.pages.append(&mut made.pages);
                if (self.tick)(self.position).is_break() {
                    Err(Interruption::Stopped)
                } else {
                    Ok((end, high_bits | bits))
                }
            });
            if outcome.is_ok() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        outcome
    }
}
