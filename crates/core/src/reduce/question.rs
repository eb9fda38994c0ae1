//! What the engines are asked.

use std::ops::Deref;

use super::equivalence::Equivalence;
use super::fixed_steps::FixedSteps;
use super::moves::{MoveRule, image_of_move};
use super::proofs::{self, consistency, counting, crossings};
use super::reason::Reason;
use super::remainder::Remainder;
use super::unsolved::Unsolved;
use crate::run::WorkMeter;
use crate::{Board, Piece, Problem, Square, Symmetry};

/// A problem whose constraints are put in order, and do not plainly contradict each other.
///
/// An engine that takes a whole `Question` honours all of it.
#[derive(Clone, Debug)]
pub(crate) struct Question<'a> {
    pub(crate) board: &'a Board,
    /// The symmetries keep it, but it does not require a move that two fixed steps make anyway.
    pub(crate) moves: MoveRule,
    /// An allowed move leads from each of them to the next, wherever that is fixed too.
    pub(crate) steps: FixedSteps,
    /// The squares whose order is still to be seen to: none, or at least two.
    pub(crate) waypoints: &'a [Square],
    /// The symmetries that must leave a tour's moves unchanged: a group, without its identity.
    pub(crate) symmetries: Vec<Symmetry>,
    pub(crate) is_closed: bool,
    /// Whether a path and its reverse count as the same.
    pub(crate) is_undirected: bool,
    /// Whether a path and its images under [`Equivalence::motions`] count as the same.
    pub(crate) is_unique: bool,
    problem: &'a Problem,
}

/// A question for engines that see only edges, and never the number of a step: it has no waypoints
/// and no symmetries, and its fixed steps all join up with an end of the tour.
///
/// A cycle can be spelt from any square and in either direction, so its fixed steps may lie
/// anywhere in a row, and a single one says nothing.
#[derive(Clone, Debug)]
pub(crate) struct EdgeQuestion<'a> {
    question: &'a Question<'a>,
    /// The squares that a tour must begin with.
    pub(crate) head: Vec<Square>,
    /// Those that it must end with, last first.
    pub(crate) tail: Vec<Square>,
}

impl<'a> Question<'a> {
    /// Fails if the constraints or the numbers of squares rule a tour out.
    pub(crate) fn new(problem: &'a Problem) -> Result<Question<'a>, Reason> {
        let Problem {
            board,
            piece,
            start,
            end,
            beginning,
            clues,
            waypoints,
            joins,
            walls,
            symmetries,
            closed,
            undirected,
            unique,
        } = problem;
        let single_steps = FixedSteps::single(board, [*start, *end], clues);
        let steps = FixedSteps::new(board, piece, beginning.as_ref(), &single_steps)?;
        counting::check(board, piece, &steps, *closed)?;
        consistency::check_symmetries(board, symmetries)?;
        let group = Symmetry::group(symmetries);
        let walls = with_images(walls, &group, board);
        let joins = with_images(joins, &group, board);
        consistency::check_walls(&walls, &joins, &steps, *closed)?;
        let joins = consistency::joins_left(&joins, &steps, *closed)?;
        let question = Question {
            board,
            moves: MoveRule::new(piece.clone(), walls, joins),
            waypoints: consistency::waypoints_left(waypoints, &steps)?,
            steps,
            symmetries: group[1..].to_vec(),
            is_closed: *closed,
            is_undirected: *undirected,
            is_unique: *unique,
            problem,
        };
        question.check_crossings()?;
        Ok(question)
    }

    fn check_crossings(&self) -> Result<(), Reason> {
        let check =
            |stops: &[Square]| crossings::check(self.board, &self.moves, stops, self.is_closed);
        let landmarks = self.steps.landmarks().into_iter();
        check(&landmarks.map(|(_, square)| square).collect::<Vec<_>>())?;
        let [first, last] = self.steps.ends();
        let waypoints = self.waypoints.iter().copied();
        let mut stops: Vec<Square> = first.into_iter().chain(waypoints).chain(last).collect();
        stops.dedup();
        Ok(check(&stops)?)
    }

    /// The same, if it also stands the proofs of [`Question::refute`].
    pub(crate) fn unrefuted(problem: &'a Problem) -> Result<Question<'a>, Reason> {
        let question = Question::new(problem)?;
        question.refute().map_or(Ok(question), Err)
    }

    /// A quick proof from single squares that there is no tour. `None` does not mean there is one.
    pub(crate) fn refute(&self) -> Option<Reason> {
        let inspected = proofs::inspect(&self.relaxed(), &mut WorkMeter::unwatched());
        Unsolved::split(inspected).ok()?.err()
    }

    pub(crate) fn piece(&self) -> &Piece {
        self.moves.piece()
    }

    /// Which tours count as the same, and the symmetries that keep the whole problem.
    pub(crate) fn equivalence(&self) -> Equivalence<'a> {
        Equivalence::of(self.problem)
    }

    /// What is left after the beginning, unless there are clues, waypoints or symmetries.
    pub(crate) fn remainder(&self) -> Option<Remainder> {
        (!self.steps.has_clues() && self.is_plain()).then(|| self.relaxed())
    }

    /// The same without regard to those. It is good for proofs that there is no tour.
    pub(crate) fn relaxed(&self) -> Remainder {
        Remainder::new(self.board, self.moves.clone(), &self.steps, self.is_closed)
    }

    /// Whether it has neither waypoints nor symmetries.
    pub(crate) fn is_plain(&self) -> bool {
        self.waypoints.is_empty() && self.symmetries.is_empty()
    }

    /// The question as one of edges and ends, if it is one. Some step must be free.
    pub(crate) fn about_edges(&self) -> Option<EdgeQuestion<'_>> {
        if !self.is_plain() {
            return None;
        }
        let [head, tail] = self.steps.runs_at_the_ends(self.is_closed)?;
        Some(EdgeQuestion {
            question: self,
            head,
            tail,
        })
    }
}

/// `moves` and their images, in reading order.
fn with_images(moves: &[[Square; 2]], group: &[Symmetry], board: &Board) -> Vec<[Square; 2]> {
    let mut images = Vec::new();
    for symmetry in group {
        images.extend(
            moves
                .iter()
                .map(|&ends| image_of_move(*symmetry, board, ends)),
        );
    }
    images.sort_unstable();
    images.dedup();
    images
}

impl EdgeQuestion<'_> {
    /// The squares that still lack a move in or out, in reading order: all but those of the head
    /// and the tail, of which the innermost stay. Every required move is between two of them.
    pub(crate) fn squares_left(&self) -> Vec<Square> {
        let [head, tail] = [&self.head, &self.tail].map(|run| &run[..run.len().saturating_sub(1)]);
        let mut spent = [head, tail].concat();
        spent.sort_unstable();
        self.board
            .squares()
            .filter(|square| spent.binary_search(square).is_err())
            .collect()
    }
}

impl<'a> Deref for EdgeQuestion<'a> {
    type Target = Question<'a>;

    fn deref(&self) -> &Question<'a> {
        self.question
    }
}
