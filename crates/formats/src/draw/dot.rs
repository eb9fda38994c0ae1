//! The graph of all the moves in the input, for Graphviz: each square and each move once, as soon
//! as it is met.

use std::collections::{BTreeSet, HashMap, HashSet};

use rudrata_core::{Notation, Puzzle, Record, Square, Verdict};

use super::drawing::{Drawing, Label};
use super::figure::Figure;
use super::refusal::Refusal;
use super::svg::shapes::Rounded;
use crate::geometry::Size;
use crate::tiling::Tiling;

/// `neato` keeps each square in its place on the board.
const HEAD: &str = concat!(
    "digraph moves {\n",
    "  graph [layout=neato, outputorder=edgesfirst, pad=0.2]\n",
    "  node [shape=circle, fixedsize=true, width=0.42, style=filled, ",
    "fillcolor=\"#faf5ea\", color=\"#b8ab90\"]\n",
    "  node [fontname=Helvetica, fontsize=11]\n",
    "  edge [color=\"#1e64be\", arrowsize=0.6]\n",
);
const START: &str = r##"[fillcolor="#0a875f", color="#0a875f", fontcolor=white]"##;
const FAULT: &str = r##"[color="#d1281c", penwidth=2]"##;
const CLOSING: &str = r##"[color="#23262e", style=dashed]"##;

/// A square on one of `Graph::boards`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Node {
    board: usize,
    square: Square,
}

/// The graph has one board of each size and tiling, and they stand side by side.
#[derive(Clone, Copy)]
struct PlacedBoard {
    size: Size,
    tiling: Tiling,
    /// The column where it starts.
    left: f64,
}

#[derive(Default)]
pub struct Graph {
    boards: Vec<PlacedBoard>,
    by_size: HashMap<(Size, Tiling), usize>,
    nodes: HashSet<Node>,
    starts: HashSet<Node>,
    faults: HashSet<Node>,
    /// Each with whether it is drawn as a fault.
    edges: HashSet<(Node, Node, bool)>,
    /// They come last, and only if no path made that move.
    closing_moves: BTreeSet<(Node, Node)>,
}

impl Graph {
    fn board(&mut self, size: Size, tiling: Tiling) -> usize {
        *self.by_size.entry((size, tiling)).or_insert_with(|| {
            let left = self.boards.last().map_or(0.0, |last| {
                let beyond = Square::new(last.size.width as i32, last.size.height as i32);
                last.left + last.tiling.centre(beyond)[0] + 1.0
            });
            self.boards.push(PlacedBoard { size, tiling, left });
            self.boards.len() - 1
        })
    }

    fn label(&self, node: Node) -> String {
        Notation::Chess.name(node.square, self.boards[node.board].size.height)
    }

    /// `"a1"` on the first board, `"a1 on 5x5"` on any other.
    fn id(&self, node: Node) -> String {
        let Size { width, height } = self.boards[node.board].size;
        let is_honeycomb = self.boards[node.board].tiling == Tiling::Hexagons;
        match node.board {
            0 => format!("\"{}\"", self.label(node)),
            _ if is_honeycomb => format!("\"{} on {width}x{height} hex\"", self.label(node)),
            _ => format!("\"{} on {width}x{height}\"", self.label(node)),
        }
    }

    /// Writes the head, unless a record has been drawn already.
    fn begin(&self, out: &mut Vec<u8>) {
        if self.boards.is_empty() {
            out.extend_from_slice(HEAD.as_bytes());
        }
    }

    fn put_node(&mut self, out: &mut Vec<u8>, node: Node, is_start: bool, is_fault: bool) {
        let is_new = self.nodes.insert(node);
        let is_start = is_start && self.starts.insert(node);
        let is_fault = is_fault && self.faults.insert(node);
        if is_new || is_start || is_fault {
            let PlacedBoard { size, tiling, left } = self.boards[node.board];
            let [x, y] = tiling.centre(node.square);
            let [x, y] = [left + x, f64::from(size.height) - y].map(Rounded);
            let style = [
                if is_start { START } else { "" },
                if is_fault { FAULT } else { "" },
            ]
            .concat();
            put!(
                out,
                "  {} [label=\"{}\", pos=\"{x},{y}!\"]{style}\n",
                self.id(node),
                self.label(node)
            );
        }
    }

    fn put_edge(&self, out: &mut Vec<u8>, from: Node, to: Node, style: &str) {
        put!(
            out,
            "  {} -> {}{}{style}\n",
            self.id(from),
            self.id(to),
            if style.is_empty() { "" } else { " " }
        );
    }
}

impl Drawing for Graph {
    fn add_record(&mut self, record: &Record, _: Label, out: &mut Vec<u8>) -> Result<(), Refusal> {
        let figure @ Figure::Path(path) = Figure::for_picture(record)? else {
            return Err(Refusal::cannot_hold(
                "dot",
                "queens or stars, which make no moves: try --to svg",
            ));
        };
        self.begin(out);
        let board = self.board(figure.size(), figure.tiling());
        let verdict = path.verdict();
        let mut before = None;
        for (step, square) in (1..).zip(path.squares()) {
            let node = Node { board, square };
            let is_fault = verdict.fault().is_some_and(|fault| fault.step() == step);
            self.put_node(out, node, step == 1, is_fault);
            if let Some(from) = before
                && self.edges.insert((from, node, is_fault))
            {
                self.put_edge(out, from, node, if is_fault { FAULT } else { "" });
            }
            before = Some(node);
        }
        if verdict == Verdict::Closed {
            let node = |square| Node { board, square };
            self.closing_moves
                .insert((node(path.end()), node(path.start())));
        }
        Ok(())
    }

    fn add_puzzle(&mut self, _: &Puzzle, _: Label, _: &mut Vec<u8>) -> Result<(), Refusal> {
        Err(Refusal::no_puzzles("dot"))
    }

    fn finish(&mut self, out: &mut Vec<u8>) {
        self.begin(out);
        for &(from, to) in &self.closing_moves {
            if !self.edges.contains(&(from, to, false)) {
                self.put_edge(out, from, to, CLOSING);
            }
        }
        out.extend_from_slice(b"}\n");
    }
}
