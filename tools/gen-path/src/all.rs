//! `gen-path all`: every tour, once.

use rudrata_cli::{Args, Command, Failure, Flag, JOB_FLAGS, Job, Result, Status, note, plural};
use rudrata_core::tours;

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
    let mut job = Job::from_args(args)?;
    problem::for_each(args, |problem, _| match job.list(|run, sink| tours::list(problem, run, sink))? {
        0 => Err(Failure::new(Status::No, "no tour exists")),
        tours => {
            note(plural(tours, "tour"));
            Ok(())
        }
    })
}
