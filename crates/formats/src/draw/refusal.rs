//! Why a record is not drawn.

use std::fmt::{self, Display};

/// Why a record is not drawn. It prints as a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The format cannot hold this record. It may hold the next.
    Unsupported(String),
    /// The drawing takes no more records.
    Full(String),
}

impl Refusal {
    pub(super) fn cannot_hold(format: &str, what: impl Display) -> Refusal {
        Refusal::Unsupported(format!("{format} cannot hold {what}"))
    }

    pub(super) fn no_puzzles(format: &str) -> Refusal {
        Refusal::cannot_hold(format, "a puzzle: try --to grid, svg, html, book or json")
    }

    pub(super) fn too_large(what: impl Display) -> Refusal {
        Refusal::Unsupported(format!(
            "{what} is past the limit of 1,000,000 squares for a picture"
        ))
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Refusal::Unsupported(message) | Refusal::Full(message)) = self;
        f.write_str(message)
    }
}

impl From<Refusal> for String {
    fn from(refusal: Refusal) -> String {
        refusal.to_string()
    }
}
