//! Every solution of a problem.

use std::ops::ControlFlow;

use super::find::find;
use super::grounds::{grounded, prove};
use super::list_plan::list_tours;
use crate::reduce::{Cause, Reason};
use crate::run::{Request, WorkMeter, with_records};
use crate::{Error, Path, Problem, Progress, Record, Run, Shard, Sink};

/// How often a listing may report without a line before a proof is looked for.
const REPORTS_BEFORE_PROOF: u32 = 40;

/// The steps that the search for a proof may take. That is less than a second.
const STEPS_FOR_PROOF: u64 = 1000 << 14;

/// Hands every solution of `problem` to `each`, once, until it answers `Break`. Or gives a proof
/// that there is none.
///
/// ```
/// use std::ops::ControlFlow;
/// use rudrata_core::{Board, Piece, Problem, Run, Square, tours};
///
/// let problem = Problem::new(Board::new(5, 5)?, Piece::knight()).with_start(Square::new(2, 2))?;
/// let mut to_the_corner = 0;
/// tours::for_each(&problem, &Run::new(), |tour| {
///     to_the_corner += u32::from(tour.end() == Square::new(0, 0));
///     ControlFlow::Continue(())
/// })?
/// .expect("there are tours");
/// assert_eq!(to_the_corner, 16);
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn for_each(
    problem: &Problem,
    run: &Run,
    mut each: impl FnMut(Path) -> ControlFlow<()>,
) -> Result<Result<(), Reason>, Error> {
    let each = &mut |record| match record {
        Record::Path(tour) => each(tour),
        _ => unreachable!("a tour is a path"),
    };
    let watch = &mut |_: &Progress<'_>| ControlFlow::Continue(());
    let listed = with_records(each, watch, |sink| list(problem, run, sink))?;
    Ok(listed.map(drop))
}

/// Hands every solution of `problem` to `sink` as a line, once, and returns how many lines that
/// was, those before a checkpoint included. If the sink stops the listing, that is no error.
///
/// If the problem is proved to have no solution, it gives the reason instead. A search can take for
/// ever to exhaust a board that an argument settles, so one that goes long without a line looks
/// for such an argument. An empty shard, or a listing that was stopped, has 0 lines and no reason.
///
/// This is far faster than [`for_each`]. The order is the same on any number of threads, but may
/// change between releases.
///
/// ```
/// use std::ops::ControlFlow;
/// use rudrata_core::{Board, Piece, Problem, Run, tours};
///
/// let problem = Problem::new(Board::new(4, 3)?, Piece::knight());
/// let mut text = Vec::new();
/// let mut keep = |lines: &[u8]| {
///     text.extend_from_slice(lines);
///     ControlFlow::Continue(())
/// };
/// assert_eq!(tours::list(&problem, &Run::new(), &mut keep)?, Ok(16));
/// let giraffe = Problem::new(Board::new(8, 8)?, "giraffe".parse()?);
/// assert!(tours::list(&giraffe, &Run::new(), &mut keep)?.is_err());
/// assert!(text.starts_with(b"path 4x3 knight "));
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn list(
    problem: &Problem,
    run: &Run,
    sink: &mut dyn Sink,
) -> Result<Result<u64, Reason>, Error> {
    let mut sink = ProofSeeker {
        problem,
        sink,
        reports_left: Some(REPORTS_BEFORE_PROOF),
        proof: None,
    };
    let name = format!("all {}", problem.description());
    let ended = list_tours(problem, Request::listing(&name, run, &mut sink))?;
    // A proof holds for all shards, but each of them just has no lines.
    let is_whole = run.shard == Shard::WHOLE && run.limit != Some(0);
    let lines = ended.lines_unless_none(|watch| matches!(find(problem, 0, watch), Ok(Ok(_))))?;
    Ok(match (sink.proof, lines) {
        (Some(proof), _) if is_whole => Err(proof),
        (_, Some(lines)) => Ok(lines),
        (_, None) => Err(refute(problem).unwrap_or_else(|| exhausted(problem))),
    })
}

/// The reason once every possibility has been seen, if there is no shorter one.
pub(super) fn exhausted(problem: &Problem) -> Reason {
    Reason::from(Cause::Exhausted).resting_on(problem.move_constraints())
}

/// A proof that `problem` has no solution, if a search of less than a second comes upon one.
/// `None` does not mean that it has a solution.
///
/// ```
/// use rudrata_core::{Board, Piece, Problem, tours};
///
/// assert!(tours::refute(&Problem::new(Board::new(4, 4)?, Piece::knight())).is_some());
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn refute(problem: &Problem) -> Option<Reason> {
    problem.check_supported().ok()?;
    let meter = &mut WorkMeter::limited(STEPS_FOR_PROOF);
    let proof = prove(problem, meter)?;
    Some(grounded(problem, proof, meter))
}

/// Passes a listing on, but ends one that is long without a line if it can be proved to have none.
struct ProofSeeker<'a> {
    problem: &'a Problem,
    sink: &'a mut dyn Sink,
    /// `None` once there is a line, or it has looked for a proof.
    reports_left: Option<u32>,
    proof: Option<Reason>,
}

impl Sink for ProofSeeker<'_> {
    fn lines(&mut self, batch: &[u8]) -> ControlFlow<()> {
        self.reports_left = None;
        self.sink.lines(batch)
    }

    fn progress(&mut self, progress: &Progress<'_>) -> ControlFlow<()> {
        self.sink.progress(progress)?;
        if self.reports_left == Some(0) {
            self.proof = refute(self.problem);
        }
        self.reports_left = self.reports_left.and_then(|reports| reports.checked_sub(1));
        if self.proof.is_some() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}
