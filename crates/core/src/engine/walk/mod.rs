//! Goes over a board a move at a time: walks by a rule, with backtracking, and every continuation of a path.

mod small;
#[cfg(test)]
mod tests;
mod trail;
mod wander;

pub(crate) use small::SmallBoard;
pub(crate) use trail::Trail;
pub(crate) use wander::{Plan, Wanderer};

pub(crate) use super::ground::Moves;
