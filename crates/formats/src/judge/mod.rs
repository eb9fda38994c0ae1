//! Whether a record is accepted, and how to say why not. `validate` and the pages both judge with
//! this.

pub mod half_filled;
pub mod names;
mod rejection;
mod ruling;
mod stream;
mod task;

pub use rejection::Rejection;
pub use ruling::{NOTATIONS, Outcome, Ruling, Scope};
pub use stream::{Judge, Sentences, StreamChecker};
pub use task::Task;
