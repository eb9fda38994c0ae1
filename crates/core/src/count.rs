//! Natural numbers of any size.

use std::fmt;
use std::ops::AddAssign;
use std::str::FromStr;

use crate::error::{Error, quoted};

const DIGITS: usize = 18;
const BASE: u64 = 10u64.pow(DIGITS as u32);

/// A number of solutions. It has no upper bound, and parses from and prints as decimal digits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Count {
    /// Digits in base 10^18, lowest first, with no zero on top.
    limbs: Vec<u64>,
}

impl Count {
    /// The number, if it fits 128 bits.
    pub fn to_u128(&self) -> Option<u128> {
        self.limbs.iter().rev().try_fold(0u128, |high, &limb| high.checked_mul(BASE.into())?.checked_add(limb.into()))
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
        self.limbs.resize(self.limbs.len().max(other.limbs.len()), 0);
        let mut carry = 0;
        for (i, limb) in self.limbs.iter_mut().enumerate() {
            let sum = *limb + other.limbs.get(i).unwrap_or(&0) + carry;
            (*limb, carry) = (sum % BASE, sum / BASE);
        }
        self.limbs.extend((carry > 0).then_some(carry));
    }
}

impl FromStr for Count {
    type Err = Error;

    fn from_str(text: &str) -> Result<Count, Error> {
        if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Error::input(format!("{} is not a count", quoted(text.as_bytes()))));
        }
        let limb = |digits: &[u8]| digits.iter().fold(0, |high, digit| high * 10 + u64::from(digit - b'0'));
        Ok(Count { limbs: text.trim_start_matches('0').as_bytes().rchunks(DIGITS).map(limb).collect() })
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut limbs = self.limbs.iter().rev();
        write!(f, "{}", limbs.next().unwrap_or(&0))?;
        limbs.try_for_each(|limb| write!(f, "{limb:0DIGITS$}"))
    }
}
