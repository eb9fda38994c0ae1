//! A tour, or a part of one, as a byte a move.

use crate::reduce::{Question, Remainder};
use crate::word::{at_least, each};
use crate::{Path, Piece, Square};

/// A first square and the numbers of the moves from there. A cycle includes the move back.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    pub(crate) start: Square,
    pub(crate) moves: Vec<u8>,
}

impl Route {
    /// The route over `squares`, each of which is a move away from the one before.
    pub(crate) fn through(piece: &Piece, squares: &[Square]) -> Route {
        Route::along(piece, squares.iter().copied())
    }

    pub(super) fn along(piece: &Piece, mut squares: impl Iterator<Item = Square>) -> Route {
        let start = squares.next().expect("a route has a square");
        let mut from = start;
        let numbers =
            squares.filter_map(|to| piece.move_between(std::mem::replace(&mut from, to), to));
        Route {
            start,
            moves: numbers.map(|number| number as u8).collect(),
        }
    }

    /// The square before each move, and the one after the last.
    pub(crate) fn squares<'a>(&'a self, piece: &'a Piece) -> impl Iterator<Item = Square> + 'a {
        let onward = self.moves.iter().scan(self.start, |at, &number| {
            *at = at.offset(piece.moves()[usize::from(number)]);
            Some(*at)
        });
        std::iter::once(self.start).chain(onward)
    }

    /// The tour that plays the question's beginning and then this route over its `remainder`, spelt
    /// as a listing would spell it.
    pub(crate) fn into_tour(mut self, question: &Question<'_>, remainder: &Remainder) -> Path {
        let board = question.board;
        let piece = question.piece();
        if remainder.is_cycle {
            let [first, last] = question.steps.ends();
            let anchor = first.or(last).or_else(|| board.squares().next());
            self.spell_cycle(piece, anchor.unwrap_or(self.start), last.is_some());
        } else if question.steps.beginning.len() > 1 {
            let played = Route::through(piece, &question.steps.beginning);
            // In place, since the route may take a hundred megabytes.
            self.moves.splice(..0, played.moves);
            self.start = played.start;
        }
        self.moves.truncate(board.square_count() - 1);
        Path::from_moves(board.clone(), piece.clone(), self.start, self.moves)
    }

    /// Makes a cycle start on `anchor`, or end there, and run the way that gives it the lesser
    /// other end.
    fn spell_cycle(&mut self, piece: &Piece, anchor: Square, ends_there: bool) {
        let place = self
            .squares(piece)
            .position(|square| square == anchor)
            .unwrap_or(0);
        self.moves.rotate_left(place);
        let after = anchor.offset(piece.moves()[usize::from(self.moves[0])]);
        let before =
            anchor.offset(piece.moves()[piece.opposite(self.moves[self.moves.len() - 1].into())]);
        if (after < before) != ends_there {
            turn_round(piece, &mut self.moves);
        }
        self.start = if ends_there {
            after.min(before)
        } else {
            anchor
        };
        self.moves.rotate_left(ends_there.into());
    }
}

/// Makes `moves` lead back the way they came.
pub(crate) fn turn_round(piece: &Piece, moves: &mut [u8]) {
    let half = piece.moves().len() as u8 / 2;
    let opposite = |word: u64| word + each(half) - 2 * u64::from(half) * at_least(word, half);
    let (words, rest) = moves.as_chunks_mut::<8>();
    words.reverse();
    for word in words.iter_mut() {
        *word = opposite(u64::from_le_bytes(*word)).to_be_bytes();
    }
    rest.reverse();
    for number in rest.iter_mut() {
        *number = piece.opposite((*number).into()) as u8;
    }
    let rest = rest.len();
    moves.rotate_right(rest);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_round_gives_the_opposite_moves_backwards() {
        for (seed, piece) in (0..).zip(["wazir", "knight", "0,1+1,2+1,3+2,3+1,4", "hex"]) {
            let piece: Piece = piece.parse().unwrap();
            let mut rng = crate::random::stream(11, seed);
            for length in 0..40 {
                let mut moves: Vec<u8> = (0..length)
                    .map(|_| rng.u32(..piece.moves().len() as u32) as u8)
                    .collect();
                let expected: Vec<u8> = moves
                    .iter()
                    .rev()
                    .map(|&number| piece.opposite(number.into()) as u8)
                    .collect();
                turn_round(&piece, &mut moves);
                assert_eq!(moves, expected);
            }
        }
    }
}
