//! What the rules find: facts, the causes of those, and conflicts.
//!
//! Squares are numbered from 0 in reading order, and so are steps, rows and columns.

use std::ops::Range;

use super::stars::{StarCause, Units};

/// A statement about a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fact {
    Step {
        step: usize,
        square: usize,
    },
    /// The tour moves between two squares, in either direction. The lesser comes first.
    Move([usize; 2]),
    /// The square holds one of the steps of the gap.
    InGap {
        square: usize,
        gap: Gap,
    },
    Queen {
        row: usize,
        column: usize,
    },
    Star(usize),
}

impl Fact {
    pub(crate) fn move_between(one: usize, other: usize) -> Fact {
        Fact::Move([one.min(other), one.max(other)])
    }
}

/// Missing steps in a row, with a known step or an end of the tour on either side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Gap {
    start: u16,
    end: u16,
}

impl Gap {
    pub(super) fn new(steps: Range<usize>) -> Gap {
        Gap {
            start: steps.start as u16,
            end: steps.end as u16,
        }
    }

    pub(crate) fn steps(self) -> Range<usize> {
        self.start.into()..self.end.into()
    }
}

/// As many things as a hint can name, or the knowledge that there are more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Few<T, const MOST: usize = 3> {
    items: [T; MOST],
    count: u8,
}

impl<T: Copy + Default, const MOST: usize> Default for Few<T, MOST> {
    fn default() -> Self {
        Few {
            items: [T::default(); MOST],
            count: 0,
        }
    }
}

impl<T: Copy + Default + PartialEq, const MOST: usize> FromIterator<T> for Few<T, MOST> {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Self {
        let mut few = Few::default();
        items.into_iter().for_each(|item| few.insert(item));
        few
    }
}

impl<T: Copy + PartialEq, const MOST: usize> Few<T, MOST> {
    pub(super) fn insert(&mut self, item: T) {
        if self.named().is_some_and(|named| !named.contains(&item)) {
            if let Some(room) = self.items.get_mut(usize::from(self.count)) {
                *room = item;
            }
            self.count += 1;
        }
    }

    /// `None` if they are too many.
    pub(crate) fn named(&self) -> Option<&[T]> {
        self.items.get(..self.count.into())
    }

    /// Their number, or one more than can be named.
    pub(crate) fn count(&self) -> usize {
        self.count.into()
    }
}

/// One use of one rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    pub(crate) fact: Fact,
    /// Whether the fact is shown to be true, or false.
    pub(crate) holds: bool,
    pub(crate) cause: Cause,
}

/// The rule behind a [`Deduction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// One empty square is at the right distance from these known steps.
    OnlySquareInReach(Bounds),
    /// The square is at the right distance for one missing step.
    OnlyStepInReach(Bounds),
    /// The step has one square left, where the tour must also get in and out. These are the nearest
    /// known steps.
    OnlySquare(Bounds),
    /// In the same way, the square has one step left.
    OnlyStep(Bounds),
    /// The two squares hold consecutive steps. A survey applies this, so plain is it.
    Consecutive,
    /// The square needs every move that it has left: one at an end of the tour, and otherwise two.
    /// Besides those `ways`, some neighbours seem free but are `unfit`, by the steps that they can hold.
    NoMoveToSpare {
        square: usize,
        ways: Few<u16>,
        unfit: Few<u16>,
    },
    /// Nothing else links two regions.
    OnlyLink,
    /// The move would close a loop.
    Loop,
    /// The move would finish the tour with squares left over.
    EarlyFinish,
    /// The move would lead from one waypoint to another that is not next to it in order.
    WrongOrder {
        waypoints: [usize; 2],
    },
    /// The move would lead from a waypoint into a region where no waypoint next in order is.
    NoWaypointAhead {
        waypoint: usize,
    },
    /// The move would split the squares that are left in two.
    CutsOff,
    /// All routes through a gap agree.
    Routes(RouteList),
    /// The move would force these others, and they lead to the conflict.
    ForcesMoves {
        moves: Few<[u16; 2], 8>,
        conflict: Conflict,
    },
    /// The line has one free square left.
    OnlyInLine(Line),
    /// A queen there would attack every free square of the line.
    AttacksLine(Line),
    /// A queen there would force queens on these squares, and they leave the line no free square.
    ForcesQueens {
        squares: Few<u16>,
        line: Line,
    },
    Stars(StarCause),
}

/// A known step before another, and one after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) before: Option<usize>,
    pub(crate) after: Option<usize>,
}

/// Which routes through a gap are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RouteList {
    pub(crate) gap: Gap,
    /// How many they are, and how many one has to look at to find them.
    pub(crate) count: u16,
    pub(super) seen: u16,
    /// They pass these squares, which no other gap reaches.
    pub(crate) passing: Few<u16>,
    /// They leave each of these gaps a route.
    pub(crate) sparing: Few<Gap>,
}

/// A row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Row(usize),
    Column(usize),
}

/// Why there is no solution. Most name the square at which it showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Conflict {
    NoSquare {
        step: usize,
    },
    NoStep(usize),
    DeadEnd(usize),
    TooManyMoves(usize),
    Loop(usize),
    WrongOrder(usize),
    CutOff(usize),
    NoFreeSquare(Line),
    QueenNotSafe(usize),
    /// These units have too little room for their stars.
    NoRoom(Units),
    StarNotFree(usize),
}

impl Conflict {
    pub(crate) fn square(self) -> Option<usize> {
        match self {
            Conflict::NoStep(square)
            | Conflict::DeadEnd(square)
            | Conflict::TooManyMoves(square)
            | Conflict::Loop(square)
            | Conflict::WrongOrder(square)
            | Conflict::CutOff(square)
            | Conflict::QueenNotSafe(square)
            | Conflict::StarNotFree(square) => Some(square),
            Conflict::NoSquare { .. } | Conflict::NoFreeSquare(_) | Conflict::NoRoom(_) => None,
        }
    }
}
