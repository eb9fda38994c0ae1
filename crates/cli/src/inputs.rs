//! The loop over a tool's inputs. What cannot be read is reported and passed over.

use std::ffi::OsString;

use rudrata_core::Record;

use crate::failure::Extent;
use crate::tally::{BlockTally, FileTally, Line};
use crate::{Args, Block, Failure, Input, Output, Place, Result, Status};

/// The files that a command reads; `-` is stdin.
#[derive(Clone, Debug)]
pub struct Inputs(Vec<OsString>);

/// What a loop over the inputs has read.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Reading {
    pub records: u64,
    /// The worst of the failures that were reported on the way.
    pub status: Status,
}

impl Inputs {
    /// Stdin, if there are no `names`.
    pub fn new(names: impl IntoIterator<Item = impl Into<OsString>>) -> Inputs {
        let mut names: Vec<OsString> = names.into_iter().map(Into::into).collect();
        if names.is_empty() {
            names.push("-".into());
        }
        Inputs(names)
    }

    /// The file operands.
    pub fn parse(args: &Args) -> Inputs {
        Inputs::new(args.operands())
    }

    pub fn names(&self) -> &[OsString] {
        &self.0
    }

    /// Opens each input when it is asked for, for a tool that does not read the line format.
    pub fn open_each(&self) -> impl Iterator<Item = Result<Input>> {
        self.0.iter().map(|name| Input::open(name))
    }

    /// Calls `each` on every record. A failure of `each` is reported with its place, and unless it
    /// is fatal the next record is taken. `out` is flushed before every wait for input, so that a
    /// slow producer's lines are not held back.
    pub fn for_each_record(
        &self,
        out: &mut Output,
        mut each: impl FnMut(Record, Place<'_>, &mut Output) -> Result,
    ) -> Result<Reading> {
        self.for_each_line(out, |text, place, out| match Record::parse_line(text) {
            Ok(Some(record)) => each(record, place, out).map(|()| Line::Record),
            Ok(None) => Ok(Line::Blank),
            Err(error) => Ok(Line::Unparsed(error.into())),
        })
    }

    /// The same for a tool that parses the lines itself. A line on which `each` fails is a record.
    pub fn for_each_line(
        &self,
        out: &mut Output,
        mut each: impl FnMut(&[u8], Place<'_>, &mut Output) -> Result<Line>,
    ) -> Result<Reading> {
        self.for_each_file(|input, tally| {
            let file = input.name().to_owned();
            input.for_each_block(|block| match block {
                Ok(block) => {
                    let taken = block.numbered_lines().try_for_each(|(line, text)| {
                        let place = Place { file: &file, line };
                        tally.add_line(each(text, place, out), text, place)
                    });
                    out.flush().and(taken)
                }
                Err(failure) => tally.report(failure),
            })
        })
    }

    /// Calls `parse` on every block, on up to `threads` threads, with a `W` to reuse for its
    /// results. Then `take` gets that `W`, in the order of the input. Where blocks end depends on
    /// timing, so the outcome must not depend on it.
    pub fn for_each_block<W: Default + Send>(
        &self,
        threads: usize,
        parse: impl Fn(&mut W, &Block, &mut BlockTally) + Sync,
        mut take: impl FnMut(&mut W) -> Result,
    ) -> Result<Reading> {
        self.for_each_file(|input, tally| {
            let file = input.name().to_owned();
            input.in_parallel(
                threads,
                |(work, lines): &mut (W, BlockTally), block| {
                    parse(work, block, lines);
                    lines.inspect_errors(block);
                },
                |parsed| match parsed {
                    Ok((work, lines)) => {
                        tally.add_block(&file, std::mem::take(lines));
                        take(work)
                    }
                    Err(failure) => tally.report(failure),
                },
            )
        })
    }

    fn for_each_file(
        &self,
        mut read: impl FnMut(&mut Input, &mut FileTally) -> Result,
    ) -> Result<Reading> {
        let mut reading = Reading::default();
        for opened in self.open_each() {
            let mut input = match opened {
                Ok(input) => input,
                Err(failure) => {
                    reading.status.raise(failure.report());
                    continue;
                }
            };
            let mut tally = FileTally::default();
            let outcome = read(&mut input, &mut tally);
            reading.records += tally.records();
            reading.status.raise(tally.finish(input.name()));
            match outcome {
                Ok(()) => {}
                Err(failure) if failure.extent() == Extent::Reading => {
                    reading.status.raise(failure.status());
                    break;
                }
                Err(failure) => return Err(failure.after(reading.status)),
            }
        }
        Ok(reading)
    }
}

impl Reading {
    /// Fails with `lack` if there was no record, unless a reported error is the likely cause.
    pub fn require_record(self, lack: impl FnOnce() -> Failure) -> Result<Status> {
        if self.records == 0 && self.status != Status::Error {
            return Err(lack().after(self.status));
        }
        Ok(self.status)
    }
}
