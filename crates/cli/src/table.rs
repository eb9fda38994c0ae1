//! The one description of a tool, from which its parser, help, man page and completions are made.

use crate::{Args, Result};

#[derive(Debug)]
pub struct Tool {
    pub name: &'static str,
    /// One line, without a full stop.
    pub summary: &'static str,
    /// The first is the default. A tool without commands has one whose name is empty.
    pub commands: &'static [Command],
}

#[derive(Debug)]
pub struct Command {
    pub name: &'static str,
    /// One line, without a full stop.
    pub summary: &'static str,
    /// As in the usage line, such as `[FILE…]`. Empty if the command takes none.
    pub operands: &'static str,
    /// Shell commands, each with what it does. A test runs them, so they need no file.
    pub examples: &'static [(&'static str, &'static str)],
    /// Paragraphs, parted by blank lines.
    pub about: &'static str,
    /// Groups of flags, so that commands can share them. Every command has `-q`, `--help` and `--version` too.
    pub flags: &'static [&'static [Flag]],
    pub run: fn(&Args) -> Result,
}

impl Command {
    pub(crate) fn all_flags(&self) -> impl Iterator<Item = &'static Flag> + Clone {
        let own = self.flags.iter().copied().flatten();
        let overrides_quiet = own.clone().any(|flag| flag.name == QUIET.name);
        own.chain([&QUIET, &HELP, &VERSION].into_iter().skip(overrides_quiet.into()))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Flag {
    /// With its dashes: `--board`.
    pub name: &'static str,
    /// With its dash: `-n`.
    pub short: Option<&'static str>,
    /// What the help calls the value, if the flag takes one.
    pub value: Option<&'static str>,
    pub help: &'static str,
    pub repeats: bool,
}

impl Flag {
    pub const fn switch(name: &'static str, help: &'static str) -> Flag {
        Flag { name, short: None, value: None, help, repeats: false }
    }

    pub const fn value(name: &'static str, value: &'static str, help: &'static str) -> Flag {
        Flag { value: Some(value), ..Flag::switch(name, help) }
    }

    #[must_use]
    pub const fn short(self, short: &'static str) -> Flag {
        Flag { short: Some(short), ..self }
    }

    #[must_use]
    pub const fn repeatable(self) -> Flag {
        Flag { repeats: true, ..self }
    }
}

pub const THREADS: Flag = Flag::value("--threads", "N", "use N threads (default: all cores); the output is the same");
pub const QUIET: Flag = Flag::switch("--quiet", "no summary and no progress; errors are still shown").short("-q");
pub(crate) const HELP: Flag = Flag::switch("--help", "show this help").short("-h");
/// For whoever installs a tool, so no help lists it.
pub(crate) const GENERATE: Flag =
    Flag::value("--generate", "man|bash|zsh", "print the man page or a completion script");
pub(crate) const VERSION: Flag = Flag::switch("--version", "show the version");
