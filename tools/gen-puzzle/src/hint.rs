//! `gen-puzzle hint`: what to write next into a puzzle, and why.

use rudrata_cli::command::Command;
use rudrata_cli::flags;
use rudrata_cli::puzzles::FilePuzzle;
use rudrata_cli::{Args, Failure, Flag, Inputs, Output, Result, Status, Stream, note};
use rudrata_core::puzzles::{self, Clash, Clue, Hint};
use rudrata_core::{Error, Notation, Puzzle, Record, Watch};

use crate::marked_grid;
use crate::puzzle_files::{self, PuzzleFiles};

pub const COMMAND: Command = Command {
    name: "hint",
    summary: "say what follows next in a puzzle without a guess, and why",
    operands: "[FILE…]",
    examples: &[
        (
            "printf '1 . 3\\n. . .\\n. . 9\\n' | gen-puzzle hint --piece wazir",
            "the next number of a Numbrix",
        ),
        (
            "echo 'puzzle 6x6 queens queen:1,0' | gen-puzzle hint --all",
            "all the way to the solution",
        ),
        (
            "printf '1 . .\\n. . 3\\n. . 9\\n' | gen-puzzle hint --piece wazir",
            "which entries clash (exit 1)",
        ),
    ],
    about: "Reads grids or puzzle lines; a half-filled grid is a puzzle with more clues. r2c3 is \
            the square in row 2 and column 3, from 1 at the top left. On a terminal the grid is \
            shown with the hint marked. Where no rule helps and there is one solution, the hint \
            comes from trial and error, and says so.\n\n\
            The exit code is 1 if there is no solution, with a few entries that clash, or if the \
            hints run out because there are several.",
    flags: &[&[ALL, FROM, NOTATION], puzzle_files::FLAGS],
    run: |args| run(&Options::parse(args)?),
};

const ALL: Flag = Flag::switch("--all", "go on to the end, a hint on each line");

const FROM: Flag =
    flags::FROM.help("the path so far, or the queens or stars so far, as a line in FILE");
const NOTATION: Flag = Flag::value(
    "--notation",
    "NAME",
    "how squares are named: rc (r8c1; default), xy (0,7) or chess (a1)",
)
.choices(|| flags::names(&NOTATIONS));

const NOTATIONS: [(&str, Notation); 3] = [
    ("rc", Notation::RowColumn),
    ("xy", Notation::Xy),
    ("chess", Notation::Chess),
];

struct Options {
    files: PuzzleFiles,
    is_all: bool,
    notation: Notation,
}

impl Options {
    fn parse(args: &Args) -> Result<Options> {
        Ok(Options {
            files: PuzzleFiles::parse(args)?.continuing(read_played(args)?),
            is_all: args.has(ALL),
            notation: args
                .choice(NOTATION, &NOTATIONS)?
                .unwrap_or(Notation::RowColumn),
        })
    }
}

/// The one record of `--from`.
fn read_played(args: &Args) -> Result<Option<Record>> {
    let Some(file) = args.raw(FROM) else {
        return Ok(None);
    };
    if file == "-" && Inputs::parse(args).names().iter().any(|name| name == "-") {
        return Err(Failure::error(
            "the puzzle and --from cannot both be read from stdin",
        ));
    }
    let mut records = Vec::new();
    let reading = Inputs::new([file]).for_each_record(&mut Output::stdout(), |record, _, _| {
        records.push(record);
        Ok(())
    })?;
    if reading.status != Status::Done || records.len() != 1 {
        return Err(Failure::error("it must hold one path or placement, as a line").about(FROM));
    }
    Ok(records.pop())
}

/// The hints that were asked for.
struct Advice {
    hints: Vec<Hint>,
    is_ambiguous: bool,
}

fn run(options: &Options) -> Result<Status> {
    let mut out = Output::stdout();
    let mut is_first = true;
    options.files.answer_each(
        |puzzle, watch| advise(puzzle, options, watch),
        |read, puzzle, answer| match answer {
            Ok(advice) => {
                if options.is_all && !std::mem::take(&mut is_first) {
                    out.print("\n")?;
                }
                print(&advice, options, read, puzzle, &mut out)
            }
            Err(clash) => {
                let clash = clash.describe(options.notation);
                let cause = read.explain(format_args!("no solution exists: {clash}"));
                Ok(refuse(read, cause))
            }
        },
    )
}

fn advise(
    puzzle: &Puzzle,
    options: &Options,
    watch: Watch<'_>,
) -> std::result::Result<std::result::Result<Advice, Clash>, Error> {
    let mut source = match puzzles::hints(puzzle, watch)? {
        Ok(hints) => hints.notation(options.notation),
        Err(clash) => return Ok(Err(clash)),
    };
    let mut hints = Vec::new();
    // Crosses only lead up to a star.
    let is_cross = |hint: &Hint| matches!(hint.clue(), Clue::Cross(_));
    while (options.is_all || hints.last().is_none_or(is_cross))
        && let Some(hint) = source.next_watched(watch)?
    {
        hints.push(hint);
    }
    Ok(Ok(Advice {
        hints,
        is_ambiguous: source.is_ambiguous(),
    }))
}

fn print(
    advice: &Advice,
    options: &Options,
    read: &FilePuzzle,
    puzzle: &Puzzle,
    out: &mut Output,
) -> Result<Status> {
    let is_all = options.is_all;
    let is_ambiguous = advice.is_ambiguous;
    let has_hint = !advice.hints.is_empty();
    if has_hint && !is_all && Stream::Stdout.is_terminal() {
        let clues: Vec<Clue> = advice.hints.iter().flat_map(Hint::clues).copied().collect();
        out.print(&marked_grid::draw(puzzle, &clues, options.notation))?;
    }
    for hint in &advice.hints {
        out.print(&format!("{hint}\n"))?;
    }
    if is_ambiguous && (is_all || !has_hint) {
        let cause = "nothing more follows without a guess: the puzzle has several solutions";
        return Ok(refuse(read, cause.to_owned()));
    }
    if is_ambiguous {
        note(format_args!(
            "{}: the puzzle has several solutions",
            read.place()
        ));
    } else if !has_hint {
        out.print("The puzzle is solved: nothing is left to write.\n")?;
    }
    Ok(Status::Done)
}

fn refuse(read: &FilePuzzle, cause: String) -> Status {
    Failure::new(Status::No, cause)
        .on_line(read.place())
        .report()
}
