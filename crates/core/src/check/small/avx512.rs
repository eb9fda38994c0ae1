//! 64 moves at a time.
//!
//! A word of the set of cells is a matrix of 8x8 bits, and one cell is the product of a column and a row. So one
//! product of matrices, which GFNI has, adds up eight cells. One that comes twice among them cancels out, and the
//! set is too small all the same.

use std::arch::x86_64::*;

use super::SmallCourse;

/// The bytes 1, 2, 4 … 128: the unit matrix.
const BITS: i64 = 0x8040_2010_0804_0201_u64 as i64;
const ONES: i64 = 0x0101_0101_0101_0101;

/// The position that the moves lead to, if they are legal.
#[target_feature(enable = "avx512f,avx512bw,gfni,bmi2,popcnt")]
pub(super) fn run(course: &SmallCourse, start: u8, digits: &[u8]) -> Option<u8> {
    let (mut here, mut strays) = (_mm512_set1_epi8(start as i8), 0);
    let (mut low, mut high) = (_mm512_setzero_si512(), _mm512_setzero_si512());
    for digits in digits.chunks(64) {
        let (lanes, numbers) = load(digits);
        let numbers = _mm512_sub_epi8(numbers, _mm512_set1_epi8(b'0' as i8));
        strays |= _mm512_mask_cmpgt_epu8_mask(lanes, numbers, _mm512_set1_epi8(course.last_move as i8));
        let route =
            _mm512_add_epi8(here, prefix_sums(_mm512_maskz_shuffle_epi8(lanes, load(&course.moves).1, numbers)));
        here = _mm512_permutexvar_epi64(_mm512_set1_epi64(7), _mm512_shuffle_epi8(route, _mm512_set1_epi8(15)));
        let columns = _mm512_shuffle_epi8(load(&course.columns).1, four_bits::<0>(route));
        let cells = _mm512_adds_epu8(columns, _mm512_shuffle_epi8(load(&course.rows).1, four_bits::<4>(route)));
        // A shuffle gives 0 for a number that is no cell.
        let bits = transposed(_mm512_maskz_shuffle_epi8(lanes, _mm512_set1_epi64(BITS.swap_bytes()), cells));
        let word = |table| {
            _mm512_gf2p8affine_epi64_epi8::<0>(transposed(_mm512_shuffle_epi8(table, four_bits::<3>(cells))), bits)
        };
        low = _mm512_or_si512(low, word(_mm512_setr4_epi64(BITS, 0, BITS, 0)));
        high = _mm512_or_si512(high, word(_mm512_setr4_epi64(0, BITS, 0, BITS)));
    }
    let visited =
        u128::from(_mm512_reduce_or_epi64(high) as u64) << 64 | u128::from(_mm512_reduce_or_epi64(low) as u64);
    (strays == 0 && course.is_legal(start, digits.len(), visited)).then_some(_mm512_cvtsi512_si32(here) as u8)
}

/// The lanes that up to 64 bytes fill, and those bytes.
#[inline]
#[target_feature(enable = "avx512f,avx512bw,bmi2")]
fn load(bytes: &[u8]) -> (u64, __m512i) {
    let lanes = _bzhi_u64(u64::MAX, bytes.len().min(64) as u32);
    // SAFETY: only the chosen lanes are read, and those lie within the slice.
    (lanes, unsafe { _mm512_maskz_loadu_epi8(lanes, bytes.as_ptr().cast()) })
}

#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn four_bits<const FROM: u32>(bytes: __m512i) -> __m512i {
    _mm512_and_si512(_mm512_srli_epi16::<FROM>(bytes), _mm512_set1_epi8(15))
}

#[inline]
#[target_feature(enable = "avx512f,gfni")]
fn transposed(matrices: __m512i) -> __m512i {
    _mm512_gf2p8affine_epi64_epi8::<0>(_mm512_set1_epi64(BITS), matrices)
}

#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn prefix_sums(bytes: __m512i) -> __m512i {
    let sums = _mm512_add_epi8(bytes, _mm512_slli_epi64::<8>(bytes));
    let sums = _mm512_add_epi8(sums, _mm512_slli_epi64::<16>(sums));
    let sums = _mm512_add_epi8(sums, _mm512_slli_epi64::<32>(sums));
    // Each word's total in all its bytes, then the totals of the words before it.
    let totals = _mm512_shuffle_epi8(sums, _mm512_setr4_epi64(7 * ONES, 15 * ONES, 7 * ONES, 15 * ONES));
    let zero = _mm512_setzero_si512();
    let before = _mm512_alignr_epi64::<7>(totals, zero);
    let before = _mm512_add_epi8(before, _mm512_alignr_epi64::<7>(before, zero));
    let before = _mm512_add_epi8(before, _mm512_alignr_epi64::<6>(before, zero));
    _mm512_add_epi8(sums, _mm512_add_epi8(before, _mm512_alignr_epi64::<4>(before, zero)))
}
