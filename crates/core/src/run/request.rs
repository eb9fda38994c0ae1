//! The caller's side of a job: what it is called, how it is to be run, and who hears of it.

use std::cell::Cell;
use std::ops::ControlFlow;

use super::{Checkpoint, Progress, Run, Sink};
use crate::{Error, ErrorKind, Watch};

/// All that is left of a job whose parts are not dealt yet.
const UNDEALT: &str = "undealt";

pub(crate) struct Request<'a> {
    /// What checkpoints call the job. Without a name it has none.
    name: Option<String>,
    pub(crate) run: &'a Run,
    caller: Box<dyn Sink + 'a>,
    pub(super) is_count: bool,
    /// A search that takes turns gives up after so many slices.
    pub(super) most_slices: u64,
    /// A checkpoint that has just this part left is a job that is not begun.
    all_the_work: &'static str,
    checkpoints_taken: Cell<u64>,
}

struct WantsLines<'a>(&'a mut dyn Sink);

impl Sink for WantsLines<'_> {
    fn lines(&mut self, batch: &[u8]) -> ControlFlow<()> {
        self.0.lines(batch)
    }

    fn progress(&mut self, progress: &Progress<'_>) -> ControlFlow<()> {
        self.0.progress(progress)
    }
}

struct WantsTotal<'a>(Watch<'a>);

impl Sink for WantsTotal<'_> {
    fn lines(&mut self, _: &[u8]) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn progress(&mut self, progress: &Progress<'_>) -> ControlFlow<()> {
        (self.0)(progress)
    }
}

impl<'a> Request<'a> {
    pub(crate) fn listing(name: &str, run: &'a Run, sink: &'a mut dyn Sink) -> Request<'a> {
        // A listing that has reached its limit has no work left, so another limit makes another
        // job.
        let name = match run.limit {
            Some(limit) => format!("{name} limit {limit}"),
            None => name.to_owned(),
        };
        Request::new(Some(name), run, Box::new(WantsLines(sink)), false)
    }

    /// A count. If its job makes lines, they are counted and dropped.
    pub(crate) fn count(name: &str, run: &'a Run, watch: Watch<'a>) -> Request<'a> {
        Request::new(
            Some(name.to_owned()),
            run,
            Box::new(WantsTotal(watch)),
            true,
        )
    }

    /// A count that is a step of other work, and so cannot be resumed.
    pub(crate) fn unsaved(run: &'a Run, watch: Watch<'a>) -> Request<'a> {
        Request::new(None, run, Box::new(WantsTotal(watch)), true)
    }

    fn new(
        name: Option<String>,
        run: &'a Run,
        caller: Box<dyn Sink + 'a>,
        is_count: bool,
    ) -> Request<'a> {
        Request {
            name,
            run,
            caller,
            is_count,
            most_slices: u64::MAX,
            all_the_work: UNDEALT,
            checkpoints_taken: Cell::new(0),
        }
    }

    /// Makes a search give up after so many slices, which is the same work on any machine.
    pub(crate) fn within(self, most_slices: u64) -> Request<'a> {
        Request {
            most_slices,
            ..self
        }
    }

    /// Begins the job anew if its checkpoint has only this part, which stands for all the work.
    pub(crate) fn afresh_if_left(self, all_the_work: &'static str) -> Request<'a> {
        Request {
            all_the_work,
            ..self
        }
    }

    /// The checkpoint to go on from, if its parts were dealt. It is an error if it belongs to
    /// another job.
    pub(crate) fn saved(&self) -> Result<Option<&'a Checkpoint>, Error> {
        let (Some(name), Some(saved)) = (&self.name, &self.run.resume) else {
            return Ok(None);
        };
        if saved.job != *name || saved.shard != self.run.shard {
            let theirs = saved.job.as_bytes().escape_ascii();
            let message = format!("it is for another job: '{theirs}', shard {}", saved.shard);
            return Err(Error::new(ErrorKind::Checkpoint, message));
        }
        Ok(
            Some(saved)
                .filter(|saved| saved.left != [UNDEALT] && saved.left != [self.all_the_work]),
        )
    }

    /// Tells the caller that the job is still being planned.
    pub(crate) fn report_planning(&mut self, status: &dyn Fn() -> String) -> ControlFlow<()> {
        let run = self.run;
        self.report(status, None, &|job| {
            run.resume.clone().unwrap_or_else(|| Checkpoint {
                job,
                shard: run.shard,
                deal: None,
                done: 0.into(),
                left: vec![UNDEALT.to_owned()],
            })
        })
    }

    /// `checkpoint` is given the job's name.
    pub(super) fn report(
        &mut self,
        status: &dyn Fn() -> String,
        fraction: Option<f64>,
        checkpoint: &dyn Fn(String) -> Checkpoint,
    ) -> ControlFlow<()> {
        let taken = &self.checkpoints_taken;
        let checkpoint = self.name.as_ref().map(|name| {
            move || {
                taken.set(taken.get() + 1);
                checkpoint(name.clone())
            }
        });
        let progress = Progress {
            status,
            fraction,
            checkpoint: checkpoint.as_ref().map(|make| make as _),
        };
        self.caller.progress(&progress)
    }

    pub(super) fn hand_over(&mut self, lines: &[u8]) -> ControlFlow<()> {
        self.caller.lines(lines)
    }

    /// The most lines that are wanted.
    pub(super) fn limit(&self) -> Option<u64> {
        self.run.limit.filter(|_| !self.is_count)
    }

    /// Whether the caller keeps checkpoints. One is not enough to tell: it may only be after the
    /// job's name.
    pub(crate) fn keeps_checkpoints(&self) -> bool {
        self.checkpoints_taken.get() > 1
    }
}
