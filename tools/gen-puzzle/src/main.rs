//! `gen-puzzle`: makes puzzles, solves and grades them, and gives hints. Each command has a file.

#![forbid(unsafe_code)]

mod game;
mod grade;
mod hint;
mod layout;
mod make;
mod marked_grid;
mod new;
mod puzzle_files;
mod recipe;
mod solve;

use std::process::ExitCode;

use rudrata_cli::command::Tool;

const TOOL: Tool = Tool {
    name: "gen-puzzle",
    summary: "make puzzles such as Hidato, Zip and Star Battle, solve and grade them, and give hints",
    commands: &[
        make::COMMAND,
        new::COMMAND,
        solve::COMMAND,
        grade::COMMAND,
        hint::COMMAND,
    ],
    advice: &[
        (
            &[
                "hidato", "numbrix", "zip", "knight", "hop", "queens", "regions", "stars",
                "generate",
            ],
            "'gen-puzzle new GAME' makes a puzzle from nothing, as in: gen-puzzle new hidato",
        ),
        (
            &["answer"],
            "'gen-puzzle solve' solves a puzzle, and 'gen-puzzle hint --all' says how",
        ),
        (&["size"], "'gen-puzzle new' takes --board"),
        (
            &["difficulty"],
            "--level is beginner, easy, medium, hard or expert",
        ),
        (
            &["puzzle"],
            "'solve', 'grade' and 'hint' take files of puzzles as operands",
        ),
    ],
};

fn main() -> ExitCode {
    TOOL.main()
}
