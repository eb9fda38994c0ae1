//! Every way in which a path can go on for a few moves.

use std::ops::ControlFlow;

use super::find_tour::find_tour;
use crate::engine::walk::{Moves, PartialPath};
use crate::reduce::{Unsolved, WalkQuestion};
use crate::run::WorkMeter;
use crate::{Error, Path, Problem, Progress, Sink, Square, random};

/// Bytes of lines in a batch.
const BATCH: usize = 128 << 10;
/// Moves after which a batch is handed over, however few lines it has.
const REPORT_EVERY: u32 = 1 << 18;

/// Lists the continuations of one problem after another.
///
/// A continuation breaks no constraint, in the sense in which a walk of a [`Walker`](super::Walker)
/// breaks none. Waypoints, joins, walls and symmetries are taken only by those that are
/// [solvable](Continuations::solvable). All are listed, even those that the problem counts as the
/// same.
#[derive(Clone, Debug)]
pub struct Continuations {
    plies: usize,
    solvable: bool,
    path: PartialPath,
}

impl Continuations {
    /// Those that add exactly `plies` moves.
    pub fn new(plies: usize) -> Continuations {
        Continuations {
            plies,
            solvable: false,
            path: PartialPath::default(),
        }
    }

    /// Wants only those that begin a solution. Each may take as long as [`find`](super::find) does.
    #[must_use]
    pub fn solvable(self, solvable: bool) -> Continuations {
        Continuations { solvable, ..self }
    }

    /// Hands them to `sink` as lines, in move order, and returns how many there were. A problem
    /// that has no first square is continued from each, in reading order. It is an error if the
    /// sink stops the list.
    pub fn list(&mut self, problem: &Problem, sink: &mut dyn Sink) -> Result<u64, Error> {
        // The search for a solution sees to whatever a walk cannot.
        let question = &if self.solvable {
            WalkQuestion::relaxed(problem).0
        } else {
            WalkQuestion::exact(problem)?
        };
        self.path.set_question(question);
        let start = self.path.fixed_start(question);
        let mut search = Search {
            problem,
            question,
            path: &mut self.path,
            plies: self.plies,
            solvable: self.solvable,
            known_solution: None,
            sink,
            lines: Vec::new(),
            listed: 0,
            effort: 0,
        };
        match start {
            Some(start) => search.begin(start)?,
            None => problem
                .board()
                .squares()
                .try_for_each(|start| search.begin(start))?,
        }
        search.hand_over()?;
        Ok(search.listed)
    }
}

/// A depth-first search, with a stack of its own because it may go as deep as the board is large.
struct Search<'a> {
    problem: &'a Problem,
    question: &'a WalkQuestion<'a>,
    path: &'a mut PartialPath,
    plies: usize,
    solvable: bool,
    /// The solution that was found last. All its beginnings can be finished.
    known_solution: Option<Path>,
    sink: &'a mut dyn Sink,
    lines: Vec<u8>,
    listed: u64,
    /// Work since the last report.
    effort: u32,
}

impl Search<'_> {
    fn begin(&mut self, start: Square) -> Result<(), Error> {
        if !self.path.begin(self.question, start)
            || self.plies > self.path.full_length() - self.path.moves().len()
        {
            return Ok(());
        }
        let mut untried = vec![self.visit(0)?];
        while let Some(moves) = untried.last_mut() {
            if let Some(number) = moves.next() {
                self.path.push(number);
                untried.push(self.visit(untried.len())?);
            } else {
                self.path.pop();
                untried.pop();
            }
        }
        Ok(())
    }

    /// Lists the path if it is long enough after `made` moves, and returns the moves to try from
    /// it.
    fn visit(&mut self, made: usize) -> Result<Moves, Error> {
        self.effort += 1;
        if self.effort >= REPORT_EVERY || self.lines.len() >= BATCH {
            self.effort = 0;
            self.hand_over()?;
            let status = || format!("{} continuations", self.listed);
            go_on(self.sink.progress(&Progress {
                status: &status,
                fraction: None,
                checkpoint: None,
            }))?;
        }
        if self.solvable && !self.can_be_finished()? {
            return Ok(Moves::default());
        }
        if made < self.plies {
            return Ok(self.path.legal_moves());
        }
        self.path.write_line(self.path.moves(), &mut self.lines);
        self.listed += 1;
        Ok(Moves::default())
    }

    fn can_be_finished(&mut self) -> Result<bool, Error> {
        let start = self.path.start();
        let moves = self.path.moves();
        let continues_path = |tour: &Path| {
            tour.start() == start
                && tour
                    .move_numbers()
                    .is_some_and(|all| all.starts_with(moves))
        };
        if self.known_solution.as_ref().is_some_and(continues_path) {
            return Ok(true);
        }
        let path = Path::from_moves(
            self.problem.board().clone(),
            self.problem.piece().clone(),
            start,
            moves.to_vec(),
        );
        let rest = self
            .problem
            .clone()
            .with_beginning(path)?
            .undirected(false)
            .unique(false);
        // The search may be long, and the lines so far should not wait for it.
        self.hand_over()?;
        self.effort += REPORT_EVERY / 64;
        let mut watch = |news: &Progress<'_>| self.sink.progress(news);
        let found = find_tour(
            &rest,
            &mut random::stream(0, 0),
            &mut WorkMeter::new(&mut watch),
        );
        self.known_solution = Unsolved::split(found)?.ok();
        Ok(self.known_solution.is_some())
    }

    fn hand_over(&mut self) -> Result<(), Error> {
        if !self.lines.is_empty() {
            go_on(self.sink.lines(&self.lines))?;
        }
        self.lines.clear();
        Ok(())
    }
}

fn go_on(answer: ControlFlow<()>) -> Result<(), Error> {
    answer.continue_value().ok_or_else(Error::stopped)
}
