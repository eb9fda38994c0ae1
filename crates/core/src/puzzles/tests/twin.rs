//! Plain twins of the solver: every solution by brute force, and the lowest rules as they are worded.

use std::collections::BTreeSet;

use crate::{Path, Placement, Problem, Puzzle, QueensProblem, Record, Square, Verdict};

/// The records that a listing would print, but no more than `most`.
pub(super) fn solutions(puzzle: &Puzzle, most: usize) -> Vec<Record> {
    let mut found = Vec::new();
    match puzzle {
        Puzzle::Tour(problem) => {
            let steps = problem.fixed_steps();
            for start in problem.board().squares() {
                extend(problem, &steps, &mut vec![start], most, &mut found);
            }
        }
        Puzzle::Queens(problem) => add_queen(problem, &mut Vec::new(), most, &mut found),
        Puzzle::Stars(_) => unreachable!("stars have a twin of their own"),
    }
    found
}

fn neighbours(problem: &Problem, square: Square) -> impl Iterator<Item = Square> {
    let targets = problem
        .piece()
        .moves()
        .iter()
        .map(move |&step| square.offset(step));
    let is_walled = move |to: Square| problem.walls().contains(&[square.min(to), square.max(to)]);
    targets.filter(move |&to| problem.board().contains(to) && !is_walled(to))
}

fn extend(
    problem: &Problem,
    steps: &[(usize, Square)],
    route: &mut Vec<Square>,
    most: usize,
    found: &mut Vec<Record>,
) {
    let at = route[route.len() - 1];
    let misses_step = |&(step, square): &(usize, Square)| (step == route.len()) != (square == at);
    let passed = route.iter().filter(|at| problem.waypoints().contains(at));
    let is_in_order = passed
        .zip(problem.waypoints())
        .all(|(one, other)| one == other);
    if found.len() == most || steps.iter().any(misses_step) || !is_in_order {
        return;
    }
    if route.len() == problem.board().square_count() {
        let board = problem.board().clone();
        let path = Path::from_squares(board, problem.piece().clone(), route.clone()).unwrap();
        let closes = !problem.is_closed() || path.verdict() == Verdict::Closed;
        if closes && problem.check(&path).is_ok() && problem.least(&path) == path {
            found.push(path.into());
        }
    }
    for next in neighbours(problem, at) {
        if !route.contains(&next) {
            route.push(next);
            extend(problem, steps, route, most, found);
            route.pop();
        }
    }
}

fn add_queen(
    problem: &QueensProblem,
    queens: &mut Vec<Square>,
    most: usize,
    found: &mut Vec<Record>,
) {
    let y = queens.len() as i32;
    if queens.len() == problem.size() as usize {
        let placement = Placement::new(problem.size(), queens.clone()).unwrap();
        if found.len() < most && problem.check(&placement).is_ok() {
            found.push(placement.into());
        }
        return;
    }
    for x in 0..problem.size() as i32 {
        let attacks = |other: &Square| other.x() == x || (other.x() - x).abs() == y - other.y();
        let is_displaced = |given: &Square| given.y() == y && given.x() != x;
        if !queens.iter().any(attacks) && !problem.queens().iter().any(is_displaced) {
            queens.push(Square::new(x, y));
            add_queen(problem, queens, most, found);
            queens.pop();
        }
    }
}

/// Whether distances of up to `reach` moves from known steps solve an open puzzle of steps.
pub(super) fn distances_solve(problem: &Problem, reach: usize) -> bool {
    let mut known = vec![None; problem.board().square_count()];
    for (step, square) in problem.fixed_steps() {
        known[step - 1] = Some(square);
    }
    loop {
        let mut missing = (0..known.len()).filter(|&step| known[step].is_none());
        let forced = missing.find_map(|step| {
            let before = reachable(problem, &known, known[..step].iter().rev().take(reach));
            let after = reachable(problem, &known, known[step + 1..].iter().take(reach));
            let options = before.into_iter().chain(after).reduce(|a, b| &a & &b)?;
            Some((step, *options.first().filter(|_| options.len() == 1)?))
        });
        match forced {
            Some((step, square)) => known[step] = Some(square),
            None => return !known.contains(&None),
        }
    }
}

/// Where a step can be, by a walk over empty squares from the first known one of the `others`,
/// which are one move from it, two moves, and so on.
fn reachable<'a>(
    problem: &Problem,
    known: &[Option<Square>],
    others: impl Iterator<Item = &'a Option<Square>>,
) -> Option<BTreeSet<Square>> {
    let (moves, start) = (1..)
        .zip(others)
        .find_map(|(moves, at)| Some((moves, (*at)?)))?;
    let mut squares = BTreeSet::from([start]);
    for _ in 0..moves {
        let onward = squares.iter().flat_map(|&at| neighbours(problem, at));
        squares = onward.filter(|&at| !known.contains(&Some(at))).collect();
    }
    Some(squares)
}
