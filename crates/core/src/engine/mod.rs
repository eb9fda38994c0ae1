//! The searches. They use the model; nothing outside the crate sees them.

pub(crate) mod clues;
pub(crate) mod edges;
pub(crate) mod estimate;
pub(crate) mod euler;
pub(crate) mod find;
pub(crate) mod frontier;
pub(crate) mod queens;
pub(crate) mod repair;
pub(crate) mod walk;

// What several of them share.
mod ground;
mod lists;
pub(crate) mod moves;
mod pins;
