//! `validate`: checks tours and placements of queens, and points out the fault.
//!
//! An `InputChecker` reads an input. A `BlockChecker` holds each record against the `Requirements`,
//! through a `RecordChecker`, and fills a `BlockOutput`; the `Reporter` prints those in order. For
//! `--distinct` and `--complete`, `SeenSolutions` remembers what was accepted. For `--per-file`,
//! `majority` first settles the piece and the board from a `Survey` of each input.

#![forbid(unsafe_code)]

mod all_solutions;
mod block_checker;
mod block_output;
mod counts;
mod diagnostic;
mod flags;
mod input_checker;
mod line_set;
mod majority;
mod no_solution;
mod options;
mod puzzles;
mod reading_notes;
mod record_checker;
mod reporter;
mod requirements;
mod sat;
mod seen_solutions;
mod survey;
mod table;

use std::process::ExitCode;

use rudrata_cli::command::{Command, Tool};
use rudrata_cli::{Input, Result, Status, note};

use crate::block_checker::History;
use crate::input_checker::InputChecker;
use crate::options::Options;
use crate::reporter::Reporter;
use crate::seen_solutions::SeenSolutions;

const TOOL: Tool = Tool {
    name: "validate",
    summary: "check tours and placements of queens or stars, and point out the fault",
    commands: &[Command {
        name: "",
        summary: "",
        operands: "[FILE…]",
        examples: &[
            (
                "gen-path all --board 5x5 | validate --distinct --complete > /dev/null",
                "all 1728 tours are there, once each",
            ),
            (
                "printf '1 4 7 10\\n12 9 2 5\\n3 6 11 8\\n' | validate",
                "a grid of steps: the piece and the board are inferred",
            ),
            (
                "echo '[1, 3, 0, 2]' | validate | render",
                "somebody else's queens, checked and drawn",
            ),
            (
                "echo 'No tour' | validate --piece knight --board 4 --no-solution 'no tour'",
                "that claim is proved",
            ),
        ],
        about: "Reads the line format and what other programs print: grids of steps, lists of \
                squares or directions, X,Y,Pattern rows, queens as pictures, matrices, \
                permutations or FEN, and SAT models for 'gen-path cnf', amid captions and log \
                lines. It says which reading it took; a flag overrides any guess.\n\n\
                Writes each solution that it accepts to stdout as a line, each fault to stderr, \
                and a summary last. It exits 0 only if every file had a record and it accepted \
                them all.",
        flags: flags::ALL,
        run: |args| run(Options::parse(args)?),
    }],
    advice: &[
        (&["to"], "render draws what validate prints"),
        (&["size"], "write --board N or --board WxH"),
    ],
};

fn main() -> ExitCode {
    TOOL.main()
}

fn run(mut options: Options) -> Result<Status> {
    let kept = majority::settle(&mut options)?;
    let mut reporter = Reporter::open(&options)?;
    let checked = check_inputs(&options, kept, &mut reporter);
    reporter.status().and(checked)
}

/// `kept` has the inputs that are open already, each in its place.
fn check_inputs(
    options: &Options,
    kept: Vec<Option<Input>>,
    reporter: &mut Reporter<'_>,
) -> Result {
    let fresh = || History {
        seen: options.set.map(SeenSolutions::new),
        answers: 0,
    };
    let mut history = fresh();
    let mut kept = kept.into_iter();
    for operand in options.inputs.names() {
        let opened = kept
            .next()
            .flatten()
            .map_or_else(|| Input::open(operand), Ok);
        let name = Input::name_of(operand);
        let checked = InputChecker::new(&name, options, reporter, &mut history).check(opened);
        if !reporter.has_stopped() {
            checked?;
        }
        if options.is_per_file {
            report_missing(&history, Some(&name), options, reporter);
            history = fresh();
        }
        reporter.close_file(&name)?;
        if reporter.has_stopped() {
            break;
        }
    }
    report_missing(&history, None, options, reporter);
    reporter.close();
    Ok(())
}

/// Says what `--complete` makes of one file, or of them all.
fn report_missing(
    history: &History,
    file: Option<&str>,
    options: &Options,
    reporter: &mut Reporter<'_>,
) {
    let Some(seen) = history.seen.as_ref().filter(|_| !reporter.has_stopped()) else {
        return;
    };
    let most_missing = options.most_faults.try_into().unwrap_or(usize::MAX);
    for outcome in seen.compare(options.threads, most_missing) {
        match outcome {
            Ok(complete) if file.is_none() => note(complete),
            Ok(_) => {}
            Err(shortfall) => reporter.add_shortfall(file, shortfall),
        }
    }
}
