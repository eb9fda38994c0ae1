//! The listings, counts and samples of stars against a plain twin.

use std::collections::HashMap;
use std::ops::ControlFlow;

use fastrand::Rng;

use crate::engine::stars::stir;
use crate::random::{place, stream};
use crate::reduce::StarGrid;
use crate::testing::{keep_in, more_cases, pick, shards_of};
use crate::{
    Count, ErrorKind, Puzzle, Record, Run, SampleMethod, Square, Stars, StarsProblem, Verdict,
    stars,
};

pub(crate) fn problem(words: &str) -> StarsProblem {
    match format!("puzzle {words}").parse() {
        Ok(Puzzle::Stars(problem)) => problem,
        other => panic!("{words}: {other:?}"),
    }
}

/// The twin of every search for stars: all solutions, ascending. It tries each square of each row,
/// and turns back once a region has no square left.
pub(crate) fn solutions(problem: &StarsProblem) -> Vec<Stars> {
    let mut last_rows = vec![0; problem.size() as usize];
    for square in problem.squares() {
        last_rows[problem.region(square).unwrap_or(0)] = square.y();
    }
    let mut found = Vec::new();
    extend(problem, &last_rows, &mut Vec::new(), &mut found);
    found.retain(|stars| !problem.is_unique() || problem.least(stars) == *stars);
    found
}

fn extend(
    problem: &StarsProblem,
    last_rows: &[i32],
    stars: &mut Vec<Square>,
    found: &mut Vec<Stars>,
) {
    let each = problem.each() as usize;
    let y = (stars.len() / each) as i32;
    let in_region = |stars: &[Square], region| {
        stars
            .iter()
            .filter(|&&it| problem.region(it) == region)
            .count()
    };
    let is_lost =
        |(region, &last): (usize, &i32)| last < y && in_region(stars, Some(region)) < each;
    if problem.has_regions() && last_rows.iter().enumerate().any(is_lost) {
        return;
    }
    if y == problem.size() as i32 {
        if problem.stars().iter().all(|given| stars.contains(given)) {
            found.push(Stars::new(problem.size(), problem.each(), stars.clone()).unwrap());
        }
        return;
    }
    for square in (0..problem.size() as i32).map(|x| Square::new(x, y)) {
        let touches = |it: &Square| it.x().abs_diff(square.x()) < 2 && it.y().abs_diff(y) < 2;
        if stars.last().is_none_or(|&last| last < square)
            && !stars.iter().rev().take(2 * each).any(touches)
            && !problem.blocked().contains(&square)
            && stars.iter().filter(|it| it.x() == square.x()).count() < each
            && (!problem.has_regions() || in_region(stars, problem.region(square)) < each)
        {
            stars.push(square);
            extend(problem, last_rows, stars, found);
            stars.pop();
        }
    }
}

/// A small problem that often has a few solutions. Its regions need not be connected.
pub(crate) fn random_problem(rng: &mut Rng) -> StarsProblem {
    let (size, each) = pick(
        rng,
        &[
            (1, 1),
            (3, 1),
            (4, 1),
            (5, 1),
            (6, 1),
            (6, 1),
            (7, 1),
            (7, 1),
        ],
    );
    with_random_constraints(&StarsProblem::new(size, each).unwrap(), rng)
}

pub(crate) fn with_random_constraints(empty: &StarsProblem, rng: &mut Rng) -> StarsProblem {
    let squares: Vec<Square> = empty.squares().collect();
    let mut problem = empty.clone();
    let solution = stars::find(empty, rng.u64(..), &mut |_| ControlFlow::Continue(()));
    let solution = solution
        .unwrap()
        .map_or(squares.clone(), |it| it.squares().to_vec());
    if rng.u32(..4) > 0 && solution.len() == (empty.size() * empty.each()) as usize {
        let mut nearest = |square: &Square| {
            let distance =
                |star: &Square| star.x().abs_diff(square.x()) + star.y().abs_diff(square.y());
            let stars = solution.iter().enumerate();
            let nearest = stars.min_by_key(|(_, star)| distance(star) * rng.u32(2..6));
            nearest.unwrap().0 / empty.each() as usize
        };
        problem = problem
            .with_regions(squares.iter().map(&mut nearest))
            .unwrap();
    }
    for _ in 0..rng.u32(..9).saturating_sub(5) {
        let from = if rng.u32(..5) == 0 {
            &squares
        } else {
            &solution
        };
        problem = problem.with_star(pick(rng, from)).unwrap();
    }
    for _ in 0..rng.u32(..12).saturating_sub(5) {
        problem = problem.with_blocked(pick(rng, &squares)).unwrap();
    }
    problem
}

/// Some of them have two stars.
fn cases(stream_number: u64, count: u64) -> impl Iterator<Item = (StarsProblem, Rng)> {
    (0..more_cases(count)).map(move |seed| {
        let mut rng = stream(stream_number, seed);
        let problem = match seed % 25 {
            0 => with_random_constraints(&StarsProblem::new(rng.u32(7..=9), 2).unwrap(), &mut rng),
            _ => random_problem(&mut rng),
        };
        (problem.unique(rng.u32(..4) == 0), rng)
    })
}

fn lines(problem: &StarsProblem) -> Vec<String> {
    solutions(problem).iter().map(Stars::to_string).collect()
}

#[test]
fn lists_counts_and_finds_agree_with_the_plain_search() {
    for (problem, mut rng) in cases(701, 200) {
        let expected = lines(&problem);
        let mut text = Vec::new();
        let run = Run::new().threads(rng.u32(1..=2) as usize);
        let listed = stars::list(&problem, &run, &mut keep_in(&mut text)).unwrap();
        assert_eq!(listed.is_err(), expected.is_empty(), "{problem:?}");
        assert_eq!(
            Vec::from_iter(String::from_utf8(text).unwrap().lines()),
            expected
        );
        assert_eq!(
            stars::total(&problem).unwrap(),
            Count::from(expected.len() as u128)
        );
        match stars::solve(&problem).unwrap() {
            Ok(solution) => assert!(expected.contains(&solution.to_string()), "{problem:?}"),
            Err(reason) => assert!(expected.is_empty(), "{problem:?}: {reason}"),
        }
    }
}

#[test]
fn shards_that_are_stopped_and_resumed_make_up_the_job() {
    for (problem, mut rng) in cases(702, 50) {
        let expected = lines(&problem);
        let mut listed = Vec::new();
        for (run, mut interrupter) in shards_of(&mut rng) {
            listed.extend(interrupter.list(run, |run, sink| stars::list(&problem, run, sink)));
        }
        let mut sorted = expected.clone();
        sorted.sort();
        listed.sort();
        assert_eq!(listed, sorted, "{problem:?}");
        let counts = shards_of(&mut rng)
            .into_iter()
            .map(|(run, mut interrupter)| {
                interrupter.count(run, |run, watch| stars::count(&problem, run, watch))
            });
        assert_eq!(
            counts.sum::<Count>(),
            Count::from(expected.len() as u128),
            "{problem:?}"
        );
    }
}

#[test]
fn one_star_is_hertzsprungs_problem() {
    // Riordan's recurrence for permutations without neighbouring values side by side.
    let mut ways: Vec<i128> = vec![1, 1, 0, 0];
    for n in 4..=13 {
        let before = |back: usize| ways[n - back];
        let m = n as i128;
        ways.push(
            (m + 1) * before(1) - (m - 2) * before(2) - (m - 5) * before(3) + (m - 3) * before(4),
        );
    }
    for (size, &ways) in (0..).zip(&ways).skip(1) {
        let total = stars::total(&StarsProblem::new(size, 1).unwrap()).unwrap();
        assert_eq!(total, Count::from(ways as u128));
    }
}

#[test]
fn a_count_without_memory_is_the_same() {
    let problem = StarsProblem::new(9, 2).unwrap();
    let go_on = &mut |_: &crate::Progress| ControlFlow::Continue(());
    assert_eq!(
        stars::count(&problem, &Run::new().memory(0), go_on),
        Ok(664.into())
    );
}

#[test]
fn a_record_is_accepted_exactly_if_it_is_a_solution() {
    for (problem, mut rng) in cases(703, 100) {
        let problem = problem.unique(false);
        let all = solutions(&problem);
        let empty = StarsProblem::new(problem.size(), problem.each()).unwrap();
        for seed in 0..5 {
            let Ok(other) = stars::find(&empty, seed, &mut |_| ControlFlow::Continue(())).unwrap()
            else {
                break;
            };
            let mut squares = all.get(seed as usize).unwrap_or(&other).squares().to_vec();
            if rng.bool() {
                let moved = place(&mut rng, squares.len());
                squares[moved] = Square::new(rng.u32(..=problem.size()) as i32, squares[moved].y());
            }
            let record = Stars::new(problem.size(), problem.each(), squares).unwrap();
            let is_accepted = record.verdict() == Verdict::Valid && problem.check(&record).is_ok();
            assert_eq!(is_accepted, all.contains(&record), "{problem:?}: {record}");
            assert_eq!(record.to_string().parse(), Ok(Record::Stars(record)));
        }
        let puzzle = Puzzle::Stars(problem);
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    }
}

/// Pearson's statistic stays within five of its standard deviations.
fn assert_even(draws: &[String], solutions: &[String]) {
    let mut counts: HashMap<&String, f64> = solutions.iter().map(|it| (it, 0.0)).collect();
    for line in draws {
        *counts.get_mut(line).expect("it is a solution") += 1.0;
    }
    let kinds = solutions.len() as f64;
    let mean = draws.len() as f64 / kinds;
    let statistic: f64 = counts
        .values()
        .map(|count| (count - mean).powi(2) / mean)
        .sum();
    assert!(
        statistic < kinds + 5.0 * (2.0 * kinds).sqrt(),
        "{statistic}"
    );
}

#[test]
fn a_sample_is_even() {
    let problem = problem("6x6-0,0 stars");
    let mut text = Vec::new();
    let how = stars::sample(&problem, 4000, 1, &Run::new(), &mut keep_in(&mut text));
    assert_eq!(how, Ok(Ok(SampleMethod::Exact)));
    let text = String::from_utf8(text).unwrap();
    assert_even(
        &Vec::from_iter(text.lines().map(String::from)),
        &lines(&problem),
    );
}

#[test]
fn swaps_forget_where_they_began() {
    let problem = problem("8x8-1,1 stars star:0,7");
    let grid = StarGrid::new(&problem).unwrap();
    let first = stars::solve(&problem).unwrap().unwrap();
    let mut columns = [[0.0f64; 8]; 2];
    for seed in 0..400 {
        let mut solution: Vec<usize> = first
            .squares()
            .iter()
            .filter_map(|&it| problem.number(it))
            .collect();
        assert!(stir(&grid, &mut solution, &mut stream(704, seed)));
        let record = grid.record(&solution);
        assert!(record.verdict() == Verdict::Valid && problem.check(&record).is_ok());
        columns[0][solution[0]] += 1.0 / 400.0;
    }
    let all = solutions(&problem);
    for solution in &all {
        columns[1][solution.squares()[0].x() as usize] += 1.0 / all.len() as f64;
    }
    assert!(
        (0..8).all(|x| (columns[0][x] - columns[1][x]).abs() < 0.07),
        "{columns:?}"
    );
}

#[test]
fn faults_name_both_stars() {
    let fault = |line: &str| {
        line.parse::<Record>()
            .unwrap()
            .verdict()
            .fault()
            .unwrap()
            .to_string()
    };
    assert_eq!(fault("stars 4 1 1,2,-,-"), "the stars at 1,0 and 2,1 touch");
    assert_eq!(
        fault("stars 4 1 1,4,-,-"),
        "the star at 4,1 is off the board"
    );
    assert_eq!(
        fault("stars 4 1 1,3,1,-"),
        "the star at 1,2 is one too many in its column, after the star at 1,0"
    );
    assert_eq!(
        fault("stars 5 2 0+2+4,-,-,-,-"),
        "the star at 4,0 is one too many in its row, after the star at 2,0"
    );
}

#[test]
fn bad_lines_name_their_cause() {
    for (words, cause) in [
        (
            "2x2 stars regions:aa/aa",
            "too few regions: a board of 2x2 needs 2, and this has 1",
        ),
        (
            "2x2 stars regions:ab/ca",
            "too many regions: a board of 2x2 needs 2, and this has 3",
        ),
        ("2x2 stars regions:ab", "the regions have 1 rows, not 2"),
        (
            "2x2 stars regions:ab/a",
            "'a' is not a row of regions: write 2 letters",
        ),
        ("4x5 stars", "stars need a square board, not 4x5"),
        (
            "4x4 stars each:0",
            "a row of the 4x4 board takes from 1 to 4 stars, not 0",
        ),
        (
            "4x4 stars each:1 each:2",
            "'each:2' contradicts an earlier word",
        ),
        ("4x4 stars star:4,0", "the star at 4,0 is off the 4x4 board"),
    ] {
        assert_eq!(
            format!("puzzle {words}")
                .parse::<Puzzle>()
                .unwrap_err()
                .to_string(),
            cause
        );
    }
    assert_eq!(
        StarsProblem::new(53, 1).unwrap_err().kind(),
        ErrorKind::Limit
    );
}
