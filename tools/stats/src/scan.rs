//! Checks the lines of the inputs on all threads, and gathers what a report wants of each block.

use std::fmt::Display;
use std::mem;

use rudrata_cli::{Args, Block, Failure, Input, Meter, Result, Status, complain, note, plural};
use rudrata_core::{Checker, Error, Summary};

/// Faults of one input that are named. The rest are counted.
pub const MOST_COMPLAINTS: u64 = 20;

/// Lets `add` gather the records of each block into a fresh `P`, and hands these to `merge` in the order of the
/// input. Where blocks end depends on timing, so the result must not depend on it. What cannot be read is reported
/// and passed over.
pub fn scan<P: Default>(
    args: &Args,
    add: impl Fn(&mut P, &Summary<'_>) + Sync,
    mut merge: impl FnMut(P) -> Result + Send,
) -> Result {
    let (threads, mut meter, mut records) = (args.threads()?, Meter::start(), 0);
    for operand in args.inputs() {
        let Ok(mut input) = Input::open(operand).map_err(Failure::report) else { continue };
        let (name, records_before, mut unreadable) = (input.name().to_owned(), records, 0);
        input.in_parallel(
            threads,
            |worker: &mut Worker<P>, block| worker.read(block, &add),
            |worker| {
                let Ok(worker) = worker.map_err(Failure::report) else { return Ok(()) };
                let finds = mem::take(&mut worker.finds);
                for (_, (line, error)) in (unreadable..MOST_COMPLAINTS).zip(finds.errors) {
                    complain(Status::Error, format_args!("{name}:{line}: {error}"));
                }
                (records, unreadable) = (records + finds.records, unreadable + finds.unreadable);
                meter.show(|| plural(records, "record"));
                merge(finds.part)
            },
        )?;
        report_the_rest(&name, unreadable, records > records_before);
    }
    Ok(())
}

fn report_the_rest(name: impl Display, unreadable: u64, has_records: bool) {
    if unreadable > MOST_COMPLAINTS {
        let more = plural(unreadable - MOST_COMPLAINTS, "more line");
        complain(Status::Error, format_args!("{name}: {more} did not parse"));
    }
    if unreadable > 0 && !has_records {
        note(format_args!("{name}: only the line format is read; 'validate --keep' converts other text to it"));
    }
}

#[derive(Default)]
struct Worker<P> {
    checker: Checker,
    finds: Finds<P>,
}

/// What one block holds.
#[derive(Default)]
struct Finds<P> {
    part: P,
    records: u64,
    unreadable: u64,
    /// The first few lines that do not parse.
    errors: Vec<(u64, Error)>,
}

impl<P> Worker<P> {
    fn read(&mut self, block: &Block, add: impl Fn(&mut P, &Summary<'_>)) {
        let finds = &mut self.finds;
        for (number, line) in block.lines() {
            match &self.checker.check(line) {
                Ok(Some(record)) => {
                    finds.records += 1;
                    add(&mut finds.part, record);
                }
                Ok(None) => {}
                Err(error) => {
                    finds.unreadable += 1;
                    finds.errors.extend((finds.unreadable <= MOST_COMPLAINTS).then(|| (number, error.clone())));
                }
            }
        }
    }
}
