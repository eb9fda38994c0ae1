//! Arithmetic on the eight bytes of a word at once, for tours of millions of moves. All bytes are below 128.

/// `byte` in every place.
pub(crate) const fn each(byte: u8) -> u64 {
    u64::from_ne_bytes([byte; 8])
}

/// 1 for each byte of `word` that is at least `bound`, and 0 for the others.
#[inline]
pub(crate) fn at_least(word: u64, bound: u8) -> u64 {
    (word + each(128 - bound)) >> 7 & each(1)
}
