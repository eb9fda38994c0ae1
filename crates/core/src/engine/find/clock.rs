//! Lets the caller watch and stop a search. Work is counted in steps and never in time, so a seed gives one tour.

use std::ops::ControlFlow;

use super::reason::{Cause, Reason};
use crate::{Error, Progress};

/// Steps between two calls of the watcher: well under a millisecond.
const STRIDE: u64 = 1 << 14;

pub(crate) type Watch<'a> = &'a mut dyn FnMut(&Progress<'_>) -> ControlFlow<()>;

pub(crate) struct Clock<'a> {
    watch: Watch<'a>,
    spent: u64,
}

impl<'a> Clock<'a> {
    pub(crate) fn new(watch: Watch<'a>) -> Clock<'a> {
        Clock { watch, spent: 0 }
    }

    /// The steps so far.
    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    pub(crate) fn tick(&mut self, steps: usize) -> Result<(), Error> {
        let before = self.spent;
        self.spent += steps as u64;
        if before / STRIDE == self.spent / STRIDE { Ok(()) } else { self.report() }
    }

    pub(crate) fn report(&mut self) -> Result<(), Error> {
        let millions = self.spent / 1_000_000;
        let status = || format!("searching, {millions} million steps");
        match (self.watch)(&Progress { status: &status, fraction: None, checkpoint: None }) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Error::stopped()),
        }
    }
}

/// Why a search ends without a tour.
#[derive(Debug)]
pub(crate) enum Halt {
    Impossible(Reason),
    Failed(Error),
}

impl Halt {
    /// Tells a proof, which is an answer, from an error.
    pub(crate) fn split<T>(result: Result<T, Halt>) -> Result<Result<T, Reason>, Error> {
        match result {
            Ok(found) => Ok(Ok(found)),
            Err(Halt::Impossible(reason)) => Ok(Err(reason)),
            Err(Halt::Failed(error)) => Err(error),
        }
    }
}

impl From<Reason> for Halt {
    fn from(reason: Reason) -> Halt {
        Halt::Impossible(reason)
    }
}

impl From<Cause> for Halt {
    fn from(cause: Cause) -> Halt {
        Halt::Impossible(cause.into())
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Halt {
        Halt::Failed(error)
    }
}
