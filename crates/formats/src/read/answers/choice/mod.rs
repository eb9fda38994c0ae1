//! Chooses among the candidates on a page.
//!
//! Those that do not overlap and `score` most together are found by weighted interval scheduling.
//! The ones that no later line can change (`settled`), that are meant as solutions (`admission`)
//! and that show nothing twice (`repeats`) become records. Of the lines between them, `cut_short`
//! and `leftovers` say what must be said.

pub mod admission;
mod ambiguity;
pub mod cases;
pub mod cut_short;
pub mod leftovers;
pub mod repeats;
pub mod settled;

use super::candidates::{Candidate, score};
use super::{Format, Hints};

/// A candidate that is taken, and those of other formats for the very same text, the best first.
pub struct Choice<'a> {
    pub candidate: &'a Candidate,
    alternatives: Vec<&'a Candidate>,
}

#[derive(Clone, Copy)]
struct Scored<'a> {
    candidate: &'a Candidate,
    score: f64,
}

/// The candidates that explain the page best, in its order. Of two that score the same, the earlier
/// one wins.
pub fn choose<'a>(candidates: &'a [Candidate], hints: &Hints) -> Vec<Choice<'a>> {
    let mut by_end: Vec<_> = candidates
        .iter()
        .map(|candidate| Scored {
            candidate,
            score: score::of_candidate(candidate, hints),
        })
        .collect();
    by_end.sort_by(|a, b| {
        let by_end = a.candidate.span.end.cmp(&b.candidate.span.end);
        by_end.then(b.score.total_cmp(&a.score))
    });
    let clear_of = |index: usize| {
        let start = by_end[index].candidate.span.start;
        by_end[..index].partition_point(|earlier| earlier.candidate.span.end <= start)
    };
    // The most that the first so many candidates can score.
    let mut best = vec![0.0f64];
    for (index, scored) in by_end.iter().enumerate() {
        best.push(best[index].max(best[clear_of(index)] + scored.score));
    }
    let mut choices = Vec::new();
    let mut left = by_end.len();
    while left > 0 {
        left -= 1;
        if best[left + 1] > best[left] {
            let candidate = by_end[left].candidate;
            choices.push(Choice {
                candidate,
                alternatives: alternatives(candidate, &by_end),
            });
            left = clear_of(left);
        }
    }
    choices.reverse();
    choices
}

fn alternatives<'a>(chosen: &Candidate, by_end: &[Scored<'a>]) -> Vec<&'a Candidate> {
    let first = by_end.partition_point(|other| other.candidate.span.end < chosen.span.end);
    let others = by_end[first..]
        .iter()
        .map(|other| other.candidate)
        .take_while(|other| other.span.end == chosen.span.end);
    others
        .filter(|other| {
            other.span == chosen.span && kind(other).is_some() && kind(other) != kind(chosen)
        })
        .collect()
}

/// The format of a candidate's readings, and whether they are tours.
fn kind(candidate: &Candidate) -> Option<(Format, bool)> {
    candidate
        .readings()
        .first()
        .map(|reading| (reading.format, reading.piece.is_some()))
}
