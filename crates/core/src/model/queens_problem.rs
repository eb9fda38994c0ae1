//! What a placement of queens must satisfy.

use super::problem::insert_once;
use crate::{Error, Placement, Square, Symmetry};

/// Which placements are wanted: a size, given queens, blocked squares and symmetries.
///
/// Constraints that contradict each other are no error. They make a problem without a solution.
///
/// ```
/// use rudrata_core::{QueensProblem, Square};
///
/// let problem = QueensProblem::new(8)?
///     .with_queen(Square::new(0, 0))?
///     .with_blocked(Square::new(4, 1))?;
/// assert_eq!(problem.queens(), [Square::new(0, 0)]);
/// # Ok::<(), rudrata_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct QueensProblem {
    pub(crate) size: u32,
    /// In reading order. So are the blocked squares.
    pub(crate) queens: Vec<Square>,
    pub(crate) blocked: Vec<Square>,
    /// In the order of `Symmetry::named`.
    pub(crate) symmetries: Vec<Symmetry>,
    pub(crate) unique: bool,
}

impl QueensProblem {
    /// Every way to place `size` queens at peace on a board of `size` rows and columns.
    pub fn new(size: u32) -> Result<QueensProblem, Error> {
        Placement::check_size(size)?;
        Ok(QueensProblem {
            size,
            queens: Vec::new(),
            blocked: Vec::new(),
            symmetries: Vec::new(),
            unique: false,
        })
    }

    /// Demands a queen on `square`, which must be on the board.
    pub fn with_queen(mut self, square: Square) -> Result<QueensProblem, Error> {
        self.check_on_board("the queen at", square)?;
        insert_once(&mut self.queens, square);
        Ok(self)
    }

    /// Forbids a queen on `square`, which must be on the board. Queens attack across it.
    pub fn with_blocked(mut self, square: Square) -> Result<QueensProblem, Error> {
        self.check_on_board("the blocked square", square)?;
        insert_once(&mut self.blocked, square);
        Ok(self)
    }

    /// Demands that `symmetry` leave the set of the queens' squares unchanged.
    /// The given queens and the blocked squares need not have it themselves.
    #[must_use]
    pub fn with_symmetry(mut self, symmetry: Symmetry) -> QueensProblem {
        symmetry.add_to(&mut self.symmetries);
        self
    }

    /// Wants only the least member of each class of solutions, under the rotations and reflections
    /// that keep the whole problem. A puzzle line does not say this.
    #[must_use]
    pub fn unique(self, unique: bool) -> QueensProblem {
        QueensProblem { unique, ..self }
    }

    /// Whether only one solution of each class is wanted.
    pub fn is_unique(&self) -> bool {
        self.unique
    }

    /// The number of rows, of columns, and of queens in a solution.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The given queens, in reading order.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The squares on which no queen may stand, in reading order.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// The symmetries that a placement must have.
    pub fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    fn check_on_board(&self, what: &str, square: Square) -> Result<(), Error> {
        let size = self.size as i32;
        if (0..size).contains(&square.x()) && (0..size).contains(&square.y()) {
            return Ok(());
        }
        Err(Error::input(format!(
            "{what} {square} is off the {size}x{size} board"
        )))
    }
}
