//! Placements of non-attacking queens: find one, list or count them all.

mod all;
mod one;

pub use all::{Wanted, count, list};
pub use one::one;
