//! A word as a set of bits, or as eight small numbers that are worked on at once.

/// The places of the set bits, lowest first.
#[inline]
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}

/// `byte` in every place.
pub(crate) const fn each(byte: u8) -> u64 {
    u64::from_ne_bytes([byte; 8])
}

/// 1 for each byte of `word` that is at least `bound`, and 0 for the others. All must be below 128.
#[inline]
pub(crate) fn at_least(word: u64, bound: u8) -> u64 {
    (word + each(128 - bound)) >> 7 & each(1)
}
