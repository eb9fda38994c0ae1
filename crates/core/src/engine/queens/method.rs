//! What a method for queens must offer, beside parts that can be cut.

use super::columns::Columns;
use crate::Placement;
use crate::run::queue::{Divisible, TaskSize};

/// A job whose small parts can be counted.
pub(crate) trait Countable: Divisible {
    /// A thread's buffers.
    type Scratch: Default;

    /// What can be counted in a few milliseconds.
    fn task_to_count(&self) -> TaskSize;

    /// What `part` adds to the count.
    fn count(&self, part: &Self::Part, scratch: &mut Self::Scratch) -> u64;

    /// Whether [`Countable::count`] gives eighths, which make a whole number only in the end.
    fn counts_eighths(&self) -> bool {
        false
    }
}

/// A job that can name its solutions. Its parts are in the order of their solutions' lines.
pub(crate) trait Enumerate: Countable {
    /// About how many nanoseconds [`Countable::count`] takes for each node that it meets.
    const NODE_COST: f64;

    /// What can be listed in a few milliseconds, and in little memory.
    fn task_to_list(&self) -> TaskSize;

    /// Calls `each` on the solutions of a part that is low enough to be listed, ascending.
    fn solutions(&self, part: &Self::Part, scratch: &mut Self::Scratch, each: impl FnMut(&Columns));

    fn placement(&self, solution: &Columns) -> Placement;

    /// Appends the solution's line, with its newline.
    fn write_line(&self, solution: &Columns, out: &mut Vec<u8>) {
        self.placement(solution).write_line(out);
    }

    /// The number of solutions of a part of any height that pass a test.
    fn count_if(
        &self,
        part: &Self::Part,
        scratch: &mut Self::Scratch,
        passes: &impl Fn(&Columns) -> bool,
    ) -> u64 {
        let mut count = 0;
        if self.height(part) <= self.task_to_list().height {
            self.solutions(part, scratch, |solution| {
                count += u64::from(passes(solution))
            });
        } else {
            for child in self.children(part) {
                count += self.count_if(&child, scratch, passes);
            }
        }
        count
    }
}
