//! The moves of a puzzle, and which of them a finger meant when it cut a corner.

use rudrata_core::{Problem, Square};

use super::action::Drag;

/// Whether the piece can go from one square to the other, with no wall in the way.
pub fn is_open(problem: &Problem, from: Square, to: Square) -> bool {
    let wall = [from.min(to), from.max(to)];
    problem.piece().move_between(from, to).is_some()
        && problem.board().contains(to)
        && problem.walls().binary_search(&wall).is_err()
}

/// Where the piece can go.
pub fn targets(problem: &Problem, from: Square) -> impl Iterator<Item = Square> {
    let moves = problem.piece().moves().iter();
    moves
        .map(move |&(right, down)| Square::new(from.x() + right, from.y() + down))
        .filter(move |&to| is_open(problem, from, to))
}

/// The squares that a drag of two moves may have gone through, the likelier first: the one that the
/// finger was in, or else the one straight ahead for a path that comes from `behind`. A finger
/// cuts the inside of a bend, so it leaves its course before the corner.
pub fn corners(problem: &Problem, drag: Drag, behind: Option<Square>) -> Vec<Square> {
    let Drag { from, to, by } = drag;
    if problem.piece().move_between(from, to).is_some() {
        return Vec::new();
    }
    let ahead = behind.map(|it| Square::new(2 * from.x() - it.x(), 2 * from.y() - it.y()));
    let touches = |one: Square, other: Square| {
        one.x().abs_diff(other.x()) <= 1 && one.y().abs_diff(other.y()) <= 1
    };
    let mut corners: Vec<Square> = targets(problem, from)
        .filter(|&at| touches(from, at) && is_open(problem, at, to))
        .collect();
    corners.sort_by_key(|&at| (Some(at) != by, Some(at) != ahead, Some(at) == behind));
    corners
}
