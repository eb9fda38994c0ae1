//! Tells the piece from the moves.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::LazyLock;

use rudrata_core::{Piece, Square};

static NAMED: LazyLock<Vec<Piece>> = LazyLock::new(|| Piece::named().collect());

/// No named piece leaps further along a row or a column.
const REACH: usize = 4;

/// The piece that makes the most of these moves, and how many it makes. On a tie it is `wanted`, or else the piece
/// with fewer moves.
pub(super) fn likeliest(
    moves: impl Iterator<Item = (Square, Square)> + Clone,
    wanted: Option<&Piece>,
) -> (Piece, usize) {
    let leaps = moves.clone().map(|(from, to)| (from.x().abs_diff(to.x()), from.y().abs_diff(to.y())));
    let (mut counts, mut total) = ([[0; REACH + 1]; REACH + 1], 0);
    for (across, down) in leaps.clone() {
        total += 1;
        if let Some(count) = counts.get_mut(across as usize).and_then(|counts| counts.get_mut(down as usize)) {
            *count += 1;
        }
    }
    let made_by = |piece: &Piece| -> usize {
        piece.moves().iter().filter(|&&(x, y)| x >= 0 && y >= 0).map(|&(x, y)| counts[x as usize][y as usize]).sum()
    };
    let rank = |&(piece, made): &(&Piece, usize)| (Reverse(made), if made > 0 { piece.moves().len() } else { 0 });
    let named = NAMED.iter().map(|piece| (piece, made_by(piece))).min_by_key(rank).unwrap_or((&NAMED[0], 0));
    let wanted =
        wanted.map(|piece| (piece, moves.filter(|&(from, to)| piece.move_between(from, to).is_some()).count()));
    let (piece, made) = wanted.filter(|&(_, made)| made >= named.1).unwrap_or(named);
    let unnamed = if 2 * made < total { unnamed(leaps, total) } else { None };
    unnamed.unwrap_or_else(|| (piece.clone(), made))
}

/// The piece of one or two leaps that makes nearly all of many moves.
fn unnamed(leaps: impl Iterator<Item = (u32, u32)>, total: usize) -> Option<(Piece, usize)> {
    if total < 15 {
        return None;
    }
    let mut counts = HashMap::new();
    for (across, down) in leaps {
        *counts.entry((across.min(down), across.max(down))).or_insert(0) += 1;
        if counts.len() > 8 {
            return None;
        }
    }
    let mut common: Vec<_> = counts.into_iter().filter(|&(_, count)| count > 2 + total / 20).collect();
    common.sort_unstable_by_key(|&(leap, count)| (Reverse(count), leap));
    common.truncate(2);
    let made: usize = common.iter().map(|&(_, count)| count).sum();
    Some((Piece::new(common.into_iter().map(|(leap, _)| leap)).ok()?, made)).filter(|_| 10 * made >= 9 * total)
}
