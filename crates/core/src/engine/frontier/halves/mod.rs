//! Counts the cycles of a graph that a half turn keeps, by sweeping only half of it (B. McKay,
//! *Knight's tours of an 8x8 chessboard*, 1997).
//!
//! ```text
//! top       o o o o o o     swept
//!           o o o o o o
//! middle    2 1 0 1 0 2     the frontier: what the top leaves of each degree, the bottom must give
//!           0 1 2 0 1 0
//! bottom    . . . . . .     the top, turned
//!           . . . . . .
//! ```
//!
//! A cycle is a state of the top and a turned one whose fragments close up into one piece. The
//! largest frontiers of a whole sweep come after the middle, and are never made.
//!
//! `cut` finds the halves, `join` takes the patterns of the middle in turn, and `closing` pairs
//! their states.

mod closing;
mod cut;
mod join;

use std::ops::ControlFlow;

use self::cut::Cut;
use self::join::Join;
use super::bounds::Bounds;
use super::counter::add_cycles;
use super::graph::Graph;
use super::part::Part;
use super::resources::Resources;
use super::state_table::add_to;
use super::step::Step;
use super::sweep::{Interruption, Position, Sweep};
use super::term::TermPart;
use crate::Error;
use crate::run::{Runner, in_order};

/// About how much of the time goes to the sweep, and not to the join.
const SWEEP_SHARE: f64 = 0.4;

pub(crate) fn has_halves(graph: &Graph) -> bool {
    Cut::of(graph).is_some()
}

/// Counts the next part of `runner`, which is all of `graph`, and says whether it could: the graph
/// must have halves, and their states must fit.
pub(crate) fn count_by_halves(
    graph: &Graph,
    runner: &mut Runner<'_, TermPart>,
) -> Result<bool, Error> {
    let run = runner.settings();
    let resources = Resources::new(graph, run.bytes(), run.threads);
    let Some((cut, resources)) = Cut::of(graph).zip(resources) else {
        return Ok(false);
    };
    match cycles(&cut, &resources, runner) {
        Ok(cycles) => {
            add_cycles(runner, &cycles, graph.weight);
            runner.replace_next(Vec::new());
            Ok(true)
        }
        Err(Interruption::OutOfMemory) => Ok(false),
        Err(Interruption::Stopped) => Err(Error::stopped()),
    }
}

/// Their number in base 2^64, lowest word first.
fn cycles(
    cut: &Cut,
    resources: &Resources,
    runner: &mut Runner<'_, TermPart>,
) -> Result<[u64; 3], Interruption> {
    let mut total = [0; 3];
    let Some(bounds) = Bounds::new(&cut.graph, &Part::whole(&cut.graph)) else {
        return Ok(total);
    };
    let mut sweep = Sweep {
        graph: &cut.graph,
        slots: &cut.slots,
        bounds: &bounds,
        resources,
        tick: &mut |Position { square, .. }| {
            let swept = (square as f64 / cut.top as f64).powi(8);
            let status = |_: &_| format!("square {} of {} in one half", square + 1, cut.top);
            runner.tick(Some(SWEEP_SHARE * swept), &status)
        },
        position: Position::default(),
    };
    let top = sweep.first_squares(cut.top)?;
    let mut patterns = sweep.patterns_after(&top, &Step::of_edge(&cut.slots, None))?;
    for &edge in &cut.middle_edges {
        patterns = sweep.patterns_after(&patterns, &Step::of_edge(&cut.slots, Some(edge)))?;
    }

    let join = Join::new(cut, &top, &patterns, resources.table_bytes)?;
    let pages = patterns.pages.len();
    let mut outcome = Ok(());
    let mut done = 0;
    let count_page = |scratch: &mut _, page| join.count_page(page, scratch);
    let flow = in_order(resources.threads, 0..pages, count_page, |cycles| {
        outcome = cycles.map(|cycles| add_to(&mut total, &cycles));
        done += 1;
        if outcome.is_err() {
            return ControlFlow::Break(());
        }
        let share = SWEEP_SHARE + (1.0 - SWEEP_SHARE) * f64::from(done) / pages as f64;
        runner.tick(Some(share), &|_| "joining the halves".to_owned())
    });
    outcome?;
    flow.continue_value().ok_or(Interruption::Stopped)?;
    Ok(total)
}
