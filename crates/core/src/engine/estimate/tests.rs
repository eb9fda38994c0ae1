//! Compares estimates with the plain twin's lists, and with published counts.

use std::ops::ControlFlow;

use crate::random::stream;
use crate::testing::{pick, small_problem, solutions};
use crate::tours::{Effort, Estimate, estimate};
use crate::{Problem, Record, Run};

fn estimated(problem: &Problem, samples: u64, seed: u64) -> Option<Estimate> {
    estimate(problem, Effort::Samples(samples), seed, &Run::new(), &mut |_| ControlFlow::Continue(())).ok()?.ok()
}

/// Allows for twice the interval, since hundreds of problems are tried.
fn compare(problem: &Problem, seed: u64) -> bool {
    let (lines, found) = (solutions(problem).len(), estimated(problem, 3200, seed));
    assert_eq!(found.is_some(), lines > 0, "{}", problem.description());
    found
        .inspect(|found| {
            let (error, margin) = (found.log10() - (lines as f64).log10(), found.log10_interval().1 - found.log10());
            assert!(
                error.abs() <= 2.0 * margin + 0.003 && margin < 0.1,
                "{}: {found}, not {lines}",
                problem.description()
            );
        })
        .is_some()
}

#[test]
fn estimates_agree_with_the_plain_twin_for_every_mix_of_flags() {
    let solvable = (0..300).filter(|&seed| compare(&small_problem(&mut stream(4, seed)), seed)).count();
    assert!(solvable > 80, "{solvable}");
}

#[test]
fn estimates_agree_with_the_plain_twin_on_clues() {
    for seed in 0..250 {
        let rng = &mut stream(5, seed);
        let mut problem = small_problem(rng);
        let Some(Ok(Record::Path(tour))) = solutions(&problem).last().map(|line| line.parse()) else { continue };
        let steps: Vec<_> = (1..).zip(tour.squares()).collect();
        for _ in 0..rng.u32(1..4) {
            let (step, square) = pick(rng, &steps);
            problem = problem.with_clue(step, square).unwrap();
        }
        assert!(compare(&problem, seed));
    }
}

#[test]
fn the_interval_holds_the_truth_nine_times_in_ten() {
    let known = [
        ("8x8", "knight", false, 19_591_828_170_979_904f64),
        ("8x8", "knight", true, 13_267_364_410_532.0),
        ("6x6", "hop", false, 8_250_272.0),
        ("8x8", "wazir", false, 6_046_626_568.0),
    ];
    for (board, piece, closed, count) in known {
        let problem = Problem::new(board.parse().unwrap(), piece.parse().unwrap()).closed(closed);
        let intervals = (0..100).filter_map(|seed| estimated(&problem, 1000, seed)).map(|found| found.log10_interval());
        let held = intervals.filter(|&(low, high)| (low..=high).contains(&count.log10())).count();
        assert!(held >= 90, "{held} of 100 on {}", problem.description());
    }
}
