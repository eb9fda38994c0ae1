//! Why a record is not accepted, and how to say so.

use rudrata_core::{Board, Square, Summary, Violation};

use super::names::{board, kind, piece, shortened};
use crate::read::{Excerpt, Kind, NamedSquare, Source};
use crate::words::{grouped, plural};

#[derive(Clone, Debug)]
pub enum Rejection {
    Invalid,
    Unfinished,
    /// What is wanted instead. `None` is a tour of any piece.
    OtherPiece(Option<Kind>),
    OtherBoard(Board),
    /// A flag that only a tour can meet.
    NoTour(&'static str),
    /// A flag that names no square of the record's board.
    NoSuchSquare(&'static str, NamedSquare),
    /// The flags make no problem of the record's board and piece, for this reason.
    NoProblem(String),
    /// The square that is wanted, and the one that the path has. Likewise for the end.
    WrongStart(NamedSquare, Square),
    WrongEnd(NamedSquare, Square),
    NotClosed,
    /// The step, on its square, breaks the clue.
    BreaksClue {
        step: usize,
        square: Square,
        clue: (usize, Square),
    },
    /// Any other constraint.
    Violation(Box<Violation>),
    /// The fault of a half-filled grid.
    Clash {
        step: usize,
        /// The step that it clashes with, or the same.
        other: usize,
        text: String,
    },
    /// All of so many puzzles have had their answers.
    NoPuzzleLeft(usize),
    /// It is the same as the record at this place.
    Repeat(String),
    /// `--complete` cannot list the solutions of its problem, for this reason.
    Unlistable(String),
}

impl Rejection {
    /// Whether it lies with what was asked, and not with the record.
    pub fn is_error(&self) -> bool {
        matches!(
            self,
            Rejection::NoSuchSquare(..) | Rejection::NoProblem(_) | Rejection::Unlistable(_)
        )
    }

    /// The step or the queen that is at fault, from 1.
    pub fn step(&self, record: &Summary<'_>) -> Option<usize> {
        match self {
            Rejection::Invalid => Some(record.verdict().fault()?.step()),
            Rejection::WrongStart(..) => Some(1),
            Rejection::WrongEnd(..) | Rejection::NotClosed => Some(record.square_count()),
            Rejection::BreaksClue { step, .. } | Rejection::Clash { step, .. } => Some(*step),
            Rejection::Violation(violation) => Some(violation.step()),
            _ => None,
        }
    }

    /// A sentence, and the text at fault.
    pub fn explain(&self, record: &Summary<'_>, source: &dyn Source) -> (String, Option<Excerpt>) {
        match (self, record.verdict().fault()) {
            (Rejection::Invalid, Some(fault)) => source.explain(fault, record.size().1),
            // A half-filled grid is invalid as a path, and has no last step to point at.
            (Rejection::Unfinished, Some(_)) => (unfinished(record, None), None),
            (Rejection::Unfinished, None) => {
                let last = record
                    .ends()
                    .and_then(|_| source.excerpt(record.square_count()));
                (unfinished(record, source.advice()), last)
            }
            _ => (
                self.sentence(record, source),
                self.step(record).and_then(|step| source.excerpt(step)),
            ),
        }
    }

    fn sentence(&self, record: &Summary<'_>, source: &dyn Source) -> String {
        let height = record.size().1;
        let name = |square| source.name(square, height);
        let piece = piece(record);
        match self {
            Rejection::Invalid | Rejection::Unfinished => record.verdict().to_string(),
            Rejection::OtherPiece(Some(wanted)) => {
                format!("wrong piece: {piece}, not {}", kind(wanted))
            }
            Rejection::OtherPiece(None) => {
                format!("wrong piece: {piece}, but the puzzle is for a tour")
            }
            Rejection::OtherBoard(wanted) => format!(
                "wrong board: {}, not {}",
                shortened(board(record)),
                shortened(wanted)
            ),
            Rejection::NoTour(flag) => {
                let placed = record.stars_each().map_or("queens", |_| "stars");
                format!("a placement of {placed} is no tour, so it cannot meet {flag}")
            }
            Rejection::NoSuchSquare(flag, named) => format!(
                "{flag}: {named} is no square of the board {}",
                shortened(board(record))
            ),
            Rejection::WrongStart(wanted, first) => {
                let first = wanted.notation().name(*first, height);
                format!("wrong start: the path starts at {first}, not {wanted}")
            }
            Rejection::WrongEnd(wanted, last) => {
                let last = wanted.notation().name(*last, height);
                format!("wrong end: the path ends at {last}, not {wanted}")
            }
            Rejection::NotClosed => match record.ends().filter(|_| record.square_count() >= 3) {
                Some((first, last)) => format!(
                    "not closed: no {piece} move leads from {} back to {}",
                    name(last),
                    name(first)
                ),
                None => "not closed: that takes three squares or more".to_owned(),
            },
            Rejection::BreaksClue { step, square, clue } => {
                let at = name(*square);
                if *step == clue.0 {
                    format!("step {step} is at {at}, but must be at {}", name(clue.1))
                } else {
                    format!("step {step} is at {at}, which is kept for step {}", clue.0)
                }
            }
            Rejection::Violation(violation) => violation.describe(name),
            Rejection::NoProblem(text) | Rejection::Clash { text, .. } => text.clone(),
            Rejection::NoPuzzleLeft(puzzles) => format!(
                "one record too many: there are only {}",
                plural(*puzzles as u64, "puzzle")
            ),
            Rejection::Repeat(place) => format!("repeated: the same solution as {place}"),
            Rejection::Unlistable(why) => format!("--complete: {why}"),
        }
    }
}

fn unfinished(record: &Summary<'_>, advice: Option<&str>) -> String {
    let done = grouped(record.square_count());
    let extent = match record.board_and_piece() {
        Some((board, _)) => format!("covers {done} of {} squares", grouped(board.square_count())),
        None => match record.stars_each() {
            Some(each) => format!("has {done} of {} stars", grouped(each * record.size().0)),
            None => format!("has {done} of {} queens", grouped(record.size().0)),
        },
    };
    let advice = advice
        .map(|advice| format!("; {advice}"))
        .unwrap_or_default();
    format!("unfinished: legal but {extent} (--partial accepts that{advice})")
}
