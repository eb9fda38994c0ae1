//! The values of flags. A flag that several tools share is read here, so that it means the same in
//! all.

use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;
use std::time::Duration;

use rudrata_core::{Board, Notation, Piece, Square};
use rudrata_formats::words::{parse_board, piece_of_board};

use crate::flags::{BOARD, THREADS};
use crate::{Args, Failure, Flag, Result, memory};

const MOST_THREADS: usize = 1024;

impl Args {
    /// A flag's value as `read` makes it out. An error names the flag.
    pub fn read<T, E: Display>(
        &self,
        flag: Flag,
        read: impl FnOnce(&str) -> std::result::Result<T, E>,
    ) -> Result<Option<T>> {
        let value = self.raw(flag).map(|text| read(&text.to_string_lossy()));
        value
            .transpose()
            .map_err(|error| Failure::error(error).about(flag))
    }

    /// The same for every value of a repeatable flag.
    pub fn read_all<T, E: Display>(
        &self,
        flag: Flag,
        read: impl Fn(&str) -> std::result::Result<T, E>,
    ) -> Result<Vec<T>> {
        let values = self.all_raw(flag).map(|text| read(&text.to_string_lossy()));
        values
            .map(|value| value.map_err(|error| Failure::error(error).about(flag)))
            .collect()
    }

    /// A flag's value, for a type whose own errors are clear: a piece, a shard.
    pub fn parse<T: FromStr<Err: Display>>(&self, flag: Flag) -> Result<Option<T>> {
        self.read(flag, str::parse)
    }

    /// A whole number that is not negative.
    pub fn number<T: FromStr<Err = ParseIntError>>(&self, flag: Flag) -> Result<Option<T>> {
        self.read(flag, |text| {
            text.parse()
                .map_err(|error: ParseIntError| match error.kind() {
                    IntErrorKind::PosOverflow => format!("{text} is too large"),
                    IntErrorKind::Zero => "it must be at least 1".to_owned(),
                    _ => format!("'{text}' is not a whole number"),
                })
        })
    }

    /// One of a few words.
    pub fn choice<T: Clone>(&self, flag: Flag, choices: &[(&str, T)]) -> Result<Option<T>> {
        self.read(flag, |text| {
            let chosen = choices
                .iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(text));
            let names = || {
                choices
                    .iter()
                    .map(|(name, _)| *name)
                    .collect::<Vec<_>>()
                    .join(", ")
            };
            chosen
                .map(|(_, value)| value.clone())
                .ok_or_else(|| format!("'{text}' is not one of {}", names()))
        })
    }

    /// A time in seconds, which may have a fraction.
    pub fn seconds(&self, flag: Flag) -> Result<Option<Duration>> {
        // Capped at about a century, so that it can be added to any instant.
        let duration = |seconds: f64| Duration::try_from_secs_f64(seconds.min(3e9)).ok();
        self.read(flag, |text| {
            decimal(text)
                .and_then(duration)
                .ok_or(format!("'{text}' is not a number of seconds"))
        })
    }

    /// A number of bytes: `500M`, `2G`, `1.5GiB`. The units are powers of 1024. `10%` is of the
    /// memory that is free.
    pub fn size(&self, flag: Flag) -> Result<Option<u64>> {
        self.read(flag, |text| {
            size(text).ok_or(format!("'{text}' is not a size such as 500M or 2G"))
        })
    }

    /// `--threads`, by default all cores.
    pub fn threads(&self) -> Result<usize> {
        match self.number(THREADS)? {
            None => Ok(std::thread::available_parallelism().map_or(1, usize::from)),
            Some(threads @ 1..=MOST_THREADS) => Ok(threads),
            Some(_) => {
                Err(Failure::error(format!("it must be from 1 to {MOST_THREADS}")).about(THREADS))
            }
        }
    }

    /// `--board`: a board of the line format, or `N` for NxN.
    pub fn board(&self) -> Result<Option<Board>> {
        self.read(BOARD, parse_board)
    }

    /// The piece that `--board` implies where none is named: `hex` on `hexagon:S`.
    pub fn piece_of_board(&self) -> Option<Piece> {
        piece_of_board(self.raw(BOARD)?.to_str()?)
    }

    /// A square in any notation.
    pub fn given_square(&self, flag: Flag) -> Option<GivenSquare> {
        self.given_squares(flag).pop()
    }

    /// The squares of a repeatable flag, in the order given.
    pub fn given_squares(&self, flag: Flag) -> Vec<GivenSquare> {
        let texts = self.all_raw(flag).map(OsStr::to_string_lossy);
        texts.map(|text| GivenSquare::new(flag, &text)).collect()
    }

    /// The notation of the first square in a flag: the one that messages should use.
    pub fn notation(&self) -> Option<Notation> {
        let has_squares = |flag: &&Flag| matches!(flag.value, Some("SQ" | "SQ-SQ"));
        let mut flags = self.command.all_flags().filter(has_squares);
        let text = flags.find_map(|&flag| self.raw(flag))?.to_str()?;
        let first = text.split('-').next()?;
        Notation::parse(first, 0).ok().map(|(_, notation)| notation)
    }
}

/// The board of a tour for which none is given.
pub fn usual_board(piece: &Piece) -> Board {
    let board = match piece.name() {
        Some("hop") => Board::new(10, 10),
        Some("hex") => Board::hexagon(5),
        _ => Board::new(8, 8),
    };
    board.expect("it is small")
}

/// A square as a flag spells it. In chess notation it has no row until the board is known.
#[derive(Clone, Debug)]
pub struct GivenSquare {
    flag: Flag,
    text: String,
}

impl GivenSquare {
    pub(crate) fn new(flag: Flag, text: &str) -> GivenSquare {
        GivenSquare {
            flag,
            text: text.to_owned(),
        }
    }

    /// The square on `board`. A hole, or a square off the board, is an error that names the flag.
    pub fn on(&self, board: &Board) -> Result<Square> {
        let text = &self.text;
        let cause = match Notation::parse(text, board.height()) {
            Ok((square, _)) if board.holes().contains(&square) => format!("{text} is a hole"),
            Ok((square, _)) if board.contains(square) => return Ok(square),
            Ok(_) => format!(
                "{text} is off the {}x{} board",
                board.width(),
                board.height()
            ),
            Err(error) => error.to_string(),
        };
        Err(Failure::error(cause).about(self.flag))
    }
}

impl Display for GivenSquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn size(text: &str) -> Option<u64> {
    if let Some(number) = text.strip_suffix('%') {
        let percent = decimal(number).filter(|&percent| percent > 0.0 && percent <= 100.0)?;
        return Some(memory::percent_of_free(percent));
    }
    let text = text.to_ascii_lowercase();
    let (number, unit) = text.split_at(
        text.find(|c: char| c.is_ascii_alphabetic())
            .unwrap_or(text.len()),
    );
    let unit = unit
        .strip_suffix("ib")
        .or(unit.strip_suffix('b'))
        .unwrap_or(unit);
    let power = ["", "k", "m", "g", "t"]
        .iter()
        .position(|&known| known == unit)?;
    let bytes = decimal(number.trim())? * 1024f64.powi(power as i32);
    (bytes >= 1.0).then_some(bytes as u64)
}

/// A number that is not negative, such as `2`, `.5`, `1e-3` or `inf`.
fn decimal(text: &str) -> Option<f64> {
    text.parse().ok().filter(|&number| number >= 0.0)
}
