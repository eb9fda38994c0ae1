//! Decides which of the candidates that were taken are meant as solutions. The firm records of an
//! input set its style, and doubtful text counts if it is printed in that style.

use std::collections::HashSet;

use rudrata_core::Record;

use super::Choice;
use crate::read::Format;
use crate::read::answers::candidates::{Candidate, Confidence, Meaning, Reading, Stop};
use crate::read::text::{Page, TokenKind, Wording};

/// What to do with a choice.
pub enum Decision<'a> {
    /// Judge the readings of this candidate.
    Judge(&'a Candidate),
    JudgeExact(Format, &'a Record),
    Skip(&'static str),
    Refuse(String),
    /// A square or two in a caption are not worth a word.
    Ignore,
}

/// How a record is printed: its format, and for a list the words and the bracket that its line
/// begins with.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Style {
    format: Format,
    wording: Wording,
    has_bracket: bool,
}

impl Style {
    fn of(page: &Page, candidate: &Candidate) -> Option<Style> {
        let format = candidate.readings().first()?.format;
        let tokens = match format {
            Format::Grid | Format::Picture | Format::Fen => &[],
            _ => page.tokens_around(candidate.span),
        };
        let before = &tokens[..tokens
            .iter()
            .take(2)
            .take_while(|token| token.span.start < candidate.span.start)
            .count()];
        let has_bracket = before.iter().any(|token| token.kind == TokenKind::Open);
        Some(Style {
            format,
            wording: page.wording(before),
            has_bracket,
        })
    }
}

/// The styles of the firm records so far.
#[derive(Debug, Default)]
pub struct Styles(HashSet<Style>);

impl Styles {
    pub fn learn(&mut self, page: &Page, choices: &[Choice<'_>]) {
        for choice in choices
            .iter()
            .filter(|choice| choice.candidate.is_firm() && choice.ambiguity().is_none())
        {
            if let Some(style) = Style::of(page, choice.candidate) {
                self.0.insert(style);
            }
        }
    }

    /// A choice counts whatever its style if it has `enough` confidence.
    pub fn decide<'a>(
        &self,
        page: &Page,
        choice: &Choice<'a>,
        next: Option<&Choice<'_>>,
        enough: Confidence,
    ) -> Decision<'a> {
        let readings = match &choice.candidate.meaning {
            Meaning::Readings(readings) => readings,
            Meaning::Exact(format, record) => return Decision::JudgeExact(*format, record),
            Meaning::NoSolution { what, .. } => return Decision::Skip(what),
            Meaning::Broken(why) => return Decision::Refuse(why.clone()),
        };
        if next.is_some_and(|next| is_puzzle_of(page, choice.candidate, next.candidate)) {
            return Decision::Skip("a puzzle before its solution");
        }
        let ambiguity = choice.ambiguity();
        if ambiguity.is_none() && choice.candidate.confidence() >= Some(enough) {
            return Decision::Judge(choice.candidate);
        }
        let mut all = std::iter::once(&choice.candidate).chain(&choice.alternatives);
        match (
            all.find(|candidate| self.is_in_style(page, candidate)),
            ambiguity,
        ) {
            (Some(candidate), _) => Decision::Judge(candidate),
            (None, Some(why)) => Decision::Refuse(why),
            (None, None) => pass_over(&readings[0]),
        }
    }

    fn is_in_style(&self, page: &Page, candidate: &Candidate) -> bool {
        candidate.confidence() >= Some(Confidence::Weak)
            && Style::of(page, candidate).is_some_and(|style| self.0.contains(&style))
    }
}

fn pass_over(reading: &Reading) -> Decision<'static> {
    match reading.format {
        _ if reading.stops.len() + reading.empty_cells <= 2 => Decision::Ignore,
        Format::Grid | Format::Picture => {
            Decision::Skip("a board that looks like a puzzle or a key, not a solution")
        }
        _ => Decision::Skip("a list that is too little like a solution"),
    }
}

/// Whether a grid holds only some clues, and the next candidate is a path that meets them all.
fn is_puzzle_of(page: &Page, candidate: &Candidate, next: &Candidate) -> bool {
    let ([puzzle], [solution]) = (candidate.readings(), next.readings()) else {
        return false;
    };
    let index = |clue: &Stop| {
        page.text(clue.span)
            .parse::<usize>()
            .ok()?
            .checked_sub(puzzle.base? as usize)
    };
    let is_met = |clue: &Stop| {
        index(clue)
            .and_then(|index| solution.stops.get(index))
            .is_some_and(|stop| stop.square == clue.square)
    };
    let has_only_clues = puzzle.stops.len() == 1
        || (puzzle.defect.is_some() && puzzle.stops.len() + 2 < solution.stops.len());
    puzzle.format == Format::Grid
        && puzzle.size == solution.size
        && solution.stops.len() > 1
        && has_only_clues
        && puzzle.stops.iter().all(is_met)
}
