//! Checks the lines of the inputs on all threads, and gathers what a report wants of each block.

use std::mem;
use std::ops::ControlFlow;

use rudrata_cli::{Block, BlockTally, Failure, Meter, Result, Status, plural};
use rudrata_core::{Checker, Puzzle, Summary};

use crate::options::Options;

/// Lets `add` gather the records of each block into a fresh `P`, and hands these to `merge` in the
/// order of the input. What cannot be read is reported and passed over.
pub fn scan<P: Default + Send>(
    options: &Options,
    add: impl Fn(&mut P, &Summary<'_>) + Sync,
    merge: impl FnMut(P) -> Result,
) -> Result<Status> {
    let refuse = |_: &mut P, _: &Puzzle| {
        Err(Failure::error(
            "a puzzle is counted only by the summary, without --classes",
        ))
    };
    scan_with_puzzles(options, add, refuse, merge)
}

/// Like [`scan`], for a report that has a use for puzzle lines.
pub fn scan_with_puzzles<P: Default + Send>(
    options: &Options,
    add: impl Fn(&mut P, &Summary<'_>) + Sync,
    add_puzzle: impl Fn(&mut P, &Puzzle) -> Result + Sync,
    mut merge: impl FnMut(P) -> Result,
) -> Result<Status> {
    let mut meter = Meter::start();
    let mut records = 0;
    let needs_squares = options.report.needs_squares();
    let reading = options.inputs.for_each_block(
        options.threads,
        |worker: &mut Worker<P>, block, tally| {
            worker.read(block, tally, needs_squares, &add, &add_puzzle)
        },
        |worker| {
            records += worker.records;
            meter.show(|| plural(records, "record"));
            merge(mem::take(&mut worker.part))
        },
    )?;
    Ok(reading.status)
}

/// A checker, and what it has gathered from its last block.
#[derive(Default)]
struct Worker<P> {
    checker: Checker,
    part: P,
    records: u64,
}

impl<P> Worker<P> {
    fn read(
        &mut self,
        block: &Block,
        tally: &mut BlockTally,
        needs_squares: Option<&str>,
        add: impl Fn(&mut P, &Summary<'_>),
        add_puzzle: impl Fn(&mut P, &Puzzle) -> Result,
    ) {
        let mut line = block.first_line();
        let _ = self.checker.check_all(
            block.lines(),
            #[inline(always)]
            |text, checked| {
                match checked {
                    Ok(Some(record)) => {
                        tally.add_record();
                        match needs_squares.filter(|_| is_on_hexagons(record)) {
                            None => add(&mut self.part, record),
                            Some(flag) => refuse_hexagons(flag, line, tally),
                        }
                    }
                    Ok(None) => {}
                    Err(error) if !Puzzle::is_line(text) => tally.add_error(line, error),
                    Err(_) => {
                        tally.add_record();
                        if let Err(failure) = read_puzzle(text, &mut self.part, &add_puzzle) {
                            tally.add_error(line, failure);
                        }
                    }
                }
                line += 1;
                ControlFlow::Continue(())
            },
        );
        self.records = tally.records();
    }
}

fn is_on_hexagons(record: &Summary<'_>) -> bool {
    record
        .board_and_piece()
        .is_some_and(|(_, piece)| piece.is_hex())
}

#[cold]
fn refuse_hexagons(flag: &str, line: u64, tally: &mut BlockTally) {
    let cause = format!("{flag} is not implemented for hexagons");
    tally.add_error(line, Failure::error(cause));
}

#[cold]
fn read_puzzle<P>(text: &[u8], part: &mut P, add: impl Fn(&mut P, &Puzzle) -> Result) -> Result {
    Puzzle::parse_line(text)?.map_or(Ok(()), |puzzle| add(part, &puzzle))
}
