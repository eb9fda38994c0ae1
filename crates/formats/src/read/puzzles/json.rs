//! The JSON object that `render` prints for a puzzle. It is spelt as a puzzle line and then parsed.

use std::collections::BTreeMap;

use rudrata_core::Puzzle;

use super::error::{PuzzleError, Result};

/// Each list of numbers, and how an item of it is spelt: `_` stands for its next number.
const LISTS: [(&str, &str); 5] = [
    ("steps", " _@_,_"),
    ("via", " via:_,_"),
    ("joins", " join:_,_-_,_"),
    ("walls", " wall:_,_-_,_"),
    ("queens", " queen:_,_"),
];

fn names_its_kind(line: &str) -> bool {
    line.contains(r#""kind""#) && line.replace(' ', "").contains(r#""kind":"puzzle""#)
}

/// `None` unless `line` is one object of the kind `puzzle`.
pub fn read(line: &str) -> Option<Result<Puzzle>> {
    let inside = line.trim().strip_prefix('{')?.strip_suffix('}')?;
    names_its_kind(inside).then(|| Ok(as_puzzle_line(inside)?.parse()?))
}

/// Such an object over several lines would pass for grids.
pub fn refuse_if_spread(number: u64, line: &str) -> Result {
    if names_its_kind(line) {
        let what = "a puzzle in JSON must have a line to itself, as 'jq -c' writes it";
        return Err(PuzzleError::at(number, what));
    }
    Ok(())
}

/// The text of each value by its key. No value holds a colon, so a key is what stands before one.
fn fields(inside: &str) -> Result<BTreeMap<&str, &str>> {
    let malformed = || PuzzleError::new("the JSON is not as 'render --to json' writes it");
    let mut fields = BTreeMap::new();
    let mut rest = inside;
    while let Some((before, value)) = rest.rsplit_once(':') {
        let (earlier, key) = before.rsplit_once(',').unwrap_or(("", before));
        if fields
            .insert(key.trim().trim_matches('"'), value.trim())
            .is_some()
        {
            return Err(malformed());
        }
        rest = earlier;
    }
    if rest.is_empty() {
        Ok(fields)
    } else {
        Err(malformed())
    }
}

fn as_puzzle_line(inside: &str) -> Result<String> {
    let mut fields = fields(inside)?;
    let mut needed = |key: &str| {
        let value = fields.remove(key).map(|value| value.trim_matches('"'));
        value.ok_or_else(|| PuzzleError::new(format!("the JSON has no \"{key}\"")))
    };
    needed("kind")?;
    let piece = needed("piece")?;
    let mut line = format!("puzzle {}x{}", needed("width")?, needed("height")?);
    line += &spelt("holes", fields.remove("holes").unwrap_or_default(), "-_,_")?;
    line += &format!(" {piece}");
    for (key, value) in fields {
        match (key, value) {
            ("closed", "false") => {}
            ("closed", "true") => line += " closed",
            ("symmetric", _) => line.extend(items(value).map(|name| format!(" symmetric:{name}"))),
            _ => {
                let Some((_, pattern)) = LISTS.iter().find(|(list, _)| *list == key) else {
                    let what = format!("\"{key:.60}\": {value:.60} is no part of a puzzle");
                    return Err(PuzzleError::new(what));
                };
                line += &spelt(key, value, pattern)?;
            }
        }
    }
    Ok(line)
}

/// The numbers or words in a list, however it is nested.
fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(['[', ']', ',', '"', ' '])
        .filter(|item| !item.is_empty())
}

fn spelt(key: &str, list: &str, pattern: &str) -> Result<String> {
    let numbers: Vec<&str> = items(list).collect();
    let each = pattern.matches('_').count();
    if !numbers.len().is_multiple_of(each) {
        let what = format!("each item of \"{key}\" must have {each} numbers");
        return Err(PuzzleError::new(what));
    }
    let before_each = pattern.split_terminator('_').cycle();
    Ok(before_each
        .zip(numbers)
        .flat_map(|(before, number)| [before, number])
        .collect())
}
