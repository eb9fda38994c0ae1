//! Shards of random problems with every flag add up to the whole, however they are stopped and
//! whatever memory and threads each has.

use std::ops::ControlFlow;

use super::count::problems::SOLVED;
use crate::testing::{Interrupter, problem, shards_of};
use crate::{Count, Problem, Run, random, tours};

/// The sum of the shards, which must all have been dealt alike.
fn counted(problem: &Problem, shards: Vec<(Run, Interrupter)>) -> Count {
    let mut deals = Vec::new();
    let count = |(run, mut interrupter): (Run, Interrupter)| {
        let count = interrupter.count(run, |run, watch| tours::count(problem, run, watch));
        deals.push(interrupter.deal());
        count
    };
    let sum = shards.into_iter().map(count).sum();
    assert!(deals.iter().all(|deal| *deal == deals[0]), "{deals:?}");
    sum
}

#[test]
fn shards_of_counts_and_listings_add_up() {
    for (seed, (problem, lines)) in (0..).zip(&*SOLVED) {
        let name = problem.description();
        let rng = &mut random::stream(21, seed);
        let sum = counted(problem, shards_of(rng));
        assert_eq!(sum, (lines.len() as u128).into(), "{name}");

        let mut listed = Vec::new();
        for (run, mut interrupter) in shards_of(rng) {
            listed.extend(interrupter.list(run, |run, sink| tours::list(problem, run, sink)));
        }
        listed.sort();
        assert_eq!(listed, *lines, "{name}");
    }
}

#[test]
fn shards_of_classes_add_up_where_a_term_has_no_tour() {
    for (problem, classes) in [
        (problem("6x6", "hop").closed(true), 1673),
        (problem("2x3", "wazir"), 3),
        (problem("5x6", "knight"), 4696),
    ] {
        let problem = problem.unique(true);
        for seed in 0..4 {
            let shards = shards_of(&mut random::stream(22, seed));
            assert_eq!(counted(&problem, shards), classes.into());
        }
    }
}

#[test]
fn a_deal_stands_for_the_way_of_dealing() {
    let deal = |saved: Option<&str>| {
        let mut run = Run::new().shard("0/2".parse().unwrap());
        if let Some(left) = saved {
            let head = "rudrata checkpoint 1\njob count 5x5 knight unique\nshard 0/2\ndone 0";
            run = run.resume(format!("{head}\nleft {left}\nend\n").parse().unwrap());
        }
        let mut last = None;
        let watch = &mut |progress: &crate::Progress<'_>| {
            last = progress.checkpoint();
            ControlFlow::Continue(())
        };
        tours::count(&problem("5x5", "knight").unique(true), &run, watch).unwrap();
        last.unwrap().deal()
    };
    let fresh = deal(None);
    let stored_terms = deal(Some("join:2,2-3,4 tours"));
    let stored_listing = deal(Some("ends 0,0>0,0 to 4,4>4,4"));
    assert_eq!(deal(Some("undealt")), fresh);
    assert_eq!(stored_terms, None);
    assert!(fresh.is_some() && stored_listing.is_some() && stored_listing != fresh);
}
