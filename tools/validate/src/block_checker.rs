//! Judges the records of one block, on any thread, and writes down what must be printed.

use rudrata_core::{Puzzle, Record, Square, Summary, Verdict};
use rudrata_formats::judge::{Judge, Rejection, Ruling, half_filled, names};
use rudrata_formats::read::Source;

use crate::block_output::BlockOutput;
use crate::diagnostic::{Diagnostic, status_of};
use crate::options::{Listing, MustPass, Options};
use crate::puzzles;
use crate::record_checker::RecordChecker;
use crate::seen_solutions::SeenSolutions;
use crate::table::{self, Score};

/// What the verdict on a record may depend on besides the record.
#[derive(Debug, Default)]
pub struct History {
    pub seen: Option<SeenSolutions>,
    /// The records so far in this input, if each has a puzzle of its own.
    pub answers: usize,
}

pub struct BlockChecker<'a> {
    pub options: &'a Options,
    pub output: &'a mut BlockOutput,
    file: &'a str,
    history: &'a mut History,
    checker: RecordChecker<'a>,
}

/// What is made of one record.
struct Judgement {
    rejection: Option<Rejection>,
    /// The puzzle that a half-filled grid without a fault is passed on as.
    half_filled: Option<Box<Puzzle>>,
}

impl Judge for BlockChecker<'_> {
    #[inline(always)]
    fn judge(&mut self, record: &Summary<'_>, source: &dyn Source) {
        if self.options.is_plain && record.verdict().is_complete() {
            self.output.counts.verdicts.count(record.verdict());
            if self.options.listing.has_lines() {
                record.write_line(&mut self.output.stdout);
            }
        } else {
            // With a copy here, the record of the usual case above can stay in registers.
            self.judge_in_full(&record.clone(), source);
        }
    }

    fn cannot_read_line(&mut self, line: u64, why: String) {
        self.cannot_read(Diagnostic::unreadable(Some(line), why));
    }

    #[inline(always)]
    fn has_enough(&self) -> bool {
        self.output.is_last
    }
}

impl<'a> BlockChecker<'a> {
    pub fn new(
        options: &'a Options,
        file: &'a str,
        history: &'a mut History,
        output: &'a mut BlockOutput,
    ) -> BlockChecker<'a> {
        let requirements = &options.requirements;
        let checker = RecordChecker::new(requirements, requirements.puzzles.of_record(0));
        BlockChecker {
            options,
            output,
            file,
            history,
            checker,
        }
    }

    #[inline(never)]
    fn judge_in_full(&mut self, record: &Summary<'_>, source: &dyn Source) {
        self.begin_entry();
        if self.options.requirements.puzzles.len() > 1 {
            return self.judge_next_answer(record, source);
        }
        let judgement = self.examine(record, source);
        self.write(record, source, &judgement);
    }

    /// Judges a record as the answer to the next of several puzzles.
    fn judge_next_answer(&mut self, record: &Summary<'_>, source: &dyn Source) {
        let requirements = &self.options.requirements;
        let Some(puzzle) = requirements.puzzles.of_record(self.history.answers) else {
            let rejection = Some(Rejection::NoPuzzleLeft(requirements.puzzles.len()));
            return self.write(
                record,
                source,
                &Judgement {
                    rejection,
                    half_filled: None,
                },
            );
        };
        self.history.answers += 1;
        self.checker = RecordChecker::new(requirements, Some(puzzle));
        let fitted = match &*record.record() {
            Record::Path(path) if !source.is_explicit() => {
                puzzles::fitted(path, puzzle).map(Record::from)
            }
            _ => None,
        };
        let record = fitted
            .as_ref()
            .map_or_else(|| record.clone(), Record::summary);
        let judgement = self.examine(&record, source);
        self.write(&record, source, &judgement);
    }

    #[inline(always)]
    fn examine(&mut self, record: &Summary<'_>, source: &dyn Source) -> Judgement {
        let rejection = self
            .checker
            .check(record)
            .and_then(|()| self.remember(record, source))
            .err();
        if matches!(rejection, Some(Rejection::Invalid))
            && self.checker.puzzle().is_some()
            && let Some(steps) = source.steps_with_gaps()
        {
            let half_filled = self.check_half_filled(record, source, &steps);
            let unfinished =
                (!self.options.requirements.allows_partial).then_some(Rejection::Unfinished);
            return match half_filled {
                Ok(puzzle) => Judgement {
                    rejection: unfinished,
                    half_filled: Some(Box::new(puzzle)),
                },
                Err(rejection) => Judgement {
                    rejection: Some(rejection),
                    half_filled: None,
                },
            };
        }
        Judgement {
            rejection,
            half_filled: None,
        }
    }

    fn remember(&mut self, record: &Summary<'_>, source: &dyn Source) -> Result<(), Rejection> {
        match &mut self.history.seen {
            Some(seen) => seen.add(record, self.checker.problem(record)?, source.line()),
            None => Ok(()),
        }
    }

    #[cold]
    fn check_half_filled(
        &mut self,
        record: &Summary<'_>,
        source: &dyn Source,
        steps: &[(usize, Square)],
    ) -> Result<Puzzle, Rejection> {
        // Without a move in the grid, its piece is a mere default.
        if let Some(puzzle) = self.checker.puzzle()
            && steps.windows(2).all(|two| two[0].0 + 1 < two[1].0)
        {
            puzzle
                .puzzle()
                .map_err(|failure| Rejection::NoProblem(failure.to_string()))?;
        }
        let Puzzle::Tour(problem) = self.checker.problem(record)? else {
            return Err(Rejection::Invalid);
        };
        let name = |square| source.name(square, record.size().1);
        half_filled::check(problem, steps, &name).map(Puzzle::from)
    }

    fn write(&mut self, record: &Summary<'_>, source: &dyn Source, judgement: &Judgement) {
        let options = self.options;
        let verdict = if judgement.half_filled.is_some() {
            &Verdict::Partial
        } else {
            record.verdict()
        };
        self.output.counts.verdicts.count(verdict);
        let fault = judgement
            .rejection
            .as_ref()
            .and_then(|rejection| self.reject(rejection, record, source));
        let is_accepted = judgement.rejection.is_none();
        let score = options.has_score.then(|| self.score(record, judgement));
        if score.is_some() {
            self.output.score = Score::merge(self.output.score, score, options.must_pass);
        }

        let stdout = &mut self.output.stdout;
        if options.listing == Listing::Report {
            let cells = [
                &*source.line().to_string(),
                &names::piece(record),
                &names::board(record),
                verdict.name(),
                if is_accepted { "yes" } else { "no" },
                source.reading(),
                fault.as_deref().unwrap_or("-"),
            ];
            table::write_row(stdout, self.file, &cells, score);
        } else if options.listing == Listing::Every || (options.listing.has_lines() && is_accepted)
        {
            if options.has_notes {
                let rejected = judgement.rejection.as_ref().zip(fault.as_deref());
                let ruling = Ruling::on_record(self.file, record, source, rejected);
                let comments = format!("{}# note: {}\n", ruling.to_line(), ruling.note());
                stdout.extend_from_slice(comments.as_bytes());
            }
            match &judgement.half_filled {
                Some(puzzle) => stdout.extend_from_slice(format!("{puzzle}\n").as_bytes()),
                None => record.write_line(stdout),
            }
        }
    }

    /// Notes a rejection. Gives its words if stdout needs them, since most of a flood of faults is
    /// only counted.
    #[cold]
    fn reject(
        &mut self,
        rejection: &Rejection,
        record: &Summary<'_>,
        source: &dyn Source,
    ) -> Option<String> {
        self.output.counts.rejected += 1;
        self.output.status.raise(status_of(rejection));
        let ends_listing =
            matches!(rejection, Rejection::Unlistable(_)) && !self.options.is_per_file;
        self.output.is_last |= ends_listing || self.stops_at_a_fault();
        let is_on_stdout = self.options.listing == Listing::Report || self.options.has_notes;
        if !is_on_stdout && !self.has_room() {
            return None;
        }
        let diagnostic = Diagnostic::of(rejection, record, source);
        let text = diagnostic.text.clone();
        self.keep(diagnostic);
        Some(text)
    }

    fn score(&mut self, record: &Summary<'_>, judgement: &Judgement) -> Score {
        let before = |rejection: &Rejection| rejection.step(record).map(|step| step - 1);
        let legal = match &judgement.rejection {
            None
            | Some(Rejection::Unfinished | Rejection::Repeat(_) | Rejection::Unlistable(_)) => {
                record.square_count()
            }
            // A constraint may be broken before the rules are.
            Some(invalid @ Rejection::Invalid) => {
                let earlier = self.checker.check_constraints(record).err();
                earlier
                    .as_ref()
                    .and_then(before)
                    .or(before(invalid))
                    .unwrap_or(0)
            }
            Some(rejection) => before(rejection).unwrap_or(0),
        };
        Score {
            legal: legal.min(record.square_count()),
            of: self.checker.full_length(Some(record)),
            is_accepted: judgement.rejection.is_none(),
        }
    }

    pub fn cannot_read(&mut self, diagnostic: Diagnostic) {
        self.begin_entry();
        self.output.counts.unreadable += 1;
        self.write_without_record("unreadable", diagnostic.line, Some(diagnostic));
    }

    /// Notes that `line` claims that there is no solution, and what is wrong with that, if
    /// anything.
    pub fn judge_claim(&mut self, line: u64, fault: Option<Diagnostic>) {
        self.output.counts.claims += 1;
        self.output.counts.unproved_claims += u64::from(fault.is_some());
        let line = Some(line);
        let fault = fault.map(|fault| Diagnostic { line, ..fault });
        self.write_without_record("no-solution", line, fault);
    }

    fn write_without_record(
        &mut self,
        verdict: &str,
        line: Option<u64>,
        fault: Option<Diagnostic>,
    ) {
        if self.options.listing == Listing::Report {
            let line = line.map_or("-".to_owned(), |line| line.to_string());
            let accepted = if fault.is_none() { "yes" } else { "no" };
            let text = fault.as_ref().map_or("-", |fault| &fault.text);
            let score = self.options.has_score.then(|| Score {
                of: self.checker.full_length(None),
                ..Score::default()
            });
            let cells = [line.as_str(), "-", "-", verdict, accepted, "-", text];
            table::write_row(&mut self.output.stdout, self.file, &cells, score);
        }
        if let Some(fault) = fault {
            self.output.status.raise(fault.status);
            self.output.is_last |= self.stops_at_a_fault();
            self.keep(fault);
        }
    }

    /// With `--last`, each record or unreadable line replaces all before it.
    fn begin_entry(&mut self) {
        if self.options.must_pass == MustPass::Last {
            self.output.clear();
        }
    }

    /// Unless all records must pass, a fault is known to count only when its input ends.
    fn stops_at_a_fault(&self) -> bool {
        self.options.fails_fast && self.options.must_pass == MustPass::All
    }

    fn keep(&mut self, diagnostic: Diagnostic) {
        if self.has_room() {
            self.output.diagnostics.push(diagnostic);
        }
    }

    /// The first fault is always kept, for the row of `--per-file`.
    fn has_room(&self) -> bool {
        (self.output.diagnostics.len() as u64) < self.options.most_faults.max(1)
    }
}
