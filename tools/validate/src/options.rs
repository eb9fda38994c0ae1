//! What the flags ask for.

use std::time::Duration;

use rudrata_cli::flags::{QUIET, TIMEOUT};
use rudrata_cli::{Args, ErrorLog, Failure, Inputs, Result};
use rudrata_core::Board;
use rudrata_formats::read::{Coords, Format, Hints, Kind};

use crate::flags::*;
use crate::no_solution::NoSolution;
use crate::requirements::Requirements;

/// What goes to stdout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Accepted,
    Every,
    Report,
    PerFile,
    Nothing,
}

impl Listing {
    pub fn has_lines(self) -> bool {
        matches!(self, Listing::Accepted | Listing::Every)
    }
}

/// Which records of an input must pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MustPass {
    All,
    Last,
    Any,
}

/// What is asked of all the records together.
#[derive(Clone, Copy, Debug)]
pub struct SetOptions {
    pub distinct: bool,
    pub complete: bool,
    pub unique: bool,
    pub undirected: bool,
}

pub struct Options {
    pub inputs: Inputs,
    pub requirements: Requirements,
    pub hints: Hints,
    /// `None` if each record is judged alone.
    pub set: Option<SetOptions>,
    pub must_pass: MustPass,
    pub no_solution: Option<NoSolution>,
    /// For the search that checks a claim of no solution.
    pub timeout: Option<Duration>,
    pub is_per_file: bool,
    pub listing: Listing,
    pub has_notes: bool,
    pub has_score: bool,
    pub most_faults: u64,
    pub fails_fast: bool,
    pub threads: usize,
    /// Whether a finished record needs nothing but to be counted, and perhaps copied.
    pub is_plain: bool,
}

impl Options {
    pub fn parse(args: &Args) -> Result<Options> {
        let listing = listing(args)?;
        let inputs = Inputs::parse(args);
        let requirements = Requirements::parse(args, &inputs)?;
        let set = set_options(args)?;
        let must_pass = must_pass(args)?;
        let several = requirements.puzzles.len() > 1;
        let mut for_one_problem = [LAST, ANY, NO_SOLUTION, COMPLETE].into_iter();
        if let Some(flag) = for_one_problem.find(|&flag| several && args.has(flag)) {
            return Err(Failure::error(format!(
                "{flag} cannot be used with several puzzles: each input holds one record for each"
            )));
        }
        let has_notes = args.has(NOTES);
        let has_score = args.has(SCORE);
        let says_more = has_notes || has_score || listing == Listing::Report;
        Ok(Options {
            is_plain: requirements.is_empty()
                && set.is_none()
                && must_pass != MustPass::Last
                && !says_more,
            threads: args.threads()?,
            hints: hints(args, &requirements)?,
            no_solution: NoSolution::parse(args, &requirements)?,
            timeout: args.seconds(TIMEOUT)?,
            inputs,
            requirements,
            set,
            must_pass,
            is_per_file: args.has(PER_FILE),
            listing,
            has_notes,
            has_score,
            most_faults: args.number(MAX_FAULTS)?.unwrap_or(ErrorLog::SHOWN),
            fails_fast: args.has(FAIL_FAST),
        })
    }

    /// Requires a piece and a board that the flags left open, as if they had named them.
    pub fn require(&mut self, kind: Option<Kind>, board: Option<Board>) -> Result {
        let requirements = &mut self.requirements;
        requirements.kind = kind.or(requirements.kind.take());
        requirements.board = board.or(requirements.board.take());
        requirements.stated_problem().transpose()?;
        self.hints.kind = requirements.kind.clone();
        self.hints.board = requirements.board.clone();
        self.is_plain &= requirements.is_empty();
        Ok(())
    }

    /// Whether the verdict on a record depends on those before it.
    pub fn is_sequential(&self) -> bool {
        self.set.is_some() || self.requirements.puzzles.len() > 1
    }
}

fn listing(args: &Args) -> Result<Listing> {
    args.exclude(PER_FILE, &[REPORT, KEEP, NOTES])?;
    args.exclude(REPORT, &[KEEP, NOTES])?;
    for flag in [KEEP, REPORT, NOTES, SCORE] {
        if args.has(flag) && args.has(QUIET) {
            return Err(Failure::error(format!(
                "{flag} and {QUIET} cannot be used together: {QUIET} leaves stdout empty"
            )));
        }
    }
    if args.has(SCORE) && !args.has(REPORT) && !args.has(PER_FILE) {
        return Err(Failure::error(format!(
            "{SCORE} needs {REPORT} or {PER_FILE}"
        )));
    }
    let listings = [
        (QUIET, Listing::Nothing),
        (REPORT, Listing::Report),
        (PER_FILE, Listing::PerFile),
        (KEEP, Listing::Every),
    ];
    let given = listings.into_iter().find(|&(flag, _)| args.has(flag));
    Ok(given.map_or(Listing::Accepted, |(_, listing)| listing))
}

fn must_pass(args: &Args) -> Result<MustPass> {
    args.exclude(LAST, &[ANY, DISTINCT, COMPLETE])?;
    Ok(if args.has(LAST) {
        MustPass::Last
    } else if args.has(ANY) {
        MustPass::Any
    } else {
        MustPass::All
    })
}

fn hints(args: &Args, requirements: &Requirements) -> Result<Hints> {
    Ok(Hints {
        kind: requirements.kind.clone(),
        board: requirements.board.clone(),
        start: requirements.start,
        fixed_steps: requirements.puzzles.fixed_steps(),
        format: args.choice(FORMAT, &Format::NAMES)?,
        coords: args.choice(COORDS, &Coords::NAMES)?,
        base: args.choice(BASE, &BASES)?,
        blank_holes: args.has(BLANK_HOLES),
        notation: args.notation(),
    })
}

fn set_options(args: &Args) -> Result<Option<SetOptions>> {
    if args.has(DISTINCT) || args.has(COMPLETE) {
        return Ok(Some(SetOptions {
            distinct: args.has(DISTINCT),
            complete: args.has(COMPLETE),
            unique: args.has(UNIQUE),
            undirected: args.has(UNDIRECTED),
        }));
    }
    match [UNIQUE, UNDIRECTED]
        .into_iter()
        .find(|&flag| args.has(flag))
    {
        Some(flag) => Err(Failure::error(format!(
            "{flag} needs {DISTINCT} or {COMPLETE}"
        ))),
        None => Ok(None),
    }
}
