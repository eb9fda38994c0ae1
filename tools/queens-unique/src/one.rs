//! `--one`: one solution, or one completion, for any N.

use std::ops::ControlFlow;
use std::time::Instant;

use rudrata_cli::{Args, Failure, Job, Meter, Result, Status};
use rudrata_core::{ErrorKind, queens};

use crate::given;

pub fn run(args: &Args, job: &mut Job) -> Result {
    let (seed, timeout) = (args.number("--seed")?, args.seconds("--timeout")?);
    given::for_each(args, job, |given, job| {
        let (began, mut meter) = (Instant::now(), Meter::start());
        let found = queens::one(given, seed, &mut |progress| {
            meter.show_progress(progress);
            let is_late = timeout.is_some_and(|timeout| began.elapsed() >= timeout);
            if is_late { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let found = found.map_err(|error| match error.kind() {
            ErrorKind::Stopped => Failure::new(Status::GaveUp, "gave up at --timeout; a solution may still exist"),
            _ => error.into(),
        })?;
        let mut line = Vec::new();
        found.iter().for_each(|solution| solution.write_line(&mut line));
        job.write(&line).map_err(Failure::fatal)?;
        found.map(drop).ok_or_else(|| given::no_solution(given))
    })
}
