//! Small seeded puzzles with any number of solutions.

use std::ops::ControlFlow;

use fastrand::Rng;

use crate::random::shuffle;
use crate::testing::{pick, small_setting};
use crate::{Problem, Puzzle, QueensProblem, Square, Symmetry, tours};

/// A small tour puzzle with any mix of constraints, most of them taken from one tour.
pub(super) fn random_tour_puzzle(rng: &mut Rng) -> Puzzle {
    let (board, piece) = small_setting(rng);
    let mut problem = Problem::new(board, piece).closed(rng.u32(..4) == 0);
    let squares: Vec<Square> = problem.board().squares().collect();
    let mut route =
        match tours::find(&problem, rng.u64(..), &mut |_| ControlFlow::Continue(())).unwrap() {
            Ok(path) => path.squares().collect(),
            Err(_) => squares.clone(),
        };
    if rng.u32(..5) == 0 {
        let [one, other] = [(); 2].map(|()| rng.u32(..route.len() as u32) as usize);
        route.swap(one, other);
    }
    let [ends, steps, waypoints, joins, walls] = [(); 5].map(|()| pick(rng, &[0, 0, 1, 4]));
    for (place, &square) in route.iter().enumerate() {
        let is_end = place == 0 || place == route.len() - 1;
        if rng.u32(..10) < if is_end { 10 * ends } else { steps } {
            problem = problem.with_clue(place + 1, square).unwrap();
        }
        if rng.u32(..10) < waypoints {
            problem = problem.with_waypoint(square).unwrap();
        }
        if rng.u32(..10) < joins {
            let next = route[(place + 1) % route.len()];
            problem = problem.clone().with_join(square, next).unwrap_or(problem);
        }
        if rng.u32(..5) < walls {
            problem = problem
                .clone()
                .with_wall(square, pick(rng, &squares))
                .unwrap_or(problem);
        }
    }
    if rng.u32(..8) == 0 {
        let suitable = Symmetry::named().filter(|named| named.suits(problem.piece()));
        let symmetry = pick(rng, &suitable.collect::<Vec<_>>());
        problem = problem.with_symmetry(symmetry);
    }
    problem.into()
}

pub(super) fn random_queens_puzzle(rng: &mut Rng) -> Puzzle {
    let size = rng.u32(1..=7);
    let mut squares: Vec<i32> = (0..(size * size) as i32).collect();
    shuffle(rng, &mut squares);
    let square = |number: &i32| Square::new(number % size as i32, number / size as i32);
    let mut squares = squares.iter().map(square);
    let mut problem = QueensProblem::new(size).unwrap();
    for queen in squares.by_ref().take(rng.u32(..3) as usize) {
        problem = problem.with_queen(queen).unwrap();
    }
    for blocked in squares.take(rng.u32(..2 * size) as usize) {
        problem = problem.with_blocked(blocked).unwrap();
    }
    if rng.u32(..4) == 0 {
        problem = problem.with_symmetry(pick(rng, &Symmetry::named().collect::<Vec<_>>()));
    }
    problem.into()
}
