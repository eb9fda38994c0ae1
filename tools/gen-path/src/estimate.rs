//! `gen-path estimate`: roughly how many tours there are.

use std::time::Duration;

use rudrata_cli::command::Command;
use rudrata_cli::flags::THREADS;
use rudrata_cli::puzzles::IN_ORDER;
use rudrata_cli::seed::{self, SEED};
use rudrata_cli::{
    Args, Failure, Flag, Output, Result, Rows, Status, Timer, constraints, note, plural,
    print_error,
};
use rudrata_core::Run;
use rudrata_core::tours::{self, Effort};

use crate::problem::{self, ProblemOptions};
use crate::task;

const SECONDS: Flag = Flag::value(
    "--seconds",
    "T",
    "sample for about T seconds (default: 2), for each problem",
);
const SAMPLES: Flag = Flag::value(
    "--samples",
    "N",
    "make N attempts at a tour instead; a seed then fixes the result",
);

pub const COMMAND: Command = Command {
    name: "estimate",
    summary: "estimate the number of tours, where counting is out of reach",
    operands: "",
    examples: &[
        (
            "gen-path estimate --piece hop --seconds 0.5",
            "the solutions of the 10x10 hop puzzle",
        ),
        (
            "gen-path estimate --closed --samples 50000 --seed 1",
            "closed knight's tours, the same each time",
        ),
    ],
    about: "Prints ESTIMATE LOW HIGH: the number of lines that 'all' would print, and its 95% \
            interval. Four times the effort halves the interval. With --unique each sampled \
            tour counts as one over the size of its class, so symmetric tours are allowed for.\n\n\
            It exits with 1 if it is proved that no tour exists, and with 3 if it only met \
            none. With --from or several puzzles, every problem gets a row: 0 0 0 if it is \
            proved to have no tour, and - - - if it has no answer.",
    flags: &[
        problem::FLAGS,
        constraints::FLAGS,
        &[IN_ORDER],
        problem::EQUIVALENCES,
        &[SECONDS, SAMPLES, SEED, THREADS],
    ],
    run: |args| run(&Options::parse(args)?),
};

struct Options {
    problem: ProblemOptions,
    effort: Effort,
    seed: Option<u64>,
    threads: usize,
}

impl Options {
    fn parse(args: &Args) -> Result<Options> {
        args.exclude(SECONDS, &[SAMPLES])?;
        let effort = match args.number(SAMPLES)? {
            Some(..2) => return Err(Failure::error("it must be at least 2").about(SAMPLES)),
            Some(samples) => Effort::Samples(samples),
            None => Effort::Time(args.seconds(SECONDS)?.unwrap_or(Duration::from_secs(2))),
        };
        Ok(Options {
            problem: ProblemOptions::parse(args)?,
            effort,
            seed: args.number(SEED)?,
            threads: args.threads()?,
        })
    }
}

/// The rows of a problem that is proved to have no tour, and of one that has no answer.
const NO_TOUR: &str = "0 0 0\n";
const NO_ANSWER: &str = "- - -\n";

fn run(options: &Options) -> Result<Status> {
    let run = Run::new().threads(options.threads);
    let seed = options.seed.unwrap_or_else(seed::draw);
    let mut rows = Rows::new(NO_ANSWER);
    let mut problems = 0;
    let status = task::for_each_counted(&options.problem, &mut problems, &mut |task, out| {
        out.print(&rows.before(task.index))?;
        let mut timer = Timer::start(None);
        let answer = tours::estimate(task.problem, options.effort, seed, &run, &mut |progress| {
            timer.hear(progress)
        })?;
        let estimate = answer.map_err(|reason| {
            rows.hold(NO_TOUR);
            task.no_tour(&reason)
        })?;
        out.print(&format!("{estimate}\n"))?;
        rows.add();
        note(plural(estimate.samples(), "sample"));
        if estimate.is_shaky() {
            print_error(
                "a few samples carry this estimate, so it may be far too low: give it more effort",
            );
        }
        Ok(())
    })?;
    // A lone problem without an estimate prints nothing, as in every command.
    if problems == 1 && options.problem.from.is_none() {
        return Ok(status);
    }
    status.and(Output::stdout().print(&rows.before(problems)))
}
