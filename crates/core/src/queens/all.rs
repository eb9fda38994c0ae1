//! Every solution: listed or counted.

use std::ops::ControlFlow;

use crate::{Count, Error, Placement, Progress, Run, Sink};

/// Which solutions are wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wanted {
    /// The least member of each class under rotation and reflection, on a board of this size.
    Classes(u32),
    /// Every solution on a board of this size.
    All(u32),
    /// Every solution that holds these queens.
    Completions(Placement),
}

/// Hands the wanted solutions to `sink` as lines, in ascending order, and returns how many lines that was, those
/// before a checkpoint included.
pub fn list(_wanted: &Wanted, _run: &Run, _sink: &mut dyn Sink) -> Result<u64, Error> {
    Err(Error::input("the queens engine is not built yet"))
}

/// The number of lines that [`list`] would give. `watch` hears how far the count is, as a [`Sink`] does.
pub fn count(
    _wanted: &Wanted,
    _run: &Run,
    _watch: &mut dyn FnMut(&Progress<'_>) -> ControlFlow<()>,
) -> Result<Count, Error> {
    Err(Error::input("the queens engine is not built yet"))
}
