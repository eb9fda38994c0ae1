//! The shape of a board's cells, and where each lies in a picture or in rows of text.
//!
//! ```text
//! 0,0 1,0 2,0          0,0 1,0 2,0
//! 0,1 1,1 2,1            0,1 1,1 2,1
//! 0,2 1,2 2,2              0,2 1,2 2,2
//! ```
//!
//! Lengths are in cells: neighbours in a row have their centres 1 apart, and that of 0,0 is the
//! origin.

use std::ops::Range;

use rudrata_core::{Piece, Square};

use crate::geometry::Size;

/// To the right, and down.
pub type Point = [f64; 2];

/// √3 / 2, in as few decimals as a picture prints, so that its relative moves add up exactly.
const HEXAGON_ROW: f64 = 0.866;

const SQUARE_CORNERS: [Point; 4] = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
const HEXAGON_CORNERS: [Point; 6] = [
    [-0.5, -0.289],
    [0.0, -0.577],
    [0.5, -0.289],
    [0.5, 0.289],
    [0.0, 0.577],
    [-0.5, 0.289],
];

const SQUARE_NEIGHBOURS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
const HEXAGON_NEIGHBOURS: [(i32, i32); 6] = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tiling {
    Squares,
    Hexagons,
}

impl Tiling {
    /// The cells that `piece` moves on. Queens have no piece.
    pub fn of(piece: Option<&Piece>) -> Tiling {
        if piece.is_some_and(Piece::is_hex) {
            Tiling::Hexagons
        } else {
            Tiling::Squares
        }
    }

    pub fn centre(self, square: Square) -> Point {
        let x = f64::from(square.x());
        let y = f64::from(square.y());
        match self {
            Tiling::Squares => [x, y],
            Tiling::Hexagons => [x + y / 2.0, y * HEXAGON_ROW],
        }
    }

    /// The corners of a cell, clockwise, seen from its centre.
    pub fn corners(self) -> &'static [Point] {
        match self {
            Tiling::Squares => &SQUARE_CORNERS,
            Tiling::Hexagons => &HEXAGON_CORNERS,
        }
    }

    /// The way to the cell beyond each side. Side `n` runs from corner `n` to the next.
    pub fn neighbours(self) -> &'static [(i32, i32)] {
        match self {
            Tiling::Squares => &SQUARE_NEIGHBOURS,
            Tiling::Hexagons => &HEXAGON_NEIGHBOURS,
        }
    }

    /// Which of two or three shades a cell has, such that no two that share a side have the same.
    pub fn shade(self, square: Square) -> usize {
        let shades = self.neighbours().len() as i32 / 2;
        (square.x() - square.y()).rem_euclid(shades) as usize
    }

    /// The ends of the side that two cells share, if they do.
    pub fn side(self, [one, other]: [Square; 2]) -> Option<[Point; 2]> {
        let mut neighbours = self.neighbours().iter();
        let side = neighbours.position(|&way| one.offset(way) == other)?;
        let [x, y] = self.centre(one);
        let corner = |index: usize| self.corners()[index % self.corners().len()];
        Some([corner(side), corner(side + 1)].map(|[right, down]| [x + right, y + down]))
    }

    /// The top left corner of the box around some cells, and its width and height.
    pub fn bounds(self, cells: impl IntoIterator<Item = Square>) -> [Point; 2] {
        let mut least = [f64::MAX; 2];
        let mut most = [f64::MIN; 2];
        for centre in cells.into_iter().map(|cell| self.centre(cell)) {
            least = [0, 1].map(|axis| least[axis].min(centre[axis]));
            most = [0, 1].map(|axis| most[axis].max(centre[axis]));
        }
        let half = [0.5, -self.corners()[1][1]];
        [
            [0, 1].map(|axis| least[axis] - half[axis]),
            [0, 1].map(|axis| most[axis] - least[axis] + 2.0 * half[axis]),
        ]
    }
}

/// The cells of a board that are drawn. Those of squares are its whole rectangle. A honeycomb
/// leaves out the holes at the ends of its rows, as long as the rest still shows its rectangle.
#[derive(Clone, Debug)]
pub struct Outline {
    pub tiling: Tiling,
    /// The columns of each row.
    rows: Vec<Range<i32>>,
}

impl Outline {
    pub fn new(tiling: Tiling, size: Size, is_hole: impl Fn(Square) -> bool) -> Outline {
        let whole = 0..size.width as i32;
        let trimmed = |y| {
            let is_cell = |&x: &i32| !is_hole(Square::new(x, y));
            Some(whole.clone().find(is_cell)?..whole.clone().rfind(is_cell)? + 1)
        };
        let shows_rectangle = |rows: &Vec<Range<i32>>| {
            let has_row = |test: &dyn Fn(&Range<i32>) -> bool| rows.iter().any(test);
            // Only neighbours in a row show how wide a cell is.
            has_row(&|row| row.start == 0)
                && has_row(&|row| row.end == whole.end)
                && has_row(&|row| row.len() > 1)
        };
        let rows = match tiling {
            Tiling::Squares => None,
            Tiling::Hexagons => (0..size.height as i32).map(trimmed).collect(),
        };
        let rows = rows.filter(shows_rectangle);
        Outline {
            tiling,
            rows: rows.unwrap_or_else(|| vec![whole; size.height as usize]),
        }
    }

    /// That of a board with these `holes`, which are in reading order.
    pub fn around(tiling: Tiling, size: Size, holes: &[Square]) -> Outline {
        Outline::new(tiling, size, |square| holes.binary_search(&square).is_ok())
    }

    pub fn contains(&self, square: Square) -> bool {
        let row = self.rows.get(square.y() as usize);
        row.is_some_and(|row| row.contains(&square.x()))
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Square> + '_ {
        self.rows().flat_map(|(_, cells)| cells)
    }

    /// The first and the last cell of each row.
    pub fn row_ends(&self) -> impl Iterator<Item = [Square; 2]> + '_ {
        let ends =
            |(y, row): (i32, &Range<i32>)| [row.start, row.end - 1].map(|x| Square::new(x, y));
        (0..).zip(&self.rows).map(ends)
    }

    /// As [`Tiling::bounds`].
    pub fn bounds(&self) -> [Point; 2] {
        self.tiling.bounds(self.row_ends().flatten())
    }

    /// For each row, by how many half cells it is indented, and its cells.
    pub fn rows(&self) -> impl Iterator<Item = (usize, impl Iterator<Item = Square>)> + '_ {
        let [[left, _], _] = self.bounds();
        self.row_ends().map(move |[first, last]| {
            let indent = 2.0 * (self.tiling.centre(first)[0] - 0.5 - left);
            let cells = (first.x()..=last.x()).map(move |x| Square::new(x, first.y()));
            (indent as usize, cells)
        })
    }
}

/// The width to which staggered rows pad their cells, with `gap` spaces between them: half a cell
/// is then a whole number of letters, and at least two.
pub fn staggered_width(width: usize, gap: usize) -> usize {
    (width + gap).next_multiple_of(2).max(4) - gap
}
