//! The board of a Star Battle, and what is known about its stars.

use super::cause::{Family, Units};
use super::squares::Squares;
use crate::engine::deduce::fact::Conflict;
use crate::limits::STAR_ROWS;
use crate::reduce::StarGrid;

/// What never changes while a puzzle is solved.
#[derive(Clone)]
pub(super) struct Board<const W: usize> {
    pub(super) size: usize,
    pub(super) each: usize,
    /// With the regions, if there are any.
    pub(super) families: &'static [Family],
    /// For each family, the squares of each unit.
    units: [Vec<Squares<W>>; 3],
    /// For each square, its unit in each family.
    homes: Vec<[u8; 3]>,
    /// For each square, the up to eight that it touches.
    pub(super) around: Vec<Squares<W>>,
}

impl<const W: usize> Board<W> {
    pub(super) fn new(grid: &StarGrid) -> Board<W> {
        let size = grid.size;
        let mut units = [(); 3].map(|()| vec![Squares::NONE; size]);
        let mut homes = Vec::with_capacity(size * size);
        for row in 0..size {
            for column in 0..size {
                let region = grid.regions.as_ref().map_or(0, |it| it[homes.len()]);
                let home = [row as u8, column as u8, region];
                for (family, unit) in units.iter_mut().zip(home.map(usize::from)) {
                    family[unit] = family[unit].with(homes.len());
                }
                homes.push(home);
            }
        }
        let [rows, columns] = [&units[0], &units[1]].map(|lines| {
            let near =
                |at: usize| lines[at.saturating_sub(1)] | lines[at] | lines[(at + 1).min(size - 1)];
            Vec::from_iter((0..size).map(near))
        });
        let around = |(square, &[row, column, _]): (usize, &[u8; 3])| {
            (rows[usize::from(row)] & columns[usize::from(column)]).without(square)
        };
        Board {
            size,
            each: grid.each,
            families: &Family::ALL[..2 + usize::from(grid.regions.is_some())],
            around: homes.iter().enumerate().map(around).collect(),
            units,
            homes,
        }
    }

    pub(super) fn unit(&self, family: Family, number: usize) -> Squares<W> {
        self.units[family as usize][number]
    }

    pub(super) fn squares(&self, units: Units) -> Squares<W> {
        let add = |all, number| all | self.unit(units.family(), number);
        units.members().fold(Squares::NONE, add)
    }

    pub(super) fn home(&self, family: Family, square: usize) -> usize {
        self.homes[square][family as usize].into()
    }

    /// Moves a square to another region.
    pub(super) fn set_region(&mut self, square: usize, region: usize) {
        let old = self.home(Family::Regions, square);
        let regions = &mut self.units[Family::Regions as usize];
        regions[old] = regions[old].without(square);
        regions[region] = regions[region].with(square);
        self.homes[square][Family::Regions as usize] = region as u8;
    }

    /// So many squares of `room` that do not touch, if there are that many.
    #[inline]
    pub(super) fn arrange(&self, room: Squares<W>, stars: usize) -> Option<Squares<W>> {
        match stars {
            0 => Some(Squares::NONE),
            1 => room.first().map(Squares::only),
            _ => self.arrange_several(room, stars),
        }
    }

    fn arrange_several(&self, mut room: Squares<W>, stars: usize) -> Option<Squares<W>> {
        loop {
            let first = room.pop_first()?;
            let mut touched = room & self.around[first];
            if let Some(others) = self.arrange(room - touched, stars - 1) {
                return Some(others.with(first));
            }
            // A star on the only neighbour could as well stand on the first square.
            touched.pop_first();
            if touched.is_empty() {
                return None;
            }
        }
    }

    /// How many stars fit into `room`, up to `most`.
    pub(super) fn capacity(&self, room: Squares<W>, most: usize) -> usize {
        let fits = |&stars: &usize| self.arrange(room, stars).is_some();
        (1..=most).take_while(fits).count()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Position<const W: usize> {
    pub(super) stars: Squares<W>,
    /// The squares that may still get a star. None touches one, or lies in a full unit.
    pub(super) free: Squares<W>,
    needs: [[u8; STAR_ROWS]; 3],
    /// For each family, the units that lack a star.
    pub(super) open: [u64; 3],
}

impl<const W: usize> Position<W> {
    /// No star yet, and only these squares to put them on.
    pub(super) fn new(board: &Board<W>, free: Squares<W>) -> Position<W> {
        let mut open = [0; 3];
        open[..board.families.len()].fill((1 << board.size) - 1);
        Position {
            stars: Squares::NONE,
            free,
            needs: [[board.each as u8; _]; 3],
            open,
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.open[0] == 0
    }

    pub(super) fn need(&self, family: Family, number: usize) -> usize {
        self.needs[family as usize][number].into()
    }

    pub(super) fn total_need(&self, units: Units) -> usize {
        let need = |number| self.need(units.family(), number);
        units.members().map(need).sum()
    }

    /// The units of a family that lack a star.
    pub(super) fn open_in(&self, family: Family) -> impl Iterator<Item = usize> + use<W> {
        crate::word::bits(self.open[family as usize])
    }

    /// The other squares that a star on `square` would rule out.
    #[inline]
    pub(super) fn ruled_out_by(&self, board: &Board<W>, square: usize) -> Squares<W> {
        let mut ruled_out = board.around[square];
        for &family in board.families {
            let unit = board.home(family, square);
            if self.need(family, unit) == 1 {
                ruled_out = ruled_out | board.unit(family, unit);
            }
        }
        ruled_out.without(square)
    }

    pub(super) fn place(&mut self, board: &Board<W>, square: usize) -> Result<(), Conflict> {
        if self.stars.has(square) {
            return Ok(());
        }
        if !self.free.has(square) {
            return Err(Conflict::StarNotFree(square));
        }
        self.free = self.free.without(square) - self.ruled_out_by(board, square);
        self.stars = self.stars.with(square);
        for &family in board.families {
            let unit = board.home(family, square);
            let need = &mut self.needs[family as usize][unit];
            *need -= 1;
            self.open[family as usize] ^= u64::from(*need == 0) << unit;
        }
        Ok(())
    }
}
