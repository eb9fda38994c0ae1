//! Why a problem of queens has no solution.

use crate::{Fault, QueensProblem, Square, Symmetry};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum QueensCause {
    /// The given queens are not at peace.
    Attack(Fault),
    /// A given queen stands on a blocked square.
    Blocked(Square),
    /// No solution of this size has the symmetry.
    Symmetry(u32, Symmetry),
    /// Every way to meet this problem was tried.
    Exhausted(QueensProblem),
}

impl QueensCause {
    pub(super) fn describe(&self, name: &dyn Fn(Square) -> String) -> String {
        match self {
            QueensCause::Attack(fault) => fault.describe(name),
            QueensCause::Blocked(queen) => {
                format!("the queen at {} stands on a blocked square", name(*queen))
            }
            QueensCause::Symmetry(size, symmetry) => {
                let why = match *symmetry {
                    Symmetry::QUARTER_TURN => {
                        "all queens but one in the centre would come in fours"
                    }
                    _ => "a queen would attack its mirror image",
                };
                format!("no solution for N = {size} has {symmetry} symmetry: {why}")
            }
            QueensCause::Exhausted(problem) => none_meets(problem),
        }
    }
}

fn none_meets(problem: &QueensProblem) -> String {
    let mut demands = Vec::new();
    if !problem.queens().is_empty() {
        demands.push("holds the given queens".to_owned());
    }
    if !problem.blocked().is_empty() {
        demands.push("avoids the blocked squares".to_owned());
    }
    for symmetry in problem.symmetries() {
        demands.push(format!("has {symmetry} symmetry"));
    }
    if demands.is_empty() {
        format!("no solution exists for N = {}", problem.size())
    } else {
        format!("no solution {}", demands.join(" and "))
    }
}
