//! Solutions at random, each with equal chance.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::find::any_solution;
use super::plan::search;
use crate::engine::stars::{Memo, stir};
use crate::reduce::{Cause, StarGrid};
use crate::run::WorkMeter;
use crate::{
    Error, ErrorKind, Progress, Reason, Run, SampleMethod, Sink, Stars, StarsProblem, Watch, random,
};

/// The most nodes that are visited to count the solutions: a second or two. No clock has a say.
const MOST_NODES: u64 = 10_000_000;

/// The bytes that such a count can fill.
const MOST_BYTES: u64 = 1 << 30;

/// Draws `draws` solutions independently, each with equal chance, and hands them to `sink` as
/// lines. Says how they were drawn, or gives a proof that there is no solution.
///
/// The same `seed` and release give the same lines, and a longer sample begins with the shorter
/// one. A [`Run`] with a shard is refused, and so is a [unique](StarsProblem::unique) problem.
///
/// ```
/// use std::ops::ControlFlow;
/// use rudrata_core::{Run, SampleMethod, StarsProblem, stars};
///
/// let mut text = String::new();
/// let mut keep = |lines: &[u8]| {
///     text += &String::from_utf8_lossy(lines);
///     ControlFlow::Continue(())
/// };
/// let how = stars::sample(&StarsProblem::new(9, 2)?, 5, 0, &Run::new(), &mut keep)?;
/// assert_eq!((how, text.lines().count()), (Ok(SampleMethod::Exact), 5));
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn sample(
    problem: &StarsProblem,
    draws: u64,
    seed: u64,
    run: &Run,
    sink: &mut dyn Sink,
) -> Result<Result<SampleMethod, Reason>, Error> {
    run.check_whole("a sample")?;
    if problem.is_unique() {
        return Err(Error::input("classes of stars cannot be sampled"));
    }
    let draws = run.limit.map_or(draws, |limit| limit.min(draws));
    let search = match search(problem, &mut |progress| sink.progress(progress))? {
        Ok(search) => search,
        Err(reason) => return Ok(Err(reason)),
    };
    let mut memo = Memo::new(&search, MOST_BYTES);
    match total(&mut memo, sink)? {
        Some(0) => return Ok(Err(Cause::Exhausted.into())),
        Some(total) => {
            draw_all(draws, seed, sink, |rng, _| memo.draw(total, rng))?;
            return Ok(Ok(SampleMethod::Exact));
        }
        None if run.is_exact => return Err(gave_up("and so to draw exactly")),
        None => {}
    }
    let grid = search.grid();
    let watch = &mut |progress: &Progress<'_>| sink.progress(progress);
    if any_solution(grid, &mut random::stream(0, 0), &mut WorkMeter::new(watch))?.is_none() {
        return Ok(Err(Cause::Exhausted.into()));
    }
    draw_all(draws, seed, sink, |rng, watch| walk(grid, rng, watch))?;
    Ok(Ok(SampleMethod::Approximate))
}

/// The number of solutions, unless it takes too long to find.
fn total(memo: &mut Memo<'_>, sink: &mut dyn Sink) -> Result<Option<u128>, Error> {
    let mut is_stopped = false;
    let counted = memo.total(&mut |nodes| {
        let status = || "counting the solutions to draw from".to_owned();
        is_stopped = sink.progress(&Progress::saying(&status)).is_break();
        if is_stopped || nodes > MOST_NODES {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });
    if is_stopped {
        return Err(Error::stopped());
    }
    Ok(counted.ok())
}

/// The end of a random walk from a solution of its own.
fn walk(grid: &StarGrid, rng: &mut Rng, watch: Watch<'_>) -> Result<Stars, Error> {
    let found = any_solution(grid, rng, &mut WorkMeter::new(watch))?;
    let mut solution = found.expect("there is a solution");
    if !stir(grid, &mut solution, rng) {
        return Err(gave_up(
            "and too scattered for a random walk to draw them fairly",
        ));
    }
    Ok(grid.record(&solution))
}

fn gave_up(and: &str) -> Error {
    let why = format!("gave up: the solutions are too many to count, {and}");
    Error::new(ErrorKind::GaveUp, why)
}

/// Each draw has a stream of random numbers of its own.
fn draw_all(
    draws: u64,
    seed: u64,
    sink: &mut dyn Sink,
    mut draw: impl FnMut(&mut Rng, Watch<'_>) -> Result<Stars, Error>,
) -> Result<(), Error> {
    let mut line = Vec::new();
    for number in 0..draws {
        let rng = &mut random::stream(seed, number);
        line.clear();
        draw(rng, &mut |progress| sink.progress(progress))?.write_line(&mut line);
        let progress = Progress {
            status: &|| format!("{} drawn", number + 1),
            fraction: Some((number + 1) as f64 / draws as f64),
            checkpoint: None,
        };
        if sink.lines(&line).is_break() || sink.progress(&progress).is_break() {
            break;
        }
    }
    Ok(())
}
