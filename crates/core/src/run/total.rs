//! What a job has found so far. By Burnside's lemma a part may be worth some eighths of a class,
//! and only the whole job comes to a whole number.

use crate::Count;

#[derive(Clone, Debug, Default)]
pub(super) struct Total {
    pub(super) whole: Count,
    /// From 0 to 7.
    pub(super) eighths: u8,
}

impl Total {
    /// Adds so many `eighths` of the number with these digits in base 2^64, lowest first.
    pub(super) fn add(&mut self, words: &[u64], eighths: u32) {
        let mut product = Vec::with_capacity(words.len() + 2);
        let mut carry = u128::from(self.eighths);
        for &word in words {
            carry += u128::from(word) * u128::from(eighths);
            product.push(carry as u64);
            carry >>= 64;
        }
        product.extend([carry as u64, 0]);
        self.eighths = (product[0] % 8) as u8;
        let whole: Vec<u64> = product
            .windows(2)
            .map(|two| two[0] >> 3 | two[1] << 61)
            .collect();
        self.whole += &Count::from_words(&whole);
    }

    /// The line of a checkpoint that holds the eighths, if there are any.
    pub(super) fn eighths_line(&self) -> Option<String> {
        (self.eighths > 0).then(|| format!("plus {}/8", self.eighths))
    }

    /// The eighths that `line` holds, if it is such a line. Stored counts of queens may have its
    /// second form.
    pub(super) fn eighths_in(line: &str) -> Option<u8> {
        let fraction = line.strip_prefix("plus ");
        let digits = fraction.and_then(|fraction| fraction.strip_suffix("/8"));
        parse_eighths(digits.or(line.strip_prefix("eighths "))?)
    }
}

/// A number from 1 to 7.
pub(crate) fn parse_eighths(digits: &str) -> Option<u8> {
    let eighths = digits.parse().ok()?;
    (1..8).contains(&eighths).then_some(eighths)
}
