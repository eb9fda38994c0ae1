//! `gen-path all`: every tour, once.

use std::ops::ControlFlow;

use rudrata_cli::{Args, Command, Failure, Flag, JOB_FLAGS, Job, Result, Status, note, plural};
use rudrata_core::tours::{self, Reason};
use rudrata_core::{Problem, limits};

use crate::problem;

pub const COMMAND: Command = Command {
    name: "all",
    summary: "list every tour, once",
    operands: "",
    examples: &[
        ("gen-path all --board 5x5 | wc -l", "the 1728 knight's tours of 5x5"),
        ("gen-path all --board 6x6 --closed --unique | wc -l", "closed tours, up to rotation and reflection"),
        ("gen-path all --piece hop -n 3", "three solutions of the 10x10 hop puzzle"),
    ],
    about: "Prints a line for every path over all the squares, from every start and in both directions. \
            With --closed, each cycle is printed once. \
            Of tours that count as the same, the least is printed: by first square, last square, then moves.",
    flags: &[
        problem::FLAGS,
        problem::EQUIVALENCES,
        &[Flag::value("--limit", "K", "stop after K tours").short("-n")],
        JOB_FLAGS,
    ],
    run,
};

/// How often a search for the reason may report before it is dropped: before a listing, and after an empty one.
const GLANCE: u32 = 8;
const LOOK: u32 = 1000;

fn run(args: &Args) -> Result {
    for_each_job(args, |problem, job| {
        // A listing can take for ever to exhaust a board that an argument settles at once.
        let proof = why_none(problem, GLANCE);
        let tours = job.list(|run, sink| if proof.is_some() { Ok(0) } else { tours::list(problem, run, sink) })?;
        if tours > 0 || !job.is_exhaustive() {
            note(plural(tours, "tour"));
            return Ok(());
        }
        Err(match proof.or_else(|| why_none(problem, LOOK)) {
            Some(reason) => problem::no_tour(args, problem, &reason),
            None => Failure::new(Status::No, "no tour exists: a full search found none"),
        })
    })
}

/// The reason why there is no tour, if there is one that is found within so many reports.
fn why_none(problem: &Problem, reports: u32) -> Option<Reason> {
    if problem.board().square_count() > limits::SQUARES_TO_LIST {
        return None;
    }
    let mut left = 0..reports;
    tours::find(problem, 0, &mut |_| left.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(())))
        .ok()?
        .err()
}

/// Calls `solve` on each problem, with the job that the flags describe. A second path for a shard or a checkpoint is
/// refused before any work begins.
pub fn for_each_job(args: &Args, mut solve: impl FnMut(&Problem, &mut Job) -> Result) -> Result {
    let mut job = Job::from_args(args)?;
    if !job.takes_one_problem() {
        return problem::for_each(args, |problem, _| solve(problem, &mut job));
    }
    let mut problems = Vec::new();
    problem::for_each(args, |problem, _| {
        problems.push(problem.clone());
        job.admit(problems.len())
    })?;
    problems.iter().try_for_each(|problem| solve(problem, &mut job))
}
