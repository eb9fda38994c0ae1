//! A problem as a graph whose Hamiltonian cycles are its tours.

use crate::engine::moves;
use crate::engine::pins::{self, FixedEnds};
use crate::model::Symmetry;
use crate::{Board, Piece, Problem, Square, sort};

/// The squares that are still to be joined, then the *hubs*: vertices off the board that the ends of an open tour
/// are tied to. One hub takes both ends. Of two hubs each takes one, and they count as joined to each other.
#[derive(Clone, Debug)]
pub(super) struct Graph {
    pub(super) squares: Vec<Square>,
    /// For each square and hub, in ascending order.
    pub(super) neighbours: Vec<Vec<usize>>,
    /// How many tours a cycle stands for: two if both directions count.
    pub(super) worth: u8,
    /// The squares that may begin a tour, in classes that symmetries map to each other, each with the worth of a cycle
    /// that begins on one of its squares if that stands for them all. Empty if no symmetry is used.
    pub(super) orbits: Vec<(Vec<usize>, u8)>,
}

/// What a problem comes down to.
pub(super) enum Reduced {
    /// Its demands leave no choice: it has one tour, or none.
    Settled(bool),
    Graph(Graph),
    /// It asks for what a sweep cannot see: a step's number, or a tour's images.
    NeedsListing,
}

pub(super) fn reduce(problem: &Problem) -> Reduced {
    let (steps, closed) = (problem.board().square_count(), problem.is_closed());
    let Some(pins) = problem.pins().filter(|_| !closed || steps >= 3) else { return Reduced::Settled(false) };
    if !pins::are_joined(problem, &pins) {
        return Reduced::Settled(false);
    }
    if steps == 1 || pins.len() == steps {
        return Reduced::Settled(true);
    }
    let motions = if problem.is_unique() { problem.motions() } else { Vec::new() };
    if motions.iter().any(|motion| motion.symmetry != motions[0].symmetry) {
        return Reduced::NeedsListing;
    }
    let Some(ends) = FixedEnds::of(problem, &pins) else { return Reduced::NeedsListing };
    let mut graph = Graph::of_moves(ends.squares_left(problem.board()), problem.piece());
    let [start, end] = [&ends.head, &ends.tail].map(|fixed| graph.squares.binary_search(fixed.last()?).ok());
    if !closed || start.is_some() {
        graph.add_hubs(start, end);
    }
    if !closed && pins.is_empty() {
        graph.worth = if problem.is_undirected() || problem.is_unique() { 1 } else { 2 };
        graph.find_orbits(problem.board());
    }
    Reduced::Graph(graph)
}

impl Graph {
    /// `squares` are in reading order.
    fn of_moves(squares: Vec<Square>, piece: &Piece) -> Graph {
        let reached = moves::neighbours(piece, &squares);
        let around = |v: usize| sorted(reached[v].iter().map(|&u| u as usize).collect());
        Graph { neighbours: (0..squares.len()).map(around).collect(), squares, worth: 1, orbits: Vec::new() }
    }

    /// Ties a hub to every square that can be an end. Where each move changes colour, that is at most half of them.
    fn add_hubs(&mut self, start: Option<usize>, end: Option<usize>) {
        let (count, colours) = (self.squares.len(), self.colours());
        let coloured = |colour| (0..count).filter(|&v| colours.as_ref().is_none_or(|of| of[v] == colour)).collect();
        let hubs: Vec<Vec<usize>> = match (start.or(end), start.and(end), &colours) {
            (Some(start), Some(end), _) => {
                self.neighbours[start].retain(|&v| v != end);
                self.neighbours[end].retain(|&v| v != start);
                vec![vec![start], vec![end]]
            }
            (Some(one), None, _) => {
                let others: Vec<usize> = coloured(colours.as_ref().is_some_and(|of| of[one] == (count % 2 == 1)));
                vec![vec![one], others.into_iter().filter(|&v| v != one).collect()]
            }
            (None, _, Some(_)) if count % 2 == 0 => vec![coloured(false), coloured(true)],
            (None, ..) => vec![coloured(2 * coloured(true).len() > count)],
        };
        hubs.into_iter().for_each(|ends| self.add_hub(ends));
    }

    fn add_hub(&mut self, ends: Vec<usize>) {
        let hub = self.neighbours.len();
        ends.iter().for_each(|&v| self.neighbours[v].push(hub));
        self.neighbours.push(ends);
    }

    /// Sorts the squares of the first hub into orbits, for a problem that fixes no square.
    fn find_orbits(&mut self, board: &Board) {
        let (count, starts) = (self.squares.len(), self.neighbours[self.squares.len()].clone());
        let symmetries: Vec<Symmetry> = Symmetry::of(board).collect();
        let orbit = |&v: &usize| {
            let images = symmetries.iter().filter_map(|symmetry| board.rank(symmetry.on(board, self.squares[v])));
            let mut orbit = sorted(images.filter(|image| starts.binary_search(image).is_ok()).collect());
            orbit.dedup();
            (orbit[0] == v).then_some(orbit)
        };
        let orbits: Vec<Vec<usize>> = starts.iter().filter_map(orbit).collect();
        // A lone hub becomes two, which tell the start from the end: each tour is then met in both directions.
        let meetings = if self.neighbours.len() == count + 1 { 2 } else { 1 };
        let worth = |orbit: &[usize]| self.worth * orbit.len() as u8;
        if orbits.len() < starts.len() && orbits.iter().all(|orbit| worth(orbit) % meetings == 0) {
            self.orbits = orbits.iter().map(|orbit| (orbit.clone(), worth(orbit) / meetings)).collect();
            if meetings == 2 {
                self.add_hub(starts);
            }
        }
    }

    /// Two colours such that every move changes colour, if there are such.
    fn colours(&self) -> Option<Vec<bool>> {
        let mut colours = vec![None; self.squares.len()];
        for v in self.outward_from(0) {
            let colour = *colours[v].get_or_insert(false);
            if self.neighbours[v].iter().any(|&u| *colours[u].get_or_insert(!colour) == colour) {
                return None;
            }
        }
        colours.into_iter().collect()
    }

    /// The squares that can be reached from `first`, nearest first.
    pub(super) fn outward_from(&self, first: usize) -> Vec<usize> {
        let (mut reached, mut seen, mut next) = (vec![first], vec![false; self.squares.len()], 0);
        seen[first] = true;
        while let Some(&v) = reached.get(next) {
            reached.extend(self.adjacent(v).iter().filter(|&&u| !std::mem::replace(&mut seen[u], true)));
            next += 1;
        }
        reached
    }

    /// Whether the graph is in one piece, and every vertex has as many edges as it needs.
    pub(super) fn may_have_cycles(&self) -> bool {
        let has_enough = |v: usize| self.neighbours[v].len() >= usize::from(2 - self.first_degree(v));
        (0..self.neighbours.len()).all(has_enough) && self.outward_from(0).len() == self.squares.len()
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
        let mut number: Vec<usize> = (0..self.neighbours.len()).collect();
        order.iter().enumerate().for_each(|(new, &old)| number[old] = new);
        let renumbered = |vertices: &[usize]| sorted(vertices.iter().map(|&u| number[u]).collect());
        let around = |v: usize| renumbered(&self.neighbours[v]);
        Graph {
            squares: order.iter().map(|&v| self.squares[v]).collect(),
            neighbours: order.iter().copied().chain(order.len()..number.len()).map(around).collect(),
            worth: self.worth,
            orbits: self.orbits.iter().map(|(orbit, worth)| (renumbered(orbit), *worth)).collect(),
        }
    }
}

fn sorted(mut vertices: Vec<usize>) -> Vec<usize> {
    sort::ascending(&mut vertices);
    vertices
}
