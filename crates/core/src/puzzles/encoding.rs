//! A puzzle in the solver's terms, where squares and steps are numbers from 0, and the way back.

use super::clue::Clue;
use crate::engine::deduce::{
    Clues, Conflict, Fact, Graph, QueensSolver, Solver, Style, stars_solver, tour_solver,
};
use crate::reduce::{Question, Reason, StarGrid};
use crate::{Board, Error, Problem, Puzzle, QueensProblem, Square, StarsProblem, Symmetry, limits};

#[derive(Clone, Debug)]
pub(super) struct Encoding {
    /// In reading order.
    pub(super) squares: Vec<Square>,
    /// The width and the height.
    pub(super) size: [u32; 2],
    pub(super) game: Game,
    pub(super) clues: Clues,
}

/// What a puzzle is without its clues. Each game has its own solver.
#[derive(Clone, Debug)]
pub(super) enum Game {
    Tour {
        graph: Graph,
        style: Style,
    },
    Queens {
        size: usize,
        blocked: Vec<Fact>,
        symmetries: Vec<Vec<usize>>,
    },
    /// Its given stars are among the clues.
    Stars(StarGrid),
}

/// Refuses a board that is past the limit, and a problem that is not supported.
pub(super) fn check_size(puzzle: &Puzzle) -> Result<(), Error> {
    let squares = match puzzle {
        Puzzle::Tour(problem) => {
            problem.check_supported()?;
            problem.board().square_count() as u64
        }
        Puzzle::Queens(problem) => u64::from(problem.size()).pow(2),
        Puzzle::Stars(problem) => u64::from(problem.size()).pow(2),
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

/// The board of a puzzle that has passed [`check_size`]. That of queens or stars has no holes.
pub(super) fn board_of(puzzle: &Puzzle) -> Board {
    match puzzle {
        Puzzle::Tour(problem) => problem.board().clone(),
        Puzzle::Queens(problem) => Board::new(problem.size(), problem.size()).expect("it is small"),
        Puzzle::Stars(problem) => Board::new(problem.size(), problem.size()).expect("it is small"),
    }
}

impl Encoding {
    /// Fails if there is a quick proof that no tour exists. The puzzle has passed [`check_size`].
    pub(super) fn new(puzzle: &Puzzle) -> Result<Encoding, Reason> {
        match puzzle {
            Puzzle::Tour(problem) => Encoding::of_tour(problem),
            Puzzle::Queens(problem) => Ok(Encoding::of_queens(problem)),
            Puzzle::Stars(problem) => Encoding::of_stars(problem),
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
            size: [question.board.width(), question.board.height()],
            game: Game::Tour { graph, style },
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
            size: [*size; 2],
            game: Game::Queens {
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

    fn of_stars(problem: &StarsProblem) -> Result<Encoding, Reason> {
        let mut grid = StarGrid::new(problem)?;
        Ok(Encoding {
            squares: problem.squares().collect(),
            size: [problem.size(); 2],
            clues: Clues {
                facts: grid.given.drain(..).map(Fact::Star).collect(),
                waypoints: Vec::new(),
            },
            game: Game::Stars(grid),
        })
    }

    /// A solver that knows the clues, and has deduced nothing yet.
    pub(super) fn solver(&self) -> Result<Box<dyn Solver + '_>, Conflict> {
        self.solver_for(&self.clues, None)
    }

    /// The same for other clues, and for a tour perhaps in another style.
    pub(super) fn solver_for(
        &self,
        clues: &Clues,
        other_style: Option<Style>,
    ) -> Result<Box<dyn Solver + '_>, Conflict> {
        match &self.game {
            Game::Tour { graph, style } => tour_solver(graph, clues, other_style.unwrap_or(*style)),
            Game::Queens {
                size,
                blocked,
                symmetries,
            } => {
                let mut solver = QueensSolver::new(*size, symmetries.clone());
                for &fact in blocked {
                    solver.assume(fact, false)?;
                }
                for &fact in &clues.facts {
                    solver.assume(fact, true)?;
                }
                Ok(Box::new(solver))
            }
            Game::Stars(grid) => {
                let mut solver = stars_solver(grid)?;
                for &fact in &clues.facts {
                    solver.assume(fact, true)?;
                }
                Ok(solver)
            }
        }
    }

    /// Whether a person would draw a line, and not write numbers.
    pub(super) fn is_drawn(&self) -> bool {
        let Game::Tour { graph, .. } = &self.game else {
            return false;
        };
        let clues = &self.clues;
        // Two steps need not tell which way round a closed tour is numbered.
        let steps = (clues.facts.iter()).filter(|fact| matches!(fact, Fact::Step { .. }));
        graph.is_closed && steps.count() <= 2
            || clues.has_line_clue() && !clues.has_inner_step(graph)
    }

    /// Tells the facts that a person writes into this puzzle from those that are pencil marks.
    pub(super) fn entry_test(&self) -> fn(Fact) -> bool {
        if self.is_drawn() {
            |fact| matches!(fact, Fact::Move(_))
        } else {
            |fact| matches!(fact, Fact::Step { .. } | Fact::Queen { .. } | Fact::Star(_))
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
            Fact::Star(square) => Clue::Star(self.squares[square]),
            Fact::InGap { .. } => unreachable!("a pencil mark is no clue"),
        }
    }

    /// Adds what a hint gives.
    pub(super) fn write_in(&mut self, clue: Clue) {
        let square = self.number(clue.square());
        let fact = match (clue, &mut self.game) {
            (Clue::Cross(_), Game::Stars(grid)) => return grid.blocked.push(square),
            (Clue::Step(step, _), _) => Fact::Step {
                step: step - 1,
                square,
            },
            (Clue::Join(_, other), _) => Fact::move_between(square, self.number(other)),
            (Clue::Queen(at), _) => Fact::Queen {
                row: at.y() as usize,
                column: at.x() as usize,
            },
            (Clue::Star(_), _) => Fact::Star(square),
            (Clue::Cross(_) | Clue::Waypoint(_), _) => unreachable!("no hint gives that"),
        };
        self.clues.facts.push(fact);
    }

    /// The region of each square, if the puzzle has regions.
    pub(super) fn regions(&self) -> &[u8] {
        match &self.game {
            Game::Stars(grid) => grid.regions.as_deref().unwrap_or_default(),
            _ => &[],
        }
    }

    /// Every step of a solution, or every queen or star.
    pub(super) fn facts_of(&self, solution: &[usize]) -> Vec<Fact> {
        let fact = |(place, &value)| match self.game {
            Game::Tour { .. } => Fact::Step {
                step: place,
                square: value,
            },
            Game::Queens { .. } => Fact::Queen {
                row: place,
                column: value,
            },
            Game::Stars(_) => Fact::Star(value),
        };
        solution.iter().enumerate().map(fact).collect()
    }
}
