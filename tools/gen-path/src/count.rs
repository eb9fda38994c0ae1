//! `gen-path count`: how many tours there are, exactly.

use rudrata_cli::command::Command;
use rudrata_cli::flags::{CHECKPOINT, SHARD};
use rudrata_cli::memory::{self, MEMORY};
use rudrata_cli::puzzles::IN_ORDER;
use rudrata_cli::seed;
use rudrata_cli::{
    Args, Failure, Flag, JOB_FLAGS, Job, JobOptions, Result, Status, Timer, constraints,
};
use rudrata_core::{Count, ErrorKind, Run, tours};

use crate::problem::{self, ProblemOptions};
use crate::task::{self, Task};

const SEED: Flag =
    seed::SEED.help("take the squares in another order, to confirm a count (default: 0)");

const BY: Flag = Flag::value(
    "--by",
    "KEY",
    "start: a TSV table with the count from each square",
)
.choices(|| vec!["start"]);

pub const COMMAND: Command = Command {
    name: "count",
    summary: "count the tours exactly, without listing them",
    operands: "",
    examples: &[
        (
            "gen-path count --board 6x6",
            "the 6637920 knight's tours of 6x6",
        ),
        (
            "gen-path count --board 3x100 --closed",
            "a count has as many digits as it needs",
        ),
        (
            "gen-path count --piece wazir --board 8x8 --start a1 --end h1",
            "paths from corner to corner",
        ),
    ],
    about: "Prints the number of lines that 'gen-path all' would print. The narrow side of the \
            board decides how long that takes. A count that is short of memory is done in \
            parts; one that is out of reach is exit 3. With clues or waypoints it may have to \
            visit every tour, as 'all' does. Of several paths or puzzles, one without a count gets \
            the row '-'.\n\n\
            With --shard it prints COUNT I/N JOB, and 'stats --sum' adds up the N lines.",
    flags: &[
        problem::FLAGS,
        constraints::FLAGS,
        &[IN_ORDER],
        problem::EQUIVALENCES,
        &[BY, MEMORY, SEED],
        JOB_FLAGS,
    ],
    run: |args| run(&Options::parse(args)?),
};

struct Options {
    problem: ProblemOptions,
    job: JobOptions,
    /// In bytes.
    memory: u64,
    seed: u64,
    by_start: bool,
}

impl Options {
    fn parse(args: &Args) -> Result<Options> {
        args.exclude(BY, &[SHARD, CHECKPOINT])?;
        let mut job = JobOptions::parse(args)?;
        job.threads = memory::most_threads(job.threads);
        Ok(Options {
            problem: ProblemOptions::parse(args)?,
            job,
            memory: memory::for_counting(args.size(MEMORY)?),
            seed: args.number(SEED)?.unwrap_or(0),
            by_start: args.choice(BY, &[("start", ())])?.is_some(),
        })
    }
}

fn run(options: &Options) -> Result<Status> {
    let filler = if options.by_start { "" } else { "-\n" };
    task::for_each_row_in_job(&options.problem, &options.job, filler, &mut |task, job| {
        if options.by_start {
            count_by_start(options, task, job)
        } else {
            count(options, task, job)
        }
    })
}

fn count(options: &Options, task: Task<'_>, job: &mut Job) -> Result {
    let mut is_zero = false;
    job.count(|run, watch| {
        let run = run.clone().memory(options.memory).route(options.seed);
        let count = tours::count(task.problem, &run, watch)?;
        is_zero = count == Count::default();
        Ok(count)
    })
    .map_err(with_advice)?;
    if is_zero && job.is_exhaustive() {
        explain_zero(task);
    }
    Ok(())
}

fn count_by_start(options: &Options, task: Task<'_>, job: &mut Job) -> Result {
    let run = Run::new()
        .threads(options.job.threads)
        .memory(options.memory)
        .route(options.seed);
    let mut timer = Timer::start(options.job.timeout);
    let counted = tours::count_by_start(task.problem, &run, &mut |progress| timer.hear(progress));
    let counts = counted.map_err(|error| match (error.kind(), options.job.timeout) {
        (ErrorKind::Stopped, Some(timeout)) => {
            let cause = format!("gave up after {} s", timeout.as_secs_f64());
            Failure::new(Status::GaveUp, cause)
        }
        _ => with_advice(error.into()),
    })?;
    let mut table = String::from("start\tcount\n");
    for (start, count) in &counts {
        table += &format!("{start}\t{count}\n");
    }
    job.write(table.as_bytes())?;
    if counts.iter().all(|(_, count)| *count == Count::default()) {
        explain_zero(task);
    }
    Ok(())
}

/// A count of 0 may come of a grid that was misread.
fn explain_zero(task: Task<'_>) {
    if let Some(puzzle) = task.puzzle {
        task.note(&puzzle.explain("no tour exists"));
    }
}

/// For a count that is out of reach. One that has run out of time is fatal, and says so itself.
fn with_advice(failure: Failure) -> Failure {
    if failure.status() != Status::GaveUp || failure.is_fatal() {
        return failure;
    }
    let cause = format!("gave up: {failure}; try 'gen-path estimate'");
    Failure::new(Status::GaveUp, cause)
}
