//! `--generate man|bash|zsh`: a tool's man page and completions, from the table that its help is
//! made from.

mod bash;
mod man;
mod zsh;

use std::ffi::OsStr;

use crate::command::Tool;
use crate::{Failure, Flag, Result};

/// Stands in every file that is installed, the programs too. `make install` knows ours by it.
const MARK: &str = "Part of Rudrata, the toolkit for board puzzles.";

pub(crate) fn text(tool: &Tool, kind: &OsStr) -> Result<String> {
    match kind.to_str() {
        Some("man") => Ok(man::page(tool)),
        Some("bash") => Ok(bash::script(tool)),
        Some("zsh") => Ok(zsh::script(tool)),
        _ => Err(Failure::error(format!(
            "--generate: '{}' is not one of man, bash, zsh",
            kind.display()
        ))),
    }
}

/// What a shell can offer for a flag's value.
enum Offer {
    Files,
    /// Parted by spaces. There may be none.
    Words(String),
}

/// `None` for a flag that takes no value.
fn offer(flag: &Flag) -> Option<Offer> {
    Some(if flag.value? == "FILE" {
        Offer::Files
    } else {
        Offer::Words((flag.choices)().join(" "))
    })
}

/// The name of the shell function that completes a program.
fn function_for(program: &str) -> String {
    format!(
        "_{}",
        program.replace(|c: char| !c.is_ascii_alphanumeric(), "_")
    )
}

fn spellings(flag: &Flag) -> impl Iterator<Item = &'static str> {
    flag.short.into_iter().chain([flag.name])
}
