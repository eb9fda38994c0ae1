//! The loop over the problems: that of the flags, or each one of `--from` or `--puzzle`.
//!
//! A failure of one problem is reported with its place, and the next is taken. A failure to write
//! ends them all. A job that takes only one problem begins no work before it is sure that no
//! second one follows.

use std::ffi::OsStr;

use rudrata_cli::puzzles::{FilePuzzle, HoleMarks, PuzzleFile, Settings, Wanted};
use rudrata_cli::{Failure, Inputs, Job, Output, Place, Result, Rows, Status};
use rudrata_core::{Placement, Puzzle, Record, Stars};

use crate::options::{Mode, Options, Source};
use crate::question::Question;

const USUAL_SIZE: u32 = 8;

type Answer<'a> = &'a dyn Fn(&Question, &mut Job) -> Result;

/// Calls `answer` on each problem.
pub fn for_each(options: &Options, answer: Answer<'_>) -> Result<Status> {
    let is_count = matches!(options.mode, Mode::Count { .. });
    let mut answerer = Answerer {
        job: Job::open(&options.job)?,
        answer,
        rows: Rows::new(if is_count { "-\n" } else { "" }),
        problems: 0,
    };
    let status = match &options.source {
        Source::Flags => {
            let size = options.size.unwrap_or(USUAL_SIZE);
            answerer.take(match options.stars {
                Some(each) => Question::of_stars(&Stars::new(size, each, [])?, options),
                None => Question::of_placement(&Placement::new(size, [])?, options),
            })?;
            Status::Done
        }
        Source::Placements(file) => for_each_placement(file, options, &mut answerer)?,
        Source::Puzzles(file, holes) => for_each_puzzle(file, holes, options, &mut answerer)?,
    };
    status.and(answerer.finish())
}

/// Answers one problem after another. Of several counts, one that fails keeps its row.
struct Answerer<'a> {
    job: Job,
    answer: Answer<'a>,
    rows: Rows,
    problems: usize,
}

impl Answerer<'_> {
    fn take(&mut self, question: Result<Question>) -> Result {
        self.job.write_if_any(&self.rows.before(self.problems))?;
        self.problems += 1;
        (self.answer)(&question?, &mut self.job).map(|()| self.rows.add())
    }

    fn finish(mut self) -> Result {
        if self.problems == 1 {
            return Ok(());
        }
        self.job.write_if_any(&self.rows.before(self.problems))
    }
}

fn for_each_placement(
    file: &OsStr,
    options: &Options,
    answerer: &mut Answerer<'_>,
) -> Result<Status> {
    let complete = |record| match record {
        Record::Queens(given) => Question::of_placement(&given, options),
        Record::Stars(given) => Question::of_stars(&given, options),
        _ => Err(Failure::error(
            "there is no placement to complete, only a path",
        )),
    };
    let mut records = 0;
    let mut only = None;
    let inputs = Inputs::new([file]);
    let reading = inputs.for_each_record(&mut Output::stdout(), |record, place, _| {
        if !answerer.job.takes_one_problem() {
            return answerer.take(complete(record));
        }
        records += 1;
        only = Some((record, place.file.to_owned(), place.line));
        answerer.job.admit(records)
    })?;
    let status = reading.require_record(|| Failure::error("there is no placement to complete"))?;
    match only {
        Some((record, file, line)) => pass_over(
            answerer.take(complete(record)),
            Place { file: &file, line },
            status,
        ),
        None => Ok(status),
    }
}

fn for_each_puzzle(
    file: &OsStr,
    holes: &Option<HoleMarks>,
    options: &Options,
    answerer: &mut Answerer<'_>,
) -> Result<Status> {
    let settings = Settings {
        wanted: Wanted::Queens,
        holes: holes.clone(),
        stars: options.stars,
        ..Settings::default()
    };
    let solve = |puzzle: Result<FilePuzzle>, answerer: &mut Answerer<'_>, status: Status| {
        // These errors name their place already.
        let (stated, puzzle) = match puzzle.and_then(|puzzle| Ok((stated(&puzzle)?, puzzle))) {
            Ok(read) => read,
            Err(failure) => return Ok(status.max(failure.report())),
        };
        let question = Question::of_puzzle(stated, &puzzle, options);
        pass_over(answerer.take(question), puzzle.place(), status)
    };
    let mut status = Status::Done;
    let mut puzzles = PuzzleFile::open(file, &settings)?;
    while let Some(puzzle) = puzzles.next() {
        if answerer.job.takes_one_problem()
            && let Some(second) = puzzles.next()
        {
            puzzle?;
            second?;
            return answerer.job.admit(2).map(|()| status);
        }
        status = solve(puzzle, answerer, status)?;
    }
    Ok(status)
}

fn stated(puzzle: &FilePuzzle) -> Result<Puzzle> {
    match puzzle.known() {
        Some(stars @ Puzzle::Stars(_)) => Ok(stars.clone()),
        _ => puzzle.queens().map(Puzzle::from),
    }
}

/// The `status` so far, with the outcome of the problem at `place`. Only a fatal one is an error.
fn pass_over(outcome: Result, place: Place<'_>, status: Status) -> Result<Status> {
    match outcome {
        Ok(()) => Ok(status),
        Err(failure) if failure.is_fatal() => Err(failure.after(status)),
        Err(failure) => Ok(status.max(failure.on_line(place).report())),
    }
}
