//! Counts tours without listing them, by a sweep over the squares (Knuth, TAOCP pre-fascicle 8A, Algorithm E).
//!
//! The edges of the swept squares are decided, and form fragments of a tour. All that the rest of the board can see
//! of them is the *frontier*, the unswept squares that they reach: the degree of each, and which two end the same
//! fragment. Such a *state* is kept with the number of ways to arrive at it.
//!
//! `graph` states the problem and `order` picks the order of the squares. `divide` cuts the count into `part`s, which
//! `counter` works off a `ledger`. `sweep` counts one part within its `bounds`, a `step` at a time: `transfer` makes
//! each `level` of states from the `feed`s of the one before, with `mates` and `tally` as its inner loop.

mod bounds;
mod counter;
mod divide;
mod feed;
mod forecast;
mod graph;
mod ledger;
mod level;
mod listed;
mod mates;
mod order;
mod part;
mod step;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;
mod transfer;

use std::ops::ControlFlow;

use self::counter::Counter;
use self::divide::Task;
use self::graph::{Graph, Reduced};
use self::ledger::Ledger;
use self::part::Part;
use self::step::Slots;
use self::sweep::Workshop;
use crate::engine::find::refute;
use crate::{Checkpoint, Count, Error, ErrorKind, Piece, Problem, Progress, Run, Shard};

type Watch<'a> = &'a mut dyn FnMut(&Progress<'_>) -> ControlFlow<()>;

/// The memory of a run that names none.
const DEFAULT_BYTES: u64 = 2 << 30;
/// A count whose frontiers have more states than this between them would take years.
const MOST_WORK: f64 = 1e15;

/// The number of lines that a listing would print. `seed` picks the order of the squares.
pub(crate) fn count(problem: &Problem, seed: u64, run: &Run, watch: Watch<'_>) -> Result<Count, Error> {
    let job = format!("count {}", problem.description());
    let saved = run.resumed(&job)?;
    let graph = match if refute(problem).is_some() { Reduced::Settled(false) } else { graph::reduce(problem) } {
        Reduced::NeedsListing => return listed::count(problem, &job, run, watch),
        Reduced::Graph(graph) if graph.may_have_cycles() => graph,
        settled => {
            let tours = matches!(settled, Reduced::Settled(true)) && run.shard.index() == 0;
            return Ledger::new(job, run, watch, u128::from(tours).into(), Vec::new()).close();
        }
    };
    let bytes = Workshop::room(&graph, run.memory.unwrap_or(DEFAULT_BYTES)).ok_or_else(short_of_memory)?;
    let (piece, mut ordered) = (problem.piece(), None);
    let left = match saved {
        Some(saved) => saved.left.clone(),
        None if run.shard == Shard::WHOLE => vec![Part::name_of_whole()],
        // The seed has no say in what a shard holds.
        None => {
            let graph = ordered.insert(arranged(&graph, 0, &mut || ControlFlow::Continue(()))?);
            let whole = Task::new(graph, Part::whole(graph));
            match whole.filter(|whole| slots_within_reach(graph, whole).is_some()) {
                Some(whole) => whole.dealt(graph, run.shard).iter().map(|task| task.part.name(graph, piece)).collect(),
                None => return listed::attempt(problem, Ledger::unbegun(job, run, watch)),
            }
        }
    };
    left.iter().try_for_each(|name| parse(name, &graph, piece).map(drop))?;
    let mut ledger = Ledger::new(job, run, watch, saved.map(|saved| saved.done.clone()).unwrap_or_default(), left);
    if ledger.current().is_none() {
        return ledger.close();
    }
    let tick = &mut || ledger.tick(0.0, &|| "looking for a good order of the squares".to_owned());
    tick().continue_value().ok_or_else(Error::stopped)?;
    let graph = &ordered.filter(|_| seed == 0).map_or_else(|| arranged(&graph, seed, tick), Ok)?;
    let Some(slots) = Task::new(graph, Part::whole(graph)).and_then(|whole| slots_within_reach(graph, &whole)) else {
        return listed::attempt(problem, ledger);
    };
    let workshop = Workshop::new(graph, bytes, run.threads);
    Counter { graph, piece, slots, workshop, ledger, was_interrupted: saved.is_some() }.finish()
}

fn arranged(graph: &Graph, seed: u64, tick: &mut dyn FnMut() -> ControlFlow<()>) -> Result<Graph, Error> {
    order::search(graph, seed, tick).continue_value().map(|order| graph.reordered(&order)).ok_or_else(Error::stopped)
}

fn slots_within_reach(graph: &Graph, whole: &Task) -> Option<Slots> {
    Slots::new(graph).filter(|_| whole.work <= MOST_WORK)
}

fn short_of_memory() -> Error {
    Error::new(ErrorKind::GaveUp, "the count needs far more memory than it may use")
}

fn parse(name: &str, graph: &Graph, piece: &Piece) -> Result<Part, Error> {
    Part::parse(name, graph, piece).ok_or_else(|| Checkpoint::damaged(name))
}
