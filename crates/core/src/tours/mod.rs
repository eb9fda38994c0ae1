//! Paths that visit every square once: find one, list or count them all, or try a walk.
//!
//! A [`Problem`](crate::Problem) says which tours are wanted. A function that can prove that there
//! are none returns a `Result` within a `Result`: the outer one fails if there is no answer, the
//! inner one if the answer is no.

mod close;
mod count;
mod estimate;
mod find;
mod find_tour;
mod grounds;
mod list;
mod list_plan;
mod next;
mod sample;
mod several;
#[cfg(test)]
mod shard_tests;
#[cfg(test)]
mod tests;
mod undo;
mod walk;

pub use crate::engine::walk::{Rule, Walks};
pub use crate::reduce::{Formula, Reason, ReasonKind};
pub use crate::run::SampleMethod;
pub use close::close;
pub use count::{count, count_by_start, total};
pub use estimate::{Effort, Estimate, estimate, rough_total};
pub use find::{find, solve};
pub use list::{for_each, list, refute};
pub use next::Continuations;
pub use sample::sample;
pub use several::find_each;
pub use undo::undo;
pub use walk::{Walker, nth_seed};
