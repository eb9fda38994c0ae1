//! Squares that come in twos, each two a move from one square to another, in order or not.

use std::collections::{HashMap, HashSet};

use super::squares::Point;

/// Whether most moves begin where another ends, and few begin on the same square.
pub(super) fn is_of_moves(points: &[Point]) -> bool {
    let moves = points.len() / 2;
    if moves < 3 || !points.len().is_multiple_of(2) {
        return false;
    }
    let mut origins = HashSet::new();
    let mut repeats = points.iter().step_by(2).filter(|from| !origins.insert(from.pair));
    repeats.nth(moves / 4).is_none()
        && 4 * points.iter().skip(1).step_by(2).filter(|to| origins.contains(&to.pair)).count() >= 3 * (moves - 1)
}

/// The squares of the path that the moves make. Where no move goes on, the next unused one follows by a wrong step.
pub(super) fn chain(points: &[Point]) -> Vec<Point> {
    let moves: Vec<(Point, Point)> = points.chunks(2).map(|pair| (pair[0], pair[1])).collect();
    let leaving: HashMap<(i32, i32), usize> =
        moves.iter().enumerate().rev().map(|(index, (from, _))| (from.pair, index)).collect();
    let reached: HashSet<(i32, i32)> = moves.iter().map(|(_, to)| to.pair).collect();
    let is_in_order = 2 * moves.windows(2).filter(|two| two[0].1.pair == two[1].0.pair).count() >= moves.len();
    let first = moves.iter().position(|(from, _)| is_in_order || !reached.contains(&from.pair)).unwrap_or(0);

    let (mut path, mut is_used, mut unused) = (vec![moves[first].0], vec![false; moves.len()], 0..moves.len());
    let mut next = Some(first);
    while let Some(index) = next {
        let (from, to) = moves[index];
        path.extend((from.pair != path[path.len() - 1].pair).then_some(Point { is_misnumbered: true, ..from }));
        path.push(to);
        is_used[index] = true;
        let onward = leaving.get(&to.pair).copied().filter(|&onward| !is_in_order && !is_used[onward]);
        next = onward.or_else(|| unused.find(|&index| !is_used[index]));
    }
    path
}
