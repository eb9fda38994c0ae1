//! The flags of `stats`, and what they ask for.

use rudrata_cli::flags::{self, THREADS};
use rudrata_cli::{Args, Failure, Flag, Inputs, Result};
use rudrata_core::Notation;

const CLASSES: Flag = Flag::switch(
    "--classes",
    "also count classes under the board's symmetries and reversal",
);
const CLOSED: Flag = Flag::switch(
    "--closed",
    "with --classes: a closed tour is a cycle, wherever it starts",
);
const JSON: Flag = Flag::switch("--json", "print the summary as one JSON object");
const BY: Flag = Flag::value(
    "--by",
    "KEY",
    "start, end, length or symmetry: a TSV table with a row for each",
)
.choices(|| flags::names(&KEYS));
const NOTATION: Flag = Flag::value(
    "--notation",
    "NAME",
    "xy (0,7; default), chess (a1) or rc (r8c1): how --by names squares",
)
.choices(|| flags::names(&NOTATIONS));
const LONGEST: Flag = Flag::switch("--longest", "pass on the first of the longest records");
const SHORTEST: Flag = Flag::switch("--shortest", "pass on the first of the shortest records");
const MAGIC: Flag = Flag::switch(
    "--magic",
    "a TSV row for each record: the sums of its rows, columns and diagonals, and whether it is \
     magic or semimagic, as MathWorld defines them",
);
const SUM: Flag = Flag::switch(
    "--sum",
    "add up the shards of a count; refuse if one is missing, repeated or foreign",
);

pub const FLAGS: &[Flag] = &[
    CLASSES, CLOSED, JSON, BY, NOTATION, LONGEST, SHORTEST, MAGIC, SUM, THREADS,
];

/// The reports that take the place of the overview.
const REPORTS: [Flag; 5] = [BY, LONGEST, SHORTEST, MAGIC, SUM];

const KEYS: [(&str, Key); 4] = [
    ("start", Key::Start),
    ("end", Key::End),
    ("length", Key::Length),
    ("symmetry", Key::Symmetry),
];
const NOTATIONS: [(&str, Notation); 3] = [
    ("xy", Notation::Xy),
    ("chess", Notation::Chess),
    ("rc", Notation::RowColumn),
];

#[derive(Debug)]
pub struct Options {
    pub inputs: Inputs,
    pub threads: usize,
    pub report: Report,
}

#[derive(Clone, Copy, Debug)]
pub enum Report {
    Overview {
        classes: Option<ClassesOf>,
        is_json: bool,
    },
    By(Key, Notation),
    Longest,
    Shortest,
    Magic,
    Sum,
}

/// What a closed tour is taken for when classes are counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClassesOf {
    Paths,
    Cycles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Start,
    End,
    Length,
    Symmetry,
}

impl Options {
    pub fn parse(args: &Args) -> Result<Options> {
        for flag in REPORTS {
            args.exclude(flag, &REPORTS)?;
            args.exclude(flag, &[CLASSES, JSON])?;
        }
        args.require(CLOSED, CLASSES)?;
        args.require(NOTATION, BY)?;
        Ok(Options {
            inputs: Inputs::parse(args),
            threads: args.threads()?,
            report: Report::parse(args)?,
        })
    }
}

impl Report {
    /// The flag of a report that rests on the symmetries or the lines of a square.
    pub fn needs_squares(self) -> Option<&'static str> {
        match self {
            Report::Overview { classes, .. } => classes.map(|_| "--classes"),
            Report::By(Key::Symmetry, _) => Some("--by symmetry"),
            Report::Magic => Some("--magic"),
            _ => None,
        }
    }

    fn parse(args: &Args) -> Result<Report> {
        if let Some(key) = args.choice(BY, &KEYS)? {
            let notation = args.choice(NOTATION, &NOTATIONS)?;
            if notation.is_some() && !matches!(key, Key::Start | Key::End) {
                return Err(Failure::error("--notation needs --by start or --by end"));
            }
            return Ok(Report::By(key, notation.unwrap_or_default()));
        }
        let switches = [
            (LONGEST, Report::Longest),
            (SHORTEST, Report::Shortest),
            (MAGIC, Report::Magic),
            (SUM, Report::Sum),
        ];
        if let Some((_, report)) = switches.into_iter().find(|&(flag, _)| args.has(flag)) {
            return Ok(report);
        }
        let classes_of = if args.has(CLOSED) {
            ClassesOf::Cycles
        } else {
            ClassesOf::Paths
        };
        Ok(Report::Overview {
            classes: args.has(CLASSES).then_some(classes_of),
            is_json: args.has(JSON),
        })
    }
}
