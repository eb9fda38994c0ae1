//! Checks a stream of lines. A legal line in the writers' spelling is checked in one pass and with no allocation;
//! any other is parsed and judged by the plain rules, which find its fault.

use super::course::Course;
use super::summary::{Outline, Source};
use super::{Summary, Verdict, rules};
use crate::cpu::Detected;
use crate::{Error, Record, Square};

/// How many boards and pieces a mixed stream can switch between at no cost.
const COURSES: usize = 8;

/// Checks one line after another. It is much faster than parsing each into a [`Record`], and gives the same answers.
#[derive(Debug)]
pub struct Checker {
    /// The latest first.
    courses: Vec<Course>,
    record: Option<Record>,
    cpu: Detected,
}

impl Default for Checker {
    fn default() -> Checker {
        Checker::on(Detected::best())
    }
}

impl Checker {
    /// A checker that has seen no line.
    pub fn new() -> Checker {
        Checker::default()
    }

    pub(super) fn on(cpu: Detected) -> Checker {
        Checker { courses: Vec::new(), record: None, cpu }
    }

    /// Checks a line, given without its `\n`. A blank line or a comment gives `None`.
    #[inline(always)]
    pub fn check<'a>(&'a mut self, line: &'a [u8]) -> Result<Option<Summary<'a>>, Error> {
        let bare = line.strip_suffix(b"\r").unwrap_or(line);
        let (outline, squares, verdict) = if let Some((start, end, squares)) = self.legal_path(bare) {
            let Course { board, piece, .. } = &self.courses[0];
            (
                Outline::Path { board, piece, start, end },
                squares,
                rules::of_legal_path(board, piece, squares, start, end),
            )
        } else if let Some(size) = peaceful_queens(bare) {
            (Outline::Queens { size }, size as usize, Verdict::Valid)
        } else {
            self.record = Record::parse_line(line)?;
            return Ok(self.record.as_ref().map(Record::summary));
        };
        Ok(Some(Summary { source: Source::Line(bare), outline, squares, verdict }))
    }

    /// The ends and the number of squares, if the line is a legal path. Its course is then the first.
    #[inline(always)]
    fn legal_path(&mut self, line: &[u8]) -> Option<(Square, Square, usize)> {
        if !self.courses.first().is_some_and(|course| course.fits(line)) {
            self.change_course(line)?;
        }
        let course = self.courses.first_mut()?;
        let (x, rest) = number(&line[course.head.len()..])?;
        let (y, rest) = number(rest.strip_prefix(b",")?)?;
        let (start, digits) = (Square::new(x as i32, y as i32), rest.strip_prefix(b" ")?);
        let digits = match digits {
            b"" => return None,
            b"-" => b"",
            digits => digits,
        };
        Some((start, course.run(start, digits)?, digits.len() + 1))
    }

    #[inline(never)]
    fn change_course(&mut self, line: &[u8]) -> Option<()> {
        if !line.starts_with(b"path ") {
            return None;
        }
        match self.courses.iter().position(|course| course.fits(line)) {
            Some(known) => self.courses[..=known].rotate_right(1),
            None => {
                self.courses.insert(0, Course::of(line, self.cpu)?);
                self.courses.truncate(COURSES);
            }
        }
        Some(())
    }
}

/// The size of a solution of at most 64 queens.
fn peaceful_queens(line: &[u8]) -> Option<u32> {
    let (size, mut rest) = number(line.strip_prefix(b"queens ")?).filter(|(size, _)| (1..=64).contains(size))?;
    let (mut columns, mut left, mut right) = (0u64, 0u64, 0u64);
    for row in 0..size {
        let column;
        (column, rest) = number(rest.strip_prefix(if row == 0 { b" " } else { b"," })?)?;
        let queen = (column < size).then(|| 1 << column).filter(|queen| (columns | left | right) & queen == 0)?;
        (columns, left, right) = (columns | queen, (left | queen) >> 1, (right | queen) << 1);
    }
    rest.is_empty().then_some(size)
}

/// The number at the front of `text` as writers spell it, cut off after nine digits, and the text after it.
#[inline]
fn number(text: &[u8]) -> Option<(u32, &[u8])> {
    let digit = |at: usize| text.get(at).map(|byte| u32::from(byte.wrapping_sub(b'0'))).filter(|&digit| digit < 10);
    let (mut value, mut length) = (digit(0)?, 1);
    while let Some(next) = digit(length).filter(|_| value > 0 && length < 9) {
        (value, length) = (10 * value + next, length + 1);
    }
    Some((value, &text[length..]))
}
