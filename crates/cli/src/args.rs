//! Matches the arguments of a process against a tool's table of flags.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;

use crate::table::{GENERATE, HELP, VERSION};
use crate::{Command, Failure, Flag, Result, Tool};

/// The flags and operands of one command. Flags are asked for by their long name: `args.has("--closed")`.
#[derive(Debug)]
pub struct Args {
    command: &'static Command,
    given: Vec<(&'static Flag, OsString)>,
    operands: Vec<OsString>,
}

impl Args {
    pub(crate) fn command(&self) -> &'static Command {
        self.command
    }

    pub fn has(&self, flag: &str) -> bool {
        self.raw(flag).is_some()
    }

    /// A flag's value as it was given, as befits a file name.
    pub fn raw(&self, flag: &str) -> Option<&OsStr> {
        self.all_raw(flag).next()
    }

    /// Every value of a repeatable flag.
    pub fn all_raw<'a>(&'a self, flag: &str) -> impl Iterator<Item = &'a OsStr> {
        self.given.iter().filter(move |(given, _)| given.name == flag).map(|(_, value)| value.as_os_str())
    }

    pub fn operands(&self) -> &[OsString] {
        &self.operands
    }

    /// The file operands, or `-` if there are none.
    pub fn inputs(&self) -> Vec<&OsStr> {
        match self.operands.as_slice() {
            [] => vec![OsStr::new("-")],
            operands => operands.iter().map(OsString::as_os_str).collect(),
        }
    }

    /// Refuses `flag` together with any of `others`.
    pub fn exclude(&self, flag: &str, others: &[&str]) -> Result {
        match others.iter().find(|&&other| other != flag && self.has(flag) && self.has(other)) {
            Some(other) => Err(Failure::error(format!("{flag} and {other} cannot be used together"))),
            None => Ok(()),
        }
    }

    /// Refuses `flag` without `needed`.
    pub fn require(&self, flag: &str, needed: &str) -> Result {
        if self.has(flag) && !self.has(needed) { Err(Failure::error(format!("{flag} needs {needed}"))) } else { Ok(()) }
    }
}

pub(crate) enum Request {
    Run(Args),
    /// For the command that was named, or else for the tool.
    Help(Option<&'static Command>),
    Version,
    /// A man page or a completion script.
    Generate(OsString),
}

pub(crate) fn parse(tool: &'static Tool, words: impl Iterator<Item = OsString>) -> Result<Request> {
    let mut words: Vec<OsString> = words.collect();
    let named = take_command(tool, &mut words)?;
    let mut args = Args { command: named.unwrap_or(&tool.commands[0]), given: Vec::new(), operands: Vec::new() };
    let mut words = words.into_iter();
    while let Some(word) = words.next() {
        if word == "--" {
            args.operands.extend(words.by_ref());
        } else if let Some((name, attached)) = split_flag(&word) {
            let flag = lookup(args.command, &name).ok_or_else(|| unknown_flag(tool, args.command, &name))?;
            match flag.name {
                name if name == HELP.name => return Ok(Request::Help(named)),
                name if name == VERSION.name => return Ok(Request::Version),
                name if name == GENERATE.name => return value_of(flag, attached, &mut words).map(Request::Generate),
                name if args.has(name) && flag.value.is_some() && !flag.repeats => {
                    return Err(Failure::error(format!("{name} is given twice")));
                }
                _ => args.given.push((flag, value_of(flag, attached, &mut words)?)),
            }
        } else {
            args.operands.push(word);
        }
    }
    match args.operands.first() {
        Some(stray) if args.command.operands.is_empty() => {
            Err(Failure::error(format!("unexpected '{}': see {}", stray.display(), help_for(tool, args.command))))
        }
        _ => Ok(Request::Run(args)),
    }
}

/// Removes the first word that is neither a flag nor a flag's value, which must name a command.
fn take_command(tool: &'static Tool, words: &mut Vec<OsString>) -> Result<Option<&'static Command>> {
    let takes_value = |name: &str| tool.commands.iter().filter_map(|c| lookup(c, name)).any(|f| f.value.is_some());
    let mut at = 0;
    while let Some((name, attached)) = words.get(at).filter(|word| *word != "--").and_then(|word| split_flag(word)) {
        at += 1 + usize::from(attached.is_none() && takes_value(&name));
    }
    if tool.commands.len() == 1 || words.get(at).is_none_or(|word| word == "--") {
        return Ok(None);
    }
    if words[at] == "help" {
        words.remove(at);
        words.push(HELP.name.into());
        return take_command(tool, words);
    }
    let name = words.remove(at).to_string_lossy().into_owned();
    tool.commands.iter().find(|command| command.name == name).map(Some).ok_or_else(|| {
        let nearest = nearest(&name, tool.commands.iter().map(|command| command.name));
        Failure::error(format!("unknown command '{name}': the nearest is '{nearest}'; see {} --help", tool.name))
    })
}

/// The name of the flag that `word` is, and the value in `--flag=value`, `-n5` or `-n=5`.
fn split_flag(word: &OsStr) -> Option<(String, Option<&OsStr>)> {
    let (name, rest) = match word.as_bytes() {
        bytes @ [b'-', b'-', ..] => bytes.split_at(memchr::memchr(b'=', bytes).unwrap_or(bytes.len())),
        bytes @ [b'-', _, b'0'..=b'9' | b'=', ..] => bytes.split_at(2),
        bytes @ [b'-', _, ..] => (bytes, &[][..]),
        _ => return None,
    };
    let value = (!rest.is_empty()).then(|| OsStr::from_bytes(rest.strip_prefix(b"=").unwrap_or(rest)));
    Some((String::from_utf8_lossy(name).into_owned(), value))
}

fn lookup(command: &Command, name: &str) -> Option<&'static Flag> {
    command.all_flags().chain([&GENERATE]).find(|flag| flag.name == name || flag.short == Some(name))
}

fn value_of(flag: &Flag, attached: Option<&OsStr>, words: &mut impl Iterator<Item = OsString>) -> Result<OsString> {
    let name = flag.name;
    match (flag.value, attached) {
        (None, None) => Ok(OsString::new()),
        (None, Some(_)) => Err(Failure::error(format!("{name} takes no value"))),
        (Some(_), Some(value)) => Ok(value.to_owned()),
        (Some(value), None) => words
            .next()
            .filter(|word| !word.as_bytes().starts_with(b"--"))
            .ok_or_else(|| Failure::error(format!("{name} needs a value: {name} {value}"))),
    }
}

fn unknown_flag(tool: &Tool, command: &Command, name: &str) -> Failure {
    let owners: Vec<_> = tool.commands.iter().filter(|other| lookup(other, name).is_some()).map(|c| c.name).collect();
    if !owners.is_empty() {
        return Failure::error(format!("{name} is not a flag of '{}', only of: {}", command.name, owners.join(", ")));
    }
    if let Some(meant) = tool.commands.iter().find(|other| name.strip_prefix("--") == Some(other.name) && name != "--")
    {
        return Failure::error(format!("unknown flag {name}: the command is '{} {}'", tool.name, meant.name));
    }
    let nearest = nearest(name, command.all_flags().map(|flag| flag.name));
    Failure::error(format!("unknown flag {name}: the nearest is {nearest}; see {}", help_for(tool, command)))
}

fn help_for(tool: &Tool, command: &Command) -> String {
    format!("{} --help", [tool.name, command.name].join(" ").trim_end())
}

/// The known word that `word` begins, or else the one that the fewest edits lead to.
pub(crate) fn nearest<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> &'a str {
    let bare = |text: &str| text.trim_start_matches('-').to_ascii_lowercase().into_bytes();
    let word = bare(word);
    known.min_by_key(|other| (!bare(other).starts_with(&word), edit_distance(&word, &bare(other)))).unwrap_or_default()
}

fn edit_distance(from: &[u8], to: &[u8]) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for (i, a) in from.iter().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], i + 1);
        for (j, b) in to.iter().enumerate() {
            let best = (diagonal + usize::from(a != b)).min(row[j] + 1).min(row[j + 1] + 1);
            diagonal = std::mem::replace(&mut row[j + 1], best);
        }
    }
    row[to.len()]
}
