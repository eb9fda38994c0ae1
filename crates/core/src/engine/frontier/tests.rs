//! The sweep against the plain search, and its parts against the whole.

use std::ops::ControlFlow;

use super::*;
use crate::{Board, random, testing};

fn problem(board: &str, piece: &str) -> Problem {
    Problem::new(board.parse::<Board>().unwrap(), piece.parse().unwrap())
}

fn counted(problem: &Problem, seed: u64, run: &Run) -> u128 {
    count(problem, seed, run, &mut |_| ControlFlow::Continue(())).unwrap().to_u128().unwrap()
}

fn shards(count: u32) -> impl Iterator<Item = Run> {
    (0..count).map(move |index| Run::new().shard(Shard::new(index, count).unwrap()))
}

#[test]
fn small_problems_have_as_many_tours_as_the_plain_search_finds() {
    for seed in 0..500 {
        let problem = testing::small_problem(&mut random::stream(6, seed));
        let expected = testing::solutions(&problem).len() as u128;
        assert_eq!(counted(&problem, seed, &Run::new()), expected, "{}", problem.description());
        let shares = shards(2 + seed as u32 % 7).map(|run| counted(&problem, seed % 2, &run));
        assert_eq!(shares.sum::<u128>(), expected, "shards of {}", problem.description());
    }
}

#[test]
fn clues_along_a_tour_are_counted_as_the_plain_search_does() {
    for seed in 0..300 {
        let rng = &mut random::stream(7, seed);
        let (board, piece) = testing::small_setting(rng);
        let (steps, closed) = (board.square_count(), seed % 2 == 0);
        let mut problem = Problem::new(board, piece).closed(closed);
        let tours = testing::solutions(&problem);
        if tours.is_empty() {
            continue;
        }
        let Ok(crate::Record::Path(tour)) = testing::pick(rng, &tours).parse() else { panic!("a tour is a path") };
        // A row of clues that may run over the end and on from the start.
        let (first, length) = (rng.u32(..steps as u32) as usize, rng.u32(1..=steps as u32) as usize);
        for step in (first..first + length).map(|index| index % steps) {
            problem = problem.with_clue(step + 1, tour.squares().nth(step).unwrap()).unwrap();
        }
        if !matches!(graph::reduce(&problem), Reduced::NeedsListing) {
            let expected = testing::solutions(&problem).len() as u128;
            assert_eq!(counted(&problem, 0, &Run::new()), expected, "{}", problem.description());
        }
    }
}
