//! The solution that stands for a class.

use super::reduce::{equivalences, reduce};
use crate::{Placement, QueensProblem};

impl QueensProblem {
    /// The least image of `placement` under the rotations and reflections that keep this problem.
    /// For a solution, it is the one that a [unique](QueensProblem::unique) problem lists for its
    /// class.
    ///
    /// ```
    /// use rudrata_core::{Placement, QueensProblem, Square};
    ///
    /// let right = Placement::new(5, [Square::new(4, 4)])?;
    /// let problem = QueensProblem::new(5)?.with_blocked(Square::new(2, 0))?;
    /// assert_eq!(problem.least(&right).queens(), [Square::new(0, 4)]);
    /// # Ok::<(), rudrata_core::Error>(())
    /// ```
    #[must_use]
    pub fn least(&self, placement: &Placement) -> Placement {
        let size = placement.size();
        let symmetries = reduce(self).map(|vacancies| equivalences(&vacancies));
        let mut least = placement.clone();
        for symmetry in symmetries.unwrap_or_default() {
            let queens = placement.queens().iter();
            let queens = queens.map(|&queen| symmetry.square(queen, size, size));
            if let Ok(image) = Placement::new(size, queens)
                && image.queens() < least.queens()
            {
                least = image;
            }
        }
        least
    }
}
