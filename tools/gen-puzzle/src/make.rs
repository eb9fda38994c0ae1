//! `gen-puzzle make`: a puzzle line for each record.

use std::time::Duration;

use rudrata_cli::command::Command;
use rudrata_cli::flags::{self, THREADS, TIMEOUT};
use rudrata_cli::{
    Args, Block, BlockTally, ErrorLog, Failure, Flag, Input, Inputs, Output, Place, Reading,
    Result, Status, Timer, in_order, print_error,
};
use rudrata_core::puzzles::{self, ClueKind, Made, Recipe};
use rudrata_core::{ErrorKind, Puzzle, Record};

use crate::recipe::{self, CLUES, LAYOUT, LEVEL, WALLS};

pub const COMMAND: Command = Command {
    name: "make",
    summary: "print a puzzle whose only solution is the record that was read",
    operands: "[FILE…]",
    examples: &[
        (
            "gen-path --piece king --board 6 | gen-puzzle | render",
            "a Hidato",
        ),
        (
            "gen-path --piece wazir --board 7 | gen-puzzle --kind via --walls 4",
            "a Zip with walls, as a puzzle line",
        ),
        (
            "queens-unique 8 --limit 3 | gen-puzzle --level beginner",
            "three puzzles of queens",
        ),
    ],
    about: "Reads complete paths and placements in the line format. It drops clues in a seeded \
            order for as long as the puzzle stays within the level; a path's first and last steps \
            always stay. A board may have up to 1,600 squares.\n\n\
            With --level, a record that does not give exactly that level is named and left out, \
            and the exit code is 3. 'gen-puzzle new --help' says what the levels are.",
    flags: &[&[
        KIND,
        LEVEL.help("exactly beginner, easy, medium, hard or expert (default: at most medium)"),
        CLUES,
        LAYOUT,
        WALLS,
        SEED,
        TIMEOUT.help("spend at most this long on a puzzle, then print it with the clues left"),
        THREADS,
    ]],
    run: |args| run(&Options::parse(args)?),
};

const KIND: Flag = Flag::value(
    "--kind",
    "KIND",
    "a tour's clues: steps (default), as in Hidato, or via, as in Zip",
)
.choices(|| flags::names(&KINDS));
const SEED: Flag = Flag::value(
    "--seed",
    "S",
    "picks the order in which clues are dropped (default: 0)",
);

const KINDS: [(&str, ClueKind); 2] = [("steps", ClueKind::Steps), ("via", ClueKind::Waypoints)];

struct Options {
    inputs: Inputs,
    recipe: Recipe,
    seed: u64,
    timeout: Option<Duration>,
    threads: usize,
}

impl Options {
    fn parse(args: &Args) -> Result<Options> {
        let kind = args.choice(KIND, &KINDS)?.unwrap_or_default();
        let recipe = recipe::parse(args, Recipe::new().kind(kind))?;
        let recipe = args
            .parse(LAYOUT)?
            .into_iter()
            .fold(recipe, Recipe::symmetry);
        Ok(Options {
            inputs: Inputs::parse(args),
            recipe,
            seed: args.number(SEED)?.unwrap_or(0),
            timeout: args.seconds(TIMEOUT)?,
            threads: args.threads()?,
        })
    }
}

/// The records of a block, each with the number of its line.
type Records = Vec<(u64, std::result::Result<Record, Failure>)>;

fn run(options: &Options) -> Result<Status> {
    let mut out = Output::stdout();
    let mut total = Reading::default();
    for name in options.inputs.names() {
        let file = Input::name_of(name);
        let mut refusals = ErrorLog::default();
        // A block is seconds of work, so the threads share its records.
        let reading = Inputs::new([name]).for_each_block(1, parse, |records: &mut Records| {
            let make = |(line, record): (u64, Result<Record>)| {
                (line, record.and_then(|record| make(options, &record)))
            };
            in_order(options.threads, records.drain(..), make, |(line, made)| {
                let place = Place { file: &file, line };
                match made {
                    Ok(made) => return print(&made, place, &mut out),
                    Err(failure) => refusals.add(failure.on_line(place)),
                }
                Ok(())
            })
        });
        let tell = |more| format!("{file}: no puzzle can be made from {more}");
        total.status.raise(refusals.finish("record", tell));
        let reading = reading.map_err(|failure| failure.after(total.status))?;
        total.records += reading.records;
        total.status.raise(reading.status);
    }
    total.require_record(|| Failure::error("no path or placement to make a puzzle from"))
}

fn parse(records: &mut Records, block: &Block, tally: &mut BlockTally) {
    for (line, text) in block.numbered_lines() {
        let record = match Record::parse_line(text) {
            Ok(None) => continue,
            Ok(Some(record)) => Ok(record),
            Err(_) if Puzzle::is_line(text) => Err(Failure::error(
                "this is a puzzle already: 'gen-puzzle grade', 'solve' and 'hint' take those",
            )),
            Err(error) => {
                tally.add_error(line, error);
                continue;
            }
        };
        tally.add_record();
        records.push((line, record));
    }
}

fn make(options: &Options, record: &Record) -> Result<Made> {
    let mut timer = Timer::start(options.timeout);
    let made = puzzles::make(record, &options.recipe, options.seed, &mut |progress| {
        timer.hear(progress)
    });
    made.map_err(|error| match error.kind() {
        ErrorKind::Stopped => Failure::new(
            Status::GaveUp,
            "gave up: time ran out before the puzzle had its level",
        ),
        _ => error.into(),
    })
}

fn print(made: &Made, place: Place<'_>, out: &mut Output) -> Result {
    if !made.is_finished() {
        print_error(format_args!(
            "{place}: time ran out: the puzzle has one solution, but may have clues to spare"
        ));
    }
    out.print(&format!("{}\n", made.puzzle()))
}
