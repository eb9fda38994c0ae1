//! Plain twins of the solver: every solution by brute force, and the lowest rules as they are worded.

use std::collections::BTreeSet;
use std::convert::Infallible;

use batsat::{Lit, SolverInterface, lbool};

use crate::tours::Formula;
use crate::{Path, Placement, Problem, Puzzle, QueensProblem, Record, Square, Verdict};

/// About a tenth of a second of brute force.
const MOST_VISITS: u64 = 500_000;

/// The records that a listing would print, but no more than `most`.
pub(super) fn solutions(puzzle: &Puzzle, most: usize) -> Vec<Record> {
    let mut found = Vec::new();
    match puzzle {
        Puzzle::Tour(problem) => {
            found = Tours::list(problem, most, u64::MAX).unwrap();
        }
        Puzzle::Queens(problem) => add_queen(problem, &mut Vec::new(), most, &mut found),
        Puzzle::Stars(_) => unreachable!("stars have a twin of their own"),
    }
    found
}

/// Whether `record` solves `puzzle`, and nothing else does. Where brute force takes too long, the
/// puzzle's [`Formula`] decides, which uses none of the rules either.
pub(super) fn is_only_solution(puzzle: &Puzzle, record: &Record) -> bool {
    let (Puzzle::Tour(problem), Record::Path(path)) = (puzzle, record) else {
        return solutions(puzzle, 2) == [record.clone()];
    };
    if let Some(found) = Tours::list(problem, 2, MOST_VISITS) {
        return found == [record.clone()];
    }
    let mut solver = batsat::BasicSolver::default();
    let mut add = |numbers: &[i32]| {
        let literal = |&it: &i32| Lit::new(solver.var_of_int(it.unsigned_abs()), it > 0);
        let mut clause = numbers.iter().map(literal).collect();
        solver.add_clause_reuse(&mut clause);
        Ok::<(), Infallible>(())
    };
    let Ok(()) = Formula::new(problem).unwrap().try_for_each_clause(&mut add);
    let count = path.square_count();
    let lands = |(step, square)| (step * count + problem.board().rank(square).unwrap() + 1) as i32;
    let Ok(()) = add(&Vec::from_iter(
        path.squares().enumerate().map(|it| -lands(it)),
    ));
    let is_tour = matches!(path.verdict(), Verdict::Open | Verdict::Closed);
    is_tour && problem.check(path).is_ok() && solver.solve_limited(&[]) == lbool::FALSE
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

/// A depth-first search for tours. Squares go by their places in reading order, and steps from 0.
struct Tours<'a> {
    problem: &'a Problem,
    squares: Vec<Square>,
    neighbours: Vec<Vec<usize>>,
    /// For each step and square, whether a walk through the fixed steps can have it there.
    may_land: Vec<Vec<bool>>,
    /// For each step, the squares on which no later one may land.
    due: Vec<Vec<usize>>,
    waypoints: Vec<usize>,
    route: Vec<usize>,
    is_visited: Vec<bool>,
    most: usize,
    visits_left: u64,
    found: Vec<Record>,
}

impl<'a> Tours<'a> {
    /// At most so many tours, unless that takes more than so many `visits`.
    fn list(problem: &'a Problem, most: usize, visits: u64) -> Option<Vec<Record>> {
        let mut tours = Tours::new(problem, most, visits);
        for start in 0..tours.squares.len() {
            tours.visit(start);
        }
        (tours.visits_left > 0).then_some(tours.found)
    }

    fn new(problem: &'a Problem, most: usize, visits_left: u64) -> Tours<'a> {
        let squares: Vec<Square> = problem.board().squares().collect();
        let count = squares.len();
        let place = |square| problem.board().rank(square).unwrap();
        let places_beside = |&square| neighbours(problem, square).map(place).collect();
        let neighbours: Vec<Vec<usize>> = squares.iter().map(places_beside).collect();
        let mut may_land = vec![vec![true; count]; count];
        for (step, square) in problem.fixed_steps() {
            for (other, squares) in may_land.iter_mut().enumerate() {
                for (at, may) in squares.iter_mut().enumerate() {
                    *may &= (other == step - 1) == (at == place(square));
                }
            }
        }
        let forwards = (1..count).map(|step| (step - 1, step));
        for (known, step) in forwards.chain((1..count).rev().map(|step| (step, step - 1))) {
            for (square, beside) in neighbours.iter().enumerate() {
                may_land[step][square] &= beside.iter().any(|&other| may_land[known][other]);
            }
        }
        let mut due = vec![Vec::new(); count];
        for square in 0..count {
            due[may_land.iter().rposition(|it| it[square]).unwrap_or(0)].push(square);
        }
        Tours {
            problem,
            squares,
            neighbours,
            may_land,
            due,
            waypoints: problem.waypoints().iter().copied().map(place).collect(),
            route: Vec::new(),
            is_visited: vec![false; count],
            most,
            visits_left,
            found: Vec::new(),
        }
    }

    fn visit(&mut self, square: usize) {
        let step = self.route.len();
        let skips = |pair: &[usize]| pair[1] == square && !self.is_visited[pair[0]];
        let is_open = !self.is_visited[square] && self.may_land[step][square];
        let is_over = self.found.len() == self.most || self.visits_left == 0;
        if !is_open || is_over || self.waypoints.windows(2).any(skips) {
            return;
        }
        self.visits_left -= 1;
        self.route.push(square);
        self.is_visited[square] = true;
        if self.route.len() == self.squares.len() {
            self.keep_tour();
        } else if self.due[step].iter().all(|&it| self.is_visited[it]) && !self.left_dead_end() {
            for exit in 0..self.neighbours[square].len() {
                self.visit(self.neighbours[square][exit]);
            }
        }
        self.is_visited[square] = false;
        self.route.pop();
    }

    /// Whether the last move has left a square behind that has no way both in and out, and cannot
    /// be the last.
    fn left_dead_end(&self) -> bool {
        let [.., before, at] = self.route[..] else {
            return false;
        };
        let is_way = |&&other: &&usize| other == at || !self.is_visited[other];
        self.neighbours[before].iter().any(|&square| {
            let may_end = self.may_land[self.squares.len() - 1][square];
            let ways = self.neighbours[square].iter().filter(is_way).count();
            !self.is_visited[square] && ways + usize::from(may_end) < 2
        })
    }

    fn keep_tour(&mut self) {
        let problem = self.problem;
        let route = self.route.iter().map(|&square| self.squares[square]);
        let path = Path::from_squares(problem.board().clone(), problem.piece().clone(), route);
        let path = path.unwrap();
        let closes = !problem.is_closed() || path.verdict() == Verdict::Closed;
        if closes && problem.check(&path).is_ok() && problem.least(&path) == path {
            self.found.push(path.into());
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
