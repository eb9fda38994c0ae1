//! `gen-path all`: every tour, once.

use rudrata_cli::command::Command;
use rudrata_cli::puzzles::IN_ORDER;
use rudrata_cli::{Args, Flag, JOB_FLAGS, JobOptions, Result, Status};
use rudrata_cli::{constraints, flags, note, plural};
use rudrata_core::tours;

use crate::problem::{self, ProblemOptions};
use crate::task;

const LIMIT: Flag = flags::LIMIT.help("stop after K tours").short("-n");

pub const COMMAND: Command = Command {
    name: "all",
    summary: "list every tour, once",
    operands: "",
    examples: &[
        (
            "gen-path all --board 5x5 | wc -l",
            "the 1728 knight's tours of 5x5",
        ),
        (
            "gen-path all --board 6x6 --closed --unique | wc -l",
            "closed tours, up to rotation and reflection",
        ),
        (
            "gen-path all --piece hop -n 3",
            "three solutions of the 10x10 hop puzzle",
        ),
        (
            "gen-path all --board 5x6 --output tours --checkpoint saved",
            "after Ctrl-C, the same command goes on",
        ),
    ],
    about: "Prints a line for every path over all the squares, from every start and in both \
            directions. With --closed, each cycle is printed once. Of tours that count as the \
            same, the least is printed: by first square, last square, then moves.",
    flags: &[
        problem::FLAGS,
        constraints::FLAGS,
        &[IN_ORDER],
        problem::EQUIVALENCES,
        &[LIMIT],
        JOB_FLAGS,
    ],
    run: |args| run(&Options::parse(args)?),
};

struct Options {
    problem: ProblemOptions,
    job: JobOptions,
}

impl Options {
    fn parse(args: &Args) -> Result<Options> {
        Ok(Options {
            problem: ProblemOptions::parse(args)?,
            job: JobOptions::parse(args)?,
        })
    }
}

fn run(options: &Options) -> Result<Status> {
    task::for_each_in_job(&options.problem, &options.job, &mut |task, job| {
        let mut proof = None;
        let tours = job.list(|run, sink| {
            let listed = tours::list(task.problem, run, sink)?;
            proof = listed.clone().err();
            Ok(listed.unwrap_or(0))
        })?;
        if let Some(reason) = proof.filter(|_| job.is_exhaustive()) {
            return Err(task.no_tour(&reason));
        }
        note(plural(tours, "tour"));
        Ok(())
    })
}
