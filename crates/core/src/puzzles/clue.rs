//! What can be written into a puzzle, and a puzzle with other things written in.

use std::fmt;

use crate::{Error, Problem, Puzzle, QueensProblem, Square, StarsProblem};

/// One thing that is given in a puzzle, or written into it. It prints as a word of a puzzle line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// The tour lands on the square on this step, from 1.
    Step(usize, Square),
    /// The tour passes the square, in its turn among the waypoints.
    Waypoint(Square),
    /// The tour moves between two squares, which are in reading order.
    Join(Square, Square),
    /// A queen stands on the square.
    Queen(Square),
    /// A star stands on the square.
    Star(Square),
    /// No star does. A puzzle line says so by a hole in its board.
    Cross(Square),
}

impl Clue {
    /// Its square, or both of a join.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let second = match self {
            Clue::Join(_, other) => Some(other),
            _ => None,
        };
        std::iter::once(self.square()).chain(second)
    }

    /// Its square, or the first of the two.
    pub(super) fn square(self) -> Square {
        let (Clue::Step(_, square)
        | Clue::Waypoint(square)
        | Clue::Join(square, _)
        | Clue::Queen(square)
        | Clue::Star(square)
        | Clue::Cross(square)) = self;
        square
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Clue::Step(step, square) => write!(f, "{step}@{square}"),
            Clue::Waypoint(square) => write!(f, "via:{square}"),
            Clue::Join(one, other) => write!(f, "join:{one}-{other}"),
            Clue::Queen(square) => write!(f, "queen:{square}"),
            Clue::Star(square) => write!(f, "star:{square}"),
            Clue::Cross(square) => write!(f, "-{square}"),
        }
    }
}

/// The puzzle with a player's entries written in, on any squares. They may be wrong, which
/// [`hints`](super::hints) then tells. It fails if one is off the board, or belongs to another game.
///
/// ```
/// use rudrata_core::Square;
/// use rudrata_core::puzzles::{self, Clue};
///
/// let puzzle = "puzzle 3x3 wazir 1@0,0 9@2,2".parse()?;
/// let played = puzzles::with_entries(&puzzle, &[Clue::Step(5, Square::new(1, 1))])?;
/// assert_eq!(played.clue_count(), 3);
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn with_entries(puzzle: &Puzzle, entries: &[Clue]) -> Result<Puzzle, Error> {
    entries.iter().try_fold(puzzle.clone(), |puzzle, &entry| {
        Ok(match (puzzle, entry) {
            (Puzzle::Tour(tour), Clue::Step(step, square)) => tour.with_clue(step, square)?.into(),
            (Puzzle::Tour(tour), Clue::Waypoint(square)) => tour.with_waypoint(square)?.into(),
            (Puzzle::Tour(tour), Clue::Join(one, other)) => tour.with_join(one, other)?.into(),
            (Puzzle::Queens(queens), Clue::Queen(square)) => queens.with_queen(square)?.into(),
            (Puzzle::Stars(stars), Clue::Star(square)) => stars.with_star(square)?.into(),
            (Puzzle::Stars(stars), Clue::Cross(square)) => stars.with_blocked(square)?.into(),
            _ => return Err(Error::input(format!("{entry} has no place in this puzzle"))),
        })
    })
}

/// The clues of a puzzle. Walls, regions, the blocked squares of queens and symmetries belong to its
/// board and its rules.
pub(super) fn clues_of(puzzle: &Puzzle) -> Vec<Clue> {
    match puzzle {
        Puzzle::Tour(problem) => {
            let steps = problem.fixed_steps().into_iter();
            let steps = steps.map(|(step, square)| Clue::Step(step, square));
            let waypoints = problem.waypoints().iter().copied().map(Clue::Waypoint);
            let joins = problem.joins().iter();
            let joins = joins.map(|&[one, other]| Clue::Join(one, other));
            steps.chain(waypoints).chain(joins).collect()
        }
        Puzzle::Queens(problem) => problem.queens().iter().copied().map(Clue::Queen).collect(),
        Puzzle::Stars(problem) => {
            let crosses = problem.blocked().iter().copied().map(Clue::Cross);
            problem
                .stars()
                .iter()
                .copied()
                .map(Clue::Star)
                .chain(crosses)
                .collect()
        }
    }
}

/// The same puzzle with just these clues. Those of one kind must be in the order of a puzzle line.
pub(super) fn with_only(puzzle: &Puzzle, clues: &[Clue]) -> Puzzle {
    let mut steps = Vec::new();
    let mut waypoints = Vec::new();
    let mut joins = Vec::new();
    let mut queens = Vec::new();
    let mut stars = Vec::new();
    let mut blocked = Vec::new();
    for &clue in clues {
        match clue {
            Clue::Step(step, square) => steps.push((step, square)),
            Clue::Waypoint(square) => waypoints.push(square),
            Clue::Join(one, other) => joins.push([one, other]),
            Clue::Queen(square) => queens.push(square),
            Clue::Star(square) => stars.push(square),
            Clue::Cross(square) => blocked.push(square),
        }
    }
    match puzzle {
        Puzzle::Tour(problem) => Puzzle::Tour(Problem {
            start: None,
            end: None,
            beginning: None,
            clues: steps,
            waypoints,
            joins,
            ..problem.clone()
        }),
        Puzzle::Queens(problem) => Puzzle::Queens(QueensProblem {
            queens,
            ..problem.clone()
        }),
        Puzzle::Stars(problem) => Puzzle::Stars(StarsProblem {
            stars,
            blocked,
            ..problem.clone()
        }),
    }
}
