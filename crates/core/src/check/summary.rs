//! The facts about a record that most readers of a stream need, without building the record.

use std::borrow::Cow;

use super::spelling::without_return;
use crate::{Board, Piece, Record, Square, Verdict};

/// A record's verdict and outline. [`Checker`](crate::Checker) makes one from a line,
/// [`Record::summary`] from a record.
#[derive(Clone, Debug)]
pub struct Summary<'a> {
    pub(super) source: Source<'a>,
    pub(super) outline: Outline<'a>,
    pub(super) squares: usize,
    pub(super) verdict: Verdict,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Source<'a> {
    Record(&'a Record),
    /// A line that parses and is spelt as writers spell it. It may end in `\r`.
    Line(&'a [u8]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Outline<'a> {
    Path {
        board: &'a Board,
        piece: &'a Piece,
        start: Square,
        end: Square,
    },
    Queens {
        size: u32,
    },
    Stars {
        size: u32,
        each: u32,
    },
}

impl Record {
    /// The record's verdict and outline.
    pub fn summary(&self) -> Summary<'_> {
        let (outline, squares) = match self {
            Record::Path(path) => (
                Outline::Path {
                    board: path.board(),
                    piece: path.piece(),
                    start: path.start(),
                    end: path.end(),
                },
                path.square_count(),
            ),
            Record::Queens(placement) => (
                Outline::Queens {
                    size: placement.size(),
                },
                placement.queens().len(),
            ),
            Record::Stars(stars) => (
                Outline::Stars {
                    size: stars.size(),
                    each: stars.each(),
                },
                stars.squares().len(),
            ),
        };
        Summary {
            source: Source::Record(self),
            outline,
            squares,
            verdict: self.verdict(),
        }
    }
}

impl<'a> Summary<'a> {
    /// What the record is.
    #[inline]
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The number of squares of a path, or of queens or stars.
    #[inline]
    pub fn square_count(&self) -> usize {
        self.squares
    }

    /// The width and height of the board.
    #[inline]
    pub fn size(&self) -> (u32, u32) {
        match self.outline {
            Outline::Path { board, .. } => (board.width(), board.height()),
            Outline::Queens { size } | Outline::Stars { size, .. } => (size, size),
        }
    }

    /// The board and the piece of a path; `None` for queens and stars.
    #[inline]
    pub fn board_and_piece(&self) -> Option<(&'a Board, &'a Piece)> {
        match self.outline {
            Outline::Path { board, piece, .. } => Some((board, piece)),
            Outline::Queens { .. } | Outline::Stars { .. } => None,
        }
    }

    /// The first and the last square of a path; `None` for queens and stars.
    #[inline]
    pub fn ends(&self) -> Option<(Square, Square)> {
        match self.outline {
            Outline::Path { start, end, .. } => Some((start, end)),
            Outline::Queens { .. } | Outline::Stars { .. } => None,
        }
    }

    /// How many stars each row of a solution has; `None` for a path and for queens.
    #[inline]
    pub fn stars_each(&self) -> Option<u32> {
        match self.outline {
            Outline::Stars { each, .. } => Some(each),
            Outline::Path { .. } | Outline::Queens { .. } => None,
        }
    }

    /// Appends the record's line as writers spell it, with its newline.
    #[inline(always)]
    pub fn write_line(&self, out: &mut Vec<u8>) {
        match self.source {
            Source::Record(record) => record.write_line(out),
            Source::Line(line) => {
                out.extend_from_slice(without_return(line));
                out.push(b'\n');
            }
        }
    }

    /// The whole record. This may parse its line, which is far slower than checking it.
    pub fn record(&self) -> Cow<'a, Record> {
        match self.source {
            Source::Record(record) => Cow::Borrowed(record),
            Source::Line(line) => Cow::Owned(
                Record::parse_line(line)
                    .ok()
                    .flatten()
                    .expect("a checked line parses"),
            ),
        }
    }
}
