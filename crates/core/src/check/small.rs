//! Runs digits over a board of at most 128 cells with AVX2, 32 moves at a time.
//!
//! A position is a byte: the row in its high half and the column in its low one, so a move is an addition and the
//! route is a prefix sum. The board leaves a margin within those 16x16, where the first step off it must land.
//! The path is legal if its positions, as a set of squares, are as many as its steps.

use std::arch::x86_64::*;

use crate::vector::{load_32, store_32};
use crate::{Board, Piece, Square};

const MOST_CELLS: usize = 128;

/// Each table has sixteen entries and is there twice, once for each half of a vector.
#[derive(Debug)]
pub(super) struct SmallCourse {
    last_move: u8,
    moves: [u8; 32],
    /// What a column and a row add to the number of a cell. In the margin, too much for any cell.
    columns: [u8; 32],
    rows: [u8; 32],
    /// The cells that are squares, a bit each.
    squares: u128,
}

impl SmallCourse {
    pub(super) fn new(board: &Board, piece: &Piece) -> Option<SmallCourse> {
        let (width, height, moves) = (board.width(), board.height(), piece.moves());
        let reach = moves.iter().map(|(right, _)| right.unsigned_abs()).max()?;
        let table =
            |entry: &dyn Fn(u32) -> Option<u32>| std::array::from_fn(|i| entry(i as u32 % 16).unwrap_or(255) as u8);
        (board.cell_count() <= MOST_CELLS && width.max(height) + reach <= 16 && moves.len() <= 10).then(|| {
            SmallCourse {
                last_move: moves.len() as u8 - 1,
                moves: table(&|number| moves.get(number as usize).map(|(right, down)| (16 * down + right) as u32)),
                columns: table(&|x| (x < width).then_some(x)),
                rows: table(&|y| (y < height).then_some(y * width)),
                squares: board.squares().filter_map(|square| board.cell(square)).map(|cell| 1 << cell).sum(),
            }
        })
    }

    #[inline]
    pub(super) fn takes(&self, digits: &[u8]) -> bool {
        (32..MOST_CELLS).contains(&digits.len())
    }

    /// Where the moves lead from a `start` within the rectangle, if they are legal.
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    pub(super) fn run(&self, start: Square, digits: &[u8]) -> Option<Square> {
        let (mut positions, mut cells) = ([0; MOST_CELLS + 32], [0; MOST_CELLS + 32]);
        positions[0] = (16 * start.y() + start.x()) as u8;
        let (last, mut highest) = (digits.len() - 32, _mm256_setzero_si256());
        // The last vector overlaps the one before it.
        for at in (0..digits.len().div_ceil(32)).map(|index| last.min(32 * index)) {
            let numbers = _mm256_sub_epi8(load_32(&digits[at..]), _mm256_set1_epi8(b'0' as i8));
            let sums = prefix_sums(_mm256_shuffle_epi8(load_32(&self.moves), numbers));
            let route = _mm256_add_epi8(sums, _mm256_set1_epi8(positions[at] as i8));
            store_32(&mut positions[at + 1..], route);
            store_32(&mut cells[at..], self.cells_at(route));
            highest = _mm256_max_epu8(highest, numbers);
        }
        let excess = _mm256_subs_epu8(highest, _mm256_set1_epi8(self.last_move as i8));
        let first = self.rows[start.y() as usize % 16] + self.columns[start.x() as usize % 16];
        let visited = set_of(&cells, digits.len(), self.squares >> 64 != 0) | 1 << first;
        let end = positions[digits.len()];
        (_mm256_testz_si256(excess, excess) == 1 && (visited & self.squares).count_ones() as usize == digits.len() + 1)
            .then(|| Square::new((end % 16).into(), (end / 16).into()))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn cells_at(&self, positions: __m256i) -> __m256i {
        let look_up =
            |table, halves| _mm256_shuffle_epi8(load_32(table), _mm256_and_si256(halves, _mm256_set1_epi8(15)));
        _mm256_adds_epu8(look_up(&self.columns, positions), look_up(&self.rows, _mm256_srli_epi16::<4>(positions)))
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn prefix_sums(bytes: __m256i) -> __m256i {
    let sums = _mm256_add_epi8(bytes, _mm256_slli_si256::<1>(bytes));
    let sums = _mm256_add_epi8(sums, _mm256_slli_si256::<2>(sums));
    let sums = _mm256_add_epi8(sums, _mm256_slli_si256::<4>(sums));
    let sums = _mm256_add_epi8(sums, _mm256_slli_si256::<8>(sums));
    let totals = _mm256_shuffle_epi8(sums, _mm256_set1_epi8(15));
    _mm256_add_epi8(sums, _mm256_permute2x128_si256::<0x08>(totals, totals))
}

/// The first `count` cells, 32 or more, as bits. A number that is no cell adds none.
#[inline]
#[target_feature(enable = "avx2")]
fn set_of(cells: &[u8], count: usize, has_high_word: bool) -> u128 {
    let (one, word) = (_mm256_set1_epi64x(1), _mm256_set1_epi64x(64));
    let (mut low, mut high) = (_mm256_setzero_si256(), _mm256_setzero_si256());
    // Taking a cell twice does no harm, so the last four may overlap those before them.
    let fours = cells[..count].as_chunks::<4>().0.iter().chain(cells[..count].last_chunk());
    fours.for_each(|&four| {
        let shifts = _mm256_cvtepu8_epi64(_mm_cvtsi32_si128(i32::from_le_bytes(four)));
        low = _mm256_or_si256(low, _mm256_sllv_epi64(one, shifts));
        if has_high_word {
            high = _mm256_or_si256(high, _mm256_sllv_epi64(one, _mm256_xor_si256(shifts, word)));
        }
    });
    let halves = _mm256_or_si256(_mm256_unpacklo_epi64(low, high), _mm256_unpackhi_epi64(low, high));
    let set = _mm_or_si128(_mm256_castsi256_si128(halves), _mm256_extracti128_si256::<1>(halves));
    u128::from(_mm_extract_epi64::<1>(set) as u64) << 64 | u128::from(_mm_cvtsi128_si64(set) as u64)
}
