//! The source of a record that a form has read: it speaks of squares and steps as the text does.

use std::cell::OnceCell;

use rudrata_core::{Fault, Notation, Square};

use super::{Excerpt, Source};
use crate::read::answers::candidates::{Naming, Reading};
use crate::read::text::{Page, Span, digits};
use crate::read::{Coords, Format, Hints};

/// A reading that was taken.
pub struct ReadingSource<'a> {
    page: &'a Page,
    hints: &'a Hints,
    reading: &'a Reading,
    span: Span,
    description: OnceCell<String>,
}

impl<'a> ReadingSource<'a> {
    pub fn new(
        page: &'a Page,
        hints: &'a Hints,
        span: Span,
        reading: &'a Reading,
    ) -> ReadingSource<'a> {
        ReadingSource {
            page,
            hints,
            reading,
            span,
            description: OnceCell::new(),
        }
    }

    fn describe(&self) -> String {
        let reading = self.reading;
        let order = match reading.naming {
            Naming::Pairs(Coords::RowColumn) => " (row, column)",
            Naming::Pairs(Coords::Xy) => " (x, y)",
            Naming::Pairs(Coords::Chess) => " (file, rank)",
            _ => "",
        };
        let base = reading
            .base
            .map(|base| format!(" from {base}"))
            .unwrap_or_default();
        format!("{}{order}{base}", reading.format.name())
    }

    /// A sentence about steps from 1, with the steps as the text counts them.
    fn renumbered(&self, sentence: String) -> String {
        if !self.counts_from_0() {
            return sentence;
        }
        let mut lowered = String::new();
        let mut rest = sentence.as_str();
        while let Some((before, after)) = rest.split_once("step ") {
            let (step, after) = after.split_at(digits(after));
            let step = step
                .parse::<i64>()
                .map(|step| (step - 1).to_string())
                .unwrap_or_default();
            lowered += &format!("{before}step {step}");
            rest = after;
        }
        lowered + rest
    }
}

impl Source for ReadingSource<'_> {
    fn line(&self) -> u64 {
        self.page.line_at(self.span.start).number
    }

    fn reading(&self) -> &str {
        self.description.get_or_init(|| self.describe())
    }

    fn name(&self, square: Square, height: u32) -> String {
        let base = i64::from(self.reading.base.unwrap_or(0));
        match self.reading.naming {
            Naming::Drawn => self.hints.name_drawn(square, height),
            Naming::RowColumn => Notation::RowColumn.name(square, height),
            Naming::Chess => Notation::Chess.name(square, height),
            Naming::CellNumbers => {
                let width = i64::from(self.reading.size.width);
                format!(
                    "cell {}",
                    i64::from(square.y()) * width + i64::from(square.x()) + base
                )
            }
            Naming::Pairs(coords) => {
                let (first, second) = coords.pair(square, height);
                let pair = format!("({},{})", i64::from(first) + base, i64::from(second) + base);
                let is_named = coords == Coords::Chess && first >= 0 && second >= 0;
                if is_named {
                    format!("{} {pair}", Notation::Chess.name(square, height))
                } else {
                    pair
                }
            }
        }
    }

    fn excerpt(&self, step: usize) -> Option<Excerpt> {
        let index = match self.reading.step_numbers.as_slice() {
            [] => step - 1,
            numbers => numbers.binary_search(&step).ok()?,
        };
        Some(self.page.excerpt(self.reading.stops.get(index)?.span))
    }

    fn explain(&self, fault: &Fault, height: u32) -> (String, Option<Excerpt>) {
        let sentence = self.renumbered(fault.describe(|square| self.name(square, height)));
        match &self.reading.defect {
            Some(defect) if defect.step <= fault.step() => {
                (defect.text.clone(), Some(self.page.excerpt(defect.span)))
            }
            Some(defect) => (
                format!("{sentence}; and {}", defect.text),
                self.excerpt(fault.step()),
            ),
            None if fault.step() == 2 && self.counts_from_0() => (
                format!("{sentence} (if 0 is an empty cell, use --base 1)"),
                self.excerpt(2),
            ),
            None => (sentence, self.excerpt(fault.step())),
        }
    }

    fn steps_with_gaps(&self) -> Option<Vec<(usize, Square)>> {
        let numbers = &self.reading.step_numbers;
        let squares = self.reading.stops.iter().map(|stop| stop.square);
        let is_sound =
            numbers.is_sorted_by(|a, b| a < b) && *numbers.last()? <= self.reading.size.area();
        is_sound.then(|| numbers.iter().copied().zip(squares).collect())
    }

    fn counts_from_0(&self) -> bool {
        self.reading.format == Format::Grid && self.reading.base == Some(0)
    }

    fn is_explicit(&self) -> bool {
        self.reading.format == Format::Json
    }

    fn advice(&self) -> Option<&str> {
        (self.reading.format == Format::Grid && self.reading.piece.is_some())
            .then_some("--blank-holes takes empty cells for holes")
    }
}
