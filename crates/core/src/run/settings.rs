//! What the caller says about how to run a job.

use super::{Checkpoint, Shard};
use crate::Error;

const DEFAULT_BYTES: u64 = 2 << 30;

/// How to run a job. The default is the whole job, from its beginning, on one thread.
#[derive(Clone, Debug)]
pub struct Run {
    pub(crate) threads: usize,
    pub(crate) limit: Option<u64>,
    pub(crate) shard: Shard,
    memory: Option<u64>,
    pub(crate) route: u64,
    pub(crate) is_exact: bool,
    pub(crate) resume: Option<Checkpoint>,
}

impl Default for Run {
    fn default() -> Run {
        Run {
            threads: 1,
            limit: None,
            shard: Shard::WHOLE,
            memory: None,
            route: 0,
            is_exact: false,
            resume: None,
        }
    }
}

impl Run {
    /// The whole job, from its beginning, on one thread.
    pub fn new() -> Run {
        Run::default()
    }

    /// Uses up to this many threads. That changes no result.
    #[must_use]
    pub fn threads(self, threads: usize) -> Run {
        Run {
            threads: threads.max(1),
            ..self
        }
    }

    /// Stops a listing after this many lines, those before a checkpoint included.
    #[must_use]
    pub fn limit(self, lines: u64) -> Run {
        Run {
            limit: Some(lines),
            ..self
        }
    }

    /// Does only this share of a listing or a count.
    #[must_use]
    pub fn shard(self, shard: Shard) -> Run {
        Run { shard, ..self }
    }

    /// Keeps a count or a sample within this many bytes, and not within 2 GiB.
    #[must_use]
    pub fn memory(self, bytes: u64) -> Run {
        Run {
            memory: Some(bytes),
            ..self
        }
    }

    /// Counts tours by another route than number 0, the quickest. That changes no result, so it
    /// confirms one.
    #[must_use]
    pub fn route(self, route: u64) -> Run {
        Run { route, ..self }
    }

    /// Makes a sample give up where it cannot be [exact](crate::SampleMethod::Exact).
    #[must_use]
    pub fn exact(self, is_exact: bool) -> Run {
        Run { is_exact, ..self }
    }

    /// Goes on from a checkpoint of the same job and shard.
    #[must_use]
    pub fn resume(self, checkpoint: Checkpoint) -> Run {
        Run {
            resume: Some(checkpoint),
            ..self
        }
    }

    /// The bytes that the work may take.
    pub(crate) fn bytes(&self) -> u64 {
        self.memory.unwrap_or(DEFAULT_BYTES)
    }

    /// The name of the job whose checkpoint this goes on from.
    pub(crate) fn resumed_job(&self) -> Option<&str> {
        self.resume.as_ref().map(Checkpoint::job)
    }

    /// Fails if this names a shard or a checkpoint, which `work` cannot have.
    pub(crate) fn check_whole(&self, work: &str) -> Result<(), Error> {
        if self.shard != Shard::WHOLE || self.resume.is_some() {
            return Err(Error::input(format!(
                "{work} has no shards and no checkpoints"
            )));
        }
        Ok(())
    }
}
