//! The searches. They take what `reduce` makes of a problem; nothing outside the crate sees them.
//!
//! Most of them see a tour as a Hamiltonian cycle, and tie the ends of an open one to *hubs*:
//! vertices off the board. Each builds the compact layout that its own method needs.

pub(crate) mod deduce;
pub(crate) mod edges;
pub(crate) mod ejection;
pub(crate) mod estimate;
pub(crate) mod euler;
pub(crate) mod frontier;
pub(crate) mod merge;
pub(crate) mod queens;
pub(crate) mod reversals;
pub(crate) mod stars;
pub(crate) mod strip;
pub(crate) mod tiles;
pub(crate) mod walk;
