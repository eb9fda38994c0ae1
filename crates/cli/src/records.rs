//! Reads inputs in the line format, a record at a time, for tools that do not judge.

use std::ffi::OsStr;
use std::fmt;

use rudrata_core::Record;

use crate::{Block, Complaints, Failure, Input, Output, Result};

/// Where a record stands. It prints as `file:line`.
#[derive(Clone, Copy, Debug)]
pub struct Place<'a> {
    pub file: &'a str,
    pub line: u64,
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Calls `each` on every record of `inputs` until it fails. A file or a line that cannot be read is reported and
/// passed over. `out` is flushed before every wait for input, so that a slow producer's lines are not held back.
pub fn for_each_record(
    inputs: &[&OsStr],
    out: &mut Output,
    mut each: impl FnMut(Record, Place<'_>, &mut Output) -> Result,
) -> Result {
    let mut block = Block::default();
    for operand in inputs {
        let Ok(mut input) = Input::open(operand).map_err(Failure::report) else { continue };
        let mut unreadable = Complaints::default();
        loop {
            match input.read(&mut block) {
                Ok(true) => {}
                Ok(false) => break,
                Err(failure) => {
                    failure.report();
                    continue;
                }
            }
            let done = block.lines().try_for_each(|(line, text)| {
                let place = Place { file: input.name(), line };
                match Record::parse_line(text) {
                    Ok(record) => record.map_or(Ok(()), |record| each(record, place, out)),
                    Err(error) => {
                        unreadable.add(Failure::from(error).at(place));
                        Ok(())
                    }
                }
            });
            out.flush().and(done)?;
        }
        unreadable.finish("line", |more| format!("{}: {more} did not parse", input.name()));
    }
    Ok(())
}
