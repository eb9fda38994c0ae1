//! How a count is to be made. Nothing but the problem and the [`Setting`] has a say in that, and
//! all shards have one setting, so they all choose alike.

use super::terms::{self, Subject};
use crate::engine::frontier::{self, Graph, Grid, OutOfReach, SweepPlan, TermPart, Tick};
use crate::reduce::Question;
use crate::reduce::quotient::Quotient;
use crate::tours::estimate::glance;
use crate::{Error, Problem};

/// Classes that no sweep can count are listed, unless there are more than 10 to this power.
const MOST_DIGITS_TO_LIST_CLASSES: f64 = 13.0;

/// No short listing reaches 10 to this power.
const MOST_DIGITS_TO_LIST_BRIEFLY: f64 = 11.0;

/// The slices of a short listing, times the squares of its board: some seconds if the tours are
/// thought to be few, and less if nothing is known.
const WORK_IF_FEW: u64 = 1 << 21;
const WORK_IF_UNKNOWN: u64 = 1 << 19;

pub(super) enum CountPlan {
    /// It is proved that there is no tour.
    Zero,
    /// The sum of some terms, the largest first.
    Terms(Vec<(TermPart, Method)>),
    /// The lines of a listing, however many they are.
    Listing,
    /// The same if they come within so many slices. A sweep is out of reach.
    ShortListing(u64, OutOfReach),
    OutOfReach(OutOfReach),
}

/// How one term is counted.
pub(super) enum Method {
    Known(u64),
    Grid(Box<Grid>),
    Halves(Box<Graph>),
    Sweep(Box<SweepPlan>),
}

/// What a run has to say about its plan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Setting {
    /// Picks the order of the squares.
    pub(super) route: u64,
    /// A grid and halves can be neither divided nor saved on the way.
    pub(super) is_in_one_piece: bool,
    /// A sweep that plainly cannot be divided to fit in so many bytes is out of reach.
    pub(super) most_bytes: Option<u64>,
}

impl Setting {
    pub(super) const OF_SHARDS: Setting = Setting {
        route: 0,
        is_in_one_piece: false,
        most_bytes: None,
    };
}

/// The plan where it takes no search to make one: where no sweep has a say.
pub(super) fn without_sweeps(problem: &Problem) -> Option<CountPlan> {
    let Ok(question) = Question::new(problem) else {
        return Some(CountPlan::Zero);
    };
    match Quotient::new(&question) {
        Ok(quotient) => (!quotient.is_exact()).then_some(CountPlan::Listing),
        Err(_) => Some(CountPlan::Zero),
    }
}

pub(super) fn plan(problem: &Problem, setting: Setting, tick: Tick) -> Result<CountPlan, Error> {
    if let Some(plan) = without_sweeps(problem) {
        return Ok(plan);
    }
    let mut terms = Vec::new();
    for term in terms::of(problem) {
        match method(problem, &term, setting, tick)? {
            Ok(method) => terms.push((term, method)),
            Err(need) => return Ok(beyond_sweeps(problem, need)),
        }
    }
    Ok(CountPlan::Terms(terms))
}

/// The method for the term that `part` is of.
pub(super) fn method(
    problem: &Problem,
    part: &TermPart,
    setting: Setting,
    tick: Tick,
) -> Result<Result<Method, OutOfReach>, Error> {
    let graph = match terms::subject(problem, part)? {
        Subject::Known(lines) => return Ok(Ok(Method::Known(lines))),
        Subject::Graph(graph) => graph,
    };
    if setting.is_in_one_piece
        && let Some(grid) = frontier::as_grid(&graph, tick)?
    {
        return Ok(Ok(Method::Grid(Box::new(grid))));
    }
    if setting.is_in_one_piece && frontier::has_halves(&graph) {
        return Ok(Ok(Method::Halves(graph)));
    }
    if let Some(bytes) = setting.most_bytes
        && let Some(need) = frontier::out_of_reach(&graph, bytes, tick)?
    {
        return Ok(Err(need));
    }
    let planned = SweepPlan::to_count(&graph, setting.route, tick)?;
    Ok(planned.map(|plan| plan.map_or(Method::Known(0), |plan| Method::Sweep(Box::new(plan)))))
}

/// The tours may be few, though a sweep would have many states.
fn beyond_sweeps(problem: &Problem, need: OutOfReach) -> CountPlan {
    let digits = Question::new(problem).ok().as_ref().and_then(glance);
    let squares = problem.board().square_count().max(64) as u64;
    match digits {
        Some(digits) if problem.is_unique() && digits < MOST_DIGITS_TO_LIST_CLASSES => {
            CountPlan::Listing
        }
        Some(digits) if digits > MOST_DIGITS_TO_LIST_BRIEFLY => CountPlan::OutOfReach(need),
        Some(_) => CountPlan::ShortListing(WORK_IF_FEW / squares, need),
        None => CountPlan::ShortListing(WORK_IF_UNKNOWN / squares, need),
    }
}
