//! How results and news of a running job reach the caller.

use std::fmt;
use std::ops::ControlFlow;

use super::Checkpoint;

/// Receives a listing, on the caller's thread. Any `FnMut(&[u8]) -> ControlFlow<()>` is one.
pub trait Sink {
    /// Takes a batch of whole lines. `Break` ends the listing at once.
    fn lines(&mut self, batch: &[u8]) -> ControlFlow<()>;

    /// Hears how far the job is: before its first line, several times a second between batches, and
    /// after its last. `Break` ends the listing at once.
    fn progress(&mut self, _progress: &Progress<'_>) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

impl<F: FnMut(&[u8]) -> ControlFlow<()>> Sink for F {
    fn lines(&mut self, batch: &[u8]) -> ControlFlow<()> {
        self(batch)
    }
}

/// How a sample was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SampleMethod {
    /// Every solution had exactly the same chance, and the draws are independent.
    Exact,
    /// The solutions were too many to count, and that holds only nearly.
    Approximate,
}

/// How far a job is. It prints as a few words for a status line.
pub struct Progress<'a> {
    pub(crate) status: &'a dyn Fn() -> String,
    pub(crate) fraction: Option<f64>,
    pub(crate) checkpoint: Option<&'a dyn Fn() -> Checkpoint>,
}

impl<'a> Progress<'a> {
    /// That of work which can be neither measured nor resumed.
    pub(crate) fn saying(status: &'a dyn Fn() -> String) -> Progress<'a> {
        Progress {
            status,
            fraction: None,
            checkpoint: None,
        }
    }

    /// Roughly which share of the work is done, from 0 to 1, where that can be told.
    pub fn fraction(&self) -> Option<f64> {
        self.fraction
    }

    /// A checkpoint that accounts for exactly the lines handed over so far, if the job is of a kind
    /// that can be resumed.
    pub fn checkpoint(&self) -> Option<Checkpoint> {
        self.checkpoint.map(|make| make())
    }
}

impl fmt::Display for Progress<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&(self.status)())
    }
}

impl fmt::Debug for Progress<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Progress({self})")
    }
}
