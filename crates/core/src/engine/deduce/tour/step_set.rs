//! Sets of steps, as words of bits: all the words on a small board, and on a large one just those
//! that are in use.

use std::ops::Range;

use crate::engine::deduce::solver::{bits, is_lone};

/// A set of steps. Word `i` has the steps from `64 * i` on.
pub(super) trait StepSet: Clone + Send + Sync + 'static {
    /// Whether it is for boards so large that no rule may look at all squares.
    const IS_SPARSE: bool;

    fn empty() -> Self;

    /// It is 0 for any index out of range.
    fn word(&self, index: usize) -> u64;

    fn word_mut(&mut self, index: usize) -> &mut u64;

    /// Each word with its index, in order. Those that are 0 may be left out.
    fn words(&self) -> impl DoubleEndedIterator<Item = (usize, u64)>;

    /// The subset that `keep` leaves of each word.
    fn subset(&self, keep: impl Fn(usize, u64) -> u64) -> Self;

    fn only(step: usize) -> Self {
        let mut set = Self::empty();
        set.insert(step);
        set
    }

    /// The steps below `end`.
    fn below(end: usize) -> Self {
        let mut set = Self::empty();
        for index in 0..end.div_ceil(64) {
            *set.word_mut(index) = word_below(end, index);
        }
        set
    }

    #[inline]
    fn insert(&mut self, step: usize) {
        *self.word_mut(step / 64) |= 1 << (step % 64);
    }

    #[inline]
    fn remove(&mut self, step: usize) {
        *self.word_mut(step / 64) &= !(1 << (step % 64));
    }

    #[inline]
    fn add(&mut self, other: &Self) {
        for (index, word) in other.words() {
            *self.word_mut(index) |= word;
        }
    }

    #[inline]
    fn and(&self, other: &Self) -> Self {
        self.subset(|index, word| word & other.word(index))
    }

    #[inline]
    fn minus(&self, other: &Self) -> Self {
        self.subset(|index, word| word & !other.word(index))
    }

    #[inline]
    fn within(&self, steps: Range<usize>) -> Self {
        self.subset(|index, word| word & word_of(&steps, index))
    }

    #[inline]
    fn outside(&self, steps: Range<usize>) -> Self {
        self.subset(|index, word| word & !word_of(&steps, index))
    }

    #[inline]
    fn contains(&self, step: usize) -> bool {
        self.word(step / 64) >> (step % 64) & 1 == 1
    }

    /// Whether `keep` leaves anything of any word.
    #[inline]
    fn any(&self, keep: impl Fn(usize, u64) -> u64) -> bool {
        let mut kept = 0;
        for (index, word) in self.words() {
            kept |= keep(index, word);
        }
        kept != 0
    }

    #[inline]
    fn is_empty(&self) -> bool {
        !self.any(|_, word| word)
    }

    #[inline]
    fn meets(&self, other: &Self) -> bool {
        self.any(|index, word| word & other.word(index))
    }

    #[inline]
    fn is_within(&self, other: &Self) -> bool {
        !self.any(|index, word| word & !other.word(index))
    }

    #[inline]
    fn first(&self) -> Option<usize> {
        let (index, word) = self.words().find(|&(_, word)| word != 0)?;
        Some(64 * index + word.trailing_zeros() as usize)
    }

    #[inline]
    fn last(&self) -> Option<usize> {
        let (index, word) = self.words().rfind(|&(_, word)| word != 0)?;
        Some(64 * index + word.ilog2() as usize)
    }

    /// The step, if there is exactly one.
    #[inline]
    fn lone(&self) -> Option<usize> {
        let mut used = self.words().filter(|&(_, word)| word != 0);
        let (index, word) = used.next()?;
        let is_all = is_lone(word) && used.next().is_none();
        is_all.then(|| 64 * index + word.trailing_zeros() as usize)
    }

    fn iter(&self) -> impl Iterator<Item = usize> {
        let steps = |(index, word): (usize, u64)| bits(word).map(move |bit| 64 * index + bit);
        self.words().flat_map(steps)
    }

    /// A word of the set of every step plus one.
    #[inline]
    fn raised(&self, index: usize) -> u64 {
        self.word(index) << 1 | self.word(index.wrapping_sub(1)) >> 63
    }

    /// A word of the set of every step minus one.
    #[inline]
    fn lowered(&self, index: usize) -> u64 {
        self.word(index) >> 1 | self.word(index + 1) << 63
    }
}

/// A word of the set of the steps below `end`.
#[inline]
fn word_below(end: usize, index: usize) -> u64 {
    match end.saturating_sub(64 * index) {
        64.. => u64::MAX,
        count => (1 << count) - 1,
    }
}

#[inline]
fn word_of(steps: &Range<usize>, index: usize) -> u64 {
    word_below(steps.end, index) & !word_below(steps.start, index)
}

/// A set of steps below `64 * WORDS`.
#[derive(Clone, Debug)]
pub(super) struct Dense<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> StepSet for Dense<WORDS> {
    const IS_SPARSE: bool = false;

    #[inline]
    fn empty() -> Self {
        Dense([0; WORDS])
    }

    #[inline]
    fn word(&self, index: usize) -> u64 {
        if index < WORDS { self.0[index] } else { 0 }
    }

    #[inline]
    fn word_mut(&mut self, index: usize) -> &mut u64 {
        &mut self.0[index]
    }

    #[inline]
    fn words(&self) -> impl DoubleEndedIterator<Item = (usize, u64)> {
        (0..WORDS).map(|index| (index, self.0[index]))
    }

    #[inline]
    fn subset(&self, keep: impl Fn(usize, u64) -> u64) -> Self {
        let mut kept = self.0;
        for (index, word) in kept.iter_mut().enumerate() {
            *word = keep(index, *word);
        }
        Dense(kept)
    }
}

/// Some words, each with its index, in order.
#[derive(Clone, Debug)]
pub(super) struct Sparse(Vec<(usize, u64)>);

impl Sparse {
    /// Where a word is, or else where it belongs.
    #[inline]
    fn place(&self, index: usize) -> Result<usize, usize> {
        // The words of a large set have no gaps.
        let gapless = index.wrapping_sub(self.0.first().map_or(0, |&(first, _)| first));
        match self.0.get(gapless) {
            Some(&(found, _)) if found == index => Ok(gapless),
            _ => self.0.binary_search_by_key(&index, |&(index, _)| index),
        }
    }
}

impl StepSet for Sparse {
    const IS_SPARSE: bool = true;

    fn empty() -> Self {
        Sparse(Vec::new())
    }

    #[inline]
    fn word(&self, index: usize) -> u64 {
        self.place(index).map_or(0, |place| self.0[place].1)
    }

    fn word_mut(&mut self, index: usize) -> &mut u64 {
        let place = self.place(index).unwrap_or_else(|place| {
            self.0.insert(place, (index, 0));
            place
        });
        &mut self.0[place].1
    }

    #[inline]
    fn words(&self) -> impl DoubleEndedIterator<Item = (usize, u64)> {
        self.0.iter().copied()
    }

    #[inline]
    fn subset(&self, keep: impl Fn(usize, u64) -> u64) -> Self {
        let kept = self.words().map(|(index, word)| (index, keep(index, word)));
        Sparse(kept.filter(|&(_, word)| word != 0).collect())
    }
}
