//! One share of a job.

use std::fmt;
use std::str::FromStr;

use crate::error::quoted;
use crate::{Error, limits};

/// Share `I` of `N`, from 0. Between them, the `N` shards of one release do a job exactly once.
///
/// It parses from, and prints as, `I/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u32,
    count: u32,
}

impl Shard {
    pub(crate) const WHOLE: Shard = Shard { index: 0, count: 1 };

    /// Share `index` of `count`.
    pub fn new(index: u32, count: u32) -> Result<Shard, Error> {
        if count as usize > limits::SHARDS {
            return Err(Error::limit(
                format_args!("{index}/{count}"),
                limits::SHARDS,
                "shards",
            ));
        }
        if index >= count {
            return Err(Error::input(format!(
                "there is no shard {index}/{count}: I counts from 0 and is below N"
            )));
        }
        Ok(Shard { index, count })
    }

    /// Which share this is, from 0.
    pub fn index(self) -> u32 {
        self.index
    }

    /// How many shares there are.
    pub fn count(self) -> u32 {
        self.count
    }

    /// The first of as many shards.
    pub(super) fn first(self) -> Shard {
        Shard { index: 0, ..self }
    }

    /// This shard's share of the numbers below `units`, ascending. They are dealt like cards, each
    /// round starting at a scrambled shard, so that no rhythm in the sizes of the units favours
    /// one.
    pub(crate) fn deal(self, units: u64) -> impl Iterator<Item = u64> {
        let index = u64::from(self.index);
        let count = u64::from(self.count);
        let dealt =
            move |round| round * count + (index + crate::random::mix(round) % count) % count;
        (0..units.div_ceil(count))
            .map(dealt)
            .filter(move |&unit| unit < units)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Shard, Error> {
        match text
            .split_once('/')
            .map(|(index, count)| (index.parse(), count.parse()))
        {
            Some((Ok(index), Ok(count))) => Shard::new(index, count),
            _ => Err(Error::input(format!(
                "{} is not a shard: write I/N, such as 0/8",
                quoted(text.as_bytes())
            ))),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}
