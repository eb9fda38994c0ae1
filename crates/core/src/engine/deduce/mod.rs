//! Solves puzzles as a person would, by graded rules, in the manner of Simon Tatham's puzzles.
//!
//! `tour` and `queens` each hold a [`Solver`], with a ladder of [`Rules`]. All else is written once,
//! for both: `search` adds trial and error, `climb` tells which rules a puzzle needs, `thin` makes a
//! puzzle by dropping clues, and `explain` picks the next hint. `solve` finds a tour of a question
//! with clues, and `listing` gives them all.

mod climb;
mod explain;
mod fact;
mod listing;
mod queens;
mod search;
mod shrink;
mod solve;
mod solver;
#[cfg(test)]
mod tests;
mod thin;
mod tour;
mod vary;

pub(crate) use climb::{least_rules, rules_needed};
pub(crate) use explain::{Explanation, explain};
pub(crate) use fact::{Bounds, Cause, Conflict, Deduction, Fact, Gap, Line, RouteList};
pub(crate) use listing::list;
pub(crate) use queens::QueensSolver;
pub(crate) use search::{Outcome, find, search};
pub(crate) use shrink::shrink;
pub(crate) use solve::solve;
pub(crate) use solver::{Rules, Solution, Solver};
pub(crate) use thin::{Round, Thinning};
pub(crate) use tour::{Clues, Graph, Style, tour_solver};
pub(crate) use vary::{detour, reverse_tail};
