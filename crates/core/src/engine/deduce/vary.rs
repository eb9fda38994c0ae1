//! Other tours near a given open one, for the makers of puzzles. Neither way is a fair sample.

use fastrand::Rng;

use super::fact::Fact;
use super::outcome::Outcome;
use super::search::search;
use super::tour::{Clues, Graph, Style, tour_solver};
use crate::run::WorkMeter;
use crate::{Error, random};

/// How many squares a detour may change: the fewest, and how many more at most.
const LEAST_WINDOW: usize = 8;
const MORE_WINDOW: usize = 24;

/// The work that the search for a detour may do.
const DETOUR_WORK: u64 = 3_000;

/// Joins the last square of a tour to one of its neighbours, and turns round what lies between.
pub(crate) fn reverse_tail(graph: &Graph, tour: &mut [usize], rng: &mut Rng) {
    let Some(target) = graph.any_target(tour[tour.len() - 1], rng) else {
        return;
    };
    let place = tour.iter().rposition(|&square| square == target);
    tour[place.expect("a tour visits every square") + 1..].reverse();
}

/// Another tour with the same ends, which differs only near `centre`, if one is soon found.
pub(crate) fn detour(
    graph: &Graph,
    tour: &[usize],
    centre: usize,
    rng: &mut Rng,
    meter: &mut WorkMeter,
) -> Result<Option<Vec<usize>>, Error> {
    let distances = graph.distances_from(centre);
    let mut window = tour.to_vec();
    random::shuffle(rng, &mut window);
    window.sort_by_key(|&square| distances[square]);
    window.truncate(LEAST_WINDOW + random::place(rng, MORE_WINDOW));
    let kept = (tour.windows(2)).filter(|ends| !ends.iter().all(|end| window.contains(end)));
    let joins = kept.map(|ends| Fact::move_between(ends[0], ends[1]));
    let ends = [0, tour.len() - 1].map(|step| Fact::Step {
        step,
        square: tour[step],
    });
    let clues = Clues {
        facts: ends.into_iter().chain(joins).collect(),
        waypoints: Vec::new(),
    };
    let mut solver = tour_solver(graph, &clues, Style::Line).expect("the tour meets the clues");
    let is_other = |other: &[usize]| other != tour;
    match search(&mut *solver, &is_other, DETOUR_WORK, rng, meter)? {
        Outcome::Found(other) => Ok(Some(other)),
        Outcome::Impossible | Outcome::Undecided => Ok(None),
    }
}
