//! `gen-path find`: a tour, or the reason why there is none.

use std::ops::ControlFlow;

use rudrata_cli::{Args, Command, Flag, Result};
use rudrata_core::tours;

use crate::problem;

pub const COMMAND: Command = Command {
    name: "find",
    summary: "find a tour, or the reason why there is none",
    operands: "",
    examples: &[("gen-path --closed", "a closed knight's tour")],
    about: "Prints one path over all the squares.",
    flags: &[problem::FLAGS, &[Flag::value("--seed", "S", "another seed gives another tour (default: 0)")]],
    run,
};

fn run(args: &Args) -> Result {
    let seed = args.number("--seed")?.unwrap_or(0);
    problem::for_each(args, |problem, out| match tours::find(problem, seed, &mut |_| ControlFlow::Continue(()))? {
        Ok(tour) => out.append(|bytes| tour.write_line(bytes)),
        Err(reason) => Err(problem::no_tour(args, problem, &reason)),
    })
}
