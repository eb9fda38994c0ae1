//! Checks the claim that a problem has no solution: that of `--no-solution`, or a SAT solver's.

use std::sync::OnceLock;
use std::time::Duration;

use rudrata_cli::flags::TIMEOUT;
use rudrata_cli::{Args, Failure, Result, Status, Timer};
use rudrata_core::{Error, Puzzle, Record, queens, stars, tours};
use rudrata_formats::judge::names;

use crate::diagnostic::Diagnostic;
use crate::flags::NO_SOLUTION;
use crate::requirements::Requirements;

pub struct NoSolution {
    /// In small letters.
    text: String,
    problem: Puzzle,
    timeout: Option<Duration>,
    /// What is wrong with the claim. The search is made once, when an input first needs it.
    fault: OnceLock<Option<Diagnostic>>,
}

impl NoSolution {
    pub fn parse(args: &Args, requirements: &Requirements) -> Result<Option<NoSolution>> {
        let Some(text) = args.raw(NO_SOLUTION) else {
            return Ok(None);
        };
        let refusal = |cause: &str| Failure::error(cause).about(NO_SOLUTION);
        let text = text.to_string_lossy().trim().to_lowercase();
        if text.is_empty() || text.contains('\n') {
            return Err(refusal("the text must be one line, and not empty"));
        }
        if let Some(puzzle) = requirements.puzzles.of_record(0) {
            puzzle.puzzle()?;
        }
        let unstated = || refusal("state the problem, with --piece and --board or with --puzzle");
        let problem = requirements.stated_problem().ok_or_else(unstated)??;
        if let (Puzzle::Queens(_), Some(flag)) = (&problem, requirements.flag_for_tours) {
            return Err(refusal(&format!("{flag} is for tours, not for queens")));
        }
        if let (Puzzle::Stars(_), Some(flag)) = (&problem, requirements.flag_for_tours) {
            return Err(refusal(&format!("{flag} is for tours, not for stars")));
        }
        Ok(Some(NoSolution {
            text,
            problem,
            timeout: args.seconds(TIMEOUT)?,
            fault: OnceLock::new(),
        }))
    }

    pub fn is_claimed_by(&self, line: &[u8]) -> bool {
        String::from_utf8_lossy(line)
            .to_lowercase()
            .contains(&self.text)
    }

    /// What is wrong with the claim. `None` if it is proved.
    pub fn fault(&self) -> Option<Diagnostic> {
        let search = || fault_of_claim(&self.problem, self.timeout);
        self.fault.get_or_init(search).clone()
    }
}

/// What is wrong with the claim that `problem` has no solution. `None` if it is proved.
pub fn fault_of_claim(problem: &Puzzle, timeout: Option<Duration>) -> Option<Diagnostic> {
    let mut timer = Timer::start(timeout);
    let (status, outcome) = match solution(problem, &mut timer) {
        Ok(solution) => (Status::No, format!("but here is one: {}", solution?)),
        Err(error) => {
            let failure = timer.explain(error);
            (
                failure.status(),
                format!("which was not decided: {failure}"),
            )
        }
    };
    let problem = names::problem(problem);
    Some(Diagnostic::new(
        status,
        None,
        format!("claims that {problem} has no solution, {outcome}"),
    ))
}

/// `None` if it is proved that there is none.
fn solution(problem: &Puzzle, timer: &mut Timer) -> std::result::Result<Option<Record>, Error> {
    let watch = &mut |progress: &rudrata_core::Progress<'_>| timer.hear(progress);
    Ok(match problem {
        Puzzle::Tour(problem) => tours::find(problem, 0, watch)?.ok().map(Record::from),
        Puzzle::Queens(problem) => match queens::regular(problem) {
            Some(solution) => Some(solution.into()),
            None => queens::find(problem, 0, watch)?.ok().map(Record::from),
        },
        Puzzle::Stars(problem) => stars::find(problem, 0, watch)?.ok().map(Record::from),
        _ => unreachable!("the requirements make problems of these kinds"),
    })
}
