//! The symmetries that a record has.

use crate::{Path, Placement, Square, Stars, Symmetry, Verdict};

impl Path {
    /// The symmetries of the board that leave the path's set of moves unchanged, taken without
    /// direction, in the order in which a puzzle line writes them. On hexagons, only those that a
    /// problem [supports](crate::Problem::check_supported) are looked for.
    ///
    /// If `closed`, a closed tour's closing move is one of its moves. That never takes a symmetry
    /// away, and makes all spellings of one cycle agree.
    ///
    /// ```
    /// use rudrata_core::{Record, Symmetry};
    ///
    /// let Record::Path(ring) = "path 3x2 wazir 0,0 11233".parse()? else { unreachable!() };
    /// assert_eq!(ring.symmetries(false), [Symmetry::TOP_BOTTOM]);
    /// assert_eq!(ring.symmetries(true).len(), 3);
    /// # Ok::<(), rudrata_core::Error>(())
    /// ```
    pub fn symmetries(&self, closed: bool) -> Vec<Symmetry> {
        let undirected = |one: Square, other: Square| [one.min(other), one.max(other)];
        let mut moves = Vec::with_capacity(self.square_count());
        let pairs = self.squares().zip(self.squares().skip(1));
        moves.extend(pairs.map(|(from, to)| undirected(from, to)));
        // A lone square stands for itself.
        if moves.is_empty() || (closed && self.verdict() == Verdict::Closed) {
            moves.push(undirected(self.end(), self.start()));
        }
        moves.sort_unstable();
        let board = self.board();
        let keeps_moves = |symmetry: &Symmetry| {
            moves.iter().all(|&[one, other]| {
                let image = undirected(symmetry.on(board, one), symmetry.on(board, other));
                moves.binary_search(&image).is_ok()
            })
        };
        Symmetry::named()
            .filter(|symmetry| symmetry.suits(self.piece()))
            .filter(keeps_moves)
            .filter(|&symmetry| Symmetry::of(board).any(|kept| kept == symmetry))
            .collect()
    }
}

impl Placement {
    /// The symmetries that leave the set of the queens' squares unchanged, in the order in which a
    /// puzzle line writes them.
    ///
    /// ```
    /// use rudrata_core::{Record, Symmetry};
    ///
    /// let Record::Queens(placement) = "queens 4 1,3,0,2".parse()? else { unreachable!() };
    /// assert_eq!(placement.symmetries(), [Symmetry::HALF_TURN, Symmetry::QUARTER_TURN]);
    /// # Ok::<(), rudrata_core::Error>(())
    /// ```
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let queens = self.queens();
        let keeps_queens = |symmetry: &Symmetry| {
            queens.iter().all(|&queen| {
                let image = symmetry.square(queen, self.size(), self.size());
                queens.binary_search(&image).is_ok()
            })
        };
        Symmetry::named().filter(keeps_queens).collect()
    }
}

impl Stars {
    /// The symmetries that leave the set of their squares unchanged, in the order in which a puzzle
    /// line writes them.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let keeps_stars = |&symmetry: &Symmetry| self.image(symmetry).as_ref() == Some(self);
        Symmetry::named().filter(keeps_stars).collect()
    }
}
