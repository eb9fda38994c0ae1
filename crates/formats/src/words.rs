//! Small helpers for text that people read and type.

use std::borrow::Cow;
use std::fmt::Display;

use rudrata_core::{Board, Error, Piece};

/// `text` with control characters and direction overrides spelt out, so that it stays text on a
/// terminal and in a TSV cell.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_unsafe) {
        return text.into();
    }
    text.chars()
        .map(|c| {
            if is_unsafe(c) {
                c.escape_default().to_string()
            } else {
                c.to_string()
            }
        })
        .collect()
}

/// A whole number with commas between thousands.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy)
        .collect();
    groups.join(",")
}

/// `1 line`, `2 lines`, `3 classes`.
pub fn plural(number: u64, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(number))
}

/// A board of the line format, or `N` for NxN.
pub fn parse_board(text: &str) -> Result<Board, Error> {
    match text.parse::<u64>() {
        Ok(side) => format!("{side}x{side}").parse(),
        Err(_) => text.parse(),
    }
}

/// The piece that such a board implies where none is named: `hex` on `hexagon:S`.
pub fn piece_of_board(text: &str) -> Option<Piece> {
    let is_hexagon = text.to_ascii_lowercase().starts_with("hexagon:");
    is_hexagon.then(Piece::hex)
}
