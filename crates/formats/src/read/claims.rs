//! What the forms make of a page. Claims may overlap: `weigh` chooses among them.

use rudrata_core::Record;

use super::reading::{Reading, Trust};
use super::text::{Page, Span};
use super::{Format, Hints};

#[derive(Debug)]
pub(super) struct Claim {
    pub span: Span,
    pub body: Body,
}

#[derive(Debug)]
pub(super) enum Body {
    /// One record, or several that stand side by side.
    Readings(Vec<Reading>),
    /// A line of the line format or a row `X,Y,Pattern`, which says exactly what it is.
    Exact(Format, Record),
    /// A board with nothing on it, and how many of its cells speak for that.
    EmptyBoard(usize),
    /// It is plain what this is meant to be, but it does not parse.
    Broken(String),
}

impl Claim {
    pub fn readings(&self) -> &[Reading] {
        if let Body::Readings(readings) = &self.body { readings } else { &[] }
    }

    pub fn is_firm(&self) -> bool {
        self.trust() == Some(Trust::Firm)
    }

    /// `None` if it holds no record.
    pub fn trust(&self) -> Option<Trust> {
        match &self.body {
            Body::Exact(..) => Some(Trust::Firm),
            _ => self.readings().iter().map(|reading| reading.trust).max(),
        }
    }
}

pub(super) struct Claims<'a> {
    pub page: &'a Page,
    pub hints: &'a Hints,
    pub list: Vec<Claim>,
}

impl Claims<'_> {
    pub fn add(&mut self, span: Span, body: Body) {
        self.list.push(Claim { span, body });
    }

    /// Claims `span` unless the hints rule the reading out, and says whether the claim is perfect.
    pub fn propose(&mut self, span: Span, reading: Reading) -> bool {
        let is_perfect = reading.is_perfect() && self.admits(&reading);
        self.propose_abreast(span, vec![reading]);
        is_perfect
    }

    /// Claims `span` for records that stand side by side, if there are any.
    pub fn propose_abreast(&mut self, span: Span, readings: Vec<Reading>) {
        if !readings.is_empty() && readings.iter().all(|reading| self.admits(reading)) {
            self.add(span, Body::Readings(readings));
        }
    }

    /// A record of another piece than the one asked for must plainly be one. It is then rejected for that reason.
    fn admits(&self, reading: &Reading) -> bool {
        let is_plain =
            reading.trust == Trust::Firm && (reading.fit >= 0.5 || reading.stops.len() == reading.full_length());
        self.hints.allows(reading.format) && (is_plain || !reading.is_contrary)
    }
}
