//! Where a page can be cut, so that what stands before the cut is read for good.

use super::reading::Reading;
use super::text::{Line, Page};
use super::weigh::Choice;

/// No record reaches across this many lines of prose.
const PROSE_THAT_SETTLES: usize = 8;

/// Why a page is read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Occasion {
    Full,
    /// The next line is slow to come. That depends on the clock, so only what is certain is settled.
    Pause,
    End,
}

/// How many of the page's lines no later line can change.
pub(super) fn lines(page: &Page, choices: &[Choice<'_>], occasion: Occasion) -> usize {
    let extent = |choice: &Choice<'_>| page.extent(choice.claim.span);
    let has_ended = |&index: &usize| {
        let claim = choices[index].claim;
        let is_followed = choices.get(index + 1).is_some_and(|next| next.claim.is_firm());
        let has_break = || page.lines().get(page.extent(claim.span).end).is_some_and(Line::is_break);
        match occasion {
            Occasion::Pause => {
                claim.is_firm() && claim.readings().iter().all(Reading::is_finished) && (is_followed || has_break())
            }
            _ => claim.is_firm() && is_followed,
        }
    };
    let by_records = (0..choices.len()).rfind(has_ended).map_or(0, |index| extent(&choices[index]).end);
    let mut prose = (0..page.lines().len()).rev().filter(|&index| page.lines()[index].is_prose);
    let cut = match occasion {
        Occasion::Full => by_records.max(prose.nth(PROSE_THAT_SETTLES).unwrap_or(0)),
        Occasion::Pause => by_records,
        Occasion::End => page.lines().len(),
    };
    // The cut moves up past any claim that it would part.
    choices.iter().rev().map(extent).fold(cut, |cut, extent| if extent.end > cut { cut.min(extent.start) } else { cut })
}
