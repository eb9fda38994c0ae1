//! The text itself: cleaned, cut into tokens, and kept a page at a time.

mod clean;
mod excerpt;
mod number;
mod page;
mod runs;
mod span;
mod token;

pub use clean::{NOT_DECODED, UNDECODED, is_binary, plain, with_decimal_points};
pub use excerpt::Excerpt;
pub use number::{LARGEST_NUMBER, whole_number};
pub use page::{Line, Page, SHORTEST_PHRASE, Wording};
pub use runs::{Gap, Item, Place, Runs};
pub use span::Span;
pub use token::{Token, TokenKind, digits, is_quote, punctuation};

/// The column of a terminal after `c` is printed in `column`.
pub fn next_column(column: usize, c: char) -> usize {
    if c == '\t' {
        column / 8 * 8 + 8
    } else {
        column + 1
    }
}

/// Each character of `text`, as a slice of it.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices()
        .map(|(at, c)| &text[at..at + c.len_utf8()])
}

/// Whether `text` has no other characters than those `allowed`.
pub fn is_made_of(text: &str, allowed: &str) -> bool {
    text.chars()
        .all(|c| allowed.chars().any(|other| other == c))
}

/// Whether `text` is a line such as `+---+---+` or `=====`.
pub fn is_drawn_line(text: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '-' | '=' | '+' | '~' | ':' | '|' | ' ' | '─'..='╿');
    text.chars().all(is_stroke) && text.contains(['+', '=', '─', '━', '═', '-'])
}
