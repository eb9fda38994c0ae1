use rudrata_cli::{Command, Failure};

pub const COMMAND: Command = Command {
    name: "estimate",
    summary: "not built yet",
    operands: "",
    examples: &[],
    about: "",
    flags: &[],
    run: |_| Err(Failure::error("not built yet")),
};
