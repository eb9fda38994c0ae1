//! The rules of room: what follows when some squares must get so many stars.

use super::cause::{Demand, Family, Part, StarCause, Units};
use super::position::{Board, Position};
use super::squares::Squares;
use crate::engine::deduce::fact::Conflict;

/// What one use of a rule gives.
#[derive(Clone, Copy)]
pub(super) struct Finding<const W: usize> {
    pub(super) squares: Squares<W>,
    /// Whether they get stars, or crosses.
    pub(super) are_stars: bool,
    pub(super) cause: StarCause,
}

/// A look at a position, which gathers what the rules find and changes nothing.
pub(super) struct Look<'a, const W: usize> {
    pub(super) board: &'a Board<W>,
    pub(super) position: &'a Position<W>,
    pub(super) found: &'a mut Vec<Finding<W>>,
}

impl<const W: usize> Look<'_, W> {
    pub(super) fn free_in(&self, family: Family, unit: usize) -> Squares<W> {
        self.board.unit(family, unit) & self.position.free
    }

    pub(super) fn cross(&mut self, squares: Squares<W>, cause: StarCause) {
        self.note(squares, false, cause);
    }

    fn note(&mut self, squares: Squares<W>, are_stars: bool, cause: StarCause) {
        if !squares.is_empty() {
            self.found.push(Finding {
                squares,
                are_stars,
                cause,
            });
        }
    }

    /// Calls `rule` with the free squares and the demand of each unit that lacks a star.
    fn for_each_unit(
        &mut self,
        rule: impl Fn(&mut Self, Squares<W>, Demand) -> Option<()>,
    ) -> Result<(), Conflict> {
        for &family in self.board.families {
            for number in self.position.open_in(family) {
                let unit = Units::one(family, number);
                let demand = Demand {
                    part: Part::Whole(unit),
                    stars: self.position.need(family, number) as u8,
                };
                rule(self, self.free_in(family, number), demand).ok_or(Conflict::NoRoom(unit))?;
            }
        }
        Ok(())
    }

    pub(super) fn needed_in_units(&mut self) -> Result<(), Conflict> {
        self.for_each_unit(Look::needed)
    }

    pub(super) fn crowding_units(&mut self) -> Result<(), Conflict> {
        self.for_each_unit(|look, room, demand| {
            // With more stars, that takes counting.
            let used_up = if demand.stars == 1 {
                look.used_up(room, demand)
            } else {
                Squares::NONE
            };
            look.crowding(room, demand, used_up);
            Some(())
        })
    }

    /// All that follows from a demand on `room`, which are free squares of the units `blamed`.
    pub(super) fn meet(
        &mut self,
        room: Squares<W>,
        demand: Demand,
        blamed: Units,
    ) -> Result<(), Conflict> {
        self.needed(room, demand).ok_or(Conflict::NoRoom(blamed))?;
        let used_up = self.used_up(room, demand);
        self.crowding(room, demand, used_up);
        Ok(())
    }

    /// Finds the squares of `room` that every arrangement of the stars uses. `None` if there is no
    /// arrangement.
    #[inline]
    fn needed(&mut self, room: Squares<W>, demand: Demand) -> Option<()> {
        let needed = self.board.needed(room, demand.stars.into())?;
        self.note(needed, true, StarCause::Needed(demand));
        Some(())
    }

    /// Finds the squares, not yet `crossed`, on which a star would leave no arrangement. Only one that spoils every
    /// arrangement seen so far is tried.
    #[inline]
    fn crowding(&mut self, room: Squares<W>, demand: Demand, crossed: Squares<W>) {
        let ruled_out_by = |square| self.position.ruled_out_by(self.board, square);
        let mut suspects = self.position.free - crossed;
        let mut crowding = Squares::NONE;
        while let Some(square) = suspects.pop_first() {
            let left = room.without(square) - ruled_out_by(square);
            let stars = usize::from(demand.stars) - usize::from(room.has(square));
            match self.board.arrange(left, stars) {
                Some(_) if stars == 0 => suspects = suspects - room,
                Some(others) => {
                    let own = Squares::only(square) & room;
                    let spoilers = (others | own).iter().map(ruled_out_by);
                    suspects = suspects & spoilers.fold(Squares::NONE, |all, more| all | more);
                }
                None => crowding = crowding.with(square),
            }
        }
        self.cross(crowding, StarCause::Crowds(demand));
    }

    /// Crosses out the rest of a unit that holds all of `room`, and needs no more than is demanded.
    /// It gives those squares.
    fn used_up(&mut self, room: Squares<W>, demand: Demand) -> Squares<W> {
        let mut crossed = Squares::NONE;
        let Some(first) = room.first() else {
            return crossed;
        };
        for &family in self.board.families {
            let unit = self.board.home(family, first);
            let free = self.free_in(family, unit);
            if (room - free).is_empty() && self.position.need(family, unit) == demand.stars.into() {
                let cause = StarCause::UsesUp(demand, Units::one(family, unit));
                self.cross(free - room, cause);
                crossed = crossed | (free - room);
            }
        }
        crossed
    }
}

impl<const W: usize> Board<W> {
    /// The squares that every arrangement of so many stars in `room` uses, if there is one.
    #[inline]
    pub(super) fn needed(&self, room: Squares<W>, stars: usize) -> Option<Squares<W>> {
        let mut suspects = self.arrange(room, stars)?;
        let mut needed = Squares::NONE;
        while let Some(square) = suspects.pop_first() {
            match self.arrange(room.without(square), stars) {
                Some(others) => suspects = suspects & others,
                None => needed = needed.with(square),
            }
        }
        Some(needed)
    }
}
