//! A count is a sum of *terms*, each the number of cycles of one graph, times some eighths. Most
//! counts have one term, which needs no words and counts in full.

use std::fmt;
use std::str::FromStr;

use super::part::WHOLE;
use crate::run::parse_eighths;
use crate::{Checkpoint, Error};

/// A part of a term. It prints as `2/8 symmetric:half-turn turned tours 3,4:02=1`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TermPart {
    /// From 1 to 8.
    pub(crate) eighths: u8,
    /// The words that say which graph is meant. They are the front door's business.
    pub(crate) term: String,
    pub(crate) part: String,
    /// Its share of the work, on any scale.
    pub(crate) work: f64,
}

impl TermPart {
    /// The count itself.
    pub(crate) fn whole() -> TermPart {
        TermPart {
            eighths: 8,
            term: String::new(),
            part: WHOLE.to_owned(),
            work: 1.0,
        }
    }

    pub(crate) fn is_whole_term(&self) -> bool {
        self.part == WHOLE
    }

    fn parse(line: &str) -> Option<TermPart> {
        let (eighths, rest) = match line.split_once("/8 ") {
            Some((number, rest)) => (parse_eighths(number)?, rest),
            None => (8, line),
        };
        let (term, part) = rest.split_at(rest.find(WHOLE)?);
        let term = if term.is_empty() {
            term
        } else {
            term.strip_suffix(' ')?
        };
        Some(TermPart {
            eighths,
            term: term.to_owned(),
            part: part.to_owned(),
            work: 1.0,
        })
    }
}

impl FromStr for TermPart {
    type Err = Error;

    fn from_str(line: &str) -> Result<TermPart, Error> {
        TermPart::parse(line).ok_or_else(|| Checkpoint::damaged(line))
    }
}

impl fmt::Display for TermPart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.eighths < 8 {
            write!(f, "{}/8 ", self.eighths)?;
        }
        if !self.term.is_empty() {
            write!(f, "{} ", self.term)?;
        }
        f.write_str(&self.part)
    }
}
