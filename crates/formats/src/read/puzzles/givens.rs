//! What the cells of a grid hold, and the problems that they make.

use rudrata_core::{Board, Piece, Problem, QueensProblem, Square};

use crate::read::text::{Result, Unreadable};
use crate::words::plural;

/// What the cells of a grid hold.
#[derive(Clone, Debug)]
pub struct Givens {
    pub board: Board,
    /// Steps from 1 and their squares.
    pub steps: Vec<(usize, Square)>,
    pub waypoints: Vec<Square>,
    pub queens: Vec<Square>,
    pub walls: Vec<[Square; 2]>,
    pub is_closed: bool,
}

impl Givens {
    pub fn on(board: Board) -> Givens {
        Givens {
            board,
            steps: Vec::new(),
            waypoints: Vec::new(),
            queens: Vec::new(),
            walls: Vec::new(),
            is_closed: false,
        }
    }

    /// A side of a hole is no wall.
    pub fn with_walls(mut self, walls: &[[Square; 2]]) -> Givens {
        self.walls = walls.to_vec();
        self.walls
            .retain(|wall| wall.iter().all(|&square| self.board.contains(square)));
        self
    }

    /// `3 clues in order, 2 walls`.
    pub fn count(&self, is_in_order: bool) -> String {
        let mut text = plural(self.steps.len() as u64, "clue");
        if is_in_order {
            text += " in order";
        }
        if !self.walls.is_empty() {
            text += &format!(", {}", plural(self.walls.len() as u64, "wall"));
        }
        text
    }

    /// Whether these fill every square of `puzzle`, and keep its clues.
    pub fn solve(&self, puzzle: &Givens) -> bool {
        let is_complete = |givens: &Givens| {
            givens.steps.len() + givens.waypoints.len() == givens.board.square_count()
                || givens.queens.len() == givens.board.width() as usize
        };
        let mut steps = self.steps.clone();
        steps.sort_unstable();
        self.board == puzzle.board
            && is_complete(self)
            && !is_complete(puzzle)
            && (puzzle.steps.iter()).all(|step| steps.binary_search(step).is_ok())
            && (puzzle.queens.iter()).all(|queen| self.queens.contains(queen))
    }

    /// Reads the steps as waypoints: the lowest is the first square, and the highest the last.
    pub fn in_order(mut self) -> Result<Givens> {
        self.steps.sort_unstable();
        if let Some(pair) = self.steps.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            let what = format!("{} stands twice, so the numbers give no order", pair[0].0);
            return Err(Unreadable::new(what));
        }
        if self.steps.first().is_none_or(|&(lowest, _)| lowest != 1) {
            return Err(Unreadable::new(
                "numbers that are passed in order begin with 1, but there is none",
            ));
        }
        let mut later = self.steps.split_off(1);
        let last = later.pop();
        self.steps
            .extend(last.map(|(_, end)| (self.board.square_count(), end)));
        self.waypoints = later.into_iter().map(|(_, square)| square).collect();
        Ok(self)
    }

    pub fn tour(&self, piece: Piece) -> Result<Problem> {
        if !self.queens.is_empty() {
            return Err(Unreadable::new(NOT_A_TOUR));
        }
        let mut problem = Problem::new(self.board.clone(), piece).closed(self.is_closed);
        for &[one, other] in &self.walls {
            problem = problem
                .with_wall(one, other)
                .map_err(|error| Unreadable::new(format!("the grid draws a wall, but {error}")))?;
        }
        for &(step, square) in &self.steps {
            problem = problem.with_clue(step, square)?;
        }
        for &square in &self.waypoints {
            problem = problem.with_waypoint(square)?;
        }
        Ok(problem)
    }

    pub fn placement(&self) -> Result<QueensProblem> {
        let width = self.board.width();
        let height = self.board.height();
        if !self.steps.is_empty() {
            return Err(Unreadable::new(NOT_QUEENS));
        }
        if !self.walls.is_empty() {
            return Err(Unreadable::new(
                "the grid draws walls, which queens do not have",
            ));
        }
        if width != height {
            let what = format!("queens need a square board, not {width}x{height}");
            return Err(Unreadable::new(what));
        }
        let mut problem = QueensProblem::new(width)?;
        for &square in self.board.holes() {
            problem = problem.with_blocked(square)?;
        }
        for &square in &self.queens {
            problem = problem.with_queen(square)?;
        }
        Ok(problem)
    }

    /// The one named piece that the consecutive steps fit, or else why there is none.
    pub fn piece(&self) -> std::result::Result<Piece, String> {
        let mut steps = self.steps.clone();
        steps.sort_unstable();
        let moves: Vec<_> = steps
            .windows(2)
            .filter(|pair| pair[0].0 + 1 == pair[1].0)
            .collect();
        let fits = |piece: &Piece| {
            moves
                .iter()
                .all(|pair| piece.move_between(pair[0].1, pair[1].1).is_some())
        };
        let fitting: Vec<Piece> = Piece::named().filter(fits).collect();
        let usual = || {
            listed(
                Piece::named().filter(|piece| game_of(piece).is_some()),
                "or",
            )
        };
        Err(match fitting.as_slice() {
            _ if moves.is_empty() => {
                format!(
                    "no two clues are consecutive steps; name it with --piece: {}",
                    usual()
                )
            }
            [piece] => return Ok(piece.clone()),
            [] => format!(
                "no named piece fits all its consecutive clues; name it with --piece: {}",
                usual()
            ),
            _ => format!(
                "its clues fit {}; name one with --piece",
                listed(fitting.into_iter(), "and")
            ),
        })
    }
}

pub const NOT_A_TOUR: &str = "the puzzle is for queens, not for tours: try queens-unique --puzzle";
pub const NOT_QUEENS: &str = "the puzzle is for tours, not for queens: try gen-path --puzzle";

/// The puzzle that a piece is known for.
fn game_of(piece: &Piece) -> Option<&'static str> {
    match piece.name()? {
        "knight" => Some("knight's tour"),
        "hop" => Some("Hopido"),
        "wazir" => Some("Numbrix"),
        "king" => Some("Hidato"),
        _ => None,
    }
}

/// `wazir (Numbrix) and king (Hidato)`.
fn listed(pieces: impl Iterator<Item = Piece>, conjunction: &str) -> String {
    let name = |piece: Piece| match game_of(&piece) {
        Some(game) => format!("{piece} ({game})"),
        None => piece.to_string(),
    };
    let mut names: Vec<String> = pieces.map(name).collect();
    let last = names.pop().unwrap_or_default();
    format!("{} {conjunction} {last}", names.join(", "))
}
