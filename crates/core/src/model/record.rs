//! What one line holds.

use crate::{Path, Placement};

/// What one line holds. It parses from, and prints as, that line without its newline.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Record {
    /// `path BOARD PIECE X,Y MOVES`
    Path(Path),
    /// `queens N COLUMNS`
    Queens(Placement),
}

impl From<Path> for Record {
    fn from(path: Path) -> Record {
        Record::Path(path)
    }
}

impl From<Placement> for Record {
    fn from(placement: Placement) -> Record {
        Record::Queens(placement)
    }
}
