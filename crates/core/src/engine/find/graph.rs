//! Some of a goal's squares, numbered in reading order, with the moves between them.
//!
//! A path becomes a cycle by way of two *hubs*: extra vertices, linked to each other, of which one neighbours every
//! square where the path may start and the other every square where it may end.

use super::goal::{Goal, Route};
use crate::{Piece, Square};

/// A square's number, or a hub's after those.
pub(super) type Vertex = u32;

/// Stands for a missing vertex.
pub(super) const NONE: Vertex = Vertex::MAX;

#[derive(Clone, Debug)]
pub(super) struct Graph {
    pub(super) squares: Vec<Square>,
    /// Whether a vertex has neighbours that are left out of the graph. Such a one may do without any inside.
    pub(super) is_porous: Vec<bool>,
    /// Where each vertex's neighbours begin, and where the last one's end.
    bounds: Vec<u32>,
    neighbours: Vec<Vertex>,
}

impl Goal {
    /// The graph of all free squares.
    pub(super) fn graph(&self) -> Graph {
        Graph::new(&self.piece, self.squares())
    }
}

impl Graph {
    /// The graph of `squares`, which are in reading order, as if there were no others.
    pub(super) fn new(piece: &Piece, squares: Vec<Square>) -> Graph {
        let (mut bounds, mut neighbours) = (vec![0], Vec::with_capacity(squares.len() * piece.moves().len()));
        // A move keeps the reading order, so its targets are met by one pass over the squares.
        let mut cursors = vec![0; piece.moves().len()];
        for square in &squares {
            for (&step, cursor) in piece.moves().iter().zip(&mut cursors) {
                let target = square.offset(step);
                while squares.get(*cursor).is_some_and(|&other| other < target) {
                    *cursor += 1;
                }
                if squares.get(*cursor) == Some(&target) {
                    neighbours.push(*cursor as Vertex);
                }
            }
            bounds.push(neighbours.len() as u32);
        }
        Graph { is_porous: vec![false; squares.len()], squares, bounds, neighbours }
    }

    /// The graph of `squares` as a window on all of the goal's.
    pub(super) fn window(goal: &Goal, squares: Vec<Square>) -> Graph {
        let graph = Graph::new(&goal.piece, squares);
        let degree =
            |square: Square| goal.piece.moves().iter().filter(|&&step| goal.contains(square.offset(step))).count();
        let is_porous = graph.vertices().map(|v| graph.neighbours(v).len() < degree(graph.square(v))).collect();
        Graph { is_porous, ..graph }
    }

    /// Adds the hubs, each with its squares and with whether it is porous.
    pub(super) fn with_hubs(self, ends: [(Vec<Vertex>, bool); 2]) -> Graph {
        let (mut bounds, mut neighbours) = (vec![0], Vec::with_capacity(self.neighbours.len() + 4 * self.len()));
        let mut pending = ends.each_ref().map(|(squares, _)| squares.iter().peekable());
        for v in self.vertices() {
            neighbours.extend_from_slice(self.neighbours(v));
            let hubs = (self.len() as Vertex..).zip(&mut pending);
            neighbours.extend(hubs.filter_map(|(hub, squares)| squares.next_if_eq(&&v).map(|_| hub)));
            bounds.push(neighbours.len() as u32);
        }
        let mut is_porous = self.is_porous;
        for (squares, porous) in ends {
            neighbours.extend(squares);
            bounds.push(neighbours.len() as u32);
            is_porous.push(porous);
        }
        Graph { squares: self.squares, is_porous, bounds, neighbours }
    }

    /// Drops the edges that `keep` refuses. It must say the same of both directions.
    pub(super) fn retain(&mut self, keep: impl Fn(Vertex, Vertex) -> bool) {
        let (mut from, mut kept) = (0, 0);
        for v in 0..self.len() {
            for place in std::mem::replace(&mut from, self.bounds[v + 1])..self.bounds[v + 1] {
                self.neighbours[kept] = self.neighbours[place as usize];
                kept += usize::from(keep(v as Vertex, self.neighbours[kept]));
            }
            self.bounds[v + 1] = kept as u32;
        }
        self.neighbours.truncate(kept);
    }

    pub(super) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub(super) fn vertices(&self) -> std::ops::Range<Vertex> {
        0..self.len() as Vertex
    }

    pub(super) fn hubs(&self) -> Option<[Vertex; 2]> {
        let first = self.squares.len() as Vertex;
        (self.len() > self.squares.len()).then_some([first, first + 1])
    }

    pub(super) fn is_hub(&self, v: Vertex) -> bool {
        v as usize >= self.squares.len()
    }

    pub(super) fn square(&self, v: Vertex) -> Square {
        self.squares[v as usize]
    }

    pub(super) fn vertex(&self, square: Square) -> Option<Vertex> {
        self.squares.binary_search(&square).ok().map(|v| v as Vertex)
    }

    pub(super) fn neighbours(&self, v: Vertex) -> &[Vertex] {
        &self.neighbours[self.bounds[v as usize] as usize..self.bounds[v as usize + 1] as usize]
    }

    /// Each edge once, with its lesser vertex first.
    pub(super) fn edges(&self) -> impl Iterator<Item = [Vertex; 2]> + '_ {
        self.vertices().flat_map(|a| self.neighbours(a).iter().map(move |&b| [a, b])).filter(|[a, b]| a < b)
    }

    pub(super) fn are_neighbours(&self, a: Vertex, b: Vertex) -> bool {
        // Hubs come last, and have the long lists.
        self.neighbours(a.min(b)).contains(&a.max(b))
    }

    /// The route that `links` spell, which are one cycle over all vertices.
    pub(super) fn route(&self, piece: &Piece, links: &Links) -> Route {
        let (before, first) = self.hubs().map_or((links.of(0)[0], 0), |[start, end]| (end, start));
        let vertices = links.round(before, first).chain([first]).filter(|&v| !self.is_hub(v));
        Route::through(piece, &vertices.map(|v| self.square(v)).collect::<Vec<_>>())
    }
}

/// Edges that have been chosen: at most two at a vertex.
#[derive(Clone, Debug)]
pub(super) struct Links(Vec<[Vertex; 2]>);

impl Links {
    pub(super) fn new(vertices: usize) -> Links {
        Links(vec![[NONE; 2]; vertices])
    }

    /// The vertices that `v` is linked to, then `NONE` for each link that it lacks.
    pub(super) fn of(&self, v: Vertex) -> [Vertex; 2] {
        self.0[v as usize]
    }

    pub(super) fn has(&self, a: Vertex, b: Vertex) -> bool {
        self.of(a).contains(&b)
    }

    /// Each link once, with its lesser vertex first.
    pub(super) fn edges(&self) -> impl Iterator<Item = [Vertex; 2]> + '_ {
        (0..).zip(&self.0).flat_map(|(a, others)| others.map(|b| [a, b])).filter(|&[a, b]| a < b && b != NONE)
    }

    /// How many links `v` lacks.
    pub(super) fn need(&self, v: Vertex) -> usize {
        self.of(v).iter().filter(|&&other| other == NONE).count()
    }

    pub(super) fn add(&mut self, a: Vertex, b: Vertex) {
        for (v, other) in [(a, b), (b, a)] {
            self.0[v as usize] = [other, self.of(v)[0]];
        }
    }

    pub(super) fn remove(&mut self, a: Vertex, b: Vertex) {
        for (v, other) in [(a, b), (b, a)] {
            self.0[v as usize] = [self.beyond(other, v), NONE];
        }
    }

    /// Where one gets by going on from `before` through `v`.
    pub(super) fn beyond(&self, before: Vertex, v: Vertex) -> Vertex {
        let [a, b] = self.of(v);
        a ^ b ^ before
    }

    /// The vertices of a cycle, from `first` round to its neighbour `last`.
    pub(super) fn round(&self, last: Vertex, first: Vertex) -> impl Iterator<Item = Vertex> + '_ {
        let onward = move |&(before, v): &(Vertex, Vertex)| (v != last).then(|| (v, self.beyond(before, v)));
        std::iter::successors(Some((last, first)), onward).map(|(_, v)| v)
    }
}

/// A graph whose forced edges have been taken out of it and linked.
#[derive(Clone, Debug)]
pub(super) struct Reduced {
    /// The edges that are still open to choice.
    pub(super) graph: Graph,
    pub(super) forced: Links,
}

impl Reduced {
    /// The squares where a path may start and those where it may end, in ascending order.
    pub(super) fn ends(&self) -> Option<[Vec<usize>; 2]> {
        let squares = |hub| {
            let linked = self.forced.of(hub).into_iter().filter(|&v| !self.graph.is_hub(v));
            linked.chain(self.graph.neighbours(hub).iter().copied()).map(|v| v as usize).collect()
        };
        self.graph.hubs().map(|hubs| hubs.map(squares))
    }
}
