//! The pieces of a line's text between spaces and separators, and some that have a meaning.

use crate::read::text::is_made_of;

pub fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',', ';', '|', '│', '"', '[', ']'])
        .filter(|field| !field.is_empty())
}

pub fn is_positive(field: &str) -> bool {
    !field.starts_with('0') && !field.is_empty() && is_made_of(field, "0123456789")
}

/// Whether it is `5x5`.
pub fn is_size(field: &str) -> bool {
    field
        .split_once(['x', 'X', '×'])
        .is_some_and(|(a, b)| is_positive(a) && is_positive(b))
}

/// The letters before the size in a heading such as `SQ,D,4,5`, by which a program names the rules.
pub fn code_of(text: &str) -> Option<String> {
    let fields: Vec<&str> = fields(text).take(7).collect();
    let (code, size) = fields.split_last_chunk::<2>()?;
    let is_letters =
        |field: &&str| field.len() <= 2 && field.chars().all(|c| c.is_ascii_uppercase());
    let is_code = code.iter().all(is_letters) && !is_made_of(&code.concat(), "XOSE");
    (is_code && (2..5).contains(&code.len()) && size.iter().all(|field| is_positive(field)))
        .then(|| code.join(","))
}
