//! The source of a record in the line format: finds each step and each queen in its line.

use std::ops::Range;

use rudrata_core::{Notation, Square};

use super::{Excerpt, Source};

/// A record that is one line, whose last two fields are `X,Y MOVES` or `N COLUMNS`.
#[derive(Clone, Copy, Debug)]
pub struct LineSource<'a> {
    pub number: u64,
    pub text: &'a [u8],
    pub reading: &'static str,
    pub notation: Notation,
}

impl LineSource<'_> {
    /// The field that ends at or before `end`.
    fn field_before(&self, end: usize) -> Range<usize> {
        let end = self.text[..end].trim_ascii_end().len();
        self.text[..end]
            .iter()
            .rposition(u8::is_ascii_whitespace)
            .map_or(0, |space| space + 1)..end
    }

    fn queen(&self, queen: usize) -> Option<Range<usize>> {
        let field = self.field_before(self.text.len());
        let mut start = field.start;
        let mut queens = 0;
        for column in self.text[field].split(|byte| matches!(byte, b',' | b'+')) {
            queens += usize::from(column != b"-");
            if queens == queen {
                return Some(start..start + column.len());
            }
            start += column.len() + 1;
        }
        None
    }

    fn step(&self, step: usize) -> Option<Range<usize>> {
        let moves = self.field_before(self.text.len());
        if step == 1 {
            Some(self.field_before(moves.start))
        } else {
            step_among(self.text, moves, step)
        }
    }
}

/// Where a step after the first is spelt among the `moves` of `text`: a digit, or `(x,y)`.
pub fn step_among(text: &[u8], moves: Range<usize>, step: usize) -> Option<Range<usize>> {
    let mut spelt = moves.start..moves.start;
    for _ in 1..step {
        let rest = text.get(spelt.end..moves.end)?;
        let length = if *rest.first()? == b'(' {
            memchr::memchr(b')', rest)? + 1
        } else {
            1
        };
        spelt = spelt.end..spelt.end + length;
    }
    Some(spelt)
}

impl Source for LineSource<'_> {
    fn line(&self) -> u64 {
        self.number
    }

    fn reading(&self) -> &str {
        self.reading
    }

    fn name(&self, square: Square, height: u32) -> String {
        self.notation.name(square, height)
    }

    fn excerpt(&self, step: usize) -> Option<Excerpt> {
        let is_queens = self
            .text
            .iter()
            .find(|byte| byte.is_ascii_alphabetic())
            .is_some_and(|c| b"qQsS".contains(c));
        let marked = if is_queens {
            self.queen(step)
        } else {
            self.step(step)
        }?;
        Some(Excerpt::new(self.number, self.text, marked))
    }
}
