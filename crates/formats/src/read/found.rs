//! What a reader reports, and how it speaks of a record in the terms of its text.

use rudrata_core::{Fault, Notation, Record, Square};

use super::reading::{Naming, Reading};
use super::text::{Page, Span};
use super::{Coords, Excerpt, Format, Hints, Source};

pub enum Finding<'a> {
    Record(&'a Record, &'a dyn Source),
    /// Something that resembles a record, but is passed over for this reason.
    Skipped {
        line: u64,
        why: String,
    },
    /// Something that is meant as a record, but cannot be judged. `line` is `None` for the whole input.
    Unreadable {
        line: Option<u64>,
        why: String,
    },
}

/// A reading that was taken.
pub(super) struct Found<'a> {
    page: &'a Page,
    hints: &'a Hints,
    reading: &'a Reading,
    span: Span,
    description: String,
}

impl<'a> Found<'a> {
    pub fn new(page: &'a Page, hints: &'a Hints, span: Span, reading: &'a Reading) -> Found<'a> {
        let order = match reading.naming {
            Naming::Pairs(Coords::RowColumn) => " (row, column)",
            Naming::Pairs(Coords::Xy) => " (x, y)",
            Naming::Pairs(Coords::Chess) => " (file, rank)",
            _ => "",
        };
        let base = reading.base.map(|base| format!(" from {base}")).unwrap_or_default();
        Found { page, hints, reading, span, description: format!("{}{order}{base}", reading.format.name()) }
    }

    fn has_steps_from_0(&self) -> bool {
        self.reading.format == Format::Grid && self.reading.base == Some(0)
    }

    /// A sentence about steps from 1, with the steps as the text counts them.
    fn renumbered(&self, sentence: String) -> String {
        if !self.has_steps_from_0() {
            return sentence;
        }
        let lowered = sentence.split("step ").map(|part| {
            let (digits, rest) = part.split_at(part.find(|c: char| !c.is_ascii_digit()).unwrap_or(part.len()));
            digits.parse::<i64>().map_or(part.to_owned(), |step| format!("{}{rest}", step - 1))
        });
        lowered.collect::<Vec<_>>().join("step ")
    }
}

impl Source for Found<'_> {
    fn line(&self) -> u64 {
        self.page.line_at(self.span.start).number
    }

    fn reading(&self) -> &str {
        &self.description
    }

    fn name(&self, square: Square, height: u32) -> String {
        let base = i64::from(self.reading.base.unwrap_or(0));
        match self.reading.naming {
            Naming::Drawn => self.hints.notation.unwrap_or(Notation::RowColumn).name(square, height),
            Naming::RowColumn => Notation::RowColumn.name(square, height),
            Naming::Chess => Notation::Chess.name(square, height),
            Naming::CellNumbers => {
                format!(
                    "cell {}",
                    i64::from(square.y()) * i64::from(self.reading.size.0) + i64::from(square.x()) + base
                )
            }
            Naming::Pairs(coords) => {
                let (first, second) = coords.pair(square, height);
                let pair = format!("({},{})", i64::from(first) + base, i64::from(second) + base);
                let is_named = coords == Coords::Chess && first >= 0 && second >= 0;
                if is_named { format!("{} {pair}", Notation::Chess.name(square, height)) } else { pair }
            }
        }
    }

    fn excerpt(&self, step: usize) -> Option<Excerpt> {
        Some(self.page.excerpt(self.reading.stops.get(step - 1)?.span))
    }

    fn explain(&self, fault: &Fault, height: u32) -> (String, Option<Excerpt>) {
        let sentence = self.renumbered(fault.describe(|square| self.name(square, height)));
        match &self.reading.defect {
            Some(defect) if defect.step <= fault.step() => (defect.text.clone(), Some(self.page.excerpt(defect.span))),
            Some(defect) => (format!("{sentence}; and {}", defect.text), self.excerpt(fault.step())),
            None if fault.step() == 2 && self.has_steps_from_0() => {
                (format!("{sentence} (if 0 is an empty cell, use --base 1)"), self.excerpt(2))
            }
            None => (sentence, self.excerpt(fault.step())),
        }
    }

    fn advice(&self) -> Option<&str> {
        (self.reading.format == Format::Grid && self.reading.piece.is_some())
            .then_some("--blank-holes takes empty cells for holes")
    }
}
