//! Stars on a square board, by the rules or not.

use super::Symmetry;
use crate::{Error, Square, limits};

/// Stars on a square board that wants [so many](Stars::each) in each row and column, of which no
/// two touch.
///
/// They need not be complete or legal: see [`Stars::verdict`]. They print as a line of the line
/// format, without the newline.
///
/// ```
/// use rudrata_core::{Square, Stars, Verdict};
///
/// let squares = [2, 0, 3, 1].into_iter().zip(0..).map(|(x, y)| Square::new(x, y));
/// let stars = Stars::new(4, 1, squares)?;
/// assert_eq!(stars.verdict(), Verdict::Valid);
/// assert_eq!(stars.least().to_string(), "stars 4 1 1,3,0,2");
/// # Ok::<(), rudrata_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stars {
    size: u32,
    each: u32,
    /// In reading order.
    squares: Vec<Square>,
}

impl Stars {
    /// Stars, in any order, on a board of `size` rows and columns that wants `each` in each.
    ///
    /// A star beyond the last column is a fault. One off any other side is an error, since no line
    /// can hold it.
    pub fn new(
        size: u32,
        each: u32,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Stars, Error> {
        Stars::check_size(size, each)?;
        let mut squares: Vec<Square> = squares.into_iter().collect();
        let has_no_row = |star: &&Square| star.x() < 0 || !(0..size as i32).contains(&star.y());
        if let Some(star) = squares.iter().find(has_no_row) {
            return Err(Error::input(format!(
                "the star at {star} is off the {size}x{size} board"
            )));
        }
        squares.sort_unstable();
        Ok(Stars {
            size,
            each,
            squares,
        })
    }

    pub(crate) fn check_size(size: u32, each: u32) -> Result<(), Error> {
        if size == 0 {
            return Err(Error::input("the board has no squares"));
        }
        if size as usize > limits::STAR_ROWS {
            let what = format_args!("N = {size}");
            return Err(Error::limit(what, limits::STAR_ROWS, "rows for stars"));
        }
        if !(1..=size).contains(&each) {
            return Err(Error::input(format!(
                "a row of the {size}x{size} board takes from 1 to {size} stars, not {each}"
            )));
        }
        Ok(())
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// How many stars each row and each column of a solution has.
    pub fn each(&self) -> u32 {
        self.each
    }

    /// The stars, in reading order.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The least of their rotations and reflections. Two records have the same one exactly when
    /// they are in one class.
    #[must_use]
    pub fn least(&self) -> Stars {
        self.least_under(Symmetry::all())
    }

    pub(crate) fn least_under(&self, symmetries: impl Iterator<Item = Symmetry>) -> Stars {
        let images = symmetries.filter_map(|symmetry| self.image(symmetry));
        let least = images.min_by(|a, b| a.squares.cmp(&b.squares));
        least.unwrap_or_else(|| self.clone())
    }

    /// `None` if a star that is off the board would leave the rows.
    pub(crate) fn image(&self, symmetry: Symmetry) -> Option<Stars> {
        let image = |&star: &Square| symmetry.square(star, self.size, self.size);
        Stars::new(self.size, self.each, self.squares.iter().map(image)).ok()
    }
}
