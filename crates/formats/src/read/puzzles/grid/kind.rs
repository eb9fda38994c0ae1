//! What a line is, and the rows that stand near it.

use super::row::Row;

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
    Row(Row),
}

impl Kind {
    pub fn row(&self) -> Option<&Row> {
        if let Kind::Row(row) = self {
            Some(row)
        } else {
            None
        }
    }
}

/// The nearest rows above and below each line, across rules and the lines that `is_skipped`.
pub fn neighbours(
    kinds: &[Kind],
    is_skipped: impl Fn(&Kind) -> bool,
) -> Vec<(Option<&Row>, Option<&Row>)> {
    let passes = |kind: &Kind| matches!(kind, Kind::Rule) || is_skipped(kind);
    let mut pairs = vec![(None, None); kinds.len()];
    for index in 1..kinds.len() {
        let above = &kinds[index - 1];
        pairs[index].0 = if passes(above) {
            pairs[index - 1].0
        } else {
            above.row()
        };
    }
    for index in (1..kinds.len()).rev() {
        let below = &kinds[index];
        pairs[index - 1].1 = if passes(below) {
            pairs[index].1
        } else {
            below.row()
        };
    }
    pairs
}

/// Gives each line the kind that `settle` finds from its index and its neighbours, if any.
pub fn revise(kinds: &mut [Kind], settle: impl Fn(usize, &Kind, &[&Row]) -> Option<Kind>) {
    let pairs = neighbours(kinds, |kind| matches!(kind, Kind::Blank));
    let mut changes = Vec::new();
    for (index, (above, below)) in pairs.into_iter().enumerate() {
        let nearby: Vec<&Row> = [above, below].into_iter().flatten().collect();
        changes.extend(settle(index, &kinds[index], &nearby).map(|kind| (index, kind)));
    }
    for (index, kind) in changes {
        kinds[index] = kind;
    }
}
