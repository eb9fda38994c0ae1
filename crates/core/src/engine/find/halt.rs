//! The two ways in which a search ends without a tour, so that `?` passes on both.

use super::reason::{Cause, Reason};
use crate::Error;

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
