//! Brings the waypoints of a tour into their order, by local search.
//!
//! A step flips an alternating cycle, which mostly cuts a loop off the tour, and merges that loop
//! in elsewhere. It is kept unless fewer waypoints then lie beside the right ones. This suits loose
//! problems of any size, and can never tell that there is no tour.

use fastrand::Rng;

use super::cycles::Cycles;
use super::route::Route;
use super::{PATIENCE, merge_cycles};
use crate::reduce::graph::{NONE, Vertex};
use crate::reduce::links::ReducedGraph;
use crate::reduce::two_factor::TwoFactor;
use crate::reduce::{Remainder, Unsolved};
use crate::run::WorkMeter;
use crate::{Square, random};

/// The vertices that the search for an alternating cycle may reach.
const REACH: usize = 48;

/// How many flips are tried to merge the loops in again.
const MERGE_TRIES: usize = 64;

/// One step in so many is kept although it makes the order worse.
const SETBACK_ODDS: u32 = 200;

pub(crate) struct Reordering<'a> {
    remainder: &'a Remainder,
    reduced: &'a ReducedGraph,
    /// The vertices that must come round the cycle in this order, one way or the other.
    order: Vec<Vertex>,
    /// For each vertex, its place in that order.
    places: Vec<u32>,
    /// One cycle, once there is one.
    tour: Option<TwoFactor<'a>>,
    cycles: Cycles,
}

impl<'a> Reordering<'a> {
    /// `reduced` is the graph of all of `remainder`. If that is a cycle, `waypoints` begin with the
    /// square that it is spelt from or to, if there is one.
    pub(crate) fn new(
        remainder: &'a Remainder,
        reduced: &'a ReducedGraph,
        waypoints: &[Square],
    ) -> Reordering<'a> {
        let graph = &reduced.graph;
        let mut order: Vec<Vertex> = waypoints
            .iter()
            .filter_map(|&square| graph.vertex(square))
            .collect();
        if let Some([start, end]) = graph.hubs() {
            order.insert(0, start);
            // A path whose ends are both free can be turned round.
            order.extend((remainder.free_ends() < 2).then_some(end));
        }
        let mut places = vec![NONE; graph.len()];
        for (place, &vertex) in (0..).zip(&order) {
            places[vertex as usize] = place;
        }
        Reordering {
            remainder,
            reduced,
            order,
            places,
            tour: None,
            cycles: Cycles::default(),
        }
    }

    /// Goes on for about this many steps. A cycle may pass the waypoints backwards.
    pub(crate) fn run(
        &mut self,
        steps: u64,
        rng: &mut Rng,
        meter: &mut WorkMeter,
    ) -> Result<Option<Route>, Unsolved> {
        let until = meter.spent().saturating_add(steps);
        let mut tour = match self.tour.take() {
            Some(tour) => tour,
            None => match merge_cycles(self.reduced, PATIENCE, rng, meter)? {
                Some(links) => TwoFactor::with_links(self.reduced, links),
                None => return Ok(None),
            },
        };
        self.cycles.label(&tour);
        let mut wrong = self.wrong_legs();
        while wrong > 0 && meter.spent() < until {
            let before = tour.links.clone();
            let is_whole = self.cut_and_merge(&mut tour, rng, meter)?;
            if is_whole
                && self.wrong_legs() <= wrong + 2 * usize::from(rng.u32(..SETBACK_ODDS) == 0)
            {
                wrong = self.wrong_legs();
            } else {
                tour.links = before;
            }
        }
        let route = (wrong == 0).then(|| self.route(&tour));
        self.tour = Some(tour);
        Ok(route)
    }

    /// Changes the tour at random, and says whether it is one cycle again.
    fn cut_and_merge(
        &mut self,
        tour: &mut TwoFactor<'_>,
        rng: &mut Rng,
        meter: &mut WorkMeter,
    ) -> Result<bool, Unsolved> {
        let graph = &self.reduced.graph;
        meter.add(graph.len() / 4 + REACH)?;
        let from = rng.u32(..graph.len() as u32);
        let Some(walk) = random::any(rng, graph.neighbours(from))
            .and_then(|&to| tour.cycle_through(from, to, REACH, rng))
        else {
            return Ok(false);
        };
        tour.flip(&walk);
        self.cycles.label(tour);
        for _ in 0..MERGE_TRIES {
            let Some(cut_off) = self.cycles.lesser().next() else {
                break;
            };
            let vertices = &self.cycles.order[self.cycles.span(cut_off)];
            let from = vertices[random::place(rng, vertices.len())];
            if let Some(&to) = random::any(rng, graph.neighbours(from))
                && self.cycles.cycle[to as usize] != cut_off
                && let Some(walk) = tour.cycle_through(from, to, REACH, rng)
                && self.cycles.change(&walk).is_some_and(|change| change < 0)
            {
                tour.flip(&walk);
                self.cycles.label(tour);
            }
        }
        Ok(self.cycles.count() == 1)
    }

    /// How often the labelled cycle leads from a waypoint to one that is not beside it in the
    /// order.
    fn wrong_legs(&self) -> usize {
        let places = self
            .cycles
            .order
            .iter()
            .map(|&vertex| self.places[vertex as usize]);
        let met = places.filter(|&place| place != NONE);
        wrong_legs(met.map(|place| place as usize), self.order.len())
    }

    fn route(&self, tour: &TwoFactor<'_>) -> Route {
        let mut squares = self.reduced.squares_along(&tour.links);
        if self.remainder.free_ends() == 2 {
            let place =
                |&square: &Square| Some(self.places[self.reduced.graph.vertex(square)? as usize]);
            if squares
                .iter()
                .filter_map(place)
                .find(|&place| place != NONE)
                != Some(1)
            {
                squares.reverse();
            }
        }
        Route::through(self.remainder.piece(), &squares)
    }
}

/// How often a round of so many `stops` leads to one whose turn is neither the next nor the last
/// before.
pub(super) fn wrong_legs(turns: impl Iterator<Item = usize> + Clone, stops: usize) -> usize {
    let legs = turns.clone().zip(turns.cycle().skip(1));
    legs.filter(|&(from, to)| ![1, stops - 1].contains(&from.abs_diff(to)))
        .count()
}
