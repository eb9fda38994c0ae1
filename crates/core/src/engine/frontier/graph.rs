//! A graph as the sweep needs it: with sorted neighbours, and its parallel edges bundled.

use crate::collections::UnionFind;
use crate::reduce::quotient::{CycleGraph, Shape};
use crate::word::bits;
use crate::{Board, Piece, Square, Symmetry};

/// The squares and then the hubs of a [`CycleGraph`], with the squares in any order.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    pub(super) piece: Piece,
    pub(super) squares: Vec<Square>,
    /// For each square and hub, in ascending order.
    pub(super) neighbours: Vec<Vec<usize>>,
    /// The edges to each of those.
    pub(super) bundles: Vec<Vec<Bundle>>,
    /// Whether a cycle must have an odd number of odd edges. Such a graph has no hub.
    pub(super) must_be_odd: bool,
    /// How many lines a cycle stands for: two if both directions count.
    pub(super) weight: u8,
    /// The squares that may begin a tour, in classes that symmetries map to each other, each with
    /// the weight of a cycle that begins on one of its squares if that stands for them all. Empty
    /// if no symmetry is used.
    pub(super) orbits: Vec<(Vec<usize>, u8)>,
}

/// The edges from one vertex to another.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bundle {
    /// The even edges and the odd ones, each as the bit of its move's number, or as `NO_MOVE`.
    edges: [u64; 2],
    pub(super) is_required: bool,
}

/// The bit of an edge that stands for no move.
const NO_MOVE: u8 = 63;

impl Bundle {
    /// A bit for the number of each move.
    pub(super) fn moves(self) -> u64 {
        self.edges[0] | self.edges[1]
    }

    /// The number of each edge's move, and whether the edge is odd.
    pub(super) fn edges(self) -> impl Iterator<Item = (Option<u8>, bool)> {
        bits(self.moves()).map(move |bit| {
            let number = Some(bit as u8).filter(|&number| number != NO_MOVE);
            (number, self.edges[1] >> bit & 1 == 1)
        })
    }
}

impl Graph {
    /// Each solution of `source` is to count `weight` times. `None` if there plainly is none.
    pub(crate) fn new(source: &CycleGraph, weight: u8) -> Option<Graph> {
        let mut graph = Graph {
            piece: source.piece.clone(),
            squares: source.squares.clone(),
            neighbours: vec![Vec::new(); source.vertex_count()],
            bundles: vec![Vec::new(); source.vertex_count()],
            must_be_odd: source.shape == Shape::Turned,
            weight,
            orbits: Vec::new(),
        };
        for edge in &source.edges {
            let [one, other] = edge.ends.map(|end| end as usize);
            for (from, to, number) in [(one, other, edge.moves[0]), (other, one, edge.moves[1])] {
                let bundle = graph.bundle_mut(from, to);
                bundle.edges[usize::from(edge.is_odd)] |= 1 << number.unwrap_or(NO_MOVE);
                bundle.is_required |= edge.is_required;
            }
        }
        graph.may_have_cycles().then_some(graph)
    }

    /// The edges from `v` to `u`, which becomes a neighbour if it is none yet.
    fn bundle_mut(&mut self, v: usize, u: usize) -> &mut Bundle {
        let place = self.before(v, u);
        if self.neighbours[v].get(place) != Some(&u) {
            self.neighbours[v].insert(place, u);
            self.bundles[v].insert(place, Bundle::default());
        }
        &mut self.bundles[v][place]
    }

    /// Lets one square of each orbit begin the tours of all. The graph must be that of open tours
    /// of the whole board that fix no step, and `symmetries` a group that keeps it.
    pub(crate) fn use_symmetries(&mut self, board: &Board, symmetries: &[Symmetry]) {
        let count = self.squares.len();
        let starts = self.neighbours[count].clone();
        let orbit = |&v: &usize| {
            let images = symmetries
                .iter()
                .filter_map(|by| board.rank(by.on(board, self.squares[v])));
            let mut orbit = sorted(images.filter(|u| starts.binary_search(u).is_ok()).collect());
            orbit.dedup();
            (orbit[0] == v).then_some(orbit)
        };
        let orbits: Vec<Vec<usize>> = starts.iter().filter_map(orbit).collect();
        // A lone hub becomes two, which tell the start from the end. Each tour is then met in both
        // directions.
        let meetings = if self.neighbours.len() == count + 1 {
            2
        } else {
            1
        };
        let weight = |orbit: &[usize]| self.weight * orbit.len() as u8;
        if orbits.len() == starts.len() || orbits.iter().any(|orbit| weight(orbit) % meetings != 0)
        {
            return;
        }
        let weighted = |orbit: &Vec<usize>| (orbit.clone(), weight(orbit) / meetings);
        self.orbits = orbits.iter().map(weighted).collect();
        if meetings == 2 {
            self.neighbours.push(starts.clone());
            self.bundles.push(self.bundles[count].clone());
            for v in starts {
                *self.bundle_mut(v, count + 1) = *self.bundle_mut(v, count);
            }
        }
    }

    /// The squares of move `number` from `v`.
    pub(super) fn move_from(&self, v: usize, number: u8) -> [Square; 2] {
        let from = self.squares[v];
        [from, from.offset(self.piece.moves()[usize::from(number)])]
    }

    /// Whether these `edges`, each a square and the number of a move, join all squares.
    pub(super) fn is_joined_by(&self, edges: impl Iterator<Item = (usize, u8)>) -> bool {
        let mut pieces = UnionFind::new(self.squares.len());
        for (v, number) in edges {
            let has_move = |bundle: &Bundle| bundle.moves() >> number & 1 == 1;
            let edge = self.bundles[v].iter().position(has_move);
            let u = self.neighbours[v][edge.expect("the move is one of the graph")];
            if !self.is_hub(u) {
                pieces.unite(v as u32, u as u32);
            }
        }
        let first = pieces.leader(0);
        (1..self.squares.len() as u32).all(|v| pieces.leader(v) == first)
    }

    /// The squares that can be reached from `first`, nearest first.
    pub(super) fn outward_from(&self, first: usize) -> Vec<usize> {
        let mut reached = vec![first];
        let mut seen = vec![false; self.squares.len()];
        let mut next = 0;
        seen[first] = true;
        while let Some(&v) = reached.get(next) {
            reached.extend(
                self.adjacent(v)
                    .iter()
                    .filter(|&&u| !std::mem::replace(&mut seen[u], true)),
            );
            next += 1;
        }
        reached
    }

    /// Whether the graph is in one piece, and every vertex has as many edges as it needs.
    fn may_have_cycles(&self) -> bool {
        let has_enough =
            |v: usize| self.neighbours[v].len() >= usize::from(2 - self.first_degree(v));
        (0..self.neighbours.len()).all(has_enough)
            && self.outward_from(0).len() == self.squares.len()
    }

    pub(super) fn is_hub(&self, v: usize) -> bool {
        v >= self.squares.len()
    }

    /// The degree of `v` before any edge is taken.
    pub(super) fn first_degree(&self, v: usize) -> u8 {
        u8::from(self.is_hub(v) && self.neighbours.len() == self.squares.len() + 2)
    }

    /// The squares that are a move away from `v`.
    pub(super) fn adjacent(&self, v: usize) -> &[usize] {
        &self.neighbours[v][..self.before(v, self.squares.len())]
    }

    /// The edges of a square, with those to hubs as one.
    pub(super) fn reach(&self, v: usize) -> usize {
        self.neighbours[v].len().min(self.adjacent(v).len() + 1)
    }

    /// How many neighbours of `v` come before vertex `u`.
    pub(super) fn before(&self, v: usize, u: usize) -> usize {
        self.neighbours[v].partition_point(|&neighbour| neighbour < u)
    }

    /// The same graph with its squares numbered as in `order`.
    pub(super) fn reordered(&self, order: &[usize]) -> Graph {
        let hubs = order.len()..self.neighbours.len();
        let vertices: Vec<usize> = order.iter().copied().chain(hubs).collect();
        let mut number = vec![0; vertices.len()];
        for (new, &old) in vertices.iter().enumerate() {
            number[old] = new;
        }
        let around = |&v: &usize| -> (Vec<usize>, Vec<Bundle>) {
            let renumbered = self.neighbours[v].iter().map(|&u| number[u]);
            let mut around: Vec<_> = renumbered.zip(self.bundles[v].iter().copied()).collect();
            around.sort_unstable_by_key(|&(u, _)| u);
            around.into_iter().unzip()
        };
        let (neighbours, bundles) = vertices.iter().map(around).unzip();
        let orbit = |(orbit, weight): &(Vec<usize>, u8)| {
            (sorted(orbit.iter().map(|&u| number[u]).collect()), *weight)
        };
        Graph {
            piece: self.piece.clone(),
            squares: order.iter().map(|&v| self.squares[v]).collect(),
            neighbours,
            bundles,
            must_be_odd: self.must_be_odd,
            weight: self.weight,
            orbits: self.orbits.iter().map(orbit).collect(),
        }
    }
}

fn sorted(mut vertices: Vec<usize>) -> Vec<usize> {
    vertices.sort_unstable();
    vertices
}
