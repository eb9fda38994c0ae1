//! The one description of a tool, from which its parser, help, man page and completions are made.

use std::collections::HashSet;
use std::ffi::OsString;

use crate::flags::{ENCODING, GENERATE, HELP, QUIET, VERSION, names_an_input};
use crate::{Flag, Result, Status};

#[derive(Debug)]
pub struct Tool {
    pub name: &'static str,
    /// One line, without a full stop.
    pub summary: &'static str,
    /// The first is the default. A tool without commands has one whose name and summary are empty.
    pub commands: &'static [Command],
    /// Words that people try as a flag or a command, without dashes, and what to tell them.
    pub advice: &'static [(&'static [&'static str], &'static str)],
}

impl Tool {
    pub(crate) fn has_commands(&self) -> bool {
        self.commands.len() > 1
    }

    pub(crate) fn command(&self, name: &str) -> Option<&'static Command> {
        self.commands
            .iter()
            .find(|command| self.has_commands() && command.name == name)
    }

    /// A flag of any command. All that have it agree on whether it takes a value.
    pub(crate) fn flag(&self, spelling: &str) -> Option<&'static Flag> {
        self.commands
            .iter()
            .find_map(|command| command.flag(spelling))
    }
}

#[derive(Debug)]
pub struct Command {
    pub name: &'static str,
    /// One line, without a full stop.
    pub summary: &'static str,
    /// As in the usage line, such as `[FILE…]`. Empty if the command takes none.
    pub operands: &'static str,
    /// Shell commands, each with what it does. A test runs them, so they need no file, and one that
    /// fails ends its words with `(exit 1)`.
    pub examples: &'static [(&'static str, &'static str)],
    /// Paragraphs, parted by blank lines.
    pub about: &'static str,
    /// Groups of flags, so that commands can share them. Every command has `-q`, `--help` and
    /// `--version` too, and one that can read has `--encoding`.
    pub flags: &'static [&'static [Flag]],
    /// Reads the arguments into the command's `Options`, and runs it.
    pub run: fn(&Args) -> Result<Status>,
}

impl Command {
    /// Whether its operands can be files.
    pub(crate) fn takes_files(&self) -> bool {
        self.operands.contains("FILE")
    }

    /// Each flag once. Of two with one name, the first has the words that suit this command.
    pub(crate) fn all_flags(&self) -> impl Iterator<Item = &'static Flag> + Clone {
        let own = self.flags.iter().copied().flatten();
        let mut seen = HashSet::new();
        let can_read = self.takes_files() || own.clone().any(names_an_input);
        own.chain(can_read.then_some(&ENCODING))
            .chain([&QUIET, &HELP, &VERSION])
            .filter(move |flag| seen.insert(flag.name))
    }

    pub(crate) fn flag(&self, spelling: &str) -> Option<&'static Flag> {
        self.all_flags()
            .chain([&GENERATE])
            .find(|flag| flag.name == spelling || flag.short == Some(spelling))
    }
}

/// The flags and operands that a command was given.
///
/// A command reads these once, into its own `Options`. Flags are asked for by their constants.
#[derive(Debug)]
pub struct Args {
    pub(crate) tool: &'static Tool,
    pub(crate) command: &'static Command,
    pub(crate) given: Vec<(&'static Flag, OsString)>,
    pub(crate) operands: Vec<OsString>,
}
