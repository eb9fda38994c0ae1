//! `--generate man|bash|zsh`: a tool's man page and completions, from the table that its help is made from.

mod bash;
mod man;
mod zsh;

use std::ffi::OsStr;

use crate::{Failure, Flag, Result, Tool};

/// Stands in every file that is installed, the programs too. `scripts/install.sh` tells ours from others by it.
const MARK: &str = "Part of Rudrata, the toolkit for board puzzles.";

pub(crate) fn text(tool: &Tool, kind: &OsStr) -> Result<String> {
    match kind.to_str() {
        Some("man") => Ok(man::page(tool)),
        Some("bash") => Ok(bash::script(tool)),
        Some("zsh") => Ok(zsh::script(tool)),
        _ => Err(Failure::error(format!("--generate: '{}' is not one of man, bash, zsh", kind.display()))),
    }
}

/// What a shell can offer for a flag's value.
enum Offer {
    Files,
    /// Parted by spaces. There may be none.
    Words(String),
}

/// The words are those of a value such as `0|1`, or of a help that opens with a list: `grid (default), svg or csv`.
fn offer(flag: &Flag) -> Option<Offer> {
    let value = flag.value?;
    if value == "FILE" {
        return Some(Offer::Files);
    }
    if value.contains('|') {
        return Some(Offer::Words(value.replace('|', " ")));
    }
    let without_remarks: String = flag.help.split(['(', ')']).step_by(2).collect();
    let items = without_remarks.split([',', ';']).flat_map(|item| item.split(" or ")).map(str::trim);
    let is_word = |item: &&str| item.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
    let words: Vec<&str> = items.filter(|item| !item.is_empty()).take_while(is_word).collect();
    Some(Offer::Words(if words.len() > 1 { words.join(" ") } else { String::new() }))
}

/// The name of the shell function that completes a program.
fn function_for(program: &str) -> String {
    format!("_{}", program.replace(|c: char| !c.is_ascii_alphanumeric(), "_"))
}

fn spellings(flag: &Flag) -> impl Iterator<Item = &'static str> {
    flag.short.into_iter().chain([flag.name])
}
