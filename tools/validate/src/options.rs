//! The flags.

use rudrata_cli::{Args, Failure, Flag, Result, THREADS};
use rudrata_formats::read::{Coords, Format, Hints};

use crate::demands::{self, Demands};

const READING: &[Flag] = &[
    Flag::value(
        "--format",
        "F",
        "line, csv, grid, cells, algebraic, pairs, directions, picture, permutation, fen or json",
    ),
    Flag::value("--coords", "C", "a pair is rc (row, column), xy, or chess (x,y from the bottom left)"),
    Flag::value("--base", "0|1", "the number of the first step, row, column or cell"),
    Flag::switch("--blank-holes", "empty cells of a grid are holes, not squares left unvisited"),
];

const TOGETHER: &[Flag] = &[
    Flag::switch("--distinct", "a repeated solution is a fault"),
    Flag::switch("--complete", "the input must hold every solution of its problem; names the missing ones"),
    Flag::switch("--unique", "for those two, images under the symmetries of the problem are one solution"),
    Flag::switch("--undirected", "for those two, a path and its reverse are one solution"),
];

const OUTPUT: &[Flag] = &[
    Flag::switch("--keep", "also pass on the records that are rejected, for render to draw"),
    Flag::switch("--report", "a TSV row a record: file line piece board verdict accepted reading fault"),
    Flag::switch("--per-file", "judge each file alone; a TSV row a file: file records accepted result fault"),
    Flag::value("--max-faults", "N", "show N faults and count the rest (default: 20)"),
    Flag::switch("--fail-fast", "stop at the first fault"),
    THREADS,
    Flag::switch("--quiet", "nothing on stdout and no summary; faults are still shown").short("-q"),
];

pub const FLAGS: &[&[Flag]] = &[demands::FLAGS, READING, TOGETHER, OUTPUT];

/// What goes to stdout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Accepted,
    Every,
    Report,
    PerFile,
    Nothing,
}

/// What is asked of all the records together.
#[derive(Clone, Copy, Debug)]
pub struct Together {
    pub distinct: bool,
    pub complete: bool,
    pub unique: bool,
    pub undirected: bool,
}

#[derive(Debug)]
pub struct Options {
    pub demands: Demands,
    pub hints: Hints,
    /// `None` if each record is judged alone.
    pub together: Option<Together>,
    pub is_per_file: bool,
    pub listing: Listing,
    pub most_faults: u64,
    pub fails_fast: bool,
    pub threads: usize,
}

impl Options {
    pub fn from_args(args: &Args) -> Result<Options> {
        args.exclude("--per-file", &["--report", "--keep"])?;
        let listings = [
            ("--quiet", Listing::Nothing),
            ("--report", Listing::Report),
            ("--per-file", Listing::PerFile),
            ("--keep", Listing::Every),
        ];
        let (demands, together, threads) = (Demands::from_args(args)?, together(args)?, args.threads()?);
        Ok(Options {
            hints: hints(args, &demands)?,
            demands,
            together,
            is_per_file: args.has("--per-file"),
            listing: listings
                .iter()
                .find(|(flag, _)| args.has(flag))
                .map_or(Listing::Accepted, |&(_, listing)| listing),
            most_faults: args.number("--max-faults")?.unwrap_or(20),
            fails_fast: args.has("--fail-fast"),
            threads,
        })
    }
}

fn hints(args: &Args, demands: &Demands) -> Result<Hints> {
    Ok(Hints {
        kind: demands.kind.clone(),
        board: demands.board.clone(),
        start: demands.start,
        format: args.choice("--format", &Format::NAMES)?,
        coords: args.choice("--coords", &Coords::NAMES)?,
        base: args.choice("--base", &[("0", 0), ("1", 1)])?,
        blank_holes: args.has("--blank-holes"),
        notation: args.notation(),
    })
}

fn together(args: &Args) -> Result<Option<Together>> {
    let [distinct, complete, unique, undirected] =
        ["--distinct", "--complete", "--unique", "--undirected"].map(|flag| args.has(flag));
    match ["--unique", "--undirected"].into_iter().find(|flag| args.has(flag)) {
        _ if distinct || complete => Ok(Some(Together { distinct, complete, unique, undirected })),
        Some(flag) => Err(Failure::error(format!("{flag} needs --distinct or --complete"))),
        None => Ok(None),
    }
}
