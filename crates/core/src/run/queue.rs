//! Works off the parts of a job in order. They are cut small as their turn comes, and run on all
//! threads.

use std::ops::ControlFlow;

use super::agenda::Agenda;
use super::{Job, Runner, Shard, with_pool};
use crate::Error;

/// The least number of parts that each shard is dealt, if there are that many.
const PARTS_PER_SHARD: u64 = 48;

/// Tasks that each thread may be ahead.
const LEAD: usize = 6;

/// The most parts that are looked at for one task, so that progress is heard of in a barren branch.
const CUTS_PER_TASK: usize = 1 << 14;

/// A job whose parts can be cut again and again. The children of a part share out its solutions.
pub(crate) trait Divisible: Sync {
    type Part: Copy + Send + Sync;

    /// The parts that make up the whole job.
    fn roots(&self) -> Vec<Self::Part>;

    /// How often `part` can be cut, at most.
    fn height(&self, part: &Self::Part) -> usize;

    /// The pieces of a part whose height is not 0, in order.
    fn children(&self, part: &Self::Part) -> impl Iterator<Item = Self::Part>;

    /// The line for `part` in a checkpoint.
    fn describe(&self, part: &Self::Part) -> String;

    /// Reads what [`Divisible::describe`] wrote, in this release or an earlier one.
    fn parse(&self, line: &str) -> Result<Self::Part, Error>;
}

/// How much work is given to a thread at a time.
#[derive(Clone, Copy)]
pub(crate) struct TaskSize {
    pub(crate) parts: usize,
    /// The greatest [`Divisible::height`] of each.
    pub(crate) height: usize,
}

impl<D: Divisible> Job for D {
    type Part = D::Part;

    /// The job is cut small enough for all shards to get many parts.
    fn deal(&self, shard: Shard) -> Vec<D::Part> {
        let roots = self.roots();
        if shard == Shard::WHOLE {
            return roots;
        }
        let wanted = PARTS_PER_SHARD * u64::from(shard.count());
        let height = roots.iter().map(|root| self.height(root)).max();
        let height = height.unwrap_or(0);
        let depth = (0..height).find(|&depth| has_parts(self, &roots, depth, wanted));
        let mut ours = shard.deal(u64::MAX).peekable();
        let mut number = 0;
        let mut dealt = Vec::new();
        for root in &roots {
            let _ = descend(self, root, depth.unwrap_or(height), &mut |part| {
                if ours.next_if_eq(&number).is_some() {
                    dealt.push(*part);
                }
                number += 1;
                ControlFlow::Continue(())
            });
        }
        dealt
    }

    fn write(&self, part: &D::Part, lines: &mut Vec<String>) {
        lines.push(self.describe(part));
    }

    fn read(&self, line: &str) -> Result<D::Part, Error> {
        self.parse(line)
    }
}

/// Calls `work` on each part of a task of this `size`, with a thread's buffers and the task's result
/// so far. `take` is called first with an empty result and then with each in order, until it
/// breaks; the runner then holds just the later work.
pub(crate) fn run<D: Divisible, S: Default, R: Default + Send>(
    job: &D,
    runner: &mut Runner<'_, D::Part>,
    size: TaskSize,
    work: impl Fn(&D::Part, &mut S, &mut R) + Sync,
    mut take: impl FnMut(R, &mut Runner<'_, D::Part>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    take(R::default(), runner)?;
    let work = |scratch: &mut S, task: Vec<D::Part>| {
        let mut result = R::default();
        for part in &task {
            work(part, scratch, &mut result);
        }
        (task.len(), result)
    };
    let threads = runner.settings().threads;
    with_pool(threads, work, |pool| {
        loop {
            while pool.pending() < LEAD * threads && runner.next().is_some() {
                pool.submit(next_task(job, &mut runner.agenda, size), None);
            }
            let Some((parts, result)) = pool.next() else {
                return ControlFlow::Continue(());
            };
            runner.agenda.end_oldest(parts);
            take(result, runner)?;
        }
    })
}

fn next_task<D: Divisible>(job: &D, agenda: &mut Agenda<D::Part>, size: TaskSize) -> Vec<D::Part> {
    let mut task = Vec::new();
    for _ in 0..CUTS_PER_TASK {
        match agenda.next().copied() {
            _ if task.len() == size.parts => break,
            Some(part) if job.height(&part) > size.height => {
                agenda.replace_next(job.children(&part).map(|child| (child, 1.0)));
            }
            Some(_) => task.extend(agenda.begin_next()),
            None => break,
        }
    }
    task
}

/// Whether cutting the `roots` `depth` times gives at least `wanted` parts.
fn has_parts<D: Divisible>(job: &D, roots: &[D::Part], depth: usize, mut wanted: u64) -> bool {
    let mut count_down = |_: &D::Part| {
        wanted -= 1;
        if wanted == 0 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    roots
        .iter()
        .any(|root| descend(job, root, depth, &mut count_down).is_break())
}

/// Visits the parts that come of cutting `part` `depth` times, or as often as it can be cut.
fn descend<D: Divisible>(
    job: &D,
    part: &D::Part,
    depth: usize,
    visit: &mut dyn FnMut(&D::Part) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if depth == 0 || job.height(part) == 0 {
        return visit(part);
    }
    for child in job.children(part) {
        descend(job, &child, depth - 1, visit)?;
    }
    ControlFlow::Continue(())
}
