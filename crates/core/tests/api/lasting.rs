//! Promises that no signature shows, and that a rewritten engine could break unnoticed.

use std::ops::ControlFlow::{Break, Continue};

use rudrata_core::queens;
use rudrata_core::tours::{self, Continuations, Effort, Estimate, Reason, Rule, Walker, Walks};
use rudrata_core::{
    Checker, Checkpoint, Count, Error, ErrorKind, Problem, QueensProblem, Record, Run, Summary,
    Verdict,
};

/// These types, and with them their fields, can go to other threads. The compiler checks that.
const _: () = {
    const fn can_be_shared<T: Send + Sync>() {}
    can_be_shared::<(
        Record,
        Problem,
        Verdict,
        Checker,
        Summary<'_>,
        Count,
        Error,
        Run,
        Checkpoint,
    )>();
    can_be_shared::<(
        QueensProblem,
        Continuations,
        Effort,
        Estimate,
        Reason,
        Walker,
        Walks,
    )>();
};

fn knight_on(board: &str) -> Problem {
    Problem::new(board.parse().unwrap(), "knight".parse().unwrap())
}

#[test]
fn a_watch_that_says_break_gets_no_answer() {
    let problem = knight_on("6x6");
    let run = Run::new();
    for error in [
        tours::find(&knight_on("100x100"), 0, &mut |_| Break(())).err(),
        tours::count(&problem, &run, &mut |_| Break(())).err(),
        tours::estimate(&problem, Effort::Samples(100), 0, &run, &mut |_| Break(())).err(),
        queens::count(&QueensProblem::new(12).unwrap(), &run, &mut |_| Break(())).err(),
    ] {
        assert_eq!(error.map(|error| error.kind()), Some(ErrorKind::Stopped));
    }
}

#[test]
fn a_sink_that_says_break_ends_a_listing_without_an_error() {
    let mut lines = 0;
    let mut take_one_batch = |batch: &[u8]| {
        lines += batch.iter().filter(|&&byte| byte == b'\n').count() as u64;
        Break(())
    };
    let tours = tours::list(&knight_on("8x8"), &Run::new(), &mut take_one_batch).unwrap();
    let placements = queens::list(
        &QueensProblem::new(16).unwrap(),
        &Run::new(),
        &mut take_one_batch,
    )
    .unwrap();
    let [tours, placements] = [tours, placements].map(Result::unwrap);
    assert!(tours > 0 && placements > 0);
    assert_eq!(tours + placements, lines);
}

#[test]
fn the_seeds_of_a_series_come_from_splitmix() {
    // SplitMix64 from the state 0 begins with this number, which undoes the inner step.
    let first = 0xe220_a839_7b1d_cdaf;
    assert_eq!(tours::nth_seed(0, first), first);
}

#[test]
fn walks_are_numbered_through_all_calls() {
    let walks = |counts: &[u64]| {
        let mut walker = Walker::new(Rule::Random).seed(1);
        let mut lines = Vec::new();
        for &count in counts {
            let mut keep = |batch: &[u8]| {
                lines.extend_from_slice(batch);
                Continue(())
            };
            assert_eq!(
                walker
                    .walk(&knight_on("8x8"), count, &Run::new(), &mut keep)
                    .unwrap()
                    .count(),
                count
            );
        }
        lines
    };
    assert_eq!(walks(&[1, 2, 30]), walks(&[33]));
}
