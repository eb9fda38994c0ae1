//! Prints what comes of each block in the order of the input, and keeps the totals.

use rudrata_cli::{
    Failure, Meter, Output, Result, Status, note, plural, print_error, print_error_with,
};
use rudrata_formats::judge::{Outcome, Ruling};

use crate::block_output::BlockOutput;
use crate::counts::Counts;
use crate::diagnostic::Diagnostic;
use crate::options::{Listing, MustPass, Options};
use crate::record_checker::RecordChecker;
use crate::seen_solutions::Shortfall;
use crate::table::{self, Score};

pub struct Reporter<'a> {
    options: &'a Options,
    out: Output,
    meter: Meter,
    status: Status,
    total: Counts,
    /// Faults that count against their input, and those of them that were shown.
    faults: u64,
    faults_shown: u64,
    has_stopped: bool,
    file: FileResult,
    /// What must wait for the end of its input: the latest record for `--last`, the faults for
    /// `--any`.
    held: BlockOutput,
}

/// What is known of the file that is being read.
#[derive(Default)]
struct FileResult {
    counts: Counts,
    first_fault: Option<Diagnostic>,
    score: Option<Score>,
}

impl<'a> Reporter<'a> {
    pub fn open(options: &'a Options) -> Result<Reporter<'a>> {
        let mut out = Output::stdout();
        out.print(&table::header(options))?;
        Ok(Reporter {
            options,
            out,
            meter: Meter::start(),
            status: Status::Done,
            total: Counts::default(),
            faults: 0,
            faults_shown: 0,
            has_stopped: false,
            file: FileResult::default(),
            held: BlockOutput::default(),
        })
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    /// Takes the output of a block of `file`, and leaves it empty. Fails if stdout does, or if no
    /// more is to be read.
    pub fn add(&mut self, file: &str, output: &mut BlockOutput) -> Result {
        match self.options.must_pass {
            MustPass::Last => {
                if !output.is_empty() {
                    std::mem::swap(&mut self.held, output);
                    output.clear();
                }
                Ok(())
            }
            MustPass::Any if !output.is_last => {
                self.held.counts.add(&output.counts);
                self.held.status.raise(output.status);
                self.held.diagnostics.append(&mut output.diagnostics);
                self.held.diagnostics.truncate(
                    self.options
                        .most_faults
                        .max(1)
                        .try_into()
                        .unwrap_or(usize::MAX),
                );
                self.print(output)
            }
            _ => self.add_final(file, output),
        }
    }

    /// The same for output that no later record can make up for.
    pub fn add_final(&mut self, file: &str, output: &mut BlockOutput) -> Result {
        self.show_faults(file, output);
        self.print(output)
    }

    fn show_faults(&mut self, file: &str, output: &BlockOutput) {
        self.status.raise(output.status);
        self.faults += output.counts.faults();
        if self.file.first_fault.is_none() {
            self.file.first_fault = output.diagnostics.first().cloned();
        }
        for diagnostic in &output.diagnostics {
            if self.faults_shown < self.options.most_faults || diagnostic.line.is_none() {
                diagnostic.show(file);
                self.faults_shown += 1;
            }
        }
    }

    fn print(&mut self, output: &mut BlockOutput) -> Result {
        self.total.add(&output.counts);
        self.file.counts.add(&output.counts);
        self.file.score = Score::merge(self.file.score, output.score, self.options.must_pass);
        self.has_stopped |= output.is_last;
        let written = self.out.write(&output.stdout);
        output.clear();
        written?;
        self.meter.show(|| self.total.to_string());
        if self.has_stopped {
            Err(Failure::QUIET)
        } else {
            Ok(())
        }
    }

    /// Releases what was held, now that `file` has had its last record.
    pub fn end_records(&mut self, file: &str) -> Result {
        let mut held = std::mem::take(&mut self.held);
        match self.options.must_pass {
            MustPass::All => return Ok(()),
            MustPass::Last => self.add_final(file, &mut held)?,
            MustPass::Any if held.counts.accepted() == 0 => self.show_faults(file, &held),
            MustPass::Any => {}
        }
        self.has_stopped |= self.options.fails_fast && self.file.first_fault.is_some();
        Ok(())
    }

    /// Says which solutions are missing from `file`, or from all the files.
    pub fn add_shortfall(&mut self, file: Option<&str>, shortfall: Shortfall) {
        let Shortfall {
            status,
            text,
            missing,
        } = shortfall;
        let place = file.map(|file| format!("{file}: ")).unwrap_or_default();
        let below: Vec<String> = missing
            .iter()
            .map(|line| format!("  missing: {line}"))
            .collect();
        print_error_with(format!("{place}{text}"), &below);
        self.status.raise(status);
        self.file
            .first_fault
            .get_or_insert(Diagnostic::new(status, None, text));
    }

    pub fn close_file(&mut self, file: &str) -> Result {
        let FileResult {
            counts,
            first_fault,
            score,
        } = std::mem::take(&mut self.file);
        let outcome = match &first_fault {
            None => Outcome::Accepted,
            Some(_) if counts.unreadable > 0 => Outcome::Unreadable,
            Some(fault) if fault.status == Status::GaveUp => Outcome::Undecided,
            Some(_) => Outcome::Rejected,
        };
        if self.options.listing == Listing::Every && self.options.has_notes {
            let fault = first_fault.as_ref().map(|fault| (fault.line, &*fault.text));
            self.out
                .print(&Ruling::on_file(file, outcome, fault).to_line())?;
        }
        if self.options.listing != Listing::PerFile {
            return Ok(());
        }
        let result = outcome.name();
        let fault = first_fault
            .as_ref()
            .map_or("-".to_owned(), Diagnostic::with_line);
        let records = counts.records().to_string();
        let accepted = counts.accepted().to_string();
        let score = self
            .options
            .has_score
            .then(|| score.unwrap_or_else(|| self.score_without_record()));
        self.out.append(|out| {
            table::write_row(out, file, &[&records, &accepted, result, &fault], score)
        })?;
        self.out.flush()
    }

    fn score_without_record(&self) -> Score {
        let requirements = &self.options.requirements;
        let checker = RecordChecker::new(requirements, requirements.puzzles.of_record(0));
        Score {
            of: checker.full_length(None),
            ..Score::default()
        }
    }

    pub fn close(&self) {
        let hidden = self.faults.saturating_sub(self.faults_shown);
        if hidden > 0 && self.faults_shown > 0 {
            print_error(format!(
                "{} not shown (--max-faults)",
                plural(hidden, "more fault")
            ));
        }
        let stopped = if self.has_stopped {
            "; stopped at the first fault"
        } else {
            ""
        };
        note(format!("{}{stopped}", self.total));
    }
}
