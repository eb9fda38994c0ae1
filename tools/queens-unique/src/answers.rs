//! The ways to answer one problem: a list, a count, one solution or a sample.

use std::ops::ControlFlow;
use std::time::Duration;

use rudrata_cli::{Job, Result, Timer, note, plural};
use rudrata_core::{Count, SampleMethod};

use crate::question::Question;

pub fn list(question: &Question, job: &mut Job) -> Result {
    let mut proof = None;
    let lines = job.list(|run, sink| {
        let listed = question.problem.list(run, sink)?;
        proof = listed.clone().err();
        Ok(listed.unwrap_or(0))
    })?;
    match proof.filter(|_| job.is_exhaustive()) {
        Some(reason) => return Err(question.no_solution(&reason)),
        None if question.problem.is_unique() => note(plural(lines, "class")),
        None => note(plural(lines, "solution")),
    }
    Ok(())
}

/// Takes at most `memory` bytes.
pub fn count(question: &Question, memory: u64, job: &mut Job) -> Result {
    let mut is_zero = false;
    job.count(|run, watch| {
        let count = question.problem.count(&run.clone().memory(memory), watch)?;
        is_zero = count == Count::default();
        Ok(count)
    })?;
    // A grid may have been misread, so its reading is shown.
    if let Some(puzzle) = question.puzzle.as_ref().filter(|_| is_zero)
        && job.is_exhaustive()
        && let Ok(Err(reason)) = question
            .problem
            .find(None, &mut |_| ControlFlow::Continue(()))
    {
        note(question.no_solution(&reason).on_line(puzzle.place()));
    }
    Ok(())
}

pub fn one(
    question: &Question,
    seed: Option<u64>,
    timeout: Option<Duration>,
    job: &mut Job,
) -> Result {
    let mut timer = Timer::start(timeout);
    let found = question
        .problem
        .find(seed, &mut |progress| timer.hear(progress));
    let solution = match found.map_err(|error| timer.explain(error))? {
        Ok(solution) => solution,
        Err(reason) => {
            // As after an empty listing, the file of `--output` is there and empty.
            job.write(&[])?;
            return Err(question.no_solution(&reason));
        }
    };
    let mut line = Vec::new();
    solution.write_line(&mut line);
    job.write(&line)
}

pub fn sample(question: &Question, draws: u64, seed: u64, job: &mut Job) -> Result {
    let mut answer = Ok(SampleMethod::Exact);
    job.list(|run, sink| {
        answer = question.problem.sample(draws, seed, run, sink)?;
        Ok(draws)
    })?;
    let how = match answer.map_err(|reason| question.no_solution(&reason))? {
        SampleMethod::Exact => "exact: each solution had the same chance",
        _ => "approximate: too many solutions to count, so drawn by a Markov chain",
    };
    note(format_args!("{}, {how}", plural(draws, "sample")));
    Ok(())
}
