//! Counts of records.

use std::fmt;

use rudrata_cli::{grouped, plural};
use rudrata_core::Verdict;

const VERDICTS: [&str; 5] = ["closed", "open", "valid", "partial", "invalid"];

/// It prints as the summary.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    verdicts: [u64; VERDICTS.len()],
    pub rejected: u64,
    /// Lines, blocks and files that could not be read. They are no records.
    pub unreadable: u64,
}

impl Tally {
    #[inline]
    pub fn count(&mut self, verdict: &Verdict) {
        self.verdicts[match verdict {
            Verdict::Closed => 0,
            Verdict::Open => 1,
            Verdict::Valid => 2,
            Verdict::Partial => 3,
            _ => 4,
        }] += 1;
    }

    pub fn add(&mut self, other: &Tally) {
        self.verdicts.iter_mut().zip(other.verdicts).for_each(|(count, more)| *count += more);
        self.rejected += other.rejected;
        self.unreadable += other.unreadable;
    }

    pub fn records(&self) -> u64 {
        self.verdicts.iter().sum()
    }

    pub fn accepted(&self) -> u64 {
        self.records() - self.rejected
    }

    pub fn faults(&self) -> u64 {
        self.rejected + self.unreadable
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seen = self.verdicts.iter().zip(VERDICTS).filter(|(count, _)| **count > 0);
        let seen: Vec<String> = seen.map(|(count, name)| format!("{} {name}", grouped(count))).collect();
        write!(f, "{}", plural(self.records(), "record"))?;
        if !seen.is_empty() {
            write!(f, ": {}; {} accepted", seen.join(", "), grouped(self.accepted()))?;
        }
        match self.unreadable {
            0 => Ok(()),
            count => write!(f, "; {} unreadable", grouped(count)),
        }
    }
}
