//! The colours of the regions of a Star Battle.

use rudrata_core::{Square, StarsProblem};

use crate::geometry::{Size, square_at};

/// A pale colour, on which black reads well.
#[derive(Clone, Copy)]
pub struct Tint {
    pub css: &'static str,
    /// Its number among the 256 colours of a terminal.
    pub ansi: u8,
}

const TINTS: [(&str, u8); 12] = [
    ("#a9cbf7", 153),
    ("#ffd09b", 222),
    ("#b5e3a5", 151),
    ("#d0b9ee", 183),
    ("#ff9f8f", 210),
    ("#f3f09a", 229),
    ("#dcdcdc", 252),
    ("#8fdcd6", 116),
    ("#f7bcd8", 218),
    ("#cbb99a", 180),
    ("#9fa8e8", 111),
    ("#c3d46a", 149),
];

/// A problem's regions, each with a tint that none of its neighbours has, as far as they go round.
pub struct Regions<'a> {
    problem: &'a StarsProblem,
    tints: Vec<usize>,
}

impl<'a> Regions<'a> {
    pub fn of(problem: &'a StarsProblem) -> Option<Regions<'a>> {
        let mut regions = Regions {
            problem: Some(problem).filter(|it| it.has_regions())?,
            tints: Vec::new(),
        };
        let mut neighbours = vec![Vec::new(); problem.size() as usize];
        for border in regions.borders() {
            let [one, other] = border.map(|square| problem.region(square).unwrap_or(0));
            neighbours[one.max(other)].push(one.min(other));
        }
        for (region, earlier) in neighbours.iter().enumerate() {
            let own = region % TINTS.len();
            let is_apart = |tint: &usize| earlier.iter().all(|&it| regions.tints[it] != *tint);
            let tint = (own..TINTS.len()).chain(0..own).find(is_apart);
            regions.tints.push(tint.unwrap_or(own));
        }
        Some(regions)
    }

    /// All squares, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let size = Size::square(self.problem.size());
        (0..size.area()).map(move |cell| square_at(cell, size.width as usize))
    }

    /// The pairs of squares that share a side but no region, each in reading order.
    pub fn borders(&self) -> impl Iterator<Item = [Square; 2]> + use<'a> {
        let problem = self.problem;
        let sides = |square: Square| [(1, 0), (0, 1)].map(|step| [square, square.offset(step)]);
        let is_border = move |&[one, other]: &[Square; 2]| {
            problem
                .region(other)
                .is_some_and(|region| Some(region) != problem.region(one))
        };
        self.squares().flat_map(sides).filter(is_border)
    }

    pub fn tint(&self, square: Square) -> Tint {
        let (css, ansi) = TINTS[self.tints[self.problem.region(square).unwrap_or(0)]];
        Tint { css, ansi }
    }
}
