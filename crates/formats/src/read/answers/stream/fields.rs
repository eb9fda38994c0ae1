//! Cuts a row into its fields, however a spreadsheet has parted and quoted them.

use std::ops::Range;

use crate::read::text::plain;

/// A row as plain text, and where its fields stand in that.
pub struct Fields {
    pub text: String,
    pub delimiter: u8,
    /// Without the spaces and quotes around them, or the `=` that keeps one text in a spreadsheet.
    pub ranges: Vec<Range<usize>>,
}

impl Fields {
    /// A delimiter parts nothing between quotes, or within a wrong step such as `(2,3)`.
    pub fn of(row: &[u8]) -> Fields {
        let text = plain(row);
        let bytes = text.as_bytes();
        let delimiter = b"\t;|,"
            .iter()
            .copied()
            .find(|delimiter| bytes.contains(delimiter))
            .unwrap_or(b' ');
        let mut ranges = Vec::new();
        let mut start = 0;
        let mut is_quoted = false;
        let mut is_in_step = false;
        for (at, &byte) in bytes.iter().enumerate() {
            is_quoted ^= byte == b'"';
            is_in_step = byte == b'(' || (is_in_step && byte != b')');
            if byte == delimiter && !is_quoted && !is_in_step {
                ranges.push(trimmed(bytes, start..at));
                start = at + 1;
            }
        }
        ranges.push(trimmed(bytes, start..bytes.len()));
        ranges.retain(|field| delimiter != b' ' || !field.is_empty());
        Fields {
            text,
            delimiter,
            ranges,
        }
    }

    pub fn get(&self, index: usize) -> Option<&str> {
        Some(&self.text[self.ranges.get(index)?.clone()])
    }
}

fn trimmed(text: &[u8], field: Range<usize>) -> Range<usize> {
    let is_content = |&at: &usize| !matches!(text[at], b' ' | b'"' | b'\'' | b'=');
    match (
        field.clone().find(is_content),
        field.clone().rfind(is_content),
    ) {
        (Some(first), Some(last)) => first..last + 1,
        _ => field.start..field.start,
    }
}

/// The fields of a row such as `0,3,4122…` or `"0";"3";"4122…"`, found without looking through the
/// pattern.
#[inline]
pub fn plain_fields(row: &[u8]) -> Option<[&[u8]; 3]> {
    fn unquoted(text: &[u8]) -> &[u8] {
        text.strip_prefix(b"\"").unwrap_or(text)
    }
    fn number(text: &[u8]) -> Option<(&[u8], &[u8])> {
        let (digits, rest) = text.split_at(
            text.iter()
                .position(|byte| !byte.is_ascii_digit())
                .filter(|&length| length > 0)?,
        );
        let [b',' | b';' | b'\t', rest @ ..] = unquoted(rest) else {
            return None;
        };
        Some((digits, unquoted(rest)))
    }
    let row = row.trim_ascii_end();
    let (x, rest) = number(unquoted(row.strip_suffix(b"\"").unwrap_or(row)))?;
    let (y, pattern) = number(rest)?;
    // In a row of a grid another delimiter would soon follow.
    let is_digits = |part: &[u8]| part.iter().all(u8::is_ascii_digit);
    let is_pattern =
        is_digits(pattern.first_chunk::<6>()?) && is_digits(pattern.last_chunk::<2>()?);
    is_pattern.then_some([x, y, pattern])
}
