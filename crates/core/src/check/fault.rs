//! What can be said of a record that parses.

use std::fmt;

use crate::{Piece, Square};

/// What a record is. It prints as its [`name`](Verdict::name).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// A path over every square, three or more, that ends a move away from its start.
    Closed,
    /// Any other path over every square.
    Open,
    /// As many queens as rows, at peace; or all the stars of a board, of which no two touch.
    Valid,
    /// Legal so far, but unfinished.
    Partial,
    /// Against the rules, with the first fault.
    Invalid(Fault),
}

impl Verdict {
    /// `closed`, `open`, `valid`, `partial` or `invalid`.
    pub fn name(&self) -> &'static str {
        match self {
            Verdict::Closed => "closed",
            Verdict::Open => "open",
            Verdict::Valid => "valid",
            Verdict::Partial => "partial",
            Verdict::Invalid(_) => "invalid",
        }
    }

    /// Whether the record is legal and finished.
    pub fn is_complete(&self) -> bool {
        matches!(self, Verdict::Closed | Verdict::Open | Verdict::Valid)
    }

    /// The first fault of an invalid record.
    pub fn fault(&self) -> Option<&Fault> {
        match self {
            Verdict::Invalid(fault) => Some(fault),
            _ => None,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The first place where a record breaks the rules. It prints as a sentence with squares as `x,y`.
///
/// ```
/// use rudrata_core::{FaultKind, Notation, Record};
///
/// let verdict = "path 8x8 knight 0,7 04".parse::<Record>()?.verdict();
/// let fault = verdict.fault().unwrap();
/// assert_eq!((fault.kind(), fault.step()), (FaultKind::Revisit, 3));
/// let sentence = fault.describe(|square| Notation::Chess.name(square, 8));
/// assert_eq!(sentence, "step 3 at a1 revisits the square of step 1");
/// # Ok::<(), rudrata_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(super) kind: FaultKind,
    pub(super) step: usize,
    pub(super) square: Square,
    pub(super) other: Option<(usize, Square)>,
    pub(super) culprit: Culprit,
}

/// What is at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Culprit {
    Step(Piece),
    Queen,
    Star,
}

/// The rule that a [`Fault`] breaks. A step that breaks several gets the first in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// A step, a queen or a star lies outside the rectangle.
    OffBoard,
    /// A step lands in a hole.
    Hole,
    /// A step lands where an earlier one did.
    Revisit,
    /// A step is no move of the piece.
    NotAMove,
    /// A step is a move of the piece, but its source gave it the wrong number.
    Misnumbered,
    /// A queen shares a row, column or diagonal with an earlier one.
    Attack,
    /// A star touches an earlier one, at a side or a corner.
    Touch,
    /// A star is one too many in its row or column.
    TooMany,
}

impl Fault {
    /// The rule that is broken.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The step, from 1 for the first square. For queens or stars, which one, from 1 in reading
    /// order.
    pub fn step(&self) -> usize {
        self.step
    }

    /// Where that step lands, or that queen stands.
    pub fn square(&self) -> Square {
        self.square
    }

    /// The other step or queen that is involved, and its square: the earlier visit, the step before
    /// a wrong one, or the attacker.
    pub fn other(&self) -> Option<(usize, Square)> {
        self.other
    }

    /// The fault as a sentence, with the squares called what `name` calls them.
    pub fn describe(&self, name: impl Fn(Square) -> String) -> String {
        let step = self.step;
        let at = name(self.square);
        let (earlier, from) = self.other.unwrap_or((step, self.square));
        let right = i64::from(self.square.x()) - i64::from(from.x());
        let down = i64::from(self.square.y()) - i64::from(from.y());
        match (self.kind, &self.culprit) {
            (FaultKind::Attack, _) => {
                let line = match (right, down) {
                    (0, 0) => "a square",
                    (_, 0) => "a row",
                    (0, _) => "a column",
                    _ => "a diagonal",
                };
                format!("the queens at {} and {at} share {line}", name(from))
            }
            (FaultKind::Touch, _) if from == self.square => format!("two stars share {at}"),
            (FaultKind::Touch, _) => format!("the stars at {} and {at} touch", name(from)),
            (FaultKind::TooMany, _) => {
                let line = if down == 0 { "row" } else { "column" };
                one_too_many(&at, line, &name(from))
            }
            (_, Culprit::Queen) => format!("the queen at {at} is off the board"),
            (_, Culprit::Star) => format!("the star at {at} is off the board"),
            (FaultKind::OffBoard, _) => format!("step {step} at {at} is off the board"),
            (FaultKind::Hole, _) => format!("step {step} at {at} lands in a hole"),
            (FaultKind::Revisit, _) => {
                format!("step {step} at {at} revisits the square of step {earlier}")
            }
            (FaultKind::Misnumbered, _) => {
                format!("step {step} at {at} is misnumbered in its source")
            }
            (FaultKind::NotAMove, Culprit::Step(piece)) if piece.is_hex() => {
                let cells = right.abs().max(down.abs()).max((right + down).abs());
                format!("step {step} at {at} is {cells} cells from step {earlier}: not a hex move")
            }
            (FaultKind::NotAMove, Culprit::Step(piece)) => {
                format!(
                    "step {step} at {at} is {} step {earlier}: not a {piece} move",
                    bearing(right, down)
                )
            }
        }
    }
}

pub(super) fn one_too_many(star: &str, unit: &str, earlier: &str) -> String {
    format!("the star at {star} is one too many in its {unit}, after the star at {earlier}")
}

fn bearing(right: i64, down: i64) -> String {
    let across = format!(
        "{} {}",
        right.abs(),
        if right < 0 { "left" } else { "right" }
    );
    match (right, down) {
        (_, 0) => format!("{across} of"),
        (0, _) => format!(
            "{} {}",
            down.abs(),
            if down < 0 { "above" } else { "below" }
        ),
        _ => format!(
            "{across} and {} {} from",
            down.abs(),
            if down < 0 { "up" } else { "down" }
        ),
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(|square| square.to_string()))
    }
}
