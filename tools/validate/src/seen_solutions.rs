//! `--distinct` and `--complete`: remembers which solutions have been accepted, and lists those
//! that have not.

use std::ops::ControlFlow;

use rudrata_cli::{Meter, Status, grouped, plural};
use rudrata_core::{Puzzle, Record, Summary};
use rudrata_formats::judge::{Rejection, names};

use crate::all_solutions::{self, MOST_LISTED};
use crate::line_set::LineSet;
use crate::options::SetOptions;

#[derive(Debug)]
pub struct SeenSolutions {
    options: SetOptions,
    lines: LineSet,
    /// Each file's name, and the place before its first line. Places count the lines of all the
    /// files.
    files: Vec<(String, u64)>,
    last_place: u64,
    /// The problems of the input, the latest last.
    problems: Vec<SeenProblem>,
    line: Vec<u8>,
}

#[derive(Debug)]
struct SeenProblem {
    /// As the requirements state it, and with the solutions that count as the same.
    stated: Puzzle,
    listed: Puzzle,
    /// Different solutions that the input has.
    present: u64,
    /// Why its solutions cannot be listed.
    refusal: Option<String>,
}

impl SeenProblem {
    fn new(stated: &Puzzle, options: SetOptions) -> SeenProblem {
        let listed = match stated.clone() {
            Puzzle::Tour(tours) => tours
                .unique(options.unique)
                .undirected(options.undirected)
                .into(),
            queens => queens,
        };
        SeenProblem {
            stated: stated.clone(),
            refusal: options
                .complete
                .then(|| all_solutions::refusal(&listed))
                .flatten(),
            listed,
            present: 0,
        }
    }

    /// Appends the line that a listing has for `record`.
    fn write_line(&self, record: &Summary<'_>, unique: bool, line: &mut Vec<u8>) {
        let has_classes = match &self.listed {
            Puzzle::Tour(tours) => unique || tours.is_undirected() || tours.is_closed(),
            _ => unique,
        };
        match (
            &self.listed,
            has_classes.then(|| record.record()).as_deref(),
        ) {
            (Puzzle::Tour(tours), Some(Record::Path(path))) => tours.least(path).write_line(line),
            (Puzzle::Queens(queens), Some(Record::Queens(placement))) => {
                queens.least(placement).write_line(line)
            }
            (Puzzle::Stars(battle), Some(Record::Stars(stars))) => {
                battle.least(stars).write_line(line)
            }
            _ => record.write_line(line),
        }
    }
}

/// What an input lacks: some solutions of its problem, or the answers to some puzzles.
pub struct Shortfall {
    pub status: Status,
    pub text: String,
    /// The first missing lines.
    pub missing: Vec<String>,
}

impl SeenSolutions {
    pub fn new(options: SetOptions) -> SeenSolutions {
        SeenSolutions {
            options,
            lines: LineSet::new(),
            files: Vec::new(),
            last_place: 0,
            problems: Vec::new(),
            line: Vec::new(),
        }
    }

    pub fn begin_file(&mut self, name: &str) {
        self.files.push((name.to_owned(), self.last_place));
    }

    /// Remembers a record that meets `problem` and stands on `line` of the latest file.
    pub fn add(
        &mut self,
        record: &Summary<'_>,
        problem: &Puzzle,
        line: u64,
    ) -> Result<(), Rejection> {
        let is_hex = matches!(problem, Puzzle::Tour(tours) if tours.piece().is_hex());
        if is_hex && self.options.unique {
            let cause = "--unique is not implemented for hexagons";
            return Err(Rejection::NoProblem(cause.to_owned()));
        }
        let index = self.make_latest(problem);
        let problem = &mut self.problems[index];
        if let Some(why) = &problem.refusal {
            return Err(Rejection::Unlistable(why.clone()));
        }
        self.line.clear();
        problem.write_line(record, self.options.unique, &mut self.line);
        self.last_place = self.files.last().map_or(0, |(_, before)| *before) + line;
        match self
            .lines
            .insert(&self.line, self.last_place.try_into().unwrap_or(0))
        {
            Some(place) if self.options.distinct => {
                return Err(Rejection::Repeat(self.describe(place.into())));
            }
            Some(_) => {}
            None => problem.present += u64::from(record.verdict().is_complete()),
        }
        Ok(())
    }

    /// Moves or adds `problem` to the end of those seen, and gives its index.
    fn make_latest(&mut self, problem: &Puzzle) -> usize {
        match self
            .problems
            .iter()
            .rposition(|seen| seen.stated == *problem)
        {
            Some(known) => self.problems[known..].rotate_left(1),
            None => {
                if !self.options.complete {
                    self.problems.clear();
                }
                self.problems.push(SeenProblem::new(problem, self.options));
            }
        }
        self.problems.len() - 1
    }

    fn describe(&self, place: u64) -> String {
        match self.files.iter().rposition(|&(_, before)| before < place) {
            Some(file) if file + 1 == self.files.len() => {
                format!("line {}", place - self.files[file].1)
            }
            Some(file) => format!("{}:{}", self.files[file].0, place - self.files[file].1),
            None => "an earlier one".to_owned(),
        }
    }

    /// Compares each problem's solutions with the input. `Ok` says that none is missing.
    pub fn compare(
        &self,
        threads: usize,
        most_missing: usize,
    ) -> impl Iterator<Item = Result<String, Shortfall>> {
        let is_listed = |problem: &&SeenProblem| self.options.complete && problem.refusal.is_none();
        let problems = self.problems.iter().filter(is_listed);
        problems.map(move |problem| self.compare_one(problem, threads, most_missing))
    }

    fn compare_one(
        &self,
        problem: &SeenProblem,
        threads: usize,
        most_missing: usize,
    ) -> Result<String, Shortfall> {
        let unique = self.options.unique;
        let mut missing = Vec::new();
        let mut meter = Meter::start();
        let mut listed = 0;
        let total = all_solutions::list(&problem.listed, unique, threads, &mut |batch| {
            let lines = batch.split_inclusive(|&byte| byte == b'\n');
            let absent = lines.filter(|line| !self.lines.contains(line));
            for line in absent.take(most_missing - missing.len()) {
                missing.push(String::from_utf8_lossy(line.trim_ascii_end()).into_owned());
            }
            listed += memchr::memchr_iter(b'\n', batch).count() as u64;
            meter.show(|| format!("compared with {}", plural(listed, "solution")));
            ControlFlow::Continue(())
        });
        let share = |total| {
            let present = grouped(problem.present);
            let total = plural(total, if unique { "class" } else { "solution" });
            format!(
                "{present} of {total} of {}",
                names::problem(&problem.listed)
            )
        };
        let (status, text) = match total {
            Ok(total) if total == problem.present => {
                return Ok(format!("complete: {}", share(total)));
            }
            Ok(total) if total <= MOST_LISTED => {
                (Status::No, format!("incomplete: {}", share(total)))
            }
            Ok(_) => (
                Status::Error,
                format!(
                    "--complete: {}",
                    all_solutions::too_many(&problem.listed, "")
                ),
            ),
            Err(error) => (Status::Error, format!("--complete: {error}")),
        };
        Err(Shortfall {
            status,
            text,
            missing,
        })
    }
}
