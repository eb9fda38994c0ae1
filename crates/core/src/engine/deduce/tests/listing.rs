use std::ops::ControlFlow;

use fastrand::Rng;

use crate::engine::deduce::list;
use crate::reduce::Question;
use crate::reduce::moves::path_through;
use crate::run::Request;
use crate::testing::{more_cases, pick, small_problem, solutions};
use crate::{Problem, Progress, Run, Shard, Sink, Square, random, tours};

/// A small problem with a few clues: those of a solution if it has one, and now and then any
/// others.
fn small_puzzle(rng: &mut Rng) -> Problem {
    let mut problem = small_problem(rng);
    let mut squares: Vec<Square> = problem.board().squares().collect();
    match tours::find(&problem, rng.u64(..), &mut |_| ControlFlow::Continue(())).unwrap() {
        Ok(tour) if rng.u32(..6) > 0 => squares = tour.squares().collect(),
        _ => random::shuffle(rng, &mut squares),
    }
    for _ in 0..rng.u32(1..=3) {
        let (step, square) = pick(rng, &(1..).zip(squares.iter().copied()).collect::<Vec<_>>());
        problem = problem.with_clue(step, square).unwrap();
    }
    problem
}

/// Gathers lines, and stops at the first checkpoint after some have come.
#[derive(Default)]
struct Lines {
    lines: Vec<String>,
    stops: bool,
    checkpoint: Option<crate::Checkpoint>,
}

impl Sink for Lines {
    fn lines(&mut self, batch: &[u8]) -> ControlFlow<()> {
        self.lines
            .extend(String::from_utf8_lossy(batch).lines().map(str::to_owned));
        ControlFlow::Continue(())
    }

    fn progress(&mut self, progress: &Progress<'_>) -> ControlFlow<()> {
        self.checkpoint = progress.checkpoint();
        if self.stops && !self.lines.is_empty() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

fn list_by_steps(problem: &Problem, run: &Run, sink: &mut Lines) {
    if let Ok(question) = Question::unrefuted(problem) {
        list(&question, Request::listing("test", run, sink)).unwrap();
    }
}

fn listed(problem: &Problem, run: &Run) -> Vec<String> {
    let mut sink = Lines::default();
    list_by_steps(problem, run, &mut sink);
    sink.lines
}

fn sorted(mut lines: Vec<String>) -> Vec<String> {
    lines.sort();
    lines
}

#[test]
fn listings_shards_and_single_answers_agree_with_the_plain_search() {
    for seed in 0..more_cases(300) {
        let problem = small_puzzle(&mut random::stream(6, seed));
        let all = solutions(&problem);
        let name = problem.description().to_string();
        assert_eq!(sorted(listed(&problem, &Run::new())), all, "{name}");
        let shards = (0..3)
            .flat_map(|index| listed(&problem, &Run::new().shard(Shard::new(index, 3).unwrap())));
        assert_eq!(sorted(shards.collect()), all, "{name}");
        match tours::find(&problem, seed, &mut |_| ControlFlow::Continue(())).unwrap() {
            Ok(tour) => assert!(all.contains(&tour.to_string()), "{name}: {tour}"),
            Err(reason) => assert!(all.is_empty(), "{name}: {reason}"),
        }
    }
}

#[test]
fn threads_keep_the_order_and_a_checkpoint_loses_nothing() {
    let problem = Problem::new("4x4".parse().unwrap(), "king".parse().unwrap());
    let problem = problem
        .with_clue(5, Square::new(1, 1))
        .unwrap()
        .with_clue(12, Square::new(3, 0))
        .unwrap();
    let all = listed(&problem, &Run::new());
    assert_eq!(listed(&problem, &Run::new().threads(3)), all);
    let mut first = Lines {
        stops: true,
        ..Lines::default()
    };
    list_by_steps(&problem, &Run::new(), &mut first);
    let rest = listed(&problem, &Run::new().resume(first.checkpoint.unwrap()));
    assert!(!rest.is_empty());
    assert_eq!(sorted([first.lines, rest].concat()), sorted(all));
}

#[test]
fn puzzles_that_keep_a_third_of_a_tour_are_solved() {
    for (board, piece) in [
        ("9x9", "wazir"),
        ("10x10", "king"),
        ("8x8", "knight"),
        ("10x10", "hop"),
    ] {
        for seed in 0..5 {
            let find = |problem: &Problem| {
                tours::find(problem, seed, &mut |_| ControlFlow::Continue(()))
                    .unwrap()
                    .unwrap()
            };
            let open = Problem::new(board.parse().unwrap(), piece.parse().unwrap());
            let mut clues: Vec<_> = (1..).zip(find(&open).squares()).collect();
            random::shuffle(&mut random::stream(seed, 0), &mut clues);
            clues.truncate(clues.len() / 3);
            let tour = find(&clues.iter().fold(open, |problem, &(step, at)| {
                problem.with_clue(step, at).unwrap()
            }));
            assert!(tour.verdict().is_complete());
            assert!(
                clues
                    .iter()
                    .all(|&(step, square)| tour.squares().nth(step - 1) == Some(square))
            );
        }
    }
}

/// A tour of the board, of which the problem keeps all steps but those that `is_free`.
fn keeping(open: Problem, is_free: impl Fn(usize) -> bool) -> (Problem, String) {
    let tour = tours::solve(&open).unwrap().unwrap();
    let kept = (1..)
        .zip(tour.squares())
        .filter(|&(step, _)| !is_free(step));
    let with = |problem: Problem, (step, at)| problem.with_clue(step, at).unwrap();
    (kept.fold(open, with), tour.to_string())
}

#[test]
fn a_large_board_lists_the_tours_through_its_clues() {
    for (board, piece, closed) in [
        ("41x40", "king", false),
        ("42x42", "wazir", true),
        ("50x40", "knight", false),
    ] {
        let open = Problem::new(board.parse().unwrap(), piece.parse().unwrap()).closed(closed);
        // The free steps lie across the ends of words, and across the end of the tour.
        let last = open.board().square_count();
        let is_free = |step| step < 4 || (57..70).contains(&step) || step > last - 3;
        let (problem, tour) = keeping(open, is_free);
        let all = sorted(listed(&problem, &Run::new()));
        assert!(all.contains(&tour), "{board}");
        assert_eq!(all, every_way_to_fill(&problem), "{board}");
    }
}

/// The plain twin for a large board with few free steps.
fn every_way_to_fill(problem: &Problem) -> Vec<String> {
    let fixed = problem.fixed_steps();
    let is_free = |at: &Square| fixed.iter().all(|(_, square)| square != at);
    let free: Vec<Square> = problem.board().squares().filter(is_free).collect();
    let mut routes: Vec<Vec<Square>> = vec![Vec::new()];
    for step in 1..=problem.board().square_count() {
        let given = fixed.iter().find(|(number, _)| *number == step);
        let squares = given.map_or(&free[..], |(_, at)| std::slice::from_ref(at));
        let longer = |route: &Vec<Square>, &at: &Square| {
            let is_move = route
                .last()
                .is_none_or(|&last| problem.piece().joins(last, at));
            (is_move && !route.contains(&at)).then(|| [route, &[at][..]].concat())
        };
        let ways = |route| squares.iter().filter_map(move |at| longer(route, at));
        routes = routes.iter().flat_map(ways).collect();
    }
    let closes = |route: &&Vec<Square>| problem.piece().joins(route[0], route[route.len() - 1]);
    let tours = routes
        .iter()
        .filter(|route| !problem.is_closed() || closes(route));
    let line = |route: &Vec<Square>| path_through(problem.board(), problem.piece(), route);
    sorted(tours.map(|route| line(route).to_string()).collect())
}
