//! The problems that a command answers in turn: that of the flags, or one for each puzzle of
//! `--puzzle`, or one for each path of `--from`.

use rudrata_cli::puzzles::{FilePuzzle, PuzzleFile};
use rudrata_cli::{Failure, Job, JobOptions, Output, Place, Result, Rows, Status, note};
use rudrata_core::tours::Reason;
use rudrata_core::{Notation, Path, Problem};

use crate::paths::{self, PathInputs};
use crate::problem::ProblemOptions;

/// A problem, and what messages about it need.
#[derive(Clone, Copy, Debug)]
pub struct Task<'a> {
    pub problem: &'a Problem,
    /// The line of its path or puzzle. `None` if the flags alone state it.
    pub place: Option<Place<'a>>,
    /// How many problems came before it, with those that never became a task.
    pub index: usize,
    /// The steps of the path that it continues, with any that `--undo` has dropped for a fault.
    pub given_steps: usize,
    pub puzzle: Option<&'a FilePuzzle>,
    notation: Notation,
}

impl Task<'_> {
    /// Exit 1, with the reason in the user's own notation.
    pub fn no_tour(&self, reason: &Reason) -> Failure {
        let height = self.problem.board().height();
        let why = reason.describe(|square| self.notation.name(square, height));
        self.no(format!("no tour exists: {why}"))
    }

    /// Exit 1. A grid may have been misread, so the message says how it was read.
    pub fn no(&self, verdict: String) -> Failure {
        match self.puzzle {
            Some(puzzle) => Failure::new(Status::No, puzzle.explain(verdict)),
            None => Failure::new(Status::No, verdict),
        }
    }

    pub fn note(&self, message: &str) {
        match self.place {
            Some(place) => note(format_args!("{place}: {message}")),
            None => note(message),
        }
    }
}

type Solve<'a> = &'a mut dyn FnMut(Task<'_>, &mut Output) -> Result;

/// Calls `solve` on each task. The failure of a path or a puzzle is reported with its place, and
/// the next is taken.
pub fn for_each(options: &ProblemOptions, solve: Solve<'_>) -> Result<Status> {
    for_each_counted(options, &mut 0, solve)
}

/// The same, and counts the `problems`: the records or puzzles that were read, valid or not.
pub fn for_each_counted(
    options: &ProblemOptions,
    problems: &mut usize,
    solve: Solve<'_>,
) -> Result<Status> {
    match (&options.from, options.open_puzzles()?) {
        (Some(from), puzzles) => {
            let puzzle = puzzles.map(only_puzzle).transpose()?;
            for_each_path(options, from, puzzle.as_ref(), problems, solve)
        }
        (None, Some(puzzles)) => for_each_puzzle(options, puzzles, problems, solve),
        (None, None) => {
            *problems = 1;
            let task = Task {
                problem: &options.constrain(options.blank())?,
                place: None,
                index: 0,
                given_steps: 0,
                puzzle: None,
                notation: options.notation,
            };
            let mut out = Output::stdout();
            let solved = solve(task, &mut out);
            out.flush().and(solved)?;
            Ok(Status::Done)
        }
    }
}

/// Like [`for_each`], with a job to run them in. A second task for a shard or a checkpoint is
/// refused before any work begins.
pub fn for_each_in_job(
    options: &ProblemOptions,
    job: &JobOptions,
    solve: &mut dyn FnMut(Task<'_>, &mut Job) -> Result,
) -> Result<Status> {
    for_each_row_in_job(options, job, "", solve)
}

/// The same for a `solve` that prints a row. Of several problems, one that fails gets `filler`.
pub fn for_each_row_in_job(
    options: &ProblemOptions,
    job: &JobOptions,
    filler: &'static str,
    solve: &mut dyn FnMut(Task<'_>, &mut Job) -> Result,
) -> Result<Status> {
    let mut job = Job::open(job)?;
    if job.takes_one_problem() {
        return solve_the_only(options, job, solve);
    }
    let mut rows = Rows::new(filler);
    let mut problems = 0;
    let status = for_each_counted(options, &mut problems, &mut |task, _| {
        job.write_if_any(&rows.before(task.index))?;
        solve(task, &mut job).map(|()| rows.add())
    })?;
    if problems == 1 {
        return Ok(status);
    }
    status.and(job.write_if_any(&rows.before(problems)))
}

fn solve_the_only(
    options: &ProblemOptions,
    mut job: Job,
    solve: &mut dyn FnMut(Task<'_>, &mut Job) -> Result,
) -> Result<Status> {
    let mut stated = Vec::new();
    let status = for_each(options, &mut |task, _| {
        stated.push((task.problem.clone(), task.puzzle.cloned()));
        job.admit(stated.len())
    })?;
    let Some((problem, puzzle)) = stated.first() else {
        return Ok(status);
    };
    let task = Task {
        problem,
        place: None,
        index: 0,
        given_steps: problem.beginning().map_or(0, Path::square_count),
        puzzle: puzzle.as_ref(),
        notation: options.notation,
    };
    status.and(solve(task, &mut job))
}

fn for_each_puzzle(
    options: &ProblemOptions,
    puzzles: PuzzleFile,
    problems: &mut usize,
    solve: Solve<'_>,
) -> Result<Status> {
    let mut out = Output::stdout();
    let mut status = Status::Done;
    for puzzle in puzzles {
        let solved = puzzle.and_then(|puzzle| {
            let index = *problems;
            *problems += 1;
            solve_puzzle(options, &puzzle, index, &mut out, solve)
        });
        match out.flush().and(solved) {
            Ok(()) => {}
            Err(failure) if failure.is_fatal() => return Err(failure.after(status)),
            Err(failure) => status.raise(failure.report()),
        }
    }
    Ok(status)
}

fn solve_puzzle(
    options: &ProblemOptions,
    puzzle: &FilePuzzle,
    index: usize,
    out: &mut Output,
    solve: Solve<'_>,
) -> Result {
    let solved = options.constrain(puzzle.tour(None)?).and_then(|problem| {
        let task = Task {
            problem: &problem,
            place: Some(puzzle.place()),
            index,
            given_steps: 0,
            puzzle: Some(puzzle),
            notation: options.notation,
        };
        solve(task, out)
    });
    match solved {
        Err(failure) if !failure.is_fatal() => Err(failure.on_line(puzzle.place())),
        solved => solved,
    }
}

fn only_puzzle(puzzles: PuzzleFile) -> Result<FilePuzzle> {
    let mut read = puzzles.take(2).collect::<Result<Vec<_>>>()?;
    if let Some(second) = read.get(1) {
        let failure = Failure::error("with --from, --puzzle must hold only one puzzle");
        return Err(failure.on_line(second.place()));
    }
    read.pop()
        .ok_or_else(|| Failure::error("there is no puzzle"))
}

fn for_each_path(
    options: &ProblemOptions,
    from: &PathInputs,
    puzzle: Option<&FilePuzzle>,
    problems: &mut usize,
    solve: Solve<'_>,
) -> Result<Status> {
    from.for_each_counted_path("continue", problems, &mut |index, mut path, place, out| {
        let given_steps = path.square_count();
        if options.undo
            && let Some(fault) = path.verdict().fault()
        {
            path.truncate(fault.step() - 1);
        }
        paths::check_legal(&path, options.notation)?;
        let problem = match puzzle {
            Some(puzzle) => continuing_within(puzzle, path)?,
            None => Problem::continuing(path)?,
        };
        let task = Task {
            problem: &options.constrain(problem)?,
            place: Some(place),
            index,
            given_steps,
            puzzle,
            notation: options.notation,
        };
        solve(task, out)
    })
}

fn continuing_within(puzzle: &FilePuzzle, path: Path) -> Result<Problem> {
    if path.board() != puzzle.board() {
        return Err(Failure::error(format!(
            "the path is on {}, but --puzzle says {}",
            path.board(),
            puzzle.board()
        )));
    }
    let stated = puzzle.tour(Some(path.piece()))?;
    if path.piece() != stated.piece() {
        return Err(Failure::error(format!(
            "the path is of a {}, but the puzzle is for {}",
            path.piece(),
            stated.piece()
        )));
    }
    Ok(stated.with_beginning(path)?)
}
