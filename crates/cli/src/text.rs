//! Text for people, and the streams that they read it on.

use std::io::IsTerminal;

pub use rudrata_formats::words::{grouped, plural, printable};

/// An output stream of the process.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Stdout,
    Stderr,
}

impl Stream {
    pub fn is_terminal(self) -> bool {
        match self {
            Stream::Stdout => std::io::stdout().is_terminal(),
            Stream::Stderr => std::io::stderr().is_terminal(),
        }
    }

    /// Whether colour is welcome: on a terminal, and not under `NO_COLOR`.
    pub fn has_colour(self) -> bool {
        self.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
    }
}
