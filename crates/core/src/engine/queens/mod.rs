//! Lists and counts placements of up to 32 queens, by backtracking on bit sets, many branches at a time.
//!
//! A job is a queue of `part`s, each a few queens to be completed. `sweep` completes a part row by row, with many
//! partial placements side by side in the lanes of a `vector`. A count first places the queens on the border, and
//! only one border of each class, so that it meets about an eighth of the solutions.

mod columns;
mod count;
mod list;
mod part;
mod queue;
mod sweep;
#[cfg(test)]
mod tests;
mod vector;

pub(crate) use count::{Counted, count};
pub(crate) use list::list;
pub(crate) use part::Part;
