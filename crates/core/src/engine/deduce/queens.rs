//! The solver of queens puzzles.
//!
//! Easy: a row or a column that has one free square left takes its queen there. Medium: no queen
//! stands where it would attack every free square of another row or column.

use fastrand::Rng;

use super::solver::{
    Cause, Conflict, Deduction, Fact, Line, Rules, Solution, Solver, bits, is_lone,
};
use crate::limits;

/// The most rows that a board may have.
const MOST_QUEENS: usize = limits::SQUARES_IN_PUZZLE.isqrt();

/// What is known. Each array has an entry for the rows and one for the columns.
#[derive(Clone, Copy)]
struct Position {
    /// For each line, the places along it that have a queen or may get one.
    free: [[u64; MOST_QUEENS]; 2],
    /// The lines that have no queen yet.
    empty: [u64; 2],
}

const ROWS: usize = 0;
const COLUMNS: usize = 1;

#[derive(Clone)]
pub(crate) struct QueensSolver {
    size: usize,
    /// For each symmetry that the placement must have, the image of every square.
    symmetries: Vec<Vec<usize>>,
    position: Position,
    saved: Vec<Position>,
    preferred: Solution,
    work: usize,
}

/// The line with this number among the rows or the columns.
fn line(axis: usize, number: usize) -> Line {
    [Line::Row, Line::Column][axis](number)
}

/// A queen at a place along a line.
fn queen(axis: usize, number: usize, place: usize) -> Fact {
    let [row, column] = [[number, place], [place, number]][axis];
    Fact::Queen { row, column }
}

/// The places that a queen at `place` attacks on a parallel line, `distance` away.
fn attacks(place: usize, distance: usize) -> u64 {
    let own = 1 << place;
    own | own << distance | own >> distance
}

impl QueensSolver {
    pub(crate) fn new(size: usize, symmetries: Vec<Vec<usize>>) -> QueensSolver {
        let all = (1 << size) - 1;
        QueensSolver {
            size,
            symmetries,
            position: Position {
                free: [[all; MOST_QUEENS]; 2],
                empty: [all; 2],
            },
            saved: Vec::new(),
            preferred: Vec::new(),
            work: 0,
        }
    }

    fn place(&mut self, row: usize, column: usize) -> Result<(), Conflict> {
        let position = &mut self.position;
        if position.free[ROWS][row] >> column & 1 == 0 {
            return Err(Conflict::QueenNotSafe(row * self.size + column));
        }
        for (axis, own, place) in [(ROWS, row, column), (COLUMNS, column, row)] {
            position.empty[axis] &= !(1 << own);
            position.free[axis][own] = 1 << place;
            for other in bits(position.empty[axis]) {
                position.free[axis][other] &= !attacks(place, own.abs_diff(other));
            }
        }
        Ok(())
    }

    fn block(&mut self, row: usize, column: usize) -> Result<(), Conflict> {
        if self.knows(Fact::Queen { row, column }) {
            return Err(Conflict::QueenNotSafe(row * self.size + column));
        }
        self.position.free[ROWS][row] &= !(1 << column);
        self.position.free[COLUMNS][column] &= !(1 << row);
        Ok(())
    }

    /// Each line without a queen: its axis, its number and its free places.
    fn empty_lines(&self) -> impl Iterator<Item = (usize, usize, u64)> {
        let Position { free, empty } = &self.position;
        [ROWS, COLUMNS].into_iter().flat_map(move |axis| {
            bits(empty[axis]).map(move |number| (axis, number, free[axis][number]))
        })
    }

    fn find_lone_squares(&self, found: &mut Vec<Deduction>) -> Result<(), Conflict> {
        for (axis, number, free) in self.empty_lines().filter(|&(.., free)| is_lone(free)) {
            let place = bits(free).next();
            let place = place.ok_or(Conflict::NoFreeSquare(line(axis, number)))?;
            found.push(Deduction {
                fact: queen(axis, number, place),
                holds: true,
                cause: Cause::OnlyInLine(line(axis, number)),
            });
        }
        Ok(())
    }

    fn find_attacks_on_lines(&self, found: &mut Vec<Deduction>) {
        // A queen attacks at most three squares of another line.
        let is_short = |&(.., free): &(usize, usize, u64)| free.count_ones() <= 3;
        for (axis, number, free) in self.empty_lines().filter(is_short) {
            for other in bits(self.position.empty[axis] & !(1 << number)) {
                let mut attackers = self.position.free[axis][other];
                for place in bits(free) {
                    attackers &= attacks(place, number.abs_diff(other));
                }
                found.extend(bits(attackers).map(|place| Deduction {
                    fact: queen(axis, other, place),
                    holds: false,
                    cause: Cause::AttacksLine(line(axis, number)),
                }));
            }
        }
    }

    /// Places the images of the queens under the symmetries, and says whether any was new.
    fn mirror_queens(&mut self) -> Result<bool, Conflict> {
        let before = self.position.empty;
        for symmetry in 0..self.symmetries.len() {
            for row in (0..self.size).filter(|row| before[ROWS] >> row & 1 == 0) {
                let image = self.symmetries[symmetry][row * self.size + self.column_of(row)];
                self.place(image / self.size, image % self.size)?;
            }
        }
        Ok(self.position.empty != before)
    }

    fn column_of(&self, row: usize) -> usize {
        self.position.free[ROWS][row].trailing_zeros() as usize
    }
}

impl Solver for QueensSolver {
    fn fork<'a>(&self) -> Box<dyn Solver + 'a> {
        Box::new(self.clone())
    }

    fn save(&mut self) {
        self.saved.push(self.position);
    }

    fn restore(&mut self) {
        self.position = self.saved.pop().expect("a position was saved");
    }

    fn assume(&mut self, fact: Fact, holds: bool) -> Result<(), Conflict> {
        match fact {
            Fact::Queen { row, column } if holds => self.place(row, column),
            Fact::Queen { row, column } => self.block(row, column),
            Fact::Step { .. } | Fact::Move(_) => unreachable!("queens make no moves"),
        }
    }

    fn deduce(&mut self, rules: Rules) -> Result<(), Conflict> {
        loop {
            let deductions = self.survey(rules)?;
            for deduction in &deductions {
                self.assume(deduction.fact, deduction.holds)?;
            }
            if deductions.is_empty() && !(rules >= Rules::QuickSearch && self.mirror_queens()?) {
                return Ok(());
            }
        }
    }

    fn survey(&mut self, rules: Rules) -> Result<Vec<Deduction>, Conflict> {
        self.work += self.size / 4 + 1;
        let mut found = Vec::new();
        self.find_lone_squares(&mut found)?;
        if found.is_empty() && rules >= Rules::Medium {
            self.find_attacks_on_lines(&mut found);
        }
        Ok(found)
    }

    fn knows(&self, fact: Fact) -> bool {
        let Fact::Queen { row, column } = fact else {
            return false;
        };
        self.position.empty[ROWS] >> row & 1 == 0 && self.column_of(row) == column
    }

    fn is_solved(&self) -> bool {
        self.position.empty[ROWS] == 0
    }

    fn solution(&self) -> Option<Solution> {
        let columns = (0..self.size).map(|row| self.column_of(row));
        self.is_solved().then(|| columns.collect())
    }

    fn guess(&mut self, rng: &mut Rng) -> Fact {
        let shortest = self
            .empty_lines()
            .min_by_key(|(.., free)| free.count_ones());
        let (axis, number, free) = shortest.expect("a row is empty");
        let is_preferred = |fact| match fact {
            Fact::Queen { row, column } => self.preferred.get(row) == Some(&column),
            _ => false,
        };
        let queens = bits(free).map(|place| queen(axis, number, place));
        let guess = queens.min_by_key(|&fact| (!is_preferred(fact), rng.u32(..)));
        guess.expect("the line has a free square")
    }

    fn prefer(&mut self, solution: &[usize]) {
        self.preferred = solution.to_vec();
    }

    fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }
}
