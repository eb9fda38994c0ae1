//! A problem as a graph whose Hamiltonian cycles are its solutions.
//!
//! An open path becomes a cycle through a *hub*, which is next to every square. Steps that are fixed, the hub's among
//! them, must follow each other round the cycle: they form one *chain*, of which only the two tips stay in the graph.

use std::collections::BTreeMap;

use crate::{Problem, Square};

/// A square, or `None` for the hub.
type Node = Option<Square>;

pub(super) struct Graph {
    /// Across the board's shorter side first, so that few are ever half done. The hub comes last.
    nodes: Vec<Node>,
    /// Each with its earlier node first, in the order of those.
    pub(super) edges: Vec<[usize; 2]>,
    /// The first and the last node of a chain of two or more.
    pub(super) tips: Option<[usize; 2]>,
    /// The chain between its tips.
    inner: Vec<Node>,
    /// How many lines a cycle stands for.
    pub(super) lines: f64,
}

impl Graph {
    /// The graph, unless the fixed steps form no chain, or leave too few squares for a cycle to be one.
    pub(super) fn new(problem: &Problem, pins: &BTreeMap<usize, Square>) -> Option<Graph> {
        let (board, piece) = (problem.board(), problem.piece());
        let chain = chain(problem, pins).filter(|_| pins.len() + 3 <= board.square_count())?;
        let inner = chain.get(1..chain.len().saturating_sub(1)).unwrap_or_default().to_vec();
        let key = |node: &Node| match node {
            Some(square) if board.width() > board.height() => (square.x(), square.y()),
            Some(square) => (square.y(), square.x()),
            None => (i32::MAX, 0),
        };
        let mut hidden: Vec<_> = inner.iter().map(key).collect();
        hidden.sort_unstable();
        let mut nodes: Vec<Node> = board.squares().map(Some).chain((!problem.is_closed()).then_some(None)).collect();
        nodes.retain(|node| hidden.binary_search(&key(node)).is_err());
        nodes.sort_unstable_by_key(key);
        let number = |node: Node| nodes.binary_search_by_key(&key(&node), key).ok();

        let mut edges = Vec::new();
        for (from, square) in nodes.iter().flatten().enumerate() {
            let reached = piece.moves().iter().map(|&leap| Some(square.offset(leap))).chain([None]);
            edges.extend(reached.filter_map(number).filter(|&to| to > from).map(|to| [from, to]));
        }
        let tips = if let [first, .., last] = chain[..] { Some([number(first)?, number(last)?]) } else { None };
        let has_two_directions = pins.is_empty() && !problem.is_closed() && !problem.is_undirected();
        Some(Graph { nodes, edges, tips, inner, lines: if has_two_directions { 2.0 } else { 1.0 } })
    }

    pub(super) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The nodes but for the hub.
    pub(super) fn square_count(&self) -> usize {
        self.nodes.len() - usize::from(self.nodes.last() == Some(&None))
    }

    /// How many of a node's edges a cycle takes.
    pub(super) fn need(&self, node: usize) -> usize {
        if self.tips.is_some_and(|tips| tips.contains(&node)) { 1 } else { 2 }
    }

    /// The squares along a cycle of nodes, with the chain put back, from the hub on if there is one.
    pub(super) fn squares(&self, mut cycle: Vec<usize>) -> Vec<Square> {
        if let Some([first, last]) = self.tips {
            let place = cycle.iter().position(|&node| node == last).unwrap_or(0);
            cycle.rotate_left(place);
            if cycle[1] == first {
                cycle[1..].reverse();
            }
        }
        let mut nodes: Vec<Node> =
            cycle.iter().map(|&node| self.nodes[node]).chain(self.inner.iter().copied()).collect();
        let hub = nodes.iter().position(Option::is_none).unwrap_or(0);
        nodes.rotate_left(hub);
        nodes.into_iter().flatten().collect()
    }
}

/// The nodes of the fixed steps in order, if they follow each other by moves. The hub has step 0.
fn chain(problem: &Problem, pins: &BTreeMap<usize, Square>) -> Option<Vec<Node>> {
    let round = problem.board().square_count() + usize::from(!problem.is_closed());
    let mut nodes: BTreeMap<_, Node> = pins.iter().map(|(step, &square)| (step % round, Some(square))).collect();
    nodes.extend((!problem.is_closed()).then_some((0, None)));
    let first = nodes.keys().find(|&step| !nodes.contains_key(&((step + round - 1) % round))).unwrap_or(&0);
    let chain: Vec<Node> =
        (*first..first + nodes.len()).map_while(|step| nodes.get(&(step % round)).copied()).collect();
    let is_move = |pair: &[Node]| pair[0].zip(pair[1]).is_none_or(|(a, b)| problem.piece().joins(a, b));
    (chain.len() == nodes.len() && chain.windows(2).all(is_move)).then_some(chain)
}
