//! Lists, counts and samples stars.
//!
//! `rows` places them one by one in reading order, and lists them. `memo` counts on that tree: all
//! ways to fill the upper rows that leave the same needs below are completed only once. `swaps` is
//! a random walk, for where no count would end.

mod memo;
mod rows;
mod swaps;

pub(crate) use memo::{Memo, count};
pub(crate) use rows::{RowSearch, list};
pub(crate) use swaps::stir;
