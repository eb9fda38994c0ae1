//! Compares walks and continuations with plain twins that keep a list of squares and nothing else.

use std::ops::ControlFlow;

use fastrand::Rng;

use crate::random::{mix, stream};
use crate::reduce::moves::path_through;
use crate::testing::{pick, small_problem, solutions};
use crate::tours::{Continuations, Rule, Walker};
use crate::{Problem, Record, Run, Square, Verdict};

fn free_neighbours(problem: &Problem, route: &[Square], of: Square) -> Vec<Square> {
    let reached = problem.piece().moves().iter().map(|&leap| of.offset(leap));
    reached
        .filter(|square| problem.board().contains(*square) && !route.contains(square))
        .collect()
}

fn breaks_no_demand(problem: &Problem, route: &[Square]) -> bool {
    let meets = |(step, square)| {
        (1..)
            .zip(route)
            .all(|(at, &on)| (at == step) == (on == square))
    };
    let can_close = match problem.board().square_count() {
        ..=2 => false,
        all if all == route.len() => problem
            .piece()
            .move_between(route[all - 1], route[0])
            .is_some(),
        _ => !free_neighbours(problem, route, route[0]).is_empty(),
    };
    problem.fixed_steps().into_iter().all(meets) && (can_close || !problem.is_closed())
}

fn longer_routes(problem: &Problem, route: &[Square]) -> Vec<Vec<Square>> {
    let longer = free_neighbours(problem, route, route[route.len() - 1])
        .into_iter()
        .map(|to| [route, &[to]].concat());
    longer
        .filter(|route| breaks_no_demand(problem, route))
        .collect()
}

fn beginnings(problem: &Problem) -> Vec<Vec<Square>> {
    let mut routes = match problem.beginning() {
        Some(path) => vec![path.squares().collect()],
        None => problem
            .board()
            .squares()
            .map(|square| vec![square])
            .collect::<Vec<_>>(),
    };
    routes.retain(|route| breaks_no_demand(problem, route));
    routes
}

fn line(problem: &Problem, route: &[Square]) -> String {
    format!(
        "{}\n",
        path_through(problem.board(), problem.piece(), route)
    )
}

fn with_a_clue(rng: &mut Rng) -> Problem {
    let problem = small_problem(rng);
    let squares: Vec<Square> = problem.board().squares().collect();
    let step = rng.u32(1..=squares.len() as u32) as usize;
    if rng.u32(..4) == 0 {
        problem.with_clue(step, pick(rng, &squares)).unwrap()
    } else {
        problem
    }
}

struct Settings {
    rule: Rule,
    seed: u64,
    moves: usize,
    backtracks: u64,
    retreat: usize,
}

/// The generator as the documentation of `Walker` gives it, without the library that the engine
/// takes it from.
fn documented_draw(state: &mut u64, choices: usize) -> usize {
    *state = state.wrapping_add(0x2d35_8dcc_aa6c_78a5);
    let product = u128::from(*state) * u128::from(*state ^ 0x8bb8_4b93_962e_acc9);
    ((((product as u64 ^ (product >> 64) as u64) >> 32) * choices as u64) >> 32) as usize
}

fn plain_walk(problem: &Problem, settings: &Settings, number: u64) -> Option<(String, u64)> {
    let starts = beginnings(problem);
    let a1 = Square::new(0, problem.board().height() as i32 - 1);
    let mut route = starts
        .iter()
        .find(|route| route[0] == a1)
        .or(starts.first())?
        .clone();
    let given = route.len();
    let mut state = mix(mix(settings.seed) ^ number);
    let most = if let Rule::List(list) = &settings.rule {
        list.len().min(settings.moves)
    } else {
        settings.moves
    };
    let mut tried = Vec::new();
    let mut longest = route.clone();
    let mut backtracks = 0;
    while route.len() - given < most && route.len() < problem.board().square_count() {
        let untried = |route: &[_]| {
            Vec::from_iter(
                longer_routes(problem, route)
                    .into_iter()
                    .filter(|r| !tried.contains(r)),
            )
        };
        if untried(&route).is_empty() {
            route.truncate(route.len().saturating_sub(settings.retreat).max(given));
            while untried(&route).is_empty() && route.len() > given {
                route.pop();
            }
            if untried(&route).is_empty() || backtracks == settings.backtracks {
                break;
            }
            backtracks += 1;
        }
        let mut choices = untried(&route);
        if matches!(settings.rule, Rule::Warnsdorff | Rule::WarnsdorffRandom) {
            let onward =
                |route: &Vec<Square>| free_neighbours(problem, route, route[route.len() - 1]).len();
            let fewest = choices.iter().map(onward).min();
            choices.retain(|route| Some(onward(route)) == fewest);
        }
        route = choices.remove(match &settings.rule {
            Rule::First | Rule::Warnsdorff => 0,
            Rule::Random | Rule::WarnsdorffRandom => documented_draw(&mut state, choices.len()),
            Rule::List(list) => {
                (list[route.len() - given] - 1).rem_euclid(choices.len() as i64) as usize
            }
        });
        tried.push(route.clone());
        if route.len() > longest.len() {
            longest = route.clone();
        }
    }
    Some((line(problem, &longest), backtracks))
}

fn collect(text: &mut String) -> impl FnMut(&[u8]) -> ControlFlow<()> {
    |batch| {
        text.push_str(str::from_utf8(batch).unwrap());
        ControlFlow::Continue(())
    }
}

/// One walker takes all the problems, as it does with a file of paths.
fn compare_walks(problems: &[Problem], settings: &Settings, count: u64) {
    let walker = Walker::new(settings.rule.clone())
        .seed(settings.seed)
        .moves(settings.moves);
    let mut walker = walker.backtracks(settings.backtracks, settings.retreat);
    let mut walked = 0;
    for problem in problems {
        let mut text = String::new();
        let walks = walker
            .walk(problem, count, &Run::new(), &mut collect(&mut text))
            .unwrap();
        let (lines, backtracks): (String, Vec<u64>) = (walked..walked + count)
            .filter_map(|number| plain_walk(problem, settings, number))
            .unzip();
        assert_eq!(
            text,
            lines,
            "{} by {:?}",
            problem.description(),
            settings.rule
        );
        let is_complete = |line: &&str| match line.parse().unwrap() {
            Record::Path(path) => path.square_count() == problem.board().square_count(),
            Record::Queens(_) | Record::Stars(_) => false,
        };
        let tally = (
            backtracks.len() as u64,
            text.lines().filter(is_complete).count() as u64,
            backtracks.iter().sum(),
        );
        assert_eq!((walks.count(), walks.complete(), walks.backtracks()), tally);
        walked += walks.count();
    }
}

#[test]
fn walks_agree_with_the_plain_twin() {
    for seed in 0..400 {
        let rng = &mut stream(1, seed);
        let list = Rule::List((0..rng.u32(..30)).map(|_| rng.i64(-3..12)).collect());
        let rule = pick(
            rng,
            &[
                Rule::Random,
                Rule::Random,
                Rule::First,
                list,
                Rule::Warnsdorff,
                Rule::WarnsdorffRandom,
            ],
        );
        let moves = pick(rng, &[0, 5, 99, usize::MAX, usize::MAX]);
        let backtracks = pick(rng, &[0, 0, 1, 20]);
        let settings = Settings {
            rule,
            seed,
            moves,
            backtracks,
            retreat: pick(rng, &[1, 1, 2, 5, usize::MAX]),
        };
        compare_walks(
            &[with_a_clue(rng), with_a_clue(rng), with_a_clue(rng)],
            &settings,
            pick(rng, &[1, 2, 19]),
        );
    }
}

#[test]
fn random_walks_in_bulk_agree_with_the_plain_twin() {
    let settings = [
        ("8x8", "knight"),
        ("10x10-0,9-4,4", "hop"),
        ("16x8", "king"),
        ("13x10", "zebra"),
        ("1x1", "king"),
        ("hexagon:5", "hex"),
    ];
    let problems =
        settings.map(|(board, piece)| Problem::new(board.parse().unwrap(), piece.parse().unwrap()));
    compare_walks(
        &problems,
        &Settings {
            rule: Rule::Random,
            seed: 7,
            moves: 999,
            backtracks: 0,
            retreat: 1,
        },
        41,
    );
}

#[test]
fn continuations_agree_with_the_plain_twin() {
    for plies in 0..4 {
        let mut continuations = Continuations::new(plies);
        for seed in 0..150 {
            let problem = with_a_clue(&mut stream(2, seed));
            let mut text = String::new();
            let listed = continuations
                .list(&problem, &mut collect(&mut text))
                .unwrap();
            let onward = |routes: Vec<Vec<_>>, _| {
                routes
                    .iter()
                    .flat_map(|r| longer_routes(&problem, r))
                    .collect()
            };
            let routes = (0..plies).fold(beginnings(&problem), onward);
            assert_eq!(
                text,
                routes
                    .iter()
                    .map(|route| line(&problem, route))
                    .collect::<String>()
            );
            assert_eq!(listed, routes.len() as u64);
        }
    }
}

#[test]
fn the_solvable_continuations_are_the_beginnings_of_the_solutions() {
    for seed in 0..120 {
        let problem = with_a_clue(&mut stream(6, seed))
            .undirected(false)
            .unique(false);
        let plies = seed as usize % 3;
        let mut all = String::new();
        let mut solvable = String::new();
        Continuations::new(plies)
            .list(&problem, &mut collect(&mut all))
            .unwrap();
        Continuations::new(plies)
            .solvable(true)
            .list(&problem, &mut collect(&mut solvable))
            .unwrap();
        // A listing spells each cycle once, so the closed tours are picked from the open ones.
        let mut tours = solutions(&problem.clone().closed(false));
        tours.retain(|tour| {
            !problem.is_closed() || tour.parse::<Record>().unwrap().verdict() == Verdict::Closed
        });
        let begins = |line: &&str| {
            tours
                .iter()
                .any(|tour| tour.starts_with(line.trim_end_matches('-')))
        };
        assert!(
            solvable.lines().eq(all.lines().filter(begins)),
            "{}",
            problem.description()
        );
    }
}
