//! Reads one input and has its records judged: a stream on many threads, anything else through the
//! reader.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use rudrata_cli::{Block, Failure, Input, Result, Status, plural};
use rudrata_core::Puzzle;
use rudrata_formats::judge::{Judge, Sentences, StreamChecker, names};
use rudrata_formats::read::{Finding, Kind, NoRow, Reader, SatAnswer, SatLine, SatReader, Stream};

use crate::block_checker::{BlockChecker, History};
use crate::block_output::BlockOutput;
use crate::diagnostic::Diagnostic;
use crate::no_solution::fault_of_claim;
use crate::options::Options;
use crate::reading_notes::ReadingNotes;
use crate::reporter::Reporter;
use crate::sat::{self, ModelSource};
use crate::seen_solutions::Shortfall;

/// How long a solution that has been read may wait for the rest of its page.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

pub struct InputChecker<'a, 'b> {
    name: &'a str,
    options: &'a Options,
    reporter: &'a mut Reporter<'b>,
    history: &'a mut History,
    notes: ReadingNotes,
    output: BlockOutput,
    /// The first line that claims that there is no solution.
    claim: Option<u64>,
    /// It gets the lines, as long as they may be those of a SAT solver.
    sat: Option<SatReader>,
}

impl<'a, 'b> InputChecker<'a, 'b> {
    pub fn new(
        name: &'a str,
        options: &'a Options,
        reporter: &'a mut Reporter<'b>,
        history: &'a mut History,
    ) -> InputChecker<'a, 'b> {
        history.answers = 0;
        if let Some(seen) = &mut history.seen {
            seen.begin_file(name);
        }
        let may_be_sat = options.hints.format.is_none() && options.hints.kind != Some(Kind::Queens);
        InputChecker {
            name,
            options,
            reporter,
            history,
            notes: ReadingNotes::default(),
            output: BlockOutput::default(),
            claim: None,
            sat: may_be_sat.then(SatReader::default),
        }
    }

    /// Fails only if nothing more is to be read from any input.
    pub fn check(&mut self, opened: Result<Input>) -> Result {
        match opened {
            Ok(mut input) => self.read(&mut input)?,
            Err(failure) => report_failure(self.reporter, self.options, self.name, &failure)?,
        }
        self.report_missing_answers();
        self.reporter.end_records(self.name)
    }

    fn read(&mut self, input: &mut Input) -> Result {
        let mut reader = Reader::new(&self.options.hints);
        let mut block = Block::default();
        let mut paused = Instant::now();
        let mut is_whole = true;
        loop {
            if !input.arrives_within(LONGEST_WAIT.saturating_sub(paused.elapsed())) {
                reader.pause(&mut |finding| self.take(finding));
                self.reporter.add(self.name, &mut self.output)?;
                paused = Instant::now();
            }
            match input.read(&mut block) {
                Ok(true) => {}
                Ok(false) => break,
                Err(failure) => {
                    is_whole = false;
                    report_failure(self.reporter, self.options, self.name, &failure)?;
                    continue;
                }
            }
            let stream = self.feed(&mut reader, &block);
            self.reporter.add(self.name, &mut self.output)?;
            if let Some((first, stream)) = stream {
                return self.check_stream(&stream, input, &block, first);
            }
        }
        let last = self.sat.take().map(SatReader::finish);
        if !last.is_some_and(|last| self.take_from_sat(last, &mut reader)) {
            reader.finish(is_whole, &mut |finding| self.take(finding));
        }
        self.reporter.add(self.name, &mut self.output)
    }

    /// Gives `reader` the lines of `block`, up to the one that begins a stream.
    fn feed(&mut self, reader: &mut Reader<'_>, block: &Block) -> Option<(u64, Stream)> {
        for (number, line) in block.numbered_lines() {
            if let Some(no_solution) = &self.options.no_solution
                && self.claim.is_none()
                && no_solution.is_claimed_by(line)
            {
                self.claim = Some(number);
            }
            if let Some(read) = self.sat.as_mut().map(|sat| sat.push(number, line))
                && self.take_from_sat(read, reader)
            {
                continue;
            }
            if let Some(stream) = reader.feed(number, line, &mut |finding| self.take(finding)) {
                return Some((number, stream));
            }
        }
        None
    }

    /// Says whether the input may still be a SAT solver's. If not, `reader` gets what was held.
    fn take_from_sat(&mut self, read: SatLine, reader: &mut Reader<'_>) -> bool {
        match read {
            SatLine::Taken(None) => {}
            SatLine::Taken(Some(answer)) => {
                if let Err(failure) = self.judge_sat(answer) {
                    let why = failure.cause().to_owned();
                    self.take(Finding::Unreadable { line: None, why });
                }
            }
            SatLine::Foreign(held) => {
                self.sat = None;
                for (number, line) in held {
                    reader.feed(number, &line, &mut |finding| self.take(finding));
                }
                return false;
            }
        }
        true
    }

    fn judge_sat(&mut self, answer: SatAnswer) -> Result {
        let options = self.options;
        let problem = sat::problem(&options.requirements, self.history.answers);
        match answer {
            SatAnswer::Model(model) => {
                let source = ModelSource {
                    line: model.line,
                    notation: options.hints.notation.unwrap_or_default(),
                };
                self.take(Finding::Record(&sat::record(&model, &problem?)?, &source));
            }
            SatAnswer::Unsatisfiable { .. } if options.requirements.puzzles.len() > 1 => {
                return Err(Failure::error(
                    "a claim of no solution needs just one puzzle",
                ));
            }
            SatAnswer::Unsatisfiable { line } => {
                let problem = Puzzle::from(problem?);
                if options.listing.has_lines() {
                    let reading = format!("SAT verdict: {}", names::problem(&problem));
                    self.notes.read_as(self.name, line, reading);
                }
                let fault = fault_of_claim(&problem, options.timeout);
                BlockChecker::new(options, self.name, self.history, &mut self.output)
                    .judge_claim(line, fault);
            }
            SatAnswer::Unreadable { line, why } => self.take(Finding::Unreadable { line, why }),
        }
        Ok(())
    }

    fn take(&mut self, finding: Finding<'_>) {
        if self.output.is_last {
            return;
        }
        let mut checker =
            BlockChecker::new(self.options, self.name, self.history, &mut self.output);
        match finding {
            Finding::Record(record, source) => {
                let record = record.summary();
                if self.options.listing.has_lines() {
                    self.notes.read_record(self.name, &record, source);
                }
                checker.judge(&record, source);
            }
            Finding::Skipped { line, why } => self.notes.skipped(self.name, line, &why),
            Finding::Unreadable { line, why } => {
                match (line, self.claim, &self.options.no_solution) {
                    // Only an input without any record is unreadable as a whole.
                    (None, Some(claim), Some(no_solution)) => {
                        checker.judge_claim(claim, no_solution.fault())
                    }
                    _ => checker.cannot_read(Diagnostic::unreadable(line, why)),
                }
            }
        }
    }

    /// Checks `block` from its line number `first` on, and then the rest of the input.
    fn check_stream(
        &mut self,
        stream: &Stream,
        input: &mut Input,
        block: &Block,
        first: u64,
    ) -> Result {
        let file = self.name;
        let options = self.options;
        let reporter = &mut *self.reporter;
        if let Stream::Rows(rows) = stream
            && options.listing.has_lines()
        {
            self.notes.read_as(
                file,
                first,
                format!("csv: {}", names::shortened(rows.problem())),
            );
        }
        let shared = options
            .is_sequential()
            .then(|| Mutex::new(&mut *self.history));
        let work = |(scratch, output): &mut (StreamChecker, BlockOutput), block: &Block| {
            let mut check = |history: &mut History| {
                let first = first.max(block.first_line());
                let mut lines = block.lines();
                for _ in block.first_line()..first {
                    lines.next();
                }
                let notation = options.hints.notation.unwrap_or_default();
                let checker = &mut BlockChecker::new(options, file, history, output);
                scratch.check(stream, lines, first, notation, checker);
            };
            match &shared {
                Some(history) => check(&mut history.lock().unwrap_or_else(PoisonError::into_inner)),
                None => check(&mut History::default()),
            }
        };
        let mut own = <(StreamChecker, BlockOutput)>::default();
        work(&mut own, block);
        reporter.add(file, &mut own.1)?;
        let mut sentences = Sentences::default();
        sentences.continue_with(&own.0);
        let threads = if shared.is_some() { 1 } else { options.threads };
        input.in_parallel(threads, work, |worked| match worked {
            Ok((scratch, output)) => {
                if let Some(broken) = sentences.continue_with(scratch) {
                    let mut output = BlockOutput::default();
                    BlockChecker::new(options, file, &mut History::default(), &mut output)
                        .cannot_read_line(broken, NoRow::Sentence.to_string());
                    reporter.add(file, &mut output)?;
                }
                reporter.add(file, output)
            }
            Err(failure) => report_failure(reporter, options, file, &failure),
        })
    }

    fn report_missing_answers(&mut self) {
        let puzzles = self.options.requirements.puzzles.len();
        let answers = self.history.answers;
        // An input without any record has been reported as that.
        if (1..puzzles).contains(&answers) {
            let text = format!(
                "too few answers: {} for {}",
                plural(answers as u64, "record"),
                plural(puzzles as u64, "puzzle")
            );
            self.reporter.add_shortfall(
                Some(self.name),
                Shortfall {
                    status: Status::No,
                    text,
                    missing: Vec::new(),
                },
            );
        }
    }
}

/// Reports that an input could not be opened or read.
fn report_failure(
    reporter: &mut Reporter<'_>,
    options: &Options,
    file: &str,
    failure: &Failure,
) -> Result {
    let mut output = BlockOutput::default();
    let diagnostic = Diagnostic::unreadable(failure.line(), failure.cause());
    BlockChecker::new(options, file, &mut History::default(), &mut output).cannot_read(diagnostic);
    reporter.add_final(file, &mut output)
}
