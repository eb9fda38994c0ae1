//! The quick proofs that a tour cannot exist. What they learn on the way makes the search's graph smaller.

pub(super) mod counting;
pub(super) mod flood;
mod forcing;
mod pockets;
pub(super) mod tight;
pub(super) mod weights;

use std::collections::BTreeSet;

use self::counting::{changes_colour, colour_counts, is_dark, may_end_on};
use super::goal::Goal;
use super::graph::{Graph, Reduced, Vertex};
use super::reason::{Cause, Pocket, Reason};
use crate::Square;

/// The graph for a tour of the goal over just the squares of `graph`, unless it is clear that there is none.
pub(super) fn reduce(goal: &Goal, graph: Graph) -> Result<Reduced, Reason> {
    let pockets = endless_pockets(goal, &graph)?;
    if goal.is_cycle {
        return forcing::reduce(graph, Vec::new());
    }
    let is_window = graph.is_porous.contains(&true);
    let mut pockets = pockets.into_iter();
    let mut ends = goal.ends.map(|end| match end.and_then(|end| graph.vertex(end)) {
        Some(end) => (vec![end], false),
        None => match pockets.next() {
            Some(pocket) => (pocket, false),
            None => (graph.vertices().filter(|&v| may_end_on(goal, graph.square(v))).collect(), is_window),
        },
    });
    if changes_colour(&goal.piece) {
        match_colours(goal, &graph, ends.each_mut().map(|(squares, _)| squares));
    }
    let graph = graph.with_hubs(ends);
    let hubs = Vec::from_iter(graph.hubs());
    forcing::reduce(graph, hubs)
}

/// The pockets that hold no fixed end, so that each needs a free one.
fn endless_pockets(goal: &Goal, graph: &Graph) -> Result<Vec<Vec<Vertex>>, Reason> {
    let pockets::Pockets { mut found, apart } = pockets::find(graph);
    if let Some(pair) = apart {
        return Err(Cause::Unreachable(pair.map(|v| graph.square(v))).into());
    }
    let fixed: Vec<Vertex> = goal.ends.iter().filter_map(|end| graph.vertex((*end)?)).collect();
    found.retain(|(_, behind)| !fixed.iter().any(|end| behind.binary_search(end).is_ok()));
    if found.len() <= goal.free_ends() {
        return Ok(found.into_iter().map(|(_, behind)| behind).collect());
    }
    found.sort_by_key(|(_, behind)| (behind.len(), behind[0]));
    let pockets = found.iter().take(goal.free_ends() + 1).map(|(gate, behind)| Pocket {
        square: graph.square(behind[0]),
        size: behind.len(),
        gate: graph.square(*gate),
    });
    Err(Cause::Pockets { pockets: pockets.collect(), is_closed: goal.is_closed }.into())
}

/// Keeps the ends whose colours fit the numbers of dark and light squares.
fn match_colours(goal: &Goal, graph: &Graph, ends: [&mut Vec<Vertex>; 2]) {
    let [dark, light] = colour_counts(&goal.board, &goal.gone);
    let is_dark = |&v: &Vertex| is_dark(&goal.board, graph.square(v));
    let only_square = |end: &[Vertex]| (end.len() == 1).then(|| is_dark(&end[0]));
    let colours = match (only_square(ends[0]), only_square(ends[1])) {
        _ if dark != light => [dark > light; 2],
        _ if graph.is_porous.contains(&true) => return,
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

/// The squares where a big board is most likely to go wrong: near its corners, its ends and its holes.
pub(super) fn trouble_spots(goal: &Goal) -> Vec<Square> {
    const MOST_SQUARES: usize = 1 << 16;
    let (right, bottom) = (goal.board.width() as i32 - 1, goal.board.height() as i32 - 1);
    let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| Square::new(x, y));
    let radius = (4 * goal.piece.reach()).clamp(8, 40) as i32;
    let mut spots = BTreeSet::new();
    for centre in goal.ends.iter().flatten().chain(&corners) {
        let around = (-radius..=radius).flat_map(|y| (-radius..=radius).map(move |x| centre.offset((x, y))));
        spots.extend(around.filter(|&square| goal.contains(square)));
    }
    let onward = |square: Square| goal.piece.moves().iter().map(move |&step| square.offset(step));
    let mut rim = goal.gone[..goal.gone.len().min(MOST_SQUARES)].to_vec();
    for _ in 0..3 {
        let room = MOST_SQUARES.saturating_sub(spots.len());
        let reached = rim.into_iter().flat_map(onward).filter(|&square| goal.contains(square) && spots.insert(square));
        rim = reached.take(room).collect();
    }
    spots.into_iter().collect()
}
