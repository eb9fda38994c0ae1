//! Counts symmetry classes exactly, by keeping the least line of each.

use std::collections::HashSet;

use rudrata_core::{Problem, Record, Summary};

/// The least member of each record's class, as lines.
#[derive(Debug, Default)]
pub struct LeastLines(Vec<u8>);

impl LeastLines {
    pub fn add(&mut self, record: &Summary<'_>, as_cycle: bool) {
        match record.record().as_ref() {
            Record::Path(path) => {
                let problem = Problem::new(path.board().clone(), path.piece().clone());
                problem
                    .unique(true)
                    .closed(as_cycle)
                    .least(path)
                    .write_line(&mut self.0);
            }
            Record::Queens(placement) => placement.least().write_line(&mut self.0),
            Record::Stars(stars) => stars.least().write_line(&mut self.0),
            other => other.write_line(&mut self.0),
        }
    }
}

#[derive(Debug, Default)]
pub struct Classes(HashSet<Box<[u8]>>);

impl Classes {
    pub fn merge(&mut self, least_lines: &LeastLines) {
        for line in least_lines.0.split_inclusive(|&byte| byte == b'\n') {
            if !self.0.contains(line) {
                self.0.insert(line.into());
            }
        }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}
