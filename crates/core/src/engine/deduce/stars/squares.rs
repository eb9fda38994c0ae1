//! Sets of squares, a bit each, in as few words as the board takes.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

/// Evaluates `$body` with the constant `$words` set to what a board of so many rows takes.
macro_rules! with_words {
    ($rows:expr, $words:ident => $body:expr) => {
        match $rows {
            ..=11 => {
                const $words: usize = 2;
                $body
            }
            12..=16 => {
                const $words: usize = 4;
                $body
            }
            17..=25 => {
                const $words: usize = 10;
                $body
            }
            _ => {
                const $words: usize = crate::limits::STAR_ROWS.pow(2).div_ceil(64);
                $body
            }
        }
    };
}
pub(super) use with_words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Squares<const W: usize>([u64; W]);

impl<const W: usize> Squares<W> {
    pub(super) const NONE: Self = Squares([0; W]);

    pub(super) fn only(square: usize) -> Self {
        Squares(from_fn(|word| {
            u64::from(word == square / 64) << (square % 64)
        }))
    }

    pub(super) fn with(self, square: usize) -> Self {
        self | Squares::only(square)
    }

    pub(super) fn without(self, square: usize) -> Self {
        self - Squares::only(square)
    }

    pub(super) fn has(self, square: usize) -> bool {
        self.meets(Squares::only(square))
    }

    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(super) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(super) fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    pub(super) fn pop_first(&mut self) -> Option<usize> {
        let first = self.first()?;
        *self = self.without(first);
        Some(first)
    }

    /// In reading order.
    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.pop_first())
    }
}

impl<const W: usize> FromIterator<usize> for Squares<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(squares: I) -> Self {
        squares.into_iter().fold(Squares::NONE, Squares::with)
    }
}

impl<const W: usize> BitAnd for Squares<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Squares(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> BitOr for Squares<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Squares(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> Sub for Squares<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Squares(from_fn(|word| self.0[word] & !other.0[word]))
    }
}
