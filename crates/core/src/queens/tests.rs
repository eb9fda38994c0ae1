//! Every front door against the plain twin: try every column of every row, and filter the list.

use std::collections::HashMap;
use std::ops::ControlFlow;

use fastrand::Rng;

use super::count::count_on;
use super::list::list_on;
use super::reduce::reduce;
use super::sample::Drawing;
use super::{find, for_each, list, sample, solve};
use crate::cpu::Detected;
use crate::testing::{holding, more_cases, shards_of};
use crate::{
    Checkpoint, ErrorKind, Placement, Progress, QueensProblem, Record, Run, SampleMethod, Shard,
    Sink, Square, Symmetry, Verdict, random,
};

/// The completions of `given`, ascending.
fn plain(given: &Placement) -> Vec<Placement> {
    let size = given.size();
    let queens = given.queens();
    let Some(y) = (0..size as i32).find(|&y| queens.iter().all(|queen| queen.y() != y)) else {
        return vec![given.clone()];
    };
    let is_safe = |&x: &i32| {
        let attacks = |queen: &Square| [0, (queen.y() - y).abs()].contains(&(queen.x() - x).abs());
        !queens.iter().any(attacks)
    };
    let with = |x| Placement::new(size, [queens, &[Square::new(x, y)]].concat()).unwrap();
    let safe = (0..size as i32).filter(is_safe);
    safe.flat_map(|x| plain(&with(x))).collect()
}

fn empty(size: u32) -> Placement {
    Placement::new(size, []).unwrap()
}

fn all(size: u32) -> QueensProblem {
    QueensProblem::new(size).unwrap()
}

fn image(placement: &Placement, symmetry: Symmetry) -> Placement {
    let size = placement.size();
    let queens = placement.queens().iter();
    Placement::new(size, queens.map(|&at| symmetry.square(at, size, size))).unwrap()
}

fn meets(problem: &QueensProblem, solution: &Placement) -> bool {
    let has_queen = |square| solution.queens().contains(square);
    let is_kept = |&symmetry: &Symmetry| image(solution, symmetry) == *solution;
    problem.queens().iter().all(has_queen)
        && !problem.blocked().iter().any(has_queen)
        && problem.symmetries().iter().all(is_kept)
}

fn problem(line: &str) -> QueensProblem {
    match format!("puzzle {line}").parse().unwrap() {
        crate::Puzzle::Queens(problem) => problem,
        _ => panic!("{line} is no queens problem"),
    }
}

fn text<'a>(solutions: impl IntoIterator<Item = &'a Placement>) -> String {
    let lines = solutions.into_iter();
    lines.map(|solution| format!("{solution}\n")).collect()
}

/// Keeps lines, and stops with a checkpoint once it has enough.
#[derive(Default)]
struct Collector {
    text: String,
    stop_after: Option<usize>,
    checkpoint: Option<Checkpoint>,
}

impl Sink for Collector {
    fn lines(&mut self, batch: &[u8]) -> ControlFlow<()> {
        self.text += std::str::from_utf8(batch).unwrap();
        ControlFlow::Continue(())
    }

    fn progress(&mut self, progress: &Progress<'_>) -> ControlFlow<()> {
        if self.stop_after.is_none_or(|bytes| self.text.len() < bytes) {
            return ControlFlow::Continue(());
        }
        self.checkpoint = progress.checkpoint();
        ControlFlow::Break(())
    }
}

fn listed(wanted: &QueensProblem, run: &Run, cpu: Detected) -> String {
    let mut collector = Collector::default();
    let listed = list_on(cpu, wanted, run, &mut collector).unwrap();
    assert!(listed.is_ok() || collector.text.is_empty());
    collector.text
}

fn counted(wanted: &QueensProblem, run: &Run, cpu: Detected) -> usize {
    count_on(cpu, wanted, run, &mut |_| ControlFlow::Continue(()))
        .unwrap()
        .saturating_u64() as usize
}

fn assert_solutions(wanted: &QueensProblem, expected: &[Placement]) {
    for (cpu, threads) in Detected::all().zip([3, 1, 2]) {
        let run = Run::new().threads(threads);
        assert_eq!(listed(wanted, &run, cpu), text(expected), "{wanted:?}");
        assert_eq!(counted(wanted, &run, cpu), expected.len(), "{wanted:?}");
    }
}

fn found(problem: &QueensProblem, seed: Option<u64>) -> Option<Placement> {
    let solution = match seed {
        Some(seed) => find(problem, seed, &mut |_| ControlFlow::Continue(())),
        None => solve(problem),
    };
    let solution = solution.unwrap().ok()?;
    assert_eq!(solution.verdict(), Verdict::Valid, "{problem:?}");
    assert!(meets(problem, &solution), "{problem:?}");
    Some(solution)
}

#[test]
fn empty_boards_agree_with_the_plain_search() {
    for size in 1..=10 {
        let mut solutions = plain(&empty(size));
        assert_solutions(&all(size), &solutions);
        solutions.retain(|solution| solution.least() == *solution);
        assert_solutions(&all(size).unique(true), &solutions);
    }
}

#[test]
fn completions_agree_with_the_plain_search_on_every_width() {
    for size in (5..=34).chain([65]) {
        // Some queens of a solution, so that there is at least one completion.
        let mut rng = random::stream(4, size.into());
        let solution = find(&all(size), 1, &mut |_| ControlFlow::Continue(()));
        let mut queens = solution.unwrap().unwrap().queens().to_vec();
        random::shuffle(&mut rng, &mut queens);
        let missing = 6 + size.min(32) as usize / 4;
        let given = Placement::new(size, queens.into_iter().skip(missing)).unwrap();
        assert_solutions(&holding(&given), &plain(&given));
    }
}

fn random_problem(rng: &mut Rng, size: u32) -> QueensProblem {
    let square = |rng: &mut Rng| Square::new(rng.u32(..size) as i32, rng.u32(..size) as i32);
    let mut problem = QueensProblem::new(size).unwrap();
    for _ in 0..rng.u32(..6).saturating_sub(3) {
        problem = problem.with_queen(square(rng)).unwrap();
    }
    for _ in 0..rng.u32(..2) * rng.u32(..2 * size) {
        problem = problem.with_blocked(square(rng)).unwrap();
    }
    let named: Vec<Symmetry> = Symmetry::named().collect();
    for _ in 0..rng.u32(..3) {
        let choices = if rng.u32(..8) == 0 {
            6
        } else {
            1 + rng.u32(..4) / 3
        };
        problem = problem.with_symmetry(named[rng.u32(..choices) as usize]);
    }
    problem
}

#[test]
fn problems_agree_with_filtering_the_full_list() {
    let mut rng = random::stream(15, 0);
    let mut solvable = 0;
    for size in [1, 2, 4, 5, 6, 7, 8, 9, 12, 13] {
        let mut all = Vec::new();
        for_each(
            &QueensProblem::new(size).unwrap(),
            &Run::new(),
            |solution| {
                all.push(solution);
                ControlFlow::Continue(())
            },
        )
        .unwrap()
        .unwrap_or_else(|_| assert_eq!(size, 2));
        for seed in 0..20 {
            let mut problem = random_problem(&mut rng, size);
            if size > 9 {
                problem = problem.with_symmetry(Symmetry::HALF_TURN);
                all.retain(|solution| image(solution, Symmetry::HALF_TURN) == *solution);
            }
            let mut solutions = all.clone();
            solutions.retain(|solution| meets(&problem, solution));
            solvable += usize::from(!solutions.is_empty());
            assert_solutions(&problem, &solutions);
            let seed = (seed % 2 == 0).then_some(seed);
            assert_eq!(found(&problem, seed).is_none(), solutions.is_empty());
            if problem.queens().is_empty() && problem.blocked().is_empty() {
                solutions.retain(|solution| solution.least() == *solution);
                assert_solutions(&problem.unique(true), &solutions);
            }
        }
    }
    assert!((50..150).contains(&solvable), "{solvable}");
}

#[test]
fn classes_are_taken_under_the_symmetries_that_keep_the_problem() {
    let problem = problem("7x7-1,0-5,0 queens");
    let mut solutions = plain(&empty(7));
    solutions.retain(|solution| meets(&problem, solution));
    solutions.retain(|all| all.queens() < image(all, Symmetry::LEFT_RIGHT).queens());
    assert_solutions(&problem.unique(true), &solutions);
}

#[test]
fn symmetric_solutions_of_large_boards_are_found_and_completed() {
    for symmetry in [Symmetry::HALF_TURN, Symmetry::QUARTER_TURN] {
        for size in [40, 41, 100, 1001] {
            let mut problem = QueensProblem::new(size).unwrap().with_symmetry(symmetry);
            problem = problem.with_blocked(Square::new(1, 0)).unwrap();
            let solution = found(&problem, None).unwrap();
            let kept = &solution.queens()[6..size as usize - 6];
            for &queen in kept {
                problem = problem.with_queen(queen).unwrap();
            }
            let mut solutions = plain(&Placement::new(size, kept.to_vec()).unwrap());
            solutions.retain(|solution| meets(&problem, solution));
            assert_solutions(&problem, &solutions);
        }
    }
}

fn jobs() -> [QueensProblem; 5] {
    [
        all(9),
        all(9).unique(true),
        problem("10x10-3,3-4,4 queens queen:1,0"),
        problem("16x16-1,0 queens symmetric:half-turn"),
        problem("17x17 queens symmetric:quarter-turn").unique(true),
    ]
}

#[test]
fn shards_share_a_job_exactly() {
    let cpu = Detected::best();
    let sorted = |text: &str| {
        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
        lines.sort_unstable();
        lines
    };
    for wanted in jobs() {
        let whole = sorted(&listed(&wanted, &Run::new(), cpu));
        for shards in [2, 13] {
            let mut together = String::new();
            let mut sum = 0;
            for index in 0..shards {
                let run = Run::new().shard(Shard::new(index, shards).unwrap());
                together += &listed(&wanted, &run, cpu);
                sum += counted(&wanted, &run, cpu);
            }
            assert_eq!(sorted(&together), whole);
            assert_eq!(sum, whole.len());
        }
    }
}

#[test]
fn shards_of_random_problems_add_up_however_they_are_stopped() {
    for seed in 0..more_cases(150) {
        let rng = &mut random::stream(21, seed);
        let size = rng.u32(1..=9);
        let problem = random_problem(rng, size).unique(rng.bool());
        let mut solutions = plain(&empty(size));
        solutions.retain(|solution| meets(&problem, solution));
        solutions.retain(|solution| !problem.is_unique() || problem.least(solution) == *solution);
        let mut lines = Vec::new();
        for (run, mut interrupter) in shards_of(rng) {
            lines.extend(interrupter.list(run, |run, sink| list(&problem, run, sink)));
        }
        lines.sort();
        assert_eq!(
            lines,
            Vec::from_iter(text(&solutions).lines()),
            "{problem:?}"
        );
        let mut sum = 0;
        for (run, mut interrupter) in shards_of(rng) {
            let count = interrupter.count(run, |run, watch| super::count(&problem, run, watch));
            sum += count.saturating_u64();
        }
        assert_eq!(sum, solutions.len() as u64, "{problem:?}");
    }
}

#[test]
fn a_checkpoint_keeps_the_name_that_it_was_stored_under() {
    for (words, job, left, total) in [
        (
            "8x8 queens",
            "queens 8 -,-,-,-,-,-,-,-",
            "1,-,-,-,-,-,-,-",
            8,
        ),
        (
            "8x8 queens queen:0,0",
            "queens 8 0,-,-,-,-,-,-,-",
            "0,6,-,-,-,-,-,-",
            2,
        ),
        (
            "8x8 queens queen:0,0",
            "8x8 queens queen:0,0",
            "0,6,-,-,-,-,-,-",
            2,
        ),
    ] {
        let resumed = |job: String| {
            let rest = format!("shard 0/1\ndone 0\nleft queens 8 {left}\nend\n");
            Run::new().resume(
                format!("rudrata checkpoint 1\njob {job}\n{rest}")
                    .parse()
                    .unwrap(),
            )
        };
        let cpu = Detected::best();
        assert_eq!(
            counted(&problem(words), &resumed(format!("count {job}")), cpu),
            total
        );
        let run = resumed(format!("list {job} limit 99")).limit(99);
        assert_eq!(listed(&problem(words), &run, cpu).lines().count(), total);
    }
}

#[test]
fn a_listing_goes_on_from_its_checkpoint() {
    for wanted in jobs() {
        let mut first = Collector {
            stop_after: Some(1),
            ..Collector::default()
        };
        list(&wanted, &Run::new(), &mut first).unwrap().unwrap();
        let saved = first.checkpoint.unwrap().to_string().parse().unwrap();
        let rest = listed(&wanted, &Run::new().resume(saved), Detected::best());
        let whole = listed(&wanted, &Run::new(), Detected::best());
        assert_eq!(first.text + &rest, whole);
    }
}

#[test]
fn a_count_keeps_to_the_method_that_began_it() {
    let begun = |run: Run| {
        let mut saved = None;
        let portable = Detected::all().next().unwrap();
        let stopped =
            super::count::count_on(portable, &all(16).unique(true), &run, &mut |progress| {
                saved = progress.checkpoint();
                ControlFlow::Break(())
            });
        assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Stopped);
        saved.unwrap()
    };
    let by_halves = begun(Run::new());
    let by_borders = begun(Run::new().memory(1));
    assert!(by_halves.left[0].starts_with("halves"));
    assert!(by_borders.left[0].starts_with("queens"));
    for saved in [by_halves, by_borders] {
        let run = Run::new().resume(saved);
        assert_eq!(
            counted(&all(16).unique(true), &run, Detected::best()),
            1_846_955
        );
    }
}

#[test]
fn too_many_empty_rows_are_refused_unless_nothing_fits() {
    let refused = super::total(&problem("40x40 queens queen:0,0")).unwrap_err();
    assert_eq!(refused.kind(), ErrorKind::Limit);
    assert!(refused.to_string().contains("39 empty rows"));
    let none = super::total(&problem("42x42 queens symmetric:quarter-turn"));
    assert_eq!(none.unwrap().to_u128(), Some(0));
}

#[test]
fn a_callback_can_stop_a_listing() {
    let mut calls = 0;
    let listed = for_each(&problem("20x20 queens"), &Run::new(), |_| {
        calls += 1;
        ControlFlow::Break(())
    });
    assert_eq!((listed, calls), (Ok(Ok(())), 1));
}

/// Asserts that Pearson's statistic is within four standard deviations of its mean.
fn assert_uniform(sampled: &str, problem: &QueensProblem) {
    let all = listed(problem, &Run::new(), Detected::best());
    let mut tallies: HashMap<&str, f64> = all.lines().map(|line| (line, 0.0)).collect();
    for line in sampled.lines() {
        *tallies.get_mut(line).expect("a solution") += 1.0;
    }
    let expected = sampled.lines().count() as f64 / tallies.len() as f64;
    let deviation = |tally: &f64| (tally - expected).powi(2) / expected;
    let chi_square: f64 = tallies.values().map(deviation).sum();
    let freedom = tallies.len() as f64 - 1.0;
    println!("{problem:?}: chi-square {chi_square:.1} with {freedom} degrees of freedom");
    assert!((chi_square - freedom).abs() < 4.0 * (2.0 * freedom).sqrt());
}

const SAMPLED: [&str; 4] = [
    "8x8 queens",
    "10x10-3,3-4,4 queens queen:1,0",
    "11x11 queens symmetric:half-turn",
    "16x16 queens symmetric:quarter-turn",
];

#[test]
fn exact_samples_pass_a_chi_square_test() {
    for problem in SAMPLED.map(problem) {
        let mut collector = Collector::default();
        let how = sample(&problem, 5_000, 1, &Run::new(), &mut collector);
        assert_eq!(how, Ok(Ok(SampleMethod::Exact)));
        assert_uniform(&collector.text, &problem);
    }
}

fn assert_chain_is_uniform(problem: &QueensProblem, draws: u64) {
    let mut collector = Collector::default();
    let mut drawing = Drawing {
        draws,
        seed: 1,
        threads: 1,
        sink: &mut collector,
    };
    drawing.approximately(&reduce(problem).unwrap()).unwrap();
    assert_uniform(&collector.text, problem);
}

#[test]
fn approximate_samples_pass_a_chi_square_test() {
    assert_chain_is_uniform(&problem("7x7 queens"), 400);
    assert_chain_is_uniform(&problem("9x9 queens symmetric:half-turn"), 200);
}

#[test]
#[ignore = "takes half a minute"]
fn long_approximate_samples_pass_a_chi_square_test() {
    for problem in SAMPLED.map(problem) {
        assert_chain_is_uniform(&problem, 10_000);
    }
}

#[test]
fn a_seed_fixes_a_sample_on_any_number_of_threads() {
    for (line, how) in [
        ("9x9 queens", SampleMethod::Exact),
        ("40x40-1,0 queens queen:5,5", SampleMethod::Approximate),
    ] {
        let problem = problem(line);
        let drawn = |seed, threads| {
            let mut collector = Collector::default();
            let run = Run::new().threads(threads);
            assert_eq!(
                sample(&problem, 25, seed, &run, &mut collector),
                Ok(Ok(how))
            );
            collector.text
        };
        let lines = drawn(3, 1);
        assert_eq!(lines, drawn(3, 4));
        assert_ne!(lines, drawn(4, 1));
        for line in lines.lines() {
            let Ok(Record::Queens(solution)) = line.parse() else {
                panic!("{line} is no placement");
            };
            assert!(solution.verdict() == Verdict::Valid && meets(&problem, &solution));
        }
    }
}
