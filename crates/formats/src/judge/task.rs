//! The piece and the board that an answer must have.

use rudrata_core::{Board, Summary};

use super::Rejection;
use crate::read::Kind;

/// What is left open may be anything.
#[derive(Clone, Copy, Debug)]
pub struct Task<'a> {
    pub kind: Option<&'a Kind>,
    pub board: Option<&'a Board>,
    /// Whether the holes of the board may be the blocked squares of a puzzle, which a placement
    /// does not show.
    pub is_puzzle: bool,
}

impl Task<'_> {
    /// Whether `record` has the piece and the board, and no fault. It may be unfinished.
    #[inline]
    pub fn check(&self, record: &Summary<'_>) -> Result<(), Rejection> {
        let tour = record.board_and_piece();
        if let Some(wanted) = self.kind {
            let has_it = match wanted {
                Kind::Queens => tour.is_none() && record.stars_each().is_none(),
                Kind::Stars(None) => record.stars_each().is_some(),
                Kind::Stars(each) => record.stars_each() == *each,
                Kind::Tour(wanted) => tour.is_some_and(|(_, piece)| piece == wanted),
            };
            if !has_it {
                return Err(Rejection::OtherPiece(Some(wanted.clone())));
            }
        }
        if let Some(wanted) = self.board {
            let suits_queens = self.is_puzzle || wanted.holes().is_empty();
            let has_it = match tour {
                Some((board, _)) => board == wanted,
                None => suits_queens && (wanted.width(), wanted.height()) == record.size(),
            };
            if !has_it {
                return Err(Rejection::OtherBoard(wanted.clone()));
            }
        }
        match record.verdict().fault() {
            Some(_) => Err(Rejection::Invalid),
            None => Ok(()),
        }
    }
}
