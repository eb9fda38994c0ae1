//! The flags that all listings and counts share.

use std::ffi::OsStr;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, path};

use rudrata_core::Shard;

use super::file::CheckpointFile;
use crate::flags::{CHECKPOINT, LIMIT, OUTPUT, SHARD, THREADS, TIMEOUT};
use crate::{Args, Failure, Flag, Result, disk};

const EVERY: Flag = Flag::value(
    "--checkpoint-every",
    "SECONDS",
    "how often to save (default: 10)",
);

/// The flags of every listing and count.
pub const JOB_FLAGS: &[Flag] = &[TIMEOUT, THREADS, SHARD, OUTPUT, CHECKPOINT, EVERY];

/// What [`JOB_FLAGS`] say, and `--limit` if the command has it.
#[derive(Clone, Debug)]
pub struct JobOptions {
    pub threads: usize,
    pub limit: Option<u64>,
    pub timeout: Option<Duration>,
    /// Whether the same command would take `--checkpoint`, so that it may be advised.
    pub takes_checkpoint: bool,
    pub(super) shard: Option<Shard>,
    /// `None` for stdout.
    pub(super) output: Option<PathBuf>,
    pub(super) checkpoint: Option<PathBuf>,
    pub(super) checkpoint_every: Duration,
}

impl JobOptions {
    pub fn parse(args: &Args) -> Result<JobOptions> {
        args.require(EVERY, CHECKPOINT)?;
        let output = args
            .raw(OUTPUT)
            .filter(|&name| name != "-")
            .map(PathBuf::from);
        let options = JobOptions {
            threads: args.threads()?,
            limit: args.number(LIMIT)?,
            timeout: args.seconds(TIMEOUT)?,
            takes_checkpoint: args.command.flag(CHECKPOINT.name).is_some(),
            shard: args.parse(SHARD)?,
            output,
            checkpoint: args.raw(CHECKPOINT).map(PathBuf::from),
            checkpoint_every: args.seconds(EVERY)?.unwrap_or(Duration::from_secs(10)),
        };
        options.refuse_overlap(&input_files(args))?;
        Ok(options)
    }

    /// Keeps a job from writing over a file that it also needs.
    fn refuse_overlap(&self, inputs: &[PathBuf]) -> Result {
        let Some(output) = &self.output else {
            return Ok(());
        };
        let mut saves = self
            .checkpoint
            .iter()
            .flat_map(|path| CheckpointFile::paths(&disk::follow_links(path)));
        let role = if inputs.iter().any(|input| is_same_file(output, input)) {
            "an input"
        } else if saves.any(|save| is_same_file(output, &save)) {
            "the checkpoint's"
        } else {
            return Ok(());
        };
        Err(Failure::error(format!("{} is also {role}", output.display())).about(OUTPUT))
    }
}

fn input_files(args: &Args) -> Vec<PathBuf> {
    let path = |name: &OsStr| {
        if name == "-" {
            "/dev/stdin".into()
        } else {
            PathBuf::from(name)
        }
    };
    args.inputs().into_iter().map(path).collect()
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    match (fs::metadata(a), fs::metadata(b)) {
        (Ok(a), Ok(b)) => a.is_file() && (a.dev(), a.ino()) == (b.dev(), b.ino()),
        _ => {
            let folder = |file: &Path| fs::canonicalize(path::absolute(file).ok()?.parent()?).ok();
            let a = disk::follow_links(a);
            let b = disk::follow_links(b);
            a.file_name() == b.file_name() && folder(&a) == folder(&b)
        }
    }
}
