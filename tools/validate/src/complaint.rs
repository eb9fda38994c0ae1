//! Puts an objection into words, and shows it as a compiler would.

use std::fmt::Display;

use rudrata_cli::{Status, complain_at_length, grouped};
use rudrata_core::{Board, Summary};
use rudrata_formats::read::{Excerpt, Kind, Named, Source};

use crate::demands::{Demands, Objection};

/// Something that is wrong in an input.
#[derive(Clone, Debug)]
pub struct Complaint {
    pub status: Status,
    /// `None` if it is about the whole input.
    pub line: Option<u64>,
    pub text: String,
    pub excerpt: Option<Excerpt>,
}

impl Complaint {
    /// About something that cannot be read.
    pub fn unreadable(line: Option<u64>, why: impl Display) -> Complaint {
        Complaint { status: Status::Error, line, text: why.to_string(), excerpt: None }
    }

    pub fn new(objection: &Objection, record: &Summary<'_>, source: &dyn Source, demands: &Demands) -> Complaint {
        let (text, excerpt) = match record.verdict().fault().filter(|_| *objection == Objection::Invalid) {
            Some(fault) => source.explain(fault, record.size().1),
            None => {
                (words(objection, record, source, demands), step(objection, record).and_then(|n| source.excerpt(n)))
            }
        };
        Complaint { status: objection.status(), line: Some(source.line()), text, excerpt }
    }

    pub fn show(&self, file: &str) {
        let Some(Excerpt { line, column, before, marked, after }) = &self.excerpt else {
            let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
            return complain_at_length(self.status, format!("{file}{line}: {}", self.text), &[]);
        };
        let (margin, indent) = (line.to_string().len(), before.chars().count());
        let caret = format!(" {:margin$} | {:indent$}{}", "", "", "^".repeat(marked.chars().count().max(1)));
        let below = [format!(" {line} | {before}{marked}{after}"), caret];
        complain_at_length(self.status, format!("{file}:{line}:{column}: {}", self.text), &below);
    }
}

impl Objection {
    pub fn status(&self) -> Status {
        if matches!(self, Objection::NoSuchSquare(..) | Objection::Unlistable(_)) { Status::Error } else { Status::No }
    }
}

/// The step to point at.
fn step(objection: &Objection, record: &Summary<'_>) -> Option<usize> {
    match objection {
        Objection::WrongStart(_) => Some(1),
        Objection::WrongEnd(_) | Objection::NotClosed => Some(record.square_count()),
        Objection::Unfinished => record.ends().map(|_| record.square_count()),
        Objection::BreaksClue { step, .. } => Some(*step),
        _ => None,
    }
}

fn words(objection: &Objection, record: &Summary<'_>, source: &dyn Source, demands: &Demands) -> String {
    let height = record.size().1;
    let name = |square| source.name(square, height);
    let ends = record.ends().map(|(first, last)| [first, last]);
    let end_as =
        |end: usize, named: &Named| ends.map(|ends| named.notation().name(ends[end], height)).unwrap_or_default();
    let [first, last] = ends.map(|ends| ends.map(name)).unwrap_or_default();
    match objection {
        Objection::Invalid => record.verdict().to_string(),
        Objection::Unfinished => unfinished(record, source.advice()),
        Objection::OtherPiece => match &demands.kind {
            Some(Kind::Tour(wanted)) => format!("wrong piece: {}, not {wanted}", piece(record)),
            _ => format!("wrong piece: {}, not queens", piece(record)),
        },
        Objection::OtherBoard => {
            let wanted = demands.board.as_ref().map(Board::to_string).unwrap_or_default();
            format!("wrong board: {}, not {}", shortened(board(record)), shortened(wanted))
        }
        Objection::Repeat(place) => format!("repeated: the same solution as {place}"),
        Objection::Unlistable(why) => format!("--complete: {why}"),
        Objection::NoTour(flag) => format!("a placement of queens is no tour, so it cannot meet {flag}"),
        Objection::NoSuchSquare(flag, named) => {
            format!("{flag}: {named} is no square of the board {}", shortened(board(record)))
        }
        Objection::WrongStart(named) => format!("wrong start: the path starts at {}, not {named}", end_as(0, named)),
        Objection::WrongEnd(named) => format!("wrong end: the path ends at {}, not {named}", end_as(1, named)),
        Objection::NotClosed if record.square_count() < 3 => "not closed: that takes three squares or more".to_owned(),
        Objection::NotClosed => format!("not closed: no {} move leads from {last} back to {first}", piece(record)),
        Objection::BreaksClue { step, square, clue } if *step == clue.0 => {
            format!("step {step} is at {}, but must be at {}", name(*square), name(clue.1))
        }
        Objection::BreaksClue { step, square, clue } => {
            format!("step {step} is at {}, which is kept for step {}", name(*square), clue.0)
        }
    }
}

fn unfinished(record: &Summary<'_>, advice: Option<&str>) -> String {
    let done = grouped(record.square_count());
    let extent = match record.board_and_piece() {
        Some((board, _)) => format!("covers {done} of {} squares", grouped(board.square_count())),
        None => format!("has {done} of {} queens", grouped(record.size().0)),
    };
    let advice = advice.map(|advice| format!("; {advice}")).unwrap_or_default();
    format!("unfinished: legal but {extent} (--partial accepts that{advice})")
}

pub fn piece(record: &Summary<'_>) -> String {
    record.board_and_piece().map_or("queens".to_owned(), |(_, piece)| piece.to_string())
}

pub fn board(record: &Summary<'_>) -> String {
    let (width, height) = record.size();
    record.board_and_piece().map_or(format!("{width}x{height}"), |(board, _)| board.to_string())
}

/// A board may have millions of holes.
pub fn shortened(board: String) -> String {
    board.get(..60).and_then(|shown| shown.rsplit_once('-')).map_or(board.clone(), |(shown, _)| format!("{shown}-…"))
}
