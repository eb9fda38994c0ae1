//! Paths that visit every square once: find one, list or count them all, or try a walk.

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
pub use walk::{Rule, Walker, Walks};
