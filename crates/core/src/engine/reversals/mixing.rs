//! Tests whether chains forget where they began, as they must if their samples are to be fair.
//!
//! Chains from unrelated tours each give a few samples. For every move, and every region in which
//! an end may lie, a chi-square compares how often the chains have it. Where reversals cannot undo a
//! move, the chains disagree on it; where they are slow to, they disagree a little on all.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::{Chain, ChainGraph};
use crate::{Board, Square, random};

pub(crate) const CHAINS: usize = 12;
const SAMPLES: usize = 12;
/// The most that the choice of a chain may explain of any one trait's variance.
const MOST_EXPLAINED: f64 = 0.5;
/// The most that the mean chi-square may be, over that of independent samples.
const MOST_INFLATION: f64 = 1.25;
/// A chain that takes this many times its forecast for its samples is stuck.
const MOST_DELAY: u64 = 200;

/// Something that a tour has or lacks.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Trait {
    Move([Square; 2]),
    /// An end lies in this one of 4x4 regions.
    EndIn([u32; 2]),
}

/// Whether chains that begin at these `cycles` agree. `tick` is called every few milliseconds.
pub(crate) fn chains_agree(
    graph: &ChainGraph<'_>,
    cycles: &[Vec<usize>],
    is_closed: bool,
    tick: &mut dyn FnMut() -> ControlFlow<()>,
) -> ControlFlow<(), bool> {
    let mut tallies: BTreeMap<Trait, [u8; CHAINS]> = BTreeMap::new();
    for (number, cycle) in cycles.iter().cycle().take(CHAINS).enumerate() {
        let rng = &mut random::stream(0, number as u64);
        let mut chain = Chain::new(graph, cycle);
        let mut calls_left = MOST_DELAY * SAMPLES as u64 * graph.calls_per_sample();
        let mut samples = 0;
        while samples < SAMPLES {
            tick()?;
            if calls_left == 0 {
                return ControlFlow::Continue(false);
            }
            calls_left -= 1;
            if let Some(tour) = chain.advance(rng) {
                for found in traits(&tour, &graph.source.board, is_closed) {
                    tallies.entry(found).or_default()[number] += 1;
                }
                samples += 1;
            }
        }
    }
    ControlFlow::Continue(are_alike(tallies.values()))
}

fn traits(tour: &[Square], board: &Board, is_closed: bool) -> Vec<Trait> {
    let ends = [tour[0], tour[tour.len() - 1]];
    let either_way = |a: Square, b: Square| Trait::Move([a.min(b), a.max(b)]);
    let region = |at: Square| {
        let across = 4 * at.x() as u32 / board.width();
        let down = 4 * at.y() as u32 / board.height();
        Trait::EndIn([across, down])
    };
    let moves = tour.windows(2).map(|two| either_way(two[0], two[1]));
    let mut traits: Vec<Trait> = moves.collect();
    if is_closed {
        traits.push(either_way(ends[0], ends[1]));
    } else {
        traits.extend(ends.map(region));
        traits.dedup();
    }
    traits
}

fn are_alike<'a>(tallies: impl Iterator<Item = &'a [u8; CHAINS]>) -> bool {
    let all = (CHAINS * SAMPLES) as f64;
    let mut sum = 0.0;
    let mut compared = 0.0;
    for tally in tallies {
        let total: f64 = tally.iter().map(|&count| f64::from(count)).sum();
        // A trait that is rarer than one chain's samples says too little.
        if total.min(all - total) < SAMPLES as f64 {
            continue;
        }
        let expected = total / CHAINS as f64;
        let deviation = |&count: &u8| (f64::from(count) - expected).powi(2);
        let variance = expected * (1.0 - total / all);
        let chi_square = tally.iter().map(deviation).sum::<f64>() / variance;
        if chi_square > MOST_EXPLAINED * all {
            return false;
        }
        sum += chi_square / (CHAINS - 1) as f64;
        compared += 1.0;
    }
    compared > 0.0 && sum <= MOST_INFLATION * compared
}
