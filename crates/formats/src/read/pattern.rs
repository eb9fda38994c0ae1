//! `X,Y,Pattern` rows: a first square, and a digit for each move. A row is checked as the line that it stands for.

use std::io::Write;
use std::ops::Range;

use rudrata_core::{Fault, Notation, Square};

use super::source::step_among;
use super::text::plain;
use super::{Coords, Excerpt, Format, Hints, Source};

/// Digits that a pattern needs to be known for one without a header.
const SHORTEST_UNHEADED: usize = 12;
/// Digits of a number that a spreadsheet keeps.
const DIGITS_KEPT: usize = 15;
const KEEP_AS_TEXT: &str = "import the Pattern column as text";

/// The fields that hold X, Y and the pattern, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Columns([usize; 3]);

impl Columns {
    pub fn of_header(line: &[u8]) -> Option<Columns> {
        let text = Some(line).filter(|line| line.len() < 1000).map(plain)?.to_ascii_lowercase();
        let fields = fields(&text);
        let find = |name| fields.iter().position(|field| text[field.clone()].trim_start_matches(['#', ' ']) == name);
        Some(Columns([find("x")?, find("y")?, find("pattern")?]))
    }
}

/// The rows of one input. They share a board and a piece.
#[derive(Debug)]
pub struct PatternRows {
    columns: Columns,
    /// Whether a row is X, Y and the pattern and nothing else, with X and Y as a line has them.
    is_plain: bool,
    /// `path BOARD PIECE `
    head: String,
    height: u32,
    coords: Coords,
    base: i32,
    notation: Notation,
}

impl PatternRows {
    /// The rows of which `line` is the first, if it is one.
    pub(super) fn beginning_with(line: &[u8], header: Option<Columns>, hints: &Hints) -> Option<PatternRows> {
        let is_told = header.is_some() || hints.format == Some(Format::Csv);
        if !is_told && !has_digits(line, SHORTEST_UNHEADED) && memchr::memchr(b'+', line).is_none() {
            return None;
        }
        let text = plain(line);
        let fields = fields(&text);
        let used: Vec<usize> = (0..fields.len()).filter(|&field| !fields[field].is_empty()).collect();
        let columns = match (header, used.as_slice()) {
            (Some(columns), _) => columns,
            (None, &[x, y, pattern] | &[_, x, y, pattern]) => Columns([x, y, pattern]),
            (None, &[x, y]) if is_told => Columns([x, y, y + 1]),
            _ => return None,
        };
        let [x, y, pattern] = columns.0.map(|field| &text[fields.get(field).cloned().unwrap_or_default()]);
        let (x, y, moves) = (whole(x)?, whole(y)?, count_moves(pattern));
        let is_spelt_as_moves = moves >= SHORTEST_UNHEADED
            && pattern.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"(,-)".contains(&byte));
        if !(is_told || is_spelt_as_moves || is_rounded(pattern)) {
            return None;
        }
        let piece = hints.piece().map_or("hop".to_owned(), ToString::to_string);
        let own_side =
            Some((moves + 1).isqrt()).filter(|&side| side * side == moves + 1 && side >= 5 && x.max(y) <= side as i32);
        let side = own_side.map_or(if piece == "hop" { 10 } else { 8 }, |side| side as u32);
        let board = hints.board.as_ref().map_or(format!("{side}x{side}"), ToString::to_string);
        let (coords, base) = (hints.coords.unwrap_or(Coords::Xy), hints.base.unwrap_or(0));
        Some(PatternRows {
            columns,
            is_plain: columns == Columns([0, 1, 2]) && fields.len() == 3 && (coords, base) == (Coords::Xy, 0),
            head: format!("path {board} {piece} "),
            height: hints.size().map_or(side, |(_, height)| height),
            coords,
            base,
            notation: hints.notation.unwrap_or_default(),
        })
    }

    /// The piece and the board, in words.
    pub fn problem(&self) -> String {
        self.head.trim_end().rsplit(' ').take(2).collect::<Vec<_>>().join(" on ")
    }

    /// Puts the line that `row` stands for into `line`. A header, a caption or a blank row leaves it empty.
    #[inline]
    pub fn rewrite(&self, row: &[u8], line: &mut Vec<u8>) -> Result<(), String> {
        line.clear();
        let Some([x, y, pattern]) = plain_fields(row).filter(|_| self.is_plain) else {
            return self.rewrite_slowly(row, line);
        };
        line.extend_from_slice(self.head.as_bytes());
        line.extend(x.iter().chain(b",").chain(y).chain(b" "));
        line.extend_from_slice(pattern);
        Ok(())
    }

    fn rewrite_slowly(&self, row: &[u8], line: &mut Vec<u8>) -> Result<(), String> {
        let text = plain(row);
        let fields = fields(&text);
        let [x, y, pattern] = self.columns.0.map(|field| fields.get(field).map(|field| &text[field.clone()]));
        let from_0 = |field: Option<&str>| whole(field?).map(|number| number - self.base);
        let (Some(x), Some(y), Some(pattern)) = (from_0(x), from_0(y), pattern) else {
            let is_row = !text.starts_with('#')
                && (has_digits(row, SHORTEST_UNHEADED) || (from_0(x).is_some() && fields.len() > 1));
            return if is_row {
                Err("the row is not X,Y,Pattern: two whole numbers, then the moves".to_owned())
            } else {
                Ok(())
            };
        };
        if is_rounded(pattern) {
            return Err(format!(
                "the Pattern is {pattern}: a spreadsheet took it for a number and lost its digits; {KEEP_AS_TEXT}"
            ));
        }
        let pattern = pattern.strip_suffix(".0").unwrap_or(pattern);
        line.extend_from_slice(self.head.as_bytes());
        let start = self.coords.square((x, y), self.height);
        write!(line, "{start} {}", if pattern.is_empty() { "-" } else { pattern }).map_err(|error| error.to_string())
    }

    /// A row as the source of its record.
    #[inline]
    pub fn row<'a>(&'a self, number: u64, text: &'a [u8]) -> PatternRow<'a> {
        PatternRow { rows: self, number, text }
    }
}

/// The fields of a row such as `0,3,4122…` or `"0";"3";"4122…"`, found without looking through the pattern.
#[inline]
fn plain_fields(row: &[u8]) -> Option<[&[u8]; 3]> {
    fn unquoted(text: &[u8]) -> &[u8] {
        text.strip_prefix(b"\"").unwrap_or(text)
    }
    fn number(text: &[u8]) -> Option<(&[u8], &[u8])> {
        let (digits, rest) =
            text.split_at(text.iter().position(|byte| !byte.is_ascii_digit()).filter(|&length| length > 0)?);
        let [b',' | b';' | b'\t', rest @ ..] = unquoted(rest) else { return None };
        Some((digits, unquoted(rest)))
    }
    let row = row.trim_ascii_end();
    let (x, rest) = number(unquoted(row.strip_suffix(b"\"").unwrap_or(row)))?;
    let (y, pattern) = number(rest)?;
    matches!(pattern, [b'0'..=b'9', b'0'..=b'9', .., b'0'..=b'9', b'0'..=b'9']).then_some([x, y, pattern])
}

/// The fields of a row, without the spaces and quotes around them, or the `=` that keeps one text in a spreadsheet.
fn fields(text: &str) -> Vec<Range<usize>> {
    let delimiter = ['\t', ';', '|', ','].into_iter().find(|&delimiter| text.contains(delimiter)).unwrap_or(' ');
    let (mut is_quoted, mut is_in_step) = (false, false);
    let parts = text.split(|c| {
        is_quoted ^= c == '"';
        is_in_step = c == '(' || (is_in_step && c != ')');
        c == delimiter && !is_quoted && !is_in_step
    });
    let trimmed =
        parts.map(|part| part.trim_matches([' ', '"', '\'', '='])).filter(|part| delimiter != ' ' || !part.is_empty());
    let start = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    trimmed.map(|part| start(part)..start(part) + part.len()).collect()
}

fn has_digits(text: &[u8], together: usize) -> bool {
    text.split(|byte| !byte.is_ascii_digit()).any(|digits| digits.len() >= together)
}

/// `3`, `3.0`, `3,0` or `3E+00`.
fn whole(field: &str) -> Option<i32> {
    let number = field.replace(',', ".").parse::<f64>().ok()?;
    (number.fract() == 0.0 && (0.0..1e9).contains(&number)).then_some(number as i32)
}

/// Whether a field is like `4.12E+98`.
fn is_rounded(field: &str) -> bool {
    let is_number = || field.replace(',', ".").parse::<f64>().is_ok();
    field.len() < 32 && field.contains(['E', 'e']) && field.contains(['+', '.', ',']) && is_number()
}

fn count_moves(pattern: &str) -> usize {
    let mut is_in_step = false;
    pattern
        .chars()
        .filter(|&c| {
            is_in_step = c == '(' || (is_in_step && c != ')');
            !is_in_step
        })
        .count()
}

/// One of the [`PatternRows`].
#[derive(Clone, Copy, Debug)]
pub struct PatternRow<'a> {
    rows: &'a PatternRows,
    number: u64,
    text: &'a [u8],
}

impl Source for PatternRow<'_> {
    fn line(&self) -> u64 {
        self.number
    }

    fn reading(&self) -> &str {
        "csv"
    }

    fn name(&self, square: Square, height: u32) -> String {
        self.rows.notation.name(square, height)
    }

    fn excerpt(&self, step: usize) -> Option<Excerpt> {
        let text = plain(self.text);
        let (fields, Columns([x, _, pattern])) = (fields(&text), self.rows.columns);
        let marked = if step == 1 {
            fields.get(x)?.clone()
        } else {
            step_among(text.as_bytes(), fields.get(pattern)?.clone(), step)?
        };
        Some(Excerpt::new(self.number, text.as_bytes(), marked))
    }

    fn explain(&self, fault: &Fault, height: u32) -> (String, Option<Excerpt>) {
        let (mut sentence, text) = (fault.describe(|square| self.name(square, height)), plain(self.text));
        let pattern = fields(&text).get(self.rows.columns.0[2]).map_or("", |field| &text[field.clone()]);
        if pattern.len() > 2 * DIGITS_KEPT && pattern.trim_end_matches('0').len() <= DIGITS_KEPT {
            sentence += &format!("; a spreadsheet seems to have rounded the Pattern: {KEEP_AS_TEXT}");
        }
        (sentence, self.excerpt(fault.step()))
    }
}
