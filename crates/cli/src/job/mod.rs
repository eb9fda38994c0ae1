//! Runs a listing or a count, with the flags that all such jobs share: threads, shards, an output,
//! a checkpoint.

mod destination;
mod file;
mod options;
mod saved;
mod saver;
mod sink;

use std::time::Instant;

use rudrata_core::{Checkpoint, Count, Error, Run, Shard, Sink, Watch};

pub use self::options::{JOB_FLAGS, JobOptions};

use self::destination::Destination;
use self::saver::CheckpointSaver;
use self::sink::{JobKind, JobSink};
use crate::flags::{CHECKPOINT, SHARD};
use crate::{Failure, Result};

/// A listing or a count that is ready to run. Without a shard or a checkpoint, it can run one
/// problem after another.
#[derive(Debug)]
pub struct Job {
    options: JobOptions,
    began: Instant,
    destination: Option<Destination>,
    saver: Option<CheckpointSaver>,
    problems: usize,
}

impl Job {
    /// Takes hold of the checkpoint, if there is one.
    pub fn open(options: &JobOptions) -> Result<Job> {
        let checkpoint = options.checkpoint.as_deref();
        let saver = checkpoint.map(|path| CheckpointSaver::open(path, options.checkpoint_every));
        Ok(Job {
            options: options.clone(),
            began: Instant::now(),
            destination: None,
            saver: saver.transpose()?,
            problems: 0,
        })
    }

    /// Whether a listing without a line proves that there is no solution, which that of a shard
    /// does not.
    pub fn is_exhaustive(&self) -> bool {
        self.options.shard.is_none() && self.options.limit != Some(0)
    }

    /// Whether there is a shard or a checkpoint, which belongs to one problem.
    pub fn takes_one_problem(&self) -> bool {
        self.options.shard.is_some() || self.saver.is_some()
    }

    /// Refuses this many problems, if the job takes only one.
    pub fn admit(&self, problems: usize) -> Result {
        if problems > 1 && self.takes_one_problem() {
            let flag = if self.options.shard.is_some() {
                SHARD
            } else {
                CHECKPOINT
            };
            return Err(Failure::error(format!(
                "{flag} takes only one problem: one record of --from, or one puzzle"
            ))
            .fatal());
        }
        Ok(())
    }

    /// Writes the lines that `list` hands to its sink, and returns what `list` does: how many there
    /// were.
    pub fn list(
        &mut self,
        list: impl FnOnce(&Run, &mut dyn Sink) -> std::result::Result<u64, Error>,
    ) -> Result<u64> {
        let run = self.next_run()?;
        let mut sink = JobSink::new(self, JobKind::Listing);
        let listed = list(&run, &mut sink);
        sink.finish(listed.clone().map(|lines| u128::from(lines).into()))?;
        Ok(listed?)
    }

    /// Prints the number that `count` arrives at; for a shard, as `COUNT I/N JOB`.
    pub fn count(
        &mut self,
        count: impl FnOnce(&Run, Watch<'_>) -> std::result::Result<Count, Error>,
    ) -> Result {
        let run = self.next_run()?;
        let mut sink = JobSink::new(self, JobKind::Count);
        let counted = count(&run, &mut |progress| sink.progress(progress));
        let result = match (sink.finish(counted)?, self.options.shard) {
            ((total, Some(last)), Some(shard)) => {
                format!("{total} {shard} {:016x}\n", self.fingerprint(&last, shard))
            }
            ((total, _), _) => format!("{total}\n"),
        };
        if let (Some(saver), Some(output)) = (&self.saver, &self.options.output) {
            saver.verify_result(&result, output)?;
        }
        self.write(result.as_bytes())
    }

    /// Writes whole lines that come from no engine. The first call opens the output. A failure is
    /// fatal.
    pub fn write(&mut self, lines: &[u8]) -> Result {
        let destination = match &mut self.destination {
            Some(destination) => destination,
            unopened => unopened.insert(
                Destination::open(self.options.output.as_deref(), 0).map_err(Failure::fatal)?,
            ),
        };
        if destination.write(lines).map_err(Failure::fatal)?.is_empty() {
            Ok(())
        } else {
            Err(Failure::QUIET)
        }
    }

    /// Like [`Job::write`], but without `lines` the output is not opened.
    pub fn write_if_any(&mut self, lines: &str) -> Result {
        if lines.is_empty() {
            return Ok(());
        }
        self.write(lines.as_bytes())
    }

    fn is_out_of_time(&self) -> bool {
        self.options
            .timeout
            .is_some_and(|timeout| self.began.elapsed() >= timeout)
    }

    fn next_run(&mut self) -> Result<Run> {
        self.problems += 1;
        self.admit(self.problems)?;
        let mut run = Run::new().threads(self.options.threads);
        if let Some(lines) = self.options.limit {
            run = run.limit(lines);
        }
        if let Some(shard) = self.options.shard {
            run = run.shard(shard);
        }
        if let Some(saved) = self.saver.as_ref().and_then(CheckpointSaver::checkpoint) {
            run = run.resume(saved.clone());
        }
        Ok(run)
    }

    /// What all shards of one partition of one job have in common.
    fn fingerprint(&self, last: &Checkpoint, shard: Shard) -> u64 {
        let release = self
            .saver
            .as_ref()
            .map_or(saved::RELEASE, CheckpointSaver::release);
        let deal = last.deal().map(|deal| deal.to_string()).unwrap_or_default();
        let text = format!("{}\n{}\n{release}\n{deal}", last.job(), shard.count());
        saved::fingerprint(text.as_bytes())
    }
}
