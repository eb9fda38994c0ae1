//! Backtracking on bit sets, a star at a time in reading order. After each row, every column, pair
//! of columns and region must have room below for the stars that it lacks.

use crate::error::grouped;
use crate::limits::STAR_ROWS;
use crate::reduce::StarGrid;
use crate::run::queue::{self, Divisible, TaskSize};
use crate::run::{Batch, Ended, Request, Runner};
use crate::word::bits;
use crate::{Checkpoint, Count, Error, Record, Square, Stars, Symmetry};

/// What can be listed in a few milliseconds, and in little memory.
const TASK: TaskSize = TaskSize {
    parts: 16,
    height: 8,
};

/// For each row, a bit for each column.
type Rows = [u64; STAR_ROWS];

/// A number for each column, or for each region.
type Counts = [u8; STAR_ROWS];

/// The given stars, and the first of the others.
#[derive(Clone, Copy)]
pub(crate) struct Partial {
    rows: Rows,
    /// The stars that each column lacks, and each region.
    pub(super) column_needs: Counts,
    pub(super) region_needs: Counts,
    /// The columns that lack any.
    open_columns: u64,
    /// The first row that lacks any.
    row: usize,
    pub(super) missing: usize,
}

/// How many stars fit into the rows from one on.
#[derive(Clone, Copy)]
struct Room {
    columns: Counts,
    /// Into each column and the next together.
    pairs: Counts,
    regions: Counts,
}

pub(crate) struct RowSearch {
    grid: StarGrid,
    given: Rows,
    /// The squares that are not blocked, and on which a star would touch no given one.
    free: Rows,
    room: Vec<Room>,
    /// Only solutions that none of these symmetries makes less are wanted.
    equivalences: Vec<Symmetry>,
}

/// The columns, and those beside them.
fn widened(columns: u64) -> u64 {
    columns | columns << 1 | columns >> 1
}

impl RowSearch {
    pub(crate) fn new(grid: StarGrid, equivalences: Vec<Symmetry>) -> RowSearch {
        let size = grid.size;
        let mut given = [0; STAR_ROWS];
        let mut free = [(1 << size) - 1; STAR_ROWS];
        for square in &grid.blocked {
            free[square / size] &= !(1 << (square % size));
        }
        for square in &grid.given {
            let row = square / size;
            given[row] |= 1 << (square % size);
            for near in &mut free[row.saturating_sub(1)..size.min(row + 2)] {
                *near &= !widened(given[row]);
            }
        }
        RowSearch {
            room: room_below(&grid, &free),
            grid,
            given,
            free,
            equivalences,
        }
    }

    pub(crate) fn grid(&self) -> &StarGrid {
        &self.grid
    }

    pub(super) fn root(&self) -> Partial {
        let StarGrid { size, each, .. } = self.grid;
        let mut root = Partial {
            rows: [0; _],
            column_needs: [each as u8; _],
            region_needs: [each as u8; _],
            open_columns: (1 << size) - 1,
            row: 0,
            missing: size * each,
        };
        for square in &self.grid.given {
            self.place(&mut root, square / size, square % size);
        }
        root
    }

    fn region(&self, row: usize, column: usize) -> Option<usize> {
        Some(self.grid.regions.as_ref()?[row * self.grid.size + column].into())
    }

    fn place(&self, part: &mut Partial, row: usize, column: usize) {
        part.rows[row] |= 1 << column;
        part.missing -= 1;
        part.column_needs[column] -= 1;
        part.open_columns ^= u64::from(part.column_needs[column] == 0) << column;
        if let Some(region) = self.region(row, column) {
            part.region_needs[region] -= 1;
        }
        while part.missing > 0 && part.rows[part.row].count_ones() as usize == self.grid.each {
            part.row += 1;
        }
    }

    fn remove(&self, part: &mut Partial, row: usize, column: usize) {
        part.rows[row] ^= 1 << column;
        part.missing += 1;
        part.column_needs[column] += 1;
        part.open_columns |= 1 << column;
        if let Some(region) = self.region(row, column) {
            part.region_needs[region] += 1;
        }
        part.row = row;
    }

    /// Whether the next star is the first to be chosen in its row.
    pub(super) fn begins_row(&self, part: &Partial) -> bool {
        part.rows[part.row] == self.given[part.row]
    }

    /// Where the next star may go, if its region lacks one.
    pub(super) fn next_columns(&self, part: &Partial) -> u64 {
        let row = part.row;
        let chosen = part.rows[row] ^ self.given[row];
        let passed = chosen.checked_ilog2().map_or(0, |last| (4 << last) - 1);
        let above = row.checked_sub(1).map_or(0, |above| part.rows[above]);
        self.free[row] & part.open_columns & !passed & !widened(above)
    }

    /// Calls `visit` on each child of `part` that is not plainly stuck, until it gives `Some`.
    #[inline]
    pub(super) fn visit_children<T>(
        &self,
        part: &mut Partial,
        mut visit: impl FnMut(&mut Partial) -> Option<T>,
    ) -> Option<T> {
        let row = part.row;
        for column in bits(self.next_columns(part)) {
            let region = self.region(row, column);
            if region.is_some_and(|region| part.region_needs[region] == 0) {
                continue;
            }
            self.place(part, row, column);
            let may_go_on = part.missing == 0 || part.row == row || self.has_room(part);
            let result = if may_go_on { visit(part) } else { None };
            self.remove(part, row, column);
            if result.is_some() {
                return result;
            }
        }
        None
    }

    /// For a part that begins a row.
    fn has_room(&self, part: &Partial) -> bool {
        let size = self.grid.size;
        let next = self.next_columns(part);
        let room = |width: u64, column: usize| {
            &self.room[part.row + usize::from(next >> column & width == 0)]
        };
        let needs = &part.column_needs;
        let fits = |column: usize| {
            let beside = if column + 1 < size {
                needs[column + 1]
            } else {
                0
            };
            needs[column] <= room(0b1, column).columns[column]
                && needs[column] + beside <= room(0b11, column).pairs[column]
        };
        let regions = 0..self.grid.regions.as_ref().map_or(0, |_| size);
        let region_fits =
            |region: usize| part.region_needs[region] <= self.room[part.row].regions[region];
        bits(part.open_columns).all(fits) && regions.into_iter().all(region_fits)
    }

    /// Calls `each` on the solutions of `part`, ascending.
    fn solutions(&self, part: &mut Partial, each: &mut impl FnMut(&Partial)) {
        if part.missing == 0 {
            if self.equivalences.iter().all(|&it| !self.lessens(it, part)) {
                each(part);
            }
            return;
        }
        self.visit_children(part, |child| {
            self.solutions(child, each);
            None::<()>
        });
    }

    /// Whether the image of a solution comes before it.
    fn lessens(&self, symmetry: Symmetry, solution: &Partial) -> bool {
        let size = self.grid.size as u32;
        let back = symmetry.inverse();
        let has_star = |at: Square| solution.rows[at.y() as usize] >> at.x() & 1 == 1;
        for y in 0..size as i32 {
            for square in (0..size as i32).map(|x| Square::new(x, y)) {
                let in_image = has_star(back.square(square, size, size));
                if in_image != has_star(square) {
                    return in_image;
                }
            }
        }
        false
    }

    pub(super) fn record(&self, part: &Partial) -> Stars {
        self.record_of(&part.rows)
    }

    fn record_of(&self, rows: &Rows) -> Stars {
        let size = self.grid.size;
        let in_row = |row: usize| bits(rows[row]).map(move |column| row * size + column);
        let stars: Vec<usize> = (0..size).flat_map(in_row).collect();
        self.grid.record(&stars)
    }

    /// The part whose first stars, apart from the given ones, are these.
    fn replay(&self, chosen: &Stars) -> Option<Partial> {
        chosen.squares().iter().try_fold(self.root(), |part, star| {
            let has_it = |child: &Partial| {
                bits(child.rows[part.row] ^ part.rows[part.row]).eq([star.x() as usize])
            };
            let is_next = part.missing > 0 && part.row == star.y() as usize;
            is_next.then(|| self.children(&part).find(has_it))?
        })
    }
}

/// The room from each row on, and for two rows past the last.
fn room_below(grid: &StarGrid, free: &Rows) -> Vec<Room> {
    let none = Room {
        columns: [0; _],
        pairs: [0; _],
        regions: [0; _],
    };
    let mut room = vec![none; grid.size + 2];
    for row in (0..grid.size).rev() {
        let after_next = room[row + 2];
        room[row] = room[row + 1];
        for column in 0..grid.size {
            if free[row] >> column & 0b11 != 0 {
                room[row].pairs[column] = after_next.pairs[column] + 1;
            }
        }
        for column in bits(free[row]) {
            room[row].columns[column] = after_next.columns[column] + 1;
            if let Some(regions) = &grid.regions {
                let count = &mut room[row].regions[usize::from(regions[row * grid.size + column])];
                *count = count.saturating_add(1);
            }
        }
    }
    room
}

impl Divisible for RowSearch {
    type Part = Partial;

    fn roots(&self) -> Vec<Partial> {
        vec![self.root()]
    }

    fn height(&self, part: &Partial) -> usize {
        part.missing
    }

    fn children(&self, part: &Partial) -> impl Iterator<Item = Partial> {
        let mut children = Vec::new();
        self.visit_children(&mut part.clone(), |child| {
            children.push(*child);
            None::<()>
        });
        children.into_iter()
    }

    fn describe(&self, part: &Partial) -> String {
        let chosen = std::array::from_fn(|row| part.rows[row] ^ self.given[row]);
        self.record_of(&chosen).to_string()
    }

    fn parse(&self, line: &str) -> Result<Partial, Error> {
        let part = match line.parse() {
            Ok(Record::Stars(chosen)) if chosen.size() as usize == self.grid.size => {
                self.replay(&chosen)
            }
            _ => None,
        };
        part.ok_or_else(|| Checkpoint::damaged(line))
    }
}

/// Writes the solutions as lines, in ascending order.
pub(crate) fn list(search: &RowSearch, request: Request<'_>) -> Result<Ended, Error> {
    let mut runner = Runner::begin(search, request)?;
    let StarGrid { size, each, .. } = search.grid;
    let head = format!("stars {size} {each} ");
    let write = |part: &Partial, line: &mut Vec<u8>, batch: &mut Batch| {
        search.solutions(&mut part.clone(), &mut |solution| {
            line.clear();
            line.extend_from_slice(head.as_bytes());
            write_columns(&solution.rows[..size], line);
            batch.push(line);
        });
    };
    let status = |lines: &Count| format!("{} so far", grouped(lines.saturating_u64()));
    let _ = queue::run(search, &mut runner, TASK, write, |batch, runner| {
        runner.deliver(&batch)?;
        runner.tick(Some(0.0), &status)
    });
    runner.finish()
}

/// Ends the line of a solution, none of whose rows is empty.
fn write_columns(rows: &[u64], line: &mut Vec<u8>) {
    for &row in rows {
        for column in bits(row).map(|column| column as u8) {
            line.extend((column >= 10).then_some(b'0' + column / 10));
            line.extend([b'0' + column % 10, b'+']);
        }
        line.pop();
        line.push(b',');
    }
    line.pop();
    line.push(b'\n');
}
