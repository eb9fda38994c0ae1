//! `gen-path`: finds, lists and counts tours of a leaping piece. Each command has a file.
//!
//! The commands share the flags of a `problem`, the `paths` that they read, the loop over each
//! `task`, and a `printer`.

#![forbid(unsafe_code)]

mod all;
mod close;
mod cnf;
mod count;
mod estimate;
mod find;
mod next;
mod paths;
mod printer;
mod problem;
mod sample;
mod spoil;
mod task;
mod walk;

use std::process::ExitCode;

use rudrata_cli::command::Tool;

const TOOL: Tool = Tool {
    name: "gen-path",
    summary: "find, list and count tours of a leaping piece",
    commands: &[
        find::COMMAND,
        all::COMMAND,
        count::COMMAND,
        estimate::COMMAND,
        sample::COMMAND,
        walk::COMMAND,
        next::COMMAND,
        close::COMMAND,
        spoil::COMMAND,
        cnf::COMMAND,
    ],
    advice: &[
        (&["solve"], "the command is 'find'"),
        (
            &["random"],
            "'sample' draws tours fairly, and 'walk' moves at random",
        ),
        (&["dimacs", "sat"], "the command is 'cnf'"),
        (&["list"], "the command is 'all'"),
        (
            &["size", "width", "height"],
            "write --board N or --board WxH",
        ),
        (&["queens"], "queens-unique places queens"),
    ],
};

fn main() -> ExitCode {
    TOOL.main()
}
