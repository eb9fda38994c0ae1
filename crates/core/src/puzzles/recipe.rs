//! What kind of puzzle is to be made.

use super::encoding::board_of;
use super::level::Level;
use crate::{Error, ErrorKind, Puzzle, Square, Symmetry};

/// After so many attempts that fail, a recipe gets fewer walls.
const ATTEMPTS_WITH_ALL_WALLS: u64 = 40;

/// What the clues of a tour say, besides its first and last steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ClueKind {
    /// On which square a step lands, as in Hidato and Numbrix.
    #[default]
    Steps,
    /// In which order some squares are passed, as in Zip.
    Waypoints,
}

/// What [`make`](super::make) or [`generate`](super::generate) is to make.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recipe {
    pub(super) kind: ClueKind,
    pub(super) level: Option<Level>,
    pub(super) clues: usize,
    pub(super) walls: usize,
    pub(super) symmetry: Option<Symmetry>,
    pub(super) layout: Option<Vec<Square>>,
}

impl Recipe {
    /// A puzzle of steps that is at most medium, and has no clue to spare.
    pub fn new() -> Recipe {
        Recipe::default()
    }

    /// Gives a tour clues of this kind. The clues of a placement are always queens.
    #[must_use]
    pub fn kind(self, kind: ClueKind) -> Recipe {
        Recipe { kind, ..self }
    }

    /// Makes a puzzle of exactly this level.
    #[must_use]
    pub fn level(self, level: Level) -> Recipe {
        Recipe {
            level: Some(level),
            ..self
        }
    }

    /// Gives at least so many clues, not counting walls.
    #[must_use]
    pub fn clues(self, clues: usize) -> Recipe {
        Recipe { clues, ..self }
    }

    /// Gives a tour up to so many walls, which take the place of clues.
    #[must_use]
    pub fn walls(self, walls: usize) -> Recipe {
        Recipe { walls, ..self }
    }

    /// Puts the clues on a set of squares that `symmetry` keeps, in place of any layout.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Recipe {
        Recipe {
            symmetry: Some(symmetry),
            layout: None,
            ..self
        }
    }

    /// Puts the clues of a tour on just these squares, in place of any symmetry. Only
    /// [`generate`](super::generate) can do that, since it must choose the solution to fit.
    #[must_use]
    pub fn layout(self, squares: impl IntoIterator<Item = Square>) -> Recipe {
        let mut squares: Vec<Square> = squares.into_iter().collect();
        squares.sort_unstable();
        squares.dedup();
        Recipe {
            symmetry: None,
            layout: Some(squares),
            ..self
        }
    }

    /// The most reasoning that the puzzle may need.
    pub(super) fn top_level(&self) -> Level {
        self.level.unwrap_or(Level::Medium)
    }

    /// The recipe for an attempt, counted from 1, on so many squares. Too many walls make every
    /// puzzle too easy, so late attempts have ever fewer.
    pub(super) fn for_attempt(&self, attempt: u64, squares: usize) -> Recipe {
        let walls = match attempt {
            ..=ATTEMPTS_WITH_ALL_WALLS => self.walls,
            _ => (self.walls.min(squares) as u64 * ATTEMPTS_WITH_ALL_WALLS).div_ceil(attempt)
                as usize,
        };
        self.clone().walls(walls)
    }

    pub(super) fn accepts(&self, level: Level) -> bool {
        self.level.map_or(level <= Level::Medium, |it| it == level)
    }

    /// Refuses what no puzzle on the board of `blank` can be.
    pub(super) fn check(&self, blank: &Puzzle) -> Result<(), Error> {
        let board = board_of(blank);
        let (entries, noun) = match blank {
            Puzzle::Tour(_) => (board.square_count(), "squares"),
            Puzzle::Queens(problem) => (problem.size() as usize, "queens"),
            Puzzle::Stars(_) if self.symmetry.is_some() || self.layout.is_some() => {
                return Err(Error::input(
                    "a layout is for clues, and stars have regions instead",
                ));
            }
            Puzzle::Stars(problem) => ((problem.size() * problem.each()) as usize, "stars"),
        };
        let clues = self.layout.as_ref().map_or(self.clues, Vec::len);
        if clues > 0 && clues >= entries {
            return Err(Error::input(format!(
                "{clues} clues leave nothing to solve: there are only {entries} {noun}"
            )));
        }
        if let (Some(symmetry), Puzzle::Tour(problem)) = (self.symmetry, blank) {
            problem.clone().with_symmetry(symmetry).check_supported()?;
        }
        if let Some(symmetry) = self.symmetry
            && !Symmetry::of(&board).any(|kept| kept == symmetry)
        {
            return Err(Error::input(format!(
                "the clues cannot have the symmetry {symmetry}, since the board does not"
            )));
        }
        let Some(layout) = &self.layout else {
            return Ok(());
        };
        let fault = match layout.iter().find(|&&square| !board.contains(square)) {
            _ if matches!(blank, Puzzle::Queens(_)) => "is for tours, not queens".to_owned(),
            Some(square) => format!("marks {square}, which is no square of the board"),
            None if clues < 2 => "must mark at least 2 squares".to_owned(),
            None if clues < self.clues => format!("marks {clues} squares, not {}", self.clues),
            None => return Ok(()),
        };
        Err(Error::input(format!("the layout {fault}")))
    }

    /// The error for when nothing was found. `source` is what it was to be made from.
    pub(super) fn gave_up(&self, source: &str) -> Error {
        let level = self.level.map_or(String::new(), |it| format!(" {it}"));
        let mut demands = Vec::new();
        if self.clues > 0 {
            demands.push(format!(" at least {} clues", self.clues));
        }
        if self.walls > 0 {
            demands.push(format!(" up to {} walls", self.walls));
        }
        demands.extend(self.symmetry.map(|it| format!(" the layout {it}")));
        demands.extend(self.layout.as_ref().map(|_| " that layout".to_owned()));
        let with = if demands.is_empty() { "" } else { " with" };
        let demands = demands.join(" and");
        let message = format!("gave up: {source} gave no{level} puzzle{with}{demands}");
        Error::new(ErrorKind::GaveUp, message)
    }
}
