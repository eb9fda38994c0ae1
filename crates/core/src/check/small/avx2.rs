//! 32 moves at a time.

use std::arch::x86_64::*;

use super::{MOST_CELLS, SmallCourse};
use crate::vector::{load_32, store_32};

static ZEROS_THEN_ONES: [[u8; 32]; 2] = [[0; 32], [255; 32]];

/// The position that 32 or more moves lead to, if they are legal.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) fn run(course: &SmallCourse, start: u8, digits: &[u8]) -> Option<u8> {
    let (mut cells, vectors) = ([[0; 32]; MOST_CELLS / 32], digits.len().div_ceil(32).min(MOST_CELLS / 32));
    let (mut here, mut highest) = (_mm256_set1_epi8(start as i8), _mm256_setzero_si256());
    for (index, cells) in cells[..vectors].iter_mut().enumerate() {
        // The last vector overlaps the one before it, and stands still in the lanes that it repeats.
        let repeated = (32 * index + 32).saturating_sub(digits.len()) % 32;
        let numbers = _mm256_sub_epi8(load_32(&digits[32 * index - repeated..]), _mm256_set1_epi8(b'0' as i8));
        let moves = _mm256_shuffle_epi8(load_32(&course.moves), numbers);
        let sums = prefix_sums(_mm256_and_si256(moves, load_32(&ZEROS_THEN_ONES.as_flattened()[32 - repeated..])));
        store_32(cells, cells_at(course, _mm256_add_epi8(here, sums)));
        here = _mm256_add_epi8(here, _mm256_permute4x64_epi64::<255>(_mm256_shuffle_epi8(sums, _mm256_set1_epi8(15))));
        highest = _mm256_max_epu8(highest, numbers);
    }
    let excess = _mm256_subs_epu8(highest, _mm256_set1_epi8(course.last_move as i8));
    let visited = set_of(&cells[..vectors], digits.len());
    (_mm256_testz_si256(excess, excess) == 1 && course.is_legal(start, digits.len(), visited))
        .then_some(_mm256_cvtsi256_si32(here) as u8)
}

#[inline]
#[target_feature(enable = "avx2")]
fn cells_at(course: &SmallCourse, positions: __m256i) -> __m256i {
    let look_up = |table, halves| _mm256_shuffle_epi8(load_32(table), _mm256_and_si256(halves, _mm256_set1_epi8(15)));
    _mm256_adds_epu8(look_up(&course.columns, positions), look_up(&course.rows, _mm256_srli_epi16::<4>(positions)))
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
fn set_of(cells: &[[u8; 32]], count: usize) -> u128 {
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
    let halves = _mm256_or_si256(_mm256_unpacklo_epi64(low, high), _mm256_unpackhi_epi64(low, high));
    let set = _mm_or_si128(_mm256_castsi256_si128(halves), _mm256_extracti128_si256::<1>(halves));
    u128::from(_mm_extract_epi64::<1>(set) as u64) << 64 | u128::from(_mm_cvtsi128_si64(set) as u64)
}
