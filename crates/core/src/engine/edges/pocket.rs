//! The last few edges of a search, decided with bit sets.
//!
//! It reasons as `state` does, but on so few squares that a set of them is a word. A finished square then leaves
//! all its neighbours at once, and there is nothing to undo.

use std::ops::ControlFlow;

use super::graph::{Edge, Node, bits};
use super::state::State;
use crate::cpu::Detected;

/// The most edges that are left to a pocket.
pub(super) const MOST_EDGES: usize = 31;

/// The most choices that a pocket tries. It cannot be interrupted, and it sees no walls.
const MOST_STEPS: usize = 8192;

/// A square that is in no pocket: each edge has two ends, so a pocket has at most 62 squares.
const NOWHERE: u8 = 63;

/// How many edges to leave to a pocket: as many as seldom give more solutions than a batch may have.
#[derive(Debug)]
pub(super) struct Size {
    pub(super) edges: usize,
    /// Pockets in a row that had room to spare.
    roomy: u32,
}

impl Size {
    pub(super) fn new(edges: usize) -> Size {
        Size { edges, roomy: 0 }
    }

    /// Learns from a pocket of `edges` that had `solutions`, or else more than `most`.
    pub(super) fn adapt(&mut self, edges: usize, solutions: Option<usize>, most: usize) {
        *self = match solutions {
            None => Size::new(edges - 1),
            Some(solutions) if solutions > most / 3 => Size::new(self.edges),
            Some(_) if self.roomy == 8 => Size::new(MOST_EDGES.min(self.edges + 1)),
            Some(_) => Size { roomy: self.roomy + 1, ..*self },
        };
    }
}

/// The unfinished squares of a state, numbered from 0.
pub(super) struct Pocket {
    nodes: [u16; 64],
    neighbours: [u64; 64],
    start: Position,
    cpu: Detected,
}

#[derive(Clone, Copy)]
struct Position {
    /// The squares that need an edge.
    unfinished: u64,
    /// Those that need two.
    bare: u64,
    /// Those that may have lost an edge since they were last looked at.
    touched: u64,
    left: usize,
    mates: [u8; 64],
}

impl Pocket {
    /// What is left of a settled state, which is at most [`MOST_EDGES`] edges.
    pub(super) fn of_all(state: &State<'_>, cpu: Detected) -> Pocket {
        Pocket::new(state, state.unfinished(), cpu)
    }

    /// Unfinished squares, in order, that no open edge leads out of. A solution joins the ends of fragments
    /// among them in any way that makes no cycle of its own, however those are paired outside.
    pub(super) fn of_region(state: &State<'_>, region: &[Node], cpu: Detected) -> Pocket {
        let mut pocket = Pocket::new(state, region.iter().copied(), cpu);
        bits(pocket.start.unfinished & !pocket.start.bare).for_each(|end| pocket.start.mates[end] = NOWHERE);
        pocket.start.left = usize::MAX;
        pocket
    }

    fn new(state: &State<'_>, nodes: impl Iterator<Item = Node>, cpu: Detected) -> Pocket {
        let start = Position { unfinished: 0, bare: 0, touched: 0, left: state.mark().left, mates: [NOWHERE; 64] };
        let mut pocket = Pocket { nodes: [u16::MAX; 64], neighbours: [0; 64], start, cpu };
        let count = pocket.nodes.iter_mut().zip(nodes).map(|(place, node)| *place = node as u16).count();
        let place_of = |node: Node| pocket.nodes.partition_point(|&other| Node::from(other) < node);
        for (place, node) in pocket.nodes[..count].iter().map(|&node| Node::from(node)).enumerate() {
            let neighbours = bits(state.open(node)).map(|number| state.graph().to(Edge::new(node, number)));
            pocket.neighbours[place] = neighbours.map(|neighbour| 1 << place_of(neighbour)).sum();
            pocket.start.unfinished |= 1 << place;
            pocket.start.bare |= u64::from(state.need(node) == 2) << place;
            pocket.start.mates[place] = place_of(state.mate(node)) as u8;
        }
        pocket
    }

    /// Calls `found` on every solution, with the links of `state` showing it. The state is otherwise unchanged.
    /// It breaks when `found` does or the search grows long, and adds what it cost to `nodes`.
    pub(super) fn solve(
        &self,
        state: &mut State<'_>,
        nodes: &mut usize,
        mut found: impl FnMut(&State<'_>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut steps = 0;
        let solved = self.cpu.tuned(
            #[inline(always)]
            || {
                let mut forks = Vec::with_capacity(MOST_EDGES);
                let mut position = self.start;
                let (mut end, mut options) = self.tightest(&position);
                while steps < MOST_STEPS {
                    steps += 1;
                    if without_lowest(options) != 0 {
                        forks.push((position, end, without_lowest(options)));
                    }
                    match self.settle(&mut position, end, options, state) {
                        Settled::Open => {
                            (end, options) = self.tightest(&position);
                            continue;
                        }
                        Settled::Solved => found(state)?,
                        Settled::DeadEnd => {}
                    }
                    let Some(fork) = forks.pop() else { return ControlFlow::Continue(()) };
                    (position, end, options) = fork;
                }
                ControlFlow::Break(())
            },
        );
        // A step costs about a quarter of a node, and setting up costs a few.
        *nodes += 4 + steps / 4;
        solved
    }

    /// The end of a fragment with the fewest ways on, and those ways.
    #[inline(always)]
    fn tightest(&self, position: &Position) -> (usize, u64) {
        let score = |end| (self.options(position, end).count_ones() as usize) << 6 | end;
        let best = bits(position.unfinished & !position.bare).map(score).min();
        best.map_or((0, 0), |best| (best % 64, self.options(position, best % 64)))
    }

    #[inline(always)]
    fn options(&self, position: &Position, square: usize) -> u64 {
        self.neighbours[square % 64] & position.unfinished & !(1 << (position.mates[square % 64] % 64))
    }

    /// Takes the first of a square's options, and then every edge that a square cannot spare.
    #[inline(always)]
    fn settle(&self, position: &mut Position, mut square: usize, mut options: u64, state: &mut State<'_>) -> Settled {
        while options != 0 {
            self.take(position, (square, lowest(options)), state);
            if position.unfinished == 0 {
                return Settled::Solved;
            }
            (square, options) = match position.left {
                // The last edge is the one that may close the cycle.
                1 => (lowest(position.unfinished), self.neighbours[lowest(position.unfinished)] & position.unfinished),
                _ => match self.next_forced(position) {
                    Some(forced) => forced,
                    None => return Settled::Open,
                },
            };
        }
        Settled::DeadEnd
    }

    /// A touched square that has no more options than it needs, and those options.
    #[inline(always)]
    fn next_forced(&self, position: &mut Position) -> Option<(usize, u64)> {
        while position.touched != 0 {
            let square = lowest(position.touched);
            position.touched = without_lowest(position.touched);
            let options = self.options(position, square);
            let spare = without_lowest(options);
            if spare & spare.wrapping_sub(position.bare >> square & 1) == 0 {
                return Some((square, options));
            }
        }
        None
    }

    #[inline(always)]
    fn take(&self, position: &mut Position, (u, v): (usize, usize), state: &mut State<'_>) {
        let (a, b) = (position.mates[u % 64] % 64, position.mates[v % 64] % 64);
        for (square, other) in [(u % 64, v % 64), (v % 64, u % 64)] {
            let was_bare = position.bare >> square & 1;
            state.sketch_link(self.nodes[square].into(), was_bare as usize, self.nodes[other]);
            position.touched |= self.neighbours[square] & was_bare.wrapping_sub(1);
        }
        let both = 1 << u | 1 << v;
        position.unfinished &= !both | position.bare;
        position.bare &= !both;
        (position.mates[usize::from(a)], position.mates[usize::from(b)]) = (b, a);
        position.touched = (position.touched | 1 << a | 1 << b) & position.unfinished;
        position.left -= 1;
    }
}

enum Settled {
    DeadEnd,
    Solved,
    Open,
}

fn lowest(set: u64) -> usize {
    set.trailing_zeros() as usize % 64
}

fn without_lowest(set: u64) -> u64 {
    set & set.wrapping_sub(1)
}
