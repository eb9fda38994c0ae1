//! The levels that a sweep keeps, so that a sampler can walk back through them.
//!
//! While they take little memory, all are kept. After that only every second, fourth and so on,
//! down to every √L-th of L. Those between are swept again when they are needed.

use super::level::Level;

/// The states before one of the squares that have edges to decide.
pub(super) struct Stage<'a> {
    /// How many of those squares are swept.
    pub(super) done: usize,
    pub(super) level: Level<'a>,
    /// Every bit that the highest word of a count may have.
    pub(super) high_bits: u64,
}

pub(super) struct History<'a> {
    pub(super) stages: Vec<Stage<'a>>,
    /// The squares from one stage to the next.
    pub(super) stride: usize,
    length: usize,
    pages: usize,
    most_pages: usize,
}

impl<'a> History<'a> {
    /// That of a sweep over so many squares, which is thinned out once it has `most_pages`.
    pub(super) fn new(length: usize, most_pages: usize) -> History<'a> {
        History {
            stages: Vec::new(),
            stride: 1,
            length,
            pages: 0,
            most_pages,
        }
    }

    pub(super) fn wants(&self, done: usize) -> bool {
        done.is_multiple_of(self.stride)
    }

    pub(super) fn keep(&mut self, stage: Stage<'a>) {
        self.pages += stage.level.pages.len();
        self.stages.push(stage);
        while self.pages > self.most_pages && 2 * self.stride.pow(2) <= self.length {
            self.stride *= 2;
            let stride = self.stride;
            self.stages
                .retain(|stage| stage.done.is_multiple_of(stride));
            let pages = self.stages.iter().map(|stage| stage.level.pages.len());
            self.pages = pages.sum();
        }
    }
}
