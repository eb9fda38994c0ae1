//! What can be said of a record that does not meet a problem.

use std::fmt;

use super::fault::one_too_many;
use crate::{Board, Piece, Square, Symmetry};

/// The first constraint of a problem that a record breaks.
/// It prints as a sentence with squares as `x,y`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    pub(super) step: usize,
    pub(super) square: Square,
    pub(super) detail: Detail,
}

/// The kind of constraint that a [`Violation`] breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ViolationKind {
    /// The record is on another board.
    Board,
    /// The path is of another piece, or the record has another number of stars in each row.
    Piece,
    /// A start, an end or a clue: a step misses its square, or takes that of a later step.
    FixedStep,
    /// A waypoint comes before its turn.
    Waypoint,
    /// A required move can no longer be made.
    Join,
    /// A forbidden move is made.
    Wall,
    /// The tour is not closed.
    Closed,
    /// A queen or a star stands on a blocked square.
    Blocked,
    /// A queen attacks the square of a given queen.
    GivenQueen,
    /// The record cannot have a symmetry that is asked for.
    Symmetry,
    /// A star is one too many in its region.
    Region,
    /// A star rules out the square of a given star.
    GivenStar,
}

/// A kind, with what its sentence needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Detail {
    OtherBoard { found: Board, wanted: Board },
    OtherPiece { found: Piece, wanted: Piece },
    OtherSize { found: u32, wanted: u32 },
    MissedSquare(Square),
    TookSquareOf(usize),
    BeforeWaypoint(Square),
    MissedJoin([Square; 2]),
    Wall([Square; 2]),
    ClosingWall([Square; 2]),
    NotClosed { start: Square },
    BoardLacks(Symmetry),
    MoveWithoutImage(Symmetry, [Square; 2], [Square; 2]),
    Blocked,
    AttacksGiven(Square),
    QueenWithoutImage(Symmetry, Square, Square),
    OtherEach { found: u32, wanted: u32 },
    StarBlocked,
    RegionFull(Square),
    RulesOutStar(Square),
}

impl Violation {
    /// The kind of constraint that is broken.
    pub fn kind(&self) -> ViolationKind {
        match self.detail {
            Detail::OtherBoard { .. } | Detail::OtherSize { .. } => ViolationKind::Board,
            Detail::OtherPiece { .. } | Detail::OtherEach { .. } => ViolationKind::Piece,
            Detail::MissedSquare(_) | Detail::TookSquareOf(_) => ViolationKind::FixedStep,
            Detail::BeforeWaypoint(_) => ViolationKind::Waypoint,
            Detail::MissedJoin(_) => ViolationKind::Join,
            Detail::Wall(_) | Detail::ClosingWall(_) => ViolationKind::Wall,
            Detail::NotClosed { .. } => ViolationKind::Closed,
            Detail::Blocked | Detail::StarBlocked => ViolationKind::Blocked,
            Detail::RegionFull(_) => ViolationKind::Region,
            Detail::RulesOutStar(_) => ViolationKind::GivenStar,
            Detail::AttacksGiven(_) => ViolationKind::GivenQueen,
            Detail::BoardLacks(_)
            | Detail::MoveWithoutImage(..)
            | Detail::QueenWithoutImage(..) => ViolationKind::Symmetry,
        }
    }

    /// The step at which it shows, from 1: the steps before it break nothing.
    /// For queens, which queen, from 1 in reading order.
    pub fn step(&self) -> usize {
        self.step
    }

    /// Where that step lands, or that queen stands. It is `0,0` if there is no queen at all.
    pub fn square(&self) -> Square {
        self.square
    }

    /// The violation as a sentence, with the squares called what `name` calls them.
    pub fn describe(&self, name: impl Fn(Square) -> String) -> String {
        let at = name(self.square);
        let step = format!("step {} at {at}", self.step);
        let between = |[one, other]: [Square; 2]| format!("{} and {}", name(one), name(other));
        match self.detail {
            Detail::OtherBoard {
                ref found,
                ref wanted,
            } => format!("the board is {found}, not {wanted}"),
            Detail::OtherPiece {
                ref found,
                ref wanted,
            } => format!("the piece is {found}, not {wanted}"),
            Detail::OtherSize { found, wanted } => {
                format!("the board is {found}x{found}, not {wanted}x{wanted}")
            }
            Detail::MissedSquare(wanted) => format!("{step} should be at {}", name(wanted)),
            Detail::TookSquareOf(later) => format!("{step} takes the square of step {later}"),
            Detail::BeforeWaypoint(waypoint) => {
                format!("{step} comes too early: {} must come first", name(waypoint))
            }
            Detail::MissedJoin(join) => {
                format!("{step} misses the required move between {}", between(join))
            }
            Detail::Wall(wall) => format!("{step} crosses the wall between {}", between(wall)),
            Detail::ClosingWall(wall) => {
                format!(
                    "the closing move crosses the wall between {}",
                    between(wall)
                )
            }
            Detail::NotClosed { start } => {
                format!(
                    "{step} does not close the tour that starts at {}",
                    name(start)
                )
            }
            Detail::BoardLacks(symmetry) => format!("the board has no {symmetry} symmetry"),
            Detail::MoveWithoutImage(symmetry, made, image) => format!(
                "{step} breaks the {symmetry} symmetry: a move between {} needs one between {}",
                between(made),
                between(image)
            ),
            Detail::Blocked => format!("the queen at {at} stands on a blocked square"),
            Detail::OtherEach { found, wanted } => {
                format!("the number of stars in each row is {found}, not {wanted}")
            }
            Detail::StarBlocked => format!("the star at {at} stands on a blocked square"),
            Detail::RegionFull(earlier) => one_too_many(&at, "region", &name(earlier)),
            Detail::RulesOutStar(given) => {
                format!(
                    "the star at {at} rules out the given star at {}",
                    name(given)
                )
            }
            Detail::AttacksGiven(given) => {
                format!(
                    "the queen at {at} rules out the given queen at {}",
                    name(given)
                )
            }
            Detail::QueenWithoutImage(symmetry, queen, image) => format!(
                "the queen at {at} breaks the {symmetry} symmetry: a queen at {} needs one at {}",
                name(queen),
                name(image)
            ),
        }
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(|square| square.to_string()))
    }
}

impl std::error::Error for Violation {}

/// Keeps the violation with the lowest step, and of those the one that was noted first.
#[derive(Default)]
pub(super) struct Earliest(Option<(usize, Detail)>);

impl Earliest {
    pub(super) fn note(&mut self, step: usize, detail: Detail) {
        if self.0.as_ref().is_none_or(|(least, _)| step < *least) {
            self.0 = Some((step, detail));
        }
    }

    /// `squares` are those of the steps, or of the queens.
    pub(super) fn into_result(self, squares: &[Square]) -> Result<(), Violation> {
        let Some((step, detail)) = self.0 else {
            return Ok(());
        };
        let square = squares.get(step - 1).copied().unwrap_or(Square::new(0, 0));
        Err(Violation {
            step,
            square,
            detail,
        })
    }
}
