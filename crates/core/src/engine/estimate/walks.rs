//! Grows samples as walks, a step at a time. It is the only way to know on which step a square is reached, so it
//! serves for problems with clues.
//!
//! The guide is the product, over the free squares, of a worth that grows with the square's *degree*: the neighbours
//! that are free or are the walk's end.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use fastrand::Rng;

use super::population::Population;
use super::{Harvest, Method, Pulse};
use crate::{Problem, Square, limits};

/// A row holds the degree of each square, or `VISITED`, and then the squares of the walk.
const VISITED: u16 = u16::MAX;
/// The worth of a square on which the walk would have to start or end, if it may, times the number of squares.
const DEAD_END: f64 = 6.0;

pub(super) struct Walks {
    squares: Vec<Square>,
    neighbours: Vec<Vec<usize>>,
    /// The square of each fixed step, from 0. A closed tour is turned so that its first step is one of them.
    pinned: BTreeMap<usize, usize>,
    is_pinned: Vec<bool>,
    /// The squares on which a walk may end, if not all.
    ends: Option<Vec<usize>>,
    /// By degree.
    worth: Vec<f64>,
    /// How many lines a walk stands for.
    lines: f64,
}

impl Walks {
    pub(super) fn new(problem: &Problem, pins: &BTreeMap<usize, Square>) -> Walks {
        let (board, count) = (problem.board(), problem.board().square_count());
        let squares: Vec<Square> = board.squares().collect();
        let around = |at: &Square| problem.piece().moves().iter().filter_map(|&to| board.rank(at.offset(to))).collect();
        let neighbours: Vec<Vec<usize>> = squares.iter().map(around).collect();
        let first = pins.keys().next().filter(|_| problem.is_closed()).unwrap_or(&1);
        let pinned: BTreeMap<_, _> =
            pins.iter().filter_map(|(step, &at)| Some((step - first, board.rank(at)?))).collect();
        let mut is_pinned = vec![false; count];
        pinned.values().for_each(|&square| is_pinned[square] = true);

        let (ends, reverse_is_the_same) = if problem.is_closed() {
            let ways_home = pinned.get(&0).filter(|_| count > 2).map(|&start| neighbours[start].clone());
            (Some(ways_home.unwrap_or_default()), pinned.keys().all(|step| 2 * step % count == 0))
        } else {
            let keeps_clues = pinned.keys().all(|step| 2 * step + 1 == count);
            (pinned.get(&(count - 1)).map(|&end| vec![end]), problem.is_undirected() && count > 1 && keeps_clues)
        };
        let worth = |degree: usize| match degree {
            _ if count == 1 => 1.0,
            1 if ends.is_none() || !pinned.contains_key(&0) => (DEAD_END / count as f64).min(1.0),
            0 | 1 => 0.0,
            _ => ways_per_square(degree as f64),
        };
        let worth = (0..=limits::MOVES + 2).map(worth).collect();
        Walks {
            squares,
            neighbours,
            pinned,
            is_pinned,
            ends,
            worth,
            lines: if reverse_is_the_same { 0.5 } else { 1.0 },
        }
    }

    /// The row before the first step. A square where the walk must start, or may end, has one more to its degree.
    fn first_row(&self) -> Vec<u16> {
        let mut row: Vec<u16> = self.neighbours.iter().map(|neighbours| neighbours.len() as u16).collect();
        self.ends.iter().flatten().for_each(|&end| row[end] += 1);
        self.pinned.get(&0).into_iter().for_each(|&start| row[start] += 1);
        row.resize(2 * self.squares.len(), 0);
        row
    }

    /// For each square, the fewest moves to `goal` that pass no other fixed square, as far as `most`.
    fn distances(&self, goal: usize, most: usize) -> Vec<usize> {
        let (mut distances, mut ring) = (vec![usize::MAX; self.squares.len()], vec![goal]);
        distances[goal] = 0;
        for distance in 1..=most {
            let reached = ring.iter().flat_map(|&square| &self.neighbours[square]).copied();
            let is_new = |&square: &usize| {
                let is_new = distances[square] == usize::MAX && !self.is_pinned[square];
                distances[square] = if is_new { distance } else { distances[square] };
                is_new
            };
            ring = reached.filter(is_new).collect();
        }
        distances
    }

    /// Takes step number `step` to one of the squares that it `admits`, and returns the factor for the weight.
    fn step(&self, row: &mut [u16], step: usize, admits: impl Fn(usize) -> bool, rng: &mut Rng) -> f64 {
        let (degrees, walk) = row.split_at_mut(self.squares.len());
        let worth = |degree: u16| self.worth[usize::from(degree)];
        let (mut exits, mut count) = ([0; limits::MOVES], 0);
        for &square in &self.neighbours[usize::from(walk[step - 1])] {
            exits[count] = square;
            count += usize::from(degrees[square] != VISITED);
        }
        let (exits, mut chosen, mut total) = (&exits[..count], 0, 0.0);
        let loss = |&square: &usize| worth(degrees[square] - 1) / worth(degrees[square]);
        for &square in exits.iter().filter(|&&square| admits(square)) {
            let gain =
                exits.iter().filter(|&&other| other != square).map(loss).product::<f64>() / worth(degrees[square]);
            total += gain;
            chosen = if rng.f64() * total < gain { square } else { chosen };
        }
        exits.iter().for_each(|&square| degrees[square] -= 1);
        (degrees[chosen], walk[step]) = (VISITED, chosen as u16);
        total
    }

    /// Takes the first step, to any of `starts`.
    fn begin(&self, row: &mut [u16], starts: &[usize], rng: &mut Rng) -> f64 {
        let Some(&start) = starts.get(rng.u32(..starts.len().max(1) as u32) as usize) else { return 0.0 };
        let degree = std::mem::replace(&mut row[start], VISITED);
        row[self.squares.len()] = start as u16;
        starts.len() as f64 / self.worth[usize::from(degree)]
    }
}

/// What each square of a graph of this degree contributes to the number of its covers by cycles, by Bethe's formula.
fn ways_per_square(degree: f64) -> f64 {
    (degree - 1.0) * (1.0 - 2.0 / degree).powf(degree / 2.0 - 1.0)
}

impl Method for Walks {
    fn cost(&self) -> u64 {
        let squares = self.squares.len();
        (4 * squares + squares * squares / 1024) as u64
    }

    fn bytes(&self) -> usize {
        4 * self.squares.len()
    }

    fn run(&self, size: usize, draws: usize, rng: &mut Rng, go_on: Pulse<'_>) -> ControlFlow<(), Option<Harvest>> {
        let (count, row) = (self.squares.len(), self.first_row());
        let log_worth: f64 = row[..count].iter().map(|&degree| self.worth[usize::from(degree)].ln()).sum();
        let mut population = Population::new(size, row, self.lines.ln() + log_worth);
        let mut distances = Vec::new();
        for step in 0..count {
            go_on()?;
            if !population.settle(rng) {
                break;
            }
            let next_pin = self.pinned.range(step..).next();
            if let Some((due, &goal)) = next_pin.filter(|_| step == 0 || self.pinned.contains_key(&(step - 1))) {
                distances = self.distances(goal, due - step);
            }
            let may_end = |square| step + 1 < count || self.ends.as_ref().is_none_or(|ends| ends.contains(&square));
            let is_on_time = |square: usize| match next_pin {
                Some((&due, _)) => distances[square] <= due - step && (distances[square] == 0) == (due == step),
                None => true,
            };
            let admits = |square| is_on_time(square) && may_end(square);
            if step == 0 {
                let starts: Vec<usize> = (0..count).filter(|&square| admits(square)).collect();
                population.advance(|row| self.begin(row, &starts, rng).ln());
            } else {
                population.advance(|row| self.step(row, step, admits, rng).ln());
            }
        }
        let squares = |row: &Vec<u16>| row[count..].iter().map(|&square| self.squares[usize::from(square)]).collect();
        let harvest = |(log_total, drawn): (_, Vec<_>)| Harvest {
            log_total,
            solutions: drawn.into_iter().map(squares).collect(),
        };
        ControlFlow::Continue(population.result(draws, rng).map(harvest))
    }
}
