//! `gen-path find`: a tour, or the reason why there is none.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::time::Duration;

use rudrata_cli::command::Command;
use rudrata_cli::flags::{self, ONE_THREAD};
use rudrata_cli::puzzles::IN_ORDER;
use rudrata_cli::seed;
use rudrata_cli::{Args, Flag, Output, Result, Status, Timer, constraints, plural};
use rudrata_core::{Problem, Sink, tours};

use crate::printer::Printer;
use crate::problem::{self, ProblemOptions, UNDO};
use crate::task::{self, Task};

const LIMIT: Flag = flags::LIMIT
    .help("print K different tours, or all if there are fewer")
    .short("-n");
const SEED: Flag = seed::SEED.help("another seed gives another tour (default: 0)");
const TIMEOUT: Flag = flags::TIMEOUT.help("give up on a problem after this long, with exit 3");

pub const COMMAND: Command = Command {
    name: "find",
    summary: "find a tour, or the reason why there is none",
    operands: "",
    examples: &[
        (
            "gen-path --closed --start e4 | render",
            "a closed knight's tour of the chessboard",
        ),
        (
            "gen-path --piece hop --start 0,0 | render",
            "a solution of the 10x10 hop puzzle",
        ),
        (
            "gen-path --board 7 --start a2",
            "why no tour starts there (exit 1)",
        ),
        (
            "printf '1 . .\\n. . .\\n. 8 .\\n' | gen-path --piece wazir --puzzle - | render",
            "a Numbrix",
        ),
    ],
    about: "Prints a path over all the squares. If there is none, it says why and exits 1. The \
            hop puzzle is also called 100 Hops, Game of 100 and Pawn's Tour. With --puzzle, the \
            piece king solves Hidato, wazir Numbrix, hop the shaped boards of Hopido, and \
            --in-order solves Zip.",
    flags: &[
        problem::FLAGS,
        constraints::FLAGS,
        &[IN_ORDER],
        problem::EQUIVALENCES,
        &[LIMIT, SEED, TIMEOUT, UNDO, ONE_THREAD],
    ],
    run: |args| run(&Options::parse(args)?),
};

struct Options {
    problem: ProblemOptions,
    limit: u64,
    seed: u64,
    timeout: Option<Duration>,
}

impl Options {
    fn parse(args: &Args) -> Result<Options> {
        Ok(Options {
            problem: ProblemOptions::parse(args)?,
            limit: args.number(LIMIT)?.unwrap_or(1),
            seed: args.number(SEED)?.unwrap_or(0),
            timeout: args.seconds(TIMEOUT)?,
        })
    }
}

fn run(options: &Options) -> Result<Status> {
    task::for_each(&options.problem, &mut |task, out| {
        let mut finder = Finder {
            task,
            out,
            timer: Timer::start(options.timeout),
        };
        if options.problem.undo {
            let shorter = finder.undo()?;
            finder.print(&shorter, options.seed, options.limit)
        } else {
            finder.print(task.problem, options.seed, options.limit)
        }
    })
}

/// The work on one task.
struct Finder<'a> {
    task: Task<'a>,
    out: &'a mut Output,
    timer: Timer,
}

impl Finder<'_> {
    /// The problem with as much of its beginning as can be finished.
    fn undo(&mut self) -> Result<Problem> {
        let mut printer = Printer::new(self.out, &mut self.timer);
        let undone = tours::undo(self.task.problem, &mut |progress| {
            printer.progress(progress)
        });
        let (shorter, kept) = printer
            .finish(undone)?
            .map_err(|reason| self.task.no_tour(&reason))?;
        let steps = self.task.given_steps;
        self.task.note(&match kept {
            _ if kept == steps => "every step can be kept".to_owned(),
            1 => format!("only the first of the {steps} steps can be kept"),
            _ => format!("only the first {kept} of the {steps} steps can be kept"),
        });
        Ok(shorter)
    }

    fn print(&mut self, problem: &Problem, seed: u64, limit: u64) -> Result {
        if limit == 0 {
            return Ok(());
        }
        let printer = RefCell::new(Printer::new(self.out, &mut self.timer));
        let mut printed = 0;
        let found = tours::find_each(
            problem,
            seed,
            &mut |progress| printer.borrow_mut().progress(progress),
            &mut |tour| {
                printer.borrow_mut().path(tour)?;
                printed += 1;
                if printed < limit {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            },
        );
        printer
            .into_inner()
            .finish(found)?
            .map_err(|reason| self.task.no_tour(&reason))?;
        if printed < limit {
            self.out.flush()?;
            let verb = if printed == 1 { "is" } else { "are" };
            let tours = plural(printed, "tour");
            self.task.note(&format!("there {verb} only {tours}"));
        }
        Ok(())
    }
}
