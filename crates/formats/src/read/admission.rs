//! Decides which of the claims that were taken are meant as solutions. The firm records of an input set its style,
//! and doubtful text counts if it is printed in that style.

use std::collections::HashSet;

use rudrata_core::Record;

use super::Format;
use super::claims::{Body, Claim};
use super::reading::{Stop, Trust};
use super::text::{Page, TokenKind};
use super::weigh::Choice;

pub(super) enum Ruling<'a> {
    /// Judge the readings of this claim.
    Judge(&'a Claim),
    JudgeExact(Format, &'a Record),
    Skip(&'static str),
    Refuse(String),
    /// A square or two in a caption are not worth a word.
    Ignore,
}

/// The formats of the firm records so far, each with the look of the lines that they began on.
#[derive(Debug, Default)]
pub(super) struct Styles(HashSet<(Format, u64)>);

impl Styles {
    pub fn learn(&mut self, page: &Page, choices: &[Choice<'_>]) {
        let firm = choices.iter().filter(|choice| choice.claim.is_firm() && choice.ambiguity().is_none());
        self.0.extend(firm.filter_map(|choice| style(page, choice.claim)));
    }

    /// What to do with a choice. It counts whatever its style if it has `enough` trust.
    pub fn rule<'a>(&self, page: &Page, choice: &Choice<'a>, next: Option<&Choice<'_>>, enough: Trust) -> Ruling<'a> {
        let readings = match &choice.claim.body {
            Body::Readings(readings) => readings,
            Body::Exact(format, record) => return Ruling::JudgeExact(*format, record),
            Body::EmptyBoard(_) => return Ruling::Skip("an empty board"),
            Body::Broken(why) => return Ruling::Refuse(why.clone()),
        };
        if next.is_some_and(|next| is_puzzle_of(page, choice.claim, next.claim)) {
            return Ruling::Skip("a puzzle before its solution");
        }
        let is_in_style = |claim: &&Claim| {
            claim.trust() >= Some(Trust::Weak) && style(page, claim).is_some_and(|style| self.0.contains(&style))
        };
        let in_style = || std::iter::once(choice.claim).chain(choice.rivals.iter().copied()).find(is_in_style);
        match choice.ambiguity() {
            Some(why) => in_style().map_or(Ruling::Refuse(why), Ruling::Judge),
            None if choice.claim.trust() >= Some(enough) => Ruling::Judge(choice.claim),
            None => in_style().map(Ruling::Judge).unwrap_or(match readings[0].format {
                _ if readings[0].stops.len() + readings[0].empty_cells <= 2 => Ruling::Ignore,
                Format::Grid | Format::Picture => {
                    Ruling::Skip("a board that looks like a puzzle or a key, not a solution")
                }
                _ => Ruling::Skip("a list that is too little like a solution"),
            }),
        }
    }
}

/// The format of a claim, and for a list the words and the bracket that its line begins with.
fn style(page: &Page, claim: &Claim) -> Option<(Format, u64)> {
    let format = claim.readings().first()?.format;
    if matches!(format, Format::Grid | Format::Picture | Format::Fen) {
        return Some((format, 0));
    }
    let tokens = page.tokens(page.line_at(claim.span.start));
    let before = &tokens[..tokens.partition_point(|token| token.span.start < claim.span.start).min(2)];
    let has_bracket = before.iter().any(|token| token.kind == TokenKind::Open);
    Some((format, page.wording(before).wrapping_add(has_bracket.into())))
}

/// Whether a grid holds only some clues, and the next claim is a path that meets them all.
fn is_puzzle_of(page: &Page, claim: &Claim, next: &Claim) -> bool {
    let ([puzzle], [solution]) = (claim.readings(), next.readings()) else { return false };
    let index = |clue: &Stop| page.text(clue.span).parse::<usize>().ok()?.checked_sub(puzzle.base? as usize);
    let is_met = |clue: &Stop| {
        index(clue).and_then(|index| solution.stops.get(index)).is_some_and(|stop| stop.square == clue.square)
    };
    let has_only_clues =
        puzzle.stops.len() == 1 || (puzzle.defect.is_some() && puzzle.stops.len() + 2 < solution.stops.len());
    puzzle.format == Format::Grid
        && puzzle.size == solution.size
        && solution.stops.len() > 1
        && has_only_clues
        && puzzle.stops.iter().all(is_met)
}
