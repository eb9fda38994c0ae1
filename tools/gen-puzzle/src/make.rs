//! `gen-puzzle make`: a puzzle line for each record.

use std::time::Duration;

use rudrata_cli::command::Command;
use rudrata_cli::flags::{self, THREADS, TIMEOUT};
use rudrata_cli::{
    Args, Block, BlockTally, ErrorLog, Failure, Flag, Input, Inputs, Output, Place, Reading,
    Result, Status, Timer, in_order, print_error,
};
use rudrata_core::puzzles::{self, ClueKind, Level, Made, Recipe};
use rudrata_core::{Error, Puzzle, Record};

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
            "gen-path --piece wazir --board 7 | gen-puzzle --kind via --level hard",
            "a hard Zip, as a puzzle line",
        ),
        (
            "queens-unique 8 --limit 3 | gen-puzzle --level easy",
            "three puzzles of queens",
        ),
    ],
    about: "Reads complete paths and placements in the line format. It drops clues in a seeded \
            order for as long as the puzzle stays within the level; a path's first and last steps \
            always stay. A board may have up to 1,600 squares.\n\n\
            easy: a step has only one square left, or a square only one step, by the distance to \
            the known steps. medium: also dead ends, forced moves and regions that would be cut \
            off, but no guess. hard: trial and error, which can take very long beyond 12x12.",
    flags: &[&[
        KIND,
        LEVEL,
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
const LEVEL: Flag =
    Flag::value("--level", "L", "easy, medium (default) or hard").choices(|| flags::names(&LEVELS));
const SEED: Flag = Flag::value(
    "--seed",
    "S",
    "picks the order in which clues are dropped (default: 0)",
);

const KINDS: [(&str, ClueKind); 2] = [("steps", ClueKind::Steps), ("via", ClueKind::Waypoints)];
const LEVELS: [(&str, Level); 3] = [
    ("easy", Level::Easy),
    ("medium", Level::Medium),
    ("hard", Level::Hard),
];

struct Options {
    inputs: Inputs,
    recipe: Recipe,
    timeout: Option<Duration>,
    threads: usize,
}

impl Options {
    fn parse(args: &Args) -> Result<Options> {
        let recipe = Recipe::new()
            .kind(args.choice(KIND, &KINDS)?.unwrap_or(ClueKind::Steps))
            .level(args.choice(LEVEL, &LEVELS)?.unwrap_or(Level::Medium))
            .seed(args.number(SEED)?.unwrap_or(0));
        Ok(Options {
            inputs: Inputs::parse(args),
            recipe,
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
                (line, record.and_then(|record| Ok(make(options, &record)?)))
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
                "this is a puzzle already: 'gen-puzzle grade' and 'gen-puzzle hint' take those",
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

fn make(options: &Options, record: &Record) -> std::result::Result<Made, Error> {
    let mut timer = Timer::start(options.timeout);
    puzzles::make(record, &options.recipe, &mut |progress| {
        timer.hear(progress)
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
