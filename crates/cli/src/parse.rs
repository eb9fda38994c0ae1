//! Matches the arguments of a process against a tool's table of flags.
//!
//! `pico-args` takes the flags out of the words. It knows nothing of `--`, of `-qn5`, of unknown or
//! repeated flags, nor of a command that follows a flag, and it would reorder `--via=a1 --via b3`.
//! It also looks for a flag in every word, values included. So the flags are spelt out and the
//! values marked before it sees them, and what it leaves is checked afterwards.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use pico_args::Arguments;

use crate::command::{Command, Tool};
use crate::flags::{GENERATE, HELP, VERSION};
use crate::{Args, Failure, Flag, Result, advice};

/// Stands before each value, which then cannot be spelt like a flag.
const VALUE_MARK: &str = "=";

pub(crate) enum Request {
    Run(Args),
    /// For the command that was named, or else for the tool.
    Help(Option<&'static Command>),
    Version,
    /// A man page or a completion script.
    Generate(OsString),
}

pub(crate) fn parse(tool: &'static Tool, mut words: Vec<OsString>) -> Result<Request> {
    let end = words.iter().position(|word| word == "--");
    let last_operands = words.split_off(end.unwrap_or(words.len()));
    let (words, unknown) = spell_out(tool, words.into())?;
    let mut parser = Arguments::from_vec(words);
    let mut given = take_flags(tool, &mut parser)?;
    let mut operands = parser.finish();
    if tool.has_commands() && operands.first().is_some_and(|word| word == "help") {
        operands.remove(0);
        given.push((&HELP, OsString::new()));
    }
    let named = take_command(tool, &mut operands)?;
    if let Some(spelling) = unknown {
        return Err(advice::unknown_flag(tool, named, &spelling));
    }
    operands.extend(last_operands.into_iter().skip(1));
    let args = Args {
        tool,
        command: named.unwrap_or(&tool.commands[0]),
        given,
        operands,
    };
    if args.has(HELP) {
        Ok(Request::Help(named))
    } else if args.has(VERSION) {
        Ok(Request::Version)
    } else if let Some(kind) = args.raw(GENERATE) {
        Ok(Request::Generate(kind.to_owned()))
    } else {
        check(&args).map(|()| Request::Run(args))
    }
}

/// Rewrites every flag as its long name, with its marked value as the next word. It stops at the
/// first unknown flag and returns that too, since nobody knows whether a value follows it.
fn spell_out(
    tool: &Tool,
    mut words: VecDeque<OsString>,
) -> Result<(Vec<OsString>, Option<String>)> {
    let mut spelt = Vec::new();
    while let Some(word) = words.pop_front() {
        if let Some((switch, rest)) = unbundle(tool, &word) {
            spelt.push(switch.name.into());
            words.push_front(rest);
        } else if let Some((spelling, attached)) = split_flag(&word) {
            let Some(flag) = tool.flag(&spelling) else {
                return Ok((spelt, Some(spelling)));
            };
            spelt.push(flag.name.into());
            spelt.extend(value_of(flag, attached, &mut words)?.map(marked));
        } else {
            spelt.push(word);
        }
    }
    Ok((spelt, None))
}

fn marked(value: OsString) -> OsString {
    [OsStr::new(VALUE_MARK), &value].into_iter().collect()
}

fn unmarked(word: &OsStr) -> std::result::Result<OsString, Infallible> {
    Ok(OsStr::from_bytes(&word.as_bytes()[VALUE_MARK.len()..]).to_owned())
}

/// Takes out the flags of every command, since the command may come after them.
fn take_flags(tool: &Tool, parser: &mut Arguments) -> Result<Vec<(&'static Flag, OsString)>> {
    let flags = tool.commands.iter().flat_map(Command::all_flags);
    let (with_value, switches): (Vec<&Flag>, Vec<&Flag>) = flags
        .chain([&GENERATE])
        .partition(|flag| flag.value.is_some());
    let mut given = Vec::new();
    for flag in with_value {
        let values = parser
            .values_from_os_str(flag.name, unmarked)
            .map_err(Failure::error)?;
        given.extend(values.into_iter().map(|value| (flag, value)));
    }
    for flag in switches {
        while parser.contains(flag.name) {
            given.push((flag, OsString::new()));
        }
    }
    Ok(given)
}

/// The command that the first operand names. Any other may be a file for the default command.
fn take_command(tool: &Tool, operands: &mut Vec<OsString>) -> Result<Option<&'static Command>> {
    let Some(first) = operands.first().filter(|_| tool.has_commands()) else {
        return Ok(None);
    };
    let name = first.to_string_lossy();
    if let Some(command) = tool.command(&name) {
        operands.remove(0);
        return Ok(Some(command));
    }
    let is_file = name == "-" || name.contains(['/', '.']) || Path::new(first).exists();
    if is_file && tool.commands[0].takes_files() {
        Ok(None)
    } else {
        Err(advice::unknown_command(tool, &name))
    }
}

/// Refuses what the tool knows, but this command does not take.
fn check(args: &Args) -> Result {
    for (flag, _) in &args.given {
        let Some(&flag) = args.command.flag(flag.name) else {
            return Err(advice::foreign_flag(args.tool, args.command, flag.name));
        };
        if flag.value.is_some() && !flag.repeats && args.all_raw(flag).count() > 1 {
            return Err(Failure::error(format!("{} is given twice", flag.name)));
        }
    }
    match args.operands.first() {
        Some(word) if args.command.operands.is_empty() => Err(advice::stray_operand(
            args.tool,
            args.command,
            &word.to_string_lossy(),
        )),
        _ => Ok(()),
    }
}

/// Parts `-qn5` into the flag `-q` and the word `-n5`.
fn unbundle(tool: &Tool, word: &OsStr) -> Option<(&'static Flag, OsString)> {
    let (first, rest) = word.to_str()?.split_at_checked(2)?;
    let switch = tool
        .flag(first)
        .filter(|flag| flag.value.is_none() && !rest.starts_with('-'))?;
    let rest = OsString::from(format!("-{rest}"));
    tool.flag(&split_flag(&rest)?.0)?;
    Some((switch, rest))
}

/// The flag that `word` spells, and the value in `--flag=value`, `-n5` or `-n=5`.
fn split_flag(word: &OsStr) -> Option<(String, Option<&OsStr>)> {
    let (name, rest) = match word.as_bytes() {
        bytes @ [b'-', b'-', ..] => {
            bytes.split_at(memchr::memchr(b'=', bytes).unwrap_or(bytes.len()))
        }
        bytes @ [b'-', _, b'0'..=b'9' | b'=', ..] => bytes.split_at(2),
        bytes @ [b'-', _, ..] => (bytes, &[][..]),
        _ => return None,
    };
    let value =
        (!rest.is_empty()).then(|| OsStr::from_bytes(rest.strip_prefix(b"=").unwrap_or(rest)));
    Some((String::from_utf8_lossy(name).into_owned(), value))
}

fn value_of(
    flag: &Flag,
    attached: Option<&OsStr>,
    words: &mut VecDeque<OsString>,
) -> Result<Option<OsString>> {
    let name = flag.name;
    match (flag.value, attached) {
        (None, None) => Ok(None),
        (None, Some(_)) => Err(Failure::error(format!("{name} takes no value"))),
        (Some(_), Some(value)) => Ok(Some(value.to_owned())),
        (Some(value), None) => words
            .pop_front()
            .filter(|word| !word.as_bytes().starts_with(b"--"))
            .map(Some)
            .ok_or_else(|| Failure::error(format!("{name} needs a value: {name} {value}"))),
    }
}
