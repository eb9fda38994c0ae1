use std::ops::ControlFlow;

use super::*;
use crate::testing::{small_problem, solutions};

fn answer(problem: &Problem, seed: u64) -> Result<Result<Path, Reason>, crate::Error> {
    crate::tours::find(problem, seed, &mut |_| ControlFlow::Continue(()))
}

#[test]
fn small_problems_get_the_answer_of_the_plain_search() {
    for seed in 0..600 {
        let problem = small_problem(&mut random::stream(5, seed));
        let (all, name) = (solutions(&problem), problem.description().to_string());
        assert!(refute(&problem).is_none() || all.is_empty(), "{name}: {:?}", refute(&problem));
        match answer(&problem, seed) {
            Ok(Ok(tour)) => assert!(all.contains(&tour.to_string()), "{name}: {tour}"),
            Ok(Err(reason)) => assert!(all.is_empty(), "{name}: {reason}"),
            Err(_) => assert!(all.is_empty(), "{name}"),
        }
    }
}
