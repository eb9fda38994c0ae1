//! What a line is, and the rows that stand near it.

use crate::read::grid::drawn::DrawnRow;
use crate::read::text::Span;

/// What a line is.
#[derive(Clone, Debug)]
pub enum Kind {
    Blank,
    /// A drawn line.
    Rule,
    /// The letters or names of this many columns.
    ColumnLabels(usize),
    EndOfList,
    Caption,
    Comment {
        /// Whether it could have been a row that begins with a hole.
        has_cells: bool,
    },
    Row(DrawnRow),
    /// A row with something here that is no cell.
    BadRow(DrawnRow, Span),
}

impl Kind {
    pub(super) fn row(&self) -> Option<&DrawnRow> {
        match self {
            Kind::Row(row) | Kind::BadRow(row, _) => Some(row),
            _ => None,
        }
    }
}

pub(super) fn rows(kinds: &[Kind]) -> impl Iterator<Item = &DrawnRow> + Clone {
    kinds.iter().filter_map(Kind::row)
}

/// Which lines may stand between a line and its neighbours, besides rules.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Across {
    Nothing,
    Blanks,
}

/// Gives each line the kind that `settle` finds from its index and the nearest rows above and
/// below it, if any.
pub(super) fn revise(
    kinds: &mut [Kind],
    across: Across,
    settle: impl Fn(usize, &Kind, &[&DrawnRow]) -> Option<Kind>,
) {
    let mut nearby = vec![Vec::new(); kinds.len()];
    let downwards = Vec::from_iter(0..kinds.len());
    for order in [downwards.clone(), downwards.into_iter().rev().collect()] {
        let mut nearest = None;
        for index in order {
            nearby[index].extend(nearest);
            match &kinds[index] {
                Kind::Rule => {}
                Kind::Blank if across == Across::Blanks => {}
                kind => nearest = kind.row(),
            }
        }
    }
    let change = |index: usize| Some((index, settle(index, &kinds[index], &nearby[index])?));
    for (index, kind) in Vec::from_iter((0..kinds.len()).filter_map(change)) {
        kinds[index] = kind;
    }
}
