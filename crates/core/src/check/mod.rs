//! Verdicts and first faults.

mod checker;
mod course;
mod fault;
mod rules;
#[cfg(all(target_arch = "x86_64", not(rudrata_portable)))]
mod small;
mod summary;
#[cfg(test)]
mod tests;

pub use checker::Checker;
pub use fault::{Fault, FaultKind, Verdict};
pub use summary::Summary;
