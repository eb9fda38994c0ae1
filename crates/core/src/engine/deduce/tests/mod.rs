mod listing;

use std::collections::BTreeSet;

use super::tour::{Clues, Graph, Style, tour_solver};
use super::{Outcome, Rules, solve};
use crate::random::stream;
use crate::reduce::moves::path_through;
use crate::reduce::{Question, Unsolved};
use crate::run::WorkMeter;
use crate::testing::{constrained_problem, more_cases, pick, problem, small_problem, solutions};
use crate::{Path, Problem, Square, Verdict, tours};

fn assert_solves(problem: &Problem, path: &Path) {
    assert!(
        matches!(path.verdict(), Verdict::Open | Verdict::Closed),
        "{path}"
    );
    assert!(problem.check(path).is_ok(), "{path}");
}

#[test]
fn a_tour_is_found_exactly_when_the_plain_search_finds_one() {
    for seed in 0..more_cases(300) {
        let rng = &mut stream(155, seed);
        let problem = small_problem(rng);
        let Ok(question) = Question::new(&problem) else {
            continue;
        };
        let all = solutions(&problem);
        match Unsolved::split(solve(&question, rng, &mut WorkMeter::unwatched())).unwrap() {
            Ok(path) => assert!(all.contains(&problem.least(&path).to_string()), "{path}"),
            Err(reason) => assert!(all.is_empty(), "{problem:?}: {reason}"),
        }
    }
}

#[test]
fn local_search_finds_tours_that_meet_sparse_clues() {
    let settings = [
        ("9x8", "king"),
        ("10x10", "wazir"),
        ("8x8-0,0-7,0", "knight"),
    ];
    let mut found = 0;
    for seed in 0..30 {
        let rng = &mut stream(156, seed);
        let (board, piece) = pick(rng, &settings);
        let mut problem = problem(board, piece);
        let tour = tours::solve(&problem).unwrap().unwrap();
        for (step, square) in (1..).zip(tour.squares()) {
            if step == 5 || rng.u32(..15) == 0 {
                problem = problem.with_clue(step, square).unwrap();
            }
        }
        let question = Question::new(&problem).unwrap();
        let graph = Graph::new(&question);
        let mut solver = tour_solver(&graph, &Clues::new(&question), Style::Numbers).unwrap();
        solver.deduce(Rules::Search).unwrap();
        let meter = &mut WorkMeter::unwatched();
        if let Some(solution) = solver.search_locally(300_000, rng, meter).unwrap() {
            let squares: Vec<Square> = problem.board().squares().collect();
            let route: Vec<Square> = solution.iter().map(|&square| squares[square]).collect();
            assert_solves(
                &problem,
                &path_through(problem.board(), problem.piece(), &route),
            );
            found += 1;
        }
    }
    assert!(found >= 25, "{found}");
}

#[test]
fn clause_learning_finds_just_the_tours_of_the_plain_search() {
    let mut counts = [0; 3];
    for seed in 0..more_cases(400) {
        let rng = &mut stream(157, seed);
        let kinds = [small_problem, constrained_problem];
        let problem = pick(rng, &kinds)(rng);
        let Ok(question) = Question::new(&problem) else {
            continue;
        };
        let graph = Graph::new(&question);
        let clues = Clues::new(&question);
        let Ok(mut solver) = tour_solver(&graph, &clues, Style::Numbers) else {
            continue;
        };
        // The weakest rules leave the clauses most to do.
        let rules = [Rules::Beginner, Rules::LowMedium, Rules::Search][seed as usize % 3];
        let all = solutions(&problem);
        let learner = solver
            .deduce(rules)
            .ok()
            .and_then(|()| solver.learner(u64::MAX));
        let Some(mut learner) = learner.filter(|_| all.len() <= 200) else {
            continue;
        };
        let squares: Vec<Square> = problem.board().squares().collect();
        let meter = &mut WorkMeter::unwatched();
        let mut found = BTreeSet::new();
        while let Outcome::Found(tour) = learner.search(&|_| true, u64::MAX, meter).unwrap() {
            let route: Vec<Square> = tour.iter().map(|&square| squares[square]).collect();
            let path = path_through(problem.board(), problem.piece(), &route);
            found.insert(problem.least(&path).to_string());
        }
        counts[all.len().min(2)] += 1;
        assert_eq!(found, BTreeSet::from_iter(all), "{problem:?}");
    }
    assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
}
