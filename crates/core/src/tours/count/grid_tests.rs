//! The count on a grid against the plain search, and against the sweep that serves any graph.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use fastrand::Rng;

use super::plan::{CountPlan, Method, Setting, plan};
use super::{count, total};
use crate::testing::{more_cases, pick, puzzle, solutions};
use crate::{Board, Count, Piece, Problem, Run, Square, Symmetry, random};

/// A wazir's problem with a few holes, walls, joins, fixed ends and symmetries, in any mixture.
fn grid_problem(rng: &mut Rng, longest_side: u32) -> Problem {
    let [width, height] = [(); 2].map(|()| rng.u32(2..=longest_side));
    let square = |rng: &mut Rng| Square::new(rng.u32(..width) as i32, rng.u32(..height) as i32);
    let holes: BTreeSet<Square> = (0..pick(rng, &[0, 0, 1, 2])).map(|_| square(rng)).collect();
    let board = Board::with_holes(width, height, holes).unwrap();
    let mut problem = Problem::new(board, Piece::wazir())
        .closed(rng.u32(..3) == 0)
        .undirected(rng.u32(..4) == 0)
        .unique(rng.u32(..4) == 0);
    for _ in 0..rng.u32(..4) {
        let from = square(rng);
        let to = from.offset(pick(rng, problem.piece().moves()));
        let narrower = match rng.u32(..6) {
            0 => problem.clone().with_wall(from, to),
            1 => problem.clone().with_join(from, to),
            2 | 3 => problem.clone().with_start(from),
            4 => problem.clone().with_end(from),
            _ => Ok(problem.clone().with_symmetry(Symmetry::LEFT_RIGHT)),
        };
        problem = narrower.unwrap_or(problem);
    }
    problem
}

fn is_counted_on_a_grid(problem: &Problem) -> bool {
    let whole = Setting {
        is_in_one_piece: true,
        ..Setting::OF_SHARDS
    };
    let planned = plan(problem, whole, &mut || ControlFlow::Continue(()));
    matches!(planned, Ok(CountPlan::Terms(terms)) if terms.iter().any(|term| matches!(term.1, Method::Grid(_))))
}

fn counted(problem: &Problem, run: &Run) -> Count {
    count(problem, run, &mut |_| ControlFlow::Continue(())).unwrap()
}

fn check_cases(cases: u64, longest_side: u32, twin: impl Fn(&Problem) -> Count) {
    let mut with_tours = 0;
    for seed in 0..more_cases(cases) {
        let problem = grid_problem(&mut random::stream(longest_side.into(), seed), longest_side);
        if is_counted_on_a_grid(&problem) {
            let expected = twin(&problem);
            assert_eq!(
                total(&problem).unwrap(),
                expected,
                "{}",
                problem.description()
            );
            with_tours += u64::from(expected != Count::default());
        }
    }
    assert!(with_tours > cases / 5, "{with_tours}");
}

#[test]
fn small_grids_have_as_many_tours_as_the_plain_search_finds() {
    check_cases(500, 5, |problem| (solutions(problem).len() as u128).into());
}

#[test]
fn larger_grids_have_as_many_tours_as_the_sweep_finds() {
    check_cases(200, 8, |problem| counted(problem, &Run::new().route(1)));
}

#[test]
fn counts_grow_by_many_words_on_any_number_of_threads() {
    for words in ["150x6 wazir closed", "5x131 wazir", "14x16 wazir closed"] {
        let problem = puzzle(words);
        assert!(is_counted_on_a_grid(&problem));
        let by_sweep = counted(&problem, &Run::new().route(1).threads(2));
        assert!(by_sweep > u128::from(u64::MAX).into());
        assert_eq!(
            counted(&problem, &Run::new().threads(3)),
            by_sweep,
            "{words}"
        );
    }
}

#[test]
fn a_wide_board_in_two_narrow_halves_is_left_to_the_sweep() {
    let wall: String = (2..16).map(|y| format!(" wall:7,{y}-8,{y}")).collect();
    assert!(is_counted_on_a_grid(&puzzle("16x16 wazir closed")));
    assert!(!is_counted_on_a_grid(&puzzle(&format!(
        "16x16 wazir closed{wall}"
    ))));
}
