//! Natural numbers of any size.

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign};
use std::str::FromStr;

use crate::error::{Error, quoted};

const DIGITS: usize = 18;
const BASE: u64 = 10u64.pow(DIGITS as u32);

/// A number of solutions. It has no upper bound, and parses from and prints as decimal digits.
///
/// ```
/// use rudrata_core::Count;
///
/// let total: Count = [Count::from(u128::MAX), "1".parse()?].into_iter().sum();
/// assert_eq!(total.to_string(), "340282366920938463463374607431768211456");
/// assert!(total > Count::from(u128::MAX));
/// # Ok::<(), rudrata_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Count {
    /// Digits in base 10^18, lowest first, with no zero on top.
    limbs: Vec<u64>,
}

impl Count {
    /// The number, if it fits 128 bits.
    pub fn to_u128(&self) -> Option<u128> {
        self.limbs.iter().rev().try_fold(0u128, |high, &limb| {
            high.checked_mul(BASE.into())?.checked_add(limb.into())
        })
    }

    /// The number, or the largest that fits 64 bits.
    pub(crate) fn saturating_u64(&self) -> u64 {
        let fitting = self.to_u128().and_then(|number| number.try_into().ok());
        fitting.unwrap_or(u64::MAX)
    }

    /// The number with these digits in base 2^64, lowest first.
    pub(crate) fn from_words(words: &[u64]) -> Count {
        let mut limbs = Vec::new();
        for &word in words.iter().rev() {
            let mut carry = u128::from(word);
            for limb in &mut limbs {
                let shifted = (u128::from(*limb) << 64) + carry;
                *limb = (shifted % u128::from(BASE)) as u64;
                carry = shifted / u128::from(BASE);
            }
            limbs.extend(Count::from(carry).limbs);
        }
        Count { limbs }
    }
}

impl From<u128> for Count {
    fn from(mut number: u128) -> Count {
        let mut limbs = Vec::new();
        while number > 0 {
            limbs.push((number % u128::from(BASE)) as u64);
            number /= u128::from(BASE);
        }
        Count { limbs }
    }
}

impl AddAssign<&Count> for Count {
    fn add_assign(&mut self, other: &Count) {
        self.limbs
            .resize(self.limbs.len().max(other.limbs.len()), 0);
        let mut carry = 0;
        for (i, limb) in self.limbs.iter_mut().enumerate() {
            let sum = *limb + other.limbs.get(i).unwrap_or(&0) + carry;
            *limb = sum % BASE;
            carry = sum / BASE;
        }
        if carry > 0 {
            self.limbs.push(carry);
        }
    }
}

impl Add for Count {
    type Output = Count;

    fn add(mut self, other: Count) -> Count {
        self += &other;
        self
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Count>>(counts: I) -> Count {
        counts.fold(Count::default(), Add::add)
    }
}

impl<'a> Sum<&'a Count> for Count {
    fn sum<I: Iterator<Item = &'a Count>>(counts: I) -> Count {
        counts.cloned().sum()
    }
}

impl Ord for Count {
    fn cmp(&self, other: &Count) -> Ordering {
        let by_length = self.limbs.len().cmp(&other.limbs.len());
        by_length.then_with(|| self.limbs.iter().rev().cmp(other.limbs.iter().rev()))
    }
}

impl PartialOrd for Count {
    fn partial_cmp(&self, other: &Count) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl FromStr for Count {
    type Err = Error;

    fn from_str(text: &str) -> Result<Count, Error> {
        if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Error::input(format!(
                "{} is not a count",
                quoted(text.as_bytes())
            )));
        }
        let limb = |digits: &[u8]| {
            digits
                .iter()
                .fold(0, |high, digit| high * 10 + u64::from(digit - b'0'))
        };
        Ok(Count {
            limbs: text
                .trim_start_matches('0')
                .as_bytes()
                .rchunks(DIGITS)
                .map(limb)
                .collect(),
        })
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut limbs = self.limbs.iter().rev();
        let mut digits = limbs.next().unwrap_or(&0).to_string();
        digits.extend(limbs.map(|limb| format!("{limb:0DIGITS$}")));
        f.pad_integral(true, "", &digits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_become_decimal_digits() {
        assert_eq!(Count::from_words(&[0, 0]), Count::default());
        assert_eq!(
            Count::from_words(&[u64::MAX, u64::MAX, 0]).to_u128(),
            Some(u128::MAX)
        );
        let power = "6277101735386680763835789423207666416102355444464034512896";
        assert_eq!(Count::from_words(&[0, 0, 0, 1]), power.parse().unwrap());
    }

    #[test]
    fn sums_carry_across_limbs() {
        let mut sum: Count = "9".repeat(40).parse().unwrap();
        sum += &Count::from(1);
        assert_eq!(sum.to_string(), format!("1{}", "0".repeat(40)));
        assert_eq!(sum.to_u128(), None);
    }
}
