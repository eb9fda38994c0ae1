//! `gen-path`: finds, lists and counts tours of a leaping piece. Each command has a file.

mod all;
mod close;
mod count;
mod estimate;
mod find;
mod next;
mod problem;
mod spoil;
mod walk;

use rudrata_cli::Tool;

const TOOL: Tool = Tool {
    name: "gen-path",
    summary: "find, list and count tours of a leaping piece",
    commands: &[
        find::COMMAND,
        all::COMMAND,
        count::COMMAND,
        estimate::COMMAND,
        walk::COMMAND,
        next::COMMAND,
        close::COMMAND,
        spoil::COMMAND,
    ],
};

fn main() -> std::process::ExitCode {
    rudrata_cli::main(&TOOL)
}
