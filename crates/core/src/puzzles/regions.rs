//! Makes a Star Battle from its solution. Its clues are its regions, and it gives no star unless
//! the recipe asks for some.

use fastrand::Rng;

use super::level::Level;
use super::recipe::Recipe;
use crate::engine::deduce::{Aim, Rules, grow_regions};
use crate::reduce::StarGrid;
use crate::run::WorkMeter;
use crate::{Error, Puzzle, StarsProblem, random};

/// `blank` with regions that make `solution` the only one, or `None` if this try came to nothing.
pub(super) fn with_regions(
    blank: &StarsProblem,
    solution: &[usize],
    recipe: &Recipe,
    rng: &mut Rng,
    meter: &mut WorkMeter,
) -> Result<Option<Puzzle>, Error> {
    let mut grid = StarGrid::new(blank).expect("it has a solution");
    grid.given = solution.to_vec();
    random::shuffle(rng, &mut grid.given);
    grid.given.truncate(recipe.clues);
    let Some(regions) = grow_regions(&grid, solution, aim(recipe.level), rng, meter)? else {
        return Ok(None);
    };
    let divided = blank.clone().with_regions(regions)?;
    let mut given = grid.given.iter().map(|&star| grid.square(star));
    Ok(Some(
        given.try_fold(divided, StarsProblem::with_star)?.into(),
    ))
}

fn aim(level: Option<Level>) -> Aim {
    let (solved_by, not_by) = match level {
        None => (Rules::Medium, None),
        Some(Level::Beginner) => (Rules::Beginner, None),
        Some(Level::Easy) => (Rules::Easy, Some(Rules::Beginner)),
        Some(Level::Medium) => (Rules::Medium, Some(Rules::Easy)),
        Some(Level::Hard) => (Rules::LowHard, Some(Rules::Medium)),
        Some(Level::Expert) => (Rules::Search, Some(Rules::Hard)),
    };
    Aim { solved_by, not_by }
}
