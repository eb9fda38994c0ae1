//! The counts of all pairings of a family, side by side, with so many words each.

use super::pairings::Table;

/// Does sums with counts of one length, lowest word first, and notes how full they get.
pub(super) struct Adder {
    pub(super) words: usize,
    /// Every bit that the highest word of a sum has had.
    pub(super) high_bits: u64,
}

/// Calls a method with the length of the counts. The usual lengths get loops of their own.
macro_rules! for_length {
    ($adder:expr, $method:ident($($argument:expr),*)) => {
        match $adder.words {
            1 => $adder.$method(1, $($argument),*),
            2 => $adder.$method(2, $($argument),*),
            3 => $adder.$method(3, $($argument),*),
            4 => $adder.$method(4, $($argument),*),
            words => $adder.$method(words, $($argument),*),
        }
    };
}

impl Adder {
    /// Adds each of `terms` to the sum in the same place.
    pub(super) fn add(&mut self, sums: &mut [u64], terms: &[u64]) {
        for_length!(self, add_in_place(sums, terms));
    }

    /// Adds each of `terms` to the sum that `table` sends it to.
    pub(super) fn scatter(&mut self, sums: &mut [u64], terms: &[u64], table: &Table) {
        for_length!(self, add_by_table(sums, terms, table));
    }

    #[inline(always)]
    fn add_in_place(&mut self, words: usize, sums: &mut [u64], terms: &[u64]) {
        let pairs = sums.chunks_exact_mut(words).zip(terms.chunks_exact(words));
        self.high_bits |= pairs.fold(0, |bits, (sum, term)| bits | add(sum, term));
    }

    #[inline(always)]
    fn add_by_table(&mut self, words: usize, sums: &mut [u64], terms: &[u64], table: &Table) {
        let count = |number: u32| number as usize * words..(number as usize + 1) * words;
        let mut bits = 0;
        for &[from, to] in &table.pairs {
            bits |= add(&mut sums[count(to)], &terms[count(from)]);
        }
        self.high_bits |= bits;
    }
}

/// Returns the highest word of the sum, which must fit.
#[inline(always)]
fn add(sum: &mut [u64], term: &[u64]) -> u64 {
    let mut carry = false;
    let mut highest = 0;
    for (word, &addend) in sum.iter_mut().zip(term) {
        let (low, first_carry) = word.overflowing_add(addend);
        let (low, second_carry) = low.overflowing_add(carry.into());
        carry = first_carry | second_carry;
        *word = low;
        highest = low;
    }
    highest
}

/// The same `counts` of so many `words`, with one more each.
pub(super) fn widened(counts: &[u64], words: usize) -> Vec<u64> {
    let mut wide = vec![0; counts.len() / words * (words + 1)];
    for (wide, count) in wide
        .chunks_exact_mut(words + 1)
        .zip(counts.chunks_exact(words))
    {
        wide[..words].copy_from_slice(count);
    }
    wide
}
