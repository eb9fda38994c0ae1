//! How hard a puzzle is.

use std::fmt;

use crate::engine::deduce::Rules;

/// The least reasoning that solves a puzzle. It prints as its name in lower case.
///
/// Each level has the rules of those before it. A later release may add rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// A step has one empty square left beside the known steps before and after it. With waypoints:
    /// a square has no move to spare. For queens: a row or column has one safe square.
    Beginner,
    /// Distances of up to three moves from known steps. With waypoints: two lines may not meet out
    /// of order. For queens: none stands where it would attack all that is left of a row or column.
    Easy,
    /// Any distance, a square with one step left, dead ends, and regions that would be cut off. For
    /// queens: what one forced queen leads to.
    Medium,
    /// The routes through a gap between two known steps. With waypoints: the route that a move
    /// forces. For queens: what up to three forced queens lead to.
    Hard,
    /// Trial and error.
    Expert,
}

impl Level {
    pub(super) fn of(rules: Rules) -> Level {
        match rules {
            Rules::Beginner => Level::Beginner,
            Rules::Easy => Level::Easy,
            Rules::LowMedium | Rules::Medium => Level::Medium,
            Rules::LowHard | Rules::Hard => Level::Hard,
            Rules::QuickSearch | Rules::Search => Level::Expert,
        }
    }

    /// The rules that a puzzle of this level is made for. Those of a hard one list few enough routes
    /// for a person. An expert's needs more than these.
    pub(super) fn rules_to_make(self) -> Rules {
        match self {
            Level::Beginner => Rules::Beginner,
            Level::Easy => Rules::Easy,
            Level::Medium => Rules::Medium,
            Level::Hard | Level::Expert => Rules::LowHard,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Level::Beginner => "beginner",
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Expert => "expert",
        })
    }
}
