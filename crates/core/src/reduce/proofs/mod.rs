//! The quick proofs that a tour cannot exist. What they learn on the way makes the search's graph
//! smaller.

mod case;
pub(super) mod consistency;
pub(super) mod counting;
pub(super) mod crossings;
mod dead_ends;
pub(crate) mod flood;
mod forcing;
mod lines;
mod spots;
pub(crate) mod tighten;
pub(crate) mod weights;

pub(crate) use self::case::reduce_case;
use self::counting::{colour_counts, is_dark, may_end_on};
use self::spots::trouble_spots;
use super::graph::{Graph, Hub, Vertex};
use super::links::ReducedGraph;
use super::moves::changes_colour;
use super::reason::{Cause, DeadEnd, Reason};
use super::remainder::Remainder;
use super::two_factor::TwoFactor;
use super::unsolved::Unsolved;
use crate::run::WorkMeter;
use crate::{Square, limits, random};

/// Tries the proofs that look at single squares: at all of a small board, and at the trouble spots
/// of a big one.
pub(crate) fn inspect(remainder: &Remainder, meter: &mut WorkMeter) -> Result<(), Unsolved> {
    if remainder.square_count() <= limits::SQUARES_TO_LIST {
        inspect_graph(remainder, remainder.graph(), meter)
    } else {
        inspect_trouble_spots(remainder, meter)
    }
}

pub(crate) fn inspect_trouble_spots(
    remainder: &Remainder,
    meter: &mut WorkMeter,
) -> Result<(), Unsolved> {
    inspect_graph(
        remainder,
        Graph::window(remainder, trouble_spots(remainder)),
        meter,
    )
}

pub(crate) fn inspect_graph(
    remainder: &Remainder,
    graph: Graph,
    meter: &mut WorkMeter,
) -> Result<(), Unsolved> {
    let reduced = reduce(remainder, graph)?;
    TwoFactor::grow(&reduced, &mut random::stream(0, 0), meter).map(drop)
}

/// The graph for a tour of the remainder over just the squares of `graph`, unless it is clear that
/// there is none.
pub(crate) fn reduce(remainder: &Remainder, graph: Graph) -> Result<ReducedGraph, Reason> {
    let vertices = |&[a, b]: &[Square; 2]| Some([graph.vertex(a)?, graph.vertex(b)?]);
    let mut given: Vec<[Vertex; 2]> = remainder
        .moves
        .required()
        .iter()
        .filter_map(vertices)
        .collect();
    let dead_ends = dead_ends_to_fill(remainder, &graph)?;
    if remainder.is_cycle {
        return forcing::reduce(graph, given);
    }
    let mut dead_ends = dead_ends.into_iter();
    let mut hubs = remainder.ends.map(|end| {
        let fixed = end.and_then(|end| graph.vertex(end)).map(|end| vec![end]);
        match fixed.or_else(|| dead_ends.next()) {
            Some(ends) => Hub {
                ends,
                leads_outside: false,
            },
            None => free_end(remainder, &graph),
        }
    });
    if changes_colour(remainder.piece()) {
        match_colours(remainder, &graph, hubs.each_mut().map(|hub| &mut hub.ends));
    }
    let graph = graph.with_hubs(hubs);
    given.extend(graph.hubs());
    forcing::reduce(graph, given)
}

fn free_end(remainder: &Remainder, graph: &Graph) -> Hub {
    let ends = graph
        .vertices()
        .filter(|&v| may_end_on(remainder, graph.square(v)))
        .collect();
    Hub {
        ends,
        leads_outside: graph.is_window(),
    }
}

/// The dead ends that hold no fixed end, so that each needs a free one.
fn dead_ends_to_fill(remainder: &Remainder, graph: &Graph) -> Result<Vec<Vec<Vertex>>, Reason> {
    let dead_ends::DeadEnds { mut found, apart } = dead_ends::find(graph);
    if let Some(pair) = apart {
        return Err(Cause::Unreachable(pair.map(|v| graph.square(v))).into());
    }
    let fixed: Vec<Vertex> = remainder
        .ends
        .iter()
        .filter_map(|end| graph.vertex((*end)?))
        .collect();
    found.retain(|(_, behind)| !fixed.iter().any(|end| behind.binary_search(end).is_ok()));
    if found.len() <= remainder.free_ends() {
        return Ok(found.into_iter().map(|(_, behind)| behind).collect());
    }
    found.sort_by_key(|(_, behind)| (behind.len(), behind[0]));
    let dead_ends = found
        .iter()
        .take(remainder.free_ends() + 1)
        .map(|(gate, behind)| DeadEnd {
            square: graph.square(behind[0]),
            size: behind.len(),
            gate: graph.square(*gate),
        });
    Err(Cause::DeadEnds {
        dead_ends: dead_ends.collect(),
        is_closed: remainder.is_closed,
    }
    .into())
}

/// Keeps the ends whose colours fit the numbers of dark and light squares.
fn match_colours(remainder: &Remainder, graph: &Graph, ends: [&mut Vec<Vertex>; 2]) {
    let [dark, light] = colour_counts(&remainder.board, &remainder.gone);
    let is_dark = |&v: &Vertex| is_dark(&remainder.board, graph.square(v));
    let only_square = |end: &[Vertex]| (end.len() == 1).then(|| is_dark(&end[0]));
    let colours = match (only_square(ends[0]), only_square(ends[1])) {
        _ if dark != light => [dark > light; 2],
        _ if graph.is_window() => return,
        (Some(first), _) => [first, !first],
        (_, Some(last)) => [!last, last],
        // A path that may end wherever it may start can be turned round.
        _ if ends[0] == ends[1] => [true, false],
        _ => return,
    };
    for (end, colour) in ends.into_iter().zip(colours) {
        if end.iter().any(|v| is_dark(v) == colour) {
            end.retain(|v| is_dark(v) == colour);
        }
    }
}
