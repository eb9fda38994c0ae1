//! A part of a count, and its name in a checkpoint.
//!
//! `tours 3,4:025=1 2,2:7=0` are the tours that join the square 3,4 to exactly one of the squares that its moves 0, 2
//! and 5 lead to, and do not join 2,2 to the square of its move 7. A join is a step in either direction, or the move
//! that closes a tour that must be closed. `tours` alone are all of them.

use std::fmt::Write;

use super::graph::Graph;
use crate::{Piece, Square};

const NAME: &str = "tours";

/// A tour has exactly `taken` of the edges from `square` to the squares `towards`, which are in ascending order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Quota {
    pub(super) square: usize,
    pub(super) towards: Vec<usize>,
    pub(super) taken: u8,
}

impl Quota {
    /// Whether a sweep can see that it is met: it is on one edge, or on all that are decided at some point.
    pub(super) fn suits(&self, graph: &Graph) -> bool {
        let swept_before = &graph.neighbours[self.square][..graph.before(self.square, self.square)];
        self.towards.len() == 1 || swept_before.starts_with(&self.towards)
    }

    fn parse(text: &str, graph: &Graph, piece: &Piece) -> Option<Quota> {
        let ((x, rest), vertex) = (text.split_once(',')?, |square| graph.squares.iter().position(|&at| at == square));
        let (y, rest) = rest.split_once(':')?;
        let (moves, taken) = rest.split_once('=')?;
        let from = Square::new(x.parse().ok()?, y.parse().ok()?);
        let square = vertex(from)?;
        let neighbour = |digit: char| {
            let to = from.offset(*piece.moves().get(digit.to_digit(36)? as usize)?);
            graph.adjacent(square).iter().copied().find(|&u| graph.squares[u] == to)
        };
        let mut towards: Vec<usize> = moves.chars().map(neighbour).collect::<Option<_>>()?;
        towards.sort_unstable();
        let taken = taken.parse().ok().filter(|&taken| taken <= 2)?;
        (!towards.is_empty() && towards.is_sorted_by(|a, b| a < b)).then_some(Quota { square, towards, taken })
    }
}

/// The tours that meet some quotas.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Part(Vec<Quota>);

impl Part {
    pub(super) fn quotas(&self) -> &[Quota] {
        &self.0
    }

    pub(super) fn with(&self, quota: Quota) -> Part {
        Part(self.0.iter().cloned().chain([quota]).collect())
    }

    /// If a quota was made for another order of the squares: the same tours in parts that are nearer to this order.
    pub(super) fn adapted(&self, graph: &Graph) -> Option<Vec<Part>> {
        let mut rest = self.clone();
        let Quota { square, mut towards, taken } = rest.0.remove(self.0.iter().position(|quota| !quota.suits(graph))?);
        let last = towards.split_off(towards.len() - 1);
        let part = |on_last| {
            let settled = rest.with(Quota { square, towards: last.clone(), taken: on_last });
            settled.with(Quota { square, towards: towards.clone(), taken: taken - on_last })
        };
        Some((0..=taken.min(1)).map(part).collect())
    }

    pub(super) fn parse(line: &str, graph: &Graph, piece: &Piece) -> Option<Part> {
        let mut words = line.split(' ');
        words.next().filter(|&word| word == NAME)?;
        words.map(|word| Quota::parse(word, graph, piece)).collect::<Option<_>>().map(Part)
    }

    pub(super) fn name(&self, graph: &Graph, piece: &Piece) -> String {
        let mut name = NAME.to_owned();
        for Quota { square, towards, taken } in &self.0 {
            let from = graph.squares[*square];
            let digit = |&u: &usize| char::from_digit(piece.move_between(from, graph.squares[u])? as u32, 36);
            let mut moves: Vec<char> = towards.iter().filter_map(digit).collect();
            moves.sort_unstable();
            let _ = write!(name, " {from}:{}={taken}", String::from_iter(moves));
        }
        name
    }

    /// The name of the part that has every tour.
    pub(super) fn name_of_whole() -> String {
        NAME.to_owned()
    }
}
