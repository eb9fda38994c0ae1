//! Squares that come in twos, each two a move from one square to another, in order or not.

use std::collections::HashMap;

use super::point::{Pair, Point};

/// The places of a move's two squares.
const FROM: usize = 0;
const TO: usize = 1;

/// Whether most moves begin where another ends, and few begin on the same square.
pub fn is_of_moves(points: &[Point]) -> bool {
    let (moves @ [_, _, _, ..], []) = points.as_chunks::<2>() else {
        return false;
    };
    let key = |point: &Point| i64::from(point.pair.0) << 32 | i64::from(point.pair.1 as u32);
    let mut leaving: Vec<i64> = moves.iter().map(|[from, _]| key(from)).collect();
    leaving.sort_unstable();
    leaving.dedup();
    let continued = || {
        moves
            .iter()
            .filter(|[_, to]| leaving.binary_search(&key(to)).is_ok())
            .count()
    };
    moves.len() - leaving.len() <= moves.len() / 4 && 4 * continued() >= 3 * (moves.len() - 1)
}

/// The moves of a table with a line for each: the first two different squares of every line, in
/// either order. The first line or the last may have only one. `None` unless most begin where the
/// one above ends.
pub fn of_table(rows: &[&[Point]]) -> Option<Vec<Point>> {
    let lines = rows.len();
    let ends = |row: &&[Point]| Some([row[0], *row.iter().find(|to| to.pair != row[0].pair)?]);
    let mut moves = Vec::from_iter(rows.iter().filter_map(ends));
    let are_in_order = |moves: &[[Point; 2]]| {
        let linked = moves
            .windows(2)
            .filter(|two| two[0][TO].pair == two[1][FROM].pair);
        moves.len() + 2 >= lines && 4 * linked.count() >= 3 * lines.max(4) - 4
    };
    if are_in_order(&moves) {
        return rows
            .iter()
            .any(|row| row.len() != 2)
            .then(|| moves.into_flattened());
    }
    moves.iter_mut().for_each(|ends| ends.reverse());
    are_in_order(&moves).then(|| moves.into_flattened())
}

/// The squares of the path that the moves make. Where no move goes on, the next unused one follows
/// by a wrong step.
pub fn chain(points: &[Point]) -> Vec<Point> {
    let (moves, _) = points.as_chunks::<2>();
    let leaving = first_moves(moves, FROM);
    let reaching = first_moves(moves, TO);
    let is_in_order = 2 * moves
        .windows(2)
        .filter(|two| two[0][TO].pair == two[1][FROM].pair)
        .count()
        >= moves.len();
    let first = moves
        .iter()
        .position(|[from, _]| is_in_order || !reaching.contains_key(&from.pair))
        .unwrap_or(0);

    let mut path = vec![moves[first][FROM]];
    let mut is_used = vec![false; moves.len()];
    let mut unused = 0..moves.len();
    let mut next = Some(first);
    while let Some(index) = next {
        let [from, to] = moves[index];
        if from.pair != path[path.len() - 1].pair {
            path.push(Point {
                is_misnumbered: true,
                ..from
            });
        }
        path.push(to);
        is_used[index] = true;
        let onward = leaving
            .get(&to.pair)
            .copied()
            .filter(|&onward| !is_in_order && !is_used[onward]);
        next = onward.or_else(|| unused.find(|&index| !is_used[index]));
    }
    path
}

/// For each square, the first of the moves that have it at this `end`.
fn first_moves(moves: &[[Point; 2]], end: usize) -> HashMap<Pair, usize> {
    let mut first = HashMap::new();
    for (index, ends) in moves.iter().enumerate() {
        first.entry(ends[end].pair).or_insert(index);
    }
    first
}
