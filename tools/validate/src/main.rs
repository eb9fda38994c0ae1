//! `validate`: checks tours and placements of queens, and points out the fault.
//!
//! `file` reads an input, a `Clerk` judges each record against the `Demands` and fills in a `Sheet`, and the
//! `Ledger` prints the sheets in order.

mod clerk;
mod complaint;
mod demands;
mod file;
mod ledger;
mod options;
mod tally;

use rudrata_cli::{Args, Command, Result, Tool};

use crate::ledger::Ledger;
use crate::options::Options;

const SUMMARY: &str = "check tours and placements of queens, and point out the fault";

const TOOL: Tool = Tool {
    name: "validate",
    summary: SUMMARY,
    commands: &[Command {
        name: "",
        summary: SUMMARY,
        operands: "[FILE…]",
        examples: &[("echo 'queens 4 1,3,0,2' | validate --report", "a verdict for each record")],
        about: "Writes each solution that it accepts to stdout as a line, each fault to stderr, and a summary last. \
                It exits 0 only if every file had a record and it accepted them all.",
        flags: options::FLAGS,
        run,
    }],
};

fn run(args: &Args) -> Result {
    let options = Options::from_args(args)?;
    let mut ledger = Ledger::open(&options)?;
    for operand in args.inputs() {
        file::check(operand, &options, &mut ledger)?;
        if ledger.has_stopped() {
            break;
        }
    }
    ledger.close();
    Ok(())
}

fn main() -> std::process::ExitCode {
    rudrata_cli::main(&TOOL)
}
