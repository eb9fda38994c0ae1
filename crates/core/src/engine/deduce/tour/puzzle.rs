//! A tour puzzle as plain numbers: a graph, and clues.

use std::collections::VecDeque;

use fastrand::Rng;

use super::reach::squares_in_reach;
use crate::collections::Adjacency;
use crate::engine::deduce::fact::Fact;
use crate::reduce::Question;
use crate::{Error, Square, Symmetry, limits, random};

/// The squares and the moves between them. The moves of a square are numbered from 0, so that a set
/// of them fits a word.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    exits: Adjacency<Exit>,
    /// Whether the last step must be a move from the first.
    pub(crate) is_closed: bool,
    /// For each symmetry that the moves of the tour must have, the image of every square.
    pub(super) symmetries: Vec<Vec<usize>>,
    /// On a large board, the squares that each step can reach. It is empty on a small one.
    pub(super) reach: Vec<Vec<u16>>,
}

/// A move, as seen from one of its squares.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exit {
    to: u16,
    /// Its number at the other square.
    pub(super) back: u8,
}

impl Exit {
    #[inline]
    pub(super) fn to(self) -> usize {
        self.to.into()
    }
}

impl Graph {
    /// The board must be within [`SQUARES_IN_PUZZLE`](limits::SQUARES_IN_PUZZLE).
    pub(crate) fn new(question: &Question<'_>) -> Graph {
        let board = question.board;
        let squares: Vec<Square> = board.squares().collect();
        let neighbours = question.moves.neighbours(&squares);
        let exit = |from: usize, to: u32| {
            let back = neighbours[to as usize]
                .iter()
                .position(|&other| other as usize == from);
            Exit {
                to: to as u16,
                back: back.expect("every move can be taken back") as u8,
            }
        };
        let mut exits = Adjacency::with_capacity(neighbours.item_count());
        for from in 0..squares.len() {
            for &to in &neighbours[from] {
                exits.push(exit(from, to));
            }
            exits.end_list();
        }
        let images = |symmetry: &Symmetry| {
            let image = |&square| number(question, symmetry.on(board, square));
            squares.iter().map(image).collect()
        };
        Graph {
            exits,
            is_closed: question.is_closed,
            symmetries: question.symmetries.iter().map(images).collect(),
            reach: Vec::new(),
        }
    }

    /// The graph of a question that fixes a step, on a board of any size that can be listed.
    pub(crate) fn through_clues(question: &Question<'_>) -> Result<Graph, Error> {
        let count = question.board.square_count();
        if count > limits::SQUARES_TO_LIST {
            let what = "a board with clues";
            return Err(Error::limit(what, limits::SQUARES_TO_LIST, "squares"));
        }
        let mut graph = Graph::new(question);
        if count > limits::SQUARES_IN_PUZZLE {
            graph.reach = squares_in_reach(question, |square| graph.targets(square))?;
        }
        Ok(graph)
    }

    /// The squares that are a move from `square`.
    #[inline]
    pub(super) fn targets(&self, square: usize) -> impl Iterator<Item = usize> {
        self.exits[square].iter().map(|exit| exit.to())
    }

    pub(crate) fn square_count(&self) -> usize {
        self.exits.len()
    }

    #[inline]
    pub(super) fn exits(&self, square: usize) -> &[Exit] {
        &self.exits[square]
    }

    /// One of the squares that are a move from `square`, if there are any.
    pub(crate) fn any_target(&self, square: usize, rng: &mut Rng) -> Option<usize> {
        random::any(rng, self.exits(square)).map(|exit| exit.to())
    }

    /// The number of the move at `from` that leads to `to`.
    #[inline]
    pub(super) fn exit_to(&self, from: usize, to: usize) -> Option<usize> {
        self.exits[from].iter().position(|exit| exit.to() == to)
    }

    /// The fewest moves from `start` to each square, or 255 if it takes more.
    pub(crate) fn distances_from(&self, start: usize) -> Vec<u8> {
        let mut distances = vec![u8::MAX; self.square_count()];
        distances[start] = 0;
        let mut queue = VecDeque::from([start]);
        while let Some(square) = queue.pop_front() {
            let distance = distances[square].saturating_add(1);
            for exit in self.exits(square) {
                if distance < distances[exit.to()] {
                    distances[exit.to()] = distance;
                    queue.push_back(exit.to());
                }
            }
        }
        distances
    }
}

fn number(question: &Question<'_>, square: Square) -> usize {
    let rank = question.board.rank(square);
    rank.expect("the square is on the board")
}

/// What is given. Clues may contradict each other.
#[derive(Clone, Debug, Default)]
pub(crate) struct Clues {
    /// Fixed steps and required moves.
    pub(crate) facts: Vec<Fact>,
    /// Different squares, to be passed in this order.
    pub(crate) waypoints: Vec<usize>,
}

/// What a puzzle is worked in, which decides the rules of each level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// Numbers are written in squares, as in Hidato. Reasoning about moves is medium.
    Numbers,
    /// A line is drawn between two given ends, as in Zip. Nobody counts its steps.
    Line,
    /// Both kinds of reasoning are easy, at any distance.
    Mixed,
}

impl Clues {
    pub(crate) fn new(question: &Question<'_>) -> Clues {
        let number = |square| number(question, square);
        let steps = question.steps.iter().map(|(step, square)| Fact::Step {
            step: step - 1,
            square: number(square),
        });
        let joins = question.moves.required().iter();
        let joins = joins.map(|ends| Fact::Move(ends.map(number)));
        Clues {
            facts: steps.chain(joins).collect(),
            waypoints: question.waypoints.iter().copied().map(number).collect(),
        }
    }

    /// The first and the last square of an open tour, if both are given.
    pub(super) fn ends(&self, graph: &Graph) -> Option<[usize; 2]> {
        let square_of = |wanted: usize| {
            self.facts.iter().find_map(|fact| match *fact {
                Fact::Step { step, square } if step == wanted => Some(square),
                _ => None,
            })
        };
        let ends = [square_of(0)?, square_of(graph.square_count() - 1)?];
        (!graph.is_closed && ends[0] != ends[1]).then_some(ends)
    }

    /// The first square, the waypoints and the last square, if those are what is numbered, as in Zip.
    pub(crate) fn stops(&self, graph: &Graph) -> Option<Vec<usize>> {
        let [start, finish] = self.ends(graph).filter(|_| !self.has_inner_step(graph))?;
        let mut stops = [&[start], &self.waypoints[..], &[finish]].concat();
        stops.dedup();
        Some(stops)
    }

    /// Whether a step is given that is neither the first nor the last.
    pub(crate) fn has_inner_step(&self, graph: &Graph) -> bool {
        let inner = 1..graph.square_count() - 1;
        let is_inner =
            |fact: &Fact| matches!(fact, Fact::Step { step, .. } if inner.contains(step));
        self.facts.iter().any(is_inner)
    }

    /// Whether there are waypoints or required moves.
    pub(crate) fn has_line_clue(&self) -> bool {
        !self.waypoints.is_empty() || self.facts.iter().any(|fact| matches!(fact, Fact::Move(_)))
    }

    pub(crate) fn style(&self, graph: &Graph) -> Style {
        match (self.has_inner_step(graph), self.has_line_clue()) {
            (true, false) => Style::Numbers,
            (false, true) if self.ends(graph).is_some() => Style::Line,
            _ => Style::Mixed,
        }
    }
}
