//! What stands in a cell without a clue, and what it means by custom.

use std::fmt;

use super::row::is_one_mark;
use crate::read::grid::{Cell, Content};
use crate::read::text::Page;

/// What stands in a cell without a clue. `__` is the same mark as `_`, and `X` as `x`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Text(String),
    /// A cell with nothing in it.
    Blank,
    /// A place where the row has no cell at all.
    Missing,
}

/// What a mark means where the file gives no cause to think otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Custom {
    Square,
    /// A square, but a hole beside a [`Custom::Square`].
    SquareOrHole,
    /// A hole beside any mark that can be a square.
    HoleOrSquare,
    Hole,
    Queen,
    Start,
    End,
    Unknown,
}

impl Mark {
    /// `None` for a clue.
    pub fn of(page: &Page, cell: &Cell) -> Option<Mark> {
        match cell.content {
            Content::Number(1..) => None,
            Content::Number(number) => Some(Mark::Text(number.to_string())),
            Content::Framed | Content::Void => Some(Mark::Blank),
            _ => Some(Mark::spelt(page.text(cell.span))),
        }
    }

    /// The mark that is written or named so.
    pub fn spelt(text: &str) -> Mark {
        if let Ok(number) = text.parse::<i32>() {
            return Mark::Text(number.to_string());
        }
        match text.to_lowercase() {
            name if name == "blank" => Mark::Blank,
            run if is_one_mark(&run) => Mark::Text(run.chars().take(1).collect()),
            word => Mark::Text(word),
        }
    }

    pub fn is(&self, text: &str) -> bool {
        matches!(self, Mark::Text(own) if own == text)
    }

    pub fn custom(&self) -> Custom {
        let text = match self {
            Mark::Text(text) => text.as_str(),
            Mark::Blank => return Custom::SquareOrHole,
            Mark::Missing => return Custom::HoleOrSquare,
        };
        match text {
            "0" | "_" | "?" | "□" | "☐" | "⬜" | "◻" => Custom::Square,
            "." | "-" | "·" | "•" | "∙" | "⋅" => Custom::SquareOrHole,
            "null" | "none" | "nil" | "nan" | "na" | "false" | "undefined" | "empty" => {
                Custom::SquareOrHole
            }
            "#" | "x" | "*" | "×" | "█" | "■" | "▓" | "⬛" | "◼" | "❌" => Custom::Hole,
            "q" | "♛" | "♕" | "👑" => Custom::Queen,
            "s" | "start" | "♞" | "♘" => Custom::Start,
            "e" | "end" => Custom::End,
            _ if text.parse::<i32>().is_ok_and(|number| number < 0) => Custom::HoleOrSquare,
            _ => Custom::Unknown,
        }
    }

    /// Whether it can be seen, and is usual for a square.
    pub fn shows_a_square(&self) -> bool {
        *self != Mark::Blank && matches!(self.custom(), Custom::Square | Custom::SquareOrHole)
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Mark::Text(text) => text,
            Mark::Blank => "blank",
            Mark::Missing => "no cell",
        })
    }
}

/// Whether any of the cells has a mark that is usual for a square.
pub fn shows_squares(page: &Page, cells: &[Cell]) -> bool {
    cells
        .iter()
        .filter_map(|cell| Mark::of(page, cell))
        .any(|mark| mark.shows_a_square())
}
