//! A flat list of numbers, which may be a tour or a placement of queens.

use super::{List, cells, permutations};
use crate::read::answers::candidates::Candidates;

/// Reads a list that has a number for each square or each queen. All readings are tried, to find an
/// ambiguity.
pub fn propose(candidates: &mut Candidates<'_>, list: &List<'_>) -> bool {
    cells::propose(candidates, list) | permutations::propose_list(candidates, list)
}
