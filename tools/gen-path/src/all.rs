//! `gen-path all`: every tour, once.

use rudrata_cli::{Args, Command, Failure, Flag, JOB_FLAGS, Job, Result, Status, note, plural};
use rudrata_core::{Problem, tours};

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
            Of tours that count as the same, the least is printed: by first square, last square, then moves.",
    flags: &[
        problem::FLAGS,
        problem::EQUIVALENCES,
        &[Flag::value("--limit", "K", "stop after K tours").short("-n")],
        JOB_FLAGS,
    ],
    run,
};

fn run(args: &Args) -> Result {
    for_each_job(args, |problem, job| match job.list(|run, sink| tours::list(problem, run, sink))? {
        0 if job.is_exhaustive() => Err(Failure::new(Status::No, "no tour exists")),
        tours => {
            note(plural(tours, "tour"));
            Ok(())
        }
    })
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
