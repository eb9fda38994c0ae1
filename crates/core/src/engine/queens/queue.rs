//! The parts of a job that are left, in order. They are cut small as their turn comes, and run on all threads.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::part::Part;
use crate::Shard;
use crate::engine::edges::bits;
use crate::run::with_pool;

/// The least number of parts that each shard is dealt, if there are that many.
const PARTS_PER_SHARD: u64 = 48;

/// Tasks that each thread may be ahead.
const LEAD: usize = 6;

/// The columns that a job has a use for in a row of a part, a bit each.
pub(super) type Allowed = fn(&Part, usize) -> u32;

/// Some parts in order, each with its share of the work that there was at first.
type Parts = Vec<(Part, f64)>;

pub(super) struct Queue {
    allowed: Allowed,
    /// The tasks that are under way, first the oldest.
    running: VecDeque<Parts>,
    /// The next one last.
    waiting: Parts,
    done: f64,
}

impl Queue {
    pub(super) fn new(parts: Vec<Part>, allowed: Allowed) -> Queue {
        let share = 1.0 / parts.len() as f64;
        let waiting = parts.into_iter().rev().map(|part| (part, share)).collect();
        Queue { allowed, running: VecDeque::new(), waiting, done: 0.0 }
    }

    /// The share of `parts` that falls to `shard`, after they are cut small enough for all shards to get many.
    pub(super) fn dealt(parts: Vec<Part>, allowed: Allowed, shard: Shard) -> Queue {
        if shard == Shard::WHOLE {
            return Queue::new(parts, allowed);
        }
        let each_at = |depth, visit: &mut dyn FnMut(&Part) -> ControlFlow<()>| {
            parts.iter().try_for_each(|part| descend(part, depth, allowed, visit))
        };
        let is_enough = |&depth: &usize| {
            let mut wanted = 1..PARTS_PER_SHARD * u64::from(shard.count());
            each_at(depth, &mut |_| wanted.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(())))
                .is_break()
        };
        let rows = parts.iter().map(Part::empty_row_count).max().unwrap_or(0);
        let (mut ours, mut numbers, mut dealt) = (shard.deal(u64::MAX).peekable(), 0.., Vec::new());
        let _ = each_at((0..rows).find(is_enough).unwrap_or(rows), &mut |part| {
            dealt.extend(numbers.next().and_then(|number| ours.next_if_eq(&number)).map(|_| *part));
            ControlFlow::Continue(())
        });
        Queue::new(dealt, allowed)
    }

    /// Calls `work` on tasks of `size.1` parts with at most `size.0` empty rows each. `take` is called first with
    /// nothing and then with each result in order, until it breaks; the queue then holds just the later work.
    pub(super) fn run<S: Default, R: Send>(
        &mut self,
        threads: usize,
        size: (usize, usize),
        work: impl Fn(&mut S, &mut dyn Iterator<Item = &Part>) -> R + Sync,
        mut take: impl FnMut(Option<R>, &Queue) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        take(None, self)?;
        let work = |scratch: &mut S, parts: Parts| work(scratch, &mut parts.iter().map(|(part, _)| part));
        with_pool(threads, work, |pool| {
            loop {
                while self.running.len() < LEAD * threads && !self.waiting.is_empty() {
                    let task: Parts = std::iter::from_fn(|| self.next(size.0)).take(size.1).collect();
                    self.running.push_back(task.clone());
                    pool.submit(task);
                }
                let Some(result) = pool.next() else { return ControlFlow::Continue(()) };
                self.done += self.running.pop_front().iter().flatten().map(|(_, share)| share).sum::<f64>();
                take(Some(result), self)?;
            }
        })
    }

    fn next(&mut self, most_rows: usize) -> Option<(Part, f64)> {
        loop {
            let (part, share) = self.waiting.pop()?;
            if part.empty_row_count() <= most_rows {
                return Some((part, share));
            }
            let first = self.waiting.len();
            self.waiting.extend(children(&part, self.allowed).map(|child| (child, share)));
            let added = &mut self.waiting[first..];
            let count = added.len();
            added.reverse();
            added.iter_mut().for_each(|(_, share)| *share /= count as f64);
            self.done += if count == 0 { share } else { 0.0 };
        }
    }

    /// Roughly how much of the work is done.
    pub(super) fn fraction(&self) -> f64 {
        self.done.min(1.0)
    }

    /// The lines of a checkpoint.
    pub(super) fn left(&self) -> Vec<String> {
        self.running.iter().flatten().chain(self.waiting.iter().rev()).map(|(part, _)| part.line()).collect()
    }
}

/// The ways to fill the first empty row, from the left.
pub(super) fn children(part: &Part, allowed: Allowed) -> impl Iterator<Item = Part> {
    let in_row =
        move |row| bits((part.safe(row) & allowed(part, row)).into()).map(move |column| part.with([(column, row)]));
    part.empty_rows().take(1).flat_map(in_row)
}

/// Visits the parts that have `depth` more queens, or are complete with fewer.
fn descend(
    part: &Part,
    depth: usize,
    allowed: Allowed,
    visit: &mut dyn FnMut(&Part) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if depth == 0 || part.empty_row_count() == 0 {
        return visit(part);
    }
    children(part, allowed).try_for_each(|child| descend(&child, depth - 1, allowed, visit))
}
