//! Counts the solutions of an empty board by joining half boards, after E. Kluev.
//!
//! A `split` says which columns have their queens in the top half. The two halves then meet only on
//! the diagonals that cross the middle, so each is reduced to those, and a solution is a pair of
//! halves that share none:
//!
//! ```text
//!     . Q . . . .     top: columns 1, 3 and 5
//!     . . . Q . .
//!     . . . . . Q
//!      x x x x x      five diagonals of each direction cross here
//!     Q . . . . .
//!     . . Q . . .
//!     . . . . Q .     bottom: columns 0, 2 and 4
//! ```
//!
//! `bands` lists the halves, `disjoint` counts the pairs 512 at a time, and `join` puts the two
//! together. Only one split of each class under the two mirrors is counted.

mod bands;
mod block;
mod diagonals;
mod disjoint;
mod join;
mod part;
mod split;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use self::bands::Bands;
use self::join::JoinScratch;
use self::part::{Part, SplitRange};
use self::split::Split;
use super::count::{Unit, count_whole};
use super::method::Countable;
use super::orbits::OrbitSearch;
use super::rows::{Backtracker, Partial};
use super::vacancies::{Rotation, Vacancies};
use crate::cpu::Detected;
use crate::run::queue::{Divisible, TaskSize};
use crate::{Checkpoint, Error, Placement, Square};

/// A thread's buffers.
#[derive(Default)]
pub(crate) struct Scratch {
    join: JoinScratch,
    backtracker: Backtracker,
}

pub(crate) struct HalfJoin {
    size: usize,
    unit: Unit,
    /// Made when first needed. Without them each split is counted by backtracking.
    bands: Option<OnceLock<Bands>>,
    cpu: Detected,
}

impl HalfJoin {
    /// The sizes that it takes.
    const SIZES: RangeInclusive<usize> = 4..=24;

    /// The sizes at which it is the fastest method.
    pub(crate) const BEST_SIZES: RangeInclusive<usize> = 16..=*HalfJoin::SIZES.end();

    /// The bytes that it needs to run at full speed.
    pub(crate) fn memory(size: usize, threads: usize) -> u64 {
        Bands::most_bytes(size) + threads as u64 * JoinScratch::most_bytes(size)
    }

    /// Classes are counted in eighths, so that only the whole job comes to a whole number.
    pub(crate) fn new(size: usize, unit: Unit, has_memory: bool, cpu: Detected) -> HalfJoin {
        assert!(HalfJoin::SIZES.contains(&size));
        HalfJoin {
            size,
            unit,
            bands: has_memory.then(OnceLock::new),
            cpu,
        }
    }

    fn count_split(&self, split: Split, scratch: &mut Scratch) -> u64 {
        if let Some(bands) = &self.bands {
            let bands = bands.get_or_init(|| Bands::new(self.size));
            return join::count(bands, split, &mut scratch.join, self.cpu);
        }
        let allowed = |row: usize| match (2 * row + 1).cmp(&self.size) {
            Ordering::Less => split.top,
            Ordering::Equal => split.middle,
            Ordering::Greater => split.bottom,
        };
        let empty = Partial::empty(self.size);
        scratch.backtracker.count(&empty, allowed, self.cpu)
    }

    /// The solutions that a `rotation` leaves unchanged.
    fn count_symmetric(&self, rotation: Rotation) -> u64 {
        if self.size % rotation.order() > 1 {
            return 0;
        }
        let half = self.size as i32 / 2;
        let centre = (self.size % 2 == 1).then_some(Square::new(half, half));
        let given = Placement::new(self.size as u32, centre).expect("it is on the board");
        let vacancies = Vacancies::new(given, Vec::new(), rotation);
        count_whole(&OrbitSearch::new(vacancies, Vec::new()))
    }
}

impl Divisible for HalfJoin {
    type Part = Part;

    fn roots(&self) -> Vec<Part> {
        let ranges = SplitRange::all(self.size).into_iter().map(Part::Splits);
        let symmetric = self.counts_eighths().then_some(Part::Symmetric);
        ranges.chain(symmetric).collect()
    }

    fn height(&self, part: &Part) -> usize {
        match part {
            Part::Splits(range) => range.height(),
            Part::Symmetric => 0,
        }
    }

    /// Ranges without a split are dropped, so that no thread waits behind empty tasks.
    fn children(&self, part: &Part) -> impl Iterator<Item = Part> {
        let halves = match part {
            Part::Splits(range) => Some(range.bisect()),
            Part::Symmetric => None,
        };
        let ranges = halves.into_iter().flatten();
        ranges
            .filter(|range| range.splits(self.size).next().is_some())
            .map(Part::Splits)
    }

    fn describe(&self, part: &Part) -> String {
        part.to_string()
    }

    fn parse(&self, line: &str) -> Result<Part, Error> {
        Part::parse(line, self.size)
            .filter(|part| self.counts_eighths() || matches!(part, Part::Splits(_)))
            .ok_or_else(|| Checkpoint::damaged(line))
    }
}

impl Countable for HalfJoin {
    type Scratch = Scratch;

    /// A split takes about twelve times as long with each further row in a half.
    fn task_to_count(&self) -> TaskSize {
        TaskSize {
            parts: 1,
            height: 34usize
                .saturating_sub(3 * (self.size / 2))
                .min(self.size / 2),
        }
    }

    fn count(&self, part: &Part, scratch: &mut Scratch) -> u64 {
        match part {
            Part::Splits(range) => range
                .splits(self.size)
                .map(|(split, images)| images * self.count_split(split, scratch))
                .sum(),
            Part::Symmetric => {
                self.count_symmetric(Rotation::Half) + 2 * self.count_symmetric(Rotation::Quarter)
            }
        }
    }

    fn counts_eighths(&self) -> bool {
        self.unit == Unit::Classes
    }
}
