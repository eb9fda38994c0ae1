//! What the stars of a Star Battle must satisfy.

use super::problem::insert_once;
use crate::{Error, Square, Stars, Symmetry, limits};

/// What a puzzle line calls the regions, in the order in which they first appear.
const LETTERS: &[u8; limits::STAR_ROWS] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Which stars are wanted: so many in each row, column and region, of which no two touch, not even
/// at a corner. With one star in each, this is the game that LinkedIn calls Queens.
///
/// Constraints that contradict each other are no error. They make a problem without a solution.
///
/// ```
/// use rudrata_core::{Square, StarsProblem};
///
/// let problem = StarsProblem::new(4, 1)?.with_regions("RRGGBRGGBBYGBYYY".chars())?;
/// assert_eq!(problem.region(Square::new(0, 1)), Some(2));
/// assert!(StarsProblem::new(2, 1)?.with_regions([7, 7, 7, 7]).is_err());
/// # Ok::<(), rudrata_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StarsProblem {
    pub(crate) size: u32,
    pub(crate) each: u32,
    /// The region of each square. They are numbered in the order in which they first appear.
    pub(crate) regions: Option<Vec<u8>>,
    /// In reading order. So are the blocked squares.
    pub(crate) stars: Vec<Square>,
    pub(crate) blocked: Vec<Square>,
    pub(crate) unique: bool,
}

impl StarsProblem {
    /// Every way to put `each` stars in each of `size` rows and columns, with no regions yet.
    pub fn new(size: u32, each: u32) -> Result<StarsProblem, Error> {
        Stars::check_size(size, each)?;
        Ok(StarsProblem {
            size,
            each,
            regions: None,
            stars: Vec::new(),
            blocked: Vec::new(),
            unique: false,
        })
    }

    /// Divides the board. There is a label for each square in reading order, and equal labels make
    /// a region, connected or not. There must be as many regions as rows.
    pub fn with_regions<T: PartialEq>(
        self,
        labels: impl IntoIterator<Item = T>,
    ) -> Result<StarsProblem, Error> {
        let size = self.size as usize;
        let labels: Vec<T> = labels.into_iter().collect();
        if labels.len() != size * size {
            return Err(Error::input(format!(
                "the regions cover {} squares, but the {size}x{size} board has {}",
                labels.len(),
                size * size
            )));
        }
        let (regions, count) = numbered(&labels);
        if count != size {
            let amount = if count < size { "few" } else { "many" };
            return Err(Error::input(format!(
                "too {amount} regions: a board of {size}x{size} needs {size}, and this has {count}"
            )));
        }
        Ok(StarsProblem {
            regions: Some(regions),
            ..self
        })
    }

    /// Demands a star on `square`, which must be on the board.
    pub fn with_star(mut self, square: Square) -> Result<StarsProblem, Error> {
        self.check_on_board("the star at", square)?;
        insert_once(&mut self.stars, square);
        Ok(self)
    }

    /// Forbids a star on `square`, which must be on the board.
    pub fn with_blocked(mut self, square: Square) -> Result<StarsProblem, Error> {
        self.check_on_board("the blocked square", square)?;
        insert_once(&mut self.blocked, square);
        Ok(self)
    }

    /// Wants only the least member of each class of solutions, under the rotations and reflections
    /// that keep the whole problem. A puzzle line does not say this.
    #[must_use]
    pub fn unique(self, unique: bool) -> StarsProblem {
        StarsProblem { unique, ..self }
    }

    /// Whether only one solution of each class is wanted.
    pub fn is_unique(&self) -> bool {
        self.unique
    }

    /// The number of rows, of columns, and of regions if there are any.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// How many stars each row, column and region is to have.
    pub fn each(&self) -> u32 {
        self.each
    }

    /// Whether the board is divided into regions.
    pub fn has_regions(&self) -> bool {
        self.regions.is_some()
    }

    /// The region of a square, from 0 in the order in which regions first appear. `None` off the
    /// board, or if there are no regions.
    pub fn region(&self, square: Square) -> Option<usize> {
        Some(self.regions.as_ref()?[self.number(square)?].into())
    }

    /// What a puzzle line calls that region: `a` to `z`, then `A` to `Z`.
    pub fn region_letter(&self, square: Square) -> Option<char> {
        Some(LETTERS[self.region(square)?].into())
    }

    /// The given stars, in reading order.
    pub fn stars(&self) -> &[Square] {
        &self.stars
    }

    /// The squares on which no star may stand, in reading order.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// The least image of `stars` under the rotations and reflections that keep this problem. For a
    /// solution, it is the one that a [unique](StarsProblem::unique) problem lists for its class.
    #[must_use]
    pub fn least(&self, stars: &Stars) -> Stars {
        stars.least_under(self.equivalences())
    }

    /// The symmetries that keep the regions, the given stars and the blocked squares, the identity
    /// first.
    pub(crate) fn equivalences(&self) -> impl Iterator<Item = Symmetry> {
        Symmetry::all().filter(|symmetry| {
            let image = |square| symmetry.square(square, self.size, self.size);
            let keeps =
                |set: &[Square]| set.iter().all(|&at| set.binary_search(&image(at)).is_ok());
            let keeps_regions = |regions: &Vec<u8>| {
                let labels = self.squares().map(|square| self.region(image(square)));
                numbered(&Vec::from_iter(labels)).0 == *regions
            };
            keeps(&self.stars) && keeps(&self.blocked) && self.regions.iter().all(keeps_regions)
        })
    }

    /// All squares in reading order, blocked or not.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let size = self.size as i32;
        (0..size).flat_map(move |y| (0..size).map(move |x| Square::new(x, y)))
    }

    /// The place of `square` among those.
    pub(crate) fn number(&self, square: Square) -> Option<usize> {
        let lines = 0..self.size as i32;
        let is_on_board = lines.contains(&square.x()) && lines.contains(&square.y());
        is_on_board.then(|| (square.y() * lines.end + square.x()) as usize)
    }

    fn check_on_board(&self, what: &str, square: Square) -> Result<(), Error> {
        let size = self.size;
        let off = || Error::input(format!("{what} {square} is off the {size}x{size} board"));
        self.number(square).map(drop).ok_or_else(off)
    }
}

/// Each label's place among the different ones, and how many those are.
fn numbered<T: PartialEq>(labels: &[T]) -> (Vec<u8>, usize) {
    let mut seen = Vec::new();
    let mut number = |label| {
        let known = seen.iter().position(|&other| other == label);
        known.unwrap_or_else(|| {
            seen.push(label);
            seen.len() - 1
        }) as u8
    };
    (labels.iter().map(&mut number).collect(), seen.len())
}
