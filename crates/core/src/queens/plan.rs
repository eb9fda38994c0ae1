//! Which search lists or counts the solutions of a problem, and what checkpoints call that job.

use super::reduce::{equivalences, reduce};
use crate::cpu::Detected;
use crate::engine::queens::{
    BorderSearch, HalfJoin, OrbitSearch, Rotation, RowSearch, Unit, Vacancies,
};
use crate::{Error, Placement, Puzzle, QueensProblem, Run, Shard, limits};

/// A search that can name its solutions.
pub(super) enum ListPlan {
    Rows(RowSearch),
    Orbits(OrbitSearch),
}

pub(super) enum CountPlan {
    Halves(HalfJoin),
    Borders(BorderSearch),
    OneByOne(ListPlan),
}

impl ListPlan {
    pub(super) fn new(problem: &QueensProblem, cpu: Detected) -> Result<ListPlan, Error> {
        Ok(match (empty_board(problem)?, unit(problem)) {
            (Some(size), Unit::Solutions) => ListPlan::Rows(RowSearch::all(size, cpu)),
            (Some(size), Unit::Classes) => ListPlan::Rows(RowSearch::classes(size, cpu)),
            (None, unit) => match reduce(problem) {
                Some(vacancies) => ListPlan::filling(vacancies, unit, cpu)?,
                None => ListPlan::Rows(RowSearch::nothing(cpu)),
            },
        })
    }

    /// The search for the ways to fill `vacancies`, or for their classes.
    fn filling(vacancies: Vacancies, unit: Unit, cpu: Detected) -> Result<ListPlan, Error> {
        let size = vacancies.given.size();
        check_empty_rows(size, vacancies.len())?;
        let equivalences = match unit {
            Unit::Solutions => Vec::new(),
            Unit::Classes => equivalences(&vacancies),
        };
        let fits_lanes = size as usize <= limits::QUEENS_TO_LIST;
        if fits_lanes && vacancies.rotation == Rotation::None && equivalences.is_empty() {
            let search = RowSearch::completions(&vacancies.given, &vacancies.blocked, cpu);
            return Ok(ListPlan::Rows(search));
        }
        Ok(ListPlan::Orbits(OrbitSearch::new(vacancies, equivalences)))
    }
}

impl CountPlan {
    /// The plan, and the name of its job. Each method has parts of its own, so a count keeps to the
    /// one that began it.
    pub(super) fn new(
        problem: &QueensProblem,
        run: &Run,
        cpu: Detected,
    ) -> Result<(CountPlan, String), Error> {
        let job = job_name("count", problem, run)?;
        let unit = unit(problem);
        let Some(size) = empty_board(problem)?.filter(|&size| job == of_empty("count", size, unit))
        else {
            return Ok((CountPlan::OneByOne(ListPlan::new(problem, cpu)?), job));
        };
        let by_halves = format!("{job} by halves");
        let has_memory = || HalfJoin::memory(size, run.threads) <= run.bytes();
        let joins_halves = match run.resumed_job() {
            _ if !HalfJoin::BEST_SIZES.contains(&size) => false,
            Some(resumed) => resumed == by_halves,
            None if run.shard == Shard::WHOLE => {
                has_memory() && !BorderSearch::runs_on_narrow_lanes(size, cpu)
            }
            // All shards must cut the job alike, whatever memory each has. But a share of the
            // halves is no whole number of classes.
            None => unit == Unit::Solutions,
        };
        Ok(if joins_halves {
            let join = HalfJoin::new(size, unit, has_memory(), cpu);
            (CountPlan::Halves(join), by_halves)
        } else {
            (CountPlan::Borders(BorderSearch::new(size, unit, cpu)), job)
        })
    }
}

/// What checkpoints call the job of doing `verb` with these solutions. A problem that has nothing
/// but given queens is stored under either of two names, and keeps the one that it has.
pub(super) fn job_name(verb: &str, problem: &QueensProblem, run: &Run) -> Result<String, Error> {
    let line = || Puzzle::Queens(problem.clone()).to_string();
    let by_words = || line().replacen("puzzle", verb, 1);
    let has_only_queens = problem.blocked().is_empty() && problem.symmetries().is_empty();
    let given = || Placement::new(problem.size(), problem.queens().iter().copied());
    let (name, other) = match (empty_board(problem)?, unit(problem)) {
        (Some(size), Unit::Classes) => return Ok(of_empty(verb, size, Unit::Classes)),
        (None, Unit::Classes) => return Ok(format!("{} unique", by_words())),
        (None, _) if !has_only_queens => return Ok(by_words()),
        (None, _) => (format!("{verb} {}", given()?), by_words()),
        (Some(size), unit) => (of_empty(verb, size, unit), format!("{verb} {}", given()?)),
    };
    let resumed = run
        .resumed_job()
        .and_then(|job| job.split(" limit ").next());
    Ok(if resumed == Some(&other) { other } else { name })
}

fn of_empty(verb: &str, size: usize, unit: Unit) -> String {
    match unit {
        Unit::Solutions => format!("{verb} queens {size} all"),
        Unit::Classes => format!("{verb} queens {size} classes"),
    }
}

fn unit(problem: &QueensProblem) -> Unit {
    if problem.is_unique() {
        Unit::Classes
    } else {
        Unit::Solutions
    }
}

/// The size of the board, if the problem has no constraint.
fn empty_board(problem: &QueensProblem) -> Result<Option<usize>, Error> {
    let size = problem.size();
    if *problem != QueensProblem::new(size)?.unique(problem.is_unique()) {
        return Ok(None);
    }
    check_empty_rows(size, size as usize)?;
    Ok(Some(size as usize))
}

fn check_empty_rows(size: u32, empty_rows: usize) -> Result<(), Error> {
    if empty_rows <= limits::QUEENS_TO_LIST {
        return Ok(());
    }
    let (what, unit) = if empty_rows == size as usize {
        (format!("N = {size}"), "queens for listing and counting")
    } else {
        let what = format!("N = {size} with {empty_rows} empty rows");
        (what, "empty rows for listing and counting")
    };
    Err(Error::limit(what, limits::QUEENS_TO_LIST, unit))
}
