//! Verdicts and first faults.

mod checker;
mod course;
mod fault;
mod head;
mod heat;
mod rules;
mod summary;
#[cfg(test)]
mod tests;

pub use checker::Checker;
pub use fault::{Fault, FaultKind, Verdict};
pub use summary::Summary;
