//! Cuts a board into blocks, and picks those that must be solved together.

use std::collections::VecDeque;

use crate::Square;
use crate::engine::find::goal::Goal;
use crate::engine::find::proofs::counting::changes_colour;

/// A block's number in reading order.
pub(super) type Block = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// It has a closed tour of its own.
    Tile,
    /// It has a hole, an end or an odd colour, or lies on the way between two such.
    Core,
    /// All its squares are gone.
    Empty,
}

pub(super) struct Layout {
    columns: Cuts,
    rows: Cuts,
    pub(super) kinds: Vec<Kind>,
}

/// Where the blocks along one side begin, and where the last ends.
struct Cuts(Vec<i32>);

impl Cuts {
    /// Lengths of at least `side`, if there is room. They differ little, and only the first can be odd.
    fn new(length: u32, side: u32) -> Cuts {
        let (count, pairs) = (u64::from(length / side).max(1), u64::from(length / 2));
        let cut = |index| (2 * (pairs * index / count)) as i32 + (length % 2) as i32;
        Cuts(std::iter::once(0).chain((1..=count).map(cut)).collect())
    }

    fn count(&self) -> usize {
        self.0.len() - 1
    }

    fn index(&self, at: i32) -> usize {
        self.0.partition_point(|&cut| cut <= at) - 1
    }
}

impl Layout {
    /// Blocks with sides of about `side`. The core is connected, and has `margin` blocks to spare all round.
    pub(super) fn new(goal: &Goal, side: u32, margin: u32) -> Layout {
        let (columns, rows) = (Cuts::new(goal.board.width(), side), Cuts::new(goal.board.height(), side));
        let mut layout = Layout { kinds: vec![Kind::Tile; columns.count() * rows.count()], columns, rows };
        layout.mark_irregular(goal);
        layout.connect_core();
        (0..margin).for_each(|_| layout.widen_core());
        layout
    }

    fn mark_irregular(&mut self, goal: &Goal) {
        let mut gone = vec![0u32; self.kinds.len()];
        goal.gone.iter().for_each(|&square| gone[self.block_of(square)] += 1);
        for (block, gone) in gone.into_iter().enumerate().filter(|&(_, gone)| gone > 0) {
            let (width, height) = self.size(block);
            self.kinds[block] = if gone == width * height { Kind::Empty } else { Kind::Core };
        }
        for &end in goal.ends.iter().flatten() {
            let block = self.block_of(end);
            self.kinds[block] = Kind::Core;
        }
        let is_odd = changes_colour(&goal.piece) && goal.board.cell_count() % 2 == 1;
        let spare = self
            .blocks(Kind::Tile)
            .next()
            .filter(|&first| (is_odd && first == 0) || self.blocks(Kind::Core).next().is_none());
        spare.into_iter().for_each(|block| self.kinds[block] = Kind::Core);
    }

    /// Lays corridors, along which a surplus of one colour can reach a surplus of the other. All parts of the core
    /// spread at once, and two that meet for the first time are joined.
    fn connect_core(&mut self) {
        let mut queue: VecDeque<Block> = self.blocks(Kind::Core).collect();
        let mut parts = queue.len();
        if parts < 2 {
            return;
        }
        let mut came_from = vec![None; self.kinds.len()];
        queue.iter().for_each(|&block| came_from[block] = Some(block));
        let mut leader: Vec<Block> = (0..self.kinds.len()).collect();
        while let Some(block) = queue.pop_front().filter(|_| parts > 1) {
            for next in self.neighbours(block) {
                let (ours, theirs) = (root(&mut leader, block), root(&mut leader, next));
                if ours == theirs || self.kinds[next] == Kind::Empty {
                    continue;
                }
                leader[theirs] = ours;
                if came_from[next].is_none() {
                    came_from[next] = Some(block);
                    queue.push_back(next);
                    continue;
                }
                parts -= 1;
                for mut at in [block, next] {
                    while std::mem::replace(&mut self.kinds[at], Kind::Core) == Kind::Tile {
                        at = came_from[at].unwrap_or(at);
                    }
                }
            }
        }
    }

    fn widen_core(&mut self) {
        let rim: Vec<Block> = self.blocks(Kind::Core).flat_map(|block| self.neighbours(block)).collect();
        for block in rim {
            if self.kinds[block] == Kind::Tile {
                self.kinds[block] = Kind::Core;
            }
        }
    }

    pub(super) fn blocks(&self, kind: Kind) -> impl Iterator<Item = Block> + '_ {
        (0..self.kinds.len()).filter(move |&block| self.kinds[block] == kind)
    }

    pub(super) fn neighbours(&self, block: Block) -> impl Iterator<Item = Block> + use<> {
        let (across, count) = (self.columns.count(), self.kinds.len());
        let x = block % across;
        let sides = [
            (x + 1 < across, 1),
            (block + across < count, across as isize),
            (x > 0, -1),
            (block >= across, -(across as isize)),
        ];
        sides.into_iter().filter(|&(is_there, _)| is_there).map(move |(_, by)| block.wrapping_add_signed(by))
    }

    pub(super) fn block_of(&self, square: Square) -> Block {
        self.rows.index(square.y()) * self.columns.count() + self.columns.index(square.x())
    }

    /// The block's top left square, and the one beyond its bottom right.
    pub(super) fn corners(&self, block: Block) -> [Square; 2] {
        let (x, y) = (block % self.columns.count(), block / self.columns.count());
        [0, 1].map(|beyond| Square::new(self.columns.0[x + beyond], self.rows.0[y + beyond]))
    }

    pub(super) fn size(&self, block: Block) -> (u32, u32) {
        let [from, to] = self.corners(block);
        (to.x().abs_diff(from.x()), to.y().abs_diff(from.y()))
    }

    /// The free squares of the core in reading order, unless they are too many for a graph.
    pub(super) fn core_squares(&self, goal: &Goal) -> Option<Vec<Square>> {
        let core: Vec<Block> = self.blocks(Kind::Core).collect();
        let area = |&block: &Block| self.size(block).0 as usize * self.size(block).1 as usize;
        let mut squares = goal.fits_a_graph(core.iter().map(area).sum()).then(Vec::new)?;
        for band in core.chunk_by(|a, b| a / self.columns.count() == b / self.columns.count()) {
            let [top, bottom] = self.corners(band[0]).map(Square::y);
            for y in top..bottom {
                let columns = band.iter().map(|&block| self.corners(block)).flat_map(|[from, to]| from.x()..to.x());
                squares.extend(columns.map(|x| Square::new(x, y)).filter(|&square| goal.contains(square)));
            }
        }
        Some(squares)
    }
}

fn root(leader: &mut [Block], mut block: Block) -> Block {
    while leader[block] != block {
        leader[block] = leader[leader[block]];
        block = leader[block];
    }
    block
}
