//! One solution of a puzzle of any kind.

use std::ops::ControlFlow;

use super::encoding::{Encoding, Game, check_size};
use crate::engine::deduce::{Finder, Rules, Shares, Solution, Solver, Style};
use crate::reduce::{Cause, Reason};
use crate::run::WorkMeter;
use crate::{Error, Path, Placement, Problem, Puzzle, Record, Square, Watch, random, stars, tours};

/// A solution of `puzzle`, or a proof that there is none. [`grade`](super::grade) tells whether it
/// is the only one.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use rudrata_core::puzzles;
///
/// let solve = |line: &str| puzzles::solve(&line.parse()?, &mut |_| ControlFlow::Continue(()));
/// assert_eq!(solve("puzzle 4x4 queens queen:1,0")?.unwrap().to_string(), "queens 4 1,3,0,2");
/// assert!(solve("puzzle 3x3 wazir 1@1,0")?.is_err());
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle, watch: Watch<'_>) -> Result<Result<Record, Reason>, Error> {
    match puzzle {
        Puzzle::Tour(problem) => Ok(solve_tour(problem, watch)?.map(Record::from)),
        Puzzle::Stars(problem) => Ok(stars::find(problem, 0, watch)?.map(Record::from)),
        Puzzle::Queens(problem) => {
            check_size(puzzle)?;
            let encoding = Encoding::new(puzzle).ok();
            let Some(mut solver) = encoding.as_ref().and_then(|it| it.solver().ok()) else {
                return Ok(Err(Cause::Exhausted.into()));
            };
            let Some(columns) = only_solution(&mut *solver, watch)? else {
                return Ok(Err(Cause::Exhausted.into()));
            };
            let queens = (0..).zip(columns).map(|(y, x)| Square::new(x as i32, y));
            Ok(Ok(Placement::new(problem.size(), queens)?.into()))
        }
    }
}

/// All but a puzzle of steps is left to the engines for whole tours. So is one whose clues plainly
/// clash, since they say why.
fn solve_tour(problem: &Problem, watch: Watch<'_>) -> Result<Result<Path, Reason>, Error> {
    let puzzle = Puzzle::from(problem.clone());
    if check_size(&puzzle).is_ok()
        && let Ok(encoding) = Encoding::new(&puzzle)
        && let Game::Tour {
            style: Style::Numbers,
            ..
        } = encoding.game
        && let Ok(mut solver) = encoding.solver()
        && solver.deduce(Rules::LowMedium).is_ok()
    {
        let path =
            only_solution(&mut *solver, watch)?.map(|it| least_spelling(problem, &encoding, &it));
        return Ok(path.ok_or(Cause::Exhausted.into()));
    }
    tours::find(problem, 0, watch)
}

/// A solution, by the searches that suit a puzzle with just one.
fn only_solution(solver: &mut dyn Solver, watch: Watch<'_>) -> Result<Option<Solution>, Error> {
    let rng = &mut random::stream(0, 0);
    Finder::new(solver, Shares::FOR_FEW, rng).first(&mut WorkMeter::new(watch))
}

/// The path that a listing prints for a solution, and for all that count as the same.
pub(super) fn least_spelling(problem: &Problem, encoding: &Encoding, solution: &[usize]) -> Path {
    let squares = solution.iter().map(|&square| encoding.squares[square]);
    let path = Path::from_squares(problem.board().clone(), problem.piece().clone(), squares);
    problem.least(&path.expect("a solution starts on the board"))
}

/// A tour by the engines for whole tours, in the solver's terms.
pub(super) fn find_tour(
    problem: &Problem,
    seed: u64,
    meter: &mut WorkMeter,
) -> Result<Result<Solution, Reason>, Error> {
    let found = tours::find(problem, seed, &mut |_| match meter.report() {
        Ok(()) => ControlFlow::Continue(()),
        Err(_) => ControlFlow::Break(()),
    })?;
    let number = |square| problem.board().rank(square);
    Ok(found.map(|tour| tour.squares().filter_map(number).collect()))
}
