//! `gen-path cnf`: the problem as clauses, for a SAT solver.

use std::convert::Infallible;

use rudrata_cli::command::Command;
use rudrata_cli::flags::ONE_THREAD;
use rudrata_cli::puzzles::IN_ORDER;
use rudrata_cli::{Failure, Output, Result, Status, constraints};
use rudrata_core::tours::Formula;
use rudrata_core::{Problem, Puzzle};

use crate::problem::{self, ProblemOptions};
use crate::task;

pub const COMMAND: Command = Command {
    name: "cnf",
    summary: "print the problem as DIMACS, for a SAT solver",
    operands: "",
    examples: &[(
        "gen-path cnf --board 4x8 --closed > 4x8.cnf",
        "any solver will confirm that there is no such tour",
    )],
    about: "The formula is satisfiable exactly if the problem has a tour. It restates the rules \
            and uses none of the proofs of 'find'. Given the same flags, validate reads the \
            solver's answer. A board may have up to 1,600 squares.",
    flags: &[
        problem::FLAGS,
        constraints::FLAGS,
        &[IN_ORDER],
        problem::EQUIVALENCES,
        &[ONE_THREAD],
    ],
    run: |args| {
        args.threads()?;
        run(&ProblemOptions::parse(args)?)
    },
};

/// Prints nothing unless the input is read whole, and states just one problem.
fn run(options: &ProblemOptions) -> Result<Status> {
    let mut first = None;
    let mut problems = 0;
    let status = task::for_each_counted(options, &mut problems, &mut |task, _| {
        first.get_or_insert_with(|| task.problem.clone());
        Ok(())
    })?;
    match first {
        _ if status != Status::Done => Ok(status),
        Some(problem) if problems == 1 => print(&problem).map(|()| status),
        _ => Err(Failure::error(format!(
            "a formula states one problem, but the input has {problems}"
        ))),
    }
}

fn print(problem: &Problem) -> Result {
    let formula = Formula::new(problem)?;
    let mut clauses: u64 = 0;
    let Ok(()) = formula.try_for_each_clause(|_| {
        clauses += 1;
        Ok::<(), Infallible>(())
    });
    let mut out = Output::stdout();
    out.print(&format!(
        "c {}\n\
         c Variable {} * (STEP - 1) + PLACE says that STEP lands on the square with that PLACE\n\
         c in reading order. Both count from 1, and holes have no place.\n\
         p cnf {} {clauses}\n",
        Puzzle::from(problem.clone()),
        problem.board().square_count(),
        formula.variable_count(),
    ))?;
    let mut digits = itoa::Buffer::new();
    formula.try_for_each_clause(|clause| {
        out.append(|text| {
            for &literal in clause {
                text.extend_from_slice(digits.format(literal).as_bytes());
                text.push(b' ');
            }
            text.extend_from_slice(b"0\n");
        })
    })?;
    out.flush()
}
