//! What a cell without a clue shows.

use std::fmt;

use crate::read::grid::{Cell, Content};
use crate::read::text::{Mark, Page, is_one_mark};

/// What a cell without a clue shows. `__` is the same sign as `_`, and `X` as `x`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Text(String),
    /// A cell with nothing in it.
    Blank,
    /// A place where the row has no cell at all.
    Missing,
}

impl Sign {
    pub fn of(page: &Page, cell: &Cell) -> Sign {
        match cell.content {
            Content::Number(number) => Sign::Text(number.to_string()),
            Content::Framed | Content::Void => Sign::Blank,
            _ => Sign::spelt(page.text(cell.span)),
        }
    }

    /// The sign that is written or named so.
    pub fn spelt(text: &str) -> Sign {
        if let Ok(number) = text.parse::<i32>() {
            return Sign::Text(number.to_string());
        }
        match text.to_lowercase() {
            name if name == "blank" => Sign::Blank,
            run if is_one_mark(&run) => Sign::Text(run.chars().take(1).collect()),
            word => Sign::Text(word),
        }
    }

    pub fn is(&self, text: &str) -> bool {
        matches!(self, Sign::Text(own) if own == text)
    }

    pub fn mark(&self) -> Mark {
        match self {
            Sign::Blank => Mark::SquareOrHole,
            Sign::Missing => Mark::HoleOrSquare,
            Sign::Text(text) => match (text.parse::<i32>(), Mark::of(text)) {
                (Ok(..0), _) => Mark::HoleOrSquare,
                (_, None | Some(Mark::True | Mark::Piece | Mark::Error)) => Mark::Unknown,
                (_, Some(mark)) => mark,
            },
        }
    }
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Sign::Text(text) => text,
            Sign::Blank => "blank",
            Sign::Missing => "no cell",
        })
    }
}
