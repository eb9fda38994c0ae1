//! The flags of `render`, and what they ask for.

use std::path::Path;

use rudrata_cli::{Args, Failure, Flag, Inputs, Result, flags};
use rudrata_formats::draw::Format;

const TO: Flag = Flag::value(
    "--to",
    "FORMAT",
    "grid (default), svg, html, dot, csv, algebraic, pairs, list, fen or json",
)
.choices(|| flags::names(Format::NAMED));
const NUMBERS: Flag = Flag::switch(
    "--numbers",
    "show the step numbers in svg, and open html with them",
);

pub const FLAGS: &[Flag] = &[TO, NUMBERS];

pub struct Options {
    pub inputs: Inputs,
    pub format: Format,
    pub numbers: bool,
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
        let numbers = args.has(NUMBERS);
        if numbers && !matches!(format, Format::Svg | Format::Html) {
            return Err(Failure::error("--numbers needs --to svg or --to html"));
        }
        Ok(Options {
            inputs: Inputs::parse(args),
            format,
            numbers,
        })
    }
}
