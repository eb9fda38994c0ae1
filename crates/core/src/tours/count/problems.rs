//! Seeded problems with every kind of constraint, and their solutions by the plain search.

use std::sync::LazyLock;

use fastrand::Rng;

use crate::testing::{self, pick};
use crate::{Board, Path, Piece, Problem, Record, Square, Symmetry, random};

/// The tests of counts, estimates and samples share them, since the plain search is slow.
pub(in crate::tours) static SOLVED: LazyLock<Vec<(Problem, Vec<String>)>> = LazyLock::new(|| {
    let solved = |seed| solved(&mut random::stream(16, seed));
    (0..testing::more_cases(500)).map(solved).collect()
});

fn solved(rng: &mut Rng) -> (Problem, Vec<String>) {
    let named: Vec<Symmetry> = Symmetry::named().collect();
    let symmetries: Vec<Symmetry> = (0..rng.u32(1..=2)).map(|_| pick(rng, &named)).collect();
    let mut problem = symmetric_setting(rng, &symmetries).closed(rng.u32(..3) > 0);
    if rng.u32(..3) > 0 {
        let demanded = &symmetries[..if problem.is_closed() {
            symmetries.len()
        } else {
            1
        }];
        problem = demanded
            .iter()
            .copied()
            .fold(problem, Problem::with_symmetry);
    }
    let tours = testing::solutions(&problem);
    if let Some(line) = random::any(rng, &tours).cloned() {
        let squares: Vec<Square> = path(&line).squares().collect();
        for _ in 0..rng.u32(..3) {
            problem = constrained(rng, problem, &squares);
        }
    }
    let problem = testing::with_equivalences(rng, problem);
    // A closed tour may be spelt in another way now.
    let mut lines: Vec<String> = tours
        .iter()
        .map(|line| problem.least(&path(line)).to_string())
        .collect();
    lines.retain(|line| problem.check(&path(line)).is_ok());
    lines.sort();
    lines.dedup();
    (problem, lines)
}

fn path(line: &str) -> Path {
    let Ok(Record::Path(path)) = line.parse() else {
        panic!("a tour is a path")
    };
    path
}

/// A small board that has `symmetries`, and a piece.
fn symmetric_setting(rng: &mut Rng, symmetries: &[Symmetry]) -> Problem {
    let kinds = [
        ("knight", 20),
        ("hop", 20),
        ("wazir", 20),
        ("king", 10),
        ("0,1+1,2", 12),
        ("0,1+0,2", 12),
        ("1,1+1,2+0,3", 12),
        ("0,1+0,2+1,1+1,2", 8),
    ];
    let suits_hex = symmetries.iter().all(|one| one.suits(&Piece::hex()));
    let (piece, most) = if suits_hex && rng.u32(..3) == 0 {
        ("hex", 14)
    } else {
        pick(rng, &kinds)
    };
    let group = Symmetry::group(symmetries);
    let is_square = group
        .iter()
        .any(|symmetry| symmetry.square(Square::new(1, 0), 1, 1).x() == 0);
    loop {
        let width = rng.u32(1..=5);
        let height = if is_square { width } else { rng.u32(1..=5) };
        let mut holes = Vec::new();
        for _ in 0..rng.u32(..4) {
            let hole = Square::new(rng.u32(..width) as i32, rng.u32(..height) as i32);
            holes.extend(
                group
                    .iter()
                    .map(|symmetry| symmetry.square(hole, width, height)),
            );
        }
        holes.sort_unstable();
        holes.dedup();
        let least = if rng.u32(..16) == 0 { 1 } else { most / 2 };
        if let Ok(board) = Board::with_holes(width, height, holes)
            && (least..=most).contains(&board.square_count())
        {
            return Problem::new(board, piece.parse().unwrap());
        }
    }
}

/// `problem` with one more constraint, which the tour over `squares` mostly meets.
fn constrained(rng: &mut Rng, problem: Problem, squares: &[Square]) -> Problem {
    let step = random::place(rng, squares.len());
    let from = squares[step];
    let neighbour = from.offset(pick(rng, problem.piece().moves()));
    let next = squares[(step + 1) % squares.len()];
    let changed = problem.clone();
    let changed = match rng.u32(..9) {
        0 => changed.with_start(squares[0]),
        1 => changed.with_end(squares[squares.len() - 1]),
        2 => changed.with_clue(step + 1, from),
        3 => (1..)
            .zip(&squares[..=step])
            .try_fold(changed, |all, (step, &at)| all.with_clue(step, at)),
        4 => squares[step..]
            .iter()
            .step_by(2)
            .take(4)
            .try_fold(changed, |all, &at| all.with_waypoint(at)),
        5 => changed.with_join(from, next),
        6 => changed.with_join(from, neighbour),
        _ => changed.with_wall(from, neighbour),
    };
    changed.unwrap_or(problem)
}
