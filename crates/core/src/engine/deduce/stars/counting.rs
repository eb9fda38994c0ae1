//! The rules that count the stars of several units at once. A *band* is some rows or some columns
//! side by side.

use std::ops::RangeInclusive;

use super::cause::{Demand, Family, Part, StarCause, Units};
use super::room::Look;
use super::squares::Squares;
use crate::engine::deduce::fact::Conflict;
use crate::limits::STAR_ROWS;
use crate::word::bits;

const LINES: [Family; 2] = [Family::Rows, Family::Columns];

/// The most stars that are left over, and the most lines of a band, that a person would reckon with.
const MOST_LEFT_OVER: usize = 2;
const MOST_SHARED_LINES: usize = 4;

/// For each unit of one family, the units of another in which it has free squares.
struct Crossings {
    inner: Family,
    outer: Family,
    crossed: [u64; STAR_ROWS],
}

impl<const W: usize> Look<'_, W> {
    /// Those of the regions with the lines, and of the lines with the regions.
    fn crossings(&self, lines: Family) -> [Crossings; 2] {
        let mut both =
            [(Family::Regions, lines), (lines, Family::Regions)].map(|(inner, outer)| {
                let crossed = [0; _];
                Crossings {
                    inner,
                    outer,
                    crossed,
                }
            });
        for square in self.position.free.iter() {
            let region = self.board.home(Family::Regions, square);
            let line = self.board.home(lines, square);
            both[0].crossed[region] |= 1 << line;
            both[1].crossed[line] |= 1 << region;
        }
        both
    }

    /// The families of lines that can be counted against regions.
    fn lines(&self) -> &'static [Family] {
        let has_regions = self.board.families.contains(&Family::Regions);
        if has_regions { &LINES } else { &[] }
    }

    /// The bands of so many lines, not counting the full ones between them.
    fn bands(
        &self,
        lines: Family,
        widths: RangeInclusive<usize>,
    ) -> impl Iterator<Item = u64> + use<W> {
        let open = self.position.open[lines as usize];
        bits(open).flat_map(move |first| {
            let bands =
                bits(open >> first << first).map(move |last| open & ((2 << last) - (1 << first)));
            bands.take(*widths.end()).skip(widths.start() - 1)
        })
    }

    /// Regions within a band, and a band within regions, with so many stars to spare.
    pub(super) fn confined_in_bands(
        &mut self,
        widths: RangeInclusive<usize>,
        has_left_over: bool,
    ) -> Result<(), Conflict> {
        for &lines in self.lines() {
            let [of_regions, of_lines] = self.crossings(lines);
            for band in self.bands(lines, widths.clone()) {
                let regions = bits(band).fold(0, |all, line| all | of_lines.crossed[line]);
                self.confine(&of_regions, regions, band, has_left_over)?;
                self.confine(&of_lines, band, regions, has_left_over)?;
            }
        }
        Ok(())
    }

    /// The same for all that one or two units cross, side by side or not.
    pub(super) fn confined_apart(&mut self) -> Result<(), Conflict> {
        for &lines in self.lines() {
            for crossings in self.crossings(lines) {
                let open = self.position.open[crossings.inner as usize];
                for one in bits(open) {
                    for other in bits(open >> one << one) {
                        let outer = crossings.crossed[one] | crossings.crossed[other];
                        self.confine(&crossings, open, outer, false)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Compares the need of `outer` with that of the `candidates` that lie within it.
    fn confine(
        &mut self,
        crossings: &Crossings,
        candidates: u64,
        outer: u64,
        has_left_over: bool,
    ) -> Result<(), Conflict> {
        let is_within = |unit: usize| u64::from(crossings.crossed[unit] & !outer == 0) << unit;
        let within = bits(candidates).map(is_within).sum();
        if within == 0 {
            return Ok(());
        }
        let inner = Units::new(crossings.inner, within);
        let outer = Units::new(crossings.outer, outer);
        let lacks = self.position.total_need(outer);
        let left_over = lacks.checked_sub(self.position.total_need(inner));
        let rest = || (self.board.squares(outer) - self.board.squares(inner)) & self.position.free;
        match left_over.ok_or(Conflict::NoRoom(inner))? {
            0 => self.cross(rest(), StarCause::Confined { outer, inner }),
            stars @ ..=MOST_LEFT_OVER if has_left_over => {
                let lacks = lacks as u8;
                self.meet(
                    rest(),
                    demand(
                        Part::Rest {
                            outer,
                            inner,
                            lacks,
                        },
                        stars,
                    ),
                    outer,
                )?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Two lines side by side hold at most one star in every block of 2x2. So a block must have a
    /// star if the rest has too little room.
    pub(super) fn blocks(&mut self) -> Result<(), Conflict> {
        for [family, across] in [LINES, [Family::Columns, Family::Rows]] {
            let open = self.position.open[family as usize];
            for first in bits(open & open >> 1) {
                let lines = Units::new(family, 0b11 << first);
                let strip = self.board.squares(lines);
                let free = strip & self.position.free;
                let places = free
                    .iter()
                    .fold(0, |all, at| all | 1 << self.board.home(across, at));
                let need = self.position.total_need(lines);
                if room_in_strip(places) < need {
                    return Err(Conflict::NoRoom(lines));
                }
                for window in needed_windows(places, need) {
                    let block = strip & self.board.squares(Units::new(across, window));
                    let corners = [block.first(), block.iter().last()];
                    let corners = corners.map(|corner| corner.unwrap_or(0) as u16);
                    let lacks = need as u8;
                    self.meet(
                        block & free,
                        demand(
                            Part::Block {
                                lines,
                                corners,
                                lacks,
                            },
                            1,
                        ),
                        lines,
                    )?;
                }
            }
        }
        Ok(())
    }

    /// How the regions share the stars of a band, and how the lines share those of a region.
    pub(super) fn shares(&mut self) -> Result<(), Conflict> {
        for &lines in self.lines() {
            for band in self.bands(lines, 1..=MOST_SHARED_LINES) {
                self.share(Units::new(lines, band), Family::Regions)?;
            }
            for region in self.position.open_in(Family::Regions) {
                self.share(Units::one(Family::Regions, region), lines)?;
            }
        }
        Ok(())
    }

    /// Each unit of `family` has room for only so many stars inside `band`, and outside it. If these
    /// bounds nearly add up to the need of the band, each unit must come near its own.
    fn share(&mut self, band: Units, family: Family) -> Result<(), Conflict> {
        let in_band = self.board.squares(band);
        let mut shares = Vec::new();
        for unit in self.position.open_in(family) {
            let free = self.free_in(family, unit);
            if free.meets(in_band) {
                let need = self.position.need(family, unit);
                let sides: [Squares<W>; 2] = [free & in_band, free - in_band];
                let rooms = sides.map(|side| self.board.capacity(side, need));
                shares.push((Units::one(family, unit), sides, rooms));
            }
        }
        let inside = self.position.total_need(band);
        let all: usize = shares.iter().map(|it| self.position.total_need(it.0)).sum();
        let outside = all.checked_sub(inside).ok_or(Conflict::NoRoom(band))?;
        for (side, wanted) in [inside, outside].into_iter().enumerate() {
            let room: usize = shares.iter().map(|(.., rooms)| rooms[side]).sum();
            let spare = room.checked_sub(wanted).ok_or(Conflict::NoRoom(band))?;
            for &(unit, sides, rooms) in &shares {
                let stars = rooms[side].saturating_sub(spare);
                let need = self.position.total_need(unit);
                // Fewer than that, the unit by itself demands.
                if stars + rooms[1 - side] > need {
                    let lacks = inside as u8;
                    let part = match side {
                        0 => Part::Inside { unit, band, lacks },
                        _ => {
                            let others = (inside + stars - need) as u8;
                            Part::Outside {
                                unit,
                                band,
                                lacks,
                                others,
                            }
                        }
                    };
                    self.meet(sides[side], demand(part, stars), unit)?;
                }
            }
        }
        Ok(())
    }
}

fn demand(part: Part, stars: usize) -> Demand {
    let stars = stars as u8;
    Demand { part, stars }
}

/// The most stars in a strip of two lines, whose free squares are at these places along it.
fn room_in_strip(mut places: u64) -> usize {
    let mut room = 0;
    while places != 0 {
        places &= !(0b11 << places.trailing_zeros());
        room += 1;
    }
    room
}

/// The single places, or else the pairs, without which the strip has no room for its `need`.
fn needed_windows(places: u64, need: usize) -> impl Iterator<Item = u64> {
    let is_needed = move |window: u64| room_in_strip(places & !window) < need;
    let is_tight = room_in_strip(places) == need;
    bits(if is_tight { places } else { 0 }).filter_map(move |place| {
        let window = [0b1, 0b11]
            .into_iter()
            .map(|it| it << place)
            .find(|&it| is_needed(it))?;
        (window == 1 << place || !is_needed(2 << place)).then_some(window)
    })
}
