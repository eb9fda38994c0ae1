//! Backtracking that always fills the row or column with the fewest safe squares. It keeps only
//! their numbers, so its memory is linear, and a step costs time in proportion to the queens that
//! are still missing.

use fastrand::Rng;

use super::budget::{Budget, Outcome};
use super::position::Position;
use crate::random;

/// A vacant row or column, by its index in the position.
#[derive(Clone, Copy)]
enum Line {
    Row(usize),
    Column(usize),
}

/// A line whose squares are tried in turn, from a random one on.
struct Choice {
    line: Line,
    first: usize,
    tried: usize,
}

struct Search<'a> {
    position: &'a mut Position,
    /// The safe squares of each vacant row that lie in vacant columns, and the other way round.
    in_row: Vec<i32>,
    in_column: Vec<i32>,
    is_vacant_column: Vec<bool>,
}

pub(super) fn attempt(position: &mut Position, rng: &mut Rng, budget: &mut Budget<'_>) -> Outcome {
    let Some(mut search) = Search::new(position, budget) else {
        return Outcome::Unknown;
    };
    let mut stack: Vec<(Choice, (usize, usize))> = Vec::new();
    while let Some(line) = search.tightest_line() {
        let mut choice = Choice {
            line,
            first: random::place(rng, search.missing()),
            tried: 0,
        };
        let square = loop {
            if !budget.spend(8 * search.missing()) {
                return Outcome::Unknown;
            }
            if let Some(square) = search.next_square(&mut choice) {
                break square;
            }
            let Some((earlier, square)) = stack.pop() else {
                return Outcome::Impossible;
            };
            search.position.pop(square);
            search.account_for(square, 1);
            choice = earlier;
        };
        search.account_for(square, -1);
        search.position.push(square);
        stack.push((choice, square));
    }
    Outcome::Completed
}

impl<'a> Search<'a> {
    /// `None` if the budget does not even reach for one look at every square.
    fn new(position: &'a mut Position, budget: &mut Budget<'_>) -> Option<Search<'a>> {
        if (position.len() as u64).pow(2) > budget.left() {
            return None;
        }
        let size = position.size as usize;
        let mut in_row = vec![0; size];
        let mut in_column = vec![0; size];
        let mut is_vacant_column = vec![false; size];
        for &column in &position.columns {
            is_vacant_column[column as usize] = true;
        }
        for &row in &position.rows {
            if !budget.spend(position.len()) {
                return None;
            }
            for &column in &position.columns {
                let safe = i32::from(position.is_safe(row, column));
                in_row[row as usize] += safe;
                in_column[column as usize] += safe;
            }
        }
        Some(Search {
            position,
            in_row,
            in_column,
            is_vacant_column,
        })
    }

    fn missing(&self) -> usize {
        self.position.len() - self.position.added
    }

    fn tightest_line(&self) -> Option<Line> {
        let Position {
            rows,
            columns,
            added,
            ..
        } = &*self.position;
        let tightest = |lines: &[u32], safe: &[i32]| {
            (*added..lines.len())
                .map(|i| (safe[lines[i] as usize], i))
                .min()
        };
        let row = tightest(rows, &self.in_row)?;
        let column = tightest(columns, &self.in_column)?;
        Some(if row.0 <= column.0 {
            Line::Row(row.1)
        } else {
            Line::Column(column.1)
        })
    }

    fn next_square(&self, choice: &mut Choice) -> Option<(usize, usize)> {
        let position = &*self.position;
        while choice.tried < self.missing() {
            let across = position.added + (choice.first + choice.tried) % self.missing();
            choice.tried += 1;
            let (row, column) = match choice.line {
                Line::Row(row) => (row, across),
                Line::Column(column) => (across, column),
            };
            if position.is_safe(position.rows[row], position.columns[column]) {
                return Some((row, column));
            }
        }
        None
    }

    /// Adds `change` to the numbers for every safe square that a queen here would attack. It is not
    /// on the board.
    fn account_for(&mut self, square: (usize, usize), change: i32) {
        let Search {
            position,
            in_row,
            in_column,
            is_vacant_column,
        } = self;
        let row = position.rows[square.0];
        let column = position.columns[square.1];
        let mut attack = |row: u32, column: u32| {
            let change = change * i32::from(position.is_safe(row, column));
            in_row[row as usize] += change;
            in_column[column as usize] += change;
        };
        for &other in &position.columns[position.added..] {
            attack(row, other);
        }
        for &other in position.rows[position.added..]
            .iter()
            .filter(|&&other| other != row)
        {
            let distance = other.abs_diff(row);
            attack(other, column);
            for diagonal in [column.wrapping_sub(distance), column + distance] {
                if is_vacant_column.get(diagonal as usize) == Some(&true) {
                    attack(other, diagonal);
                }
            }
        }
        is_vacant_column[column as usize] = change > 0;
    }
}
