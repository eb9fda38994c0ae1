//! The solver of queens puzzles.
//!
//! | rules    | add |
//! |----------|-----|
//! | beginner | a row or a column that has one free square left takes its queen there |
//! | easy     | no queen stands where it would attack every free square of another row or column |
//! | medium   | nor where it would force one more queen, and the two do that |
//! | hard     | the same with two or three forced queens |

use fastrand::Rng;

use super::fact::{Cause, Conflict, Deduction, Fact, Few, Line};
use super::outcome::Solution;
use super::solver::{Rules, Solver, bits, is_lone};
use crate::limits;

/// The most rows that a board may have.
const MOST_QUEENS: usize = limits::SQUARES_IN_PUZZLE.isqrt();

const ROWS: usize = 0;
const COLUMNS: usize = 1;

/// The line with this number among the rows or the columns.
fn line(axis: usize, number: usize) -> Line {
    [Line::Row, Line::Column][axis](number)
}

/// The row and the column of a place along a line.
fn square(axis: usize, number: usize, place: usize) -> [usize; 2] {
    [[number, place], [place, number]][axis]
}

fn queen([row, column]: [usize; 2]) -> Fact {
    Fact::Queen { row, column }
}

/// The places that a queen at `place` attacks on a parallel line, `distance` away.
fn attacks(place: usize, distance: usize) -> u64 {
    let own = 1 << place;
    own | own << distance | own >> distance
}

/// What is known. Each array has an entry for the rows and one for the columns.
#[derive(Clone, Copy)]
struct Position {
    /// For each line, the places along it that have a queen or may get one.
    free: [[u64; MOST_QUEENS]; 2],
    /// The lines that have no queen yet.
    empty: [u64; 2],
}

impl Position {
    fn place(&mut self, [row, column]: [usize; 2]) {
        for (axis, own, place) in [(ROWS, row, column), (COLUMNS, column, row)] {
            self.empty[axis] &= !(1 << own);
            self.free[axis][own] = 1 << place;
            for other in bits(self.empty[axis]) {
                self.free[axis][other] &= !attacks(place, own.abs_diff(other));
            }
        }
    }

    /// Each line without a queen: its axis, its number and its free places.
    fn empty_lines(&self) -> impl Iterator<Item = (usize, usize, u64)> {
        [ROWS, COLUMNS].into_iter().flat_map(move |axis| {
            bits(self.empty[axis]).map(move |number| (axis, number, self.free[axis][number]))
        })
    }
}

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
        if self.position.free[ROWS][row] >> column & 1 == 0 {
            return Err(Conflict::QueenNotSafe(row * self.size + column));
        }
        self.position.place([row, column]);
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

    /// What one use of a rule gives. A dearer rule is tried only while there `is_more_wanted`.
    fn find(
        &mut self,
        rules: Rules,
        is_more_wanted: fn(&[Deduction]) -> bool,
    ) -> Result<Vec<Deduction>, Conflict> {
        self.work += self.size / 4 + 1;
        let mut found = Vec::new();
        self.find_lone_squares(&mut found)?;
        if rules >= Rules::Easy && is_more_wanted(&found) {
            self.find_attacks_on_lines(&mut found);
        }
        let most_forced = match rules {
            Rules::LowMedium | Rules::Medium => 1,
            Rules::LowHard => 2,
            Rules::Hard => 3,
            _ => 0,
        };
        for forced in 1..=most_forced {
            if is_more_wanted(&found) {
                self.find_forced_attacks(forced, &mut found);
            }
        }
        Ok(found)
    }

    fn find_lone_squares(&self, found: &mut Vec<Deduction>) -> Result<(), Conflict> {
        let lines = self.position.empty_lines();
        for (axis, number, free) in lines.filter(|&(.., free)| is_lone(free)) {
            let place = bits(free).next();
            let place = place.ok_or(Conflict::NoFreeSquare(line(axis, number)))?;
            found.push(Deduction {
                fact: queen(square(axis, number, place)),
                holds: true,
                cause: Cause::OnlyInLine(line(axis, number)),
            });
        }
        Ok(())
    }

    fn find_attacks_on_lines(&self, found: &mut Vec<Deduction>) {
        // A queen attacks at most three squares of another line.
        let is_short = |&(.., free): &(usize, usize, u64)| free.count_ones() <= 3;
        for (axis, number, free) in self.position.empty_lines().filter(is_short) {
            for other in bits(self.position.empty[axis] & !(1 << number)) {
                let mut attackers = self.position.free[axis][other];
                for place in bits(free) {
                    attackers &= attacks(place, number.abs_diff(other));
                }
                found.extend(bits(attackers).map(|place| Deduction {
                    fact: queen(square(axis, other, place)),
                    holds: false,
                    cause: Cause::AttacksLine(line(axis, number)),
                }));
            }
        }
    }

    fn find_forced_attacks(&mut self, most_forced: usize, found: &mut Vec<Deduction>) {
        let position = self.position;
        for row in bits(position.empty[ROWS]) {
            for column in bits(position.free[ROWS][row]) {
                let cause = self.follow(position, [row, column], Few::default(), most_forced);
                found.extend(cause.map(|cause| Deduction {
                    fact: Fact::Queen { row, column },
                    holds: false,
                    cause,
                }));
            }
        }
    }

    /// Places a queen, and looks for forced ones that leave a line with no free square.
    fn follow(
        &mut self,
        mut position: Position,
        placed: [usize; 2],
        forced: Few<u16>,
        most_forced: usize,
    ) -> Option<Cause> {
        self.work += self.size / 4 + 1;
        position.place(placed);
        if let Some((axis, number, _)) = position.empty_lines().find(|&(.., free)| free == 0) {
            let line = line(axis, number);
            return Some(match forced.count() {
                0 => Cause::AttacksLine(line),
                _ => Cause::ForcesQueens {
                    squares: forced,
                    line,
                },
            });
        }
        if forced.count() == most_forced {
            return None;
        }
        let mut lone = position.empty_lines().filter(|&(.., free)| is_lone(free));
        lone.find_map(|(axis, number, free)| {
            let [row, column] = square(axis, number, free.trailing_zeros() as usize);
            let mut forced = forced;
            forced.insert((row * self.size + column) as u16);
            self.follow(position, [row, column], forced, most_forced)
        })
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
            _ => unreachable!("queens make no moves"),
        }
    }

    fn deduce(&mut self, rules: Rules) -> Result<(), Conflict> {
        loop {
            let deductions = self.find(rules, <[_]>::is_empty)?;
            for deduction in &deductions {
                self.assume(deduction.fact, deduction.holds)?;
            }
            if deductions.is_empty() && !(rules >= Rules::QuickSearch && self.mirror_queens()?) {
                return Ok(());
            }
        }
    }

    fn survey(&mut self, rules: Rules) -> Result<Vec<Deduction>, Conflict> {
        self.find(rules, |found| !found.iter().any(|it| it.holds))
    }

    fn knows(&self, fact: Fact) -> bool {
        let Fact::Queen { row, column } = fact else {
            return false;
        };
        self.position.empty[ROWS] >> row & 1 == 0 && self.column_of(row) == column
    }

    fn open_places(&self) -> Vec<usize> {
        bits(self.position.empty[ROWS]).collect()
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
            .position
            .empty_lines()
            .min_by_key(|(.., free)| free.count_ones());
        let (axis, number, free) = shortest.expect("a row is empty");
        let is_preferred = |fact| match fact {
            Fact::Queen { row, column } => self.preferred.get(row) == Some(&column),
            _ => false,
        };
        let queens = bits(free).map(|place| queen(square(axis, number, place)));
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
