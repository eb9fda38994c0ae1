//! Runs a listing or a count, with the flags that all such jobs share: threads, shards, an output, a checkpoint.

mod destination;
mod keeper;
mod saved;
mod store;
mod watch;

use std::ops::ControlFlow;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, path};

use rudrata_core::{Count, Error, Progress, Run, Shard, Sink};

use self::destination::Destination;
use self::keeper::Keeper;
use self::store::Store;
use self::watch::{Kind, Watch};
use crate::{Args, Failure, Flag, Result, THREADS};

const SHARD: Flag = Flag::value("--shard", "I/N", "do only share I of N, from 0; 'stats --sum' adds up shards' counts");
const OUTPUT: Flag = Flag::value("--output", "FILE", "write to FILE; with --checkpoint it gets each line exactly once");
const CHECKPOINT: Flag =
    Flag::value("--checkpoint", "FILE", "save the work that is left in FILE; the same command goes on from it");
const EVERY: Flag = Flag::value("--checkpoint-every", "SECONDS", "how often to save (default: 10)");

/// The flags of every listing and count.
pub const JOB_FLAGS: &[Flag] = &[THREADS, SHARD, OUTPUT, CHECKPOINT, EVERY];

/// A listing or a count that is ready to run. Without a shard or a checkpoint, it can run one problem after another.
#[derive(Debug)]
pub struct Job {
    run: Run,
    limit: Option<u64>,
    shard: Option<Shard>,
    /// `None` for stdout.
    output: Option<PathBuf>,
    destination: Option<Destination>,
    keeper: Option<Keeper>,
    problems: usize,
}

type Watcher<'a> = &'a mut dyn FnMut(&Progress<'_>) -> ControlFlow<()>;

impl Job {
    /// Reads [`JOB_FLAGS`], and `--limit` and `--memory` if the command has them. It takes hold of the checkpoint.
    pub fn from_args(args: &Args) -> Result<Job> {
        args.require(EVERY.name, CHECKPOINT.name)?;
        let (limit, shard) = (args.number("--limit")?, args.parse(SHARD.name)?);
        let mut run = Run::new().threads(args.threads()?);
        run = limit.into_iter().fold(run, Run::limit);
        run = shard.into_iter().fold(run, Run::shard);
        run = args.size("--memory")?.into_iter().fold(run, Run::memory);
        let every = args.seconds(EVERY.name)?.unwrap_or(Duration::from_secs(10));
        let output = args.raw(OUTPUT.name).filter(|&name| name != "-").map(PathBuf::from);
        output.as_deref().map_or(Ok(()), |output| refuse_other_uses(output, args))?;
        let keeper = args.raw(CHECKPOINT.name).map(|name| Keeper::open(name.as_ref(), every)).transpose()?;
        run = keeper.as_ref().and_then(Keeper::checkpoint).cloned().into_iter().fold(run, Run::resume);
        Ok(Job { run, limit, shard, output, destination: None, keeper, problems: 0 })
    }

    /// Whether a listing without a line proves that there is no solution, which that of a shard does not.
    pub fn is_exhaustive(&self) -> bool {
        self.shard.is_none() && self.limit != Some(0)
    }

    /// Whether there is a shard or a checkpoint, which belongs to one problem.
    pub fn takes_one_problem(&self) -> bool {
        self.shard.is_some() || self.keeper.is_some()
    }

    /// Refuses this many problems, if the job takes only one.
    pub fn admit(&self, problems: usize) -> Result {
        if problems > 1 && self.takes_one_problem() {
            let flag = if self.shard.is_some() { SHARD.name } else { CHECKPOINT.name };
            return Err(Failure::error(format!("{flag} takes only one record from --from")).fatal());
        }
        Ok(())
    }

    /// Writes the lines that `list` hands to its sink, and returns what `list` does: how many there were.
    pub fn list(&mut self, list: impl FnOnce(&Run, &mut dyn Sink) -> std::result::Result<u64, Error>) -> Result<u64> {
        let run = self.next_run()?;
        let mut watch = Watch::new(self, Kind::Listing);
        let listed = list(&run, &mut watch);
        watch.finish(listed.clone().map(|lines| u128::from(lines).into()))?;
        Ok(listed?)
    }

    /// Prints the number that `count` arrives at; for a shard, as `COUNT I/N JOB`.
    pub fn count(&mut self, count: impl FnOnce(&Run, Watcher<'_>) -> std::result::Result<Count, Error>) -> Result {
        let run = self.next_run()?;
        let mut watch = Watch::new(self, Kind::Count);
        let counted = count(&run, &mut |progress| watch.progress(progress));
        let result = match (watch.finish(counted)?, self.shard) {
            ((total, Some(words)), Some(shard)) => {
                format!("{total} {shard} {:016x}\n", self.fingerprint(&words, shard))
            }
            ((total, _), _) => format!("{total}\n"),
        };
        if let (Some(keeper), Some(output)) = (&self.keeper, &self.output) {
            keeper.verify_result(&result, output)?;
        }
        self.write(result.as_bytes())
    }

    /// Writes whole lines that come from no engine. The first call opens the output.
    pub fn write(&mut self, lines: &[u8]) -> Result {
        let destination = match &mut self.destination {
            Some(destination) => destination,
            unopened => unopened.insert(Destination::open(self.output.as_deref(), 0)?),
        };
        if destination.write(lines)?.is_empty() { Ok(()) } else { Err(Failure::QUIET) }
    }

    fn next_run(&mut self) -> Result<Run> {
        self.problems += 1;
        self.admit(self.problems).map(|()| self.run.clone())
    }

    /// What all shards of one partition of one job have in common.
    fn fingerprint(&self, words: &str, shard: Shard) -> u64 {
        let release = self.keeper.as_ref().map_or(saved::RELEASE, Keeper::release);
        saved::fingerprint(format!("{words}\n{}\n{release}\n", shard.count()).as_bytes())
    }
}

/// Refuses an output that is also an input or the checkpoint.
fn refuse_other_uses(output: &Path, args: &Args) -> Result {
    let flagged = ["--from", "--puzzle"].into_iter().filter_map(|flag| args.raw(flag));
    let operands = if args.has("--filter") { args.inputs() } else { Vec::new() };
    let inputs = flagged.chain(operands).map(|name| if name == "-" { "/dev/stdin".into() } else { name.into() });
    let checkpoint = args.raw(CHECKPOINT.name).into_iter().flat_map(|name| Store::files(name.as_ref()));
    let mut uses = inputs.map(|path| (path, "an input")).chain(checkpoint.map(|path| (path, "the checkpoint's")));
    match uses.find(|(other, _): &(PathBuf, _)| is_same_file(output, other)) {
        Some((_, role)) => Err(Failure::error(format!("{} is also {role}", output.display())).at(OUTPUT.name)),
        None => Ok(()),
    }
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    match (fs::metadata(a), fs::metadata(b)) {
        (Ok(a), Ok(b)) => a.is_file() && (a.dev(), a.ino()) == (b.dev(), b.ino()),
        _ => {
            let folder = |file: &Path| fs::canonicalize(path::absolute(file).ok()?.parent()?).ok();
            a.file_name() == b.file_name() && folder(a) == folder(b)
        }
    }
}
