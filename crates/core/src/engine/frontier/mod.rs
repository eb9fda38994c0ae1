//! Counts tours without listing them, by a sweep over the squares (Knuth, TAOCP pre-fascicle 8A, Algorithm E).
//!
//! The edges of the swept squares are decided, and form fragments of a tour. All that the rest of the board can see
//! of them is the *frontier*, the unswept squares that they reach: the degree of each, and which two end the same
//! fragment. Such a *state* is kept with the number of ways to arrive at it.
//!
//! `graph` states the problem and `order` picks the order of the squares. `divide` cuts the count into `part`s, which
//! `ledger` keeps track of. `sweep` counts one part within its `bounds`, a `step` at a time: `transfer` makes each
//! `level` of states from the one before, with `mates` and `tally` as its inner loop.

mod bounds;
mod divide;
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

use self::bounds::Bounds;
use self::divide::Task;
use self::graph::{Graph, Reduced};
use self::ledger::Ledger;
use self::part::Part;
use self::step::Slots;
use self::sweep::{Halt, Position, Sweep, Workshop};
use crate::engine::find::refute;
use crate::error::grouped;
use crate::{Checkpoint, Count, Error, ErrorKind, Piece, Problem, Progress, Run, Shard};

type Watch<'a> = &'a mut dyn FnMut(&Progress<'_>) -> ControlFlow<()>;

/// The memory of a run that names none.
const DEFAULT_BYTES: u64 = 2 << 30;
/// A count whose frontiers have more states than this between them would take years.
const MOST_WORK: f64 = 1e15;
/// A part that would have to be divided into more than these to fit its memory is out of reach.
const MOST_PARTS: f64 = 1e5;
/// The largest part, in states, of a count whose checkpoints are kept.
const SAVED_WORK: f64 = 1e9;
/// A part that was interrupted is divided, down to this many states, so that the next run gets further.
const INTERRUPTED_WORK: f64 = 1e6;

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
    let (piece, mut ordered) = (problem.piece(), None);
    let left = match saved {
        Some(saved) => saved.left.clone(),
        None if run.shard == Shard::WHOLE => vec![Part::name_of_whole()],
        // The seed has no say in what a shard holds.
        None => {
            let graph = ordered.insert(arranged(&graph, 0, &mut || ControlFlow::Continue(()))?);
            let whole = Task::new(graph, Part::default());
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
    let Some(slots) = Task::new(graph, Part::default()).and_then(|whole| slots_within_reach(graph, &whole)) else {
        return listed::attempt(problem, ledger);
    };
    let bytes = usize::try_from(run.memory.unwrap_or(DEFAULT_BYTES)).unwrap_or(usize::MAX);
    let workshop = Workshop::new(graph, bytes, run.threads);
    Counter { graph, piece, slots, workshop, ledger, was_interrupted: saved.is_some() }.finish()
}

fn arranged(graph: &Graph, seed: u64, tick: &mut dyn FnMut() -> ControlFlow<()>) -> Result<Graph, Error> {
    order::search(graph, seed, tick).continue_value().map(|order| graph.reordered(&order)).ok_or_else(Error::stopped)
}

fn slots_within_reach(graph: &Graph, whole: &Task) -> Option<Slots> {
    Slots::new(graph).filter(|_| whole.work <= MOST_WORK)
}

fn parse(name: &str, graph: &Graph, piece: &Piece) -> Result<Part, Error> {
    Part::parse(name, graph, piece).ok_or_else(|| Checkpoint::damaged(name))
}

/// Works through the parts of a ledger.
struct Counter<'a> {
    graph: &'a Graph,
    piece: &'a Piece,
    slots: Slots,
    workshop: Workshop,
    ledger: Ledger<'a>,
    was_interrupted: bool,
}

impl Counter<'_> {
    fn finish(mut self) -> Result<Count, Error> {
        while let Some(name) = self.ledger.current() {
            let part = parse(name, self.graph, self.piece)?;
            let tasks = match (Task::new(self.graph, part.clone()), part.adapted(self.graph)) {
                (None, _) => Vec::new(),
                (_, Some(parts)) => parts.into_iter().filter_map(|part| Task::new(self.graph, part)).collect(),
                (Some(task), None) => self.divided_for_saving(&task).map_or_else(|| self.sweep(&task), Ok)?,
            };
            self.ledger.replace(tasks.iter().map(|task| (task.part.name(self.graph, self.piece), task.work)).collect());
            self.ledger.report(0.0, &|| "between parts".to_owned()).continue_value().ok_or_else(Error::stopped)?;
        }
        self.ledger.close()
    }

    /// Smaller parts, if `task` is too much to lose. On a long board no part is much smaller than the whole.
    fn divided_for_saving(&mut self, task: &Task) -> Option<Vec<Task>> {
        let was_interrupted = std::mem::take(&mut self.was_interrupted) && task.work > INTERRUPTED_WORK;
        let is_too_long = was_interrupted || (self.ledger.is_kept() && task.work > SAVED_WORK);
        let parts = is_too_long.then(|| task.divided(self.graph))??;
        parts.iter().all(|part| part.work < 0.9 * task.work).then_some(parts)
    }

    /// Adds the tours of `task` to the ledger. If they do not fit the memory, returns them in smaller parts instead.
    fn sweep(&mut self, task: &Task) -> Result<Vec<Task>, Error> {
        let Counter { graph, slots, workshop, ledger, .. } = self;
        let Some(bounds) = &Bounds::new(graph, &task.part) else { return Ok(Vec::new()) };
        let forecast = forecast::states(graph, bounds);
        let work_before: Vec<f64> =
            forecast.iter().scan(0.0, |sum, next| Some(std::mem::replace(sum, *sum + next))).collect();
        let tick = &mut |Position { square, states }| {
            ledger.tick(work_before[square] / task.work, &|| {
                let (squares, memory) = (graph.squares.len(), workshop.store.bytes() >> 20);
                format!("square {} of {squares}, {} states, {memory} MiB", square + 1, grouped(states as u64))
            })
        };
        let mut sweep = Sweep { graph, slots, bounds, workshop, tick, position: Position::default() };
        match (sweep.cycles(), sweep.position) {
            (Ok(cycles), _) => {
                (0..1 + u8::from(graph.both_ways)).for_each(|_| ledger.add(&cycles));
                Ok(Vec::new())
            }
            (Err(Halt::Stopped), _) => Err(Error::stopped()),
            (Err(Halt::Full), Position { square, .. }) => {
                let reached = forecast[..=square].iter().copied().fold(0.0, f64::max);
                let parts = task.can_shrink(graph, reached, MOST_PARTS).then(|| task.divided(graph));
                parts
                    .flatten()
                    .ok_or_else(|| Error::new(ErrorKind::GaveUp, "the count needs far more memory than it has"))
            }
        }
    }
}
