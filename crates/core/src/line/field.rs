//! Reads the fields that records and puzzles share: boards, pieces, squares and numbers.

use std::str::FromStr;

use crate::error::quoted;
use crate::{Board, Error, Piece, Square};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Board, Error> {
        parse_board(text.as_bytes())
    }
}

impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Piece, Error> {
        parse_piece(text.as_bytes())
    }
}

/// The fields of a line. A byte order mark is none.
pub(super) fn fields(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.strip_prefix(BYTE_ORDER_MARK)
        .unwrap_or(line)
        .split(u8::is_ascii_whitespace)
        .filter(|field| !field.is_empty())
}

pub(super) fn parse_board(text: &[u8]) -> Result<Board, Error> {
    if let Some((shape, side)) = split(text, b':')
        && shape.eq_ignore_ascii_case(b"hexagon")
    {
        let wrong = || not_a(text, "a board: write hexagon:S, with S cells a side");
        return Board::hexagon(natural(side, &wrong)? as u32);
    }
    let (width, height, holes) = parse_size_and_holes(text)?;
    Board::with_holes(width, height, holes)
}

/// The side of the board of some `pieces`, and its holes in reading order.
pub(super) fn parse_square_board(text: &[u8], pieces: &str) -> Result<(u32, Vec<Square>), Error> {
    let (width, height, mut holes) = parse_size_and_holes(text)?;
    if width != height {
        return Err(Error::input(format!(
            "{pieces} need a square board, not {width}x{height}"
        )));
    }
    holes.sort_unstable();
    Ok((width, holes))
}

/// What a board's field says, before it is held against any limit.
fn parse_size_and_holes(text: &[u8]) -> Result<(u32, u32, Vec<Square>), Error> {
    let wrong = || not_a(text, "a board: write WIDTHxHEIGHT, then -x,y for each hole");
    let mut parts = text.split(|&byte| byte == b'-');
    let (width, height) = parts
        .next()
        .and_then(|size| split(size, b'x'))
        .ok_or_else(wrong)?;
    let width = natural(width, &wrong)? as u32;
    let height = natural(height, &wrong)? as u32;
    let holes: Result<Vec<Square>, Error> = parts.map(|hole| pair(hole, &wrong, natural)).collect();
    Ok((width, height, holes?))
}

pub(super) fn parse_piece(text: &[u8]) -> Result<Piece, Error> {
    if let Some(piece) = Piece::by_name(text) {
        return Ok(piece);
    }
    let wrong = || {
        let names: Vec<String> = Piece::named().map(|piece| piece.to_string()).collect();
        not_a(
            text,
            &format!(
                "a piece: write {}, hex, or leaps such as 1,2+0,5",
                names.join(", ")
            ),
        )
    };
    let leap = |text| pair(text, &wrong, natural).map(|leap| (leap.x() as u32, leap.y() as u32));
    Piece::new(
        text.split(|&byte| byte == b'+')
            .map(leap)
            .collect::<Result<Vec<_>, _>>()?,
    )
}

/// Makes the error for a field that is misspelt.
pub(super) type Wrong<'a> = &'a dyn Fn() -> Error;

pub(super) fn not_a(text: &[u8], what: &str) -> Error {
    Error::input(format!("{} is not {what}", quoted(text)))
}

pub(super) fn split(text: &[u8], separator: u8) -> Option<(&[u8], &[u8])> {
    let at = text
        .iter()
        .position(|byte| byte.eq_ignore_ascii_case(&separator))?;
    Some((&text[..at], &text[at + 1..]))
}

pub(super) fn pair(
    text: &[u8],
    wrong: Wrong,
    number: fn(&[u8], Wrong) -> Result<i32, Error>,
) -> Result<Square, Error> {
    let (x, y) = split(text, b',').ok_or_else(wrong)?;
    Ok(Square::new(number(x, wrong)?, number(y, wrong)?))
}

pub(super) fn natural(digits: &[u8], wrong: Wrong) -> Result<i32, Error> {
    signed(1, digits, wrong)
}

pub(super) fn integer(text: &[u8], wrong: Wrong) -> Result<i32, Error> {
    text.strip_prefix(b"-").map_or_else(
        || signed(1, text, wrong),
        |digits| signed(-1, digits, wrong),
    )
}

fn signed(sign: i32, digits: &[u8], wrong: Wrong) -> Result<i32, Error> {
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return Err(wrong());
    }
    let append = |high: i32, &digit: &u8| {
        high.checked_mul(10)?
            .checked_add(sign * i32::from(digit - b'0'))
    };
    digits
        .iter()
        .try_fold(0, append)
        .ok_or_else(|| Error::limit(quoted(digits), i32::MAX as usize, "for a number"))
}
