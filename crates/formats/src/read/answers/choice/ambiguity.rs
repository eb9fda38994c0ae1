//! Text that two readings fit equally well, with different verdicts. Only the user can say which is
//! meant.

use rudrata_core::Verdict;

use super::Choice;
use crate::read::Format;
use crate::read::answers::candidates::Candidate;

/// What comes of a candidate that has one firm and flawless reading.
struct Outcome {
    format: Format,
    piece: String,
    verdict: Verdict,
}

impl Outcome {
    fn of(candidate: &Candidate) -> Option<Outcome> {
        let [reading] = candidate.readings() else {
            return None;
        };
        if !reading.is_flawless() || !reading.is_firm() || reading.is_other_piece {
            return None;
        }
        let piece = reading
            .piece
            .as_ref()
            .map_or("queens".to_owned(), ToString::to_string);
        Some(Outcome {
            format: reading.format,
            piece,
            verdict: reading.record().ok()?.verdict(),
        })
    }

    /// The same piece on a board that is too large for it does not fit as well.
    fn contradicts(&self, chosen: &Outcome) -> bool {
        self.verdict != chosen.verdict && (self.piece != chosen.piece || self.verdict.is_complete())
    }

    /// The flag that picks this outcome and not the `other`.
    fn advice(&self, other: &Outcome) -> String {
        let Outcome {
            format,
            piece,
            verdict,
        } = self;
        if *format == other.format {
            format!("--piece {piece} makes it {verdict}")
        } else {
            format!("--format {} makes it {verdict} ({piece})", format.name())
        }
    }
}

impl Choice<'_> {
    /// Why the text cannot be judged, if it is ambiguous.
    pub(super) fn ambiguity(&self) -> Option<String> {
        let alternatives: Vec<Outcome> = self
            .alternatives
            .iter()
            .filter_map(|alternative| Outcome::of(alternative))
            .collect();
        // Most candidates have no alternative, and are spared a verdict.
        if alternatives.is_empty() {
            return None;
        }
        let own = Outcome::of(self.candidate)?;
        let other = alternatives
            .iter()
            .find(|alternative| alternative.contradicts(&own))?;
        Some(format!(
            "ambiguous: two readings fit; {}, {}",
            own.advice(other),
            other.advice(&own)
        ))
    }
}
