//! Cuts a board into blocks, and picks those that must be solved together.

use std::collections::VecDeque;

use crate::Square;
use crate::collections::UnionFind;
use crate::reduce::Remainder;

/// A block's number in reading order.
pub(super) type Block = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// It has a closed tour of its own.
    Tile,
    /// It has an irregular square, or lies on the way between two such.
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
    /// Lengths of at least `side`, if there is room. They differ little, and only one that has
    /// `anchor` is odd.
    fn new(length: u32, side: u32, anchor: i32) -> Cuts {
        let count = u64::from(length / side).max(1);
        let pairs = u64::from(length / 2);
        let cut = |index| {
            let even = (2 * (pairs * index / count)) as i32;
            if even > anchor || index == count {
                even + (length % 2) as i32
            } else {
                even
            }
        };
        Cuts((0..=count).map(cut).collect())
    }

    fn count(&self) -> usize {
        self.0.len() - 1
    }

    fn index(&self, at: i32) -> usize {
        self.0.partition_point(|&cut| cut <= at) - 1
    }
}

impl Layout {
    /// Blocks with sides of about `side`. The core is connected, and may get a margin of one block.
    pub(super) fn new(remainder: &Remainder, side: u32, has_margin: bool) -> Layout {
        // The one block with an odd number of squares is put where the core is anyway.
        let anchor = remainder
            .irregular_squares()
            .next()
            .unwrap_or(Square::new(0, 0));
        let columns = Cuts::new(remainder.board.width(), side, anchor.x());
        let rows = Cuts::new(remainder.board.height(), side, anchor.y());
        let mut layout = Layout {
            kinds: vec![Kind::Tile; columns.count() * rows.count()],
            columns,
            rows,
        };
        layout.mark_irregular(remainder, anchor);
        layout.connect_core();
        if has_margin {
            layout.widen_core();
        }
        layout
    }

    fn mark_irregular(&mut self, remainder: &Remainder, anchor: Square) {
        let mut gone = vec![0u32; self.kinds.len()];
        for &square in remainder.gone.iter() {
            gone[self.block_of(square)] += 1;
        }
        for (block, gone) in gone.into_iter().enumerate().filter(|&(_, gone)| gone > 0) {
            let (width, height) = self.size(block);
            self.kinds[block] = if gone == width * height {
                Kind::Empty
            } else {
                Kind::Core
            };
        }
        let ends = remainder.ends.into_iter().flatten();
        for square in ends
            .chain(remainder.moves.exceptions().flatten())
            .chain([anchor])
        {
            self.add_to_core(self.block_of(square));
        }
    }

    /// Lays corridors, along which a surplus of one colour can reach a surplus of the other. All
    /// parts of the core spread at once, and two that meet for the first time are joined.
    fn connect_core(&mut self) {
        let mut queue: VecDeque<Block> = self.blocks(Kind::Core).collect();
        let mut parts = queue.len();
        if parts < 2 {
            return;
        }
        let mut came_from = vec![None; self.kinds.len()];
        for &block in queue.iter() {
            came_from[block] = Some(block);
        }
        let mut joined = UnionFind::new(self.kinds.len());
        while let Some(block) = queue.pop_front().filter(|_| parts > 1) {
            for next in self.neighbours(block) {
                if self.kinds[next] == Kind::Empty || !joined.unite(block as u32, next as u32) {
                    continue;
                }
                if came_from[next].is_none() {
                    came_from[next] = Some(block);
                    queue.push_back(next);
                    continue;
                }
                parts -= 1;
                for mut at in [block, next] {
                    while self.add_to_core(at) {
                        at = came_from[at].unwrap_or(at);
                    }
                }
            }
        }
    }

    fn widen_core(&mut self) {
        for block in self.blocks(Kind::Core).collect::<Vec<_>>() {
            for neighbour in self.neighbours(block) {
                self.add_to_core(neighbour);
            }
        }
    }

    /// Makes `block` part of the core if it is a tile, and says whether it was.
    fn add_to_core(&mut self, block: Block) -> bool {
        let was_tile = self.kinds[block] == Kind::Tile;
        if was_tile {
            self.kinds[block] = Kind::Core;
        }
        was_tile
    }

    pub(super) fn blocks(&self, kind: Kind) -> impl Iterator<Item = Block> + '_ {
        (0..self.kinds.len()).filter(move |&block| self.kinds[block] == kind)
    }

    pub(super) fn neighbours(&self, block: Block) -> impl Iterator<Item = Block> + use<> {
        let across = self.columns.count();
        let x = block % across;
        let right = (x + 1 < across).then_some(block + 1);
        let below = (block + across < self.kinds.len()).then_some(block + across);
        let left = (x > 0).then(|| block - 1);
        [right, below, left, block.checked_sub(across)]
            .into_iter()
            .flatten()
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

    /// The squares of the core, with those that are gone.
    pub(super) fn core_size(&self) -> usize {
        self.blocks(Kind::Core)
            .map(|block| self.size(block))
            .map(|(width, height)| (width * height) as usize)
            .sum()
    }

    /// The free squares of the core in reading order.
    pub(super) fn core_squares(&self, remainder: &Remainder) -> Vec<Square> {
        let core: Vec<Block> = self.blocks(Kind::Core).collect();
        let mut squares = Vec::new();
        for band in core.chunk_by(|a, b| a / self.columns.count() == b / self.columns.count()) {
            let [top, bottom] = self.corners(band[0]).map(Square::y);
            for y in top..bottom {
                for &block in band {
                    let [left, right] = self.corners(block).map(Square::x);
                    squares.extend(
                        (left..right)
                            .map(|x| Square::new(x, y))
                            .filter(|&square| remainder.contains(square)),
                    );
                }
            }
        }
        squares
    }
}
