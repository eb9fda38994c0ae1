//! One Markov chain, and when to take a sample from it.

use fastrand::Rng;

use super::graph::{ChainGraph, WORK_AT_A_TIME};
use super::path::{place_of, reverse};
use crate::Square;
use crate::cpu::Detected;

/// The first path may be of a very special kind, so it is forgotten this many times over.
const BURN_IN: u64 = 6;

pub(crate) struct Chain<'a> {
    graph: &'a ChainGraph<'a>,
    path: Vec<u16>,
    burn_in_left: u64,
    /// A *candidate* is a step if any path is a tour, and else a closing. These were in the
    /// burn-in.
    candidates_seen: u64,
    /// Those until the next sample.
    candidates_left: u64,
}

impl<'a> Chain<'a> {
    /// A chain that begins at a solution, given by the vertices round its cycle.
    pub(crate) fn new(graph: &'a ChainGraph<'a>, cycle: &[usize]) -> Chain<'a> {
        let count = graph.joined.len();
        let is_cut_before = |&place: &usize| {
            let before = cycle[(place + cycle.len() - 1) % cycle.len()];
            if graph.has_free_ends {
                before >= count
            } else {
                !graph.joined[before].contains(&(cycle[place] as u16))
            }
        };
        let (end, beginning) = cycle.split_at((0..cycle.len()).find(is_cut_before).unwrap_or(0));
        let vertices = beginning
            .iter()
            .chain(end)
            .filter(|&&vertex| vertex < count);
        Chain {
            graph,
            path: vertices.map(|&vertex| vertex as u16).collect(),
            burn_in_left: BURN_IN * graph.steps_to_forget,
            candidates_seen: 0,
            candidates_left: 0,
        }
    }

    /// Goes on to the next sample, or for a few milliseconds if that is further. There is no tour
    /// either if the sample falls apart on the board.
    pub(crate) fn advance(&mut self, rng: &mut Rng) -> Option<Vec<Square>> {
        let mut steps = WORK_AT_A_TIME / self.graph.cost_of_a_step();
        if self.burn_in_left > 0 {
            steps = steps.min(self.burn_in_left);
            self.burn_in_left -= steps;
            self.candidates_seen += self.run(steps, u64::MAX, rng);
            return None;
        }
        if self.candidates_left == 0 {
            self.candidates_left = self.candidates_per_sample();
        }
        self.candidates_left -= self.run(steps, self.candidates_left, rng);
        if self.candidates_left > 0 {
            return None;
        }
        let source = self.graph.source;
        let vertices = self.path.iter().map(|&vertex| usize::from(vertex));
        if self.graph.has_free_ends {
            return Some(vertices.map(|vertex| source.squares[vertex]).collect());
        }
        Some(source.tour(source.moves_along(&Vec::from_iter(vertices), rng)?))
    }

    /// It is fixed after the burn-in. To take the first closing after some steps instead would
    /// favour the cycles that come after long gaps.
    fn candidates_per_sample(&self) -> u64 {
        (self.candidates_seen / BURN_IN).max(8)
    }

    /// Takes so many steps, but stops at the candidate with number `most`. Returns how many it met.
    fn run(&mut self, steps: u64, most: u64, rng: &mut Rng) -> u64 {
        let Chain { graph, path, .. } = self;
        Detected::best().tuned(
            #[inline(always)]
            || {
                let mut candidates = 0;
                for _ in 0..steps {
                    let has_closed = step(graph, path, rng);
                    candidates += u64::from(has_closed || graph.has_free_ends);
                    if candidates == most {
                        break;
                    }
                }
                candidates
            },
        )
    }
}

/// Takes one step, and says whether it closed a cycle. The path is then that cycle, opened.
#[inline(always)]
fn step(graph: &ChainGraph<'_>, path: &mut [u16], rng: &mut Rng) -> bool {
    // One random word serves three choices.
    let word = rng.u64(..);
    let below = |bits: u64, bound: usize| (((bits & 0x3fff_ffff) * bound as u64) >> 30) as usize;
    // One step in sixteen swaps the ends.
    if word >> 60 == 0 {
        reverse(path);
        return false;
    }
    let last = path.len() - 1;
    let edges = &graph.neighbours[usize::from(path[last])];
    let target = edges[below(word, edges.len())];
    if target == path[last - 1] {
        return false;
    }
    let may_drop = |kept: u16, new_head: u16| {
        !graph.joined[usize::from(new_head)].contains(&kept)
            && below(word >> 30, graph.neighbours[usize::from(new_head)].len()) < edges.len()
    };
    if target == path[0] {
        let cut = rng.u32(..=last as u32) as usize;
        if cut < last && may_drop(path[cut + 1], path[cut]) {
            path.rotate_left(cut + 1);
        }
        return true;
    }
    let place = place_of(path, target);
    if may_drop(target, path[place + 1]) {
        reverse(&mut path[place + 1..]);
    }
    false
}
