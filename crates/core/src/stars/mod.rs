//! Stars, as in Star Battle and LinkedIn's Queens: find one solution, list or count them all, or
//! draw some at random.
//!
//! | for                | simply       | with threads, progress and more control |
//! |--------------------|--------------|-----------------------------------------|
//! | one solution       | [`solve`]    | [`find`]                                |
//! | every solution     | [`for_each`] | [`list`]                                |
//! | their number       | [`total`]    | [`count`]                               |
//! | a fair sample      |              | [`sample`]                              |
//!
//! A [`StarsProblem`](crate::StarsProblem) says which are wanted. A function that can prove that
//! there are none gives the [`Reason`](crate::Reason) in a `Result` within a `Result`.

mod count;
mod find;
mod list;
mod plan;
mod sample;
#[cfg(test)]
pub(crate) mod tests;

pub use count::{count, total};
pub use find::{find, solve};
pub use list::{for_each, list};
pub use sample::sample;
