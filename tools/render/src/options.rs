//! The flags of `render`, and what they ask for.

use std::path::Path;

use rudrata_cli::{Args, Failure, Flag, Inputs, Result, Stream, flags, printable};
use rudrata_formats::draw::{Destination, Format, Modules, Paper, Settings};

const TO: Flag = Flag::value(
    "--to",
    "FORMAT",
    "grid (default), svg, html, book, dot, csv, algebraic, pairs, list, fen or json",
)
.choices(|| flags::names(Format::NAMED));
const NUMBERS: Flag = Flag::switch(
    "--numbers",
    "show the step numbers in svg, and open html with them",
);
const TITLE: Flag = Flag::value("--title", "TEXT", "the title of a book or of html");
const PAPER: Flag = Flag::value(
    "--paper",
    "SIZE",
    "a book's paper: a4, letter or 6x9in (default: what fits both a4 and letter)",
)
.choices(|| flags::names(Paper::NAMED));
const PER_PAGE: Flag = Flag::value(
    "--per-page",
    "N",
    "puzzles on a page of a book, 1 to 12 (default: as many as leave room to write)",
);

pub const FLAGS: &[Flag] = &[TO, NUMBERS, TITLE, PAPER, PER_PAGE];

/// `make wasm` builds them.
const MODULES: Modules = Modules {
    viewer: include_bytes!("../wasm/viewer.wasm.gz"),
    game: include_bytes!("../wasm/game.wasm.gz"),
};
const MOST_PER_PAGE: usize = 12;
const MOST_LETTERS_IN_TITLE: usize = 200;

pub struct Options {
    pub inputs: Inputs,
    pub format: Format,
    pub settings: Settings,
}

impl Options {
    pub fn parse(args: &Args) -> Result<Options> {
        for (name, _) in Format::NAMED {
            if args.operands().iter().any(|operand| operand == name) && !Path::new(name).exists() {
                return Err(Failure::error(format!(
                    "there is no file '{name}': write --to {name}"
                )));
            }
        }
        let format = args.choice(TO, Format::NAMED)?.unwrap_or(Format::Grid);
        for (flag, formats, names) in [
            (
                NUMBERS,
                &[Format::Svg, Format::Html][..],
                "svg or --to html",
            ),
            (TITLE, &[Format::Book, Format::Html], "book or --to html"),
            (PAPER, &[Format::Book], "book"),
            (PER_PAGE, &[Format::Book], "book"),
        ] {
            if args.has(flag) && !formats.contains(&format) {
                return Err(Failure::error(format!("{flag} needs --to {names}")));
            }
        }
        Ok(Options {
            inputs: Inputs::parse(args),
            format,
            settings: Settings {
                destination: destination(),
                numbers: args.has(NUMBERS),
                title: args.read(TITLE, title)?,
                paper: args.choice(PAPER, Paper::NAMED)?.unwrap_or_default(),
                per_page: args.read(PER_PAGE, per_page)?,
                modules: MODULES,
            },
        })
    }
}

fn title(text: &str) -> std::result::Result<String, String> {
    match text.trim().chars().count() {
        1..=MOST_LETTERS_IN_TITLE => Ok(printable(text.trim()).into_owned()),
        _ => Err(format!("it must have 1 to {MOST_LETTERS_IN_TITLE} letters")),
    }
}

fn per_page(text: &str) -> std::result::Result<usize, String> {
    match text.parse() {
        Ok(count @ 1..=MOST_PER_PAGE) => Ok(count),
        _ => Err(format!("'{text}' is no number from 1 to {MOST_PER_PAGE}")),
    }
}

fn destination() -> Destination {
    match (Stream::Stdout.has_colour(), Stream::Stdout.is_terminal()) {
        (true, _) => Destination::ColourTerminal,
        (false, true) => Destination::Terminal,
        (false, false) => Destination::FileOrPipe,
    }
}
