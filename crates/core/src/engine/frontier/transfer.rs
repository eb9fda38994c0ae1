//! Makes a stretch of one level from the level before it. Each pattern gathers its states from the few patterns
//! that lead to it, so stretches are independent of each other, and memory is read and written in order.

use std::ops::Range;

use super::level::{Full, Level, SPARE_BITS};
use super::mates::Mates;
use super::step::{Pattern, Step};
use super::tally::Tally;

/// The feeds of about so many pages are sorted at a time.
const FEED_PAGES: usize = 16;

/// A run of states and a choice that it allows.
#[derive(Clone, Copy, Default)]
struct Feed {
    /// The pattern that they lead to, and below it the number of the choice.
    key: u64,
    page: u32,
    states: [u16; 2],
}

impl Feed {
    fn pattern(&self) -> Pattern {
        (self.key >> SPARE_BITS) as Pattern
    }

    fn choice(&self) -> usize {
        self.key as usize % (1 << SPARE_BITS)
    }

    fn states(&self) -> Range<usize> {
        self.states[0].into()..self.states[1].into()
    }
}

/// What one thread works with.
#[derive(Default)]
pub(super) struct Bench {
    feeds: Vec<Feed>,
    pub(super) tally: Tally,
}

/// A step, applied to a level.
pub(super) struct Transfer<'a> {
    pub(super) source: &'a Level<'a>,
    pub(super) step: &'a Step,
    /// The patterns that can be finished, if they are known.
    pub(super) viable: Option<&'a Level<'a>>,
    /// What a bench may take for its tally.
    pub(super) tally_bytes: usize,
}

impl Transfer<'_> {
    /// Cuts `range` into stretches for which no choice reads much more than so many pages.
    pub(super) fn stretches(&self, range: Range<Pattern>, pages: usize) -> impl Iterator<Item = Range<Pattern>> {
        let after = move |start: Pattern| {
            let changes = self.step.choices.iter().map(|choice| choice.change);
            let ends = changes.filter_map(|change| Some(self.source.beyond(start - change, pages)? + change));
            (start < range.end).then(|| start..ends.fold(range.end, Pattern::min))
        };
        std::iter::successors(after(range.start), move |stretch| after(stretch.end))
    }

    /// Adds the patterns within `range` to `target`, with their states if it has states.
    pub(super) fn fill<M: Mates>(
        &self,
        target: &mut Level,
        range: Range<Pattern>,
        bench: &mut Bench,
    ) -> Result<(), Full> {
        #[cfg(all(target_arch = "x86_64", not(rudrata_portable)))]
        if crate::cpu::Detected::best().level() >= crate::Cpu::Avx2 {
            // SAFETY: that level has these instructions.
            return unsafe { self.fill_with_bmi2::<M>(target, range, bench) };
        }
        self.fill_anyhow::<M>(target, range, bench)
    }

    /// The same code: the inner loop is mostly shifts, which BMI2 does in one instruction.
    #[cfg(all(target_arch = "x86_64", not(rudrata_portable)))]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
    fn fill_with_bmi2<M: Mates>(
        &self,
        target: &mut Level,
        range: Range<Pattern>,
        bench: &mut Bench,
    ) -> Result<(), Full> {
        self.fill_anyhow::<M>(target, range, bench)
    }

    #[inline(always)]
    fn fill_anyhow<M: Mates>(&self, target: &mut Level, range: Range<Pattern>, bench: &mut Bench) -> Result<(), Full> {
        let Bench { feeds, tally } = bench;
        let strides = (self.source.stride, target.stride);
        for stretch in self.stretches(range, FEED_PAGES / self.step.choices.len().max(1)) {
            self.gather(&stretch, feeds);
            let mut viable = self.viable.map(|level| level.patterns(&stretch).peekable());
            for feeds in feeds.chunk_by(|a, b| a.pattern() == b.pattern()) {
                let pattern = feeds[0].pattern();
                if let Some(viable) = &mut viable {
                    while viable.next_if(|&other| other < pattern).is_some() {}
                    if viable.peek() != Some(&pattern) {
                        continue;
                    }
                }
                // Counts of one word are by far the most common, and get code of their own.
                match strides {
                    (0, _) => target.push(pattern, &[])?,
                    _ if strides.1 == M::WORDS + 1 => {
                        self.merge::<M>(feeds, (M::WORDS + 1, M::WORDS + 1), tally, target)?
                    }
                    _ => self.merge::<M>(feeds, strides, tally, target)?,
                }
            }
        }
        Ok(())
    }

    /// All that leads to a pattern within `stretch`, in the order of those patterns.
    fn gather(&self, stretch: &Range<Pattern>, feeds: &mut Vec<Feed>) {
        feeds.clear();
        for (number, choice) in self.step.choices.iter().enumerate() {
            let range = stretch.start - choice.change..stretch.end - choice.change;
            for page in self.source.pages_of(&range) {
                let (runs, mut count) = (self.source.pages[page].runs(&range), feeds.len());
                feeds.resize(count + runs.len(), Feed::default());
                // Every run is written and only some are kept, which spares a branch that cannot be predicted.
                for (pattern, states) in runs {
                    let key = ((pattern + choice.change) as u64) << SPARE_BITS | number as u64;
                    feeds[count] = Feed { key, page: page as u32, states: [states.start as u16, states.end as u16] };
                    count += usize::from(choice.before.admits(pattern));
                }
                feeds.truncate(count);
            }
        }
        // The stable sort merges runs that are in order already.
        feeds.sort_by_key(|feed| feed.key);
    }

    /// Adds the pattern that all of `feeds` lead to.
    #[inline(always)]
    fn merge<M: Mates>(
        &self,
        feeds: &[Feed],
        strides: (usize, usize),
        tally: &mut Tally,
        target: &mut Level,
    ) -> Result<(), Full> {
        let pattern = feeds[0].pattern();
        let states = |feed: &Feed| self.source.pages[feed.page as usize].states(feed.states(), strides.0);
        if let [feed] = feeds
            && self.step.choices[feed.choice()].keeps_mates()
            && strides.0 == strides.1
        {
            return target.push(pattern, states(feed));
        }
        tally.begin(feeds.iter().map(|feed| feed.states().len()).sum(), strides.1, self.tally_bytes)?;
        for feed in feeds {
            let states = states(feed);
            prefetch_before(states);
            match self.step.choices[feed.choice()].link::<M>(pattern) {
                _ if self.step.complete == Some(pattern) => tally.add(states, strides, |_| Some(M::from(0))),
                Some(link) => tally.add(states, strides, |mates| link.apply(mates)),
                None => tally.add(states, strides, Some::<M>),
            }
        }
        match tally.states(strides.1) {
            [] => Ok(()),
            states => target.push(pattern, states),
        }
    }
}

/// Runs lie backwards in a page, which the processor does not foresee: asks for those that come after `states`.
#[inline(always)]
fn prefetch_before(states: &[u64]) {
    #[cfg(all(target_arch = "x86_64", not(rudrata_portable)))]
    for line in 1..=4 {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 has SSE, and a prefetch of any address is harmless.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(states.as_ptr().wrapping_sub(8 * line).cast()) };
    }
    let _ = states;
}
