//! The largest inputs that are taken. A later release may raise them.

/// Squares on a board, holes included.
pub const SQUARES: usize = 100_000_000;
/// Squares on a board whose paths are listed, counted or estimated.
pub const SQUARES_TO_LIST: usize = 65_536;
/// Squares on the board of a puzzle that is made, graded or given hints. For queens and stars, 40
/// rows.
pub const SQUARES_IN_PUZZLE: usize = 1_600;
/// Squares on the board of a problem that is stated as a formula for a SAT solver.
pub const SQUARES_IN_FORMULA: usize = 1_600;
/// Moves of a piece: one for each of the digits `0-9a-z`.
pub const MOVES: usize = 36;
/// Queens in a placement.
pub const QUEENS: usize = 10_000_000;
/// Queens in placements that are listed or counted.
pub const QUEENS_TO_LIST: usize = 32;
/// Rows of a board of stars: one for each letter that a region can have.
pub const STAR_ROWS: usize = 52;
/// Shards of one job.
pub const SHARDS: usize = 1_000_000;
