//! Fits a tour to a layout, so that its steps on the marked squares make a puzzle of the level.
//!
//! Few tours do by chance. So the tour takes one detour after another, each near a square that the
//! rules leave open, and keeps those that leave no more open than before.

use fastrand::Rng;

use super::draft::Draft;
use super::encoding::{Encoding, Game};
use super::grade::assess;
use super::level::Level;
use super::recipe::{ClueKind, Recipe};
use crate::engine::deduce::{Graph, Solution, detour, reverse_tail};
use crate::run::WorkMeter;
use crate::{Error, Puzzle, Square, random};

/// The detours that one tour may try, and the reversals that may bring an end to a marked square,
/// for each square of the board.
const DETOURS_A_SQUARE: usize = 12;
const REVERSALS_A_SQUARE: usize = 50;

/// One detour in so many is kept although it leaves a little more open.
const SETBACK_ODDS: u32 = 10;
const SETBACK: usize = 3;

/// What it costs to try a detour, besides the work of the rules.
const SETUP_WORK: usize = 1_000;
const SETUP_WORK_A_SQUARE: usize = 10;

const SOLVABLE: &str = "a puzzle that is made of a solution has one";

/// A puzzle with its clues on `layout`, unless none is found near `tour`.
pub(super) fn fit(
    blank: &Puzzle,
    encoding: &Encoding,
    mut tour: Solution,
    layout: &[Square],
    recipe: &Recipe,
    rng: &mut Rng,
    meter: &mut WorkMeter,
) -> Result<Option<Puzzle>, Error> {
    let mut is_marked = vec![false; tour.len()];
    for &square in layout {
        is_marked[encoding.number(square)] = true;
    }
    let has_ends = move_ends(graph_of(encoding), &mut tour, &is_marked, rng);
    meter.add(tour.len() * REVERSALS_A_SQUARE)?;
    if !has_ends && recipe.kind == ClueKind::Waypoints {
        return Ok(None);
    }
    let mut draft = Draft::new(blank, tour, recipe, rng);
    let mut best = draft.solution.clone();
    let mut open = best.clone();
    for _ in 0..DETOURS_A_SQUARE * best.len() {
        let steps = (0..best.len()).filter(|&step| is_marked[draft.solution[step]]);
        let steps: Vec<usize> = steps.collect();
        let puzzle = draft.puzzle(&steps);
        let now_open = open_squares(&puzzle, recipe.top_level(), meter)?;
        let setback = SETBACK * usize::from(rng.u32(..SETBACK_ODDS) == 0);
        if now_open.len() <= open.len() + setback {
            if meets(&draft, &steps, &puzzle, now_open.is_empty(), meter)? {
                return Ok(Some(puzzle));
            }
            best.clone_from(&draft.solution);
            open = now_open;
        }
        let centre = *random::any(rng, &open)
            .or(random::any(rng, &best))
            .expect("it has squares");
        let other = detour(graph_of(&draft.encoding), &best, centre, rng, meter)?;
        draft.solution = other.unwrap_or_else(|| best.clone());
    }
    Ok(None)
}

fn graph_of(encoding: &Encoding) -> &Graph {
    match &encoding.game {
        Game::Tour { graph, .. } => graph,
        _ => unreachable!("only a tour has a layout"),
    }
}

/// Tries to bring both ends of the tour to marked squares, and says whether it did.
fn move_ends(graph: &Graph, tour: &mut [usize], is_marked: &[bool], rng: &mut Rng) -> bool {
    let last = tour.len() - 1;
    for _ in 0..2 {
        for _ in 0..REVERSALS_A_SQUARE * tour.len() {
            if is_marked[tour[last]] {
                break;
            }
            reverse_tail(graph, tour, rng);
        }
        tour.reverse();
    }
    is_marked[tour[0]] && is_marked[tour[last]]
}

/// The squares of which the rules of `level` leave something to find.
fn open_squares(puzzle: &Puzzle, level: Level, meter: &mut WorkMeter) -> Result<Vec<usize>, Error> {
    let encoding = Encoding::new(puzzle).expect(SOLVABLE);
    let mut solver = encoding.solver().expect(SOLVABLE);
    solver.deduce(level.rules_to_make()).expect(SOLVABLE);
    meter.add(solver.take_work() + SETUP_WORK + SETUP_WORK_A_SQUARE * encoding.squares.len())?;
    Ok(solver.open_places())
}

/// Whether the puzzle has one solution, and the level.
fn meets(
    draft: &Draft<'_>,
    steps: &[usize],
    puzzle: &Puzzle,
    is_solved_by_rules: bool,
    meter: &mut WorkMeter,
) -> Result<bool, Error> {
    let needs_search = draft.recipe.top_level() == Level::Expert;
    if needs_search == is_solved_by_rules || !draft.recipe.accepts(draft.level_of(steps, meter)?) {
        return Ok(false);
    }
    if !needs_search {
        return Ok(true);
    }
    let encoding = Encoding::new(puzzle).expect(SOLVABLE);
    Ok(assess(puzzle, &encoding, meter)?.solutions.len() == 1)
}
