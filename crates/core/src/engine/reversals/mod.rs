//! Draws tours with nearly equal chances, by a Markov chain of tail reversals.
//!
//! The state is a path over all vertices. Its last one, the *head*, picks any of its edges. That
//! closes a loop, which is opened again by dropping the next edge, and so reverses the path's tail:
//!
//! ```text
//! a─b─c─d─e─f     a─b─c d─e─f     a─b─c─f─e─d
//!                     └─────┘
//! ```
//!
//! The step is kept with the Metropolis chance, the old head's edges over the new one's, which
//! makes all paths equally likely in the long run. A required edge is never dropped.
//!
//! If any path is a tour, a sample is the state after a fixed number of steps. Otherwise the tours
//! are the cycles of a graph with hubs. The head then closes a cycle now and then by picking the
//! edge to the first vertex, and the cycle is opened again anywhere. Every cycle is closed equally
//! often, so a sample is the cycle after a fixed number of closings.
//!
//! Reversals do not connect the tours of a tight board, which `mixing` tests for.

mod chain;
mod graph;
mod mixing;
mod path;

pub(crate) use chain::Chain;
pub(crate) use graph::ChainGraph;
pub(crate) use mixing::{CHAINS, chains_agree};
