//! Makes a puzzle from its solution.

use super::draft::{Draft, Made};
use super::encoding::check_size;
use super::recipe::Recipe;
use super::regions::with_regions;
use crate::run::WorkMeter;
use crate::{
    Error, Problem, Puzzle, QueensProblem, Record, Square, StarsProblem, Verdict, Watch, random,
};

/// A record is given up after so many orders of its clues, and so much work: about half a second.
const LEAST_ATTEMPTS: u64 = 8;
const LEAST_WORK: u64 = 5_000_000;
/// Nor is it tried more often than this, however small it is.
const MOST_ATTEMPTS: u64 = 300;

/// A puzzle whose only solution is `record`, which must be complete and legal.
///
/// Clues are dropped in an order that `seed` picks, for as long as the puzzle stays within the
/// level. A path's first and last steps stay. If the result is too easy, other orders are tried; if
/// none gives the level, that is [`GaveUp`](crate::ErrorKind::GaveUp). If `watch` stops the work,
/// the puzzle keeps the clues that were not tried, and that is an error only if it is too easy.
///
/// Stars get regions instead of clues.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use rudrata_core::puzzles::{self, Level, Recipe};
///
/// let placement = "queens 8 0,4,7,5,2,6,1,3".parse()?;
/// let recipe = Recipe::new().level(Level::Beginner).clues(6);
/// let made = puzzles::make(&placement, &recipe, 0, &mut |_| ControlFlow::Continue(()))?;
/// assert_eq!(made.puzzle().clue_count(), 6);
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn make(record: &Record, recipe: &Recipe, seed: u64, watch: Watch<'_>) -> Result<Made, Error> {
    let blank: Puzzle = match record {
        Record::Path(path) => Problem::new(path.board().clone(), path.piece().clone()).into(),
        Record::Queens(placement) => QueensProblem::new(placement.size())?.into(),
        Record::Stars(stars) => StarsProblem::new(stars.size(), stars.each())?.into(),
    };
    check_size(&blank)?;
    check_complete(record)?;
    if recipe.layout.is_some() {
        return Err(Error::input("a layout cannot be had with a given solution"));
    }
    recipe.check(&blank)?;
    let solution: Vec<usize> = match record {
        Record::Path(path) => (path.squares().filter_map(|at| path.board().rank(at))).collect(),
        Record::Queens(placement) => {
            let column = |queen: &Square| queen.x() as usize;
            placement.queens().iter().map(column).collect()
        }
        Record::Stars(stars) => {
            let number = |star: &Square| (star.y() * stars.size() as i32 + star.x()) as usize;
            stars.squares().iter().map(number).collect()
        }
    };
    // The solution is part of the seed, or the puzzles of a sheet would all keep the same steps.
    let digest = (solution.iter()).fold(0, |digest, &value| random::mix(digest ^ value as u64));
    let rng = &mut random::stream(seed, digest);
    let meter = &mut WorkMeter::new(watch);
    for attempts in 1..=MOST_ATTEMPTS {
        let recipe = &recipe.for_attempt(attempts, solution.len());
        let made = match &blank {
            Puzzle::Stars(problem) => {
                let puzzle = with_regions(problem, &solution, recipe, rng, meter)?;
                let is_finished = true;
                puzzle.map(|puzzle| Made {
                    puzzle,
                    is_finished,
                })
            }
            _ => Draft::new(&blank, solution.clone(), recipe, rng)
                .thorough()
                .thin(rng, meter)?,
        };
        if let Some(made) = made {
            return Ok(made);
        }
        if attempts >= LEAST_ATTEMPTS && meter.spent() >= LEAST_WORK {
            break;
        }
    }
    Err(recipe.gave_up("the record"))
}

fn check_complete(record: &Record) -> Result<(), Error> {
    let lack = match (record.verdict(), record) {
        (Verdict::Open | Verdict::Closed | Verdict::Valid, _) => return Ok(()),
        (Verdict::Invalid(fault), _) => format!("an invalid record: {fault}"),
        (_, Record::Path(path)) => format!(
            "an incomplete path: it covers {} of {} squares",
            path.square_count(),
            path.board().square_count()
        ),
        (_, Record::Queens(placement)) => format!(
            "an incomplete placement: it has {} of {} queens",
            placement.queens().len(),
            placement.size()
        ),
        (_, Record::Stars(stars)) => format!(
            "an incomplete record: it has {} of {} stars",
            stars.squares().len(),
            stars.size() * stars.each()
        ),
    };
    Err(Error::input(format!("no puzzle can be made from {lack}")))
}
