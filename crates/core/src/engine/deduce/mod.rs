//! Solves puzzles as a person would, by graded rules, in the manner of Simon Tatham's puzzles.
//!
//! `tour`, `queens` and `stars` each hold a [`Solver`], with a ladder of [`Rules`]. All else is written once,
//! for all: `search` adds trial and error and the `learner` of clauses, `climb` tells which rules a puzzle needs, `thin` makes a
//! puzzle by dropping clues, and `explain` picks the next hint. `solve` finds a tour of a question
//! with clues, and `listing` gives them all.

mod climb;
mod explain;
mod fact;
mod learner;
mod listing;
mod outcome;
mod queens;
mod search;
mod shrink;
mod solve;
mod solver;
mod stars;
#[cfg(test)]
mod tests;
mod thin;
mod tour;
mod vary;

pub(crate) use climb::{least_rules, rules_needed};
pub(crate) use explain::{Explanation, explain};
pub(crate) use fact::{Bounds, Cause, Conflict, Deduction, Fact, Few, Gap, Line, RouteList};
pub(crate) use listing::list;
pub(crate) use outcome::{Outcome, Solution};
pub(crate) use queens::QueensSolver;
pub(crate) use search::{Finder, Shares, find, search};
pub(crate) use shrink::shrink;
pub(crate) use solve::solve;
pub(crate) use solver::{Rules, Solver};
pub(crate) use stars::{
    Aim, Demand, Family, Part, StarCause, Units, grow_regions, stars_solver, unused_squares,
};
pub(crate) use thin::{Round, Thinning};
pub(crate) use tour::{Clues, Graph, Style, tour_solver};
pub(crate) use vary::{detour, reverse_tail};
