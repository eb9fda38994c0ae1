//! Sets up the complete search over a remainder, which has the last word where merging fails.

use super::graph::Graph;
use super::position::Constraints;
use super::random_search::{Ends, RandomSearch};
use crate::reduce::Remainder;
use crate::reduce::graph::Vertex;
use crate::reduce::links::ReducedGraph;
use crate::{Board, Error};

/// A remainder of three squares or more as the search over edges sees it.
pub(crate) struct RemainderGraph {
    graph: Graph,
    constraints: Constraints,
}

impl RemainderGraph {
    pub(crate) fn new(remainder: &Remainder) -> Result<RemainderGraph, Error> {
        let Remainder {
            board, moves, gone, ..
        } = remainder;
        let left = Board::with_holes(board.width(), board.height(), gone.iter().copied())?;
        Ok(RemainderGraph {
            graph: Graph::new(&left, moves),
            constraints: Constraints::default(),
        })
    }

    /// A search among the ends that `reduced` allows.
    pub(crate) fn search(&self, reduced: &ReducedGraph) -> RandomSearch<'_> {
        match reduced.ends() {
            None => RandomSearch::new(&self.graph, &self.constraints, std::iter::once(None)),
            Some([firsts, lasts]) => {
                RandomSearch::new(&self.graph, &self.constraints, pairs(firsts, lasts))
            }
        }
    }
}

/// Every pair of different squares from the two lists, and only one way round if the lists are the
/// same.
fn pairs(firsts: Vec<Vertex>, lasts: Vec<Vertex>) -> impl Iterator<Item = Ends> {
    let are_alike = firsts == lasts;
    let count = firsts.len() as u64;
    (0..count * lasts.len() as u64).filter_map(move |index| {
        // Both ends move at every step, lest one bad square hold the search up.
        let place = (index % count) as usize;
        let shift = (index / count) as usize;
        let first = firsts[place] as usize;
        let last = lasts[(place + shift) % lasts.len()] as usize;
        let is_wanted = if are_alike {
            first < last
        } else {
            first != last
        };
        is_wanted.then_some(Some((first, last)))
    })
}
