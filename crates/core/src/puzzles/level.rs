//! How hard a puzzle is.

use std::fmt;

use crate::engine::deduce::Rules;

/// The least reasoning that solves a puzzle. It prints as `easy`, `medium` or `hard`.
///
/// A later release may add rules to `Medium`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// A step has one square left, or a square one step, by the distance to the known steps.
    /// With waypoints: a square has no move to spare. For queens: a row or column has one square.
    Easy,
    /// Also dead ends, forced moves and regions that would be cut off, but no guess. For queens:
    /// none stands where it would attack all that is left of a row or column.
    Medium,
    /// Trial and error.
    Hard,
}

impl Level {
    pub(super) fn rules(self) -> Rules {
        match self {
            Level::Easy => Rules::Easy,
            Level::Medium => Rules::Medium,
            Level::Hard => Rules::Search,
        }
    }

    pub(super) fn of(rules: Rules) -> Level {
        match rules {
            Rules::Easy => Level::Easy,
            Rules::Medium => Level::Medium,
            Rules::QuickSearch | Rules::Search => Level::Hard,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
        })
    }
}
