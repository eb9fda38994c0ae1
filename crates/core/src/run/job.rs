//! Deals, saves and resumes a listing or a count, keeps its total, and reports its progress.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::agenda::Agenda;
use super::total::Total;
use super::{Batch, Checkpoint, Request, Run, Shard};
use crate::cpu::Detected;
use crate::{Count, Error, ErrorKind, Watch, random};

/// The crate's own tests can stop a job after any of its parts.
const REPORT_EVERY: Duration = Duration::from_millis(if cfg!(test) { 0 } else { 5 });

/// A short search ends after so many reports.
const REPORTS_TO_FIND: u32 = 100;

/// Work that comes in parts, each of which stands for some of the solutions.
pub(crate) trait Job {
    /// Constraints on the solutions, and never a place in a search.
    type Part;

    /// The parts that make up `shard`, in order. They depend on nothing but the job and the shard.
    fn deal(&self, shard: Shard) -> Vec<Self::Part>;

    /// Adds `part` to the lines of a checkpoint.
    fn write(&self, part: &Self::Part, lines: &mut Vec<String>);

    /// Reads one such line, of this release or an earlier one.
    fn read(&self, line: &str) -> Result<Self::Part, Error>;

    /// The work that `part` is thought to take, on any scale.
    fn work(&self, _part: &Self::Part) -> f64 {
        1.0
    }
}

/// A job that is under way. Its total and its agenda together always make up the whole shard.
pub(crate) struct Runner<'a, P> {
    job: &'a dyn Job<Part = P>,
    pub(super) request: Request<'a>,
    pub(super) agenda: Agenda<P>,
    total: Total,
    deal: Option<u64>,
    /// Room for the images of a batch.
    sheet: Batch,
    cpu: Detected,
    report_due: Instant,
    is_stopped: bool,
}

impl<'a, P> Runner<'a, P> {
    /// Deals the parts of `job`, or reads them from the request's checkpoint. A damaged one is
    /// refused before the caller hears of any progress.
    pub(crate) fn begin(job: &'a dyn Job<Part = P>, request: Request<'a>) -> Result<Self, Error> {
        let shard = request.run.shard;
        let (total, parts, deal) = match request.saved()? {
            Some(saved) => {
                let (total, parts) = read(job, saved)?;
                (total, parts, saved.deal)
            }
            None => {
                let is_summed = request.is_count && shard != Shard::WHOLE;
                let deal = is_summed.then(|| fingerprint(job, shard.first()));
                (Total::default(), job.deal(shard), deal)
            }
        };
        if !request.is_count && total.whole > u128::from(u64::MAX).into() {
            return Err(Checkpoint::damaged("done"));
        }
        let with_work = |part| {
            let work = job.work(&part);
            (part, work)
        };
        Ok(Runner {
            job,
            request,
            agenda: Agenda::new(parts.into_iter().map(with_work)),
            total,
            deal,
            sheet: Batch::default(),
            cpu: Detected::best(),
            report_due: Instant::now(),
            is_stopped: false,
        })
    }

    pub(crate) fn settings(&self) -> &'a Run {
        self.request.run
    }

    pub(crate) fn keeps_checkpoints(&self) -> bool {
        self.request.keeps_checkpoints()
    }

    /// The part to work on.
    pub(crate) fn next(&self) -> Option<&P> {
        self.agenda.next()
    }

    /// Puts smaller `parts`, each with its work, in the place of the next one. There are none once
    /// that is added to the total.
    pub(crate) fn replace_next(&mut self, parts: Vec<(P, f64)>) {
        self.agenda.replace_next(parts);
    }

    /// Adds so many `eighths` of the number with these digits in base 2^64, lowest first.
    pub(crate) fn add(&mut self, words: &[u64], eighths: u32) {
        self.total.add(words, eighths);
    }

    /// Hands over as much of `batch` as the limit allows, and breaks when no more is wanted.
    pub(crate) fn deliver(&mut self, batch: &Batch) -> ControlFlow<()> {
        let mut sheet = std::mem::take(&mut self.sheet);
        let flow = batch.unfold(&mut sheet, self.cpu, |lines| self.hand_over(lines));
        self.sheet = sheet;
        flow
    }

    fn hand_over(&mut self, batch: &Batch) -> ControlFlow<()> {
        let wanted = self.request.limit().map_or(u64::MAX, |limit| {
            limit.saturating_sub(self.total.whole.saturating_u64())
        });
        let mut bytes = batch.bytes();
        if wanted < batch.line_count() {
            let ends = memchr::memchr_iter(b'\n', bytes).take(wanted as usize);
            bytes = &bytes[..ends.last().map_or(0, |newline| newline + 1)];
        }
        if !bytes.is_empty() {
            self.total.whole += &u128::from(wanted.min(batch.line_count())).into();
            self.is_stopped = self.request.hand_over(bytes).is_break();
        }
        if self.is_stopped || wanted <= batch.line_count() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Reports, if it is time to.
    pub(crate) fn tick(&mut self, of_next: Option<f64>, status: Status<'_>) -> ControlFlow<()> {
        if Instant::now() < self.report_due {
            return ControlFlow::Continue(());
        }
        self.report(of_next, status)
    }

    /// Tells the caller how far the job is. `of_next` is the share of the next part that is done,
    /// unless nothing is known of the parts' sizes.
    pub(crate) fn report(&mut self, of_next: Option<f64>, status: Status<'_>) -> ControlFlow<()> {
        let shard = self.request.run.shard;
        let checkpoint = |job| {
            let mut left = Vec::new();
            for part in self.agenda.parts() {
                self.job.write(part, &mut left);
            }
            left.extend(self.total.eighths_line());
            Checkpoint {
                job,
                shard,
                deal: self.deal,
                done: self.total.whole.clone(),
                left,
            }
        };
        let fraction = of_next.map(|of_next| self.agenda.fraction(of_next));
        let status = || status(&self.total.whole);
        let heard = self.request.report(&status, fraction, &checkpoint);
        self.is_stopped = heard.is_break();
        self.report_due = Instant::now() + REPORT_EVERY;
        heard
    }

    /// The total. Unless the caller stopped the job, it hears that nothing is left. To stop a
    /// listing is no error.
    pub(crate) fn finish(mut self) -> Result<Ended, Error> {
        if !self.is_stopped {
            // The eighths come out even, unless a checkpoint was wrong.
            if let Some(line) = self.total.eighths_line() {
                return Err(Checkpoint::damaged(&line));
            }
            self.agenda = Agenda::new([]);
            let _ = self.report(Some(0.0), &|total| format!("{total} in all"));
        }
        if self.is_stopped && self.request.is_count {
            return Err(Error::stopped());
        }
        Ok(Ended {
            total: self.total.whole,
            was_resumed: self.request.run.resume.is_some(),
            has_seen_all: !self.is_stopped
                && self.request.run.shard == Shard::WHOLE
                && self.request.limit() != Some(0),
        })
    }
}

/// What a job has come to.
pub(crate) struct Ended {
    pub(crate) total: Count,
    /// Whether a total of 0 is a proof.
    has_seen_all: bool,
    was_resumed: bool,
}

impl Ended {
    /// The lines of a listing, unless it has proved that there is no solution. A checkpoint is not
    /// taken at its word for that, if a short search `finds_one`.
    pub(crate) fn lines_unless_none(
        &self,
        finds_one: impl FnOnce(Watch<'_>) -> bool,
    ) -> Result<Option<u64>, Error> {
        let lines = self.total.saturating_u64();
        if lines > 0 || !self.has_seen_all {
            return Ok(Some(lines));
        }
        let mut reports = 0..REPORTS_TO_FIND;
        let briefly: Watch<'_> = &mut |_| {
            reports
                .next()
                .map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
        };
        if self.was_resumed && finds_one(briefly) {
            let message = "it is damaged: it accounts for no solution, but there is one";
            return Err(Error::new(ErrorKind::Checkpoint, message));
        }
        Ok(None)
    }
}

/// A few words for a status line, given the total so far.
type Status<'a> = &'a dyn Fn(&Count) -> String;

fn read<P>(job: &dyn Job<Part = P>, saved: &Checkpoint) -> Result<(Total, Vec<P>), Error> {
    let mut total = Total {
        whole: saved.done.clone(),
        eighths: 0,
    };
    let mut parts = Vec::new();
    for line in &saved.left {
        match Total::eighths_in(line) {
            Some(eighths) if total.eighths == 0 => total.eighths = eighths,
            _ => parts.push(job.read(line)?),
        }
    }
    Ok((total, parts))
}

/// Stands for the parts of one shard, and so for the way in which all are dealt.
fn fingerprint<P>(job: &dyn Job<Part = P>, shard: Shard) -> u64 {
    let mut lines = Vec::new();
    for part in job.deal(shard) {
        job.write(&part, &mut lines);
    }
    let text = lines.join("\n");
    let mix_in = |hash, byte| random::mix(hash ^ u64::from(byte));
    text.bytes().fold(0, mix_in)
}

/// Ends a job whose `total` needed no parts. It all falls to the first shard, and whatever a
/// checkpoint had left is dropped.
pub(crate) fn finish_with(total: Count, request: Request<'_>) -> Result<Ended, Error> {
    struct NoParts;

    impl Job for NoParts {
        type Part = ();

        fn deal(&self, _: Shard) -> Vec<()> {
            Vec::new()
        }

        fn write(&self, (): &(), _: &mut Vec<String>) {}

        fn read(&self, _: &str) -> Result<(), Error> {
            Ok(())
        }
    }

    let is_first = request.run.shard.index() == 0;
    let mut runner = Runner::begin(&NoParts, request)?;
    runner.total.eighths = 0;
    if is_first {
        runner.total.whole = total;
    }
    runner.finish()
}
