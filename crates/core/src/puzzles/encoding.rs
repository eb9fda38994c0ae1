//! A puzzle in the solver's terms, where squares and steps are numbers from 0, and the way back.

use super::clue::Clue;
use crate::engine::deduce::{
    Clues, Conflict, Fact, Graph, QueensSolver, Solver, Style, tour_solver,
};
use crate::reduce::{Question, Reason};
use crate::{Error, Problem, Puzzle, QueensProblem, Square, Symmetry, limits};

#[derive(Clone, Debug)]
pub(super) struct Encoding {
    /// In reading order.
    pub(super) squares: Vec<Square>,
    pub(super) layout: Layout,
    pub(super) clues: Clues,
}

/// What a puzzle is without its clues.
#[derive(Clone, Debug)]
pub(super) enum Layout {
    Tour {
        graph: Graph,
        style: Style,
    },
    Queens {
        size: usize,
        blocked: Vec<Fact>,
        symmetries: Vec<Vec<usize>>,
    },
}

/// Refuses a board that is past the limit.
pub(super) fn check_size(puzzle: &Puzzle) -> Result<(), Error> {
    let squares = match puzzle {
        Puzzle::Tour(problem) => problem.board().square_count() as u64,
        Puzzle::Queens(problem) => u64::from(problem.size()).pow(2),
    };
    if squares <= limits::SQUARES_IN_PUZZLE as u64 {
        return Ok(());
    }
    Err(Error::limit(
        format_args!("a board of {} squares", crate::error::grouped(squares)),
        limits::SQUARES_IN_PUZZLE,
        "squares for puzzles",
    ))
}

impl Encoding {
    /// Fails if there is a quick proof that no tour exists. The puzzle has passed [`check_size`].
    pub(super) fn new(puzzle: &Puzzle) -> Result<Encoding, Reason> {
        match puzzle {
            Puzzle::Tour(problem) => Encoding::of_tour(problem),
            Puzzle::Queens(problem) => Ok(Encoding::of_queens(problem)),
        }
    }

    fn of_tour(problem: &Problem) -> Result<Encoding, Reason> {
        let question = Question::unrefuted(problem)?;
        let squares: Vec<Square> = question.board.squares().collect();
        let graph = Graph::new(&question);
        let mut clues = Clues::new(&question);
        // The question leaves out the joins and waypoints that say nothing new. They still tell
        // what kind of puzzle this is, and what has been written in.
        let number = |square: Square| squares.partition_point(|&other| other < square);
        let joins = problem.joins().iter();
        clues
            .facts
            .extend(joins.map(|ends| Fact::Move(ends.map(number))));
        clues.waypoints = problem.waypoints().iter().copied().map(number).collect();
        let style = clues.style(&graph);
        Ok(Encoding {
            squares,
            layout: Layout::Tour { graph, style },
            clues,
        })
    }

    fn of_queens(problem: &QueensProblem) -> Encoding {
        let QueensProblem {
            size,
            queens,
            blocked,
            symmetries,
            unique: _,
        } = problem;
        let side = *size as i32;
        let squares: Vec<Square> = (0..side * side)
            .map(|number| Square::new(number % side, number / side))
            .collect();
        let queen = |square: &Square| Fact::Queen {
            row: square.y() as usize,
            column: square.x() as usize,
        };
        let images = |symmetry: &Symmetry| {
            let images = squares.iter().map(|&at| symmetry.square(at, *size, *size));
            images.map(|at| (at.y() * side + at.x()) as usize).collect()
        };
        Encoding {
            layout: Layout::Queens {
                size: *size as usize,
                blocked: blocked.iter().map(queen).collect(),
                symmetries: symmetries.iter().map(images).collect(),
            },
            clues: Clues {
                facts: queens.iter().map(queen).collect(),
                waypoints: Vec::new(),
            },
            squares,
        }
    }

    /// A solver that knows the clues, and has deduced nothing yet.
    pub(super) fn solver(&self) -> Result<Box<dyn Solver + '_>, Conflict> {
        match &self.layout {
            Layout::Tour { graph, style } => tour_solver(graph, &self.clues, *style),
            Layout::Queens {
                size,
                blocked,
                symmetries,
            } => {
                let mut solver = QueensSolver::new(*size, symmetries.clone());
                for &fact in blocked {
                    solver.assume(fact, false)?;
                }
                for &fact in &self.clues.facts {
                    solver.assume(fact, true)?;
                }
                Ok(Box::new(solver))
            }
        }
    }

    /// The number of a square of the board.
    pub(super) fn number(&self, square: Square) -> usize {
        self.squares.partition_point(|&other| other < square)
    }

    pub(super) fn clue(&self, fact: Fact) -> Clue {
        match fact {
            Fact::Step { step, square } => Clue::Step(step + 1, self.squares[square]),
            Fact::Move([one, other]) => Clue::Join(self.squares[one], self.squares[other]),
            Fact::Queen { row, column } => Clue::Queen(Square::new(column as i32, row as i32)),
        }
    }

    /// Every step of a solution, or every queen.
    pub(super) fn facts_of(&self, solution: &[usize]) -> Vec<Fact> {
        let fact = |(place, &value)| match self.layout {
            Layout::Tour { .. } => Fact::Step {
                step: place,
                square: value,
            },
            Layout::Queens { .. } => Fact::Queen {
                row: place,
                column: value,
            },
        };
        solution.iter().enumerate().map(fact).collect()
    }
}
