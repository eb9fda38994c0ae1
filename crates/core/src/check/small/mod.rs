//! Runs digits over a board of at most 128 cells in vector lanes.
//!
//! A position is a byte: the row in its high half and the column in its low one, so a move is an addition and the
//! route is a prefix sum. The board leaves a margin within those 16x16, where the first step off it must land.
//! The path is legal if its positions, as a set of squares, are as many as its steps.

mod avx2;
mod avx512;

use crate::cpu::Detected;
use crate::{Board, Cpu, Piece, Square};

const MOST_CELLS: usize = 128;

/// Each table has sixteen entries and is there four times, once for each quarter of the longest vector.
#[derive(Debug)]
pub(super) struct SmallCourse {
    last_move: u8,
    moves: [u8; 64],
    /// What a column and a row add to the number of a cell. In the margin, too much for any cell.
    columns: [u8; 64],
    rows: [u8; 64],
    /// The cells that are squares, a bit each.
    squares: u128,
    /// Whether the processor has AVX-512 and GFNI, and not just AVX2.
    is_wide: bool,
}

impl SmallCourse {
    /// `None` if the processor, the board or the piece does not suit.
    pub(super) fn new(board: &Board, piece: &Piece, cpu: Detected) -> Option<SmallCourse> {
        let (width, height, moves) = (board.width(), board.height(), piece.moves());
        let reach = moves.iter().map(|(right, _)| right.unsigned_abs()).max()?;
        let table =
            |entry: &dyn Fn(u32) -> Option<u32>| std::array::from_fn(|i| entry(i as u32 % 16).unwrap_or(255) as u8);
        let fits = board.cell_count() <= MOST_CELLS && width.max(height) + reach <= 16 && moves.len() <= 10;
        (fits && cpu.level() >= Cpu::Avx2).then(|| SmallCourse {
            last_move: moves.len() as u8 - 1,
            moves: table(&|number| moves.get(number as usize).map(|(right, down)| (16 * down + right) as u32)),
            columns: table(&|x| (x < width).then_some(x)),
            rows: table(&|y| (y < height).then_some(y * width)),
            squares: board.squares().filter_map(|square| board.cell(square)).map(|cell| 1 << cell).sum(),
            is_wide: cpu.level() >= Cpu::Avx512 && is_x86_feature_detected!("gfni"),
        })
    }

    #[inline]
    pub(super) fn takes(&self, digits: &[u8]) -> bool {
        digits.len() < MOST_CELLS && (self.is_wide || digits.len() >= 32)
    }

    /// Where moves that it [takes](SmallCourse::takes) lead from a `start` within the rectangle, if they are legal.
    #[inline]
    pub(super) fn run(&self, start: Square, digits: &[u8]) -> Option<Square> {
        let start = (16 * start.y() + start.x()) as u8;
        // SAFETY: a `SmallCourse` is made only where the instructions of its kind are present.
        let end =
            unsafe { if self.is_wide { avx512::run(self, start, digits) } else { avx2::run(self, start, digits) } }?;
        Some(Square::new((end % 16).into(), (end / 16).into()))
    }

    /// Whether `start` and the cells that `moves` moves have `visited` are all squares, and all different.
    #[inline(always)]
    fn is_legal(&self, start: u8, moves: usize, visited: u128) -> bool {
        let first = self.rows[usize::from(start / 16)] + self.columns[usize::from(start % 16)];
        ((visited | 1 << first) & self.squares).count_ones() as usize == moves + 1
    }
}
