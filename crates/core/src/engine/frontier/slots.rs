//! Where each square of the frontier is kept in a state.
//!
//! The degrees make a *pattern*: a number with a digit of two bits for each hub and each slot.

use super::graph::Graph;
use super::mates::Mates;

pub(super) type Pattern = i64;

/// The lowest digits are kept for this many hubs. Where a cycle must be odd, there is no hub, and
/// the lowest holds the parity of the edges so far.
pub(super) const HUBS: u32 = 2;
/// What an odd parity adds to a pattern.
pub(super) const ODD: Pattern = 1;
/// With more edges to choose from, and each choice for both parities, a step has too many choices.
const MOST_EDGES_IF_ODD: usize = 31;
pub(super) const PATTERN_BITS: u32 = 2 * (HUBS + u128::SLOTS as u32);

/// The place of each square in patterns and mates, from its first decided edge to its last.
pub(super) struct Slots {
    /// The digit of each vertex.
    pub(super) of: Vec<u32>,
    /// The pattern after each square in which no edge is wanted any more, once every square has
    /// been reached.
    pub(super) complete: Vec<Option<Pattern>>,
    pub(super) width: usize,
    /// Without them a sweep counts 2-factors: sets of cycles that cover the squares.
    pub(super) has_mates: bool,
}

impl Slots {
    /// `None` if the frontier is too wide for a state.
    pub(super) fn new(graph: &Graph) -> Option<Slots> {
        let count = graph.squares.len();
        let hubs = 0..(graph.neighbours.len() - count) as u32;
        // The pattern with a degree of 2 in every digit that is in use.
        let mut full: Pattern = hubs.clone().map(|hub| 2 << (2 * hub)).sum();
        if graph.must_be_odd {
            let later_edges = |v: usize| -> usize {
                let later = &graph.bundles[v][graph.before(v, v)..];
                later.iter().map(|bundle| bundle.edges().count()).sum()
            };
            if (0..count).any(|v| later_edges(v) > MOST_EDGES_IF_ODD) {
                return None;
            }
            full += ODD;
        }
        let mut slots = Slots {
            of: vec![0; count],
            complete: Vec::new(),
            width: 0,
            has_mates: true,
        };
        slots.of.extend(hubs);
        let mut unreached = count;
        for v in 0..count {
            let (swept, later) = graph.adjacent(v).split_at(graph.before(v, v));
            // The square gives up its slot, if it has one. So does a later square whose last edge
            // leads here.
            if !swept.is_empty() && swept.len() < graph.neighbours[v].len() {
                full -= 2 * slots.unit(v);
            }
            for &u in later
                .iter()
                .filter(|&&u| graph.neighbours[u].last() == Some(&v))
            {
                full -= 2 * slots.unit(u);
            }
            unreached -= usize::from(swept.is_empty());
            for &u in later.iter().filter(|&&u| graph.neighbours[u][0] == v) {
                slots.of[u] =
                    (HUBS..PATTERN_BITS / 2).find(|digit| full >> (2 * digit) & 3 == 0)?;
                slots.width = slots.width.max((slots.of[u] - HUBS + 1) as usize);
                full += 2 * slots.unit(u);
                unreached -= 1;
            }
            slots.complete.push((unreached == 0).then_some(full));
        }
        Some(slots)
    }

    /// The words that the mates of a state take.
    pub(super) fn mate_words(&self) -> usize {
        if !self.has_mates {
            0
        } else if self.width <= u64::SLOTS {
            u64::WORDS
        } else {
            u128::WORDS
        }
    }

    /// What one more edge at `v` adds to a pattern.
    pub(super) fn unit(&self, v: usize) -> Pattern {
        1 << (2 * self.of[v])
    }

    /// The patterns before the first square and after the last.
    pub(super) fn first_and_last(&self, graph: &Graph) -> (Pattern, Pattern) {
        let hubs = || graph.squares.len()..graph.neighbours.len();
        let first = hubs().map(|hub| Pattern::from(graph.first_degree(hub)) * self.unit(hub));
        let last: Pattern = hubs().map(|hub| 2 * self.unit(hub)).sum();
        (first.sum(), last + ODD * Pattern::from(graph.must_be_odd))
    }
}
