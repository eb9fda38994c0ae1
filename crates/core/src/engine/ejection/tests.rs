//! Completions against their plain twin.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::*;
use crate::testing::holding;
use crate::{ErrorKind, Verdict, queens};

fn one(given: &Placement, seed: Option<u64>) -> Option<Placement> {
    let found = match seed {
        Some(seed) => queens::find(&holding(given), seed, &mut |_| ControlFlow::Continue(())),
        None => queens::solve(&holding(given)),
    };
    let found = found.unwrap().ok()?;
    assert_eq!(found.verdict(), Verdict::Valid, "{given}");
    assert!(
        given
            .queens()
            .iter()
            .all(|queen| found.queens().binary_search(queen).is_ok()),
        "{given}"
    );
    Some(found)
}

fn at_peace(queens: &[Square], new: Square) -> bool {
    queens
        .iter()
        .map(|old| (old.x() - new.x(), old.y() - new.y()))
        .all(|(x, y)| x != 0 && y != 0 && x.abs() != y.abs())
}

/// The plain twin: row by row.
fn can_be_completed(size: i32, queens: &[Square]) -> bool {
    let Some(y) = (0..size).find(|&y| queens.iter().all(|queen| queen.y() != y)) else {
        return true;
    };
    let mut safe = (0..size)
        .map(|x| Square::new(x, y))
        .filter(|&square| at_peace(queens, square));
    safe.any(|square| can_be_completed(size, &[queens, &[square]].concat()))
}

fn scatter(rng: &mut Rng, size: u32, tries: u32) -> Placement {
    let mut queens = Vec::new();
    for _ in 0..tries {
        let square = Square::new(rng.u32(..size) as i32, rng.u32(..size) as i32);
        queens.extend(at_peace(&queens, square).then_some(square));
    }
    Placement::new(size, queens).unwrap()
}

#[test]
fn every_size_but_2_and_3_has_a_solution() {
    for size in 1..200 {
        for seed in [None, Some(size.into())] {
            assert_eq!(
                one(&Placement::new(size, []).unwrap(), seed).is_none(),
                size == 2 || size == 3,
                "{size}"
            );
        }
    }
}

#[test]
fn completions_and_refusals_agree_with_plain_backtracking() {
    let mut rng = random::stream(7, 0);
    let mut refusals = 0;
    for seed in 0..600 {
        let size = rng.u32(1..=13);
        let tries = rng.u32(1..12);
        let given = scatter(&mut rng, size, tries);
        let expected = can_be_completed(size as i32, given.queens());
        refusals += u32::from(!expected);
        assert_eq!(
            one(&given, (seed % 2 == 0).then_some(seed)).is_some(),
            expected,
            "{given}"
        );

        let go_on = &mut |_| ControlFlow::Continue(());
        let mut budget = Budget::new(go_on);
        budget.allow(u64::MAX);
        let outcome = exhaustive::attempt(&mut Position::new(&given, &[]), &mut rng, &mut budget);
        assert_eq!(
            outcome,
            if expected {
                Outcome::Completed
            } else {
                Outcome::Impossible
            },
            "{given}"
        );
    }
    assert!((100..500).contains(&refusals));
}

#[test]
fn any_share_of_a_large_solution_is_completed() {
    let empty = Placement::new(400, []).unwrap();
    let mut rng = random::stream(8, 0);
    for solution in [None, Some(1)].map(|seed| one(&empty, seed).unwrap()) {
        for percent in [10, 50, 80, 90, 95, 99, 100] {
            let scattered = solution
                .queens()
                .iter()
                .copied()
                .filter(|_| rng.u32(..100) < percent);
            let top = solution.queens().iter().copied().take(4 * percent as usize);
            for given in [Placement::new(400, scattered), Placement::new(400, top)] {
                assert!(one(&given.unwrap(), Some(2)).is_some());
            }
        }
    }
}

#[test]
fn a_seed_fixes_the_solution_and_seeds_reach_them_all() {
    let empty = Placement::new(8, []).unwrap();
    assert_eq!(one(&empty, Some(5)), one(&empty, Some(5)));
    let found: std::collections::HashSet<_> =
        (0..3000).map(|seed| one(&empty, Some(seed))).collect();
    assert_eq!(found.len(), 92);
}

#[test]
fn queens_that_fight_have_no_completion_and_a_stop_is_no_refusal() {
    assert_eq!(
        one(
            &Placement::new(8, [Square::new(0, 0), Square::new(3, 3)]).unwrap(),
            None
        ),
        None
    );
    let stopped = queens::find(
        &crate::QueensProblem::new(1_000_000).unwrap(),
        0,
        &mut |_| ControlFlow::Break(()),
    );
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Stopped);
}
