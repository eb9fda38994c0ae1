//! Holds one record against the requirements.

use rudrata_cli::Flag;
use rudrata_cli::flags::{END, START};
use rudrata_cli::puzzles::FilePuzzle;
use rudrata_core::{
    Board, Problem, Puzzle, Record, Square, Summary, Verdict, Violation, ViolationKind,
};
use rudrata_formats::judge::{Rejection, Task};
use rudrata_formats::read::{Kind, NamedSquare};

use crate::puzzles;
use crate::requirements::Requirements;

pub struct RecordChecker<'a> {
    requirements: &'a Requirements,
    puzzle: Option<&'a FilePuzzle>,
    /// That of the latest record, which the next is likely to share.
    problem: Option<Puzzle>,
}

impl<'a> RecordChecker<'a> {
    pub fn new(
        requirements: &'a Requirements,
        puzzle: Option<&'a FilePuzzle>,
    ) -> RecordChecker<'a> {
        RecordChecker {
            requirements,
            puzzle,
            problem: None,
        }
    }

    pub fn puzzle(&self) -> Option<&'a FilePuzzle> {
        self.puzzle
    }

    pub fn check(&mut self, record: &Summary<'_>) -> Result<(), Rejection> {
        let requirements = self.requirements;
        let verdict = record.verdict();
        self.check_task(record)?;
        match (
            record.board_and_piece().zip(record.ends()),
            requirements.flag_for_tours,
        ) {
            (_, None) => {}
            (None, Some(flag)) => return Err(Rejection::NoTour(flag.name)),
            (Some(((board, _), ends)), _) => self.check_ends(board, ends, verdict)?,
        }
        // The rest takes the whole record, which is far slower to come by than its summary.
        let may_take_end = requirements.end.is_some() && !verdict.is_complete();
        if requirements.concern_every_step() || may_take_end {
            self.check_constraints(record)?;
        }
        if !requirements.allows_partial && !verdict.is_complete() {
            return Err(Rejection::Unfinished);
        }
        if requirements.closed && *verdict == Verdict::Open {
            return Err(Rejection::NotClosed);
        }
        Ok(())
    }

    fn check_task(&self, record: &Summary<'_>) -> Result<(), Rejection> {
        let of_puzzle = self.puzzle.and_then(puzzles::kind);
        let task = Task {
            kind: of_puzzle.as_ref().or(self.requirements.kind.as_ref()),
            board: self.wanted_board(),
            is_puzzle: self.puzzle.is_some(),
        };
        if task.kind.is_none()
            && record.board_and_piece().is_none()
            && self.puzzle.is_some_and(|puzzle| puzzle.queens().is_err())
        {
            return Err(Rejection::OtherPiece(None));
        }
        task.check(record)
    }

    fn wanted_board(&self) -> Option<&'a Board> {
        self.puzzle
            .map(FilePuzzle::board)
            .or(self.requirements.board.as_ref())
    }

    fn check_ends(
        &self,
        board: &Board,
        (first, last): (Square, Square),
        verdict: &Verdict,
    ) -> Result<(), Rejection> {
        let on_board = |flag: Flag, named: NamedSquare| {
            let square = Some(named.on(board.height())).filter(|&square| board.contains(square));
            square.ok_or(Rejection::NoSuchSquare(flag.name, named))
        };
        if let Some(start) = self.requirements.start
            && on_board(START, start)? != first
        {
            return Err(Rejection::WrongStart(start, first));
        }
        if let Some(end) = self.requirements.end
            && on_board(END, end)? != last
            && verdict.is_complete()
        {
            return Err(Rejection::WrongEnd(end, last));
        }
        Ok(())
    }

    /// Holds the steps or the queens before the first fault against the record's problem.
    pub fn check_constraints(&mut self, record: &Summary<'_>) -> Result<(), Rejection> {
        match (self.problem(record)?, &*record.record()) {
            (Puzzle::Tour(problem), Record::Path(path)) => problem
                .check(path)
                .map_err(|violation| rejection(problem, violation)),
            (Puzzle::Queens(problem), Record::Queens(placement)) => problem
                .check(placement)
                .map_err(|violation| Rejection::Violation(Box::new(violation))),
            (Puzzle::Stars(problem), Record::Stars(stars)) => problem
                .check(stars)
                .map_err(|violation| Rejection::Violation(Box::new(violation))),
            _ => Err(Rejection::OtherPiece(None)),
        }
    }

    /// The problem of a record whose piece and board are right.
    pub fn problem(&mut self, record: &Summary<'_>) -> Result<&Puzzle, Rejection> {
        let tour = record.board_and_piece();
        let size = record.size().0;
        let each = record.stars_each();
        let is_of_record = |known: &Puzzle| match known {
            Puzzle::Tour(known) => tour == Some((known.board(), known.piece())),
            Puzzle::Queens(known) => tour.is_none() && each.is_none() && known.size() == size,
            Puzzle::Stars(known) => (known.size(), Some(known.each())) == (size, each),
            _ => false,
        };
        if !self.problem.as_ref().is_some_and(is_of_record) {
            let made = match (tour, each) {
                (Some((board, piece)), _) => self
                    .requirements
                    .tour(board, piece, self.puzzle)
                    .map(Puzzle::from),
                (None, Some(each)) => self
                    .requirements
                    .stars(size, each, self.puzzle)
                    .map(Puzzle::from),
                (None, None) => self
                    .requirements
                    .queens(size, self.puzzle)
                    .map(Puzzle::from),
            };
            self.problem = Some(made.map_err(|failure| Rejection::NoProblem(failure.to_string()))?);
        }
        Ok(self.problem.as_ref().expect("it was just made"))
    }

    /// The steps or the queens of a solution, as far as the flags or else the `record` tell.
    pub fn full_length(&self, record: Option<&Summary<'_>>) -> Option<usize> {
        let wanted = self.puzzle.and_then(puzzles::kind);
        let wanted = wanted.or_else(|| self.requirements.kind.clone());
        let in_each_row = match wanted.or_else(|| record.map(Kind::of))? {
            Kind::Tour(_) => None,
            Kind::Queens => Some(1),
            Kind::Stars(each) => Some(each.or_else(|| record?.stars_each())? as usize),
        };
        let board = self
            .wanted_board()
            .or_else(|| Some(record?.board_and_piece()?.0));
        match (board, in_each_row) {
            (Some(board), Some(each)) => Some(each * board.height() as usize),
            (Some(board), None) => Some(board.square_count()),
            (None, each) => Some(each.unwrap_or(1) * record?.size().1 as usize),
        }
    }
}

/// Fixed steps and closing have words of their own. Any other constraint is described by the core.
fn rejection(problem: &Problem, violation: Violation) -> Rejection {
    let step = violation.step();
    let square = violation.square();
    let is_broken = |clue: &(usize, Square)| (clue.0 == step) != (clue.1 == square);
    match violation.kind() {
        ViolationKind::Closed => Some(Rejection::NotClosed),
        ViolationKind::FixedStep => {
            let clue = problem.fixed_steps().into_iter().find(is_broken);
            clue.map(|clue| Rejection::BreaksClue { step, square, clue })
        }
        _ => None,
    }
    .unwrap_or_else(|| Rejection::Violation(Box::new(violation)))
}
