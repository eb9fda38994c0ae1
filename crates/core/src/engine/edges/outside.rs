//! A tour with a region left out.
//!
//! The path enters and leaves the region at *gates*. Between gates it runs in *threads*, inside and outside in turn.

use super::graph::Node;
use super::state::State;

pub(super) const MOST_GATES: usize = 16;

/// For each gate, the gate that its thread leads to.
pub(super) type Pairing = [u8; MOST_GATES];

/// Stands for an end of the path in a pairing, and for a square that is no gate.
pub(super) const NO_GATE: u8 = u8::MAX;

/// Threads are copied in chunks of this many digits.
const CHUNK: usize = 64;

/// The unfinished squares that end a fragment, numbered from 0.
#[derive(Debug)]
pub(super) struct Gates {
    pub(super) nodes: Vec<Node>,
    number_at: Vec<u8>,
}

impl Gates {
    /// `None` if there are too many.
    pub(super) fn of(state: &State<'_>, region: &[Node]) -> Option<Gates> {
        let nodes: Vec<Node> = region.iter().copied().filter(|&node| state.need(node) == 1).collect();
        let mut number_at = vec![NO_GATE; state.graph().len()];
        (0..).zip(&nodes).for_each(|(gate, &node)| number_at[node] = gate);
        (nodes.len() <= MOST_GATES).then_some(Gates { nodes, number_at })
    }

    /// Writes the moves from `from` over `node` to the next gate, and returns that gate and their number.
    #[inline]
    pub(super) fn follow(&self, state: &State<'_>, mut from: Node, mut node: Node, digits: &mut [u8]) -> (u8, usize) {
        let (onward, mut digit_to, number_at) =
            (state.follower(), state.graph().speller::<false>(from), &self.number_at[..]);
        let mut count = 0;
        loop {
            digits[count] = digit_to(node);
            count += 1;
            if number_at[node] != NO_GATE {
                return (number_at[node], count);
            }
            (from, node) = (node, onward(from, node));
        }
    }
}

/// The threads outside the region, as text.
#[derive(Debug, Default)]
pub(super) struct Outside {
    text: Vec<u8>,
    /// The start and length in `text` of the thread from each gate. For `entry`, the line up to that gate.
    threads: [(u32, u32); MOST_GATES],
    /// The gate that the path comes to first.
    pub(super) entry: u8,
    pub(super) pairing: Pairing,
    /// The length of a whole line.
    pub(super) width: usize,
}

impl Outside {
    /// Reads off the threads of a state that has finished all but the region.
    pub(super) fn survey(&mut self, state: &State<'_>, gates: &Gates, (first, last): (Node, Node), head: &[u8]) {
        self.width = head.len() + state.graph().len();
        self.text.resize(2 * self.width + CHUNK, 0);
        self.text[..head.len()].copy_from_slice(head);
        let from_end = |end: Node, other, digits: &mut [u8]| match gates.number_at[end] {
            NO_GATE => gates.follow(state, end, state.onward(other, end), digits),
            gate => (gate, 0),
        };
        let (entry, length) = from_end(first, last, &mut self.text[head.len()..]);
        let mut at = head.len() + length;
        (self.entry, self.pairing, self.threads[usize::from(entry)]) = (entry, [NO_GATE; MOST_GATES], (0, at as u32));
        let (exit, length) = from_end(last, first, &mut self.text[at..]);
        at = self.add_reverse(state, exit, at, length);
        for (gate, &node) in (0..).zip(&gates.nodes) {
            if gate != entry && gate != exit && self.pairing[usize::from(gate)] == NO_GATE {
                let (other, length) = gates.follow(state, node, state.links(node)[1], &mut self.text[at..]);
                (self.pairing[usize::from(gate)], self.pairing[usize::from(other)]) = (other, gate);
                self.threads[usize::from(gate)] = (at as u32, length as u32);
                at = self.add_reverse(state, other, at, length);
            }
        }
    }

    /// Makes the digits at `start`, run backwards, the thread from `gate`. Returns where the text is free.
    fn add_reverse(&mut self, state: &State<'_>, gate: u8, start: usize, length: usize) -> usize {
        let (forwards, backwards) = self.text[start..].split_at_mut(length);
        let opposite = state.graph().opposite_digits();
        backwards.iter_mut().zip(forwards.iter().rev()).for_each(|(new, &old)| *new = opposite[usize::from(old)]);
        self.threads[usize::from(gate)] = ((start + length) as u32, length as u32);
        start + 2 * length
    }

    /// Copies the thread from `gate` to `line[at..]`, scribbling on up to a chunk after it, and returns its end.
    #[inline(always)]
    pub(super) fn copy_thread(&self, gate: u8, line: &mut [u8], at: usize) -> usize {
        let (start, length) = self.threads[usize::from(gate) % MOST_GATES];
        let (start, length) = (start as usize, length as usize);
        if length <= CHUNK {
            line[at..at + CHUNK].copy_from_slice(&self.text[start..start + CHUNK]);
        } else {
            line[at..at + length].copy_from_slice(&self.text[start..start + length]);
        }
        at + length
    }
}
