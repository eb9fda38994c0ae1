//! The piece of a line that a message quotes.

use std::ops::Range;

/// A stretch of a line, with as much of the line around it as fits a terminal. It holds no control
/// character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub line: u64,
    /// In characters, from 1.
    pub column: usize,
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl Excerpt {
    /// Characters shown on either side.
    const CONTEXT: usize = 60;
    /// Bytes before the mark that are counted as characters. Any earlier ones are taken to be
    /// ASCII.
    const COUNTED: usize = 4096;

    pub(in crate::read) fn new(line: u64, text: &[u8], marked: Range<usize>) -> Excerpt {
        // A character has at most four bytes. Looking no further keeps many faults in one long line
        // cheap.
        const REACH: usize = 4 * (Excerpt::CONTEXT + 1);
        let part = |start: usize, end: usize| {
            String::from_utf8_lossy(text.get(start..end.min(text.len())).unwrap_or_default())
        };
        let skipped = marked.start.saturating_sub(Excerpt::COUNTED);
        let before = part(skipped, marked.start);
        Excerpt {
            line,
            column: skipped + before.chars().count() + 1,
            before: ending(&before),
            marked: beginning(&part(marked.start, marked.end.min(marked.start + REACH))),
            after: beginning(part(marked.end, marked.end + REACH).trim_end()),
        }
    }
}

fn beginning(text: &str) -> String {
    match text.char_indices().nth(Excerpt::CONTEXT) {
        Some((cut, _)) => shown(&text[..cut]) + "…",
        None => shown(text),
    }
}

fn ending(text: &str) -> String {
    match text.char_indices().nth_back(Excerpt::CONTEXT - 1) {
        Some((cut @ 1.., _)) => format!("…{}", shown(&text[cut..])),
        _ => shown(text),
    }
}

fn shown(text: &str) -> String {
    text.chars().map(harmless).collect()
}

/// One character for one, so that a caret below stays in place.
fn harmless(c: char) -> char {
    match c {
        '\t' | '\u{feff}' => ' ',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    }
}
