//! `gen-path sample`: tours drawn at random, each with the same chance.

use rudrata_cli::command::Command;
use rudrata_cli::flags::{self, THREADS, TIMEOUT};
use rudrata_cli::memory::{self, MEMORY};
use rudrata_cli::puzzles::IN_ORDER;
use rudrata_cli::seed::{self, SEED};
use rudrata_cli::{Args, Flag, Job, JobOptions, Result, Status, constraints, plural};
use rudrata_core::tours::{self, SampleMethod};

use crate::problem::{self, ProblemOptions};
use crate::task::{self, Task};

const LIMIT: Flag = flags::LIMIT
    .help("draw K tours (default: 1), for each problem")
    .short("-n");
const EXACT: Flag = Flag::switch("--exact", "draw exactly however long it takes, or exit 3");

pub const COMMAND: Command = Command {
    name: "sample",
    summary: "draw tours at random, each with the same chance",
    operands: "",
    examples: &[
        (
            "gen-path sample --board 6x6 | render",
            "a typical knight's tour of 6x6",
        ),
        (
            "gen-path sample --board 5x6 -n 1000 --seed 1 | stats",
            "about how many of the tours are closed",
        ),
        (
            "gen-path sample --piece wazir --board 6x6 --closed --exact",
            "each of the 1072 cycles is just as likely",
        ),
    ],
    about: "Draws each line independently, with equal chance among those that 'gen-path all' would \
            print, so a line may come twice. One seed gives the same lines on any number of \
            threads.\n\n\
            The chances are exactly equal where the tours can be counted or listed, and nearly so \
            elsewhere; stderr says which. Where no method is fair, that is exit 3.",
    flags: &[
        problem::FLAGS,
        constraints::FLAGS,
        &[IN_ORDER],
        problem::EQUIVALENCES,
        &[LIMIT, SEED, EXACT, MEMORY, TIMEOUT, THREADS],
    ],
    run: |args| run(&Options::parse(args)?),
};

struct Options {
    problem: ProblemOptions,
    job: JobOptions,
    count: u64,
    seed: Option<u64>,
    exact: bool,
    /// In bytes.
    memory: u64,
}

impl Options {
    fn parse(args: &Args) -> Result<Options> {
        let mut job = JobOptions::parse(args)?;
        job.threads = memory::most_threads(job.threads);
        Ok(Options {
            problem: ProblemOptions::parse(args)?,
            count: job.limit.unwrap_or(1),
            job,
            seed: args.number(SEED)?,
            exact: args.has(EXACT),
            memory: memory::for_counting(args.size(MEMORY)?),
        })
    }
}

fn run(options: &Options) -> Result<Status> {
    let first_seed = options.seed.unwrap_or_else(seed::draw);
    let mut tasks = 0;
    task::for_each_in_job(&options.problem, &options.job, &mut |task, job| {
        // With one seed for all, a problem that comes twice would get the same draws.
        let seed = match tasks {
            0 => first_seed,
            _ => tours::nth_seed(first_seed, tasks),
        };
        tasks += 1;
        sample(options, seed, task, job)
    })
}

fn sample(options: &Options, seed: u64, task: Task<'_>, job: &mut Job) -> Result {
    let mut answer = Ok(SampleMethod::Exact);
    job.list(|run, sink| {
        let run = run.clone().memory(options.memory).exact(options.exact);
        answer = tours::sample(task.problem, options.count, seed, &run, sink)?;
        Ok(options.count)
    })?;
    let how = match answer.map_err(|reason| task.no_tour(&reason))? {
        SampleMethod::Exact => "an exact sample",
        _ => "an approximate sample",
    };
    task.note(&format!("{how} of {}", plural(options.count, "tour")));
    Ok(())
}
