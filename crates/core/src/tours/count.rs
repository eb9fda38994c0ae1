//! The number of solutions of a problem: by sweeps where they can tell it, else by listing.

mod by_start;
#[cfg(test)]
mod grid_tests;
mod plan;
#[cfg(test)]
pub(super) mod problems;
mod sum;
mod terms;
#[cfg(test)]
mod tests;
mod whole;

pub use by_start::count_by_start;
pub use whole::{count, total};

/// The status line while a sweep is planned.
const PLANNING: &str = "looking for a good order of the squares";
