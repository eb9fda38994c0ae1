//! Queens as a picture or a matrix of 0 and 1. Its cells are counted (`cut`, `boards`, `board`), or
//! else each queen is placed by where it stands in its line (`scatter`).

mod board;
mod boards;
mod cut;
mod glyphs;
mod scatter;

pub use glyphs::is_queen;

use crate::read::answers::candidates::Candidates;
use glyphs::PictureLine;

pub fn propose(candidates: &mut Candidates<'_>) {
    let page = candidates.page;
    let drawn: Vec<PictureLine<'_>> = page
        .lines()
        .iter()
        .map(|line| PictureLine::of(page, line))
        .collect();
    boards::propose(candidates, &drawn);
    scatter::propose(candidates, &drawn);
}
