//! `gen-path find`: a tour, or the reason why there is none.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use rudrata_cli::{Args, Command, Failure, Flag, Meter, Output, Place, Result, Status, THREADS, note, plural};
use rudrata_core::tours::{self, Reason};
use rudrata_core::{Error, ErrorKind, Problem, Progress};

use crate::problem;

pub const COMMAND: Command = Command {
    name: "find",
    summary: "find a tour, or the reason why there is none",
    operands: "",
    examples: &[
        ("gen-path --closed --start e4 | render", "a closed knight's tour of the chessboard"),
        ("gen-path --piece hop --start 0,0 | render", "a solution of the 10x10 hop puzzle"),
        ("gen-path --board 7 --start a2 || true", "why no tour starts there"),
        ("printf '1 . .\\n. . .\\n. 8 .\\n' | gen-path --piece wazir --puzzle - | render", "a Numbrix"),
        ("gen-path walk --seed 1 | gen-path --from - --undo", "how much of a stuck walk can be kept"),
    ],
    about: "Prints a path over all the squares. If there is none, it says why and exits 1.\n\n\
            The hop puzzle is also called 100 Hops, Game of 100, Pawn's Tour and Hopido. \
            With --puzzle, the piece king solves Hidato, and wazir solves Numbrix.",
    flags: &[
        problem::FLAGS,
        problem::EQUIVALENCES,
        &[
            Flag::value("--limit", "K", "print K different tours, or all if there are fewer").short("-n"),
            Flag::value("--seed", "S", "another seed gives another tour (default: 0)"),
            Flag::value("--timeout", "SECONDS", "give up on a problem after this long, with exit 3"),
            problem::UNDO,
            Flag { help: "accepted as elsewhere; one thread finds the tour", ..THREADS },
        ],
    ],
    run,
};

fn run(args: &Args) -> Result {
    args.require(problem::UNDO.name, problem::FROM.name)?;
    args.threads()?;
    let wanted = args.number("--limit")?.unwrap_or(1);
    let (seed, timeout) = (args.number("--seed")?.unwrap_or(0), args.seconds("--timeout")?);
    problem::for_each_with_origin(args, |problem, origin, out| {
        let place = origin.map(|origin| origin.place);
        let mut finder = Finder { args, place, seed, timeout, began: Instant::now(), meter: Meter::start() };
        match origin.filter(|_| args.has(problem::UNDO.name)) {
            Some(origin) => finder.undo(problem, origin.steps).and_then(|shorter| finder.print(&shorter, wanted, out)),
            None => finder.print(problem, wanted, out),
        }
    })
}

/// The work on one problem.
struct Finder<'a> {
    args: &'a Args,
    place: Option<Place<'a>>,
    seed: u64,
    timeout: Option<Duration>,
    began: Instant,
    meter: Meter,
}

impl Finder<'_> {
    fn undo(&mut self, problem: &Problem, steps: usize) -> Result<Problem> {
        let undone = tours::undo(problem, &mut |progress| self.watch(progress));
        let (shorter, kept) = self.answer(problem, undone)?;
        self.note(match kept {
            _ if kept == steps => "every step can be kept".to_owned(),
            1 => format!("only the first of the {steps} steps can be kept"),
            _ => format!("only the first {kept} of the {steps} steps can be kept"),
        });
        Ok(shorter)
    }

    fn print(&mut self, problem: &Problem, wanted: u64, out: &mut Output) -> Result {
        if wanted == 0 {
            return Ok(());
        }
        let (mut printed, mut written, seed) = (0, Ok(()), self.seed);
        // A tour that is long in coming must not hold back those before it.
        let out = RefCell::new(out);
        let mut flushed = Ok(());
        let mut watch = |progress: &Progress<'_>| {
            flushed = out.borrow_mut().flush();
            if flushed.is_ok() { self.watch(progress) } else { ControlFlow::Break(()) }
        };
        let found = tours::find_each(problem, seed, &mut watch, &mut |tour| {
            written = out.borrow_mut().append(|bytes| tour.write_line(bytes));
            printed += 1;
            if written.is_ok() && printed < wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        written.and(flushed)?;
        self.answer(problem, found)?;
        if printed < wanted {
            out.borrow_mut().flush()?;
            self.note(format!("there {} only {}", if printed == 1 { "is" } else { "are" }, plural(printed, "tour")));
        }
        Ok(())
    }

    fn watch(&mut self, progress: &Progress<'_>) -> ControlFlow<()> {
        self.meter.show_progress(progress);
        let is_late = self.timeout.is_some_and(|timeout| self.began.elapsed() >= timeout);
        if is_late { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn answer<T>(
        &self,
        problem: &Problem,
        answer: std::result::Result<std::result::Result<T, Reason>, Error>,
    ) -> Result<T> {
        match (answer, self.timeout) {
            (Err(error), Some(timeout)) if error.kind() == ErrorKind::Stopped => {
                Err(Failure::new(Status::GaveUp, format!("gave up after {} s", timeout.as_secs_f64())))
            }
            (answer, _) => answer?.map_err(|reason| problem::no_tour(self.args, problem, &reason)),
        }
    }

    fn note(&self, message: String) {
        note(self.place.map_or_else(|| message.clone(), |place| format!("{place}: {message}")));
    }
}
