//! Where a page can be cut, so that what stands before the cut is read for good.

use super::Choice;
use crate::read::answers::candidates::Reading;
use crate::read::text::{Line, Page};

/// No record reaches across this many lines of prose.
const PROSE_THAT_SETTLES: usize = 8;

/// Why a page is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Trigger {
    Full,
    /// The next line is slow to come. That depends on the clock, so only what is certain is
    /// settled.
    Pause,
    End,
}

/// How many of the page's lines no later line can change.
pub fn lines(page: &Page, choices: &[Choice<'_>], trigger: Trigger) -> usize {
    let mut cut = match trigger {
        Trigger::Full => by_records(page, choices, trigger).max(by_prose(page)),
        Trigger::Pause => by_records(page, choices, trigger),
        Trigger::End => return page.lines().len(),
    };
    // The cut moves up past any candidate that it would part.
    for extent in choices
        .iter()
        .rev()
        .map(|choice| page.extent(choice.candidate.span))
    {
        if extent.end > cut {
            cut = cut.min(extent.start);
        }
    }
    cut
}

/// The lines up to the end of the last firm candidate that is known to have ended.
fn by_records(page: &Page, choices: &[Choice<'_>], trigger: Trigger) -> usize {
    let mut is_followed = false;
    for candidate in choices.iter().rev().map(|choice| choice.candidate) {
        let end = page.extent(candidate.span).end;
        let has_ended = if trigger == Trigger::Pause {
            let has_break = page.lines().get(end).is_some_and(Line::is_break);
            candidate.readings().iter().all(Reading::is_finished) && (is_followed || has_break)
        } else {
            is_followed
        };
        if candidate.is_firm() && has_ended {
            return end;
        }
        is_followed = candidate.is_firm();
    }
    0
}

fn by_prose(page: &Page) -> usize {
    let mut prose = (0..page.lines().len())
        .rev()
        .filter(|&index| page.lines()[index].is_prose);
    prose.nth(PROSE_THAT_SETTLES).unwrap_or(0)
}
