//! What is left to do once a problem's beginning has been played: squares to cover, and ends to keep.

use std::collections::BTreeMap;

use super::reason::{Cause, Reason};
use crate::engine::ground::Ground;
use crate::engine::pins::{self, Pins};
use crate::{Board, Path, Piece, Problem, Square};

/// A cycle, or a path with or without fixed ends, over the squares of a board that are still free.
#[derive(Clone, Debug)]
pub(super) struct Goal {
    pub(super) board: Board,
    pub(super) piece: Piece,
    /// The first and the last square of a path, where they are fixed.
    pub(super) ends: [Option<Square>; 2],
    pub(super) is_cycle: bool,
    /// Whether the tour as a whole is closed, even if a path is what is left of it.
    pub(super) is_closed: bool,
    /// The holes, and the squares that have been left behind, in reading order.
    pub(super) gone: Vec<Square>,
}

/// A first square and the numbers of the moves from there. A cycle includes the move back.
#[derive(Clone, Debug)]
pub(super) struct Route {
    pub(super) start: Square,
    pub(super) moves: Vec<u8>,
}

/// The demands of a problem, sorted by kind.
pub(super) struct Demands {
    /// The squares of the first steps.
    pub(super) beginning: Vec<Square>,
    /// The later steps that are fixed, the last one included.
    pub(super) later: Pins,
}

impl Demands {
    pub(super) fn of(problem: &Problem) -> Result<Demands, Reason> {
        let mut beginning: Vec<Square> = problem.beginning().map_or_else(Vec::new, |path| path.squares().collect());
        let mut later = Pins::new();
        for (step, square) in pins::beyond_the_beginning(problem) {
            let known = beginning.get(step - 1).copied().unwrap_or_else(|| *later.entry(step).or_insert(square));
            if known != square {
                return Err(Cause::TwoSquares(step, [known, square]).into());
            }
        }
        let mut step_on = BTreeMap::new();
        for (&step, &square) in &later {
            let earlier = *step_on.entry(square).or_insert(step);
            if earlier != step {
                return Err(Cause::TwoSteps([earlier, step], square).into());
            }
        }
        for (earlier, &square) in (1..).zip(&beginning) {
            if let Some(&step) = step_on.get(&square) {
                return Err(Cause::TwoSteps([earlier, step], square).into());
            }
        }
        let mut clues = Pins::new();
        for (&step, &square) in &later {
            let goes_on = beginning.last().is_none_or(|&last| problem.piece().joins(last, square));
            if step == beginning.len() + 1 && goes_on {
                beginning.push(square);
            } else {
                clues.insert(step, square);
            }
        }
        Ok(Demands { beginning, later: clues })
    }

    /// The fixed steps in order. Of the beginning only the first and the last matter.
    pub(super) fn landmarks(&self) -> Vec<(usize, Square)> {
        let mut landmarks = Vec::new();
        if let [first, ..] = self.beginning[..] {
            landmarks.push((1, first));
        }
        if let [_, .., last] = self.beginning[..] {
            landmarks.push((self.beginning.len(), last));
        }
        for (&step, &square) in &self.later {
            landmarks.push((step, square));
        }
        landmarks
    }

    pub(super) fn square(&self, step: usize) -> Option<Square> {
        self.beginning.get(step - 1).or(self.later.get(&step)).copied()
    }

    /// Whether a step is fixed that is neither in the beginning nor the last of `squares`.
    pub(super) fn has_clues(&self, squares: usize) -> bool {
        self.later.keys().any(|&step| step != squares)
    }
}

impl Goal {
    /// A cycle over all of a board.
    pub(super) fn cycle(board: Board, piece: Piece) -> Goal {
        Goal { gone: board.holes().to_vec(), board, piece, ends: [None; 2], is_cycle: true, is_closed: true }
    }

    /// What is left of `problem`, without its clues. A closed tour that has begun becomes a path back to its start.
    pub(super) fn new(problem: &Problem, demands: &Demands) -> Goal {
        let whole = Goal::cycle(problem.board().clone(), problem.piece().clone());
        let (first, last) = (demands.beginning.last().copied(), demands.square(whole.board.square_count()));
        let mut behind = &demands.beginning[..demands.beginning.len().saturating_sub(1)];
        let mut ends = [first, last];
        if problem.is_closed() {
            match (first, last, behind) {
                (Some(_), Some(_), _) => {}
                (_, _, []) => return whole,
                (_, _, [start, rest @ ..]) => (ends[1], behind) = (Some(*start), rest),
            }
        }
        let mut gone = [whole.board.holes(), behind].concat();
        gone.sort_unstable();
        Goal { ends, gone, is_cycle: false, is_closed: problem.is_closed(), ..whole }
    }

    pub(super) fn square_count(&self) -> usize {
        self.board.cell_count() - self.gone.len()
    }

    pub(super) fn contains(&self, square: Square) -> bool {
        self.board.cell(square).is_some() && self.gone.binary_search(&square).is_err()
    }

    /// The free squares in reading order.
    pub(super) fn squares(&self) -> Vec<Square> {
        let (mut squares, mut gone) = (Vec::with_capacity(self.square_count()), self.gone.iter().peekable());
        for y in 0..self.board.height() as i32 {
            for square in (0..self.board.width() as i32).map(|x| Square::new(x, y)) {
                if gone.next_if_eq(&&square).is_none() {
                    squares.push(square);
                }
            }
        }
        squares
    }

    /// The free squares as a bit each, for a board that is too big for a graph.
    pub(super) fn ground(&self) -> Ground {
        let mut ground = Ground::new(&self.board, &self.piece);
        self.gone.iter().for_each(|&square| ground.take(square));
        ground
    }

    /// Whether the graph of this many squares takes less than about a gigabyte.
    pub(super) fn fits_a_graph(&self, squares: usize) -> bool {
        squares * (8 + self.piece.moves().len()) <= 1 << 27
    }

    /// How many ends may still be chosen.
    pub(super) fn free_ends(&self) -> usize {
        if self.is_cycle { 0 } else { self.ends.iter().filter(|end| end.is_none()).count() }
    }

    /// The tour that plays the beginning and then `route`, spelt as a listing would spell it.
    pub(super) fn tour(&self, demands: &Demands, mut route: Route) -> Path {
        let squares = self.board.square_count();
        if self.is_cycle {
            let last = demands.square(squares);
            let anchor = demands.square(1).or(last).or_else(|| self.board.squares().next());
            route.spell_cycle(&self.piece, anchor.unwrap_or(route.start), last.is_some());
        } else if demands.beginning.len() > 1 {
            let played = Route::through(&self.piece, &demands.beginning);
            route.moves.splice(..0, played.moves);
            route.start = played.start;
        }
        route.moves.truncate(squares - 1);
        Path::from_moves(self.board.clone(), self.piece.clone(), route.start, route.moves)
    }
}

impl Route {
    /// The route over `squares`, each of which is a move away from the one before.
    pub(super) fn through(piece: &Piece, squares: &[Square]) -> Route {
        let numbers = squares.windows(2).filter_map(|pair| piece.move_between(pair[0], pair[1]));
        Route { start: squares[0], moves: numbers.map(|number| number as u8).collect() }
    }

    /// The square before each move, and the one after the last.
    pub(super) fn squares<'a>(&'a self, piece: &'a Piece) -> impl Iterator<Item = Square> + 'a {
        let onward = self.moves.iter().scan(self.start, |at, &number| {
            *at = at.offset(piece.moves()[usize::from(number)]);
            Some(*at)
        });
        std::iter::once(self.start).chain(onward)
    }

    /// Makes a cycle start on `anchor`, or end there, and run the way that gives it the lesser other end.
    fn spell_cycle(&mut self, piece: &Piece, anchor: Square, ends_there: bool) {
        let place = self.squares(piece).position(|square| square == anchor).unwrap_or(0);
        self.moves.rotate_left(place);
        let after = anchor.offset(piece.moves()[usize::from(self.moves[0])]);
        let before = anchor.offset(piece.moves()[piece.opposite(self.moves[self.moves.len() - 1].into())]);
        if (after < before) != ends_there {
            turn_round(piece, &mut self.moves);
        }
        self.start = if ends_there { after.min(before) } else { anchor };
        self.moves.rotate_left(ends_there.into());
    }
}

/// Makes `moves` lead back the way they came.
pub(super) fn turn_round(piece: &Piece, moves: &mut [u8]) {
    let half = piece.moves().len() as u8 / 2;
    moves.reverse();
    moves.iter_mut().for_each(|number| *number = if *number < half { *number + half } else { *number - half });
}
