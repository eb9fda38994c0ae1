//! The one place that weighs readings against each other.
//!
//! A claim scores for each token that it accounts for, the more so the more of its moves are legal, and pays a
//! price for each record. The claims that do not overlap and score most together are found by weighted interval
//! scheduling.

use std::collections::HashMap;

use super::claims::{Body, Claim};
use super::reading::{Reading, Trust};
use super::text::Span;
use super::{Format, Hints};

/// What a stop earns in a flawless record, beyond the 1 that it always earns. A fault costs about twice this.
const FOR_A_SOUND_STOP: f64 = 16.0;
/// More than a fault costs, so that a faulty record never passes for two sound ones.
const RECORD_PRICE: f64 = 40.0;
const FOR_AN_EMPTY_CELL: f64 = 2.0;
const FACTOR_IF_FULL: f64 = 1.25;
/// For a board that is square, or of the size that was told.
const FACTOR_IF_EXPECTED: f64 = 1.02;
const FACTOR_IF_CONTRARY: f64 = 0.5;

fn factor(applies: bool, factor: f64) -> f64 {
    if applies { factor } else { 1.0 }
}

fn score(reading: &Reading, hints: &Hints) -> f64 {
    let for_empty_cells = FOR_AN_EMPTY_CELL * reading.empty_cells as f64;
    (score_of_stops(reading, hints) + for_empty_cells) * factor(reading.is_contrary, FACTOR_IF_CONTRARY)
}

/// What decides between layouts of one grid, where more empty cells are no merit.
pub(super) fn score_of_stops(reading: &Reading, hints: &Hints) -> f64 {
    let stops = reading.stops.len() as f64;
    let is_expected = hints.size().map_or(reading.size.0 == reading.size.1, |size| size == reading.size);
    let earned = stops
        * (1.0 + FOR_A_SOUND_STOP * reading.fit.powi(2))
        * factor(reading.stops.len() == reading.full_length(), FACTOR_IF_FULL);
    let net = (earned - RECORD_PRICE).max(stops * (1.0 + reading.fit)) * factor(is_expected, FACTOR_IF_EXPECTED);
    let trusted = match reading.trust {
        Trust::Firm => 1.0,
        Trust::Weak => 0.5,
        Trust::Faint => 0.1,
    };
    net * reading.tokens_per_stop * trusted
}

fn score_of_claim(claim: &Claim, hints: &Hints) -> f64 {
    match &claim.body {
        Body::Readings(readings) if readings[0].format == Format::Json => decisive(claim.span),
        Body::Readings(readings) => readings.iter().map(|reading| score(reading, hints)).sum(),
        Body::EmptyBoard(cells) => *cells as f64 * (FOR_AN_EMPTY_CELL + 0.5),
        Body::Exact(..) | Body::Broken(_) => decisive(claim.span),
    }
}

/// More than any guess can earn from the same text.
fn decisive(span: Span) -> f64 {
    4.0 * FOR_A_SOUND_STOP * span.range().len() as f64
}

/// A claim that is taken, and those of other formats for the very same text, the best first.
pub(super) struct Choice<'a> {
    pub claim: &'a Claim,
    pub rivals: Vec<&'a Claim>,
}

/// The claims that explain the page best, in its order. Of two that score the same, the earlier one wins.
pub(super) fn choose<'a>(claims: &'a [Claim], hints: &Hints) -> Vec<Choice<'a>> {
    let mut scored: Vec<(&Claim, f64)> = claims.iter().map(|claim| (claim, score_of_claim(claim, hints))).collect();
    scored.sort_by(|a, b| a.0.span.end.cmp(&b.0.span.end).then(b.1.total_cmp(&a.1)));
    let before =
        |index: usize| scored[..index].partition_point(|(claim, _)| claim.span.end <= scored[index].0.span.start);
    // The most that the first so many claims can score.
    let mut best = vec![0.0f64];
    for (index, (_, score)) in scored.iter().enumerate() {
        best.push(best[index].max(best[before(index)] + score));
    }
    let (mut chosen, mut left) = (Vec::new(), scored.len());
    while let Some(index) = left.checked_sub(1) {
        let is_taken = best[left] > best[index];
        chosen.extend(is_taken.then(|| Choice { claim: scored[index].0, rivals: Vec::new() }));
        left = if is_taken { before(index) } else { index };
    }
    chosen.reverse();
    let places: HashMap<Span, usize> =
        chosen.iter().enumerate().map(|(place, choice)| (choice.claim.span, place)).collect();
    for (claim, _) in scored {
        let format = |claim: &Claim| claim.readings().first().map(|reading| (reading.format, reading.piece.is_some()));
        if let Some(choice) = places.get(&claim.span).map(|&place| &mut chosen[place]) {
            choice.rivals.extend((format(claim).is_some() && format(claim) != format(choice.claim)).then_some(claim));
        }
    }
    chosen
}

impl Choice<'_> {
    /// Why the text cannot be judged, if another reading fits as well and gives another verdict. The same
    /// piece on a board that is too large for it does not fit as well.
    pub fn ambiguity(&self) -> Option<String> {
        let fitting = |claim: &Claim| match claim.readings() {
            [reading] if reading.is_flawless() && reading.trust == Trust::Firm && !reading.is_contrary => {
                let piece = reading.piece.as_ref().map_or("queens".to_owned(), ToString::to_string);
                Some((reading.format, piece, reading.record().ok()?.verdict()))
            }
            _ => None,
        };
        let mut rivals = self.rivals.iter().filter_map(|rival| fitting(rival)).peekable();
        let own = rivals.peek().and_then(|_| fitting(self.claim))?;
        let other = rivals.find(|rival| rival.2 != own.2 && (rival.1 != own.1 || rival.2.is_complete()))?;
        let flag = |(format, piece, verdict): &(Format, String, _)| match own.0 == other.0 {
            true => format!("--piece {piece} makes it {verdict}"),
            false => format!("--format {} makes it {verdict} ({piece})", format.name()),
        };
        Some(format!("ambiguous: two readings fit; {}, {}", flag(&own), flag(&other)))
    }
}
