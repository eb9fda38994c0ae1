//! The tables that a chain steps by.

use std::collections::VecDeque;

use crate::collections::Adjacency;
use crate::reduce::quotient::CycleGraph;

/// The work of one call of a chain: a few milliseconds.
pub(super) const WORK_AT_A_TIME: u64 = 1 << 17;

pub(crate) struct ChainGraph<'a> {
    pub(super) source: &'a CycleGraph,
    /// Whether the hubs are left out, since every path over the squares is a tour.
    pub(super) has_free_ends: bool,
    /// A vertex is here once for each edge that leads to it.
    pub(super) neighbours: Adjacency<u16>,
    /// The vertices that each must be joined to. It stands in for those that it lacks.
    pub(super) joined: Vec<[u16; 2]>,
    /// The steps after which little is left of a path.
    pub(super) steps_to_forget: u64,
}

impl<'a> ChainGraph<'a> {
    /// `None` if it has too many vertices to number in 16 bits.
    pub(crate) fn new(source: &'a CycleGraph) -> Option<ChainGraph<'a>> {
        let has_free_ends = source.has_free_ends();
        let squares = source.squares.len();
        let count = if has_free_ends {
            squares
        } else {
            source.vertex_count()
        };
        let last = u16::try_from(count - 1).ok()?;
        let mut neighbours = Adjacency::with_capacity(2 * source.edges.len());
        let mut joined = Vec::new();
        for vertex in 0..=last {
            let mut required = [vertex; 2];
            let mut add = |other: u16, is_required: bool| {
                neighbours.push(other);
                if is_required {
                    required = [other, required[0]];
                }
            };
            for &number in &source.edges_at[usize::from(vertex)] {
                let edge = &source.edges[number as usize];
                let other = edge.ends[0] ^ edge.ends[1] ^ u32::from(vertex);
                if other <= u32::from(last) {
                    add(other as u16, edge.is_required);
                }
            }
            if source.hubs == 2 && usize::from(vertex) >= squares {
                add(if vertex == last { last - 1 } else { last }, true);
            }
            neighbours.end_list();
            joined.push(required);
        }
        // The head wanders. It has to visit every vertex, which takes a random walk in the plane
        // about n log² n steps, and to cross the board, which on a long one takes longer.
        let log = u64::from(count.ilog2()) + 1;
        let length = length(&neighbours, squares);
        Some(ChainGraph {
            source,
            has_free_ends,
            neighbours,
            joined,
            steps_to_forget: count as u64 * log * log / 2 + 4 * length * length,
        })
    }

    /// The steps for one sample, each weighted by the length of a reversal.
    pub(crate) fn cost(&self) -> u64 {
        self.steps_to_forget * self.cost_of_a_step()
    }

    /// Lets a chain take four times the steps for each sample.
    pub(crate) fn take_longer(&mut self) {
        self.steps_to_forget *= 4;
    }

    /// About how often a chain is called for one sample.
    pub(super) fn calls_per_sample(&self) -> u64 {
        1 + self.cost() / WORK_AT_A_TIME
    }

    pub(super) fn cost_of_a_step(&self) -> u64 {
        1 + self.joined.len() as u64 / 512
    }
}

/// The most moves from the first of so many `squares` to another.
fn length(neighbours: &Adjacency<u16>, squares: usize) -> u64 {
    let mut is_reached = vec![false; squares];
    let mut due = VecDeque::from([(0, 0)]);
    let mut farthest = 0;
    is_reached[0] = true;
    while let Some((square, distance)) = due.pop_front() {
        farthest = distance;
        for other in neighbours[square].iter().map(|&other| usize::from(other)) {
            if other < squares && !std::mem::replace(&mut is_reached[other], true) {
                due.push_back((other, distance + 1));
            }
        }
    }
    farthest
}
