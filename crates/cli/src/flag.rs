//! The description of one flag.

use std::fmt;

/// It prints as its long name.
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
    /// The words that a shell offers for the value.
    pub(crate) choices: fn() -> Vec<&'static str>,
}

impl Flag {
    pub const fn switch(name: &'static str, help: &'static str) -> Flag {
        Flag {
            name,
            short: None,
            value: None,
            help,
            repeats: false,
            choices: Vec::new,
        }
    }

    pub const fn value(name: &'static str, value: &'static str, help: &'static str) -> Flag {
        Flag {
            value: Some(value),
            ..Flag::switch(name, help)
        }
    }

    #[must_use]
    pub const fn short(self, short: &'static str) -> Flag {
        Flag {
            short: Some(short),
            ..self
        }
    }

    #[must_use]
    pub const fn repeatable(self) -> Flag {
        Flag {
            repeats: true,
            ..self
        }
    }

    /// The same flag, in the words that suit one command.
    #[must_use]
    pub const fn help(self, help: &'static str) -> Flag {
        Flag { help, ..self }
    }

    /// The words that its value can be, for completions and for advice. Take them from the table
    /// that the value is read by: `.choices(|| flags::names(&LEVELS))`.
    #[must_use]
    pub const fn choices(self, choices: fn() -> Vec<&'static str>) -> Flag {
        Flag { choices, ..self }
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
