//! Tells within a second that a count is out of reach, by the first squares of its sweep.
//!
//! A forecast alone cannot, since for some pieces it is a hundred times too high. To anneal the
//! order and then fill the memory would take a minute.

use super::bounds::Bounds;
use super::divide::Task;
use super::graph::Graph;
use super::part::Part;
use super::plan::{OutOfReach, SweepPlan};
use super::resources::Resources;
use super::sweep::{Interruption, Position, Sweep};
use super::{Tick, forecast};
use crate::Error;

/// A sweep of fewer states takes minutes at most, and gets no trial.
const LEAST_STATES: f64 = 1e11;
const TRIAL_SHIFTS: usize = 100_000;
const TRIAL_BYTES: u64 = 32 << 20;
/// So many parts of a sweep that gets a trial would take a week or more.
const MOST_PARTS: f64 = 3000.0;

/// The memory that the count of `graph` would need, if it plainly cannot be divided to fit in
/// `bytes`.
pub(crate) fn out_of_reach(
    graph: &Graph,
    bytes: u64,
    tick: Tick,
) -> Result<Option<OutOfReach>, Error> {
    let is_large = |task: &Task| task.work >= LEAST_STATES;
    if !Task::new(graph, Part::whole(graph)).is_some_and(|task| is_large(&task)) {
        return Ok(None);
    }
    let plan = SweepPlan::new(graph, 0, SweepPlan::MOST_STATES, TRIAL_SHIFTS, tick)?;
    let Some(plan) = plan.ok().flatten().filter(|plan| is_large(&plan.whole)) else {
        return Ok(None);
    };
    let trial_bytes = bytes.min(TRIAL_BYTES);
    let scale = bytes as f64 / trial_bytes as f64;
    let is_too_large = |room: f64| !plan.whole.can_shrink(&plan.graph, scale * room, MOST_PARTS);
    let is_out = room_in(&plan, trial_bytes, tick)?.is_some_and(is_too_large);
    Ok(is_out.then(|| plan.need()))
}

/// The forecast for the frontier at which `bytes` run out, if they do.
fn room_in(plan: &SweepPlan, bytes: u64, tick: Tick) -> Result<Option<f64>, Error> {
    let graph = &plan.graph;
    let bounds = Bounds::new(graph, &plan.whole.part);
    let Some((bounds, resources)) = bounds.zip(Resources::new(graph, bytes, 1)) else {
        return Ok(None);
    };
    let mut sweep = Sweep {
        graph,
        slots: &plan.slots,
        bounds: &bounds,
        resources: &resources,
        tick: &mut |_| tick(),
        position: Position::default(),
    };
    match sweep.cycles(None) {
        Ok(_) => Ok(None),
        Err(Interruption::Stopped) => Err(Error::stopped()),
        Err(Interruption::OutOfMemory) => {
            let forecast = forecast::states(graph, &bounds);
            Ok(Some(forecast::room(&forecast, sweep.position.square)))
        }
    }
}
