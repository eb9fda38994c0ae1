//! What a puzzle line holds.

use crate::{Problem, QueensProblem, StarsProblem};

/// A problem of any kind. It parses from, and prints as, a puzzle line without its newline.
///
/// The line holds every constraint. It does not say which solutions count as the same
/// ([`Problem::undirected`], [`Problem::unique`]), and gives a start or an end as a clue.
///
/// ```
/// use rudrata_core::Puzzle;
///
/// let puzzle: Puzzle = "puzzle 4x4 wazir wall:2,1-1,1 16@0,3 1@0,0".parse()?;
/// assert_eq!(puzzle.to_string(), "puzzle 4x4 wazir 1@0,0 16@0,3 wall:1,1-2,1");
/// assert_eq!(puzzle.clue_count(), 3);
///
/// let puzzle: Puzzle = "puzzle 8x8-2,2 queens queen:0,0".parse()?;
/// assert!(matches!(puzzle, Puzzle::Queens(_)));
/// # Ok::<(), rudrata_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Puzzle {
    /// `puzzle BOARD PIECE WORD…`
    Tour(Problem),
    /// `puzzle BOARD queens WORD…`, where the holes of the board are the blocked squares.
    Queens(QueensProblem),
    /// `puzzle BOARD stars WORD…`, likewise.
    Stars(StarsProblem),
}

impl Puzzle {
    /// How much is given: the fixed steps, waypoints, joins and walls, or the given queens or stars.
    pub fn clue_count(&self) -> usize {
        match self {
            Puzzle::Tour(problem) => {
                let moves = problem.joins().len() + problem.walls().len();
                problem.fixed_steps().len() + problem.waypoints().len() + moves
            }
            Puzzle::Queens(problem) => problem.queens().len(),
            Puzzle::Stars(problem) => problem.stars().len(),
        }
    }
}

impl From<Problem> for Puzzle {
    fn from(problem: Problem) -> Puzzle {
        Puzzle::Tour(problem)
    }
}

impl From<QueensProblem> for Puzzle {
    fn from(problem: QueensProblem) -> Puzzle {
        Puzzle::Queens(problem)
    }
}

impl From<StarsProblem> for Puzzle {
    fn from(problem: StarsProblem) -> Puzzle {
        Puzzle::Stars(problem)
    }
}
