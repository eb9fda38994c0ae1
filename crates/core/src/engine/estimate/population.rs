//! Weighted samples, and the copying of heavy ones over light ones.

use fastrand::Rng;

/// Samples are copied when the weights are worth less than this share of as many equal ones.
const EVENNESS: f64 = 0.7;

/// The weight of a sample that cannot become a solution.
pub(super) const DEAD: f64 = f64::NEG_INFINITY;

/// The samples of one run.
pub(super) struct Population<S> {
    samples: Vec<S>,
    /// The logarithm of each sample's weight.
    logs: Vec<f64>,
}

impl<S: Clone> Population<S> {
    pub(super) fn new(size: usize, sample: S, log_weight: f64) -> Population<S> {
        Population { samples: vec![sample; size], logs: vec![log_weight; size] }
    }

    /// Lets `advance` change each living sample and give the logarithm of a factor for its weight.
    pub(super) fn advance(&mut self, mut advance: impl FnMut(&mut S) -> f64) {
        let living = self.samples.iter_mut().zip(&mut self.logs).filter(|(_, log)| **log > DEAD);
        living.for_each(|(sample, log)| *log += advance(sample));
    }

    /// Makes the weights equal by copying samples, if they have become uneven. Says whether any sample lives.
    pub(super) fn settle(&mut self, rng: &mut Rng) -> bool {
        let Some((log_mean, weights)) = self.weights() else { return false };
        if EVENNESS * weights.iter().map(|weight| weight * weight).sum::<f64>() > weights.len() as f64 {
            let mut copies = vec![0; weights.len()];
            comb(&weights, weights.len(), rng).for_each(|sample| copies[sample] += 1);
            let vacant = (0..copies.len()).filter(|&sample| copies[sample] == 0);
            let spare = (0..copies.len()).flat_map(|sample| (1..copies[sample]).map(move |_| sample));
            spare.zip(vacant).for_each(|(from, to)| self.samples[to] = self.samples[from].clone());
            self.logs.fill(log_mean);
        }
        true
    }

    /// The logarithm of the mean weight, and `count` samples that are drawn by weight, unless all are dead.
    pub(super) fn result(&self, count: usize, rng: &mut Rng) -> Option<(f64, Vec<&S>)> {
        let (log_mean, weights) = self.weights()?;
        Some((log_mean, comb(&weights, count, rng).map(|sample| &self.samples[sample]).collect()))
    }

    /// The logarithm of the mean weight, and the weights over that mean, unless all are dead.
    fn weights(&self) -> Option<(f64, Vec<f64>)> {
        let most = self.logs.iter().copied().reduce(f64::max).filter(|&most| most > DEAD)?;
        let mut weights: Vec<f64> = self.logs.iter().map(|log| (log - most).exp()).collect();
        let mean = weights.iter().sum::<f64>() / weights.len() as f64;
        weights.iter_mut().for_each(|weight| *weight /= mean);
        Some((most + mean.ln(), weights))
    }
}

/// The places among `weights`, whose mean is 1, that lie under a comb of evenly spaced teeth, shifted at random.
fn comb(weights: &[f64], teeth: usize, rng: &mut Rng) -> impl Iterator<Item = usize> {
    let (spacing, shift) = (weights.len() as f64 / teeth as f64, rng.f64());
    let last = weights.iter().rposition(|&weight| weight > 0.0).unwrap_or(0);
    let (mut place, mut reached) = (0, weights[0]);
    (0..teeth).map(move |tooth| {
        while place < last && reached <= (tooth as f64 + shift) * spacing {
            place += 1;
            reached += weights[place];
        }
        place
    })
}
