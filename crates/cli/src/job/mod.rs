//! Runs a listing or a count, with the flags that all such jobs share.

use std::ops::ControlFlow;

use rudrata_core::{Count, Error, Progress, Run, Sink};

use crate::{Args, Failure, Flag, Meter, Output, Result, THREADS};

/// The flags of every listing and count.
pub const JOB_FLAGS: &[Flag] = &[THREADS];

/// A listing or a count that is ready to run.
#[derive(Debug)]
pub struct Job {
    run: Run,
}

type Watch<'a> = &'a mut dyn FnMut(&Progress<'_>) -> ControlFlow<()>;

impl Job {
    /// Reads [`JOB_FLAGS`], and `--limit` if the command has it.
    pub fn from_args(args: &Args) -> Result<Job> {
        let run = Run::new().threads(args.threads()?);
        Ok(Job { run: args.number("--limit")?.into_iter().fold(run, Run::limit) })
    }

    /// Writes the lines that `list` hands to its sink, and returns what `list` does: how many there were.
    pub fn list(&mut self, list: impl FnOnce(&Run, &mut dyn Sink) -> std::result::Result<u64, Error>) -> Result<u64> {
        let mut writer = Writer { out: Output::stdout(), meter: Meter::start(), failure: None };
        let listed = list(&self.run, &mut writer);
        writer.failure.map_or_else(|| Ok(listed?), Err)
    }

    /// Prints the number that `count` arrives at.
    pub fn count(&mut self, count: impl FnOnce(&Run, Watch<'_>) -> std::result::Result<Count, Error>) -> Result {
        let mut meter = Meter::start();
        let total = count(&self.run, &mut |progress| {
            meter.show_progress(progress);
            ControlFlow::Continue(())
        })?;
        Output::stdout().print(&format!("{total}\n"))
    }
}

struct Writer {
    out: Output,
    meter: Meter,
    failure: Option<Failure>,
}

impl Sink for Writer {
    fn lines(&mut self, batch: &[u8]) -> ControlFlow<()> {
        self.failure = self.out.write(batch).err();
        if self.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn progress(&mut self, progress: &Progress<'_>) -> ControlFlow<()> {
        self.meter.show_progress(progress);
        ControlFlow::Continue(())
    }
}
