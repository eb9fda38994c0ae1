//! Draws by Markov chains of reversals, one for each case of the quotient.

use fastrand::Rng;

use super::deliver::Delivery;
use super::speller::{FEWEST_HITS, TRIAL_TOURS};
use super::{Sample, Trial, watched};
use crate::engine::estimate::{Estimator, Sweep};
use crate::engine::reversals::{CHAINS, Chain, ChainGraph, chains_agree};
use crate::reduce::Unsolved;
use crate::reduce::quotient::CycleGraph;
use crate::tours::find::find;
use crate::{Error, Square, random};

/// The steps that the chains get to show that their tours meet the constraints.
const TRIAL_WORK: u64 = 1 << 24;

/// The population of each run that weighs the cases, and gives a chain its first tour. The
/// second serves where the first does not tell the cases' shares well enough.
const POPULATIONS: [usize; 2] = [512, 8192];
/// Beyond so many squares hardly a sample of such a run lives.
const MOST_SQUARES_TO_WEIGH: usize = 2500;
/// The standard error that the share of a case may have.
const MOST_ERROR: f64 = 0.005;

/// A case of a quotient, as a chain needs it.
struct Case<'a> {
    graph: ChainGraph<'a>,
    /// The solutions that a chain may begin at.
    cycles: Vec<Vec<usize>>,
    /// How many of 2^32 tours are in this case or an earlier one.
    share_so_far: u64,
}

/// Some tours of a case, and the case's share of all.
struct Beginnings {
    tours: Vec<Vec<Square>>,
    share: f64,
}

pub(super) fn draw(sample: &Sample<'_>, needs_test: bool, out: &mut Delivery<'_>) -> Trial {
    let Some(mut cases) = cases(sample, needs_test, out)? else {
        return Ok(false);
    };
    if !sample.graphs_suffice && !has_hits(sample, &cases, out)? {
        return Ok(false);
    }
    for case in cases.iter_mut().filter(|_| needs_test) {
        if !passes_test(case, sample.question.is_closed, out)? {
            return Ok(false);
        }
    }
    // The lines of a batch share their chains' burn-in.
    let size = ((1 << 22) / cases[0].graph.cost()).clamp(8, 128);
    let _ = out.in_batches(size, |chains: &mut Chains<'_>, rng, lines| {
        let tour = chains.advance(&cases, rng);
        if let Some(line) = tour.and_then(|tour| sample.speller.spell(tour, rng)) {
            line.write_line(lines);
        }
    });
    Ok(true)
}

/// Chains that fail the test get another chance, with more steps between their samples.
fn passes_test(
    case: &mut Case<'_>,
    is_closed: bool,
    out: &mut Delivery<'_>,
) -> Result<bool, Error> {
    for _ in 0..2 {
        let agreed = chains_agree(&case.graph, &case.cycles, is_closed, &mut || out.report());
        if agreed.continue_value().ok_or_else(Error::stopped)? {
            return Ok(true);
        }
        case.graph.take_longer();
    }
    Ok(false)
}

/// Whether enough tours meet the constraints that the graphs do not know.
fn has_hits(
    sample: &Sample<'_>,
    cases: &[Case<'_>],
    out: &mut Delivery<'_>,
) -> Result<bool, Error> {
    let rng = &mut random::stream(0, u64::MAX);
    let mut chains = Chains::default();
    let mut tours_left = (TRIAL_WORK / cases[0].graph.cost()).clamp(16, TRIAL_TOURS);
    let mut hits = 0;
    while hits < FEWEST_HITS && tours_left > 0 {
        out.report().continue_value().ok_or_else(Error::stopped)?;
        if let Some(tour) = chains.advance(cases, rng) {
            hits += usize::from(sample.speller.any_line(tour, rng).is_some());
            tours_left -= 1;
        }
    }
    Ok(hits == FEWEST_HITS)
}

/// The cases that have tours, unless their shares or their first tours are not known.
fn cases<'a>(
    sample: &Sample<'a>,
    needs_test: bool,
    out: &mut Delivery<'_>,
) -> Result<Option<Vec<Case<'a>>>, Unsolved> {
    let mut weighed = None;
    for &population in POPULATIONS.iter().take(sample.graphs.len()) {
        if needs_test && weighed.is_none() {
            weighed = weigh(sample.graphs, population, out)?;
        }
    }
    let beginnings = match (weighed, sample.graphs) {
        (Some(beginnings), _) => beginnings,
        (None, [_]) => {
            let mut tours = Vec::new();
            for seed in 0..if needs_test { CHAINS as u64 } else { 1 } {
                let tour = find(sample.plain, seed, &mut |_| out.report())??;
                tours.push(tour.squares().collect());
            }
            vec![Beginnings { tours, share: 1.0 }]
        }
        (None, _) => return Ok(None),
    };
    let mut so_far = 0.0;
    let case = |(graph, Beginnings { tours, share }): (&'a CycleGraph, Beginnings)| {
        so_far += share;
        let cycle = |tour: &Vec<Square>| graph.cycle_of(tour, sample.question.is_closed);
        Some(Case {
            graph: ChainGraph::new(graph)?,
            cycles: tours.iter().map(cycle).collect::<Option<_>>()?,
            share_so_far: (so_far * 2f64.powi(32)).round() as u64,
        })
    };
    let all = sample.graphs.iter().zip(beginnings);
    let with_tours = all.filter(|(_, beginnings)| beginnings.share > 0.0);
    Ok(with_tours.map(case).collect())
}

/// A weighted draw for each chain of each graph, if the estimator's runs agree on the shares.
fn weigh(
    graphs: &[CycleGraph],
    population: usize,
    out: &mut Delivery<'_>,
) -> Result<Option<Vec<Beginnings>>, Error> {
    let mut all_tours = Vec::new();
    let mut all_logs = Vec::new();
    for (number, graph) in (0..).zip(graphs) {
        let is_small = graph.squares.len() <= MOST_SQUARES_TO_WEIGH;
        let Some(sweep) = is_small.then(|| Sweep::of_case(graph, 1)).flatten() else {
            return Ok(None);
        };
        let rng = &mut random::stream(number, u64::MAX);
        let mut tours = Vec::new();
        let mut logs = [f64::NEG_INFINITY; CHAINS];
        for log in &mut logs {
            if let Some(outcome) = watched(out, |go_on| sweep.run(population, 1, rng, go_on))? {
                *log = outcome.log_total;
                tours.extend(outcome.solutions);
            }
        }
        all_tours.push(tours);
        all_logs.push(logs);
    }
    let has_enough = all_tours.iter().any(|tours| 2 * tours.len() >= CHAINS);
    let shares = has_enough.then(|| shares(&all_logs)).flatten();
    let beginnings = |(tours, share)| Beginnings { tours, share };
    Ok(shares.map(|shares| all_tours.into_iter().zip(shares).map(beginnings).collect()))
}

/// Each case's share of the tours, from the logarithms of its estimates, if those tell it well.
fn shares(logs: &[[f64; CHAINS]]) -> Option<Vec<f64>> {
    let highest = logs.iter().flatten().copied().fold(f64::MIN, f64::max);
    let scaled = |logs: &[f64; CHAINS]| logs.map(|log| (log - highest).exp());
    let estimates: Vec<[f64; CHAINS]> = logs.iter().map(scaled).collect();
    let total: f64 = estimates.iter().flatten().sum();
    let share = |of_case: &[f64; CHAINS]| {
        let share = of_case.iter().sum::<f64>() / total;
        let of_all = |run: usize| estimates.iter().map(|case| case[run]).sum::<f64>();
        let squared_error = |run: usize| (of_case[run] - share * of_all(run)).powi(2);
        let error = (0..CHAINS).map(squared_error).sum::<f64>().sqrt() / total;
        (error <= MOST_ERROR).then_some(share)
    };
    estimates.iter().map(share).collect()
}

/// The chains of one random stream.
#[derive(Default)]
struct Chains<'a> {
    /// Of each case, once it is needed.
    chains: Vec<Option<Chain<'a>>>,
    /// The case of the sample that is under way.
    case: Option<usize>,
}

impl<'a> Chains<'a> {
    /// Goes on to the next tour, or for a few milliseconds if that is further.
    fn advance(&mut self, cases: &'a [Case<'a>], rng: &mut Rng) -> Option<Vec<Square>> {
        let number = *self.case.get_or_insert_with(|| {
            let point = u64::from(rng.u32(..));
            cases.partition_point(|case| case.share_so_far <= point)
        });
        let Case { graph, cycles, .. } = &cases[number];
        self.chains.resize_with(cases.len(), || None);
        let chain = self.chains[number]
            .get_or_insert_with(|| Chain::new(graph, &cycles[random::place(rng, cycles.len())]));
        // A sample that falls apart is no tour of its case, so the case stays.
        let tour = chain.advance(rng)?;
        self.case = None;
        Some(tour)
    }
}
