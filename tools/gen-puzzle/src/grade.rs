//! `gen-puzzle grade`: a row for each puzzle, with its number of solutions and its level.

use rudrata_cli::command::Command;
use rudrata_cli::{Output, Place, Result, Status, file_cell, note};
use rudrata_core::puzzles::{self, Grade};

use crate::puzzle_files::{self, PuzzleFiles};

pub const COMMAND: Command = Command {
    name: "grade",
    summary: "say whether each puzzle has exactly one solution, and how hard it is",
    operands: "[FILE…]",
    examples: &[
        (
            "printf '1 . 3\\n. . .\\n. . 9\\n' | gen-puzzle grade --piece wazir",
            "an easy Numbrix",
        ),
        (
            "echo 'puzzle 8x8 queens queen:0,0' | gen-puzzle grade",
            "one queen leaves several solutions (exit 1)",
        ),
    ],
    about: "Reads grids or puzzle lines, and prints a TSV row for each under the header 'file line \
            clues solutions level'. solutions is 0, 1 or 2+. level is the least reasoning that \
            solves the puzzle, easy, medium or hard, and '-' unless there is one solution. The \
            exit code is 1 unless every puzzle has exactly one.",
    flags: &[puzzle_files::FLAGS],
    run: |args| run(&PuzzleFiles::parse(args)?),
};

fn run(files: &PuzzleFiles) -> Result<Status> {
    let mut out = Output::stdout();
    let mut header = Some("file\tline\tclues\tsolutions\tlevel\n");
    files.answer_each(
        |puzzle, watch| Ok((puzzle.clue_count(), puzzles::grade(puzzle, watch)?)),
        |read, (clues, grade)| {
            let (solutions, level, status) = match grade {
                Grade::Unsolvable => ("0", "-".to_owned(), Status::No),
                Grade::Unique(level) => ("1", level.to_string(), Status::Done),
                Grade::Ambiguous => ("2+", "-".to_owned(), Status::No),
            };
            if grade == Grade::Unsolvable {
                note(format_args!(
                    "{}: {}",
                    read.place(),
                    read.explain("no solution exists")
                ));
            }
            let Place { file, line } = read.place();
            let header = header.take().unwrap_or_default();
            let file = file_cell(file);
            status.and(out.print(&format!(
                "{header}{file}\t{line}\t{clues}\t{solutions}\t{level}\n"
            )))
        },
    )
}
