//! Completion for bash. It needs nothing from the bash-completion package.

use super::{MARK, Offer, function_for, offer, spellings};
use crate::command::{Command, Tool};
use crate::names::installed;

pub(super) fn script(tool: &Tool) -> String {
    let program = installed(tool.name);
    let function = function_for(&program);
    let names: Vec<&str> = tool.commands.iter().map(|command| command.name).collect();
    let flags = tool
        .commands
        .iter()
        .flat_map(Command::all_flags)
        .filter(|flag| flag.value.is_some());
    let mut with_value = Vec::new();
    for spelling in flags.flat_map(spellings) {
        if !with_value.contains(&spelling) {
            with_value.push(spelling);
        }
    }
    let cases: String = tool.commands.iter().map(cases).collect();
    let default = names[0];
    let names = names.join(" ");
    let with_value = with_value.join("|");
    format!(
        r#"# {MARK}
# shellcheck shell=bash
{function}() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}}
    local commands='{names}' command='' words='' files='' i
    if [[ $word == = ]]; then
        word=''
    elif [[ $before == = ]]; then
        before=${{COMP_WORDS[COMP_CWORD - 2]}}
    fi
    for ((i = 1; i < COMP_CWORD; i++)); do
        case ${{COMP_WORDS[i - 1]}} in
            =|{with_value}) ;;
            *) [[ -z $command && " $commands " == *" ${{COMP_WORDS[i]}} "* ]] &&
                command=${{COMP_WORDS[i]}} ;;
        esac
    done
    [[ $command ]] && commands=''
    case "${{command:-{default}}} $before $word" in
{cases}    esac
    COMPREPLY=()
    while IFS= read -r i; do COMPREPLY+=("$i"); done < <(compgen -W "$words" -- "$word")
    if [[ $files && ${{#COMPREPLY[@]}} == 0 ]]; then
        # Only here, or a word that is also the name of a folder would get a slash.
        compopt -o filenames 2> /dev/null
        while IFS= read -r i; do COMPREPLY+=("$i"); done < <(compgen -f -- "$word")
    fi
}}
if type compopt &> /dev/null; then
    complete -F {function} {program}
else
    complete -o filenames -F {function} {program}
fi
"#
    )
}

/// Patterns for `COMMAND PREVIOUS-WORD WORD`.
fn cases(command: &Command) -> String {
    let name = command.name;
    let mut cases = String::new();
    for (flag, offer) in command
        .all_flags()
        .filter_map(|flag| Some((flag, offer(flag)?)))
    {
        let patterns: Vec<String> = spellings(flag)
            .map(|spelling| format!("'{name} {spelling} '*"))
            .collect();
        let action = match offer {
            Offer::Files => "files=yes".to_owned(),
            Offer::Words(words) => format!("words='{words}'"),
        };
        cases += &format!("        {}) {action} ;;\n", patterns.join("|"));
    }
    let flags: Vec<&str> = command.all_flags().flat_map(spellings).collect();
    let operands = if command.takes_files() {
        "words=$commands files=yes"
    } else {
        "words=$commands"
    };
    format!(
        "{cases}        '{name} '*' -'*) words='{}' ;;\n        '{name} '*) {operands} ;;\n",
        flags.join(" ")
    )
}
