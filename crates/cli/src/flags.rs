//! The flags that several tools share. `values.rs` reads them, so that each means the same in all.

use rudrata_core::Piece;

use crate::Flag;

/// The words of a table that [`Args::choice`](crate::Args::choice) reads a value by.
pub fn names<T>(table: &[(&'static str, T)]) -> Vec<&'static str> {
    table.iter().map(|&(name, _)| name).collect()
}

/// The choices of a `--piece` that also takes the words `others`.
pub fn pieces(others: &[&'static str]) -> Vec<&'static str> {
    let named = Piece::named().filter_map(|piece| piece.name());
    named.chain(["hex"]).chain(others.iter().copied()).collect()
}

pub const BOARD: Flag = Flag::value(
    "--board",
    "B",
    "N, WxH, WxH-x,y-x,y with holes, or hexagon:S",
);
pub const START: Flag = Flag::value("--start", "SQ", "the first square: x,y or a1 or r1c1");
pub const END: Flag = Flag::value("--end", "SQ", "the last square");

pub const FROM: Flag = Flag::value(
    "--from",
    "FILE",
    "continue each record in FILE ('-' is stdin)",
);

pub const LIMIT: Flag = Flag::value("--limit", "K", "stop after K lines");
pub const TIMEOUT: Flag = Flag::value("--timeout", "SECONDS", "give up after this long (exit 3)");
pub const SHARD: Flag = Flag::value("--shard", "I/N", "do only share I of N, counted from 0");
pub(crate) const OUTPUT: Flag = Flag::value(
    "--output",
    "FILE",
    "write to FILE; with --checkpoint it gets each line exactly once",
);
pub const CHECKPOINT: Flag = Flag::value(
    "--checkpoint",
    "FILE",
    "save the work that is left in FILE; after a stop, the same command goes on",
);
pub const THREADS: Flag = Flag::value(
    "--threads",
    "N",
    "use N threads (default: all cores); the output is the same",
);
/// So that a script can give `--threads` to every command.
pub const ONE_THREAD: Flag = THREADS.help("accepted as elsewhere, but one thread does this work");
pub const QUIET: Flag = Flag::switch(
    "--quiet",
    "no summary and no progress; errors are still shown",
)
.short("-q");

/// Every command that can read a file has it, without listing it.
pub(crate) const ENCODING: Flag = Flag::value(
    "--encoding",
    "LABEL",
    "of input without a byte-order mark, such as windows-1252 (default: utf-8)",
)
.choices(|| vec!["utf-8", "utf-16le", "utf-16be", "windows-1252"]);
pub(crate) const HELP: Flag = Flag::switch("--help", "show this help").short("-h");
pub(crate) const VERSION: Flag = Flag::switch("--version", "show the version");
/// For whoever installs a tool, so no help lists it.
pub(crate) const GENERATE: Flag = Flag::value(
    "--generate",
    "man|bash|zsh",
    "print the man page or a completion script",
);

/// Whether the value of `flag` is a file to read.
pub(crate) fn names_an_input(flag: &Flag) -> bool {
    flag.value == Some("FILE") && ![OUTPUT.name, CHECKPOINT.name].contains(&flag.name)
}
