//! Paths that visit every square once: find one, list or count them all, or try a walk.
//!
//! A [`Problem`](crate::Problem) says which tours are wanted. A function that can prove that there are none returns a
//! `Result` within a `Result`: the outer one fails if there is no answer, the inner one if the answer is no.

mod close;
mod count;
mod estimate;
mod find;
mod list;
mod next;
mod walk;

pub use close::close;
pub use count::{count, recount};
pub use estimate::{Effort, Estimate, estimate};
pub use find::{Reason, find, find_each, undo};
pub use list::list;
pub use next::Continuations;
pub use walk::{Rule, Walker, Walks, nth_seed};
