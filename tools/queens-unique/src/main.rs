//! `queens-unique`: lists, counts and completes placements of non-attacking queens.
#![forbid(unsafe_code)]

mod answers;
mod class;
mod filter;
mod options;
mod problem;
mod problems;
mod question;

use rudrata_cli::command::{Command, Tool};
use rudrata_cli::{JOB_FLAGS, Result, Status, memory, seed};

use crate::options::{Mode, Options};

const TOOL: Tool = Tool {
    name: "queens-unique",
    summary: "list, count and complete placements of non-attacking queens",
    commands: &[Command {
        name: "",
        summary: "",
        operands: "[N | --filter [FILE…]]",
        examples: &[
            (
                "queens-unique | render",
                "the twelve solutions of eight queens",
            ),
            (
                "queens-unique 12 --all --count",
                "how many solutions twelve queens have",
            ),
            (
                "queens-unique 14 --count --checkpoint saved",
                "after Ctrl-C, the same command goes on",
            ),
            (
                "queens-unique --place r1c1",
                "the four solutions with a queen in that corner",
            ),
            (
                "queens-unique --block 2,2 --block 5,5 --count",
                "how many solutions avoid two squares",
            ),
            (
                "queens-unique 12 --symmetric quarter-turn | render",
                "the solutions that look the same from all four sides",
            ),
            (
                "queens-unique 10 --sample 3 --seed 1",
                "three solutions at random, each with equal chance",
            ),
            (
                "queens-unique 1000 --one --seed 7 | validate -q",
                "one random solution of a large board",
            ),
            (
                "queens-unique 9 --stars 2 --all --count",
                "the ways to put two stars in each row and column, with none touching",
            ),
            (
                "queens-unique --all | queens-unique --filter",
                "12 of the 92 are different",
            ),
        ],
        about: "Prints the solutions for N queens (default: 8) in ascending order. Of those that \
                are rotations or reflections of each other, only the least is printed, unless \
                --all is given. Lists and counts take up to 32 rows without a given queen, \
                --sample 10,000, and --one 10,000,000.\n\n\
                With --stars, or for a --puzzle that has regions, it places the stars of a Star \
                Battle instead, on up to 52 rows. With one star that is LinkedIn's Queens.\n\n\
                With --shard a count prints COUNT I/N JOB, and 'stats --sum' adds up the N lines.",
        flags: &[options::FLAGS, JOB_FLAGS],
        run: |args| run(&Options::parse(args)?),
    }],
    advice: &[
        (
            &["n", "N"],
            "write the number of queens alone, or --limit K for K lines",
        ),
        (&["board", "size"], "write the number of queens alone"),
        (&["unique"], "one of each class is the default"),
    ],
};

fn main() -> std::process::ExitCode {
    TOOL.main()
}

fn run(options: &Options) -> Result<Status> {
    match options.mode {
        Mode::Filter(ref inputs) => filter::run(inputs, &options.job),
        Mode::List => problems::for_each(options, &answers::list),
        Mode::Count { memory } => {
            let bytes = memory::for_counting(memory);
            problems::for_each(options, &|question, job| {
                answers::count(question, bytes, job)
            })
        }
        Mode::One { seed } => problems::for_each(options, &|question, job| {
            answers::one(question, seed, options.job.timeout, job)
        }),
        Mode::Sample { draws, seed } => {
            let seed = seed.unwrap_or_else(seed::draw);
            problems::for_each(options, &|question, job| {
                answers::sample(question, draws, seed, job)
            })
        }
    }
}
