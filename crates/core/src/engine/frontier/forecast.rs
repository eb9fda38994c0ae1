//! Guesses how many states a frontier has: the product of a weight for each of its squares.
//!
//! Shards are dealt by these numbers, so they must be the same on every machine. They are made by
//! the four basic operations and square roots alone, which IEEE 754 rounds in one way only.

use super::bounds::{Bounds, Interval};
use super::graph::Graph;

/// A square of degree 1 ends a fragment, and has about this many choices for the other end.
const MATES: f64 = 2.0;

/// The weight of a square that has `decided` of its `edges` behind it, and a degree within
/// `degrees`. A degree that few tours give it is in few states, though in more than its share.
pub(super) fn weight(edges: usize, decided: usize, degrees: Interval) -> f64 {
    let behind = decided as f64;
    let ahead = (edges - decided) as f64;
    let ways = [
        ahead * (ahead - 1.0),
        2.0 * behind * ahead,
        behind * (behind - 1.0),
    ];
    let share = |degree: usize| {
        (ways[degree].abs() / (edges * (edges - 1)) as f64)
            .sqrt()
            .sqrt()
    };
    degrees
        .iter()
        .map(|degree| share(degree.into()) * if degree == 1 { MATES } else { 1.0 })
        .sum()
}

/// The weight of an end of the tour that may lie on any of so many swept squares.
pub(super) fn loose_end(places: usize) -> f64 {
    1.0 + 0.5 * places.min(8) as f64
}

/// The states of a sweep within `bounds`, before each square.
pub(super) fn states(graph: &Graph, bounds: &Bounds) -> Vec<f64> {
    let of = |v: usize, decided| weight(graph.reach(v), decided, bounds.degree(v, decided));
    // For each hub, the swept squares where its end may lie.
    let mut states = 1.0;
    let mut places = [0; 2];
    let sweep = |v: usize| {
        let before = states;
        let swept = graph.before(v, v);
        states /= of(v, swept);
        for &u in &graph.adjacent(v)[swept..] {
            states *= of(u, graph.before(u, v) + 1) / of(u, graph.before(u, v));
        }
        for (edge, &hub) in graph.neighbours[v]
            .iter()
            .enumerate()
            .skip(graph.adjacent(v).len())
        {
            let places = &mut places[hub - graph.squares.len()];
            let uses = bounds.uses(v, edge);
            let growth =
                loose_end(*places + (uses.most - uses.least) as usize) / loose_end(*places);
            states *= if graph.first_degree(hub) == 0 {
                growth * growth
            } else {
                growth
            };
            *places += (uses.most - uses.least) as usize;
        }
        before * early_discount(v, graph.squares.len())
    };
    (0..graph.squares.len()).map(sweep).collect()
}

/// How many states, as `forecast` counts them, there is room for if the memory ran out at `square`.
pub(super) fn room(forecast: &[f64], square: usize) -> f64 {
    forecast[..=square].iter().copied().fold(0.0, f64::max)
}

/// Early in a sweep the fragments are short, and can pair their ends in few of the ways that they
/// will later.
fn early_discount(swept: usize, squares: usize) -> f64 {
    let share = ((swept + 1) as f64 / (0.6 * squares as f64).min(40.0)).min(1.0);
    4.0 * (share * share) * (share * share)
}
