//! What a search gives.

/// The square of each step of a tour, the column of the queen in each row, or the squares of the
/// stars in reading order.
pub(crate) type Solution = Vec<usize>;

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Found(Solution),
    Impossible,
    /// It did as much work as it was allowed.
    Undecided,
}
