//! Verdicts and first faults.

mod checker;
mod fault;
mod rules;
mod summary;

pub use checker::Checker;
pub use fault::{Fault, FaultKind, Verdict};
pub use summary::Summary;
