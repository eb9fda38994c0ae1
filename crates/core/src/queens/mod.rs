//! Placements of non-attacking queens: find one, list or count them all, or draw some at random.
//!
//! | for                | simply       | with threads, progress and more control |
//! |--------------------|--------------|-----------------------------------------|
//! | one solution       | [`solve`]    | [`find`]                                |
//! | every solution     | [`for_each`] | [`list`]                                |
//! | their number       | [`total`]    | [`count`]                               |
//! | a fair sample      |              | [`sample`]                              |
//!
//! A [`QueensProblem`](crate::QueensProblem) says which are wanted. As for tours, a function that can
//! prove that there are none gives the [`Reason`](crate::Reason) in a `Result` within a `Result`.

mod count;
mod find;
mod least;
mod list;
mod plan;
mod reduce;
mod sample;
#[cfg(test)]
mod tests;

pub use count::{count, total};
pub use find::{find, regular, solve};
pub use list::{for_each, list};
pub use sample::sample;
