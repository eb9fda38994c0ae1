//! Lists or counts the classes, the solutions or the completions.

use rudrata_cli::{Args, Job, Result, note, plural};
use rudrata_core::queens::{self, Wanted};

use crate::given;

pub fn run(args: &Args, job: &mut Job) -> Result {
    given::for_each(args, job, |placement, job| {
        let wanted = match placement.size() {
            _ if given::is_any(args) => Wanted::Completions(placement.clone()),
            size if args.has("--all") => Wanted::All(size),
            size => Wanted::Classes(size),
        };
        if args.has("--count") {
            return job.count(|run, watch| queens::count(&wanted, run, watch));
        }
        match job.list(|run, sink| queens::list(&wanted, run, sink))? {
            0 if job.is_exhaustive() => return Err(given::no_solution(placement)),
            lines if matches!(wanted, Wanted::Classes(_)) => note(plural(lines, "class")),
            lines => note(plural(lines, "solution")),
        }
        Ok(())
    })
}
