//! Random walks in bulk, on a small board for a piece of up to eight moves.
//!
//! Each square has a byte with a bit for each of its exits, so a move is a few table look-ups. Each look-up waits
//! for the one before, so several walks advance in step to keep the processor busy.

use std::ops::Range;

use super::wander::draw;
use super::{Plan, Trail};
use crate::line::DIGITS;
use crate::tours::{Rule, Walks};
use crate::{Board, Problem, random};

/// Walks that advance in step.
const LANES: usize = 4;

/// For each set of exits, how many there are.
const COUNT: [u8; 256] = {
    let (mut count, mut exits) = ([0; 256], 0);
    while exits < 256 {
        count[exits] = exits.count_ones() as u8;
        exits += 1;
    }
    count
};

/// For each set of exits, their numbers in order.
const NTH: [[u8; 8]; 256] = {
    let (mut nth, mut index) = ([[0; 8]; 256], 0);
    while index < 256 * 8 {
        let (exits, number) = (index / 8, index % 8);
        if exits >> number & 1 == 1 {
            nth[exits][COUNT[exits & ((1 << number) - 1)] as usize] = number as u8;
        }
        index += 1;
    }
    nth
};

/// The tables for a board of up to `N` cells, which is a power of two. It walks exactly as `Wanderer` does.
pub(crate) struct SmallBoard<const N: usize> {
    /// The exits of each cell when a walk sets out.
    exits: [u8; N],
    /// The cell that each move from each cell leads to.
    target: [[u8; 8]; N],
    /// For each cell, the exits of all cells that do not lead to it.
    spared: Vec<[u8; N]>,
    /// The line up to the first move of a walk, and the cell where that leaves off.
    opening: Vec<u8>,
    first: usize,
    /// The moves that the beginning has, that a walk may add, and that a complete walk adds.
    given: usize,
    reach: usize,
    to_complete: usize,
    seed: u64,
}

impl<const N: usize> SmallBoard<N> {
    /// The tables for walking on from `trail`, if this engine can do it.
    pub(crate) fn new(problem: &Problem, trail: &Trail, plan: &Plan) -> Option<SmallBoard<N>> {
        let (board, given): (&Board, _) = (problem.board(), trail.moves().len());
        let is_plain = plan.rule == Rule::Random && plan.backtracks == 0 && trail.is_unbound();
        if !is_plain || board.cell_count() > N || problem.piece().moves().len() > 8 {
            return None;
        }
        let (mut exits, mut target, mut spared) = ([0; N], [[0; 8]; N], vec![[u8::MAX; N]; N]);
        for (cell, square) in (0..board.cell_count()).map(|cell| (cell, board.square_at(cell))) {
            for number in trail.ground().exits(square) {
                let reached = board.cell(trail.ground().after(square, number))?;
                exits[cell] |= 1 << number;
                target[cell][usize::from(number)] = reached as u8;
                spared[reached][cell] &= !(1 << number);
            }
        }
        let mut opening = Vec::new();
        trail.write_opening(&mut opening);
        opening.extend(trail.moves().iter().map(|&number| DIGITS[usize::from(number)]));
        let (first, to_complete) = (board.cell(trail.end())?, trail.full_length() - given);
        let reach = plan.moves.min(to_complete);
        Some(SmallBoard { exits, target, spared, opening, first, given, reach, to_complete, seed: plan.seed })
    }

    /// Appends the lines of the walks with these numbers.
    pub(crate) fn walk(&self, numbers: Range<u64>, out: &mut Vec<u8>) -> Walks {
        let (mut walks, mut digits) = (Walks::default(), [[0; N]; LANES]);
        for first in numbers.clone().step_by(LANES) {
            let lengths = self.walk_in_step(first, &mut digits);
            for ((digits, length), _) in digits.iter().zip(lengths).zip(first..numbers.end) {
                out.extend_from_slice(&self.opening);
                out.extend_from_slice(if self.given + length == 0 { b"-" } else { &digits[..length] });
                out.push(b'\n');
                walks.count += 1;
                walks.complete += u64::from(length == self.to_complete);
            }
        }
        walks
    }

    /// Makes a walk in each lane, and returns the numbers of their moves.
    fn walk_in_step(&self, first: u64, digits: &mut [[u8; N]; LANES]) -> [usize; LANES] {
        let mut rngs: [_; LANES] =
            std::array::from_fn(|lane| random::stream(self.seed, first.wrapping_add(lane as u64)));
        let (mut exits, mut lengths) = ([self.exits; LANES], [0; LANES]);
        let (mut cells, mut open) = ([self.first; LANES], [usize::from(self.exits[self.first]); LANES]);
        let spared = &self.spared[..N];
        for made in 0..self.reach.min(N) {
            if open.iter().fold(0, |any, open| any | open) == 0 {
                break;
            }
            // A lane that is stuck goes through the motions, which is cheaper than a branch. It stays stuck.
            for lane in 0..LANES {
                let (choices, moves_on) = (open[lane] % 256, open[lane] != 0);
                let number = NTH[choices][draw(&mut rngs[lane], COUNT[choices].into()) % 8];
                let cell = usize::from(self.target[cells[lane] % N][usize::from(number) % 8]) % N;
                digits[lane][made] = b'0' + number;
                lengths[lane] += usize::from(moves_on);
                (cells[lane], open[lane]) = (cell, usize::from(exits[lane][cell]) * usize::from(moves_on));
                exits[lane].iter_mut().zip(&spared[cell]).for_each(|(exits, spared)| *exits &= spared);
            }
        }
        lengths
    }
}
