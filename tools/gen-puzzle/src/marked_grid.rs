//! A puzzle as a grid for a terminal, with a hint written in and marked:
//!
//! ```text
//!     c1  c2  c3
//! r1   1  [2]  3
//! r2   .   .   .
//! ```

use std::collections::HashMap;

use rudrata_core::puzzles::Clue;
use rudrata_core::{Notation, Problem, Puzzle, Square, StarsProblem};

#[derive(Default)]
struct Grid {
    size: [u32; 2],
    /// Each row lies half a cell to the right of the one above, and so the columns slant.
    is_staggered: bool,
    cells: HashMap<Square, String>,
    /// What stands between two squares that are in reading order: beside each other, and below.
    sides: HashMap<[Square; 2], [char; 2]>,
}

const JOIN: [char; 2] = ['═', '║'];
const WALL: [char; 2] = ['|', '-'];

/// The last of the `clues` is marked. Any before it are crosses.
pub fn draw(puzzle: &Puzzle, clues: &[Clue], notation: Notation) -> String {
    let Some((&hint, crosses)) = clues.split_last() else {
        return String::new();
    };
    let mut grid = Grid::default();
    match puzzle {
        Puzzle::Tour(problem) => grid.add_tour(problem, matches!(hint, Clue::Join(..))),
        Puzzle::Queens(problem) => {
            grid.size = [problem.size(); 2];
            grid.fill(problem.blocked(), "#");
            grid.fill(problem.queens(), "Q");
        }
        Puzzle::Stars(problem) => grid.add_battle(problem),
        _ => return String::new(),
    }
    grid.fill(
        &Vec::from_iter(crosses.iter().flat_map(|it| it.squares())),
        "x",
    );
    match hint {
        Clue::Step(step, square) => grid.fill(&[square], &step.to_string()),
        Clue::Queen(square) => grid.fill(&[square], "Q"),
        Clue::Star(square) => grid.fill(&[square], "*"),
        Clue::Join(one, other) => _ = grid.sides.insert([one, other], JOIN),
        _ => {}
    }
    grid.text(&Vec::from_iter(hint.squares()), notation)
}

impl Grid {
    fn fill(&mut self, squares: &[Square], text: &str) {
        (self.cells).extend(squares.iter().map(|&square| (square, text.to_owned())));
    }

    /// The borders of the regions are drawn as walls.
    fn add_battle(&mut self, problem: &StarsProblem) {
        self.size = [problem.size(); 2];
        self.fill(problem.blocked(), "x");
        self.fill(problem.stars(), "*");
        let lines = 0..problem.size() as i32;
        for square in lines
            .clone()
            .flat_map(|y| lines.clone().map(move |x| Square::new(x, y)))
        {
            for next in [(1, 0), (0, 1)].map(|step| square.offset(step)) {
                if problem
                    .region(next)
                    .is_some_and(|it| Some(it) != problem.region(square))
                {
                    self.sides.insert([square, next], WALL);
                }
            }
        }
    }

    /// Where the tour `is_drawn` as a line, the numbers tell the order, as in Zip.
    fn add_tour(&mut self, problem: &Problem, is_drawn: bool) {
        let board = problem.board();
        self.size = [board.width(), board.height()];
        self.is_staggered = problem.piece().is_hex();
        self.fill(board.holes(), "#");
        (self.sides).extend(problem.walls().iter().map(|&ends| (ends, WALL)));
        (self.sides).extend(problem.joins().iter().map(|&ends| (ends, JOIN)));
        let mut numbers = problem.fixed_steps();
        if is_drawn && !problem.waypoints().is_empty() {
            for pair in numbers.windows(2).filter(|it| it[0].0 + 1 == it[1].0) {
                let [one, other] = [pair[0].1, pair[1].1];
                self.sides.insert([one.min(other), one.max(other)], JOIN);
            }
            let on = |step| numbers.iter().find(|it| it.0 == step).map(|it| it.1);
            let mut order: Vec<Square> = on(1).into_iter().collect();
            order.extend(
                problem
                    .waypoints()
                    .iter()
                    .copied()
                    .chain(on(board.square_count())),
            );
            order.dedup();
            numbers = (1..).zip(order).collect();
        }
        for (number, square) in numbers {
            self.fill(&[square], &number.to_string());
        }
    }

    fn text(&self, marked: &[Square], notation: Notation) -> String {
        let [columns, rows] = self.labels(notation);
        let texts = self.cells.values().chain(&columns);
        let width = texts.map(String::len).max().unwrap_or(1);
        let width = if self.is_staggered { width | 1 } else { width };
        let half_cell = usize::from(self.is_staggered) * (width + 3) / 2;
        let margin = rows.iter().map(String::len).max().unwrap_or(0);
        let side = |ends, axis: usize| self.sides.get(&ends).map_or(' ', |marks| marks[axis]);
        let heads = columns.iter().map(|label| format!(" {label:>width$}  "));
        let mut lines = vec![format!("{:margin$} {}", "", String::from_iter(heads))];
        for (y, label) in (0..).zip(&rows) {
            let indent = 1 + y as usize * half_cell;
            let mut line = format!("{label:>margin$}{:indent$}", "");
            let mut below = " ".repeat(margin + indent);
            for square in (0..self.size[0] as i32).map(|x| Square::new(x, y)) {
                let text = self.cells.get(&square).map_or(".", String::as_str);
                let [open, close] = if marked.contains(&square) {
                    ['[', ']']
                } else {
                    [' '; 2]
                };
                let right = side([square, square.offset((1, 0))], 0);
                let under = side([square, square.offset((0, 1))], 1);
                line += &format!("{open}{text:>width$}{close}{right}");
                below += &if self.is_staggered {
                    let left = side([square, square.offset((-1, 1))], 1);
                    format!("{left:>width$} {under} ")
                } else {
                    format!(" {under:>width$}  ")
                };
            }
            lines.push(line);
            lines.extend(
                Some(below).filter(|_| !self.sides.is_empty() && y + 1 < rows.len() as i32),
            );
        }
        lines
            .iter()
            .map(|line| line.trim_end().to_owned() + "\n")
            .collect()
    }

    /// The halves of the squares' names that tell the columns, and those that tell the rows.
    fn labels(&self, notation: Notation) -> [Vec<String>; 2] {
        let [width, height] = self.size;
        let column = |x: u32| match notation {
            Notation::RowColumn => format!("c{}", x + 1),
            Notation::Chess => {
                let name = notation.name(Square::new(x as i32, 0), height);
                name.trim_end_matches(char::is_numeric).to_owned()
            }
            _ => x.to_string(),
        };
        let row = |y: u32| match notation {
            Notation::RowColumn => format!("r{}", y + 1),
            Notation::Chess => (height - y).to_string(),
            _ => y.to_string(),
        };
        [
            (0..width).map(column).collect(),
            (0..height).map(row).collect(),
        ]
    }
}
