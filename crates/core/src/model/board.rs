//! Rectangles with holes.

use std::sync::Arc;

use crate::{Error, Square, limits};

/// A rectangle of at least one square, possibly with holes. It takes memory for its holes only, and
/// is cheap to clone.
///
/// It parses from, and prints as, `8x8-0,0-7,7`. It also parses from `hexagon:5`.
///
/// ```
/// use rudrata_core::{Board, Square};
///
/// let ring = Board::with_holes(3, 3, [Square::new(1, 1)])?;
/// assert_eq!(ring, "3x3-1,1".parse()?);
/// assert_eq!(ring.square_count(), 8);
/// assert!(!ring.contains(Square::new(1, 1)));
/// # Ok::<(), rudrata_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: u32,
    height: u32,
    /// In reading order.
    holes: Arc<[Square]>,
}

impl Board {
    /// A board without holes.
    pub fn new(width: u32, height: u32) -> Result<Board, Error> {
        Board::with_holes(width, height, [])
    }

    /// A board with holes, given in any order. A hole off the board or given twice is an error.
    pub fn with_holes(
        width: u32,
        height: u32,
        holes: impl IntoIterator<Item = Square>,
    ) -> Result<Board, Error> {
        check_area(width, height)?;
        let mut holes: Vec<Square> = holes.into_iter().collect();
        holes.sort_unstable();
        let board = Board {
            width,
            height,
            holes: holes.into(),
        };
        if let Some(hole) = board.holes.iter().find(|&&hole| board.cell(hole).is_none()) {
            return Err(Error::input(format!(
                "the hole {hole} is off the {width}x{height} board"
            )));
        }
        if let Some(twice) = board.holes.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Error::input(format!(
                "the hole {} is given twice",
                twice[0]
            )));
        }
        if board.square_count() == 0 {
            return Err(Error::input("the board has no squares"));
        }
        Ok(board)
    }

    /// A hexagon with `side` cells a side, for [`Piece::hex`](crate::Piece::hex): a square board
    /// without its top left and bottom right corners.
    ///
    /// ```
    /// use rudrata_core::Board;
    ///
    /// assert_eq!(Board::hexagon(2)?.to_string(), "3x3-0,0-2,2");
    /// assert_eq!("hexagon:5".parse::<Board>()?.square_count(), 61);
    /// # Ok::<(), rudrata_core::Error>(())
    /// ```
    pub fn hexagon(side: u32) -> Result<Board, Error> {
        let width = side.saturating_mul(2).saturating_sub(1);
        check_area(width, width)?;
        let corner = side as i32 - 1;
        let last = width as i32 - 1;
        let top_left = (0..corner).flat_map(|y| (0..corner - y).map(move |x| (x, y)));
        let both = top_left.flat_map(|(x, y)| [(x, y), (last - x, last - y)]);
        Board::with_holes(width, width, both.map(|(x, y)| Square::new(x, y)))
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The holes, in reading order.
    pub fn holes(&self) -> &[Square] {
        &self.holes
    }

    /// The number of squares, holes left out.
    #[inline]
    pub fn square_count(&self) -> usize {
        self.cell_count() - self.holes.len()
    }

    /// Whether `square` is on the board and no hole.
    pub fn contains(&self, square: Square) -> bool {
        self.cell(square).is_some() && self.holes.binary_search(&square).is_err()
    }

    /// The squares in reading order, holes left out.
    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        (0..self.cell_count())
            .map(|cell| self.square_at(cell))
            .filter(|&square| self.contains(square))
    }

    /// The number of cells. A cell is a square or a hole.
    #[inline]
    pub(crate) fn cell_count(&self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The place of `square` among the cells in reading order, or `None` outside the rectangle.
    #[inline]
    pub(crate) fn cell(&self, square: Square) -> Option<usize> {
        let x = u32::try_from(square.x()).ok()?;
        let y = u32::try_from(square.y()).ok()?;
        (x < self.width && y < self.height).then(|| y as usize * self.width as usize + x as usize)
    }

    pub(crate) fn square_at(&self, cell: usize) -> Square {
        Square::new(
            (cell % self.width as usize) as i32,
            (cell / self.width as usize) as i32,
        )
    }

    /// The place of `square` among [`Board::squares`].
    pub(crate) fn rank(&self, square: Square) -> Option<usize> {
        Some(self.cell(square)? - self.holes.binary_search(&square).err()?)
    }

    /// Refuses a board that is too large for listing, counting and estimating.
    pub(crate) fn check_listable(&self) -> Result<(), Error> {
        if self.square_count() <= limits::SQUARES_TO_LIST {
            return Ok(());
        }
        let what = format!("a board of {}x{}", self.width, self.height);
        Err(Error::limit(
            what,
            limits::SQUARES_TO_LIST,
            "squares for listing, counting and estimating",
        ))
    }
}

fn check_area(width: u32, height: u32) -> Result<(), Error> {
    if u64::from(width) * u64::from(height) <= limits::SQUARES as u64 {
        return Ok(());
    }
    let what = format!("a board of {width}x{height}");
    Err(Error::limit(what, limits::SQUARES, "squares"))
}
