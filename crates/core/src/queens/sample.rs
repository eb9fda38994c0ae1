//! Solutions at random, each with equal chance.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::find::{find, regular};
use super::plan::ListPlan;
use super::reduce::{reason, reduce};
use crate::cpu::Detected;
use crate::engine::queens::{Chain, Enumerate, ExactSampler, Vacancies};
use crate::run::in_order;
use crate::{
    Error, ErrorKind, Progress, QueensProblem, Reason, Run, SampleMethod, Sink, limits, random,
};

/// The most empty rows of a board that is sampled. One draw then takes seconds.
const ROWS_TO_SAMPLE: usize = 10_000;

/// The most moves of a Markov chain to its first solution.
const MOVES_TO_SOLUTION: u64 = 1 << 25;

/// Draws `draws` solutions independently, each with equal chance, and hands them to `sink` as
/// lines. Says how they were drawn, or gives a proof that there is no solution.
///
/// The same `seed` and release give the same lines on any number of threads, and a longer sample
/// begins with the shorter one. A [`Run`] with a shard is refused: use another seed instead. Up to
/// 10,000 rows may be empty. The classes of a unique problem are drawn exactly or not at all.
///
/// ```
/// use std::ops::ControlFlow;
/// use rudrata_core::{QueensProblem, Run, SampleMethod, queens};
///
/// let mut text = String::new();
/// let mut keep = |lines: &[u8]| {
///     text += &String::from_utf8_lossy(lines);
///     ControlFlow::Continue(())
/// };
/// let how = queens::sample(&QueensProblem::new(8)?, 5, 0, &Run::new(), &mut keep)?;
/// assert_eq!((how, text.lines().count()), (Ok(SampleMethod::Exact), 5));
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn sample(
    problem: &QueensProblem,
    draws: u64,
    seed: u64,
    run: &Run,
    sink: &mut dyn Sink,
) -> Result<Result<SampleMethod, Reason>, Error> {
    run.check_whole("a sample")?;
    let Some(vacancies) = reduce(problem) else {
        return Ok(Err(reason(problem)));
    };
    if vacancies.len() > ROWS_TO_SAMPLE {
        let what = format!("N = {}", problem.size());
        return Err(Error::limit(
            what,
            ROWS_TO_SAMPLE,
            "empty rows for sampling",
        ));
    }
    let mut drawing = Drawing {
        draws: run.limit.map_or(draws, |limit| limit.min(draws)),
        seed,
        threads: run.threads,
        sink,
    };
    if vacancies.len() <= limits::QUEENS_TO_LIST {
        let outcome = match ListPlan::new(problem, Detected::best())? {
            ListPlan::Rows(search) => drawing.exactly(&search, problem.size())?,
            ListPlan::Orbits(search) => drawing.exactly(&search, problem.size())?,
        };
        match outcome {
            Exactly::Drawn => return Ok(Ok(SampleMethod::Exact)),
            Exactly::NoSolution => return Ok(Err(reason(problem))),
            Exactly::TooCostly => {}
        }
    }
    // Only a search can prove that there is nothing to draw.
    let watch = &mut |progress: &Progress<'_>| drawing.sink.progress(progress);
    if regular(problem).is_none()
        && let Err(reason) = find(problem, 0, watch)?
    {
        return Ok(Err(reason));
    }
    if run.is_exact || problem.is_unique() {
        let why = "gave up: the solutions are too many to count, and so to draw exactly";
        return Err(Error::new(ErrorKind::GaveUp, why));
    }
    drawing.approximately(&vacancies)?;
    Ok(Ok(SampleMethod::Approximate))
}

/// What came of trying to draw exactly.
enum Exactly {
    Drawn,
    NoSolution,
    TooCostly,
}

/// A sample that is to be drawn. Each draw has a stream of random numbers of its own.
pub(super) struct Drawing<'a> {
    pub(super) draws: u64,
    pub(super) seed: u64,
    pub(super) threads: usize,
    pub(super) sink: &'a mut dyn Sink,
}

impl Drawing<'_> {
    fn exactly(&mut self, tree: &impl Enumerate, size: u32) -> Result<Exactly, Error> {
        let watch = &mut |progress: &Progress<'_>| self.sink.progress(progress);
        let Some(sampler) = ExactSampler::new(tree, self.threads, watch)? else {
            return Ok(Exactly::TooCostly);
        };
        if sampler.is_empty() {
            return Ok(Exactly::NoSolution);
        }
        // A task writes a few kilobytes.
        let draws_per_task = (1024 / size as usize).max(1);
        self.draw_all(draws_per_task, |mut rng, scratch, out| {
            sampler.draw(&mut rng, scratch, out);
            Ok(())
        })?;
        Ok(Exactly::Drawn)
    }

    pub(super) fn approximately(&mut self, vacancies: &Vacancies) -> Result<(), Error> {
        self.draw_all(1, |rng, (): &mut (), out| {
            let mut chain = Chain::new(vacancies, rng);
            if !(chain.descend(MOVES_TO_SOLUTION) && chain.mix()) {
                let why = "gave up: the solutions are too many to count, and too scattered for a \
                           random walk to draw them fairly";
                return Err(Error::new(ErrorKind::GaveUp, why));
            }
            chain.placement().write_line(out);
            Ok(())
        })
    }

    /// Calls `draw` to append each line, with a thread's buffers, and hands them over in order.
    fn draw_all<S: Default>(
        &mut self,
        draws_per_task: usize,
        draw: impl Fn(Rng, &mut S, &mut Vec<u8>) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        let Drawing { draws, seed, .. } = *self;
        let work = |scratch: &mut S, first: u64| {
            let end = draws.min(first.saturating_add(draws_per_task as u64));
            let mut lines = Vec::new();
            for number in first..end {
                draw(random::stream(seed, number), scratch, &mut lines)?;
            }
            Ok((lines, end))
        };
        let mut outcome = Ok(());
        let tasks = (0..draws).step_by(draws_per_task);
        let _ = in_order(self.threads, tasks, work, |drawn| match drawn {
            Ok((lines, done)) => self.hand_over(&lines, done),
            Err(error) => {
                outcome = Err(error);
                ControlFlow::Break(())
            }
        });
        outcome
    }

    fn hand_over(&mut self, lines: &[u8], done: u64) -> ControlFlow<()> {
        self.sink.lines(lines)?;
        self.sink.progress(&Progress {
            status: &|| format!("{done} drawn"),
            fraction: Some(done as f64 / self.draws as f64),
            checkpoint: None,
        })
    }
}
