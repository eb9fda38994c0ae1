//! What one line holds.

use crate::{Path, Placement, Stars};

/// What one line holds. It parses from, and prints as, that line without its newline.
///
/// ```
/// use rudrata_core::{Record, Verdict};
///
/// let record: Record = "PATH 3x4 1,2 0,0 30530503503".parse()?;
/// assert_eq!(record.verdict(), Verdict::Open);
/// assert_eq!(record.to_string(), "path 3x4 knight 0,0 30530503503");
/// # Ok::<(), rudrata_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Record {
    /// `path BOARD PIECE X,Y MOVES`
    Path(Path),
    /// `queens N COLUMNS`
    Queens(Placement),
    /// `stars N K COLUMNS`
    Stars(Stars),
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

impl From<Stars> for Record {
    fn from(stars: Stars) -> Record {
        Record::Stars(stars)
    }
}
