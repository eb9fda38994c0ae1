//! Whether a record is legal, whether it meets a problem, and which symmetries it has.

mod batch;
mod board_tables;
mod checker;
mod fault;
mod head;
mod path_constraints;
mod queens_constraints;
mod rules;
mod spelling;
mod stars;
mod summary;
mod symmetries;
#[cfg(test)]
mod tests;
mod violation;

pub use checker::Checker;
pub use fault::{Fault, FaultKind, Verdict};
pub use summary::Summary;
pub use violation::{Violation, ViolationKind};
