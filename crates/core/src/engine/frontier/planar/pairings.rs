//! The ways in which fragments can pair the ends on a frontier without crossing, each with its
//! number, and tables of what an edge does to those numbers.
//!
//! A pairing is a word of brackets, in which `|` is a *loose* end: one whose fragment runs to an end
//! of the tour. Joining the second and third ends of `(())|` makes nothing, as it closes a cycle.
//! Joining the last two makes `|()`.

use std::sync::OnceLock;

/// The ends of the tour that are placed, as a bit each.
pub(super) type TourEnds = u8;
const TOUR_END_SETS: usize = 4;

/// The pairings of so many ends on the frontier, once these ends of the tour are placed.
#[derive(Clone, Copy)]
pub(super) struct Family {
    pub(super) length: usize,
    pub(super) placed: TourEnds,
}

/// What happens at a place of the frontier.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Change {
    /// A fragment of one edge appears.
    Insert,
    /// An end is joined to the next.
    Join,
    /// This end of the tour lies on a square without edges.
    Begin(TourEnds),
    /// This end of the tour lies on the end of a fragment.
    Finish(TourEnds),
}

impl Change {
    const COUNT: usize = 6;

    fn number(self) -> usize {
        match self {
            Change::Insert => 0,
            Change::Join => 1,
            Change::Begin(end) => 1 + usize::from(end),
            Change::Finish(end) => 3 + usize::from(end),
        }
    }

    pub(super) fn of(self, Family { length, placed }: Family) -> Family {
        let (length, placed) = match self {
            Change::Insert => (length + 2, placed),
            Change::Join => (length - 2, placed),
            Change::Begin(end) => (length + 1, placed | end),
            Change::Finish(end) => (length - 1, placed | end),
        };
        Family { length, placed }
    }
}

/// What a change makes of a family.
pub(super) struct Table {
    /// The number of each pairing that survives it, and its number afterwards.
    pub(super) pairs: Vec<[u32; 2]>,
    /// The size of the family afterwards.
    pub(super) size: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    Opening,
    Closing,
    Loose,
}

const ENDS: [End; 3] = [End::Opening, End::Closing, End::Loose];

/// Families and tables are made when they are first needed.
pub(super) struct Pairings {
    /// One more than the most ends on the frontier.
    lengths: usize,
    /// The ends of the tour that can only lie on the rim, where no fragment can go round them.
    on_the_rim: TourEnds,
    /// The words of each family, packed and in ascending order.
    families: Vec<OnceLock<Vec<u64>>>,
    tables: Vec<OnceLock<Table>>,
}

impl Pairings {
    pub(super) fn new(width: usize, on_the_rim: TourEnds) -> Pairings {
        let lengths = width + 1;
        let families = lengths * TOUR_END_SETS;
        let tables = families * Change::COUNT * lengths;
        Pairings {
            lengths,
            on_the_rim,
            families: (0..families).map(|_| OnceLock::new()).collect(),
            tables: (0..tables).map(|_| OnceLock::new()).collect(),
        }
    }

    /// The memory that is taken so far.
    pub(super) fn bytes(&self) -> usize {
        let words = self
            .families
            .iter()
            .filter_map(OnceLock::get)
            .map(Vec::capacity);
        let tables = self.tables.iter().filter_map(OnceLock::get);
        8 * words
            .chain(tables.map(|table| table.pairs.capacity()))
            .sum::<usize>()
    }

    pub(super) fn table(&self, family: Family, change: Change, place: usize) -> &Table {
        let number = (number_of(family) * Change::COUNT + change.number()) * self.lengths + place;
        self.tables[number].get_or_init(|| {
            let targets = self.words(change.of(family));
            let mut pairs = Vec::with_capacity(self.words(family).len());
            let mut word = Vec::new();
            for (from, &packed) in (0..).zip(self.words(family)) {
                unpack(packed, family.length, &mut word);
                if apply(change, place, &mut word)
                    && let Ok(to) = targets.binary_search(&pack(&word))
                {
                    pairs.push([from, to as u32]);
                }
            }
            let size = targets.len();
            Table { pairs, size }
        })
    }

    fn words(&self, family: Family) -> &[u64] {
        self.families[number_of(family)].get_or_init(|| {
            // The tour is whole, or not begun.
            if family.length == 0 {
                return vec![0];
            }
            let rest = Rest {
                length: family.length,
                depth: 0,
                loose: family.placed.count_ones() as usize,
                outermost: (family.placed & self.on_the_rim).count_ones() as usize,
            };
            let mut words = Vec::new();
            rest.complete(0, &mut words);
            words
        })
    }
}

fn number_of(family: Family) -> usize {
    family.length * TOUR_END_SETS + usize::from(family.placed)
}

/// What the rest of a word must have.
#[derive(Clone, Copy)]
struct Rest {
    length: usize,
    /// The brackets to close.
    depth: usize,
    loose: usize,
    /// How many of the loose ends at least are within no brackets.
    outermost: usize,
}

impl Rest {
    /// Adds every word that has this `beginning`.
    fn complete(self, beginning: u64, words: &mut Vec<u64>) {
        if self.depth + self.loose > self.length || self.outermost > self.loose {
            return;
        }
        let Some(length) = self.length.checked_sub(1) else {
            return words.push(beginning);
        };
        for end in ENDS {
            let mut rest = Rest { length, ..self };
            match end {
                End::Opening => rest.depth += 1,
                End::Closing if self.depth > 0 => rest.depth -= 1,
                End::Loose if self.loose > 0 => {
                    rest.loose -= 1;
                    rest.outermost -= usize::from(self.depth == 0 && self.outermost > 0);
                }
                End::Closing | End::Loose => continue,
            }
            rest.complete(beginning << 2 | end as u64, words);
        }
    }
}

fn pack(word: &[End]) -> u64 {
    word.iter().fold(0, |packed, &end| packed << 2 | end as u64)
}

fn unpack(packed: u64, length: usize, word: &mut Vec<End>) {
    word.clear();
    word.extend(
        (0..length)
            .rev()
            .map(|place| ENDS[(packed >> (2 * place) & 3) as usize]),
    );
}

/// Changes `word`, and says whether that leaves no cycle beside other fragments. If it makes the
/// tour whole beside others, the word has too few loose ends to be in its family.
fn apply(change: Change, place: usize, word: &mut Vec<End>) -> bool {
    match change {
        Change::Insert => _ = word.splice(place..place, [End::Opening, End::Closing]),
        Change::Begin(_) => word.insert(place, End::Loose),
        Change::Finish(_) => {
            if let Some(mate) = mate(word, place) {
                word[mate] = End::Loose;
            }
            word.remove(place);
        }
        Change::Join => {
            match [place, place + 1].map(|place| mate(word, place)) {
                [Some(mate), _] if mate == place + 1 && word.len() > 2 => return false,
                [Some(one), Some(other)] => {
                    word[one.min(other)] = End::Opening;
                    word[one.max(other)] = End::Closing;
                }
                [Some(mate), None] | [None, Some(mate)] => word[mate] = End::Loose,
                [None, None] => {}
            }
            word.drain(place..place + 2);
        }
    }
    true
}

/// The place of the bracket that matches the one at `place`.
fn mate(word: &[End], place: usize) -> Option<usize> {
    let mut depth = 0;
    let evens_out = |&at: &usize| {
        depth += i32::from(word[at] == End::Opening) - i32::from(word[at] == End::Closing);
        depth == 0
    };
    match word[place] {
        End::Opening => (place..word.len()).find(evens_out),
        End::Closing => (0..=place).rev().find(evens_out),
        End::Loose => None,
    }
}
