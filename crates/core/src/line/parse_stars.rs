//! Reads the words of a puzzle of stars.

use super::field::{natural, not_a, pair, parse_square_board, split};
use crate::error::quoted;
use crate::{Error, StarsProblem};

const WORDS: &str = "a word of a stars puzzle: write each:K, regions:aab/abb/ccc or star:x,y";

pub(super) fn parse_stars<'a>(
    board: &[u8],
    words: impl Iterator<Item = &'a [u8]>,
) -> Result<StarsProblem, Error> {
    let (size, blocked) = parse_square_board(board, "stars")?;
    let mut each = None;
    let mut regions = None;
    let mut stars = Vec::new();
    for word in words {
        let wrong = || not_a(word, WORDS);
        let (name, value) = split(word, b':').ok_or_else(wrong)?;
        match &name.to_ascii_lowercase()[..] {
            b"each" => set_once(&mut each, natural(value, &wrong)? as u32, word)?,
            b"regions" => set_once(&mut regions, value, word)?,
            b"star" => stars.push(pair(value, &wrong, natural)?),
            _ => return Err(wrong()),
        }
    }
    let mut problem = StarsProblem::new(size, each.unwrap_or(1))?;
    if let Some(rows) = regions {
        problem = problem.with_regions(letters(rows, size as usize)?)?;
    }
    problem = blocked
        .into_iter()
        .try_fold(problem, StarsProblem::with_blocked)?;
    stars.into_iter().try_fold(problem, StarsProblem::with_star)
}

fn set_once<T: PartialEq>(slot: &mut Option<T>, value: T, word: &[u8]) -> Result<(), Error> {
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        let word = quoted(word);
        return Err(Error::input(format!("{word} contradicts an earlier word")));
    }
    *slot = Some(value);
    Ok(())
}

fn letters(text: &[u8], size: usize) -> Result<Vec<u8>, Error> {
    let rows: Vec<&[u8]> = text.split(|&byte| byte == b'/').collect();
    if rows.len() != size {
        let count = rows.len();
        return Err(Error::input(format!(
            "the regions have {count} rows, not {size}"
        )));
    }
    let is_wrong = |row: &&&[u8]| row.len() != size || !row.iter().all(u8::is_ascii_alphabetic);
    match rows.iter().find(is_wrong) {
        Some(row) => Err(not_a(
            row,
            &format!("a row of regions: write {size} letters"),
        )),
        None => Ok(rows.concat()),
    }
}
