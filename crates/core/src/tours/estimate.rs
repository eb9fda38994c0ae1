//! The number of solutions, roughly, where counting them is out of reach.

use std::f64::consts::{LN_10, LOG10_2};
use std::fmt;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::Reason;
use crate::engine::estimate::{Runs, Sampler};
use crate::engine::find::refute;
use crate::run::in_order;
use crate::{Error, ErrorKind, Problem, Progress, Run, random};

/// The runs that the samples are spread over, unless the populations would then be too large.
const RUNS: u64 = 32;
/// The runs that are made however short the time is.
const FEWEST_RUNS: u64 = 4;
/// Steps of work that a slow processor does in a second.
const STEPS_A_SECOND: f64 = 8e6;
/// Steps of work that are worth a thread.
const STEPS_A_THREAD: u64 = 50_000;

/// How much work goes into an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// This many attempts at a solution, at least two. The result then depends on the seed alone.
    Samples(u64),
    /// About this long.
    Time(Duration),
}

/// Estimates the number of lines that [`list`](super::list) would give, or gives a quick proof that there are none.
///
/// Of `run`, only the threads matter. It is an error if no sample became a solution ([`ErrorKind::GaveUp`]), or if
/// `watch`, which is called now and then, answers `Break`.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use rudrata_core::tours::{self, Effort};
/// use rudrata_core::{Problem, Run};
///
/// let problem = Problem::new("8x8".parse()?, "knight".parse()?).closed(true);
/// let estimate = tours::estimate(&problem, Effort::Samples(20_000), 1, &Run::new(), &mut |_| ControlFlow::Continue(()))?;
/// assert_eq!(estimate.unwrap().log10().floor(), 13.0);
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn estimate(
    problem: &Problem,
    effort: Effort,
    seed: u64,
    run: &Run,
    watch: &mut dyn FnMut(&Progress<'_>) -> ControlFlow<()>,
) -> Result<Result<Estimate, Reason>, Error> {
    let began = Instant::now();
    problem.board().check_listable()?;
    if matches!(effort, Effort::Samples(..2)) {
        return Err(Error::input("an interval takes at least 2 samples"));
    }
    if let Some(reason) = refute(problem) {
        return Ok(Err(reason));
    }
    let sampler = Sampler::new(problem).ok_or_else(|| Error::input("the demands contradict each other"))?;
    let schedule = Schedule::new(&sampler, effort, began);
    let (runs, samples) = schedule.follow(&sampler, seed, run.threads, watch).ok_or_else(Error::stopped)?;
    let none = || format!("gave up: none of {samples} samples became a tour, but there may be one");
    Estimate::of(&runs, samples).map(Ok).ok_or_else(|| Error::new(ErrorKind::GaveUp, none()))
}

/// How the effort is divided into runs.
struct Schedule {
    runs: u64,
    size: u64,
    /// The runs that have one sample more.
    larger: u64,
    began: Instant,
    time: Option<Duration>,
}

impl Schedule {
    fn new(sampler: &Sampler, effort: Effort, began: Instant) -> Schedule {
        match effort {
            Effort::Samples(samples) => {
                let runs = samples.div_ceil(sampler.largest_population()).max(RUNS).min(samples);
                Schedule { runs, size: samples / runs, larger: samples % runs, began, time: None }
            }
            Effort::Time(time) => {
                let samples = (time.as_secs_f64() * STEPS_A_SECOND) as u64 / sampler.cost();
                let size = (samples / (2 * FEWEST_RUNS)).min(sampler.largest_population()).max(1);
                Schedule { runs: u64::MAX, size, larger: 0, began, time: Some(time) }
            }
        }
    }

    /// Makes the runs, and counts their samples. It gives `None` if `watch` ends them.
    fn follow(
        &self,
        sampler: &Sampler,
        seed: u64,
        threads: usize,
        watch: &mut dyn FnMut(&Progress<'_>) -> ControlFlow<()>,
    ) -> Option<(Runs, u64)> {
        let (mut runs, mut samples, stopped) = (Runs::NONE, 0, AtomicBool::new(false));
        let work = |(): &mut (), number| {
            let is_late = || number >= FEWEST_RUNS && self.time.is_some_and(|time| self.began.elapsed() >= time);
            let is_over = || stopped.load(Ordering::Relaxed) || is_late();
            let size = self.size + u64::from(number < self.larger);
            let go_on = || if is_over() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
            Some((sampler.run(size as usize, random::stream(seed, number), &go_on)?, size))
        };
        let worth = self.runs.saturating_mul(self.size * sampler.cost()) / STEPS_A_THREAD;
        let _ = in_order(worth.clamp(1, threads as u64) as usize, 0..self.runs, work, |result| {
            let Some((log, size)) = result else { return ControlFlow::Break(()) };
            runs.add(log);
            samples += size;
            let so_far = Estimate::of(&runs, samples).filter(|_| runs.count() > 1);
            let status = || so_far.map_or_else(|| format!("{samples} samples"), |estimate| estimate.to_string());
            let answer = watch(&Progress { status: &status, fraction: Some(self.fraction(&runs)), checkpoint: None });
            stopped.store(answer.is_break(), Ordering::Relaxed);
            answer
        });
        (!stopped.into_inner()).then_some((runs, samples))
    }

    fn fraction(&self, done: &Runs) -> f64 {
        let by_the_clock = |time| self.began.elapsed().div_duration_f64(time).min(1.0);
        self.time.map_or(done.count() as f64 / self.runs as f64, by_the_clock)
    }
}

/// A number of solutions with its 95% interval. It may be far too large for an `f64`, so it is given by logarithms.
///
/// It prints as `ESTIMATE LOW HIGH`: whole numbers below a million, else such as `1.9592e16`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    log10: f64,
    margin: f64,
    samples: u64,
}

impl Estimate {
    fn of(runs: &Runs, samples: u64) -> Option<Estimate> {
        Some(Estimate { log10: runs.log_mean()? / LN_10, margin: runs.margin() / LN_10, samples })
    }

    /// The decimal logarithm of the estimate. A solution was seen, so the estimate is at least 1.
    pub fn log10(&self) -> f64 {
        self.log10.max(0.0)
    }

    /// The decimal logarithms of the interval's low and high ends.
    pub fn log10_interval(&self) -> (f64, f64) {
        ((self.log10 - self.margin).max(0.0), (self.log10 + self.margin).max(0.0))
    }

    /// The attempts at a solution that were made.
    pub fn samples(&self) -> u64 {
        self.samples
    }

    /// Whether the interval reaches more than twice as high as the estimate. A few lucky samples then carry it, and
    /// the truth may lie far above the interval.
    pub fn is_shaky(&self) -> bool {
        self.margin > LOG10_2
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The interval is rounded outwards, but not for the mere noise of floating point.
        let (low, high) = self.log10_interval();
        let (low, high) = (decimal(low, |x| (x + 1e-6).floor()), decimal(high, |x| (x - 1e-6).ceil()));
        write!(f, "{} {low} {high}", decimal(self.log10(), f64::round))
    }
}

fn decimal(log10: f64, round: fn(f64) -> f64) -> String {
    if log10 < 6.0 {
        return format!("{}", round(10f64.powf(log10)));
    }
    let (digits, exponent) = (round(10f64.powf(4.0 + log10.fract())), log10 as u64);
    if digits < 1e5 { format!("{:.4}e{exponent}", digits / 1e4) } else { format!("1.0000e{}", exponent + 1) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_print_with_the_interval_rounded_outwards() {
        let text = |log10, margin| Estimate { log10, margin, samples: 2 }.to_string();
        assert_eq!(text(1728f64.log10(), 0.0), "1728 1728 1728");
        assert_eq!(text(1728f64.log10(), 0.001), "1728 1724 1732");
        assert_eq!(text(-0.2, 0.4), "1 1 2");
        assert_eq!(text(1000.0 - 1e-7, 1e-5), "1.0000e1000 9.9997e999 1.0001e1000");
    }
}
