//! `gen-path spoil`: puts a fault of a known kind at a known step, to test checkers with.

mod fault;
mod path;
mod queens;

use std::num::NonZeroUsize;

use fastrand::Rng;
use rudrata_cli::command::Command;
use rudrata_cli::flags::{self, ONE_THREAD};
use rudrata_cli::seed;
use rudrata_cli::{Args, Failure, Flag, Inputs, Output, Result, Status};
use rudrata_core::{Record, tours};

use self::fault::Request;
use crate::paths::{self, FROM_OR_OPERAND};

const FAULT: Flag = Flag::value(
    "--fault",
    "KIND",
    "jump, revisit, hole, off-board, short, attack, column or diagonal",
)
.choices(|| flags::names(&fault::NAMED));
const AT: Flag = Flag::value(
    "--at",
    "STEP",
    "the step or the queen with the first fault, from 1 (default: any)",
);
const SEED: Flag = seed::SEED.help("picks among the possible faults (default: 0)");

pub const COMMAND: Command = Command {
    name: "spoil",
    summary: "put a fault into each record, to test a checker",
    operands: "[FILE…]",
    examples: &[
        (
            "gen-path | gen-path spoil --fault jump --at 12 | render",
            "a tour whose step 12 is no knight move",
        ),
        (
            "gen-path all --board 5x5 -n 100 | gen-path spoil --seed 7 | stats",
            "a hundred faulty tours",
        ),
        (
            "queens-unique 8 | gen-path spoil --fault diagonal --at 5",
            "placements whose fifth queen is on an earlier one's diagonal",
        ),
    ],
    about: "Reads legal paths and placements in the line format. A jump reorders the later \
            squares, so that the path still fills a grid; only where no square is left to jump \
            to are the earlier ones reordered too. A revisit, off-board or hole replaces one \
            square. A short path ends before the step.\n\n\
            A queen is moved into the column or diagonal of an earlier one, or off the board; \
            an attack is on a column or a diagonal. A short placement lacks that queen and the \
            later ones.",
    flags: &[&[FAULT, AT, SEED, FROM_OR_OPERAND, ONE_THREAD]],
    run: |args| run(&Options::parse(args)?),
};

struct Options {
    inputs: Inputs,
    request: Request,
    seed: u64,
}

impl Options {
    fn parse(args: &Args) -> Result<Options> {
        Ok(Options {
            inputs: paths::inputs(args),
            request: Request {
                fault: args.choice(FAULT, &fault::NAMED)?,
                at: args.number(AT)?.map(NonZeroUsize::get),
            },
            seed: args.number(SEED)?.unwrap_or(0),
        })
    }
}

fn run(options: &Options) -> Result<Status> {
    // Each kind is numbered by itself, so a path's fault does not depend on the queens before it.
    let mut paths_read = 0;
    let mut placements_read = 0;
    let next_rng = |read: &mut u64| {
        *read += 1;
        Rng::with_seed(tours::nth_seed(options.seed, *read))
    };
    let mut out = Output::stdout();
    let reading = options.inputs.for_each_record(&mut out, |record, _, out| {
        let spoiled: Record = match &record {
            Record::Path(path) => {
                path::spoil(path, options.request, next_rng(&mut paths_read))?.into()
            }
            Record::Queens(placement) => {
                queens::spoil(placement, options.request, next_rng(&mut placements_read))?.into()
            }
            _ => return Err(Failure::error("only paths and queens can be spoiled")),
        };
        out.append(|buffer| spoiled.write_line(buffer))
    })?;
    reading.require_record(|| Failure::error("there is no path or placement to spoil"))
}
