//! The caller's end of a sample: hands over lines until it has enough, and reports progress.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::error::grouped;
use crate::run::with_pool;
use crate::{Progress, Sink, random};

/// A thread gives its batch back after this long, so that the sink can be asked whether to go on.
const TURN: Duration = Duration::from_millis(20);

pub(super) struct Delivery<'a> {
    sink: &'a mut dyn Sink,
    pub(super) seed: u64,
    pub(super) threads: usize,
    draws: u64,
    delivered: u64,
}

impl<'a> Delivery<'a> {
    pub(super) fn new(sink: &'a mut dyn Sink, draws: u64, seed: u64, threads: usize) -> Self {
        Delivery {
            sink,
            seed,
            threads,
            draws,
            delivered: 0,
        }
    }

    /// The lines that are still to come.
    pub(super) fn owed(&self) -> u64 {
        self.draws - self.delivered
    }

    pub(super) fn has_begun(&self) -> bool {
        self.delivered > 0
    }

    pub(super) fn report(&mut self) -> ControlFlow<()> {
        let lines = self.delivered;
        if lines == 0 {
            let status = || "preparing to draw".to_owned();
            return self.sink.progress(&Progress::saying(&status));
        }
        self.sink.progress(&Progress {
            status: &|| format!("{} lines", grouped(lines)),
            fraction: Some(lines as f64 / self.draws as f64),
            checkpoint: None,
        })
    }

    /// Hands over as many of these `lines` as are owed, and breaks when no more are wanted.
    pub(super) fn hand_over(&mut self, lines: &[u8]) -> ControlFlow<()> {
        let mut end = 0;
        for newline in memchr::memchr_iter(b'\n', lines) {
            if self.owed() > 0 {
                self.delivered += 1;
                end = newline + 1;
            }
        }
        if end > 0 {
            self.sink.lines(&lines[..end])?;
        }
        self.report()?;
        if self.owed() == 0 {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    /// Draws all the lines, in batches of `size` on all threads. Each batch has a random stream and
    /// an `S` of its own. An `attempt` takes a few milliseconds at most, and may write one line.
    pub(super) fn in_batches<S: Default + Send>(
        &mut self,
        size: u64,
        attempt: impl Fn(&mut S, &mut Rng, &mut Vec<u8>) + Sync,
    ) -> ControlFlow<()> {
        let Delivery { draws, seed, .. } = *self;
        let batches = draws.div_ceil(size);
        let threads = batches.clamp(1, self.threads as u64);
        let take_turn = |(): &mut (), mut batch: Batch<S>| {
            let end = Instant::now() + TURN;
            while batch.lacks > 0 && Instant::now() < end {
                let before = batch.text.len();
                attempt(&mut batch.state, &mut batch.rng, &mut batch.text);
                batch.lacks -= u64::from(batch.text.len() > before);
            }
            batch
        };
        with_pool(threads as usize, take_turn, |pool| {
            let mut begun = 0;
            let mut due = 0;
            let mut finished = BTreeMap::new();
            while due < batches {
                while begun < batches.min(due + 2 * threads - 1) {
                    let lines = size.min(draws - begun * size);
                    pool.submit(Batch::new(begun, lines, seed), None);
                    begun += 1;
                }
                let mut batch = pool.next().expect("the batch that is due is in the pool");
                if batch.lacks == 0 {
                    finished.insert(batch.number, batch.text);
                } else {
                    // The lines of the batch that is due need not wait for its end.
                    if batch.number == due {
                        self.hand_over(&std::mem::take(&mut batch.text))?;
                    }
                    pool.submit(batch, None);
                }
                while let Some(text) = finished.remove(&due) {
                    self.hand_over(&text)?;
                    due += 1;
                }
            }
            ControlFlow::Continue(())
        })
    }
}

/// Lines that are drawn from one stream.
struct Batch<S> {
    number: u64,
    state: S,
    rng: Rng,
    lacks: u64,
    text: Vec<u8>,
}

impl<S: Default> Batch<S> {
    fn new(number: u64, lines: u64, seed: u64) -> Batch<S> {
        Batch {
            number,
            state: S::default(),
            rng: random::stream(seed, number),
            lacks: lines,
            text: Vec::new(),
        }
    }
}
