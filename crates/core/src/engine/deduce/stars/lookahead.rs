//! The rule that follows a star through the few that it forces.

use super::cause::{StarCause, Units};
use super::position::Position;
use super::room::Look;
use super::squares::Squares;

impl<const W: usize> Look<'_, W> {
    /// Crosses out the squares on which a star forces up to `most` others, at most three, and
    /// leaves some unit too little room.
    pub(super) fn forcing(&mut self, most: usize) {
        for square in self.position.free.iter() {
            if let Some(cause) = self.follow(*self.position, square, &mut Vec::new(), most) {
                self.cross(Squares::only(square), cause);
            }
        }
    }

    /// Places `star`, which is the last of those `forced` if there are any.
    fn follow(
        &self,
        mut position: Position<W>,
        star: usize,
        forced: &mut Vec<usize>,
        most: usize,
    ) -> Option<StarCause> {
        position.place(self.board, star).ok()?;
        let next = match self.needed_since(&position) {
            // With no star forced, an easier rule says so.
            Err(_) if forced.is_empty() => return None,
            Err(unit) => {
                let stars = std::array::from_fn(|at| forced.get(at).map_or(0, |&it| it as u16));
                let count = forced.len() as u8;
                return Some(StarCause::Forces { stars, count, unit });
            }
            Ok(_) if forced.len() == most => return None,
            Ok(next) => next,
        };
        next.iter().find_map(|star| {
            forced.push(star);
            let cause = self.follow(position, star, forced, most);
            forced.pop();
            cause
        })
    }

    /// The stars that units need in a `later` position, or a unit that has too little room there.
    fn needed_since(&self, later: &Position<W>) -> Result<Squares<W>, Units> {
        let changed = self.position.free - later.free;
        let mut needed = Squares::NONE;
        for &family in self.board.families {
            for number in later.open_in(family) {
                let squares = self.board.unit(family, number);
                if squares.meets(changed) {
                    let more = self
                        .board
                        .needed(squares & later.free, later.need(family, number));
                    needed = needed | more.ok_or(Units::one(family, number))?;
                }
            }
        }
        Ok(needed)
    }
}
