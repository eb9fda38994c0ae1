//! The *options* of a puzzle, each a step on a square, and which of them can follow one another.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::engine::edges::Graph;
use crate::{Error, Notation, Path, Problem, Square, limits};

/// The most options times moves of the piece. The table then takes some 300 MB.
const MOST_LINKS: usize = 1 << 24;

/// An option's number. They are in order of step, then square.
pub(super) type Choice = u32;

/// The way from one option to one of the step before or after.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) option: Choice,
    pub(super) edge: u32,
}

/// Steps and squares are both *slots*, each of which must be filled by exactly one of its options.
/// The steps come first, from 0, then the squares in reading order.
#[derive(Debug)]
pub(super) struct Table<'a> {
    pub(super) problem: &'a Problem,
    graph: Graph,
    /// The step and the square of each option, as slots.
    pub(super) slots: Vec<[u32; 2]>,
    options: Lists<Choice>,
    /// For each option the links backwards, then those forwards.
    links: Lists<Link>,
    /// The two squares of each edge, as slots.
    pub(super) edges: Vec<[u32; 2]>,
    /// For each square, its edges.
    edges_at: Lists<u32>,
}

impl<'a> Table<'a> {
    /// `pins` are the steps that are given, from 1. There is at least one.
    pub(super) fn new(problem: &'a Problem, pins: &BTreeMap<usize, Square>) -> Result<Table<'a>, Error> {
        if problem.board().square_count() > limits::SQUARES_TO_LIST {
            return Err(Error::limit("a board with clues", limits::SQUARES_TO_LIST, "squares"));
        }
        let graph = Graph::new(problem.board(), problem.piece());
        let (count, layers) = (graph.len(), layers(&graph, pins, MOST_LINKS / problem.piece().moves().len())?);
        let slots = |(step, layer): (usize, Vec<usize>)| {
            layer.into_iter().map(move |square| [step as u32, (count + square) as u32])
        };
        let slots: Vec<_> = layers.into_iter().enumerate().flat_map(slots).collect();
        let options =
            Lists::gather(2 * count, (0..).zip(&slots).flat_map(|(option, slots)| slots.map(|slot| (slot, option))));
        let pairs = (0..count).flat_map(|a| graph.edges(a).map(|edge| [edge.from(), graph.to(edge)]));
        let edges: Vec<_> =
            pairs.filter(|[a, b]| a < b).map(|pair| pair.map(|square| (count + square) as u32)).collect();
        let edges_at = Lists::gather(2 * count, (0..).zip(&edges).flat_map(|(edge, ends)| ends.map(|end| (end, edge))));
        let mut table =
            Table { problem, graph, slots, options, links: Lists::gather(0, [].into_iter()), edges, edges_at };
        table.links = table.link();
        Ok(table)
    }

    fn link(&self) -> Lists<Link> {
        let mut links = Lists { bounds: vec![0], items: Vec::new() };
        for &[step, square] in &self.slots {
            for other_step in self.steps_beside(step) {
                links.items.extend(self.edges_at(square).iter().filter_map(|&edge| {
                    let [a, b] = self.edges[edge as usize];
                    Some(Link { option: self.option([other_step?, a ^ b ^ square])?, edge })
                }));
                links.bounds.push(links.items.len() as u32);
            }
        }
        links
    }

    /// The step before and the step after, where there is one.
    pub(super) fn steps_beside(&self, step: u32) -> [Option<u32>; 2] {
        let (last, round) = (self.steps().end - 1, |step| self.problem.is_closed().then_some(step));
        [step.checked_sub(1).or(round(last)), (step < last).then_some(step + 1).or(round(0))]
    }

    pub(super) fn steps(&self) -> Range<u32> {
        0..self.graph.len() as u32
    }

    pub(super) fn all_slots(&self) -> Range<u32> {
        0..2 * self.graph.len() as u32
    }

    pub(super) fn is_step(&self, slot: u32) -> bool {
        self.steps().contains(&slot)
    }

    pub(super) fn square(&self, slot: u32) -> Square {
        self.graph.square(slot as usize - self.graph.len())
    }

    pub(super) fn options(&self, slot: u32) -> &[Choice] {
        self.options.get(slot as usize)
    }

    fn option(&self, slots: [u32; 2]) -> Option<Choice> {
        let options = self.options(slots[0]);
        options.binary_search_by_key(&slots, |&option| self.slots[option as usize]).ok().map(|at| options[at])
    }

    /// The links backwards for side 0, and forwards for side 1.
    pub(super) fn links(&self, option: Choice, side: usize) -> &[Link] {
        self.links.get(2 * option as usize + side)
    }

    pub(super) fn edges_at(&self, square: u32) -> &[u32] {
        self.edges_at.get(square as usize)
    }

    /// The option as `step@x,y`.
    pub(super) fn name(&self, option: Choice) -> String {
        let [step, square] = self.slots[option as usize];
        format!("{}@{}", step + 1, self.square(square))
    }

    pub(super) fn named(&self, name: &str) -> Option<Choice> {
        let (step, square) = name.split_once('@')?;
        let step = step.parse::<u32>().ok()?.checked_sub(1).filter(|&step| self.is_step(step))?;
        let square = self.graph.node(Notation::parse(square, self.problem.board().height()).ok()?.0)?;
        self.option([step, (self.graph.len() + square) as u32])
    }

    /// The path of one option for each step.
    pub(super) fn path(&self, options: impl Iterator<Item = Choice>) -> Path {
        let squares: Vec<Square> = options.map(|option| self.square(self.slots[option as usize][1])).collect();
        let (board, piece) = (self.problem.board().clone(), self.problem.piece().clone());
        let mut path = Path::from_moves(board, piece, squares[0], Vec::new());
        squares[1..].iter().for_each(|&square| path.push(square));
        path
    }
}

/// For each step, the squares that the piece can reach from the pin before it, or else from the first pin.
fn layers(graph: &Graph, pins: &BTreeMap<usize, Square>, most: usize) -> Result<Vec<Vec<usize>>, Error> {
    let (mut layers, mut options) = (vec![Vec::new(); graph.len()], 0);
    // The latest step for which each square was taken up. A pinned square never is.
    let mut seen = vec![Some(usize::MAX); graph.len()];
    for (step, square) in pins.iter().filter_map(|(step, &square)| Some((step - 1, graph.node(square)?))) {
        (layers[step], seen[square]) = (vec![square], None);
    }
    let first = pins.keys().next().map_or(0, |step| step - 1);
    let onwards = (first + 1..graph.len()).filter(|step| !pins.contains_key(&(step + 1))).map(|step| (step - 1, step));
    for (from, step) in onwards.chain((0..first).rev().map(|step| (step + 1, step))) {
        let reached = layers[from].iter().flat_map(|&square| graph.edges(square)).map(|edge| graph.to(edge));
        let is_new = |&square: &usize| seen[square].as_mut().is_some_and(|seen| std::mem::replace(seen, step) != step);
        layers[step] = reached.filter(is_new).collect();
        layers[step].sort_unstable();
        options += layers[step].len();
        if options > most {
            return Err(Error::limit("a puzzle with so few clues for its size", most, "pairs of a step and a square"));
        }
    }
    Ok(layers)
}

/// Many short lists in one allocation.
#[derive(Debug)]
struct Lists<T> {
    bounds: Vec<u32>,
    items: Vec<T>,
}

impl<T> Lists<T> {
    /// Puts each item into the list with its number, keeping their order.
    fn gather(count: usize, items: impl Iterator<Item = (u32, T)>) -> Lists<T> {
        let mut items: Vec<_> = items.collect();
        items.sort_by_key(|&(list, _)| list);
        let bounds = (0..=count as u32).map(|list| items.partition_point(|item| item.0 < list) as u32).collect();
        Lists { bounds, items: items.into_iter().map(|(_, item)| item).collect() }
    }

    fn get(&self, list: usize) -> &[T] {
        &self.items[self.bounds[list] as usize..self.bounds[list + 1] as usize]
    }
}
