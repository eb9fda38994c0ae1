//! The flags, and what they ask for.

use std::ffi::{OsStr, OsString};
use std::num::IntErrorKind;

use rudrata_cli::constraints::SYMMETRIC;
use rudrata_cli::flags::{self, CHECKPOINT, LIMIT, SHARD, TIMEOUT};
use rudrata_cli::memory::MEMORY;
use rudrata_cli::puzzles::{self, HOLES, HoleMarks, STARS};
use rudrata_cli::{Args, Failure, Flag, Inputs, JobOptions, Result, grouped, seed};
use rudrata_core::{Notation, Symmetry, limits};

const ALL: Flag = Flag::switch("--all", "every solution, not one of each class");
const COUNT: Flag = Flag::switch("--count", "only the number of lines that would be printed");
const ONE: Flag = Flag::switch("--one", "one solution, or one completion, for any N");
const SAMPLE: Flag = Flag::value(
    "--sample",
    "K",
    "K lines of --all at random, each with equal chance",
);
const SEED: Flag = seed::SEED.help("with --one or --sample: random, but the same for the same S");
const FILTER: Flag = Flag::switch(
    "--filter",
    "pass on the placements that are no rotation or reflection of an earlier one",
);
const FROM: Flag =
    flags::FROM.help("complete each placement in FILE ('-' is stdin); implies --all");
const PUZZLE: Flag = puzzles::PUZZLE
    .help("solve each puzzle line, grid of regions, or grid with 'Q' a queen and '#' blocked; implies --all");
pub const PLACE: Flag = Flag::value(
    "--place",
    "SQ",
    "a queen stands on x,y or a1 or r1c1; repeat it for more; implies --all",
)
.repeatable();
pub const BLOCK: Flag = Flag::value(
    "--block",
    "SQ",
    "no queen stands there, but queens attack across it; repeat it for more; implies --all",
)
.repeatable();

pub const FLAGS: &[Flag] = &[
    ALL,
    COUNT,
    ONE,
    SAMPLE,
    SEED,
    FILTER,
    STARS,
    FROM,
    PUZZLE,
    HOLES,
    PLACE,
    BLOCK,
    SYMMETRIC
        .help("only solutions that S leaves unchanged: half-turn or quarter-turn")
        .choices(|| vec!["half-turn", "quarter-turn"]),
    LIMIT,
    MEMORY,
];

/// What is printed.
pub enum Mode {
    List,
    Count { memory: Option<u64> },
    One { seed: Option<u64> },
    Sample { draws: u64, seed: Option<u64> },
    Filter(Inputs),
}

/// Where the problems come from.
pub enum Source {
    /// The flags describe just one.
    Flags,
    Placements(OsString),
    Puzzles(OsString, Option<HoleMarks>),
}

pub struct Options {
    pub mode: Mode,
    pub source: Source,
    pub size: Option<u32>,
    /// How many stars each row is to have, if the flags ask for stars.
    pub stars: Option<u32>,
    /// Squares as the flags spell them, for in chess notation they have no row until N is known.
    pub placed: Vec<String>,
    pub blocked: Vec<String>,
    pub symmetries: Vec<Symmetry>,
    /// Whether one solution of each class is wanted, and not all.
    pub wants_classes: bool,
    /// How messages name squares.
    pub notation: Notation,
    pub job: JobOptions,
}

impl Options {
    pub fn parse(args: &Args) -> Result<Options> {
        let mode = mode(args)?;
        let size = match mode {
            Mode::Filter(_) => None,
            _ => size(args)?,
        };
        let texts = |flag| {
            let values = args.all_raw(flag).map(OsStr::to_string_lossy);
            values.map(String::from).collect()
        };
        let imply_all = [ALL, FROM, PUZZLE, PLACE, BLOCK];
        let mut job = JobOptions::parse(args)?;
        job.takes_checkpoint = matches!(mode, Mode::List | Mode::Count { .. });
        Ok(Options {
            mode,
            source: source(args)?,
            size,
            stars: puzzles::stars(args)?,
            placed: texts(PLACE),
            blocked: texts(BLOCK),
            symmetries: args.read_all(SYMMETRIC, str::parse)?,
            wants_classes: !imply_all.into_iter().any(|flag| args.has(flag)),
            notation: args.notation().unwrap_or_default(),
            job,
        })
    }
}

fn mode(args: &Args) -> Result<Mode> {
    args.exclude(FILTER, &[ALL, COUNT, ONE, SAMPLE, TIMEOUT])?;
    args.exclude(FILTER, &[FROM, PUZZLE, PLACE, BLOCK, SYMMETRIC, STARS])?;
    args.exclude(ONE, &[ALL, COUNT, SAMPLE, LIMIT])?;
    args.exclude(SAMPLE, &[COUNT, LIMIT])?;
    args.exclude(COUNT, &[LIMIT])?;
    for flag in [FILTER, ONE, SAMPLE] {
        args.exclude(flag, &[SHARD, CHECKPOINT])?;
    }
    args.require(MEMORY, COUNT)?;
    if args.has(SEED) && !args.has(ONE) && !args.has(SAMPLE) {
        return Err(Failure::error(format!("{SEED} needs {ONE} or {SAMPLE}")));
    }
    let seed = args.number(SEED)?;
    Ok(if args.has(FILTER) {
        Mode::Filter(Inputs::parse(args))
    } else if args.has(ONE) {
        Mode::One { seed }
    } else if let Some(draws) = args.number(SAMPLE)? {
        Mode::Sample { draws, seed }
    } else if args.has(COUNT) {
        let memory = args.size(MEMORY)?;
        Mode::Count { memory }
    } else {
        Mode::List
    })
}

fn source(args: &Args) -> Result<Source> {
    args.exclude(FROM, &[PUZZLE])?;
    args.require(HOLES, PUZZLE)?;
    Ok(if let Some(file) = args.raw(FROM) {
        Source::Placements(file.to_owned())
    } else if let Some(file) = args.raw(PUZZLE) {
        Source::Puzzles(file.to_owned(), args.parse(HOLES)?)
    } else {
        Source::Flags
    })
}

/// N, which is the only operand.
fn size(args: &Args) -> Result<Option<u32>> {
    let mut operands = args.operands().iter().map(|text| text.to_string_lossy());
    let Some(text) = operands.next() else {
        return Ok(None);
    };
    let advice = |operand: &str| {
        let usual = "write one number such as 8, or --filter, --from or --puzzle before a file";
        args.advice(operand).unwrap_or(usual.to_owned())
    };
    let refusal = match (text.parse::<u32>(), operands.next()) {
        (Ok(size), None) => return Ok(Some(size)),
        (Ok(_), Some(extra)) => format!("unexpected '{extra}' after N: {}", advice(&extra)),
        (Err(error), _) if *error.kind() == IntErrorKind::PosOverflow => {
            let limit = grouped(limits::QUEENS);
            format!("N = {text} is past the limit of {limit} queens")
        }
        (Err(_), _) => format!("'{text}' is not a number of queens: {}", advice(&text)),
    };
    Err(Failure::error(refusal))
}
