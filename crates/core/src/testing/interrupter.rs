//! Runs a job as on an unreliable cluster: in shards that differ, and are stopped and resumed.

use std::ops::ControlFlow;

use fastrand::Rng;

use crate::{Checkpoint, Count, Error, ErrorKind, Progress, Reason, Run, Shard, Sink, Watch};

/// From 1 to 16 shards, each with its own threads, memory, route and stops.
pub(crate) fn shards_of(rng: &mut Rng) -> Vec<(Run, Interrupter)> {
    let count = rng.u32(1..=16);
    let shard = |index| {
        let run = Run::new()
            .shard(Shard::new(index, count).unwrap())
            .threads(1 + rng.u32(..5) as usize / 4)
            .memory(if rng.bool() { 1 << 20 } else { 1 << 30 })
            .route(rng.u64(..4) / 3);
        let interrupter = Interrupter {
            stops: (0..rng.u32(..4)).map(|_| rng.u32(..5)).collect(),
            ..Interrupter::default()
        };
        (run, interrupter)
    };
    (0..count).map(shard).collect()
}

#[derive(Default)]
pub(crate) struct Interrupter {
    /// How many reports each run but the last may make. The next run's come last.
    stops: Vec<u32>,
    has_stopped: bool,
    last: Option<Checkpoint>,
    text: String,
}

impl Interrupter {
    pub(crate) fn count(
        &mut self,
        mut run: Run,
        count: impl Fn(&Run, Watch<'_>) -> Result<Count, Error>,
    ) -> Count {
        loop {
            match count(&run, &mut |progress| self.progress(progress)) {
                Ok(count) => return count,
                Err(error) => assert_eq!(error.kind(), ErrorKind::Stopped, "{error}"),
            }
            run = self.resumed(run);
        }
    }

    pub(crate) fn list(
        &mut self,
        mut run: Run,
        list: impl Fn(&Run, &mut dyn Sink) -> Result<Result<u64, Reason>, Error>,
    ) -> Vec<String> {
        loop {
            let listed = list(&run, self).unwrap();
            if !self.has_stopped {
                assert_eq!(listed.unwrap_or(0), self.text.lines().count() as u64);
                return self.text.lines().map(str::to_owned).collect();
            }
            run = self.resumed(run);
        }
    }

    pub(crate) fn deal(&self) -> Option<u64> {
        self.last.as_ref().and_then(Checkpoint::deal)
    }

    fn resumed(&mut self, run: Run) -> Run {
        self.has_stopped = false;
        self.stops.pop();
        let text = self.last.as_ref().expect("it has reported").to_string();
        run.resume(text.parse().unwrap())
    }
}

impl Sink for Interrupter {
    fn lines(&mut self, batch: &[u8]) -> ControlFlow<()> {
        self.text += std::str::from_utf8(batch).unwrap();
        ControlFlow::Continue(())
    }

    fn progress(&mut self, progress: &Progress<'_>) -> ControlFlow<()> {
        self.last = progress.checkpoint();
        match self.stops.last_mut() {
            Some(0) => {
                self.has_stopped = true;
                return ControlFlow::Break(());
            }
            Some(reports) => *reports -= 1,
            None => {}
        }
        ControlFlow::Continue(())
    }
}
