//! A graph as rows of cells, if all its edges join neighbours in a row or a column.

use super::pairings::TourEnds;
use crate::Square;
use crate::engine::frontier::bounds::{Bounds, Interval};
use crate::engine::frontier::graph::Graph;
use crate::engine::frontier::part::Part;

/// The states of a wider grid would take terabytes.
const MOST_COLUMNS: usize = 28;

const NO_EDGE: Interval = Interval { least: 0, most: 0 };

pub(crate) struct Grid {
    /// The shorter side.
    pub(super) width: usize,
    /// Row by row, up to the last square.
    pub(super) cells: Vec<Cell>,
    /// The ends that a whole tour has.
    pub(super) ends: TourEnds,
    pub(super) on_the_rim: TourEnds,
    /// How many lines a tour stands for.
    pub(super) weight: u8,
}

#[derive(Clone)]
pub(super) struct Cell {
    pub(super) is_square: bool,
    /// How often a tour takes the edges to the cell before this one, and to that below.
    pub(super) left: Interval,
    pub(super) below: Interval,
    pub(super) hubs: Vec<Hub>,
    /// The ends that no later cell can take.
    pub(super) ends_due: TourEnds,
}

/// An edge that makes a square an end of the tour.
#[derive(Clone, Copy)]
pub(super) struct Hub {
    /// The square becomes the first of these ends that is not placed yet.
    pub(super) ends: TourEnds,
    /// How many times such a tour counts.
    pub(super) multiple: usize,
}

impl Grid {
    pub(super) fn of(graph: &Graph) -> Option<Grid> {
        let layout = Layout::of(&graph.squares)?;
        let part = Part::whole(graph);
        let bounds = Bounds::new(graph, &part).filter(|_| !graph.must_be_odd)?;
        let hole = Cell {
            is_square: false,
            left: NO_EDGE,
            below: NO_EDGE,
            hubs: Vec::new(),
            ends_due: 0,
        };
        let last = graph
            .squares
            .iter()
            .map(|&square| layout.cell(square))
            .max()?;
        let mut grid = Grid {
            width: layout.width,
            cells: vec![hole; last + 1],
            ends: if graph.neighbours.len() > graph.squares.len() {
                0b11
            } else {
                0
            },
            on_the_rim: 0b11,
            weight: part.weight(graph),
        };
        for v in 0..graph.squares.len() {
            grid.add_square(graph, &bounds, &layout, v)?;
        }
        for end in [0b01, 0b10] {
            let can_take = |cell: &Cell| cell.hubs.iter().any(|hub| hub.ends & end != 0);
            if let Some(last) = grid.cells.iter().rposition(can_take) {
                grid.cells[last].ends_due |= end;
            }
        }
        Some(grid)
    }

    /// `None` if `v` has an edge that a grid has not.
    fn add_square(
        &mut self,
        graph: &Graph,
        bounds: &Bounds,
        layout: &Layout,
        v: usize,
    ) -> Option<()> {
        let here = layout.cell(graph.squares[v]);
        self.cells[here].is_square = true;
        for (edge, &u) in graph.neighbours[v]
            .iter()
            .enumerate()
            .skip(graph.before(v, v))
        {
            let uses = bounds.uses(v, edge);
            if graph.bundles[v][edge].edges().count() != 1 {
                return None;
            }
            if !graph.is_hub(u) {
                let there = layout.cell(graph.squares[u]);
                let later = here.max(there);
                match here.abs_diff(there) {
                    1 if !later.is_multiple_of(self.width) => self.cells[later].left = uses,
                    apart if apart == self.width => self.cells[later - apart].below = uses,
                    _ => return None,
                }
            } else if uses.least > 0 && graph.neighbours[u].len() > 1 {
                return None;
            } else if uses.most > 0 {
                let is_first = u == graph.squares.len();
                let is_alone = graph.first_degree(u) == 0;
                let ends = u8::from(is_first) | u8::from(is_alone || !is_first) << 1;
                let multiple = if is_first { bounds.multiple(v) } else { 1 };
                self.cells[here].hubs.push(Hub { ends, multiple });
                if !layout.is_on_the_rim(here) {
                    self.on_the_rim &= !ends;
                }
            }
        }
        Some(())
    }

    /// The share of the edges of its rectangle that a tour is free to take or leave.
    pub(super) fn free_share(&self) -> f64 {
        let edges = self.cells.iter().flat_map(|cell| [cell.left, cell.below]);
        let free = edges.filter(|edge| edge.least < edge.most).count();
        let rows = self.cells.len().div_ceil(self.width);
        free as f64 / (2 * rows * self.width - rows - self.width) as f64
    }
}

/// The rectangle round some squares, laid so that its rows are the shorter side.
struct Layout {
    corner: [i32; 2],
    is_turned: bool,
    width: usize,
    rows: usize,
}

impl Layout {
    fn of(squares: &[Square]) -> Option<Layout> {
        let span = |coordinate: fn(&Square) -> i32| {
            let least = squares.iter().map(coordinate).min()?;
            let greatest = squares.iter().map(coordinate).max()?;
            Some((least, (greatest - least + 1) as usize))
        };
        let (left, across) = span(|square| square.x())?;
        let (top, down) = span(|square| square.y())?;
        let layout = Layout {
            corner: [left, top],
            is_turned: across > down,
            width: across.min(down),
            rows: across.max(down),
        };
        // Squares that lie further apart are not all joined.
        let is_compact = layout.rows <= squares.len();
        (is_compact && (2..=MOST_COLUMNS).contains(&layout.width)).then_some(layout)
    }

    fn cell(&self, square: Square) -> usize {
        let x = (square.x() - self.corner[0]) as usize;
        let y = (square.y() - self.corner[1]) as usize;
        if self.is_turned {
            x * self.width + y
        } else {
            y * self.width + x
        }
    }

    fn is_on_the_rim(&self, cell: usize) -> bool {
        [0, self.width - 1].contains(&(cell % self.width))
            || [0, self.rows - 1].contains(&(cell / self.width))
    }
}
