//! Finds the stretches of a page that might be one record.
//!
//! Items of one shape, such as rows or squares, make a run. A run is offered whole, then in the pieces between its
//! widest gaps, and so on down. There are only a few widths of gap, so the work is linear.

use std::collections::HashMap;

use super::{Page, TokenKind};

/// What parts an item from the one before it, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::read) enum Gap {
    /// Nothing: a run is never parted here.
    None,
    /// Both are lists, on one line.
    Beside,
    Newline,
    Rule,
    /// The line before had a caption on it.
    AfterCaption,
    Blank,
    Blanks,
    /// A bracket around the earlier items was closed.
    Bracket,
    /// This line has a new caption on it.
    Caption,
    /// Lines of other text.
    Text,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::read) struct Item<T> {
    pub value: T,
    /// The indices of its first and last line.
    pub lines: (usize, usize),
    /// Items are of one run only if this is the same.
    pub shape: u64,
    /// At least this parts it from the item before.
    pub gap: Gap,
}

impl<T> Item<T> {
    pub fn on_line(line: usize, value: T) -> Item<T> {
        Item { value, lines: (line, line), shape: 0, gap: Gap::None }
    }
}

/// Lines of other text that a run reaches across, such as log lines between its moves.
const MOST_TEXT: u32 = 2;

pub(in crate::read) struct Runs<T> {
    runs: Vec<Run<T>>,
}

struct Run<T> {
    values: Vec<T>,
    /// The gap before each value.
    gaps: Vec<Gap>,
    /// The places of the first and the last value among all items.
    places: (usize, usize),
    last_line: usize,
}

impl<T: Copy> Runs<T> {
    pub fn new(page: &Page, items: &[Item<T>]) -> Runs<T> {
        let between = Between::new(page);
        let (mut runs, mut latest) = (Vec::<Run<T>>::new(), HashMap::new());
        for (place, item) in items.iter().enumerate() {
            let run = latest.get(&item.shape).map(|&run: &usize| &mut runs[run]);
            if let Some((gap, run)) = run.and_then(|run| Some((between.gap(run.last_line, item.lines.0)?, run))) {
                run.values.push(item.value);
                run.gaps.push(gap.max(item.gap));
                (run.places.1, run.last_line) = (place, item.lines.1);
            } else {
                latest.insert(item.shape, runs.len());
                let (values, gaps) = (vec![item.value], vec![Gap::None]);
                runs.push(Run { values, gaps, places: (place, place), last_line: item.lines.1 });
            }
        }
        Runs { runs }
    }

    /// Offers every piece to `visit`, which says whether it is so good that its parts need not be tried.
    pub fn for_each_piece(&self, mut visit: impl FnMut(&[T]) -> bool) {
        self.runs.iter().for_each(|run| descend(&run.values, &run.gaps, &mut visit));
    }

    /// Offers every run together with a lone item of another shape before it, after it, or both: the first and the
    /// last square of a list are often worded differently.
    pub fn for_each_widened(&self, mut visit: impl FnMut(&[T])) {
        let lone = self.runs.iter().filter(|run| run.values.len() == 1);
        let lone: HashMap<usize, &[T]> = lone.map(|run| (run.places.0, &run.values[..])).collect();
        for run in self.runs.iter().filter(|run| run.values.len() > 2) {
            let before = lone.get(&run.places.0.wrapping_sub(1)).copied();
            let after = lone.get(&(run.places.1 + 1)).copied();
            let widenings = [before.zip(Some(&[][..])), Some(&[][..]).zip(after), before.zip(after)];
            widenings.into_iter().flatten().for_each(|(before, after)| visit(&[before, &run.values, after].concat()));
        }
    }
}

fn descend<T>(values: &[T], gaps: &[Gap], visit: &mut impl FnMut(&[T]) -> bool) {
    if visit(values) {
        return;
    }
    let Some(&widest) = gaps[1..].iter().max().filter(|&&widest| widest > Gap::None) else { return };
    let mut start = 0;
    for end in (1..=values.len()).filter(|&end| gaps.get(end).is_none_or(|&gap| gap == widest)) {
        descend(&values[start..end], &gaps[start..end], visit);
        start = end;
    }
}

/// For each line, how many before it are blank, rules, and text.
struct Between(Vec<[u32; 3]>);

impl Between {
    fn new(page: &Page) -> Between {
        let mut counts = vec![[0; 3]];
        for line in page.lines() {
            let has = |test: fn(TokenKind) -> bool| page.tokens(line).iter().any(|token| test(token.kind));
            let is_text = has(|kind| matches!(kind, TokenKind::Word | TokenKind::Number(_)));
            let mut next = counts[counts.len() - 1];
            next[if is_text { 2 } else { usize::from(has(|kind| kind != TokenKind::Separator)) }] += 1;
            counts.push(next);
        }
        Between(counts)
    }

    /// `None` if the lines are too far apart for one run.
    fn gap(&self, earlier: usize, later: usize) -> Option<Gap> {
        if later <= earlier {
            return Some(Gap::None);
        }
        match [0, 1, 2].map(|kind| self.0[later][kind] - self.0[earlier + 1][kind]) {
            [0, 0, 0] => Some(Gap::Newline),
            [0, _, 0] => Some(Gap::Rule),
            [1, _, 0] => Some(Gap::Blank),
            [_, _, 0] => Some(Gap::Blanks),
            [_, _, text] => (text <= MOST_TEXT).then_some(Gap::Text),
        }
    }
}
