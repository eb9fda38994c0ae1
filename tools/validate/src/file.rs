//! Reads one input and has its records judged.

use std::ffi::OsStr;

use rudrata_cli::{Failure, Input, Result};
use rudrata_core::Checker;
use rudrata_formats::read::OneLine;

use crate::clerk::{Clerk, Sheet};
use crate::complaint::Complaint;
use crate::ledger::Ledger;
use crate::options::Options;

pub fn check(operand: &OsStr, options: &Options, ledger: &mut Ledger<'_>) -> Result {
    let name = if operand == "-" { "stdin".into() } else { operand.to_string_lossy() };
    let mut file = File { name: &name, options, ledger };
    let read = match Input::open(operand) {
        Ok(mut input) => file.stream(&mut input).and_then(|()| file.demand_a_record()),
        Err(failure) => file.fail(&failure),
    };
    if ledger.has_stopped() || read.is_ok() { ledger.close_file(&name) } else { read }
}

struct File<'a, 'b> {
    name: &'a str,
    options: &'a Options,
    ledger: &'a mut Ledger<'b>,
}

impl File<'_, '_> {
    fn stream(&mut self, input: &mut Input) -> Result {
        let (file, options) = (self.name, self.options);
        input.in_parallel(
            options.threads,
            |(checker, sheet): &mut (Checker, Sheet), block| {
                let mut clerk = Clerk { options, file, sheet };
                for (number, text) in block.lines() {
                    match checker.check(text) {
                        Ok(Some(record)) => clerk.judge(&record, || OneLine {
                            number,
                            text,
                            reading: "line",
                            notation: options.notation,
                        }),
                        Ok(None) => {}
                        Err(error) => clerk.cannot_read(Complaint::unreadable(Some(number), error)),
                    }
                    if clerk.has_stopped() {
                        break;
                    }
                }
            },
            |worked| match worked {
                Ok((_, sheet)) => self.ledger.enter(file, sheet),
                Err(failure) => self.fail(&failure),
            },
        )
    }

    fn demand_a_record(&mut self) -> Result {
        if self.ledger.is_file_blank() {
            self.enter(Complaint::unreadable(None, "no record: the input is empty"))
        } else {
            Ok(())
        }
    }

    /// Enters a failure to open or read the input, whose message begins `name:` or `name:line:`.
    fn fail(&mut self, failure: &Failure) -> Result {
        let message = failure.message().strip_prefix(self.name).unwrap_or(failure.message());
        let (line, why) = message.split_once(": ").unwrap_or(("", message));
        self.enter(Complaint::unreadable(line.trim_start_matches(':').parse().ok(), why))
    }

    fn enter(&mut self, complaint: Complaint) -> Result {
        let mut sheet = Sheet::default();
        Clerk { options: self.options, file: self.name, sheet: &mut sheet }.cannot_read(complaint);
        self.ledger.enter(self.name, &mut sheet)
    }
}
