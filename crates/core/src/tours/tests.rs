//! The front doors against the plain search.

use std::ops::ControlFlow;

use super::*;
use crate::testing::{
    constrained_problem, keep_in, more_cases, pick, problem, random_walk, solutions,
};
use crate::{Problem, Run, Shard, Square, Symmetry, random};

#[test]
fn undoing_keeps_the_longest_beginning_that_can_be_finished() {
    for seed in 0..40 {
        let mut rng = random::stream(5, seed);
        let open = pick(
            &mut rng,
            &[
                problem("5x4", "knight"),
                problem("5x5", "hop"),
                problem("4x4", "wazir"),
            ],
        );
        let walk = random_walk(&mut rng, open.board(), open.piece(), usize::MAX);
        let closed = rng.bool();
        let keeping = |steps| {
            let mut kept = walk.clone();
            kept.truncate(steps);
            Problem::continuing(kept).unwrap().closed(closed)
        };
        let longest = (1..=walk.square_count())
            .rev()
            .find(|&steps| !solutions(&keeping(steps)).is_empty());
        let undone = undo(&keeping(usize::MAX), &mut |_| ControlFlow::Continue(())).unwrap();
        assert_eq!(
            undone.ok(),
            longest.map(|steps| (keeping(steps), steps)),
            "{walk}"
        );
    }
}

fn listed(problem: &Problem, shards: u32) -> Vec<String> {
    let mut text = Vec::new();
    for index in 0..shards {
        let run = Run::new().shard(Shard::new(index, shards).unwrap());
        let listed = list(problem, &run, &mut keep_in(&mut text)).unwrap();
        assert!(listed.is_ok() || text.is_empty());
    }
    let mut lines: Vec<String> = String::from_utf8(text)
        .unwrap()
        .lines()
        .map(str::to_owned)
        .collect();
    lines.sort();
    lines
}

#[test]
fn constraints_filter_the_plain_list() {
    let mut solvable = 0;
    for seed in 0..more_cases(400) {
        let problem = constrained_problem(&mut random::stream(12, seed));
        let name = format!("{seed}: {}", problem.description());
        let all = solutions(&problem);
        assert_eq!(listed(&problem, 1 + (seed % 8 == 0) as u32), all, "{name}");
        match find(&problem, seed, &mut |_| ControlFlow::Continue(())).unwrap() {
            Ok(tour) => assert!(all.contains(&tour.to_string()), "{name}: {tour}"),
            Err(reason) => assert!(all.is_empty(), "{name}: {reason}"),
        }
        solvable += usize::from(!all.is_empty());
    }
    assert!(solvable > 80, "{solvable}");
}

#[test]
fn a_proof_names_the_walls_and_joins_that_it_needs() {
    let at = Square::new;
    let cornered = problem("8x8", "knight")
        .closed(true)
        .with_wall(at(3, 3), at(4, 5))
        .unwrap()
        .with_wall(at(0, 0), at(1, 2))
        .unwrap()
        .with_join(at(5, 5), at(6, 3))
        .unwrap();
    let reason = solve(&cornered).unwrap().unwrap_err().to_string();
    assert!(
        reason.starts_with("with the wall 0,0-1,2, one can reach 0,0 only from 2,1"),
        "{reason}"
    );
    let odd = problem("7x7", "knight")
        .closed(true)
        .with_wall(at(0, 0), at(1, 2))
        .unwrap();
    assert!(
        !solve(&odd)
            .unwrap()
            .unwrap_err()
            .to_string()
            .contains("wall")
    );
}

#[test]
fn walls_and_joins_are_kept_on_big_boards() {
    for (board, piece) in [
        ("200x200", "knight"),
        ("8x6000", "knight"),
        ("150x150", "wazir"),
        ("6x5000", "king"),
    ] {
        let mut rng = random::stream(13, 0);
        let mut problem = problem(board, piece).closed(true);
        let tour: Vec<Square> = solve(&problem).unwrap().unwrap().squares().collect();
        for _ in 0..6 {
            let step = 1 + random::place(&mut rng, tour.len() - 2);
            problem = problem.with_join(tour[step], tour[step + 1]).unwrap();
            for other in problem
                .piece()
                .clone()
                .moves()
                .iter()
                .map(|&leap| tour[step].offset(leap))
            {
                if problem.board().contains(other)
                    && !tour[step - 1..=step + 1].contains(&other)
                    && rng.bool()
                {
                    problem = problem.with_wall(tour[step], other).unwrap();
                }
            }
        }
        let found = find(&problem, 1, &mut |_| ControlFlow::Continue(()))
            .unwrap()
            .unwrap();
        assert_eq!(
            (found.verdict(), problem.check(&found)),
            (crate::Verdict::Closed, Ok(())),
            "{board}"
        );
    }
}

#[test]
fn big_boards_have_tours_with_symmetries_and_waypoints() {
    let via = |problem: Problem| {
        let waypoints = [(3, 3), (17, 17), (4, 15), (18, 1), (10, 10), (1, 1)];
        waypoints
            .into_iter()
            .try_fold(problem, |problem, (x, y)| {
                problem.with_waypoint(Square::new(x, y))
            })
            .unwrap()
    };
    for problem in [
        problem("60x60", "knight")
            .closed(true)
            .with_symmetry(Symmetry::HALF_TURN),
        problem("62x62", "knight")
            .closed(true)
            .with_symmetry(Symmetry::QUARTER_TURN),
        problem("41x41", "knight").with_symmetry(Symmetry::HALF_TURN),
        problem("40x50", "wazir")
            .closed(true)
            .with_symmetry(Symmetry::LEFT_RIGHT),
        problem("40x40", "king").with_symmetry(Symmetry::TOP_BOTTOM),
        via(problem("20x20", "wazir")),
        via(problem("24x24", "knight").closed(true)),
        via(problem("20x20", "king")
            .with_start(Square::new(0, 5))
            .unwrap()),
    ] {
        let tour = solve(&problem).unwrap().unwrap();
        assert!(tour.verdict().is_complete(), "{}", problem.description());
        assert_eq!(problem.check(&tour), Ok(()), "{}", problem.description());
    }
    let reason = solve(
        &problem("1000x1000", "knight")
            .closed(true)
            .with_symmetry(Symmetry::QUARTER_TURN),
    );
    assert_eq!(reason.unwrap().unwrap_err().kind(), ReasonKind::Symmetry);
}
