//! What a player does.

use rudrata_core::Square;
use serde_json::Value;

use super::state::{number, square};
use crate::text;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Tap(Square),
    Drag(Drag),
    /// Puts the pen's number, or a piece, on the square, whatever the player has there.
    Write(Square),
    Cross(Square),
    /// The square, or else the selected one.
    Erase(Option<Square>),
    /// Takes up a number to write.
    Pen(usize),
    /// Takes up the next missing number above the pen's, or below it.
    Count {
        is_downwards: bool,
    },
}

/// A finger goes from one square into the next that it comes near the middle of.
#[derive(Clone, Copy, Debug)]
pub struct Drag {
    pub from: Square,
    pub to: Square,
    /// A third square that it plainly passed through.
    pub by: Option<Square>,
}

impl Action {
    pub fn from_json(action: &Value) -> Option<Action> {
        let at = square(&action["at"]);
        Some(match text(action, "do") {
            "tap" => Action::Tap(at?),
            "drag" => Action::Drag(Drag {
                from: square(&action["from"])?,
                to: at?,
                by: square(&action["by"]),
            }),
            "write" => Action::Write(at?),
            "cross" => Action::Cross(at?),
            "erase" => Action::Erase(at),
            "pen" => Action::Pen(number(&action["number"])?),
            "up" => Action::Count {
                is_downwards: false,
            },
            "down" => Action::Count { is_downwards: true },
            _ => return None,
        })
    }

    /// Those that it may change.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let squares = match self {
            Action::Tap(at) | Action::Write(at) | Action::Cross(at) => [Some(at), None],
            Action::Drag(drag) => [Some(drag.from), Some(drag.to)],
            Action::Erase(at) => [at, None],
            Action::Pen(_) | Action::Count { .. } => [None, None],
        };
        squares.into_iter().flatten()
    }
}
