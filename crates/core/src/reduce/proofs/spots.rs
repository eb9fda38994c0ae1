//! The squares where a big board is most likely to go wrong: near its corners, ends, holes, walls
//! and joins.

use crate::Square;
use crate::reduce::FreeSquares;
use crate::reduce::remainder::Remainder;

/// No more squares are gathered round the holes once there are this many.
const MOST_SQUARES: usize = 1 << 16;

/// How many moves from a hole a square may be.
const RINGS: usize = 3;

/// Those squares, in reading order.
pub(crate) fn trouble_spots(remainder: &Remainder) -> Vec<Square> {
    let mut spots = Spots {
        others: remainder.free_squares(),
        squares: Vec::new(),
    };
    let right = remainder.board.width() as i32 - 1;
    let bottom = remainder.board.height() as i32 - 1;
    let corners =
        [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| Square::new(x, y));
    let radius = (4 * remainder.piece().reach()).clamp(8, 40) as i32;
    for &centre in remainder.ends.iter().flatten().chain(&corners) {
        for y in -radius..=radius {
            for x in -radius..=radius {
                spots.add(centre.offset((x, y)));
            }
        }
    }
    let exceptions = remainder.moves.exceptions().flatten();
    let mut ring: Vec<Square> = exceptions
        .chain(remainder.gone.iter().copied())
        .take(MOST_SQUARES)
        .collect();
    for _ in 0..RINGS {
        let known = spots.squares.len();
        for square in ring {
            for &step in remainder.piece().moves() {
                if spots.squares.len() < MOST_SQUARES {
                    spots.add(square.offset(step));
                }
            }
        }
        ring = spots.squares[known..].to_vec();
    }
    spots.squares.sort_unstable();
    spots.squares
}

struct Spots {
    squares: Vec<Square>,
    /// The free squares that are not among them.
    others: FreeSquares,
}

impl Spots {
    fn add(&mut self, square: Square) {
        if self.others.is_free(square) {
            self.others.take(square);
            self.squares.push(square);
        }
    }
}
