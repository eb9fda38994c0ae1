//! What a running engine talks to: it writes the lines, shows progress, saves checkpoints, and
//! stops at a signal or at the timeout.

use std::ops::ControlFlow;

use rudrata_core::{Checkpoint, Count, Error, ErrorKind, Progress, Sink};

use super::Job;
use crate::signals::{self, CaughtSignals};
use crate::{Failure, Meter, Result, Status, note};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum JobKind {
    Listing,
    Count,
}

pub(super) struct JobSink<'a> {
    job: &'a mut Job,
    kind: JobKind,
    meter: Meter,
    /// Until the job has begun there is nothing to put in order, and a signal ends it at once.
    signals: Option<CaughtSignals>,
    /// Where the job stood at its first report or at its last, if it has a shard or a checkpoint.
    latest: Option<Checkpoint>,
    has_begun: bool,
    has_stopped: bool,
    /// Lines that a stalled reader had not taken when a stop was overdue.
    unsent: String,
    failure: Option<Failure>,
}

impl<'a> JobSink<'a> {
    pub(super) fn new(job: &'a mut Job, kind: JobKind) -> JobSink<'a> {
        JobSink {
            job,
            kind,
            meter: Meter::start(),
            signals: None,
            latest: None,
            has_begun: false,
            has_stopped: false,
            unsent: String::new(),
            failure: None,
        }
    }

    /// Returns the engine's answer, with the job's last checkpoint if it has a shard or a checkpoint.
    pub(super) fn finish(
        mut self,
        answer: std::result::Result<Count, Error>,
    ) -> Result<(Count, Option<Checkpoint>)> {
        if let Some(failure) = self.failure {
            return Err(failure.fatal());
        }
        self.save_end(&answer).map_err(Failure::fatal)?;
        let saver = self.job.saver.as_ref();
        let advice = saver.map(|saver| format!("the same command goes on from {}", saver.name()));
        if signals::stop_is_asked() {
            if let Some(advice) = advice {
                note(format_args!("stopped: {advice}"));
            }
            return Err(Failure::QUIET);
        }
        if let Some(timeout) = self.job.options.timeout.filter(|_| self.has_stopped) {
            let seconds = timeout.as_secs_f64();
            let could_resume = self.job.options.takes_checkpoint && self.job.problems == 1;
            let advice = match advice {
                Some(advice) => advice,
                None if could_resume => "with --checkpoint, a job can go on".to_owned(),
                None => "it needs a longer --timeout".to_owned(),
            };
            let cause = format!("gave up after {seconds} s: {advice}");
            return Err(Failure::new(Status::GaveUp, cause).fatal());
        }
        Ok((answer?, self.latest))
    }

    /// Saves the end of a job that has reached it, and waits for the last save.
    fn save_end(&mut self, answer: &std::result::Result<Count, Error>) -> Result {
        let Some(saver) = &mut self.job.saver else {
            // An answer that needed no search has not opened the output yet.
            return if answer.is_ok() {
                self.job.write(&[])
            } else {
                Ok(())
            };
        };
        match (answer, &self.latest) {
            (Err(error), _) if error.kind() == ErrorKind::Checkpoint => {
                let cause = format!("{error}; to begin anew, name another file");
                return Err(Failure::error(cause).in_file(saver.name()));
            }
            (Ok(total), Some(saved)) if self.has_begun && !self.has_stopped => {
                let end = saved.finished(total.clone());
                saver.begin_saving(end, self.job.destination.as_ref(), &self.unsent)?;
            }
            _ => {}
        }
        saver.finish_saving()
    }

    fn take_progress(&mut self, progress: &Progress<'_>) -> Result {
        self.meter.show_progress(progress);
        let now = || {
            let checkpoint = progress.checkpoint();
            checkpoint.ok_or_else(|| Failure::error("this job cannot be divided or resumed"))
        };
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        if is_first && self.job.takes_one_problem() {
            self.begin(Some(&now()?))?;
        } else if is_first {
            self.begin(None)?;
        } else if self.latest.is_some() && progress.fraction() == Some(1.0) {
            // At its first report a count may not have been dealt yet.
            self.latest = progress.checkpoint();
        }
        self.has_stopped = signals::stop_is_asked() || self.job.is_out_of_time();
        // Engines report far more often than it pays to describe their work.
        if let Some(saver) = &mut self.job.saver
            && (is_first || self.has_stopped || saver.is_due()?)
        {
            saver.begin_saving(now()?, self.job.destination.as_ref(), &self.unsent)?;
        }
        Ok(())
    }

    /// No file is touched before the engine has accepted the job and its checkpoint.
    fn begin(&mut self, now: Option<&Checkpoint>) -> Result {
        self.latest = now.cloned();
        let output = self.job.options.output.as_deref();
        let mut owed = String::new();
        match (self.job.saver.as_mut().zip(now), self.kind) {
            (None, JobKind::Count) => return self.job.write(&[]),
            (None, JobKind::Listing) => self.job.write(&[])?,
            (Some((saver, now)), JobKind::Count) => saver.begin_count(now, output)?,
            (Some((saver, now)), JobKind::Listing) => {
                self.job.destination = Some(saver.begin_listing(now, output)?);
                owed = saver.unsent().to_owned();
            }
        }
        self.signals = Some(CaughtSignals::new());
        if owed.is_empty() {
            Ok(())
        } else {
            self.write(owed.as_bytes())
        }
    }

    fn write(&mut self, lines: &[u8]) -> Result {
        let (Some(saver), Some(output)) = (&mut self.job.saver, &mut self.job.destination) else {
            return self.job.write(lines);
        };
        if output.is_empty_file() && !lines.is_empty() {
            saver.save_beginning(lines, output)?;
        }
        let rest = if self.unsent.is_empty() {
            output.write(lines)?
        } else {
            lines
        };
        self.unsent += &String::from_utf8_lossy(rest);
        Ok(())
    }

    fn go_on_unless(&mut self, outcome: Result) -> ControlFlow<()> {
        self.failure = self.failure.take().or(outcome.err());
        if self.failure.is_some() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

impl Sink for JobSink<'_> {
    fn lines(&mut self, batch: &[u8]) -> ControlFlow<()> {
        let written = self.write(batch);
        self.go_on_unless(written)
    }

    fn progress(&mut self, progress: &Progress<'_>) -> ControlFlow<()> {
        let taken = self.take_progress(progress);
        self.go_on_unless(taken)?;
        if self.has_stopped {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}
