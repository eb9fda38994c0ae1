//! What is given: the size of the board, and the queens of `--from` and `--place`.

use std::ffi::OsStr;
use std::num::IntErrorKind;

use rudrata_cli::{Args, Failure, Flag, Job, Output, Result, Status, for_each_record, grouped};
use rudrata_core::{Notation, Placement, Record, Square, limits};

pub const FROM: Flag = Flag::value("--from", "FILE", "complete each placement in FILE ('-' is stdin); implies --all");
pub const PLACE: Flag =
    Flag::value("--place", "SQ", "a queen stands on x,y or a1 or r1c1; repeat it for more; implies --all").repeatable();

pub fn is_any(args: &Args) -> bool {
    args.has(FROM.name) || args.has(PLACE.name)
}

/// Calls `solve` on the placement that the flags describe, which may be empty, or on each one of `--from`.
///
/// A failure of one placement is reported with its place, and the next is taken. A failure to write ends them all.
pub fn for_each(args: &Args, job: &mut Job, mut solve: impl FnMut(&Placement, &mut Job) -> Result) -> Result {
    let size = size(args)?;
    let Some(file) = args.raw(FROM.name) else {
        return solve(&with_placed(args, &Placement::new(size.unwrap_or(8), [])?)?, job);
    };
    let mut take = |record, job: &mut Job| solve(&with_placed(args, &of_size(record, size)?)?, job);
    let (mut records, mut only) = (0, None);
    for_each_record(&[file], &mut Output::stdout(), |record, place, _| {
        records += 1;
        if job.takes_one_problem() {
            only = Some((record, place.to_string()));
            return job.admit(records);
        }
        report_at(place, take(record, job))
    })?;
    match only {
        Some((record, place)) => report_at(place, take(record, job)),
        None if records == 0 => {
            Err(Failure::error("there is no placement to complete").at(FROM.name).unless_explained())
        }
        None => Ok(()),
    }
}

/// The answer when it is proved that `given`, whose queens are at peace, has no completion.
pub fn no_solution(given: &Placement) -> Failure {
    match given.queens() {
        [] => Failure::new(Status::No, format!("no solution exists for N = {}", given.size())),
        _ => Failure::new(Status::No, "no solution holds the given queens"),
    }
}

fn report_at(place: impl std::fmt::Display, outcome: Result) -> Result {
    outcome.or_else(|failure| {
        if failure.is_fatal() {
            return Err(failure);
        }
        failure.at(place).report();
        Ok(())
    })
}

fn size(args: &Args) -> Result<Option<u32>> {
    let text = match args.operands() {
        [] => return Ok(None),
        [text] => text.to_string_lossy(),
        [_, extra, ..] => return Err(Failure::error(format!("unexpected '{}' after N", extra.display()))),
    };
    text.parse().map(Some).map_err(|error: std::num::ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => {
            Failure::error(format!("N = {text} is past the limit of {} queens", grouped(limits::QUEENS)))
        }
        _ => Failure::error(format!("'{text}' is not a number of queens; a file needs --filter or --from")),
    })
}

fn of_size(record: Record, size: Option<u32>) -> Result<Placement> {
    let Record::Queens(placement) = record else { return Err(Failure::error("only queens can be completed")) };
    match size {
        Some(size) if size != placement.size() => {
            Err(Failure::error(format!("the placement is for N = {}, not {size}", placement.size())))
        }
        _ => Ok(placement),
    }
}

/// `given` with the queens of `--place`. If they fight, the answer is no.
fn with_placed(args: &Args, given: &Placement) -> Result<Placement> {
    let size = given.size();
    let placed = args.all_raw(PLACE.name).map(|text| square(text, size).map_err(|failure| failure.at(PLACE.name)));
    let mut placed = placed.collect::<Result<Vec<_>>>()?;
    placed.sort_unstable();
    placed.dedup();
    placed.retain(|queen| given.queens().binary_search(queen).is_err());
    let placement = Placement::new(size, given.queens().iter().copied().chain(placed))?;
    let notation = args.notation().unwrap_or_default();
    match placement.verdict().fault() {
        Some(fault) => Err(Failure::new(Status::No, fault.describe(|square| notation.name(square, size)))),
        None => Ok(placement),
    }
}

fn square(text: &OsStr, size: u32) -> Result<Square> {
    let (square, _) = Notation::parse(&text.to_string_lossy(), size)?;
    let is_on_board = [square.x(), square.y()].iter().all(|at| (0..size as i32).contains(at));
    is_on_board
        .then_some(square)
        .ok_or_else(|| Failure::error(format!("{} is off the {size}x{size} board", text.display())))
}
