//! A region whose every way to be finished is known, so that one way to finish the rest gives many lines.
//!
//! A way inside and a way outside make a tour if their threads, followed in turn, pass every gate.

use std::ops::{ControlFlow, Range};

use super::graph::Node;
use super::outside::{Gates, MOST_GATES, NO_GATE, Outside, Pairing};
use super::plan::Plan;
use super::pocket::Pocket;
use super::state::State;
use crate::cpu::Detected;
use crate::run::Batch;

/// No thread inside is longer than this.
const CHUNK: usize = 32;

/// How many pairings outside have their matches remembered.
const REMEMBERED: usize = 16;

/// One way to finish the region.
#[derive(Clone, Copy, Debug)]
struct Way {
    /// The thread from each gate, one after another, and a chunk to spare.
    digits: [u8; 3 * CHUNK],
    /// Where each of them starts, and the last ends.
    starts: [u8; MOST_GATES + 1],
}

/// Ways that make a tour with a certain pairing outside, and the gates by which it enters and leaves on each visit.
#[derive(Debug)]
struct Match {
    ways: Range<u32>,
    route: [(u8, u8); MOST_GATES / 2],
}

#[derive(Debug)]
pub(super) struct Endgame {
    pub(super) gates: Gates,
    ways: Vec<Way>,
    /// The runs of ways that pair the gates alike.
    groups: Vec<(Pairing, Range<u32>)>,
    /// By the entry and the pairing outside, which seldom change.
    matches: Vec<((u8, Pairing), Vec<Match>)>,
}

impl Endgame {
    /// Solves what is unfinished in `state`, however the rest may come to pair the gates.
    /// `None` if that has too many gates or ways.
    pub(super) fn solve(state: &mut State<'_>, region: &[Node], plan: &Plan<'_>, nodes: &mut usize) -> Option<Endgame> {
        let (gates, pocket) = (Gates::of(state, region)?, Pocket::of_region(state, region, plan.cpu));
        let mut found = Vec::new();
        let solved = pocket.solve(state, nodes, |state| {
            found.push(Way::new(state, &gates));
            if found.len() > plan.tuning.most_ways { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        solved.continue_value()?;
        found.sort_by_cached_key(|&(pairing, _)| u128::from_le_bytes(pairing));
        let groups = found
            .chunk_by(|a, b| a.0 == b.0)
            .scan(0, |end, group| Some((group[0].0, std::mem::replace(end, *end + group.len() as u32)..*end)));
        Some(Endgame {
            gates,
            groups: groups.collect(),
            ways: found.iter().map(|&(_, way)| way).collect(),
            matches: Vec::new(),
        })
    }

    pub(super) fn way_count(&self) -> usize {
        self.ways.len()
    }

    /// Writes every tour that has these threads outside the region.
    pub(super) fn multiply(&mut self, outside: &Outside, batch: &mut Batch, cpu: Detected) {
        let known = self.recall(outside);
        let (_, room) = batch.room(self.ways.len() * outside.width);
        let lines = cpu.tuned(
            #[inline(always)]
            || {
                let (visits, mut lines) = (self.gates.nodes.len() / 2, 0);
                for Match { ways, route } in &self.matches[known].1 {
                    for way in &self.ways[ways.start as usize..ways.end as usize] {
                        way.weave(outside, &route[..visits], &mut room[lines * outside.width..]);
                        lines += 1;
                    }
                }
                lines
            },
        );
        batch.commit(lines, lines * outside.width);
    }

    /// Where in `matches` those of `outside` are.
    fn recall(&mut self, outside: &Outside) -> usize {
        let key = (outside.entry, outside.pairing);
        self.matches.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            if self.matches.len() == REMEMBERED {
                self.matches.remove(0);
            }
            self.matches.push((key, self.groups.iter().filter_map(|group| self.matching(group, outside)).collect()));
            self.matches.len() - 1
        })
    }

    fn matching(&self, (inside, ways): &(Pairing, Range<u32>), outside: &Outside) -> Option<Match> {
        let (mut route, mut gate) = ([(0, 0); MOST_GATES / 2], outside.entry);
        for visit in &mut route[..self.gates.nodes.len() / 2] {
            *visit = (gate, *inside.get(usize::from(gate))?);
            gate = outside.pairing[usize::from(visit.1)];
        }
        debug_assert_eq!(gate, NO_GATE);
        Some(Match { ways: ways.clone(), route })
    }
}

impl Way {
    fn new(state: &State<'_>, gates: &Gates) -> (Pairing, Way) {
        let (mut pairing, mut way) = (Pairing::default(), Way { digits: [0; 3 * CHUNK], starts: [0; MOST_GATES + 1] });
        for (gate, &node) in gates.nodes.iter().enumerate() {
            let at = way.starts[gate];
            let (end, length) = gates.follow(state, node, state.links(node)[0], &mut way.digits[at.into()..]);
            (pairing[gate], way.starts[gate + 1]) = (end, at + length as u8);
        }
        (pairing, way)
    }

    /// Writes one line, and scribbles on the slack after it.
    #[inline(always)]
    fn weave(&self, outside: &Outside, route: &[(u8, u8)], line: &mut [u8]) {
        let mut at = outside.copy_thread(outside.entry, line, 0);
        for &(enter, leave) in route {
            let enter = usize::from(enter) % MOST_GATES;
            let (start, end) = (usize::from(self.starts[enter]) % (2 * CHUNK), usize::from(self.starts[enter + 1]));
            line[at..at + CHUNK].copy_from_slice(&self.digits[start..start + CHUNK]);
            at = outside.copy_thread(leave, line, at + end - start);
        }
        line[at] = b'\n';
    }
}
