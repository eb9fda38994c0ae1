//! Runs digits over a board of at most 128 cells with AVX2, 32 moves at a time.
//!
//! A position is a byte: the row in its high half and the column in its low one, so a move is an addition and the
//! route is a prefix sum. The board leaves a margin within those 16x16, where the first step off it must land.
//! The path is legal if its positions, as a set of squares, are as many as its steps.

use std::arch::x86_64::*;

use crate::cpu::Detected;
use crate::vector::{load_32, store_32};
use crate::{Board, Cpu, Piece, Square};

const MOST_CELLS: usize = 128;

static ZEROS_THEN_ONES: [[u8; 32]; 2] = [[0; 32], [255; 32]];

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
    has_gfni: bool,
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
            has_gfni: cpu.level() >= Cpu::Avx512 && is_x86_feature_detected!("gfni"),
        })
    }

    #[inline]
    pub(super) fn takes(&self, digits: &[u8]) -> bool {
        (32..MOST_CELLS).contains(&digits.len())
    }

    /// Where moves that it [takes](SmallCourse::takes) lead from a `start` within the rectangle, if they are legal.
    #[inline]
    pub(super) fn run(&self, start: Square, digits: &[u8]) -> Option<Square> {
        // SAFETY: a `SmallCourse` is made only where these instructions are present.
        let end = unsafe { self.end_of((16 * start.y() + start.x()) as u8, digits) }?;
        Some(Square::new((end % 16).into(), (end / 16).into()))
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn end_of(&self, start: u8, digits: &[u8]) -> Option<u8> {
        let (mut cells, vectors) = ([[0; 32]; MOST_CELLS / 32], digits.len().div_ceil(32).min(MOST_CELLS / 32));
        let (mut here, mut highest) = (_mm256_set1_epi8(start as i8), _mm256_setzero_si256());
        for (index, cells) in cells[..vectors].iter_mut().enumerate() {
            // The last vector overlaps the one before it, and stands still in the lanes that it repeats.
            let repeated = (32 * index + 32).saturating_sub(digits.len()) % 32;
            let numbers = _mm256_sub_epi8(load_32(&digits[32 * index - repeated..]), _mm256_set1_epi8(b'0' as i8));
            let moves = _mm256_shuffle_epi8(load_32(&self.moves), numbers);
            let sums = prefix_sums(_mm256_and_si256(moves, load_32(&ZEROS_THEN_ONES.as_flattened()[32 - repeated..])));
            store_32(cells, self.cells_at(_mm256_add_epi8(here, sums)));
            here =
                _mm256_add_epi8(here, _mm256_permute4x64_epi64::<255>(_mm256_shuffle_epi8(sums, _mm256_set1_epi8(15))));
            highest = _mm256_max_epu8(highest, numbers);
        }
        let visited = match self.has_gfni {
            // SAFETY: GFNI was detected.
            true => unsafe { set_by_matrices(&cells[..vectors]) },
            false => set_by_shifts(&cells[..vectors], digits.len()),
        };
        let first = self.rows[usize::from(start / 16)] + self.columns[usize::from(start % 16)];
        let excess = _mm256_subs_epu8(highest, _mm256_set1_epi8(self.last_move as i8));
        let squares = ((visited | 1 << first) & self.squares).count_ones() as usize;
        (_mm256_testz_si256(excess, excess) == 1 && squares == digits.len() + 1)
            .then_some(_mm256_cvtsi256_si32(here) as u8)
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

/// The cells of `count` moves as bits. A number that is no cell adds none.
#[inline]
#[target_feature(enable = "avx2")]
fn set_by_shifts(cells: &[[u8; 32]], count: usize) -> u128 {
    let (one, word) = (_mm256_set1_epi64x(1), _mm256_set1_epi64x(64));
    let (mut low, mut high) = (_mm256_setzero_si256(), _mm256_setzero_si256());
    for (index, cells) in cells.iter().enumerate() {
        let repeated = (32 * index + 32).saturating_sub(count);
        for &four in &cells.as_chunks::<4>().0[repeated / 4..] {
            let shifts = _mm256_cvtepu8_epi64(_mm_cvtsi32_si128(i32::from_le_bytes(four)));
            low = _mm256_or_si256(low, _mm256_sllv_epi64(one, shifts));
            high = _mm256_or_si256(high, _mm256_sllv_epi64(one, _mm256_xor_si256(shifts, word)));
        }
    }
    union(low, high)
}

/// The same, but a cell that comes twice among eight may be missing. A word is a matrix of 8x8 bits, and a cell's
/// bit is the product of a column and a row. So one product of matrices adds up eight cells.
#[target_feature(enable = "avx2,gfni")]
fn set_by_matrices(cells: &[[u8; 32]]) -> u128 {
    const BITS: i64 = 0x8040_2010_0804_0201_u64 as i64;
    let transposed = |matrix| _mm256_gf2p8affine_epi64_epi8::<0>(_mm256_set1_epi64x(BITS), matrix);
    let (mut low, mut high) = (_mm256_setzero_si256(), _mm256_setzero_si256());
    for cells in cells {
        // A shuffle reads the low four bits of a number, and gives 0 for one that is no cell.
        let (cells, bytes) =
            (load_32(cells), _mm256_and_si256(_mm256_srli_epi16::<3>(load_32(cells)), _mm256_set1_epi8(15)));
        let bits = transposed(_mm256_shuffle_epi8(_mm256_set1_epi64x(BITS.swap_bytes()), cells));
        let word = |table| _mm256_gf2p8affine_epi64_epi8::<0>(transposed(_mm256_shuffle_epi8(table, bytes)), bits);
        low = _mm256_or_si256(low, word(_mm256_setr_epi64x(BITS, 0, BITS, 0)));
        high = _mm256_or_si256(high, word(_mm256_setr_epi64x(0, BITS, 0, BITS)));
    }
    union(low, high)
}

/// The union of four sets, given as their low and their high words.
#[inline]
#[target_feature(enable = "avx2")]
fn union(low: __m256i, high: __m256i) -> u128 {
    let halves = _mm256_or_si256(_mm256_unpacklo_epi64(low, high), _mm256_unpackhi_epi64(low, high));
    let set = _mm_or_si128(_mm256_castsi256_si128(halves), _mm256_extracti128_si256::<1>(halves));
    u128::from(_mm_extract_epi64::<1>(set) as u64) << 64 | u128::from(_mm_cvtsi128_si64(set) as u64)
}
