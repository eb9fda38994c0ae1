//! What to say of a word that a tool does not know. A wrong guess is worse than none, so a known
//! word is named only if it is near.

use std::path::Path;

use rudrata_core::{Board, Notation};

use crate::Failure;
use crate::command::{Command, Tool};
use crate::flags::{BOARD, START, names_an_input};
use crate::names::installed;

pub(crate) fn unknown_flag(tool: &Tool, named: Option<&Command>, spelling: &str) -> Failure {
    let command = named.unwrap_or(&tool.commands[0]);
    let word = spelling.trim_start_matches('-');
    // The command may be yet to come, so the flags of the others are near too.
    let commands = std::iter::once(command).chain(tool.commands.iter().filter(|_| named.is_none()));
    let flags: Vec<&str> = commands
        .flat_map(Command::all_flags)
        .map(|flag| flag.name)
        .collect();
    // A word with dashes was meant as a flag: `--close` is `--closed`, not the command `close`.
    let is_begun = |flag: &&&str| flag.starts_with(&format!("--{word}"));
    let begun = flags
        .iter()
        .find(is_begun)
        .filter(|_| tool.command(word).is_some());
    let advice = match begun {
        Some(flag) => Some(format!("the nearest is {flag}")),
        None => about_output(tool, command, word)
            .or_else(|| meant_by(tool, command, word))
            .or_else(|| about_format(word))
            .or_else(|| nearest(word, &flags).map(|flag| format!("the nearest is {flag}"))),
    };
    refusal(tool, named, format!("unknown flag {spelling}"), advice)
}

/// For `-o`, where the command has no `--output`.
fn about_output(tool: &Tool, command: &Command, word: &str) -> Option<String> {
    if !matches!(word, "o" | "out" | "output") || command.flag("--output").is_some() {
        return None;
    }
    let advice = "the output goes to stdout, so write > FILE";
    Some(match owners(tool, "--output").as_str() {
        "" => advice.to_owned(),
        owners => format!("{advice} (--output is a flag only of: {owners})"),
    })
}

/// For `--json` and the like, which are the business of `render`.
fn about_format(word: &str) -> Option<String> {
    let is_format = ["json", "csv", "svg", "html", "grid", "fen", "dot"].contains(&word);
    is_format.then(|| {
        format!(
            "pipe the lines through '{} --to {word}'",
            installed("render")
        )
    })
}

/// The commands that have a flag.
fn owners(tool: &Tool, flag: &str) -> String {
    let commands = tool
        .commands
        .iter()
        .filter(|command| command.flag(flag).is_some());
    commands
        .map(|command| command.name)
        .collect::<Vec<_>>()
        .join(", ")
}

pub(crate) fn unknown_command(tool: &Tool, word: &str) -> Failure {
    let names: Vec<&str> = tool.commands.iter().map(|command| command.name).collect();
    let advice = meant_by(tool, &tool.commands[0], word)
        .or_else(|| about_file(&tool.commands[0], word))
        .or_else(|| nearest(word, &names).map(|name| format!("the nearest is '{name}'")))
        .unwrap_or_else(|| format!("the commands are {}", names.join(", ")));
    refusal(
        tool,
        None,
        format!("unknown command '{word}'"),
        Some(advice),
    )
}

pub(crate) fn stray_operand(tool: &Tool, command: &Command, word: &str) -> Failure {
    refusal(
        tool,
        Some(command),
        format!("unexpected '{word}'"),
        meant_by(tool, command, word).or_else(|| about_file(command, word)),
    )
}

/// For a file, where the command reads only those that its flags name.
fn about_file(command: &Command, word: &str) -> Option<String> {
    let flags = command.all_flags().filter(|flag| names_an_input(flag));
    let ways: Vec<String> = flags.map(|flag| format!("{flag} {word}")).collect();
    let is_file = word == "-" || Path::new(word).is_file();
    (is_file && !ways.is_empty()).then(|| format!("write {}", ways.join(" or ")))
}

/// For a flag that only other commands have.
pub(crate) fn foreign_flag(tool: &Tool, command: &Command, name: &str) -> Failure {
    Failure::error(format!(
        "{name} is not a flag of '{}', only of: {}",
        command.name,
        owners(tool, name)
    ))
}

fn refusal(tool: &Tool, named: Option<&Command>, what: String, advice: Option<String>) -> Failure {
    let advice = advice
        .map(|advice| format!(": {advice}"))
        .unwrap_or_default();
    let command = named
        .map(|command| format!(" {}", command.name))
        .unwrap_or_default();
    Failure::error(format!(
        "{what}{advice}; see {}{command} --help",
        installed(tool.name)
    ))
}

/// Advice for a word that is right, but in the wrong place: a command, a flag without its dashes,
/// or a flag's value.
pub(crate) fn meant_by(tool: &Tool, command: &Command, word: &str) -> Option<String> {
    if let Some((_, advice)) = tool.advice.iter().find(|(words, _)| words.contains(&word)) {
        Some(advice.to_string())
    } else if let Some(meant) = tool.command(word) {
        Some(format!(
            "the command is '{} {}'",
            installed(tool.name),
            meant.name
        ))
    } else if let Some(flag) = command.flag(&format!("--{word}")) {
        Some(format!("write {}", flag.name))
    } else if let Some(flag) = command
        .all_flags()
        .find(|flag| (flag.choices)().contains(&word))
    {
        Some(format!("write {} {word}", flag.name))
    } else {
        let flag = command.flag(flag_for(word)?)?;
        Some(format!("write {} {word}", flag.name))
    }
}

/// The flag that most often has a value of this shape.
fn flag_for(value: &str) -> Option<&'static str> {
    if value.parse::<u32>().is_ok_and(|side| side > 1) || value.parse::<Board>().is_ok() {
        Some(BOARD.name)
    } else {
        Notation::parse(value, 0).is_ok().then_some(START.name)
    }
}

/// The first known word that `word` begins, or else the one that the fewest slips lead to: at most
/// one in three letters.
fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let word = word.to_ascii_lowercase();
    let distance = |other: &str| match other.trim_start_matches('-') {
        other if !word.is_empty() && other.starts_with(&word) => 0,
        other => slips(word.as_bytes(), other.as_bytes()),
    };
    known
        .iter()
        .copied()
        .min_by_key(|other| distance(other))
        .filter(|other| 3 * distance(other) <= word.len())
}

/// How many letters must be added, dropped, changed or swapped with a neighbour to make one word of
/// the other.
fn slips(from: &[u8], to: &[u8]) -> usize {
    // `table[i][j]` is the answer for the first `i` letters of `from` and the first `j` of `to`.
    let mut table = vec![Vec::from_iter(0..=to.len())];
    for i in 1..=from.len() {
        let mut row = vec![i];
        for j in 1..=to.len() {
            let changed = table[i - 1][j - 1] + usize::from(from[i - 1] != to[j - 1]);
            let is_swap = i > 1 && j > 1 && (from[i - 2], from[i - 1]) == (to[j - 1], to[j - 2]);
            let swapped = if is_swap {
                table[i - 2][j - 2] + 1
            } else {
                usize::MAX
            };
            row.push(
                changed
                    .min(swapped)
                    .min(table[i - 1][j] + 1)
                    .min(row[j - 1] + 1),
            );
        }
        table.push(row);
    }
    table[from.len()][to.len()]
}
