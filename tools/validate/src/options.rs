//! The flags.

use rudrata_cli::{Args, Flag, Result, THREADS};
use rudrata_core::Notation;

use crate::demands::{self, Demands};

const OUTPUT: &[Flag] = &[
    Flag::switch("--keep", "also pass on the records that are rejected, for render to draw"),
    Flag::switch("--report", "a TSV row a record: file line piece board verdict accepted reading fault"),
    Flag::switch("--per-file", "judge each file alone; a TSV row a file: file records accepted result fault"),
    Flag::value("--max-faults", "N", "show N faults and count the rest (default: 20)"),
    Flag::switch("--fail-fast", "stop at the first fault"),
    THREADS,
    Flag::switch("--quiet", "nothing on stdout and no summary; faults are still shown").short("-q"),
];

pub const FLAGS: &[&[Flag]] = &[demands::FLAGS, OUTPUT];

/// What goes to stdout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Accepted,
    Every,
    Report,
    PerFile,
    Nothing,
}

#[derive(Debug)]
pub struct Options {
    pub demands: Demands,
    pub listing: Listing,
    pub most_faults: u64,
    pub fails_fast: bool,
    pub threads: usize,
    /// For records whose text names no squares.
    pub notation: Notation,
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
        Ok(Options {
            demands: Demands::from_args(args)?,
            listing: listings
                .iter()
                .find(|(flag, _)| args.has(flag))
                .map_or(Listing::Accepted, |&(_, listing)| listing),
            most_faults: args.number("--max-faults")?.unwrap_or(20),
            fails_fast: args.has("--fail-fast"),
            threads: args.threads()?,
            notation: args.notation().unwrap_or_default(),
        })
    }
}
