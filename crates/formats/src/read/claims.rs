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
    /// A board of this many cells with nothing on it.
    EmptyBoard(usize),
    /// It is plain what this is meant to be, but it does not parse.
    Broken(String),
}

impl Claim {
    pub fn readings(&self) -> &[Reading] {
        if let Body::Readings(readings) = &self.body { readings } else { &[] }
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

    /// Claims `span` unless the hints rule the reading out, and says whether no other reading could be better.
    ///
    /// A record of another piece than the one asked for is claimed only if it plainly is one, so that it can be
    /// rejected for the right reason.
    pub fn propose(&mut self, span: Span, reading: Reading) -> bool {
        let is_plain =
            reading.trust == Trust::Firm && (reading.fit >= 0.5 || reading.stops.len() == reading.full_length());
        if !self.hints.allows(reading.format) || (reading.is_contrary && !is_plain) {
            return false;
        }
        let is_perfect =
            reading.trust == Trust::Firm && reading.is_finished() && reading.holes.is_empty() && !reading.is_contrary;
        self.add(span, Body::Readings(vec![reading]));
        is_perfect
    }

    /// Claims `span` for boards that stand side by side, if each of them could be read.
    pub fn propose_abreast(&mut self, span: Span, readings: impl Iterator<Item = Option<Reading>>) {
        let readings = readings.map(|reading| reading.filter(|reading| self.hints.allows(reading.format)));
        if let Some(readings) = readings.collect() {
            self.add(span, Body::Readings(readings));
        }
    }
}
