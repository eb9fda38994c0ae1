//! Draws solutions with nearly equal chances from the runs of an estimator.
//!
//! A run ends with an estimate, and with one solution that it picks by weight. Let a run count in
//! proportion to its estimate, and every solution is exactly as likely as any other: that is the
//! same fact as the estimate's having no bias. So a run is kept with the chance of its estimate over
//! a *ceiling*. Only what lies above the ceiling is lost. Trial runs set it, with a population so
//! large that their estimates agree.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::estimator::{Estimator, GoOn};
use crate::{Square, random};

const FIRST_POPULATION: u64 = 16;
const TRIAL_RUNS: u64 = 64;
/// The most that the estimates of the trial may spread: their variance over their mean squared.
const MOST_SPREAD: f64 = 0.25;
/// The ceiling, over the highest estimate of the trial.
const HEADROOM: f64 = 1.25;

pub(crate) struct FairDraws<'a> {
    estimator: &'a dyn Estimator,
    population: usize,
    log_ceiling: f64,
}

impl<'a> FairDraws<'a> {
    /// `None` if no run of up to `most_work` steps is steady enough.
    pub(crate) fn new(
        estimator: &'a dyn Estimator,
        squares: usize,
        most_work: u64,
        go_on: GoOn<'_>,
    ) -> ControlFlow<(), Option<FairDraws<'a>>> {
        let largest = estimator.largest_population(squares);
        let largest = largest.min(most_work / estimator.cost());
        let mut population = FIRST_POPULATION;
        while population <= largest {
            if let Some(highest) = trial(estimator, population, go_on)? {
                return ControlFlow::Continue(Some(FairDraws {
                    estimator,
                    population: population as usize,
                    log_ceiling: highest + HEADROOM.ln(),
                }));
            }
            population *= 2;
        }
        ControlFlow::Continue(None)
    }

    /// The solution of one run, if that is kept.
    pub(crate) fn attempt(&self, rng: &mut Rng) -> Option<Vec<Square>> {
        let unwatched = &|| ControlFlow::Continue(());
        let run = self.estimator.run(self.population, 1, rng, unwatched);
        let mut outcome = run.continue_value()??;
        let is_kept = rng.f64() < (outcome.log_total - self.log_ceiling).exp();
        outcome.solutions.pop().filter(|_| is_kept)
    }
}

/// The logarithm of the highest estimate, if the runs agree.
fn trial(
    estimator: &dyn Estimator,
    population: u64,
    go_on: GoOn<'_>,
) -> ControlFlow<(), Option<f64>> {
    let mut logs = Vec::new();
    let mut highest = f64::MIN;
    for number in 1..=TRIAL_RUNS {
        let rng = &mut random::stream(population, number);
        let outcome = estimator.run(population as usize, 0, rng, go_on)?;
        let log = outcome.map_or(f64::NEG_INFINITY, |outcome| outcome.log_total);
        highest = highest.max(log);
        logs.push(log);
        if number.is_multiple_of(8) && !agree(&logs, highest) {
            return ControlFlow::Continue(None);
        }
    }
    ControlFlow::Continue(Some(highest))
}

fn agree(logs: &[f64], highest: f64) -> bool {
    let estimates = || logs.iter().map(|log| (log - highest).exp());
    let sum: f64 = estimates().sum();
    let squares: f64 = estimates().map(|estimate| estimate * estimate).sum();
    sum > 0.0 && logs.len() as f64 * squares <= (1.0 + MOST_SPREAD) * sum * sum
}
