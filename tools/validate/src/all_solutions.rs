//! Lists all the solutions of a problem, for `--complete` to compare an input with.

use std::ops::ControlFlow;

use rudrata_cli::grouped;
use rudrata_core::tours::{self, Effort};
use rudrata_core::{Error, ErrorKind, Problem, Puzzle, QueensProblem, Run};
use rudrata_core::{queens, stars};
use rudrata_formats::judge::names;

/// The most solutions that are listed.
pub const MOST_LISTED: u64 = 100_000_000;
/// The most queens that have no more solutions than that on an empty board.
const MOST_QUEENS: u32 = 17;
/// Steps that are spent on telling roughly how many tours there are.
const STEPS_TO_ESTIMATE: usize = 200_000;

/// Why the solutions cannot be listed, if a moment's work shows that.
pub fn refusal(problem: &Puzzle) -> Option<String> {
    match problem {
        Puzzle::Tour(tours) => match log10_of_count(tours) {
            Ok(Some(log10)) if log10 > (MOST_LISTED as f64).log10() + 0.5 => Some(too_many(
                problem,
                &format!(" (about 1e{})", log10.round() as u64),
            )),
            Err(error) if error.kind() == ErrorKind::Limit => Some(error.to_string()),
            _ => None,
        },
        Puzzle::Queens(queens) => {
            let is_empty = QueensProblem::new(queens.size()).is_ok_and(|empty| empty == *queens);
            (is_empty && queens.size() > MOST_QUEENS).then(|| too_many(problem, ""))
        }
        _ => None,
    }
}

fn log10_of_count(problem: &Problem) -> Result<Option<f64>, Error> {
    let samples = (STEPS_TO_ESTIMATE / problem.board().square_count()).max(16);
    let effort = Effort::Samples(samples as u64);
    let estimate = tours::estimate(problem, effort, 0, &Run::new(), &mut |_| {
        ControlFlow::Continue(())
    })?;
    Ok(estimate.ok().map(|estimate| estimate.log10()))
}

pub fn too_many(problem: &Puzzle, about: &str) -> String {
    let problem = names::problem(problem);
    let limit = grouped(MOST_LISTED);
    format!("{problem} has too many solutions to list{about}; the limit is {limit}")
}

/// Stops one line past the limit. A problem of tours knows by itself whether it is `unique`.
pub fn list(
    problem: &Puzzle,
    unique: bool,
    threads: usize,
    mut sink: &mut dyn FnMut(&[u8]) -> ControlFlow<()>,
) -> Result<u64, Error> {
    let run = Run::new().threads(threads).limit(MOST_LISTED + 1);
    let listed = match problem.clone() {
        Puzzle::Tour(problem) => tours::list(&problem, &run, &mut sink),
        Puzzle::Queens(problem) => queens::list(&problem.unique(unique), &run, &mut sink),
        Puzzle::Stars(problem) => stars::list(&problem.unique(unique), &run, &mut sink),
        _ => unreachable!("the requirements make problems of these kinds"),
    };
    Ok(listed?.unwrap_or(0))
}
