//! The one place that puts a figure on a candidate.
//!
//! A candidate scores for each token that it accounts for, the more so the more of its moves are
//! legal, and pays a price for each record.

use crate::read::answers::candidates::{Candidate, Confidence, Meaning, Reading};
use crate::read::{Format, Hints};

/// What a stop earns in a flawless record, beyond the 1 that it always earns. A fault costs about
/// twice this.
const FOR_A_LEGAL_STOP: f64 = 16.0;
/// More than a fault costs, so that a faulty record never passes for two sound ones.
const RECORD_PRICE: f64 = 40.0;
const FOR_AN_EMPTY_CELL: f64 = 2.0;
const FACTOR_IF_FULL: f64 = 1.25;
/// For a board that is square, or of the size that was told.
const FACTOR_IF_EXPECTED: f64 = 1.02;
const FACTOR_IF_OTHER_PIECE: f64 = 0.5;

/// Never negative.
pub fn of_candidate(candidate: &Candidate, hints: &Hints) -> f64 {
    // More than any guess can earn from the same text.
    let decisive = 4.0 * FOR_A_LEGAL_STOP * candidate.span.len() as f64;
    match &candidate.meaning {
        Meaning::Exact(..) | Meaning::Broken(_) => decisive,
        Meaning::Readings(readings) if readings[0].format == Format::Json => decisive,
        Meaning::Readings(readings) => readings
            .iter()
            .map(|reading| of_reading(reading, hints))
            .sum(),
        Meaning::NoSolution { cells, .. } => *cells as f64 * (FOR_AN_EMPTY_CELL + 0.5),
    }
}

fn of_reading(reading: &Reading, hints: &Hints) -> f64 {
    let for_empty_cells = FOR_AN_EMPTY_CELL * reading.empty_cells as f64;
    (of_stops(reading, hints) + for_empty_cells)
        * factor(reading.is_other_piece, FACTOR_IF_OTHER_PIECE)
}

/// What decides between layouts of one grid, where more empty cells are no merit.
pub fn of_stops(reading: &Reading, hints: &Hints) -> f64 {
    let stops = reading.stops.len() as f64;
    let is_expected = hints
        .size()
        .map_or(reading.size.is_square(), |size| size == reading.size);
    let earned = stops
        * (1.0 + FOR_A_LEGAL_STOP * reading.fit.powi(2))
        * factor(reading.is_full(), FACTOR_IF_FULL);
    let net = (earned - RECORD_PRICE).max(stops * (1.0 + reading.fit))
        * factor(is_expected, FACTOR_IF_EXPECTED);
    let weight = match reading.confidence {
        Confidence::Firm => 1.0,
        Confidence::Weak => 0.5,
        Confidence::Faint => 0.1,
    };
    net * reading.tokens_per_stop * weight
}

fn factor(applies: bool, factor: f64) -> f64 {
    if applies { factor } else { 1.0 }
}
