//! What a tour must satisfy, and which tours count as the same.

use std::collections::HashSet;

use crate::{Board, Error, Path, Piece, Square, Symmetry, Verdict};

/// Which tours are wanted: a board, a piece, and constraints on the steps and moves.
///
/// Constraints that contradict each other are no error. They make a problem without a solution.
///
/// ```
/// use rudrata_core::{Board, Piece, Problem, Square, tours};
///
/// let problem = Problem::new(Board::new(4, 4)?, Piece::wazir())
///     .with_start(Square::new(0, 0))?
///     .with_wall(Square::new(0, 0), Square::new(1, 0))?;
/// let tour = tours::solve(&problem)?.unwrap();
/// assert_eq!(tour.squares().nth(1), Some(Square::new(0, 1)));
/// # Ok::<(), rudrata_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    pub(crate) board: Board,
    pub(crate) piece: Piece,
    pub(crate) start: Option<Square>,
    pub(crate) end: Option<Square>,
    pub(crate) beginning: Option<Path>,
    pub(crate) clues: Vec<(usize, Square)>,
    pub(crate) waypoints: Vec<Square>,
    /// In reading order, within each pair and among them. So are the walls.
    pub(crate) joins: Vec<[Square; 2]>,
    pub(crate) walls: Vec<[Square; 2]>,
    /// In the order of `Symmetry::named`.
    pub(crate) symmetries: Vec<Symmetry>,
    pub(crate) closed: bool,
    pub(crate) undirected: bool,
    pub(crate) unique: bool,
}

impl Problem {
    /// Every path of `piece` over all of `board`, from every start and in both directions.
    pub fn new(board: Board, piece: Piece) -> Problem {
        Problem {
            board,
            piece,
            start: None,
            end: None,
            beginning: None,
            clues: Vec::new(),
            waypoints: Vec::new(),
            joins: Vec::new(),
            walls: Vec::new(),
            symmetries: Vec::new(),
            closed: false,
            undirected: false,
            unique: false,
        }
    }

    /// Every way to finish `beginning`. A path that has a fault is an error.
    pub fn continuing(beginning: Path) -> Result<Problem, Error> {
        Problem::new(beginning.board().clone(), beginning.piece().clone()).with_beginning(beginning)
    }

    /// Demands that the tour begin with `beginning`, in place of any earlier one. A path that has a
    /// fault, another board or another piece is an error.
    pub fn with_beginning(self, beginning: Path) -> Result<Problem, Error> {
        if let Verdict::Invalid(fault) = beginning.verdict() {
            return Err(Error::input(format!(
                "the path cannot be continued: {fault}"
            )));
        }
        if *beginning.board() != self.board || *beginning.piece() != self.piece {
            return Err(Error::input(format!(
                "the path is of {} on {}, but the problem of {} on {}",
                beginning.piece(),
                beginning.board(),
                self.piece,
                self.board
            )));
        }
        Ok(Problem {
            beginning: Some(beginning),
            ..self
        })
    }

    /// Fixes the first square, which must be a square of the board.
    pub fn with_start(self, start: Square) -> Result<Problem, Error> {
        Ok(Problem {
            start: Some(self.on_board(start)?),
            ..self
        })
    }

    /// Fixes the last square, which must be a square of the board.
    pub fn with_end(self, end: Square) -> Result<Problem, Error> {
        Ok(Problem {
            end: Some(self.on_board(end)?),
            ..self
        })
    }

    /// Demands that `step`, counted from 1, lands on `square`. The board must have both.
    pub fn with_clue(mut self, step: usize, square: Square) -> Result<Problem, Error> {
        let last = self.board.square_count();
        if !(1..=last).contains(&step) {
            return Err(Error::input(format!(
                "there is no step {step}: the steps run from 1 to {last}"
            )));
        }
        self.clues.push((step, self.on_board(square)?));
        Ok(self)
    }

    /// Demands that the tour pass `square` after the waypoints so far. The same square twice is an
    /// error.
    pub fn with_waypoint(mut self, square: Square) -> Result<Problem, Error> {
        if self.waypoints.contains(&square) {
            return Err(given_twice(square));
        }
        self.waypoints.push(self.on_board(square)?);
        Ok(self)
    }

    /// Like [`with_waypoint`](Problem::with_waypoint) for each square in turn, and far quicker for
    /// many.
    pub(crate) fn with_waypoints(mut self, squares: Vec<Square>) -> Result<Problem, Error> {
        let mut seen: HashSet<Square> = self.waypoints.iter().copied().collect();
        for square in squares {
            if !seen.insert(square) {
                return Err(given_twice(square));
            }
            self.waypoints.push(self.on_board(square)?);
        }
        Ok(self)
    }

    /// Demands a move between two squares, in either direction. They must be a move apart.
    pub fn with_join(mut self, one: Square, other: Square) -> Result<Problem, Error> {
        let join = self.as_move(one, other)?;
        insert_once(&mut self.joins, join);
        Ok(self)
    }

    /// Forbids the move between two squares, in both directions. They must be a move apart.
    pub fn with_wall(mut self, one: Square, other: Square) -> Result<Problem, Error> {
        let wall = self.as_move(one, other)?;
        insert_once(&mut self.walls, wall);
        Ok(self)
    }

    /// Demands that `symmetry` leave the tour's set of moves unchanged, taken without direction.
    #[must_use]
    pub fn with_symmetry(mut self, symmetry: Symmetry) -> Problem {
        symmetry.add_to(&mut self.symmetries);
        self
    }

    /// Wants only closed tours, and counts all spellings of one cycle as the same.
    #[must_use]
    pub fn closed(self, closed: bool) -> Problem {
        Problem { closed, ..self }
    }

    /// Counts a path and its reverse as the same.
    #[must_use]
    pub fn undirected(self, undirected: bool) -> Problem {
        Problem { undirected, ..self }
    }

    /// Counts a path as the same as its images under the symmetries, with or without reversal, that
    /// keep the problem.
    #[must_use]
    pub fn unique(self, unique: bool) -> Problem {
        Problem { unique, ..self }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece.
    pub fn piece(&self) -> &Piece {
        &self.piece
    }

    /// The squares that a tour must pass in this order.
    pub fn waypoints(&self) -> &[Square] {
        &self.waypoints
    }

    /// The moves that a tour must make, in reading order.
    pub fn joins(&self) -> &[[Square; 2]] {
        &self.joins
    }

    /// The moves that a tour must not make, in reading order.
    pub fn walls(&self) -> &[[Square; 2]] {
        &self.walls
    }

    /// The symmetries that a tour must have.
    pub fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    /// Every step, counted from 1, that must land on a given square: the start, the end, the
    /// beginning and the clues. They come in ascending order, each once.
    pub fn fixed_steps(&self) -> Vec<(usize, Square)> {
        let mut steps = self.clues.clone();
        steps.extend(self.start.map(|start| (1, start)));
        steps.extend(self.end.map(|end| (self.board.square_count(), end)));
        if let Some(beginning) = &self.beginning {
            steps.extend((1..).zip(beginning.squares()));
        }
        steps.sort_unstable();
        steps.dedup();
        steps
    }

    /// The path that a tour must begin with.
    pub fn beginning(&self) -> Option<&Path> {
        self.beginning.as_ref()
    }

    /// Whether only closed tours are wanted.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Whether a path and its reverse count as the same.
    pub fn is_undirected(&self) -> bool {
        self.undirected
    }

    /// Whether a path and its symmetric images count as the same.
    pub fn is_unique(&self) -> bool {
        self.unique
    }

    /// Fails if the problem asks for what is not implemented for hexagons: unique tours, or a
    /// symmetry other than the half turn and the two diagonals. The functions that search for tours
    /// fail in the same way.
    ///
    /// ```
    /// use rudrata_core::{Board, Piece, Problem, Symmetry};
    ///
    /// let problem = Problem::new(Board::hexagon(3)?, Piece::hex());
    /// problem.clone().with_symmetry(Symmetry::HALF_TURN).check_supported()?;
    /// assert!(problem.unique(true).check_supported().is_err());
    /// # Ok::<(), rudrata_core::Error>(())
    /// ```
    pub fn check_supported(&self) -> Result<(), Error> {
        if let Some(symmetry) = self.symmetries.iter().find(|one| !one.suits(&self.piece)) {
            return Err(Error::input(format!(
                "the {symmetry} symmetry is not implemented for hexagons: half-turn, diagonal and \
                 antidiagonal are"
            )));
        }
        if self.unique && self.piece.is_hex() {
            return Err(Error::input(
                "unique tours are not implemented for hexagons",
            ));
        }
        Ok(())
    }

    /// Refuses a problem that cannot be listed, counted or estimated.
    pub(crate) fn check_listable(&self) -> Result<(), Error> {
        self.check_supported()?;
        self.board.check_listable()
    }

    fn on_board(&self, square: Square) -> Result<Square, Error> {
        if !self.board.contains(square) {
            return Err(Error::input(format!("{square} is no square of the board")));
        }
        Ok(square)
    }

    fn as_move(&self, one: Square, other: Square) -> Result<[Square; 2], Error> {
        if !self.piece.joins(self.on_board(one)?, self.on_board(other)?) {
            return Err(Error::input(format!(
                "{one}-{other} is no move of the piece {}",
                self.piece
            )));
        }
        Ok([one.min(other), one.max(other)])
    }
}

fn given_twice(waypoint: Square) -> Error {
    Error::input(format!("the waypoint {waypoint} is given twice"))
}

/// Keeps `sorted` so, and each item in it once.
pub(super) fn insert_once<T: Ord>(sorted: &mut Vec<T>, new: T) {
    if let Err(place) = sorted.binary_search(&new) {
        sorted.insert(place, new);
    }
}
