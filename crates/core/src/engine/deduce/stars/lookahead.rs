//! The rule that follows a star through the few that it forces.

use super::cause::{Forced, StarCause, Units};
use super::position::Position;
use super::room::Look;
use super::squares::Squares;

/// The stars that have been forced so far, in turn.
type Chain = [Option<Forced>; 3];

impl<const W: usize> Look<'_, W> {
    /// Crosses out the squares on which a star forces up to `most` others, at most three, and
    /// leaves some unit too little room.
    pub(super) fn forcing(&mut self, most: usize) {
        for square in self.position.free.iter() {
            if let Some(cause) = self.follow(*self.position, square, [None; 3], most) {
                self.cross(Squares::only(square), cause);
            }
        }
    }

    /// Places `star`, which is the last of those `forced` if there are any.
    fn follow(
        &self,
        mut position: Position<W>,
        star: usize,
        mut forced: Chain,
        most: usize,
    ) -> Option<StarCause> {
        position.place(self.board, star).ok()?;
        let count = forced.iter().flatten().count();
        match self.needed_since(&position) {
            // With no star forced, an easier rule says so.
            Err(_) if count == 0 => None,
            Err(unit) => Some(StarCause::Forces { forced, unit }),
            Ok(_) if count == most => None,
            Ok(next) => next.into_iter().find_map(|star| {
                forced[count] = Some(star);
                self.follow(position, star.square.into(), forced, most)
            }),
        }
    }

    /// The stars that units need in a `later` position, or a unit that has too little room there.
    fn needed_since(&self, later: &Position<W>) -> Result<Vec<Forced>, Units> {
        let changed = self.position.free - later.free;
        let mut seen = Squares::NONE;
        let mut forced = Vec::new();
        for &family in self.board.families {
            let is_changed = |&number: &usize| self.board.unit(family, number).meets(changed);
            for number in later.open_in(family).filter(is_changed) {
                let room = self.board.unit(family, number) & later.free;
                let needed = self.board.needed(room, later.need(family, number));
                let needed = needed.ok_or(Units::one(family, number))? - seen;
                seen = seen | needed;
                forced.extend(needed.iter().map(|square| Forced {
                    square: square as u16,
                    family,
                    number: number as u8,
                }));
            }
        }
        Ok(forced)
    }
}
