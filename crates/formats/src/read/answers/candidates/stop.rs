//! A square of a record, and the text that gives it.

use rudrata_core::Square;

use crate::read::text::Span;

/// A step of a path, or a queen.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub square: Square,
    pub span: Span,
    /// Whether the text fails to say that this step follows the one before.
    pub is_misnumbered: bool,
}

impl Stop {
    pub fn new(square: Square, span: Span) -> Stop {
        Stop {
            square,
            span,
            is_misnumbered: false,
        }
    }
}
