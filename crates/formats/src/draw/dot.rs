//! The graph of all the moves in the input, for Graphviz: each square and each move once, as soon as it is met.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt::Display;

use rudrata_core::{Notation, Record, Square, Verdict};

use super::{Drawing, Figure, Refusal};

/// `neato` keeps each square in its place on the board.
const HEAD: &str = r##"digraph moves {
  graph [layout=neato, outputorder=edgesfirst, pad=0.2]
  node [shape=circle, fixedsize=true, width=0.42, style=filled, fillcolor="#faf5ea", color="#b8ab90"]
  node [fontname=Helvetica, fontsize=11]
  edge [color="#1e64be", arrowsize=0.6]
"##;
const START: &str = r##"[fillcolor="#0a875f", color="#0a875f", fontcolor=white]"##;
const FAULT: &str = r##"[color="#d1281c", penwidth=2]"##;
const CLOSING: &str = r##"[color="#23262e", style=dashed]"##;

/// A square on the board of some size, which is given by its place among `Graph::sizes`.
type Node = (usize, Square);

#[derive(Default)]
pub struct Graph {
    /// The width and height of each board, and the column where it starts: the boards stand side by side.
    sizes: Vec<(u32, u32, i64)>,
    places: HashMap<(u32, u32), usize>,
    nodes: HashSet<Node>,
    starts: HashSet<Node>,
    faults: HashSet<Node>,
    /// Each with whether it is drawn as a fault.
    edges: HashSet<(Node, Node, bool)>,
    /// They come last, and only if no path made that move.
    closing_moves: BTreeSet<(Node, Node)>,
}

impl Graph {
    fn board(&mut self, (width, height): (u32, u32)) -> usize {
        *self.places.entry((width, height)).or_insert_with(|| {
            let left = self.sizes.last().map_or(0, |&(width, _, left)| left + i64::from(width) + 1);
            self.sizes.push((width, height, left));
            self.sizes.len() - 1
        })
    }

    fn label(&self, (board, square): Node) -> String {
        Notation::Chess.name(square, self.sizes[board].1)
    }

    /// `"a1"` on the first board, `"a1 on 5x5"` on any other.
    fn id(&self, node: Node) -> String {
        match (node.0, self.sizes[node.0]) {
            (0, _) => format!("\"{}\"", self.label(node)),
            (_, (width, height, _)) => format!("\"{} on {width}x{height}\"", self.label(node)),
        }
    }

    fn put_node(&mut self, out: &mut Vec<u8>, node @ (board, square): Node, is_start: bool, is_fault: bool) {
        let is_new = self.nodes.insert(node);
        let (is_start, is_fault) = (is_start && self.starts.insert(node), is_fault && self.faults.insert(node));
        if is_new || is_start || is_fault {
            let (_, height, left) = self.sizes[board];
            let (x, y) = (left + i64::from(square.x()), i64::from(height) - i64::from(square.y()));
            let style = [if is_start { START } else { "" }, if is_fault { FAULT } else { "" }].concat();
            put!(out, "  {} [label=\"{}\", pos=\"{x},{y}!\"]{style}\n", self.id(node), self.label(node));
        }
    }

    fn put_edge(&self, out: &mut Vec<u8>, from: Node, to: Node, style: &str) {
        put!(out, "  {} -> {}{}{style}\n", self.id(from), self.id(to), if style.is_empty() { "" } else { " " });
    }
}

impl Drawing for Graph {
    fn add(&mut self, record: &Record, _: &dyn Display, out: &mut Vec<u8>) -> Result<(), Refusal> {
        let figure @ Figure::Path(path) = Figure::for_picture(record)? else {
            return Err(Refusal::cannot_hold("dot", "queens, which make no moves: try --to svg"));
        };
        if self.sizes.is_empty() {
            out.extend_from_slice(HEAD.as_bytes());
        }
        let (board, verdict) = (self.board(figure.size()), path.verdict());
        let mut before = None;
        for (step, square) in (1..).zip(path.squares()) {
            let (node, is_fault) = ((board, square), verdict.fault().is_some_and(|fault| fault.step() == step));
            self.put_node(out, node, step == 1, is_fault);
            if let Some(from) = before.replace(node).filter(|&from| self.edges.insert((from, node, is_fault))) {
                self.put_edge(out, from, node, if is_fault { FAULT } else { "" });
            }
        }
        if verdict == Verdict::Closed {
            self.closing_moves.insert(((board, path.end()), (board, path.start())));
        }
        Ok(())
    }

    fn finish(&mut self, out: &mut Vec<u8>) {
        if self.sizes.is_empty() {
            out.extend_from_slice(HEAD.as_bytes());
        }
        for &(from, to) in self.closing_moves.iter().filter(|&&(from, to)| !self.edges.contains(&(from, to, false))) {
            self.put_edge(out, from, to, CLOSING);
        }
        out.extend_from_slice(b"}\n");
    }
}
