//! Forward checking on the quotient. A step places a whole orbit of queens under the rotation, and
//! strikes out what they attack by one look at a table. The table knows only the empty rows and
//! columns, at most 32 of each, so the board may have any size.

use std::collections::HashSet;

use super::columns::{Columns, ROWS};
use super::method::{Countable, Enumerate};
use super::vacancies::Vacancies;
use crate::run::queue::{Divisible, TaskSize};
use crate::word::bits;
use crate::{Checkpoint, Error, Placement, Square, Symmetry};

/// The most bytes that the lines of one part could take.
const BYTES_PER_PART: usize = 1 << 24;

/// What is still possible after some choices.
#[derive(Clone, Copy)]
pub(crate) struct Candidates {
    /// For each row, the columns that its queen may take, a bit each.
    columns: [u32; ROWS],
    /// The rows whose queens are not chosen yet, a bit each.
    open_rows: u32,
}

impl Candidates {
    /// Those that both allow.
    #[inline]
    fn and(&self, other: &Candidates) -> Candidates {
        Candidates {
            columns: std::array::from_fn(|row| self.columns[row] & other.columns[row]),
            open_rows: self.open_rows & other.open_rows,
        }
    }

    /// The open row with the fewest candidates.
    fn tightest_row(&self) -> Option<usize> {
        bits(self.open_rows.into()).min_by_key(|&row| self.columns[row].count_ones())
    }
}

pub(crate) struct OrbitSearch {
    vacancies: Vacancies,
    /// For each square in reading order, what its orbit leaves possible.
    after: Vec<Candidates>,
    root: Candidates,
    /// A solution is wanted only if none of these gives a lesser image.
    equivalences: Vec<Symmetry>,
    height_to_list: usize,
}

impl OrbitSearch {
    /// The `equivalences` must keep the given queens and the blocked squares.
    pub(crate) fn new(vacancies: Vacancies, equivalences: Vec<Symmetry>) -> OrbitSearch {
        let size = vacancies.len();
        let squares = (0..size).flat_map(|row| (0..size).map(move |column| (column, row)));
        OrbitSearch {
            after: squares.map(|at| after_orbit(&vacancies, at)).collect(),
            root: before_any_choice(&vacancies),
            height_to_list: height_to_list(&vacancies),
            vacancies,
            equivalences,
        }
    }

    fn choose(&self, part: &Candidates, column: usize, row: usize) -> Candidates {
        part.and(&self.after[row * self.vacancies.len() + column])
    }

    /// Whether each row, and each column, has a square left.
    #[inline]
    fn is_viable(&self, part: &Candidates) -> bool {
        let size = self.vacancies.len();
        let mut covered = 0;
        let mut rows_with_square = 0;
        for columns in part.columns {
            covered |= columns;
            rows_with_square += u32::from(columns != 0);
        }
        rows_with_square as usize == size && covered == all(size)
    }

    /// Calls `each` on the complete choices below `part`, in no special order.
    fn search(&self, part: &Candidates, each: &mut impl FnMut(&Candidates)) {
        let Some(row) = part.tightest_row() else {
            return each(part);
        };
        for column in bits(part.columns[row].into()) {
            let child = self.choose(part, column, row);
            if self.is_viable(&child) {
                self.search(&child, each);
            }
        }
    }

    /// The queens that have been chosen.
    fn chosen(&self, part: &Candidates) -> Columns {
        let size = self.vacancies.len();
        let mut chosen = Columns::empty(size);
        for row in bits((all(size) & !part.open_rows).into()) {
            chosen.set(row, part.columns[row].trailing_zeros() as usize);
        }
        chosen
    }

    fn named(&self, line: &str) -> Option<Candidates> {
        let mut words = line.split(' ');
        words.next().filter(|&first| first == "with")?;
        let mut part = self.root;
        for word in words {
            let (x, y) = word.strip_prefix("queen:")?.split_once(',')?;
            let square = Square::new(x.parse().ok()?, y.parse().ok()?);
            let (column, row) = self.vacancies.indices(square)?;
            if part.columns[row] >> column & 1 == 0 {
                return None;
            }
            part = self.choose(&part, column, row);
        }
        Some(part)
    }
}

impl Divisible for OrbitSearch {
    type Part = Candidates;

    fn roots(&self) -> Vec<Candidates> {
        Vec::from_iter(self.is_viable(&self.root).then_some(self.root))
    }

    fn height(&self, part: &Candidates) -> usize {
        part.open_rows.count_ones() as usize / self.vacancies.rotation.order()
    }

    /// The ways to fill the first open row, from the left.
    fn children(&self, part: &Candidates) -> impl Iterator<Item = Candidates> {
        let row = part.open_rows.trailing_zeros() as usize;
        bits(part.columns[row].into())
            .map(move |column| self.choose(part, column, row))
            .filter(|child| self.is_viable(child))
    }

    fn describe(&self, part: &Candidates) -> String {
        let mut line = "with".to_owned();
        for indices in self.chosen(part).queens() {
            line += &format!(" queen:{}", self.vacancies.square(indices));
        }
        line
    }

    fn parse(&self, line: &str) -> Result<Candidates, Error> {
        self.named(line).ok_or_else(|| Checkpoint::damaged(line))
    }
}

impl Countable for OrbitSearch {
    /// Room to sort solutions in.
    type Scratch = Vec<Columns>;

    fn task_to_count(&self) -> TaskSize {
        // The more queens a step places, the more choices there are for it.
        let height = match self.vacancies.rotation.order() {
            1 => 12,
            2 => 8,
            _ => 6,
        };
        TaskSize { parts: 8, height }
    }

    fn count(&self, part: &Candidates, _: &mut Vec<Columns>) -> u64 {
        let mut count = 0;
        self.search(part, &mut |solution| {
            let is_wanted = self.equivalences.is_empty()
                || self.chosen(solution).is_least_under(&self.equivalences);
            count += u64::from(is_wanted);
        });
        count
    }
}

impl Enumerate for OrbitSearch {
    const NODE_COST: f64 = 40.0;

    fn task_to_list(&self) -> TaskSize {
        let height = self.height_to_list.min(self.task_to_count().height);
        TaskSize {
            parts: 1 << height.saturating_sub(3),
            height,
        }
    }

    fn solutions(
        &self,
        part: &Candidates,
        found: &mut Vec<Columns>,
        mut each: impl FnMut(&Columns),
    ) {
        found.clear();
        self.search(part, &mut |solution| found.push(self.chosen(solution)));
        found.retain(|solution| solution.is_least_under(&self.equivalences));
        found.sort_unstable();
        for solution in found {
            each(solution);
        }
    }

    fn placement(&self, solution: &Columns) -> Placement {
        self.vacancies.placement(solution.queens())
    }
}

/// The first `size` bits.
fn all(size: usize) -> u32 {
    ((1u64 << size) - 1) as u32
}

fn attack_each_other(one: Square, other: Square) -> bool {
    let across = one.x().abs_diff(other.x());
    let down = one.y().abs_diff(other.y());
    one != other && (across == 0 || down == 0 || across == down)
}

/// The squares that pass a test, in rows that are all open.
fn candidates(vacancies: &Vacancies, passes: impl Fn((usize, usize)) -> bool) -> Candidates {
    let size = vacancies.len();
    let mut columns = [0; ROWS];
    for (row, passed) in columns[..size].iter_mut().enumerate() {
        for column in 0..size {
            *passed |= u32::from(passes((column, row))) << column;
        }
    }
    Candidates {
        columns,
        open_rows: all(size),
    }
}

/// The squares that are not blocked, and that no given queen and no image of their own attacks.
fn before_any_choice(vacancies: &Vacancies) -> Candidates {
    let given = vacancies.given.queens();
    let falling: HashSet<i32> = given.iter().map(|queen| queen.x() - queen.y()).collect();
    let rising: HashSet<i32> = given.iter().map(|queen| queen.x() + queen.y()).collect();
    candidates(vacancies, |at| {
        let square = vacancies.square(at);
        let mut orbit = vacancies.rotation.orbit(at, vacancies.len());
        !vacancies.is_blocked(square)
            && !falling.contains(&(square.x() - square.y()))
            && !rising.contains(&(square.x() + square.y()))
            && !orbit.any(|image| attack_each_other(square, vacancies.square(image)))
    })
}

/// What queens on the orbit of `at` leave possible.
fn after_orbit(vacancies: &Vacancies, at: (usize, usize)) -> Candidates {
    let orbit = || vacancies.rotation.orbit(at, vacancies.len());
    let mut left = candidates(vacancies, |other| {
        let other = vacancies.square(other);
        !orbit().any(|queen| attack_each_other(vacancies.square(queen), other))
    });
    for (_, row) in orbit() {
        left.open_rows &= !(1 << row);
    }
    left
}

/// The greatest height at which a part's lines would fit in memory even if no queens attacked.
fn height_to_list(vacancies: &Vacancies) -> usize {
    let mut bytes = 8 * vacancies.given.size() as usize;
    let mut height = 0;
    loop {
        bytes *= (height + 1) * vacancies.rotation.order();
        if bytes > BYTES_PER_PART {
            return height;
        }
        height += 1;
    }
}
