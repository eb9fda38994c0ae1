//! Turns a problem into the rows and columns that are left to fill, or proves that nothing fits.
//! No other search code takes a [`QueensProblem`] apart.

use crate::engine::queens::{Rotation, Vacancies};
use crate::reduce::{Cause, QueensCause};
use crate::{Placement, QueensProblem, Reason, Square, Symmetry};

/// What is left to decide, or `None` if there is plainly no solution.
pub(super) fn reduce(problem: &QueensProblem) -> Option<Vacancies> {
    let (given, blocked, rotation) = implications(problem)?;
    Some(Vacancies::new(given, blocked, rotation))
}

/// The queens that every solution has, the squares that none has, and the rotation that keeps them.
pub(super) fn implications(problem: &QueensProblem) -> Option<(Placement, Vec<Square>, Rotation)> {
    let QueensProblem {
        size,
        queens,
        blocked,
        symmetries,
        unique: _,
    } = problem;
    let rotation = rotation(*size, symmetries)?;
    let group = Symmetry::group(symmetries);
    let mut queens = queens.clone();
    // The queen of the middle row has its image in that row, so it is its own.
    if rotation != Rotation::None && size % 2 == 1 {
        queens.push(Square::new(*size as i32 / 2, *size as i32 / 2));
    }
    let given = Placement::new(*size, images(&queens, &group, *size)).ok()?;
    let blocked = images(blocked, &group, *size);
    let is_blocked = |queen| blocked.binary_search(queen).is_ok();
    if given.verdict().fault().is_some() || given.queens().iter().any(is_blocked) {
        return None;
    }
    Some((given, blocked, rotation))
}

/// The reason to give once it is known that `problem` has no solution.
pub(super) fn reason(problem: &QueensProblem) -> Reason {
    let size = problem.size();
    let given = Placement::new(size, problem.queens().iter().copied());
    let attack = given
        .ok()
        .and_then(|given| given.verdict().fault().cloned());
    let is_blocked = |queen: &&Square| problem.blocked().binary_search(queen).is_ok();
    let is_impossible = |symmetry: &&Symmetry| rotation(size, &[**symmetry]).is_none();
    let cause = if let Some(fault) = attack {
        QueensCause::Attack(fault)
    } else if let Some(&queen) = problem.queens().iter().find(is_blocked) {
        QueensCause::Blocked(queen)
    } else if let Some(&symmetry) = problem.symmetries().iter().find(is_impossible) {
        QueensCause::Symmetry(size, symmetry)
    } else {
        QueensCause::Exhausted(problem.clone())
    };
    Cause::Queens(cause).into()
}

/// The symmetries, but for the identity, that keep the given queens and the blocked squares.
pub(super) fn equivalences(vacancies: &Vacancies) -> Vec<Symmetry> {
    let size = vacancies.given.size();
    let keeps = |symmetry, squares: &[Square]| images(squares, &[symmetry], size) == squares;
    let mut symmetries: Vec<Symmetry> = Symmetry::all().skip(1).collect();
    symmetries.retain(|&symmetry| keeps(symmetry, vacancies.given.queens()));
    symmetries.retain(|&symmetry| keeps(symmetry, &vacancies.blocked));
    symmetries
}

/// The rotation that the `symmetries` amount to, or `None` if no solution of this size has them.
fn rotation(size: u32, symmetries: &[Symmetry]) -> Option<Rotation> {
    match symmetries {
        _ if size == 1 => Some(Rotation::None),
        [] => Some(Rotation::None),
        [Symmetry::HALF_TURN] => Some(Rotation::Half),
        // All queens but one in the centre come in fours.
        [Symmetry::QUARTER_TURN] | [Symmetry::HALF_TURN, Symmetry::QUARTER_TURN] => {
            (size % 4 < 2).then_some(Rotation::Quarter)
        }
        // A queen off a mirror's axis attacks its own image, and those on the axis each other.
        _ => None,
    }
}

/// The images of all `squares` under all `symmetries`, each once, in reading order.
fn images(squares: &[Square], symmetries: &[Symmetry], size: u32) -> Vec<Square> {
    let mut images = Vec::new();
    for symmetry in symmetries {
        for &square in squares {
            images.push(symmetry.square(square, size, size));
        }
    }
    images.sort_unstable();
    images.dedup();
    images
}
