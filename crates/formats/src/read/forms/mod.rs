//! The structures that records come in. Each module looks for one, and claims the text that it can read.

mod algebraic;
mod cells;
mod directions;
mod exact;
mod fen;
mod glyphs;
mod grid;
mod json;
mod moves;
mod numbering;
mod numbers;
mod pairs;
mod permutation;
mod picture;
mod scatter;
mod squares;

pub(super) use glyphs::is_queen;

use super::Hints;
use super::claims::{Claim, Claims};
use super::text::Page;

/// Everything that any form makes of a page.
pub(super) fn claims(page: &Page, hints: &Hints) -> Vec<Claim> {
    let mut claims = Claims { page, hints, list: Vec::new() };
    let forms = [
        exact::claim,
        json::claim,
        fen::claim,
        numbers::claim,
        permutation::claim_words,
        algebraic::claim,
        directions::claim,
        picture::claim,
        scatter::claim,
    ];
    forms.iter().for_each(|claim| claim(&mut claims));
    claims.list
}
