//! A small region whose every way to be finished is known, so that one way to finish the rest gives many lines.
//!
//! The path enters and leaves the region at *gates*. Inside, it runs in *threads* from gate to gate, and so it
//! does outside. A way inside and a way outside make a tour if their threads, followed in turn, pass every gate.

use super::graph::Node;
use super::state::State;
use crate::line::DIGITS;
use crate::run::Batch;

const MOST_GATES: usize = 16;
/// Threads are copied in chunks of this many digits. No thread inside is longer.
const CHUNK: usize = 32;
pub(super) const MOST_EDGES: usize = CHUNK;

/// For each gate, the gate that its thread leads to.
type Pairing = [u8; MOST_GATES];
/// Stands in a pairing outside for an end of the path, and among `Endgame::gate_at` for any other square.
const NO_GATE: u8 = u8::MAX;

/// One way to finish the region.
#[derive(Debug)]
struct Way {
    /// The thread from each gate, one after another, and a chunk to spare.
    digits: [u8; 2 * MOST_EDGES + CHUNK],
    /// Where each of them starts, and the last ends.
    starts: [u8; MOST_GATES + 1],
}

#[derive(Debug)]
pub(super) struct Endgame {
    pub(super) region: Vec<Node>,
    gates: Vec<Node>,
    gate_at: Vec<u8>,
    /// The ways, grouped by how they pair the gates.
    groups: Vec<(Pairing, Vec<Way>)>,
    way_count: usize,
}

impl Endgame {
    /// Solves what is unfinished in `state`, however the rest may come to pair the gates.
    /// `None` if that has too many gates or more than `most_ways` ways.
    pub(super) fn solve(state: &mut State<'_>, most_ways: usize) -> Option<Endgame> {
        let region: Vec<Node> = state.unfinished().collect();
        let gates: Vec<Node> = region.iter().copied().filter(|&node| state.need(node) == 1).collect();
        let nowhere =
            (0..state.graph().len()).find(|&node| state.need(node) == 0).filter(|_| gates.len() <= MOST_GATES)?;
        let mut gate_at = vec![NO_GATE; state.graph().len()];
        (0..).zip(&gates).for_each(|(gate, &node)| gate_at[node] = gate);
        let mut endgame = Endgame { region, gates, gate_at, groups: Vec::new(), way_count: 0 };
        let (mark, mut ways) = (state.mark(), Vec::new());
        state.unpair(&endgame.gates, nowhere);
        let is_whole = endgame.collect(state, &mut ways, most_ways);
        state.undo(mark);
        endgame.way_count = ways.len();
        is_whole.then(|| endgame.with(ways))
    }

    pub(super) fn way_count(&self) -> usize {
        self.way_count
    }

    pub(super) fn gate_count(&self) -> usize {
        self.gates.len()
    }

    fn collect(&self, state: &mut State<'_>, ways: &mut Vec<(Pairing, Way)>, most: usize) -> bool {
        let Some(node) = state.tightest() else {
            ways.push(self.way(state));
            return ways.len() <= most;
        };
        let (edge, mark) = (state.first_edge(node), state.mark());
        [true, false].into_iter().all(|take| {
            let is_whole = !state.decide(edge, take) || self.collect(state, ways, most);
            state.undo(mark);
            is_whole
        })
    }

    fn way(&self, state: &State<'_>) -> (Pairing, Way) {
        let mut way = Way { digits: [0; _], starts: [0; _] };
        let mut pairing = Pairing::default();
        for (gate, &node) in self.gates.iter().enumerate() {
            let at = way.starts[gate];
            let (end, length) = self.follow(state, node, state.links(node)[0], &mut way.digits[at.into()..]);
            (pairing[gate], way.starts[gate + 1]) = (end, at + length as u8);
        }
        (pairing, way)
    }

    fn with(mut self, mut ways: Vec<(Pairing, Way)>) -> Endgame {
        ways.sort_by_key(|(pairing, _)| *pairing);
        for (pairing, way) in ways {
            match self.groups.last_mut() {
                Some((last, group)) if *last == pairing => group.push(way),
                _ => self.groups.push((pairing, vec![way])),
            }
        }
        self
    }

    /// Writes the moves from `from` over `node` to the next gate, and returns that gate and their number.
    fn follow(&self, state: &State<'_>, mut from: Node, mut node: Node, digits: &mut [u8]) -> (u8, usize) {
        for (count, digit) in (1..).zip(digits) {
            *digit = DIGITS[state.graph().move_between(from, node)];
            if self.gate_at[node] != NO_GATE {
                return (self.gate_at[node], count);
            }
            (from, node) = (node, state.onward(from, node));
        }
        unreachable!("every thread ends at a gate")
    }

    /// Reads off the threads outside, now that `state` has finished all but the region.
    fn survey(&self, state: &State<'_>, (first, last): (Node, Node), head: &[u8], outside: &mut Outside) {
        let Outside { text, threads, pairing, .. } = outside;
        text.resize(head.len() + 2 * state.graph().len() + CHUNK, 0);
        text[..head.len()].copy_from_slice(head);
        let from_end = |end: Node, other, digits: &mut [u8]| match self.gate_at[end] {
            NO_GATE => self.follow(state, end, state.onward(other, end), digits),
            gate => (gate, 0),
        };
        let opposite = state.graph().opposite_digits();
        let reverse = |text: &mut [u8], start: usize, length: usize| {
            let (forwards, backwards) = text[start..].split_at_mut(length);
            backwards.iter_mut().zip(forwards.iter().rev()).for_each(|(new, &old)| *new = opposite[usize::from(old)]);
            (start + length, length)
        };
        let (entry, length) = from_end(first, last, &mut text[head.len()..]);
        let mut at = head.len() + length;
        *pairing = [NO_GATE; _];
        (threads[usize::from(entry)], outside.entry) = ((0, at), entry);
        let (exit, length) = from_end(last, first, &mut text[at..]);
        threads[usize::from(exit)] = reverse(text, at, length);
        at += 2 * length;
        for (gate, &node) in (0..).zip(&self.gates) {
            if gate != entry && gate != exit && pairing[usize::from(gate)] == NO_GATE {
                let (other, length) = self.follow(state, node, state.links(node)[1], &mut text[at..]);
                (pairing[usize::from(gate)], pairing[usize::from(other)]) = (other, gate);
                (threads[usize::from(gate)], threads[usize::from(other)]) = ((at, length), reverse(text, at, length));
                at += 2 * length;
            }
        }
    }

    /// Writes every tour that agrees with `state` outside the region, as lines that start with `head`.
    pub(super) fn multiply(
        &self,
        state: &State<'_>,
        ends: (Node, Node),
        head: &[u8],
        outside: &mut Outside,
        batch: &mut Batch,
    ) {
        self.survey(state, ends, head, outside);
        let width = head.len() + state.graph().len();
        let (_, room) = batch.room(self.way_count * width);
        let mut lines = 0;
        for (pairing, ways) in &self.groups {
            let Some(route) = outside.route(pairing, self.gates.len() / 2) else { continue };
            for way in ways {
                outside.weave(way, &route[..self.gates.len() / 2], &mut room[lines * width..]);
                lines += 1;
            }
        }
        batch.commit(lines, width);
    }
}

/// The threads outside the region.
#[derive(Debug, Default)]
pub(super) struct Outside {
    text: Vec<u8>,
    /// The start and length in `text` of the thread from each gate. For `entry`, the line up to that gate.
    threads: [(usize, usize); MOST_GATES],
    pairing: Pairing,
    entry: u8,
}

impl Outside {
    /// The gates by which the path enters and leaves on each of its `visits`, if it makes that many.
    #[inline]
    fn route(&self, inside: &Pairing, visits: usize) -> Option<[(u8, u8); MOST_GATES / 2]> {
        let (mut route, mut gate, mut is_cut_short) = ([(0, 0); _], self.entry, false);
        for visit in &mut route[..visits] {
            is_cut_short |= gate == NO_GATE;
            *visit = (gate, inside[usize::from(gate) % MOST_GATES]);
            gate = self.pairing[usize::from(visit.1) % MOST_GATES];
        }
        (!is_cut_short).then_some(route)
    }

    /// Writes one line, and scribbles on a chunk after it.
    #[inline]
    fn weave(&self, way: &Way, route: &[(u8, u8)], line: &mut [u8]) {
        let mut at = self.copy_thread(self.entry, line, 0);
        for &(enter, leave) in route {
            let enter = usize::from(enter) % MOST_GATES;
            let (start, end) = (usize::from(way.starts[enter]), usize::from(way.starts[enter + 1]));
            line[at..at + CHUNK].copy_from_slice(&way.digits[start..start + CHUNK]);
            at = self.copy_thread(leave, line, at + end - start);
        }
        line[at] = b'\n';
    }

    #[inline]
    fn copy_thread(&self, gate: u8, line: &mut [u8], at: usize) -> usize {
        let (start, length) = self.threads[usize::from(gate) % MOST_GATES];
        let mut done = 0;
        while done < length {
            line[at + done..at + done + CHUNK].copy_from_slice(&self.text[start + done..start + done + CHUNK]);
            done += CHUNK;
        }
        at + length
    }
}
