//! What the puzzles are made of. Nothing here searches.

mod board;
mod notation;
mod path;
mod piece;
mod placement;
mod problem;
mod puzzle;
mod queens_problem;
mod record;
mod square;
mod stars;
mod stars_problem;
mod symmetry;

pub use board::Board;
pub use notation::Notation;
pub use path::Path;
pub(crate) use path::Step;
pub use piece::Piece;
pub use placement::Placement;
pub use problem::Problem;
pub use puzzle::Puzzle;
pub use queens_problem::QueensProblem;
pub use record::Record;
pub use square::Square;
pub use stars::Stars;
pub use stars_problem::StarsProblem;
pub use symmetry::Symmetry;
