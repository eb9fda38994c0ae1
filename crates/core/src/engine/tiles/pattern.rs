//! Tours of single blocks, and where two of them can be spliced.

use fastrand::Rng;

use crate::engine::merge::{Route, turn_round};
use crate::{Piece, Square};

/// Stands for a square that has no move out of it.
const NOWHERE: u32 = u32::MAX;

/// For each square of a block, which move of a route leaves it.
pub(super) struct Places {
    width: u32,
    height: u32,
    places: Vec<u32>,
}

impl Places {
    pub(super) fn new((width, height): (u32, u32)) -> Places {
        Places {
            width,
            height,
            places: vec![NOWHERE; (width * height) as usize],
        }
    }

    pub(super) fn set(&mut self, square: Square, place: usize) {
        self.places[(square.y() as u32 * self.width + square.x() as u32) as usize] = place as u32;
    }

    fn get(&self, square: Square) -> Option<usize> {
        let (x, y) = (square.x() as u32, square.y() as u32);
        let place = (x < self.width && y < self.height)
            .then(|| self.places[(y * self.width + x) as usize])?;
        (place != NOWHERE).then_some(place as usize)
    }
}

/// A closed tour of a block, in one direction.
pub(super) struct Pattern {
    pub(super) moves: Vec<u8>,
    pub(super) places: Places,
}

impl Pattern {
    /// A cycle forwards and backwards.
    pub(super) fn both_ways(piece: &Piece, size: (u32, u32), mut route: Route) -> [Pattern; 2] {
        [(); 2].map(|()| {
            turn_round(piece, &mut route.moves);
            let mut places = Places::new(size);
            for (square, place) in route.squares(piece).zip(0..route.moves.len()) {
                places.set(square, place);
            }
            Pattern {
                moves: route.moves.clone(),
                places,
            }
        })
    }
}

/// A detour from a host's route round the whole of a guest's cycle. It takes the place of one move
/// of each.
#[derive(Clone, Copy, Debug)]
pub(super) struct Splice {
    pub(super) host_place: u32,
    pub(super) guest_place: u32,
    /// Whether the guest runs backwards.
    pub(super) is_turned: bool,
    pub(super) move_in: u8,
    pub(super) move_out: u8,
}

/// A block that is part of the tour already.
pub(super) struct Host<'a> {
    pub(super) moves: &'a [u8],
    pub(super) places: &'a Places,
}

impl Host<'_> {
    /// A random splice with the neighbour whose top left square is at `corner`, seen from the
    /// host's. It replaces a move that `is_free` allows.
    pub(super) fn splice(
        &self,
        piece: &Piece,
        guest: &[Pattern; 2],
        corner: (i32, i32),
        is_free: impl Fn(usize) -> bool,
        rng: &mut Rng,
    ) -> Option<Splice> {
        let Places { width, height, .. } = *self.places;
        let length = if corner.0 == 0 { width } else { height };
        let from = rng.u32(..length);
        let on_border = |along: u32, depth: u32| match corner {
            (0, ..0) => (along, depth),
            (0, _) => (along, height - 1 - depth),
            (..0, _) => (depth, along),
            _ => (width - 1 - depth, along),
        };
        for along in (from..length).chain(0..from) {
            for (x, y) in (0..piece.reach()).map(|depth| on_border(along, depth)) {
                let square = Square::new(x as i32, y as i32);
                if let Some(place) = self.places.get(square).filter(|&place| is_free(place))
                    && let Some(splice) =
                        self.splice_at(piece, guest, place, square.offset((-corner.0, -corner.1)))
                {
                    return Some(splice);
                }
            }
        }
        None
    }

    /// A splice in place of the move that leaves `from`, which is seen from the guest's top left
    /// square.
    fn splice_at(
        &self,
        piece: &Piece,
        guest: &[Pattern; 2],
        place: usize,
        from: Square,
    ) -> Option<Splice> {
        let moves = piece.moves();
        let length = guest[0].moves.len();
        let to = from.offset(moves[usize::from(self.moves[place])]);
        for (move_in, entry) in moves.iter().map(|&step| from.offset(step)).enumerate() {
            for (pattern, is_turned) in guest.iter().zip([false, true]) {
                let Some(first) = pattern.places.get(entry) else {
                    break;
                };
                let last = first.checked_sub(1).unwrap_or(length - 1);
                let (right, down) = moves[usize::from(pattern.moves[last])];
                if let Some(move_out) = piece.move_between(entry.offset((-right, -down)), to) {
                    return Some(Splice {
                        host_place: place as u32,
                        guest_place: last as u32,
                        is_turned,
                        move_in: move_in as u8,
                        move_out: move_out as u8,
                    });
                }
            }
        }
        None
    }
}
