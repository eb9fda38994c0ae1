//! `--filter`: passes the first placement of each class. Threads name the classes, and one set
//! judges them in the order of the input.

use rudrata_cli::{
    Block, BlockTally, Failure, Inputs, Job, JobOptions, Result, Status, grouped, note, plural,
};
use rudrata_core::Record;

use crate::class::{Class, Classes};

pub fn run(inputs: &Inputs, options: &JobOptions) -> Result<Status> {
    let mut filter = Filter {
        job: Job::open(options)?,
        limit: options.limit.unwrap_or(u64::MAX),
        seen: Classes::default(),
        read: 0,
        passed: 0,
        out: Vec::new(),
    };
    let reading =
        inputs.for_each_block(options.threads, Batch::classify, |batch| filter.pass(batch))?;
    if filter.read == 0 && reading.status == Status::Error {
        return Ok(reading.status);
    }
    let status = reading.status.and(filter.job.write(&[]))?;
    if filter.read == 0 && filter.limit > 0 {
        return Err(Failure::new(Status::No, "the input holds no placement"));
    }
    let read = plural(filter.read, "placement");
    note(format_args!("{} of {read} passed", grouped(filter.passed)));
    Ok(status)
}

struct Filter {
    job: Job,
    limit: u64,
    seen: Classes,
    read: u64,
    passed: u64,
    out: Vec<u8>,
}

impl Filter {
    /// Writes the lines of the batch whose classes are new.
    fn pass(&mut self, batch: &mut Batch) -> Result {
        self.out.clear();
        let mut start = 0;
        for (class, end) in batch.classes.drain(..) {
            if self.passed == self.limit {
                break;
            }
            self.read += 1;
            if self.seen.insert(class) {
                self.out.extend_from_slice(&batch.lines[start..end]);
                self.passed += 1;
            }
            start = end;
        }
        self.job.write(&self.out)?;
        if self.passed == self.limit {
            return Err(Failure::STOP_READING);
        }
        Ok(())
    }
}

/// The placements of one block of input.
#[derive(Default)]
struct Batch {
    /// As writers spell them.
    lines: Vec<u8>,
    /// Each placement's class, and where its line ends.
    classes: Vec<(Class, usize)>,
}

impl Batch {
    fn classify(&mut self, block: &Block, tally: &mut BlockTally) {
        self.lines.clear();
        self.classes.clear();
        for (number, line) in block.numbered_lines() {
            if let Some(class) = Class::of_plain_line(line) {
                self.lines.extend_from_slice(line);
                self.lines.push(b'\n');
                self.classes.push((class, self.lines.len()));
                tally.add_record();
                continue;
            }
            match Record::parse_line(line) {
                Ok(None) => {}
                Ok(Some(Record::Queens(placement))) => {
                    placement.write_line(&mut self.lines);
                    self.classes.push((Class::of(&placement), self.lines.len()));
                    tally.add_record();
                }
                Ok(Some(Record::Stars(stars))) => {
                    stars.write_line(&mut self.lines);
                    let least = stars.least().to_string().into_bytes();
                    self.classes
                        .push((Class::Line(least.into()), self.lines.len()));
                    tally.add_record();
                }
                Ok(Some(_)) => {
                    let cause =
                        "only queens and stars can be filtered; for paths, see 'stats --classes'";
                    tally.add_record();
                    tally.add_error(number, Failure::error(cause));
                }
                Err(error) => tally.add_error(number, error),
            }
        }
    }
}
