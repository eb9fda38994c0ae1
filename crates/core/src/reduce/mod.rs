//! A [`Problem`](crate::Problem) as a question about a graph, or the proof that it has no solution.
//!
//! This is the only search code that takes a problem apart, and it names every field when it does.
//! So a new constraint does not compile until it is handled here.
//!
//! | question | answer |
//! |---|---|
//! | which moves are allowed, and which required? | [`MoveRule`] |
//! | which steps are fixed, and which ordered? | [`FixedSteps`], [`Question::waypoints`] |
//! | is all of that a matter of edges and ends? | [`EdgeQuestion`] |
//! | which symmetries keep it all? | [`Equivalence`] |
//! | is there a quick proof that nothing fits? | [`Question::new`], [`Question::refute`] |
//!
//! Nothing is tabulated until an engine asks, so a huge board is a rule with a few exceptions.

mod equivalence;
mod fixed_steps;
mod formula;
mod free_squares;
pub(crate) mod graph;
pub(crate) mod links;
mod move_constraints;
pub(crate) mod moves;
pub(crate) mod proofs;
mod queens_cause;
mod question;
pub(crate) mod quotient;
mod reason;
mod remainder;
mod stars;
pub(crate) mod two_factor;
mod unsolved;
mod walk_question;

pub(crate) use equivalence::{Equivalence, Motion};
pub use formula::Formula;
pub(crate) use free_squares::{FreeSquares, Moves};
pub(crate) use moves::MoveRule;
pub(crate) use queens_cause::QueensCause;
pub(crate) use question::{EdgeQuestion, Question};
pub(crate) use reason::Cause;
pub use reason::{Reason, ReasonKind};
pub(crate) use remainder::Remainder;
pub(crate) use stars::StarGrid;
pub(crate) use unsolved::Unsolved;

pub(crate) use walk_question::WalkQuestion;
