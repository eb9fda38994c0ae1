//! Works through the parts of a count, and divides those that are too large to hold or to lose.

use super::bounds::Bounds;
use super::divide::Task;
use super::forecast;
use super::graph::Graph;
use super::part::Part;
use super::plan::SweepPlan;
use super::resources::Resources;
use super::sweep::{Interruption, Position, Sweep};
use super::term::TermPart;
use crate::error::grouped;
use crate::run::Runner;
use crate::{Error, ErrorKind};

/// How many times too high a forecast may be.
const FORECAST_ERROR: f64 = 100.0;
/// A part that would have to be divided into more than these to fit its memory is out of reach.
const MOST_PARTS: f64 = 1e5;
/// The largest part, in states, of a count whose checkpoints are kept.
const SAVED_WORK: f64 = 2e9;
/// A part that was interrupted is divided, down to this many states, so that the next run gets
/// further.
const INTERRUPTED_WORK: f64 = 1e6;

/// Counts the next part of `runner` and those after it that are of the same term, whose graph
/// `plan` has. `was_interrupted` says that an earlier run did not finish the first of them.
pub(crate) fn count(
    plan: &SweepPlan,
    runner: &mut Runner<'_, TermPart>,
    was_interrupted: bool,
) -> Result<(), Error> {
    let run = runner.settings();
    let resources = Resources::new(&plan.graph, run.bytes(), run.threads);
    let mut counter = Counter {
        plan,
        graph: &plan.graph,
        resources: resources.ok_or_else(|| short_of_memory(plan))?,
        runner,
        was_interrupted,
    };
    counter.finish_term()
}

/// Adds the cycles of the next part, each as `weight` tours.
pub(super) fn add_cycles(runner: &mut Runner<'_, TermPart>, cycles: &[u64], weight: u8) {
    let eighths = runner.next().map_or(8, |part| part.eighths);
    runner.add(cycles, u32::from(weight) * u32::from(eighths));
}

fn short_of_memory(plan: &SweepPlan) -> Error {
    let need = plan.need();
    let message = format!("the count needs far more memory than it may use: {need} in one part");
    Error::new(ErrorKind::GaveUp, message)
}

struct Counter<'a, 'b> {
    plan: &'a SweepPlan,
    graph: &'a Graph,
    resources: Resources,
    runner: &'a mut Runner<'b, TermPart>,
    was_interrupted: bool,
}

impl Counter<'_, '_> {
    fn finish_term(&mut self) -> Result<(), Error> {
        let term = self.runner.next().map(|next| next.term.clone());
        while let Some(next) = self.runner.next().cloned()
            && Some(&next.term) == term.as_ref()
        {
            let tasks = self.work_on(Part::parse(&next.part, self.graph)?)?;
            let smaller = |task: &Task| (self.plan.part_of(&next, task), task.work);
            self.runner
                .replace_next(tasks.iter().map(smaller).collect());
            let heard = self
                .runner
                .report(Some(0.0), &|_| "between parts".to_owned());
            heard.continue_value().ok_or_else(Error::stopped)?;
        }
        Ok(())
    }

    /// Counts `part`, or else returns the parts that take its place.
    fn work_on(&mut self, part: Part) -> Result<Vec<Task>, Error> {
        let adapted = part.adapted(self.graph);
        let Some(task) = Task::new(self.graph, part) else {
            return Ok(Vec::new());
        };
        if let Some(parts) = adapted {
            return Ok(Task::all(self.graph, parts));
        }
        match self.divided_for_saving(&task) {
            Some(tasks) => Ok(tasks),
            None => self.count(&task),
        }
    }

    /// Smaller parts, if `task` is too much to lose. On a long board no part is much smaller than
    /// the whole.
    fn divided_for_saving(&mut self, task: &Task) -> Option<Vec<Task>> {
        let was_interrupted =
            std::mem::take(&mut self.was_interrupted) && task.work > INTERRUPTED_WORK;
        let is_too_long =
            was_interrupted || (self.runner.keeps_checkpoints() && task.work > SAVED_WORK);
        if !is_too_long || !self.may_fit(task) {
            return None;
        }
        task.divided(self.graph)
            .filter(|parts| parts.iter().all(|part| part.work < 0.9 * task.work))
    }

    /// Whether it is worth filling the memory to find out.
    fn may_fit(&self, task: &Task) -> bool {
        task.can_shrink(
            self.graph,
            FORECAST_ERROR * self.resources.pool.most_states() as f64,
            MOST_PARTS,
        )
    }

    /// Adds the tours of `task` to the sum. If they do not fit the memory, returns them in smaller
    /// parts instead.
    fn count(&mut self, task: &Task) -> Result<Vec<Task>, Error> {
        if !self.may_fit(task) {
            return Err(short_of_memory(self.plan));
        }
        let Some(bounds) = Bounds::new(self.graph, &task.part) else {
            return Ok(Vec::new());
        };
        let forecast = forecast::states(self.graph, &bounds);
        match self.sweep(&bounds, &forecast) {
            Ok(cycles) => {
                add_cycles(self.runner, &cycles, task.part.weight(self.graph));
                Ok(Vec::new())
            }
            Err((Interruption::Stopped, _)) => Err(Error::stopped()),
            Err((Interruption::OutOfMemory, square)) => {
                let room = 0.9 * forecast::room(&forecast, square);
                let parts = task
                    .can_shrink(self.graph, room, MOST_PARTS)
                    .then(|| task.divided(self.graph));
                parts.flatten().ok_or_else(|| short_of_memory(self.plan))
            }
        }
    }

    /// The cycles within `bounds`, or why and at which square the sweep ended.
    fn sweep(
        &mut self,
        bounds: &Bounds,
        forecast: &[f64],
    ) -> Result<Vec<u64>, (Interruption, usize)> {
        let Counter {
            plan,
            graph,
            resources,
            runner,
            ..
        } = self;
        let mut work_before = Vec::new();
        let mut work = 0.0;
        for states in forecast {
            work_before.push(work);
            work += states;
        }
        let tick = &mut |Position { square, states }| {
            runner.tick(Some(work_before[square] / work), &|_| {
                let squares = graph.squares.len();
                let memory = resources.pool.bytes() >> 20;
                format!(
                    "square {} of {squares}, {} states, {memory} MiB",
                    square + 1,
                    grouped(states as u64)
                )
            })
        };
        let mut sweep = Sweep {
            graph,
            slots: &plan.slots,
            bounds,
            resources,
            tick,
            position: Position::default(),
        };
        sweep
            .cycles(None)
            .map_err(|why| (why, sweep.position.square))
    }
}
