//! Every solution of a problem.

use crate::{Error, Problem, Run, Sink};

/// Hands every solution of `problem` to `sink` as a line, once, and returns how many lines that was, those before
/// a checkpoint included.
pub fn list(problem: &Problem, _run: &Run, _sink: &mut dyn Sink) -> Result<u64, Error> {
    problem.board().check_listable()?;
    Err(Error::input("the listing engine is not built yet"))
}
