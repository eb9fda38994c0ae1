//! Lists the solutions of a search that may never end, in one order on any number of threads.
//!
//! A fixed number of *searchers* each search a part of the tree. A searcher runs for a slice, which
//! is measured in nodes and bytes and never by the clock, and the slices are delivered in turn.
//! While there are too few searchers, one that has had its turn gives part of its work away. So a
//! barren branch stalls nothing, memory is bounded, and what the searchers have left is the
//! checkpoint.

use std::collections::VecDeque;
use std::thread::ThreadId;

use super::batch::SpareBatches;
use super::ordered::this_thread;
use super::{Batch, Ended, Job, Request, Runner, with_pool};
use crate::error::grouped;
use crate::{Count, Error, ErrorKind};

/// A slice ends once its lines and their images have this many bytes: few enough to stay in a
/// core's own cache.
pub(crate) const SLICE_BYTES: usize = 384 << 10;

/// The most slices that are under way or waiting for their turn.
const MOST_SLICES: usize = 24;

pub(crate) trait Search: Job<Part: Clone + Send> + Sync {
    /// A search of a part that is under way.
    type Searcher: Send;

    /// How many searchers to keep. It must not depend on the number of threads.
    fn most_searchers(&self) -> usize {
        64
    }

    fn begin(&self, part: Self::Part) -> Self::Searcher;

    /// Runs one slice, and says whether the searcher has work left.
    fn advance(&self, searcher: &mut Self::Searcher, batch: &mut Batch) -> bool;

    /// Takes a good part of its work from a searcher.
    fn split(&self, searcher: &mut Self::Searcher) -> Option<Self::Part>;

    fn left(&self, searcher: &Self::Searcher) -> Self::Part;
}

/// Lists the solutions of `search`.
pub(crate) fn list<S: Search>(search: &S, request: Request<'_>) -> Result<Ended, Error> {
    let threads = request.run.threads;
    let mut slices_left = request.most_slices;
    let mut turns = Turns {
        search,
        runner: Runner::begin(search, request)?,
        slots: VecDeque::new(),
    };
    let slice = |spares: &mut SpareBatches, task: Task<S>| {
        let mut searcher = match task {
            Task::Begin(part) => search.begin(part),
            Task::GoOn(searcher) => searcher,
        };
        let mut batch = spares.take();
        let has_work = search.advance(&mut searcher, &mut batch);
        let resting = has_work.then(|| Resting {
            searcher,
            home: this_thread(),
        });
        (resting, batch, spares.clone())
    };
    let ahead = (10 * threads - 9).min(MOST_SLICES);
    let status = |lines: &Count| format!("{} lines", grouped(lines.saturating_u64()));
    with_pool(threads.min(ahead), slice, |pool| {
        while turns.runner.tick(None, &status).is_continue() {
            turns.fill_slots();
            while pool.pending() < ahead
                && let Some((task, home)) = turns.next_task()
            {
                pool.submit(task, home);
            }
            let Some((resting, batch, spares)) = pool.next() else {
                break;
            };
            slices_left = slices_left.checked_sub(1).ok_or_else(too_long)?;
            if turns.runner.deliver(&batch).is_break() {
                break;
            }
            spares.put(batch);
            turns.end_slice(resting);
        }
        Ok::<(), Error>(())
    })?;
    turns.runner.finish()
}

fn too_long() -> Error {
    Error::new(ErrorKind::GaveUp, "gave up: the listing is too long")
}

enum Task<S: Search> {
    Begin(S::Part),
    GoOn(S::Searcher),
}

/// A searcher between two slices, with the thread that ran it last.
struct Resting<S: Search> {
    searcher: S::Searcher,
    home: ThreadId,
}

/// On the runner's agenda, a part that is begun stands as it was before its slice.
struct Turns<'a, S: Search> {
    search: &'a S,
    runner: Runner<'a, S::Part>,
    /// One for each of the first parts that wait: those that take turns. It is empty until its
    /// part has had one.
    slots: VecDeque<Option<Resting<S>>>,
}

impl<S: Search> Turns<'_, S> {
    fn fill_slots(&mut self) {
        let agenda = &self.runner.agenda;
        let room = self.search.most_searchers() - agenda.begun();
        self.slots.resize_with(room.min(agenda.waiting()), || None);
    }

    fn next_task(&mut self) -> Option<(Task<S>, Option<ThreadId>)> {
        let slot = self.slots.pop_front()?;
        let part = self.runner.agenda.begin_next()?;
        Some(match slot {
            Some(Resting { searcher, home }) => (Task::GoOn(searcher), Some(home)),
            None => (Task::Begin(part.clone()), None),
        })
    }

    /// Strikes off the oldest slice, and puts its searcher back in line if it has work left.
    fn end_slice(&mut self, resting: Option<Resting<S>>) {
        let agenda = &mut self.runner.agenda;
        agenda.end_oldest(1);
        let Some(mut resting) = resting else {
            return;
        };
        if agenda.begun() + agenda.waiting() + 1 < self.search.most_searchers()
            && let Some(given) = self.search.split(&mut resting.searcher)
        {
            agenda.insert(agenda.waiting(), given);
        }
        agenda.insert(self.slots.len(), self.search.left(&resting.searcher));
        self.slots.push_back(Some(resting));
    }
}
