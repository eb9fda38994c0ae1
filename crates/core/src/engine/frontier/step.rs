//! What sweeping one square does to the degrees of the frontier.
//!
//! The degrees make a *pattern*: a number with two bits for each hub and each slot. A choice of edges adds the same
//! amount to every pattern that allows it, so it keeps patterns in order.

use super::bounds::{Bounds, Span};
use super::graph::Graph;
use super::mates::{Link, Mates, Tip};

pub(super) type Pattern = i64;

const HUBS: u32 = 2;
pub(super) const PATTERN_BITS: u32 = 2 * (HUBS + u128::SLOTS as u32);

/// The place of each square in patterns and mates, from its first decided edge to its last.
pub(super) struct Slots {
    of: Vec<u32>,
    /// The pattern after each square in which no edge is wanted any more, once every square has been reached.
    complete: Vec<Option<Pattern>>,
    pub(super) width: usize,
}

impl Slots {
    /// `None` if the frontier is too wide for a state.
    pub(super) fn new(graph: &Graph) -> Option<Slots> {
        let count = graph.squares.len();
        let hubs = 0..(graph.neighbours.len() - count) as u32;
        let mut full: Pattern = hubs.clone().map(|hub| 2 << (2 * hub)).sum();
        let mut slots = Slots { of: vec![0; count], complete: Vec::new(), width: 0 };
        slots.of.extend(hubs);
        let mut unreached = count;
        for v in 0..count {
            let (swept, later) = graph.adjacent(v).split_at(graph.before(v, v));
            let holds_a_slot = !swept.is_empty() && swept.len() < graph.neighbours[v].len();
            let leaving = later.iter().filter(|&&u| graph.neighbours[u].last() == Some(&v));
            leaving.chain(holds_a_slot.then_some(&v)).for_each(|&u| full -= 2 * slots.unit(u));
            unreached -= usize::from(swept.is_empty());
            for &u in later.iter().filter(|&&u| graph.neighbours[u][0] == v) {
                slots.of[u] = (HUBS..PATTERN_BITS / 2).find(|digit| full >> (2 * digit) & 3 == 0)?;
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
        if self.width <= u64::SLOTS { u64::WORDS } else { u128::WORDS }
    }

    fn unit(&self, v: usize) -> Pattern {
        1 << (2 * self.of[v])
    }

    /// The patterns before the first square and after the last.
    pub(super) fn first_and_last(&self, graph: &Graph) -> (Pattern, Pattern) {
        let hubs = || graph.squares.len()..graph.neighbours.len();
        let first = hubs().map(|hub| Pattern::from(graph.first_degree(hub)) * self.unit(hub));
        (first.sum(), hubs().map(|hub| 2 * self.unit(hub)).sum())
    }
}

/// Holds some digits of a pattern within spans.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Filter {
    mask: Pattern,
    bits: Pattern,
}

impl Filter {
    /// With the degrees spelled 00, 01 and 11, each bound is a bit that must be set or clear.
    pub(super) fn admits(self, pattern: Pattern) -> bool {
        (pattern | (pattern >> 1 & 0x5555_5555_5555_5555)) & self.mask == self.bits
    }

    fn require(&mut self, unit: Pattern, span: Span) {
        let spelled = |degree: i8| (1 << degree) - 1;
        self.mask |= unit * (spelled(span.least) | (3 ^ spelled(span.most)));
        self.bits |= unit * spelled(span.least);
    }
}

/// A vertex that a choice joins: its digit, and whether it has only just come into the frontier.
#[derive(Clone, Copy, Debug)]
struct Joined {
    digit: u32,
    is_new: bool,
}

/// One way to give a square the edges that it lacks.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Choice {
    pub(super) before: Filter,
    pub(super) after: Filter,
    pub(super) change: Pattern,
    /// `None` if the mates stay as they are.
    joins: Option<[Joined; 2]>,
}

impl Choice {
    /// What this does to the mates of the states that it takes to `pattern`.
    #[inline(always)]
    pub(super) fn link<M: Mates>(&self, pattern: Pattern) -> Option<Link<M>> {
        let tip = |Joined { digit, is_new }| match digit.checked_sub(HUBS) {
            Some(slot) => Tip::square::<M>(slot, is_new | ((pattern - self.change) >> (2 * digit) & 3 == 0)),
            None => Tip::HUB,
        };
        self.joins.map(|[a, b]| Link::new([tip(a), tip(b)]))
    }

    pub(super) fn keeps_mates(&self) -> bool {
        self.joins.is_none()
    }

    /// The choice that undoes this one's change to the patterns.
    pub(super) fn reversed(&self) -> Choice {
        Choice { before: self.after, after: self.before, change: -self.change, joins: None }
    }
}

/// Every way to sweep a square.
pub(super) struct Step {
    /// A choice that counts several times is here as often. That makes 1008 at most, for a piece with 36 moves.
    pub(super) choices: Vec<Choice>,
    /// The one pattern that may be reached by closing a cycle.
    pub(super) complete: Option<Pattern>,
}

impl Step {
    pub(super) fn new(graph: &Graph, slots: &Slots, bounds: &Bounds, v: usize) -> Step {
        let later = &graph.neighbours[v][graph.before(v, v)..];
        let mut choices = Vec::new();
        let mut offer = |taken: &[usize]| {
            if let Some(choice) = choice(graph, slots, bounds, v, taken) {
                let times = if taken.contains(&graph.squares.len()) { bounds.multiple(v) } else { 1 };
                choices.resize(choices.len() + times, choice);
            }
        };
        offer(&[]);
        for (i, &a) in later.iter().enumerate() {
            offer(&[a]);
            later[..i].iter().for_each(|&b| offer(&[a, b]));
        }
        Step { choices, complete: slots.complete[v] }
    }
}

/// The choice that joins `v` to the vertices `taken` and to no other later one, if the bounds allow it.
fn choice(graph: &Graph, slots: &Slots, bounds: &Bounds, v: usize, taken: &[usize]) -> Option<Choice> {
    let (mut choice, swept) = (Choice::default(), graph.before(v, v));
    let degree = bounds.degree(v, swept).and(Span::only(2 - taken.len() as u8))?;
    if swept > 0 {
        choice.before.require(slots.unit(v), degree);
        choice.change -= Pattern::from(degree.least) * slots.unit(v);
    }
    let is_new = |u: usize| !graph.is_hub(u) && graph.neighbours[u][0] == v;
    for (edge, &u) in graph.neighbours[v].iter().enumerate().skip(swept) {
        let (unit, decided) = (slots.unit(u), graph.before(u, v));
        let gain = bounds.uses(v, edge).and(Span::only(taken.contains(&u).into()))?;
        let degrees = bounds.degree(u, decided).and(bounds.degree(u, decided + 1).minus(gain))?;
        if !is_new(u) {
            choice.before.require(unit, degrees);
        }
        choice.change += Pattern::from(gain.least) * unit;
        match !graph.is_hub(u) && decided + 1 == graph.neighbours[u].len() {
            true => choice.change -= 2 * unit,
            false => choice.after.require(unit, degrees.plus(gain)),
        }
    }
    let joined = |u: usize| Joined { digit: slots.of[u], is_new: is_new(u) };
    choice.joins = match *taken {
        [a] => Some([Joined { digit: slots.of[v], is_new: false }, joined(a)]),
        [a, b] => Some([joined(a), joined(b)]),
        _ => None,
    };
    // A fragment that grows from a square to the heir of its slot still ends in that slot.
    choice.joins = choice.joins.filter(|[a, b]| a.digit != b.digit);
    Some(choice)
}
