//! Reads the name of one square: `e4`, `Nf3`, `('e', 4)`, `r1c1` or `Row 4: Column E`.

use super::Point;
use crate::read::text::{Page, Token, TokenKind};

/// A name that lies further out, such as `sha3000`, is no square.
const LARGEST: i32 = 2000;

/// Reads the name that begins at the token of an index, and gives the number of its tokens.
pub type Parser = fn(&Page, &[Token], usize) -> Option<(Point, usize)>;

/// The file and the rank of `e4`, `Nf3` or `('e', 4)`.
pub fn chess(page: &Page, tokens: &[Token], at: usize) -> Option<(Point, usize)> {
    use TokenKind::{Close, Open, Separator, Word};
    let before = tokens[..at].last();
    let letters = Some(&tokens[at]).filter(|token| token.kind == Word)?;
    let (digits, length) = match &tokens[at + 1..] {
        [digits, ..] if digits.is_number() && letters.touches(digits) => (digits, 2),
        [comma, digits, close, ..]
            if [before?.kind, comma.kind, close.kind] == [Open, Separator, Close] =>
        {
            (digits, 3)
        }
        _ => return None,
    };
    let file = match page.text(letters.span).as_bytes() {
        // The `x8` of `8x8`.
        [b'x' | b'X']
            if before.is_some_and(|before| before.is_number() && before.touches(letters)) =>
        {
            return None;
        }
        [piece, file @ b'a'..=b'z'] | [piece, b'x', file @ b'a'..=b'z']
            if b"NKQSC".contains(piece) =>
        {
            file_number(&[*file])
        }
        file => file_number(file),
    };
    Some((
        Point::new((file?, coordinate(digits)?), letters.span.to(digits.span)),
        length,
    ))
}

/// The row and the column of `r1c1`.
pub fn row_column(page: &Page, tokens: &[Token], at: usize) -> Option<(Point, usize)> {
    let [r, row, c, column, ..] = &tokens[at..] else {
        return None;
    };
    if !(r.touches(row) && c.touches(column) && is_word(page, r, "r") && is_word(page, c, "c")) {
        return None;
    }
    Some((
        Point::new(
            (coordinate(row)?, coordinate(column)?),
            r.span.to(column.span),
        ),
        4,
    ))
}

/// The column and the row of `Row 4: Column E` or `col e, row 4`.
pub fn worded(page: &Page, tokens: &[Token], at: usize) -> Option<(Point, usize)> {
    let row = |tokens: &[Token]| match tokens {
        [word, number, ..] if is_word(page, word, "row") => coordinate(number),
        _ => None,
    };
    let column = |tokens: &[Token]| match tokens {
        [word, letter, ..] if is_word(page, word, "column") || is_word(page, word, "col") => {
            Some(page.text(letter.span).as_bytes())
                .filter(|letter| letter.len() == 1)
                .and_then(file_number)
        }
        _ => None,
    };
    let first = &tokens[at..];
    let is_parted = matches!(
        first.get(2)?.kind,
        TokenKind::Colon | TokenKind::Separator | TokenKind::Mark
    );
    let length = 4 + usize::from(is_parted);
    let second = &first[length - 2..];
    let pair = match column(first) {
        Some(column) => (column, row(second)?),
        None => row(first).and_then(|row| Some((column(second)?, row)))?,
    };
    Some((Point::new(pair, first[0].span.to(second[1].span)), length))
}

/// From 1 for `a`, with `aa` after `z`. The letters are all small or all capitals.
fn file_number(letters: &[u8]) -> Option<i32> {
    let is_one_case =
        letters.iter().all(u8::is_ascii_lowercase) || letters.iter().all(u8::is_ascii_uppercase);
    if letters.len() > 3 || !is_one_case {
        return None;
    }
    let number = letters.iter().fold(0, |number, letter| {
        26 * number + i32::from(letter.to_ascii_lowercase() - b'a') + 1
    });
    (number <= LARGEST).then_some(number)
}

fn coordinate(token: &Token) -> Option<i32> {
    token
        .number()
        .filter(|number| (0..=LARGEST).contains(number))
}

fn is_word(page: &Page, token: &Token, word: &str) -> bool {
    token.kind == TokenKind::Word && page.text(token.span).eq_ignore_ascii_case(word)
}
