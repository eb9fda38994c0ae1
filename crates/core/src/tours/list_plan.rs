//! Which engine lists the tours of a problem.

use crate::cpu::Detected;
use crate::engine::deduce;
use crate::engine::edges::ListingPlan;
use crate::reduce::Question;
use crate::reduce::quotient::Quotient;
use crate::run::{Batch, Ended, Job, Request, Runner, finish_with, turns};
use crate::{Count, Error, Path, Problem, Shard, Square};

/// Lists every solution.
pub(super) fn list_tours(problem: &Problem, request: Request<'_>) -> Result<Ended, Error> {
    problem.check_listable()?;
    let question = Question::unrefuted(problem).ok();
    let Some(question) = question.filter(|question| Quotient::new(question).is_ok()) else {
        return finish_with(Count::default(), request);
    };
    if question.board.square_count() == 1 {
        return LoneSquare(&question).list(request);
    }
    match ListingPlan::new(&question, Detected::best()) {
        Some(plan) => turns::list(&&plan, request),
        None => deduce::list(&question, request),
    }
}

/// A board of one square has no edge to decide, and one path.
struct LoneSquare<'a>(&'a Question<'a>);

impl Job for LoneSquare<'_> {
    type Part = Square;

    fn deal(&self, shard: Shard) -> Vec<Square> {
        let squares = self.0.board.squares();
        squares.filter(|_| shard.index() == 0).collect()
    }

    fn write(&self, square: &Square, lines: &mut Vec<String>) {
        lines.push(format!("ends {square}>{square}"));
    }

    fn read(&self, _: &str) -> Result<Square, Error> {
        Ok(self.deal(Shard::WHOLE)[0])
    }
}

impl LoneSquare<'_> {
    fn list(&self, request: Request<'_>) -> Result<Ended, Error> {
        let mut runner = Runner::begin(self, request)?;
        if let Some(&square) = runner.next()
            && runner.report(None, &|_| String::new()).is_continue()
        {
            let path = Path::new(self.0.board.clone(), self.0.piece().clone(), square)?;
            let mut batch = Batch::default();
            batch.push(format!("{path}\n").as_bytes());
            let _ = runner.deliver(&batch);
        }
        runner.finish()
    }
}
