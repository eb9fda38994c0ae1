//! The parts of a job that are left, in order, each with its share of the work.

use std::collections::VecDeque;

pub(super) struct Agenda<P> {
    /// Those that threads are working on, first the oldest.
    begun: VecDeque<Entry<P>>,
    waiting: VecDeque<Entry<P>>,
    /// The share of the parts that are gone.
    done: f64,
}

struct Entry<P> {
    part: P,
    share: f64,
}

impl<P> Agenda<P> {
    /// Each part comes with its work, on any scale.
    pub(super) fn new(parts: impl IntoIterator<Item = (P, f64)>) -> Agenda<P> {
        let mut agenda = Agenda {
            begun: VecDeque::new(),
            waiting: VecDeque::new(),
            done: 0.0,
        };
        agenda.put_first(parts, 1.0);
        agenda
    }

    /// Lets `parts` divide `share` among them by their work.
    fn put_first(&mut self, parts: impl IntoIterator<Item = (P, f64)>, share: f64) {
        let mut count = 0;
        let mut total = 0.0;
        for (part, work) in parts {
            self.waiting.push_back(Entry { part, share: work });
            count += 1;
            total += work;
        }
        self.waiting.rotate_right(count);
        for entry in self.waiting.range_mut(..count) {
            entry.share *= share / total;
        }
        if count == 0 {
            self.done += share;
        }
    }

    /// The first part that is not begun.
    pub(super) fn next(&self) -> Option<&P> {
        self.waiting.front().map(|entry| &entry.part)
    }

    /// Puts `parts` in the place of the next one.
    pub(super) fn replace_next(&mut self, parts: impl IntoIterator<Item = (P, f64)>) {
        let share = self.waiting.pop_front().map_or(0.0, |entry| entry.share);
        self.put_first(parts, share);
    }

    /// Notes that a thread is to work on the next part.
    pub(super) fn begin_next(&mut self) -> Option<&P> {
        self.begun.push_back(self.waiting.pop_front()?);
        self.begun.back().map(|entry| &entry.part)
    }

    /// Strikes off the `count` parts that were begun first.
    pub(super) fn end_oldest(&mut self, count: usize) {
        let ended = self.begun.drain(..count);
        self.done += ended.map(|entry| entry.share).sum::<f64>();
    }

    /// Adds a part of no known share at this `place` among those that wait.
    pub(super) fn insert(&mut self, place: usize, part: P) {
        self.waiting.insert(place, Entry { part, share: 0.0 });
    }

    pub(super) fn begun(&self) -> usize {
        self.begun.len()
    }

    pub(super) fn waiting(&self) -> usize {
        self.waiting.len()
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = &P> {
        let entries = self.begun.iter().chain(&self.waiting);
        entries.map(|entry| &entry.part)
    }

    /// Roughly how much of the work is done, if so much of the next part is.
    pub(super) fn fraction(&self, of_next: f64) -> f64 {
        let next = self.waiting.front().map_or(0.0, |entry| entry.share);
        (self.done + of_next * next).clamp(0.0, 1.0)
    }
}
