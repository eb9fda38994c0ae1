//! The state of an unfinished job, as text that describes the work left and never points into a
//! search.

use std::fmt;
use std::str::FromStr;

use super::Shard;
use crate::error::quoted;
use crate::{Count, Error, ErrorKind};

const FIRST_LINE: &str = "rudrata checkpoint 1";

/// A job, what it has found, and the work that is left. It parses from, and prints as, lines of
/// text that every later release can finish. Get one from [`Progress`](crate::Progress) and hand it
/// to [`Run::resume`](crate::Run::resume).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    pub(crate) job: String,
    pub(crate) shard: Shard,
    pub(crate) deal: Option<u64>,
    /// Lines printed, or solutions counted.
    pub(crate) done: Count,
    /// The parts of the job that are left, as constraints. Each kind of job has its own words for
    /// them.
    pub(crate) left: Vec<String>,
}

impl Checkpoint {
    /// The job in words. All shards of a job have the same ones, and no other job does.
    pub fn job(&self) -> &str {
        &self.job
    }

    /// For a shard of a count, a number that stands for the way in which the shards were dealt.
    /// Their counts add up only if they all have the same.
    pub fn deal(&self) -> Option<u64> {
        self.deal
    }

    /// The lines listed, or the solutions counted, so far.
    pub fn done(&self) -> &Count {
        &self.done
    }

    /// Whether no work is left.
    pub fn is_finished(&self) -> bool {
        self.left.is_empty()
    }

    /// The checkpoint of the same job once it has ended with `total` lines or solutions.
    #[must_use]
    pub fn finished(&self, total: Count) -> Checkpoint {
        Checkpoint {
            job: self.job.clone(),
            shard: self.shard,
            deal: self.deal,
            done: total,
            left: Vec::new(),
        }
    }

    /// The error for a line of a checkpoint that makes no sense.
    pub(crate) fn damaged(line: &str) -> Error {
        Error::new(
            ErrorKind::Checkpoint,
            format!("it is damaged at {}", quoted(line.as_bytes())),
        )
    }
}

impl fmt::Display for Checkpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{FIRST_LINE}\njob {}\nshard {}", self.job, self.shard)?;
        if let Some(deal) = self.deal {
            writeln!(f, "deal {deal}")?;
        }
        writeln!(f, "done {}", self.done)?;
        self.left
            .iter()
            .try_for_each(|part| writeln!(f, "left {part}"))?;
        writeln!(f, "end")
    }
}

impl FromStr for Checkpoint {
    type Err = Error;

    fn from_str(text: &str) -> Result<Checkpoint, Error> {
        let refuse = |why: &str| Err(Error::new(ErrorKind::Checkpoint, why));
        let mut lines = text.lines().peekable();
        match lines.next() {
            Some(FIRST_LINE) => {}
            Some(line) if line.starts_with("rudrata checkpoint ") => {
                return refuse("it is from a later release");
            }
            _ => return refuse("it is not a checkpoint"),
        }
        if lines.next_back() != Some("end") {
            return refuse("it is damaged: its end is missing");
        }
        Ok(Checkpoint {
            job: value(lines.next(), "job ")?,
            shard: value(lines.next(), "shard ")?,
            deal: lines
                .next_if(|line| line.starts_with("deal "))
                .map(|line| value(Some(line), "deal "))
                .transpose()?,
            done: value(lines.next(), "done ")?,
            left: lines
                .map(|line| value(Some(line), "left "))
                .collect::<Result<_, _>>()?,
        })
    }
}

fn value<T: FromStr>(line: Option<&str>, key: &str) -> Result<T, Error> {
    let line = line.unwrap_or("end");
    line.strip_prefix(key)
        .and_then(|text| text.parse().ok())
        .ok_or_else(|| Checkpoint::damaged(line))
}
