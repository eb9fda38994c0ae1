//! The rows and columns that the given queens leave free, and the queens that have been added to
//! them.

use crate::{Placement, Square};

pub(super) struct Position {
    pub(super) size: u32,
    /// Added queen `i` stands in `rows[i]` and `columns[i]`. Those from `added` on are vacant.
    pub(super) rows: Vec<u32>,
    pub(super) columns: Vec<u32>,
    pub(super) added: usize,
    /// A bit for each diagonal that holds a queen, given or added.
    diagonals: Vec<u64>,
    /// In reading order.
    blocked: Vec<Square>,
}

impl Position {
    pub(super) fn new(given: &Placement, blocked: &[Square]) -> Position {
        let size = given.size();
        let mut position = Position {
            size,
            rows: given.lines_without_queen(Square::y),
            columns: given.lines_without_queen(Square::x),
            added: 0,
            diagonals: vec![0; (4 * size as usize).div_ceil(64)],
            blocked: blocked.to_vec(),
        };
        for queen in given.queens() {
            position.toggle(queen.y() as u32, queen.x() as u32);
        }
        position
    }

    /// The number of queens that a completion adds.
    pub(super) fn len(&self) -> usize {
        self.rows.len()
    }

    /// Whether this square is not blocked, and no queen shares a diagonal with it.
    #[inline]
    pub(super) fn is_safe(&self, row: u32, column: u32) -> bool {
        let [rising, falling] = self.diagonals_of(row, column);
        !(self.is_held(rising) | self.is_held(falling)) && !self.is_blocked(row, column)
    }

    #[inline]
    pub(super) fn is_blocked(&self, row: u32, column: u32) -> bool {
        let square = Square::new(column as i32, row as i32);
        self.blocked.binary_search(&square).is_ok()
    }

    #[inline]
    pub(super) fn is_held(&self, diagonal: usize) -> bool {
        self.diagonals[diagonal / 64] >> (diagonal % 64) & 1 == 1
    }

    /// Adds a queen in the vacant row and column that have these indices.
    pub(super) fn push(&mut self, (row, column): (usize, usize)) {
        self.rows.swap(self.added, row);
        self.columns.swap(self.added, column);
        self.toggle(self.rows[self.added], self.columns[self.added]);
        self.added += 1;
    }

    /// Undoes the last `push`, which had these indices, and its reordering too.
    pub(super) fn pop(&mut self, (row, column): (usize, usize)) {
        self.added -= 1;
        self.toggle(self.rows[self.added], self.columns[self.added]);
        self.rows.swap(self.added, row);
        self.columns.swap(self.added, column);
    }

    /// Moves an added queen to the first vacant row, and to its own or a vacant column. The row
    /// that it leaves becomes the first vacant one.
    pub(super) fn relocate(&mut self, queen: usize, column: usize) {
        self.toggle(self.rows[queen], self.columns[queen]);
        self.rows.swap(queen, self.added);
        self.columns.swap(queen, column);
        self.toggle(self.rows[queen], self.columns[queen]);
    }

    /// Takes all added queens off.
    pub(super) fn clear(&mut self) {
        for queen in (0..self.added).rev() {
            self.pop((queen, queen));
        }
    }

    /// The added queens.
    pub(super) fn queens(&self) -> impl Iterator<Item = Square> {
        self.rows
            .iter()
            .zip(&self.columns)
            .take(self.added)
            .map(|(&y, &x)| Square::new(x as i32, y as i32))
    }

    fn toggle(&mut self, row: u32, column: u32) {
        for diagonal in self.diagonals_of(row, column) {
            self.diagonals[diagonal / 64] ^= 1 << (diagonal % 64);
        }
    }

    #[inline]
    pub(super) fn diagonals_of(&self, row: u32, column: u32) -> [usize; 2] {
        [
            (row + column) as usize,
            (3 * self.size + column - row) as usize,
        ]
    }
}
