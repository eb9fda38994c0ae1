//! Counts by remembering. How the rows below can be filled depends only on what each column and
//! region lacks, and on the columns that the next row may use. So each such state is counted once.
//! The same numbers draw a solution with exactly equal chance.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::ControlFlow;

use fastrand::Rng;

use super::rows::{Partial, RowSearch};
use crate::run::queue::Divisible;
use crate::run::{Request, Runner};
use crate::{Count, Error, ErrorKind, Stars, random};

/// The most bytes for a state: its slot in a table that is far from full, while that is doubled.
const BYTES_A_STATE: u64 = 120;

/// The nodes between two calls of the watcher: a few milliseconds.
const STRIDE: u64 = 1 << 16;

/// A count is cut into parts of so many rows, which its checkpoints name.
const ROWS_OF_A_PART: usize = 1;

/// Hears how many nodes were visited so far, and can stop the count.
type Watcher<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

pub(crate) struct Memo<'a> {
    search: &'a RowSearch,
    /// The bits that a need takes in a key. It is `None` if the state does not fit one.
    need_bits: Option<u32>,
    counts: HashMap<u128, u128, BuildHasherDefault<Mixer>>,
    most_states: usize,
    nodes: u64,
}

impl<'a> Memo<'a> {
    /// Once it has filled so many `bytes`, it only gets slower.
    pub(crate) fn new(search: &'a RowSearch, bytes: u64) -> Memo<'a> {
        let grid = search.grid();
        let need_bits = grid.each.ilog2() + 1;
        let needs_a_column = if grid.regions.is_some() { 2 } else { 1 };
        let key_bits = grid.size as u32 * (1 + needs_a_column * need_bits);
        Memo {
            search,
            need_bits: (key_bits <= u128::BITS).then_some(need_bits),
            counts: HashMap::default(),
            most_states: (bytes / BYTES_A_STATE) as usize,
            nodes: 0,
        }
    }

    /// The number of all solutions.
    pub(crate) fn total(&mut self, watcher: Watcher<'_>) -> Result<u128, Error> {
        self.count(&mut self.search.root(), watcher)
    }

    /// One of the solutions, of which there are `total` and at least one.
    pub(crate) fn draw(&mut self, total: u128, rng: &mut Rng) -> Result<Stars, Error> {
        let mut rank = below(total, rng);
        let mut part = self.search.root();
        while part.missing > 0 {
            for mut child in Vec::from_iter(self.search.children(&part)) {
                let count = self.count(&mut child, &mut |_| ControlFlow::Continue(()))?;
                if rank < count {
                    part = child;
                    break;
                }
                rank -= count;
            }
        }
        Ok(self.search.record(&part))
    }

    fn count(&mut self, part: &mut Partial, watcher: Watcher<'_>) -> Result<u128, Error> {
        if part.missing == 0 {
            return Ok(1);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(STRIDE) && watcher(self.nodes).is_break() {
            return Err(Error::stopped());
        }
        let key = self.key(part);
        if let Some(&count) = key.and_then(|key| self.counts.get(&key)) {
            return Ok(count);
        }
        let mut sum: u128 = 0;
        let search = self.search;
        let failure = search.visit_children(part, |child| {
            let more = self.count(child, watcher);
            let added = more.and_then(|more| sum.checked_add(more).ok_or_else(too_many));
            added.map(|added| sum = added).err()
        });
        if let Some(error) = failure {
            return Err(error);
        }
        if let Some(key) = key.filter(|_| self.counts.len() < self.most_states) {
            self.counts.insert(key, sum);
        }
        Ok(sum)
    }

    /// Only the beginning of a row has one. The needs tell which row that is.
    fn key(&self, part: &Partial) -> Option<u128> {
        let need_bits = self.need_bits.filter(|_| self.search.begins_row(part))?;
        let grid = self.search.grid();
        let regions = grid.regions.as_ref().map_or(0, |_| grid.size);
        let needs = part.column_needs[..grid.size]
            .iter()
            .chain(&part.region_needs[..regions]);
        let next = u128::from(self.search.next_columns(part));
        Some(needs.fold(next, |key, &need| key << need_bits | u128::from(need)))
    }
}

fn too_many() -> Error {
    let why = "gave up: the solutions are more than 128 bits can count";
    Error::new(ErrorKind::GaveUp, why)
}

/// Any number below `bound`, each with equal chance.
fn below(bound: u128, rng: &mut Rng) -> u128 {
    loop {
        let word = u128::from(rng.u64(..)) << 64 | u128::from(rng.u64(..));
        let number = word >> bound.leading_zeros();
        if number < bound {
            return number;
        }
    }
}

/// Hashes keys, which no user chooses.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        for &word in bytes.as_chunks().0 {
            self.0 = random::mix(self.0 ^ u64::from_ne_bytes(word));
        }
    }
}

/// Adds up the parts of a job, on one thread since they share what is remembered.
pub(crate) fn count(search: &RowSearch, request: Request<'_>) -> Result<Count, Error> {
    let mut runner = Runner::begin(search, request)?;
    let mut memo = Memo::new(search, runner.settings().bytes());
    let tallest = (search.root().missing).saturating_sub(ROWS_OF_A_PART * search.grid().each);
    let status = |total: &Count| format!("{total} so far");
    while runner.tick(Some(0.0), &status).is_continue()
        && let Some(mut part) = runner.next().copied()
    {
        if part.missing > tallest {
            runner.replace_next(search.children(&part).map(|child| (child, 1.0)).collect());
            continue;
        }
        let count = memo.count(&mut part, &mut |_| runner.tick(Some(0.0), &status))?;
        runner.add(&[count as u64, (count >> 64) as u64], 8);
        runner.replace_next(Vec::new());
    }
    Ok(runner.finish()?.total)
}
