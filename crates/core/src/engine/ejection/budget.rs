//! How long an attempt may go on, in squares looked at. No clock has a say, so a seed fixes the
//! answer.

use std::ops::ControlFlow;

/// Squares that are looked at between two reports.
const REPORT_EVERY: u64 = 1 << 20;

/// How an attempt ends.
#[derive(Debug, PartialEq)]
pub(super) enum Outcome {
    Completed,
    Impossible,
    /// The budget ran out.
    Unknown,
}

pub(super) struct Budget<'a> {
    spent: u64,
    limit: u64,
    next_report: u64,
    report: &'a mut dyn FnMut(u64) -> ControlFlow<()>,
    is_stopped: bool,
}

impl<'a> Budget<'a> {
    /// `report` hears now and then how many squares have been looked at, and can stop all attempts.
    pub(super) fn new(report: &'a mut dyn FnMut(u64) -> ControlFlow<()>) -> Budget<'a> {
        Budget {
            spent: 0,
            limit: 0,
            next_report: REPORT_EVERY,
            report,
            is_stopped: false,
        }
    }

    /// Lets the next attempt look at so many squares.
    pub(super) fn allow(&mut self, squares: u64) {
        self.limit = self.spent.saturating_add(squares);
    }

    pub(super) fn left(&self) -> u64 {
        self.limit - self.spent
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Whether the attempt may go on after looking at so many squares.
    #[inline]
    pub(super) fn spend(&mut self, squares: usize) -> bool {
        self.spent += squares as u64;
        if self.spent >= self.next_report {
            self.next_report = self.spent + REPORT_EVERY;
            self.is_stopped |= (self.report)(self.spent).is_break();
        }
        self.spent <= self.limit && !self.is_stopped
    }
}
