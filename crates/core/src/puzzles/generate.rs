//! Makes a puzzle from nothing: draws solutions until one gives what is wanted.

use fastrand::Rng;

use super::draft::Draft;
use super::encoding::{Encoding, Game, check_size};
use super::layout::fit;
use super::recipe::Recipe;
use super::regions::with_regions;
use super::solve::find_tour;
use crate::engine::deduce::{Solution, find, reverse_tail};
use crate::reduce::{Cause, Reason};
use crate::run::WorkMeter;
use crate::{Error, Puzzle, Watch, random};

/// A board is given up after so many solutions, and so much work: a second or two.
const LEAST_ATTEMPTS: u64 = 8;
const LEAST_WORK: u64 = 20_000_000;
/// What it costs to draw a solution.
const WORK_TO_DRAW: usize = 2_000;
/// A layout is harder to meet, and gets so many times the work.
const LAYOUT_SHARE: u64 = 4;

/// A tour is stirred by so many reversals for each square, since those that are found first run
/// along the edges and in straight lines.
const REVERSALS_A_SQUARE: usize = 20;

/// A puzzle with one solution for the board and the piece of `blank`, or the reason why that board
/// has no solution at all. `blank` may have holes or blocked squares, but nothing else. One of
/// stars gets its regions.
///
/// The `seed` picks the puzzle. If a second or so of trying gives none that meets the recipe, that
/// is [`GaveUp`](crate::ErrorKind::GaveUp).
///
/// ```
/// use std::ops::ControlFlow;
///
/// use rudrata_core::puzzles::{self, ClueKind, Level, Recipe};
///
/// let zip = Recipe::new().kind(ClueKind::Waypoints).level(Level::Easy).walls(3);
/// let go_on = &mut |_: &rudrata_core::Progress| ControlFlow::Continue(());
/// let puzzle = puzzles::generate(&"puzzle 6x6 wazir".parse()?, &zip, 7, go_on)?.unwrap();
/// assert_eq!(puzzle.to_string().matches("wall:").count(), 3);
/// assert!(puzzles::generate(&"puzzle 4x4 knight".parse()?, &zip, 7, go_on)?.is_err());
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn generate(
    blank: &Puzzle,
    recipe: &Recipe,
    seed: u64,
    watch: Watch<'_>,
) -> Result<Result<Puzzle, Reason>, Error> {
    check_size(blank)?;
    check_blank(blank)?;
    recipe.check(blank)?;
    let encoding = match Encoding::new(&with_symmetric_queens(blank, recipe)) {
        Ok(encoding) => encoding,
        Err(reason) => return Ok(Err(reason)),
    };
    let rng = &mut random::stream(seed, 0);
    let meter = &mut WorkMeter::new(watch);
    let share = recipe.layout.as_ref().map_or(1, |_| LAYOUT_SHARE);
    for attempts in 0.. {
        if attempts >= LEAST_ATTEMPTS && meter.spent() >= share * LEAST_WORK {
            break;
        }
        let recipe = &recipe.for_attempt(attempts + 1, encoding.squares.len());
        let solution = match (draw(blank, &encoding, rng, meter)?, blank, recipe.symmetry) {
            (Ok(solution), ..) => solution,
            (Err(_), Puzzle::Queens(_), Some(symmetry)) => {
                let message = format!("no placement of these queens has the symmetry {symmetry}");
                return Err(Error::input(message));
            }
            (Err(reason), ..) => return Ok(Err(reason)),
        };
        if let Puzzle::Stars(problem) = blank {
            match with_regions(problem, &solution, recipe, rng, meter)? {
                Some(puzzle) => return Ok(Ok(puzzle)),
                None => continue,
            }
        }
        if let Some(layout) = &recipe.layout {
            match fit(blank, &encoding, solution, layout, recipe, rng, meter)? {
                Some(puzzle) => return Ok(Ok(puzzle)),
                None => continue,
            }
        }
        match Draft::new(blank, solution, recipe, rng).thin(rng, meter)? {
            Some(made) if made.is_finished => return Ok(Ok(made.puzzle)),
            Some(_) => return Err(Error::stopped()),
            None => {}
        }
    }
    Err(recipe.gave_up("this board"))
}

fn check_blank(blank: &Puzzle) -> Result<(), Error> {
    let is_plain = match blank {
        Puzzle::Tour(problem) => !problem.is_closed() && problem.symmetries().is_empty(),
        Puzzle::Queens(problem) => problem.symmetries().is_empty(),
        Puzzle::Stars(problem) => !problem.has_regions(),
    };
    if is_plain && blank.clue_count() == 0 {
        return Ok(());
    }
    let message = "a new puzzle is made for a board and a piece, with no clue or other constraint";
    Err(Error::input(message))
}

/// Given queens can be symmetric only where the solution is.
fn with_symmetric_queens(blank: &Puzzle, recipe: &Recipe) -> Puzzle {
    match (blank, recipe.symmetry) {
        (Puzzle::Queens(problem), Some(symmetry)) => problem.clone().with_symmetry(symmetry).into(),
        _ => blank.clone(),
    }
}

/// A solution that looks random.
fn draw(
    blank: &Puzzle,
    encoding: &Encoding,
    rng: &mut Rng,
    meter: &mut WorkMeter,
) -> Result<Result<Solution, Reason>, Error> {
    meter.add(WORK_TO_DRAW)?;
    let (Puzzle::Tour(problem), Game::Tour { graph, .. }) = (blank, &encoding.game) else {
        let found = match encoding.solver() {
            Ok(mut solver) => find(&mut *solver, rng, meter)?,
            Err(_) => None,
        };
        return Ok(found.ok_or(Cause::Exhausted.into()));
    };
    Ok(find_tour(problem, rng.u64(..), meter)?.map(|mut tour| {
        for _ in 0..2 {
            for _ in 0..REVERSALS_A_SQUARE * tour.len() / 2 {
                reverse_tail(graph, &mut tour, rng);
            }
            tour.reverse();
        }
        tour
    }))
}
