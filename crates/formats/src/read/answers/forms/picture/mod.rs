//! Queens as a picture or a matrix of 0 and 1. Its cells are counted (`boards`, `board`), or else
//! each queen is placed by where it stands in its line (`scatter`). Stars are read as queens
//! are, or off a map of regions (`lettered`).

mod board;
mod boards;
mod glyphs;
mod lettered;
mod scatter;

use crate::read::answers::candidates::Candidates;

pub fn propose(candidates: &mut Candidates<'_>) {
    let page = candidates.page;
    let lines = page.lines().iter();
    let drawn = Vec::from_iter(lines.map(|line| glyphs::drawn_part(page, line)));
    boards::propose(candidates, &drawn);
    scatter::propose(candidates, &drawn);
    lettered::propose(candidates);
}
