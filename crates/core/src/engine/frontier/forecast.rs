//! Guesses how many states a frontier has: the product of a weight for each of its squares.
//!
//! Shards are dealt by these numbers, so they must be the same on every machine. They are made by the four basic
//! operations and square roots alone, which IEEE 754 rounds in one way only.

use super::bounds::{Bounds, Span};
use super::graph::Graph;

/// A square of degree 1 ends a fragment, and has about this many choices for the other end.
const MATES: f64 = 2.0;

/// The weight of a square that has `decided` of its `edges` behind it, and a degree within `degrees`.
/// A degree that few tours give it is in few states, though in more than its share.
pub(super) fn weight(edges: usize, decided: usize, degrees: Span) -> f64 {
    let (behind, ahead) = (decided as f64, (edges - decided) as f64);
    let ways = [ahead * (ahead - 1.0), 2.0 * behind * ahead, behind * (behind - 1.0)];
    let share = |degree: usize| (ways[degree].abs() / (edges * (edges - 1)) as f64).sqrt().sqrt();
    degrees.iter().map(|degree| share(degree.into()) * if degree == 1 { MATES } else { 1.0 }).sum()
}

/// The states of a sweep within `bounds`, before each square.
pub(super) fn states(graph: &Graph, bounds: &Bounds) -> Vec<f64> {
    let of = |v: usize, decided| weight(graph.neighbours[v].len(), decided, bounds.degree(v, decided));
    let mut states = 1.0;
    let sweep = |v: usize| {
        let (before, swept) = (states, graph.before(v, v));
        states /= of(v, swept);
        for &u in &graph.adjacent(v)[swept..] {
            states *= of(u, graph.before(u, v) + 1) / of(u, graph.before(u, v));
        }
        before
    };
    (0..graph.squares.len()).map(sweep).collect()
}
