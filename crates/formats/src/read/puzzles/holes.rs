//! Decides which signs of a grid are holes: by its highest clue if that tells, or else by custom.

use rudrata_core::{Piece, Square};

use super::sign::Sign;
use crate::geometry::{Size, square_at};
use crate::read::text::Mark;

/// The most signs for which every reading is tried.
const MOST_SIGNS: usize = 6;

/// The cells of a grid that are squares or holes as their signs are read.
pub struct Unnumbered<'a> {
    pub size: Size,
    /// Each sign, and the indices of its cells.
    pub signs: &'a [(Sign, Vec<usize>)],
    /// The highest clue, if the clues are steps.
    pub highest: Option<usize>,
    /// The pieces that may be meant. There are none for queens, which need no way between squares.
    pub pieces: &'a [Piece],
}

/// For each sign, whether it is a hole.
pub type Reading = Vec<bool>;

/// Why no reading can be trusted.
pub enum Doubt {
    /// The sign at this index has no customary meaning.
    Unknown(usize),
    /// The signs at these indices could each be the hole.
    Either(usize, usize),
    /// The sign at this index, the only one, could be either.
    Only(usize),
    /// The sign at this index is a lone 0.
    StepZero(usize),
    Chequered,
}

impl Unnumbered<'_> {
    pub fn read(&self) -> Result<Reading, Doubt> {
        self.refuse_lone_zero()?;
        if let [(sign, cells)] = self.signs {
            return self.read_only_sign(sign, cells.len());
        }
        let customary = self.by_custom();
        if let Some(reading) = self.by_highest_clue(customary.as_ref().ok()) {
            return Ok(reading);
        }
        let reading = customary?;
        if let [_, _] = self.signs
            && reading[0] != reading[1]
        {
            if self.is_chequered() {
                return Err(Doubt::Chequered);
            }
            let swapped = vec![reading[1], reading[0]];
            let is_larger = self.count_squares(&swapped) > self.count_squares(&reading);
            let is_settled = self.highest == Some(self.count_squares(&reading));
            if is_larger
                && !is_settled
                && self.is_allowed(&swapped)
                && !self.is_connected(&reading)
                && self.is_connected(&swapped)
            {
                return Err(Doubt::Either(0, 1));
            }
        }
        Ok(reading)
    }

    pub fn count_squares(&self, reading: &[bool]) -> usize {
        let holes = self
            .signs
            .iter()
            .zip(reading)
            .filter(|&(_, &is_hole)| is_hole);
        self.size.area() - holes.map(|((_, cells), _)| cells.len()).sum::<usize>()
    }

    fn indices_of(&self, mark: Mark) -> Vec<usize> {
        (0..self.signs.len())
            .filter(|&index| self.signs[index].0.mark() == mark)
            .collect()
    }

    /// One 0 among other signs is as likely the first step of a tour that counts from 0.
    fn refuse_lone_zero(&self) -> Result<(), Doubt> {
        let is_many = |(sign, cells): &(Sign, Vec<usize>)| {
            cells.len() > 2 && sign.mark() != Mark::Hole && *sign != Sign::Missing
        };
        match self
            .signs
            .iter()
            .position(|(sign, cells)| sign.is("0") && cells.len() == 1)
        {
            Some(zero) if self.signs.iter().any(is_many) => Err(Doubt::StepZero(zero)),
            _ => Ok(()),
        }
    }

    fn read_only_sign(&self, sign: &Sign, count: usize) -> Result<Reading, Doubt> {
        let others = self.size.area() - count;
        let is_solved = self.highest == Some(others);
        let is_hole = match sign.mark() {
            Mark::Hole | Mark::HoleOrSquare if is_solved && others > count => true,
            Mark::Hole if others == 0 && sign.is("#") => true,
            Mark::Hole if self.highest.is_some_and(|highest| highest <= others) => {
                if others > count {
                    true
                } else {
                    return Err(Doubt::Only(0));
                }
            }
            Mark::Hole if sign.is("#") && self.highest != Some(self.size.area()) => {
                return Err(Doubt::Only(0));
            }
            _ => false,
        };
        Ok(vec![is_hole])
    }

    fn by_custom(&self) -> Result<Reading, Doubt> {
        let sure = self.indices_of(Mark::Square);
        let likely = self.indices_of(Mark::SquareOrHole);
        let unlikely = self.indices_of(Mark::HoleOrSquare);
        let unknown = self.indices_of(Mark::Unknown);
        let is_missing = |&index: &usize| self.signs[index].0 == Sign::Missing;
        let has_usual = !sure.is_empty() || !likely.is_empty();
        let rarest = unknown
            .iter()
            .min_by_key(|&&index| self.signs[index].1.len());
        if let Some(&index) = rarest
            && (has_usual || unknown.len() > 1)
        {
            return Err(Doubt::Unknown(index));
        }
        let written = unlikely
            .into_iter()
            .filter(|index| !is_missing(index))
            .collect();
        let tiers = [sure, likely, unknown, written, self.indices_of(Mark::Hole)];
        let tier = tiers.iter().position(|tier| !tier.is_empty()).unwrap_or(0);
        let squares = &tiers[tier];
        // Several signs are all squares only if that is usual, and another is the hole.
        let holes =
            (0..self.signs.len()).filter(|index| !squares.contains(index) && !is_missing(index));
        if let [one, other, ..] = squares[..]
            && (tier > 1 || holes.count() == 0)
        {
            return Err(Doubt::Either(one, other));
        }
        Ok((0..self.signs.len())
            .map(|index| !squares.contains(&index))
            .collect())
    }

    /// The only reading that has as many squares as the highest clue says.
    fn by_highest_clue(&self, customary: Option<&Reading>) -> Option<Reading> {
        let highest = self.highest?;
        let by_custom = customary.map(|reading| self.count_squares(reading));
        if by_custom == Some(highest) || self.signs.len() > MOST_SIGNS {
            return None;
        }
        // A clue may match by chance, so it overrules a custom that fits only with good cause.
        let custom_fits = by_custom.is_some_and(|squares| squares > highest);
        let sure_holes = self.indices_of(Mark::Hole);
        let is_plausible = |reading: &Reading| {
            !custom_fits
                || (sure_holes.iter().all(|&index| reading[index]) && self.is_connected(reading))
        };
        let count = self.signs.len();
        let mut readings = (0..1u32 << count)
            .map(|holes| {
                (0..count)
                    .map(|index| holes >> index & 1 == 1)
                    .collect::<Reading>()
            })
            .filter(|reading| self.count_squares(reading) == highest)
            .filter(|reading| self.is_allowed(reading) && is_plausible(reading));
        readings.next().filter(|_| readings.next().is_none())
    }

    /// Some sign is a square, and several are only if all of them are usual for that.
    fn is_allowed(&self, reading: &[bool]) -> bool {
        let squares: Vec<&Sign> = self
            .signs
            .iter()
            .zip(reading)
            .filter(|&(_, &is_hole)| !is_hole)
            .map(|((sign, _), _)| sign)
            .collect();
        let is_usual = |sign: &&Sign| sign.mark().is_usual_for_a_square();
        match squares[..] {
            [] | [Sign::Missing] => false,
            [_] => true,
            _ => squares.iter().all(is_usual),
        }
    }

    /// Whether two signs alternate as the colours of a chessboard do.
    fn is_chequered(&self) -> bool {
        let colour = |&cell: &usize| {
            let square = square_at(cell, self.size.width as usize);
            (square.x() + square.y()) % 2
        };
        let marked: usize = self.signs.iter().map(|(_, cells)| cells.len()).sum();
        let has_one_colour = |cells: &[usize]| {
            cells.len() > 4 && cells.iter().all(|cell| colour(cell) == colour(&cells[0]))
        };
        4 * marked >= 3 * self.size.area()
            && self.signs.iter().all(|(_, cells)| has_one_colour(cells))
    }

    /// Whether one of the pieces can reach every square from every other.
    fn is_connected(&self, reading: &[bool]) -> bool {
        let mut is_square = vec![true; self.size.area()];
        for ((_, cells), &is_hole) in self.signs.iter().zip(reading) {
            for &cell in cells {
                is_square[cell] = !is_hole;
            }
        }
        self.pieces.is_empty()
            || self
                .pieces
                .iter()
                .any(|piece| reaches_all(piece, self.size, is_square.clone()))
    }
}

fn reaches_all(piece: &Piece, size: Size, mut is_unreached: Vec<bool>) -> bool {
    let first = is_unreached.iter().position(|&is_square| is_square);
    let mut pending: Vec<Square> = first
        .map(|cell| square_at(cell, size.width as usize))
        .into_iter()
        .collect();
    while let Some(square) = pending.pop() {
        if size
            .cell(square)
            .is_some_and(|cell| std::mem::take(&mut is_unreached[cell]))
        {
            pending.extend(piece.moves().iter().map(|&step| square.offset(step)));
        }
    }
    !is_unreached.contains(&true)
}
