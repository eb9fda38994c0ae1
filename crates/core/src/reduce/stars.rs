//! A problem of stars as the engines take it, or why it plainly has no solution.

use crate::{Fault, Square, Stars, StarsProblem, Violation};

/// Squares are numbered from 0 in reading order.
#[derive(Clone, Debug)]
pub(crate) struct StarGrid {
    pub(crate) size: usize,
    pub(crate) each: usize,
    /// The region of each square.
    pub(crate) regions: Option<Vec<u8>>,
    /// They keep the rules among themselves, and none is blocked.
    pub(crate) given: Vec<usize>,
    pub(crate) blocked: Vec<usize>,
}

/// Why a problem of stars has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StarsCause {
    /// The board is too small for so many stars in each row.
    Crowded {
        size: u32,
        each: u32,
    },
    /// The given stars break the rules, or a constraint.
    Fault(Fault),
    Violation(Violation),
}

impl StarGrid {
    pub(crate) fn new(problem: &StarsProblem) -> Result<StarGrid, StarsCause> {
        let &StarsProblem {
            size,
            each,
            ref regions,
            ref stars,
            ref blocked,
            unique: _,
        } = problem;
        // Two rows side by side have their stars at least two columns apart. With one column less
        // than this, every other column would stay empty.
        if size > 1 && size < 4 * each {
            return Err(StarsCause::Crowded { size, each });
        }
        let given = Stars::new(size, each, stars.iter().copied()).expect("they are on the board");
        if let Some(fault) = given.verdict().fault() {
            return Err(StarsCause::Fault(fault.clone()));
        }
        problem.check(&given).map_err(StarsCause::Violation)?;
        let numbers = |set: &[Square]| set.iter().filter_map(|&at| problem.number(at)).collect();
        Ok(StarGrid {
            size: size as usize,
            each: each as usize,
            regions: regions.clone(),
            given: numbers(stars),
            blocked: numbers(blocked),
        })
    }

    pub(crate) fn square(&self, number: usize) -> Square {
        Square::new((number % self.size) as i32, (number / self.size) as i32)
    }

    /// The record with stars on these squares.
    pub(crate) fn record(&self, stars: &[usize]) -> Stars {
        let squares = stars.iter().map(|&number| self.square(number));
        Stars::new(self.size as u32, self.each as u32, squares).expect("they are on the board")
    }
}

impl StarsCause {
    pub(super) fn describe(&self, name: &dyn Fn(Square) -> String) -> String {
        match self {
            StarsCause::Crowded { size, each } => {
                let stars = if *each == 1 { "star" } else { "stars" };
                format!(
                    "with {each} {stars} in each row and column, some touch unless the board has \
                     {} rows, and this one has {size}",
                    4 * each
                )
            }
            StarsCause::Fault(fault) => fault.describe(name),
            StarsCause::Violation(violation) => violation.describe(name),
        }
    }
}
