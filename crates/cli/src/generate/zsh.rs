//! Completion for zsh, as a file for its `fpath`.

use super::{MARK, Offer, offer, spellings};
use crate::Flag;
use crate::command::{Command, Tool};
use crate::names::installed;

pub(super) fn script(tool: &Tool) -> String {
    let head = format!("#compdef {}\n# {MARK}\n\n", installed(tool.name));
    let default = &tool.commands[0];
    if !tool.has_commands() {
        return head + &arguments(default, None);
    }
    let mut cases = String::new();
    for command in tool.commands {
        cases += &format!(
            "{})\n{}    ;;\n",
            command.name,
            arguments(command, Some(format!("({})", command.name)))
        );
    }
    let names: Vec<&str> = tool.commands.iter().map(|command| command.name).collect();
    let described = tool
        .commands
        .iter()
        .map(|command| format!("{}\\:\"{}\"", command.name, escaped(command.summary)));
    let unnamed = arguments(
        default,
        Some(format!("(({}))", described.collect::<Vec<_>>().join(" "))),
    );
    format!(
        "{head}case ${{${{words[2,CURRENT-1]}}[(r)({})]}} in\n{cases}*)\n{unnamed}    ;;\nesac\n",
        names.join("|")
    )
}

/// A call of `_arguments`, whose first operand is one of `commands` if the tool has any.
fn arguments(command: &Command, commands: Option<String>) -> String {
    let flags = command
        .all_flags()
        .flat_map(|flag| spellings(flag).map(|spelling| specification(flag, spelling)));
    let files = command.takes_files().then(|| "*:file:_files".to_owned());
    let all = flags
        .chain(commands.map(|commands| format!("1:command:{commands}")))
        .chain(files);
    let lines: Vec<String> = all
        .map(|line| format!("        '{}'", line.replace('\'', r"'\''")))
        .collect();
    format!("    _arguments -S \\\n{}\n", lines.join(" \\\n"))
}

fn specification(flag: &Flag, spelling: &str) -> String {
    let repeats = if flag.repeats { "*" } else { "" };
    let help = escaped(flag.help);
    let action = match offer(flag) {
        None => return format!("{spelling}[{help}]"),
        Some(Offer::Files) => "_files".to_owned(),
        Some(Offer::Words(words)) if words.is_empty() => " ".to_owned(),
        Some(Offer::Words(words)) => format!("({words})"),
    };
    let joint = if spelling.starts_with("--") { '=' } else { '+' };
    format!(
        "{repeats}{spelling}{joint}[{help}]:{}:{action}",
        escaped(flag.value.unwrap_or_default())
    )
}

fn escaped(text: &str) -> String {
    text.chars()
        .flat_map(|c| {
            "\\[]:\"$`"
                .contains(c)
                .then_some('\\')
                .into_iter()
                .chain([c])
        })
        .collect()
}
