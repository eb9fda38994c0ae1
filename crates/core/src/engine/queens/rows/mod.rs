//! Backtracking on bit sets, row by row, on a board of up to 32x32. A part is a `partial`
//! placement, and `backtrack` completes it with many branches side by side in a vector.

mod backtrack;
mod partial;

pub(super) use backtrack::Backtracker;
pub(super) use partial::Partial;

use self::backtrack::MOST_ROWS_TO_LIST;
use super::columns::{Columns, ROWS};
use super::method::{Countable, Enumerate};
use crate::cpu::Detected;
use crate::run::queue::{Divisible, TaskSize};
use crate::word::bits;
use crate::{Checkpoint, Error, Placement, Record, Square};

/// The completions of some given queens.
pub(crate) struct RowSearch {
    size: usize,
    root: Option<Partial>,
    /// For each row, the columns that are not blocked, a bit each.
    unblocked: [u32; ROWS],
    /// Whether only the least solution of each class is wanted.
    only_least: bool,
    cpu: Detected,
}

impl RowSearch {
    /// Every solution of an empty board.
    pub(crate) fn all(size: usize, cpu: Detected) -> RowSearch {
        RowSearch {
            size,
            root: Some(Partial::empty(size)),
            unblocked: [u32::MAX; ROWS],
            only_least: false,
            cpu,
        }
    }

    /// The least solution of each class.
    pub(crate) fn classes(size: usize, cpu: Detected) -> RowSearch {
        RowSearch {
            only_least: true,
            ..RowSearch::all(size, cpu)
        }
    }

    /// The solutions that hold the `given` queens, and add none on a `blocked` square.
    pub(crate) fn completions(given: &Placement, blocked: &[Square], cpu: Detected) -> RowSearch {
        let mut search = RowSearch::all(given.size() as usize, cpu);
        search.root = Partial::of(given);
        for square in blocked {
            search.unblocked[square.y() as usize] &= !(1 << square.x());
        }
        search
    }

    /// The search for what is known to have no solution.
    pub(crate) fn nothing(cpu: Detected) -> RowSearch {
        RowSearch {
            root: None,
            ..RowSearch::all(1, cpu)
        }
    }

    /// The columns that are worth trying in an empty `row`, attacked or not, a bit each.
    fn allowed(&self, part: &Partial, row: usize) -> u32 {
        if !self.only_least {
            return self.unblocked[row];
        }
        // In the least of a class, no queen on the border is nearer to a corner than the top one.
        let last = self.size - 1;
        match part.columns.get(0) {
            None if row == 0 => part.all_columns() >> (self.size / 2),
            Some(top) if row == last => part.all_columns() >> top & u32::MAX << top,
            Some(top) if row.min(last - row) < top => !(1 | 1 << last),
            _ => u32::MAX,
        }
    }
}

impl Divisible for RowSearch {
    type Part = Partial;

    fn roots(&self) -> Vec<Partial> {
        Vec::from_iter(self.root)
    }

    fn height(&self, part: &Partial) -> usize {
        part.empty_row_count()
    }

    /// The ways to fill the first empty row, from the left.
    fn children(&self, part: &Partial) -> impl Iterator<Item = Partial> {
        let row = part.empty_rows().next().unwrap_or(0);
        let columns = part.safe(row) & self.allowed(part, row);
        bits(columns.into()).map(move |column| part.with([(column, row)]))
    }

    fn describe(&self, part: &Partial) -> String {
        let mut line = Vec::new();
        part.columns.write_line(&mut line);
        String::from_utf8_lossy(line.trim_ascii_end()).into_owned()
    }

    fn parse(&self, line: &str) -> Result<Partial, Error> {
        let part = match line.parse() {
            Ok(Record::Queens(queens)) if queens.size() as usize == self.size => {
                Partial::of(&queens)
            }
            _ => None,
        };
        part.ok_or_else(|| Checkpoint::damaged(line))
    }
}

impl Countable for RowSearch {
    type Scratch = Backtracker;

    fn task_to_count(&self) -> TaskSize {
        TaskSize {
            parts: 1 << (18 - self.size.clamp(14, 18)),
            height: 15,
        }
    }

    fn count(&self, part: &Partial, backtracker: &mut Backtracker) -> u64 {
        if self.only_least {
            return self.count_if(part, backtracker, &|_| true);
        }
        backtracker.count(part, |row| self.unblocked[row], self.cpu)
    }
}

impl Enumerate for RowSearch {
    const NODE_COST: f64 = 1.0;

    /// On a larger board fewer squares of the last rows are safe, so a task needs more parts to be
    /// worth a thread.
    fn task_to_list(&self) -> TaskSize {
        TaskSize {
            parts: 1 << (self.size.clamp(15, 24) - 15),
            height: MOST_ROWS_TO_LIST.min(self.size - 1),
        }
    }

    fn solutions(
        &self,
        part: &Partial,
        backtracker: &mut Backtracker,
        mut each: impl FnMut(&Columns),
    ) {
        let allowed = |row| self.allowed(part, row);
        backtracker.list(part, allowed, self.cpu, |solution| {
            if !self.only_least || solution.is_least() {
                each(solution);
            }
        });
    }

    fn placement(&self, solution: &Columns) -> Placement {
        solution.placement()
    }

    fn write_line(&self, solution: &Columns, out: &mut Vec<u8>) {
        solution.write_line(out);
    }
}
