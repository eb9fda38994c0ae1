//! Paths that visit every square once: find one, list or count them all, or try a walk.

mod close;
mod count;
mod estimate;
mod find;
mod list;
mod next;
mod walk;

pub use close::*;
pub use count::*;
pub use estimate::*;
pub use find::*;
pub use list::*;
pub use next::*;
pub use walk::*;
