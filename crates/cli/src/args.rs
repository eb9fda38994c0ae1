//! Which flags and operands a command was given.

use std::ffi::{OsStr, OsString};

use crate::flags::names_an_input;
use crate::{Args, Failure, Flag, Result, advice};

impl Args {
    pub fn has(&self, flag: Flag) -> bool {
        self.raw(flag).is_some()
    }

    /// A flag's value as it was given, as befits a file name.
    pub fn raw(&self, flag: Flag) -> Option<&OsStr> {
        self.all_raw(flag).next()
    }

    /// Every value of a repeatable flag.
    pub fn all_raw(&self, flag: Flag) -> impl Iterator<Item = &OsStr> {
        self.given
            .iter()
            .filter(move |(given, _)| given.name == flag.name)
            .map(|(_, value)| value.as_os_str())
    }

    pub fn operands(&self) -> &[OsString] {
        &self.operands
    }

    /// The files that the command will read; `-` is stdin.
    pub(crate) fn inputs(&self) -> Vec<&OsStr> {
        let of_flags = self.given.iter().filter(|(flag, _)| names_an_input(flag));
        let mut names: Vec<&OsStr> = of_flags.map(|(_, name)| name.as_os_str()).collect();
        // The operands of a command that has `--filter` are files only with that flag.
        let filter = self.command.flag("--filter");
        if self.command.takes_files() && filter.is_none_or(|&filter| self.has(filter)) {
            names.extend(self.operands.iter().map(OsString::as_os_str));
            if self.operands.is_empty() {
                names.push("-".as_ref());
            }
        }
        names
    }

    /// What somebody who wrote `word` as an operand may have meant, if that can be told.
    pub fn advice(&self, word: &str) -> Option<String> {
        advice::meant_by(self.tool, self.command, word)
    }

    /// Refuses `flag` together with any of `others`.
    pub fn exclude(&self, flag: Flag, others: &[Flag]) -> Result {
        for &other in others {
            if other.name != flag.name && self.has(flag) && self.has(other) {
                let cause = format!("{flag} and {other} cannot be used together");
                return Err(Failure::error(cause));
            }
        }
        Ok(())
    }

    /// Refuses `flag` without `needed`.
    pub fn require(&self, flag: Flag, needed: Flag) -> Result {
        if self.has(flag) && !self.has(needed) {
            return Err(Failure::error(format!("{flag} needs {needed}")));
        }
        Ok(())
    }
}
