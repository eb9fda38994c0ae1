//! Whether stars are legal, and whether they meet a problem.

use super::fault::Culprit;
use super::violation::{Detail, Earliest, Violation};
use super::{Fault, FaultKind, Verdict};
use crate::{Square, Stars, StarsProblem, limits};

impl Stars {
    /// Whether the stars are valid, partial or invalid. Regions are for [`StarsProblem::check`].
    pub fn verdict(&self) -> Verdict {
        match self.first_fault() {
            Some(fault) => Verdict::Invalid(fault),
            None if self.squares().len() == (self.size() * self.each()) as usize => Verdict::Valid,
            None => Verdict::Partial,
        }
    }

    fn first_fault(&self) -> Option<Fault> {
        let stars = self.squares();
        let mut rows = Tally::new(self.each());
        let mut columns = Tally::new(self.each());
        for (step, &square) in (1..).zip(stars) {
            let fault = |kind, other: Option<usize>| Fault {
                kind,
                step,
                square,
                other: other.map(|other| (other, stars[other - 1])),
                culprit: Culprit::Star,
            };
            if square.x() >= self.size() as i32 {
                return Some(fault(FaultKind::OffBoard, None));
            }
            let earlier = (1..step).rev();
            let mut near = earlier.take_while(|other| stars[other - 1].y() >= square.y() - 1);
            if let Some(other) = near.find(|other| touch(stars[other - 1], square)) {
                return Some(fault(FaultKind::Touch, Some(other)));
            }
            let in_row = rows.add(square.y() as usize, step);
            if let Some(other) = in_row.or(columns.add(square.x() as usize, step)) {
                return Some(fault(FaultKind::TooMany, Some(other)));
            }
        }
        None
    }
}

impl StarsProblem {
    /// Finds the first constraint that `stars` break, taking them in reading order.
    ///
    /// An unfinished record is judged on what it has broken already: a given star that is missing
    /// counts only once its square is ruled out. The rules of rows, columns and touching are for
    /// [`Stars::verdict`]: only the stars before a fault are judged here.
    ///
    /// ```
    /// use rudrata_core::{Record, StarsProblem};
    ///
    /// let problem = StarsProblem::new(4, 1)?.with_regions("aabbcabbccdbcddd".chars())?;
    /// let Record::Stars(stars) = "stars 4 1 2,0,3,1".parse()? else { unreachable!() };
    /// assert_eq!(
    ///     problem.check(&stars).unwrap_err().to_string(),
    ///     "the star at 3,2 is one too many in its region, after the star at 2,0"
    /// );
    /// # Ok::<(), rudrata_core::Error>(())
    /// ```
    pub fn check(&self, stars: &Stars) -> Result<(), Violation> {
        let StarsProblem {
            size,
            each,
            regions: _,
            stars: given,
            blocked,
            unique: _,
        } = self;
        let mut earliest = Earliest::default();
        if stars.size() != *size {
            let [found, wanted] = [stars.size(), *size];
            earliest.note(1, Detail::OtherSize { found, wanted });
        }
        if stars.each() != *each {
            let [found, wanted] = [stars.each(), *each];
            earliest.note(1, Detail::OtherEach { found, wanted });
        }
        let legal = match stars.verdict() {
            Verdict::Invalid(fault) => &stars.squares()[..fault.step() - 1],
            _ => stars.squares(),
        };
        let mut regions = Tally::new(*each);
        for (step, &star) in (1..).zip(legal) {
            if blocked.binary_search(&star).is_ok() {
                earliest.note(step, Detail::StarBlocked);
            }
            if let Some(other) = self.region(star).and_then(|it| regions.add(it, step)) {
                earliest.note(step, Detail::RegionFull(legal[other - 1]));
            }
        }
        for &missing in given.iter().filter(|it| legal.binary_search(it).is_err()) {
            if let Some(step) = self.ruled_out_at(missing, legal) {
                earliest.note(step, Detail::RulesOutStar(missing));
            }
        }
        earliest.into_result(stars.squares())
    }

    /// The first of `stars`, from 1, that touches `square`, or fills its row, column or region.
    fn ruled_out_at(&self, square: Square, stars: &[Square]) -> Option<usize> {
        let mut shared = [0; 3];
        let rules_out = |&star: &Square| {
            shared[0] += u32::from(star.y() == square.y());
            shared[1] += u32::from(star.x() == square.x());
            shared[2] += u32::from(self.has_regions() && self.region(star) == self.region(square));
            touch(star, square) || shared.contains(&self.each)
        };
        Some(stars.iter().position(rules_out)? + 1)
    }
}

fn touch(one: Square, other: Square) -> bool {
    one.x().abs_diff(other.x()) <= 1 && one.y().abs_diff(other.y()) <= 1
}

/// How many stars each row has so far, or each column or region, and the latest of them.
struct Tally {
    each: u32,
    units: [(u32, usize); limits::STAR_ROWS],
}

impl Tally {
    fn new(each: u32) -> Tally {
        let units = [(0, 0); _];
        Tally { each, units }
    }

    /// Counts star number `step`. If it is one too many, it gives the star before it in `unit`.
    fn add(&mut self, unit: usize, step: usize) -> Option<usize> {
        let (count, latest) = self.units[unit];
        self.units[unit] = (count + 1, step);
        (count >= self.each).then_some(latest)
    }
}
