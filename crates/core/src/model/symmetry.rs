//! The eight rotations and reflections of a square.

use std::fmt;
use std::str::FromStr;

use crate::error::quoted;
use crate::{Board, Error, Piece, Square};

/// A rotation or reflection of a board. It parses from, and prints as, a name such as `half-turn`.
///
/// ```
/// use rudrata_core::Symmetry;
///
/// assert_eq!("half-turn".parse::<Symmetry>()?, Symmetry::HALF_TURN);
/// assert_eq!(Symmetry::LEFT_RIGHT.to_string(), "left-right");
/// # Ok::<(), rudrata_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symmetry {
    // A mirror left to right, then one top to bottom, then one in the main diagonal: each or not.
    flips_x: bool,
    flips_y: bool,
    transposes: bool,
}

/// The symmetries that can be asked for, in the order in which they are written.
const NAMED: [(Symmetry, &str); 6] = [
    (Symmetry::HALF_TURN, "half-turn"),
    (Symmetry::QUARTER_TURN, "quarter-turn"),
    (Symmetry::LEFT_RIGHT, "left-right"),
    (Symmetry::TOP_BOTTOM, "top-bottom"),
    (Symmetry::DIAGONAL, "diagonal"),
    (Symmetry::ANTIDIAGONAL, "antidiagonal"),
];

impl Symmetry {
    /// The rotation by 180 degrees.
    pub const HALF_TURN: Symmetry = Symmetry::new(true, true, false);
    /// The rotation by 90 degrees. What it leaves unchanged, so does the one in the other
    /// direction.
    pub const QUARTER_TURN: Symmetry = Symmetry::new(false, true, true);
    /// The mirror that swaps left and right.
    pub const LEFT_RIGHT: Symmetry = Symmetry::new(true, false, false);
    /// The mirror that swaps top and bottom.
    pub const TOP_BOTTOM: Symmetry = Symmetry::new(false, true, false);
    /// The mirror in the line from top left to bottom right.
    pub const DIAGONAL: Symmetry = Symmetry::new(false, false, true);
    /// The mirror in the line from top right to bottom left.
    pub const ANTIDIAGONAL: Symmetry = Symmetry::new(true, true, true);

    pub(crate) const IDENTITY: Symmetry = Symmetry::new(false, false, false);

    const fn new(flips_x: bool, flips_y: bool, transposes: bool) -> Symmetry {
        Symmetry {
            flips_x,
            flips_y,
            transposes,
        }
    }

    /// The six that have a name, in the order in which they are written.
    pub(crate) fn named() -> impl Iterator<Item = Symmetry> {
        NAMED.into_iter().map(|(symmetry, _)| symmetry)
    }

    /// Adds this one to a list that is in the order of [`Symmetry::named`]. A quarter turn either
    /// way is the same demand, and the identity is none.
    pub(crate) fn add_to(self, list: &mut Vec<Symmetry>) {
        let is_this = |named: &Symmetry| [self, self.inverse()].contains(named);
        let named = Symmetry::named().filter(|named| is_this(named) || list.contains(named));
        *list = named.collect();
    }

    /// This symmetry followed by `next`.
    pub(crate) fn then(self, next: Symmetry) -> Symmetry {
        let (flips_x, flips_y) = if self.transposes {
            (next.flips_y, next.flips_x)
        } else {
            (next.flips_x, next.flips_y)
        };
        Symmetry::new(
            self.flips_x != flips_x,
            self.flips_y != flips_y,
            self.transposes != next.transposes,
        )
    }

    pub(crate) fn inverse(self) -> Symmetry {
        self.then(self).then(self)
    }

    /// All that come of repeating and combining `generators`, the identity first.
    pub(crate) fn group(generators: &[Symmetry]) -> Vec<Symmetry> {
        let mut group = vec![Symmetry::IDENTITY];
        let mut done = 0;
        while let Some(&member) = group.get(done) {
            for &generator in generators {
                if !group.contains(&member.then(generator)) {
                    group.push(member.then(generator));
                }
            }
            done += 1;
        }
        group
    }

    /// All eight, the identity first.
    pub(crate) fn all() -> impl Iterator<Item = Symmetry> {
        (0..8).map(|bits| Symmetry {
            flips_x: bits & 1 != 0,
            flips_y: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// Those that take the board to itself, the identity first.
    pub(crate) fn of(board: &Board) -> impl Iterator<Item = Symmetry> {
        Symmetry::all().filter(|symmetry| {
            (!symmetry.transposes || board.width() == board.height())
                && board
                    .holes()
                    .iter()
                    .all(|&hole| !board.contains(symmetry.on(board, hole)))
        })
    }

    /// Whether it takes every move of `piece` to a move. For a leaper all do.
    pub(crate) fn suits(self, piece: &Piece) -> bool {
        !piece.is_hex() || self.flips_x == self.flips_y
    }

    pub(crate) fn square(self, square: Square, width: u32, height: u32) -> Square {
        let flip = |flips, at: i32, size: u32| {
            if flips {
                (size as i32 - 1).saturating_sub(at)
            } else {
                at
            }
        };
        let x = flip(self.flips_x, square.x(), width);
        let y = flip(self.flips_y, square.y(), height);
        if self.transposes {
            Square::new(y, x)
        } else {
            Square::new(x, y)
        }
    }

    pub(crate) fn on(self, board: &Board, square: Square) -> Square {
        self.square(square, board.width(), board.height())
    }

    /// The number of the image of each move of a piece that it [suits](Symmetry::suits).
    pub(crate) fn moves(self, piece: &Piece) -> Vec<u8> {
        debug_assert!(self.suits(piece));
        let origin = Square::new(0, 0);
        let image = |&step| piece.move_between(origin, self.square(origin.offset(step), 1, 1));
        piece
            .moves()
            .iter()
            .filter_map(image)
            .map(|number| number as u8)
            .collect()
    }
}

impl FromStr for Symmetry {
    type Err = Error;

    fn from_str(text: &str) -> Result<Symmetry, Error> {
        match NAMED
            .iter()
            .find(|(_, name)| name.eq_ignore_ascii_case(text))
        {
            Some(&(symmetry, _)) => Ok(symmetry),
            None => Err(Error::input(format!(
                "{} is no symmetry: use one of {}",
                quoted(text.as_bytes()),
                NAMED.map(|(_, name)| name).join(", ")
            ))),
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let both_ways = [*self, self.inverse()];
        let named = NAMED
            .iter()
            .find(|(symmetry, _)| both_ways.contains(symmetry));
        f.write_str(named.map_or("none", |(_, name)| name))
    }
}
