//! Leapers, the piece of the honeycomb, and the numbering of their moves.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::{Error, Square, limits};

type Leap = (u32, u32);

const KNIGHT: &[Leap] = &[(1, 2)];
const HOP: &[Leap] = &[(0, 3), (2, 2)];
const WAZIR: &[Leap] = &[(0, 1)];
const KING: &[Leap] = &[(0, 1), (1, 1)];
const CAMEL: &[Leap] = &[(1, 3)];
const ZEBRA: &[Leap] = &[(2, 3)];
const GIRAFFE: &[Leap] = &[(1, 4)];

const NAMED: [(&str, &[Leap]); 7] = [
    ("knight", KNIGHT),
    ("hop", HOP),
    ("wazir", WAZIR),
    ("king", KING),
    ("camel", CAMEL),
    ("zebra", ZEBRA),
    ("giraffe", GIRAFFE),
];

/// Games whose names stand for their pieces. They are read, but never written.
const GAMES: [(&str, &[Leap]); 2] = [("hidato", KING), ("numbrix", WAZIR)];

const HEX_NAME: &str = "hex";
const HEX_MOVES: [(i32, i32); 6] = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)];

/// A leaper, which makes a fixed set of leaps in all directions, or else [`Piece::hex`]. It is cheap
/// to clone.
///
/// It parses from, and prints as, a name (`knight`, `hop`, `wazir`, `king`, `camel`, `zebra`,
/// `giraffe`, `hex`) or its leaps (`1,2+0,5`). `hidato` parses as the king, and `numbrix` as the wazir.
///
/// ```
/// use rudrata_core::Piece;
///
/// assert_eq!("2,1".parse::<Piece>()?, Piece::knight());
/// assert_eq!(Piece::wazir().moves(), [(0, -1), (1, 0), (0, 1), (-1, 0)]);
/// assert_eq!(Piece::new([(2, 1), (0, 5)])?.to_string(), "0,5+1,2");
/// # Ok::<(), rudrata_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece(Arc<MoveSet>);

#[derive(Debug, PartialEq, Eq, Hash)]
struct MoveSet {
    /// None for `hex`, whose moves do not come in all directions.
    leaps: Vec<Leap>,
    moves: Vec<(i32, i32)>,
}

impl Piece {
    /// The piece that makes these leaps, given in any order.
    pub fn new(leaps: impl IntoIterator<Item = (u32, u32)>) -> Result<Piece, Error> {
        let mut leaps: Vec<Leap> = leaps
            .into_iter()
            .map(|(a, b)| (a.min(b), a.max(b)))
            .collect();
        leaps.sort_unstable();
        leaps.dedup();
        match leaps.first() {
            None => return Err(Error::input("a piece needs a leap")),
            Some((0, 0)) => return Err(Error::input("the leap 0,0 goes nowhere")),
            Some(_) => {}
        }
        if let Some((a, b)) = leaps.iter().find(|leap| leap.1 as usize > limits::SQUARES) {
            return Err(Error::limit(
                format_args!("the leap {a},{b}"),
                limits::SQUARES,
                "squares",
            ));
        }
        let moves: usize = leaps
            .iter()
            .map(|&(a, b)| if a == 0 || a == b { 4 } else { 8 })
            .sum();
        if moves > limits::MOVES {
            return Err(Error::limit(
                format_args!("a piece with {moves} moves"),
                limits::MOVES,
                "moves",
            ));
        }
        Ok(Piece::of(leaps))
    }

    /// The knight of chess: `1,2`.
    pub fn knight() -> Piece {
        Piece::of(KNIGHT.to_vec())
    }

    /// The piece of the hop puzzle: three squares straight or two diagonally, `0,3+2,2`.
    pub fn hop() -> Piece {
        Piece::of(HOP.to_vec())
    }

    /// One square straight, as in Numbrix and Zip: `0,1`.
    pub fn wazir() -> Piece {
        Piece::of(WAZIR.to_vec())
    }

    /// The king of chess, as in Hidato: `0,1+1,1`.
    pub fn king() -> Piece {
        Piece::of(KING.to_vec())
    }

    /// The leaper `1,3`.
    pub fn camel() -> Piece {
        Piece::of(CAMEL.to_vec())
    }

    /// The leaper `2,3`.
    pub fn zebra() -> Piece {
        Piece::of(ZEBRA.to_vec())
    }

    /// The leaper `1,4`.
    pub fn giraffe() -> Piece {
        Piece::of(GIRAFFE.to_vec())
    }

    /// One step on a honeycomb, on which each row lies half a cell to the right of the row above:
    /// the king's moves without `1,1` and `-1,-1`.
    ///
    /// ```
    /// use rudrata_core::{Board, Piece, Problem, tours};
    ///
    /// let flower = Problem::new(Board::hexagon(2)?, Piece::hex());
    /// assert_eq!(tours::total(&flower.closed(true))?.to_u128(), Some(6));
    /// # Ok::<(), rudrata_core::Error>(())
    /// ```
    pub fn hex() -> Piece {
        Piece(Arc::new(MoveSet {
            leaps: Vec::new(),
            moves: HEX_MOVES.to_vec(),
        }))
    }

    /// Whether this is [`Piece::hex`], so that its board is a honeycomb.
    #[inline]
    pub fn is_hex(&self) -> bool {
        self.leaps().is_empty()
    }

    fn of(leaps: Vec<Leap>) -> Piece {
        let both_ways = leaps
            .iter()
            .flat_map(|&(a, b)| [(a as i32, b as i32), (b as i32, a as i32)]);
        let mut moves: Vec<_> = both_ways
            .flat_map(|(x, y)| [(x, y), (-x, y), (x, -y), (-x, -y)])
            .collect();
        moves.sort_by(clockwise);
        moves.dedup();
        Piece(Arc::new(MoveSet { leaps, moves }))
    }

    /// The leapers that have a name.
    pub fn named() -> impl Iterator<Item = Piece> {
        NAMED.iter().map(|(_, leaps)| Piece::of(leaps.to_vec()))
    }

    #[inline(never)]
    pub(crate) fn by_name(name: &[u8]) -> Option<Piece> {
        if name.eq_ignore_ascii_case(HEX_NAME.as_bytes()) {
            return Some(Piece::hex());
        }
        let (_, leaps) = NAMED
            .iter()
            .chain(&GAMES)
            .find(|(known, _)| name.eq_ignore_ascii_case(known.as_bytes()))?;
        Some(Piece::of(leaps.to_vec()))
    }

    /// The piece's name, if it has one.
    pub fn name(&self) -> Option<&'static str> {
        if self.is_hex() {
            return Some(HEX_NAME);
        }
        NAMED
            .iter()
            .find(|(_, leaps)| *leaps == self.leaps())
            .map(|(name, _)| *name)
    }

    /// The leaps, sorted, each with its shorter side first. `hex` has none.
    #[inline]
    pub(crate) fn leaps(&self) -> &[Leap] {
        &self.0.leaps
    }

    /// The moves as `(right, down)`, clockwise from straight up, the shorter first on one bearing.
    /// A move's place in this list is its number.
    #[inline]
    pub fn moves(&self) -> &[(i32, i32)] {
        &self.0.moves
    }

    /// The number of the move that leads from one square to the other, if there is one.
    #[inline]
    pub fn move_between(&self, from: Square, to: Square) -> Option<usize> {
        let step = (to.x().checked_sub(from.x())?, to.y().checked_sub(from.y())?);
        self.moves().iter().position(|&candidate| candidate == step)
    }

    /// Whether a move leads from one square to the other.
    #[inline]
    pub(crate) fn joins(&self, from: Square, to: Square) -> bool {
        if self.is_hex() {
            return self.move_between(from, to).is_some();
        }
        let across = from.x().abs_diff(to.x());
        let down = from.y().abs_diff(to.y());
        self.leaps().contains(&(across.min(down), across.max(down)))
    }

    /// The most rows or columns that one move crosses.
    #[inline]
    pub(crate) fn reach(&self) -> u32 {
        self.leaps().iter().map(|leap| leap.1).max().unwrap_or(1)
    }

    /// The number of the move that undoes move `number`: it lies half a turn on.
    pub(crate) fn opposite(&self, number: usize) -> usize {
        (number + self.moves().len() / 2) % self.moves().len()
    }
}

fn clockwise(a: &(i32, i32), b: &(i32, i32)) -> Ordering {
    let in_left_half = |&(x, y): &(i32, i32)| x < 0 || (x == 0 && y > 0);
    let cross = i64::from(a.0) * i64::from(b.1) - i64::from(a.1) * i64::from(b.0);
    let length = |&(x, y): &(i32, i32)| x.abs() + y.abs();
    in_left_half(a)
        .cmp(&in_left_half(b))
        .then(0.cmp(&cross))
        .then(length(a).cmp(&length(b)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_run_clockwise_from_straight_up() {
        let moves = |text: &str| text.parse::<Piece>().unwrap().moves().to_vec();
        assert_eq!(
            moves("knight"),
            [
                (1, -2),
                (2, -1),
                (2, 1),
                (1, 2),
                (-1, 2),
                (-2, 1),
                (-2, -1),
                (-1, -2)
            ]
        );
        assert_eq!(moves("hop")[..3], [(0, -3), (2, -2), (3, 0)]);
        assert_eq!(
            moves("0,2+0,1"),
            [
                (0, -1),
                (0, -2),
                (1, 0),
                (2, 0),
                (0, 1),
                (0, 2),
                (-1, 0),
                (-2, 0)
            ]
        );
    }

    #[test]
    fn the_opposite_move_undoes_a_move() {
        for piece in ["0,1+0,2+1,1+1,2+2,4+3,3", "hex"] {
            let piece: Piece = piece.parse().unwrap();
            assert!(piece.moves().is_sorted_by(|a, b| clockwise(a, b).is_lt()));
            for (number, &(x, y)) in piece.moves().iter().enumerate() {
                assert_eq!(piece.moves()[piece.opposite(number)], (-x, -y));
            }
        }
    }
}
