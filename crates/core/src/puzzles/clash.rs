//! Which few clues of a puzzle leave it without a solution.

use std::cmp::Reverse;
use std::fmt;

use super::clue::{Clue, clues_of, with_only};
use super::encoding::{Encoding, board_of};
use super::wording::{self, Wording};
use crate::engine::deduce::{Conflict, Outcome, Rules, search, shrink};
use crate::reduce::Reason;
use crate::run::WorkMeter;
use crate::{Error, Notation, Puzzle, Square, Watch, random};

/// So few clues are not made fewer at the price of a harder argument.
const FEW: usize = 4;
/// The work that a search may do before a clue is kept as one that may matter.
const SEARCH_LIMIT: u64 = 300_000;

/// Some clues of a puzzle that no solution meets together. It prints as a sentence that names them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    clues: Vec<Clue>,
    why: Refutation,
    /// The squares of the board in reading order, and its height.
    squares: Vec<Square>,
    height: u32,
    regions: Vec<u8>,
}

/// A proof that there is no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Refutation {
    Reason(Reason),
    Conflict(Conflict),
    Search,
}

impl Clash {
    /// The clues, of which at least one is wrong. There are none if the bare board has no solution.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The sentence, with its squares in this notation.
    pub fn describe(&self, notation: Notation) -> String {
        let name = |square| notation.name(square, self.height);
        let why = match &self.why {
            Refutation::Reason(reason) => reason.describe(name),
            Refutation::Conflict(conflict) => {
                let wording = Wording::new(&self.squares, self.height, notation);
                wording.with_regions(&self.regions).conflict(*conflict)
            }
            Refutation::Search => "every way to go on gets stuck".to_owned(),
        };
        let names = wording::list(self.clues.iter().map(|&clue| wording::name(clue, name)));
        match self.clues.len() {
            0 => format!("even the empty board has none: {why}"),
            1 => format!("{names} cannot be right: {why}"),
            _ => format!("{names} clash: {why}"),
        }
    }

    /// Narrows down the clues of a puzzle that is known to have no solution.
    pub(super) fn find(puzzle: &Puzzle, watch: Watch<'_>) -> Result<Clash, Error> {
        let meter = &mut WorkMeter::new(watch);
        let board = board_of(puzzle);
        let mut clash = Clash {
            clues: clues_of(puzzle),
            why: Refutation::Search,
            squares: board.squares().collect(),
            height: board.height(),
            regions: match puzzle {
                Puzzle::Stars(problem) => problem.regions.clone().unwrap_or_default(),
                _ => Vec::new(),
            },
        };
        let ladder = [
            Rules::Beginner,
            Rules::LowMedium,
            Rules::Medium,
            Rules::Search,
        ];
        for rules in [None].into_iter().chain(ladder.map(Some)) {
            if clash.narrow(puzzle, rules, meter)? && clash.clues.len() <= FEW {
                break;
            }
        }
        Ok(clash)
    }

    /// Drops the clues that `rules` do not need, and says whether they show a clash at all.
    fn narrow(
        &mut self,
        puzzle: &Puzzle,
        rules: Option<Rules>,
        meter: &mut WorkMeter,
    ) -> Result<bool, Error> {
        let Some(why) = refute(puzzle, &self.clues, rules, meter)? else {
            return Ok(false);
        };
        let square = match why {
            Refutation::Conflict(conflict) => conflict.square().map(|at| self.squares[at]),
            _ => None,
        };
        self.why = why;
        // Those far from the trouble go first, which leaves clues that can be seen together.
        let all = self.clues.clone();
        let mut places: Vec<usize> = (0..all.len()).collect();
        places.sort_by_key(|&place| Reverse(square.map(|at| distance(at, all[place].square()))));
        shrink(places, |places| {
            let mut places = places.to_vec();
            places.sort_unstable();
            let clues: Vec<Clue> = places.iter().map(|&place| all[place]).collect();
            let Some(why) = refute(puzzle, &clues, rules, meter)? else {
                return Ok::<_, Error>(false);
            };
            self.clues = clues;
            self.why = why;
            Ok(true)
        })?;
        Ok(true)
    }
}

fn distance(one: Square, other: Square) -> u32 {
    one.x().abs_diff(other.x()) + one.y().abs_diff(other.y())
}

/// Tries to show that the puzzle has no solution with just these clues: by `rules`, or else by
/// writing them in.
fn refute(
    puzzle: &Puzzle,
    clues: &[Clue],
    rules: Option<Rules>,
    meter: &mut WorkMeter,
) -> Result<Option<Refutation>, Error> {
    let encoding = match Encoding::new(&with_only(puzzle, clues)) {
        Ok(encoding) => encoding,
        Err(reason) => return Ok(Some(Refutation::Reason(reason))),
    };
    let deduced = encoding.solver().and_then(|mut solver| {
        rules.map_or(Ok(()), |rules| solver.deduce(rules.min(Rules::Medium)))?;
        Ok(solver)
    });
    let mut solver = match deduced {
        Ok(solver) => solver,
        Err(conflict) => return Ok(Some(Refutation::Conflict(conflict))),
    };
    meter.add(solver.take_work())?;
    let rng = &mut random::stream(0, 0);
    if rules == Some(Rules::Search)
        && search(&mut *solver, &|_| true, SEARCH_LIMIT, rng, meter)? == Outcome::Impossible
    {
        return Ok(Some(Refutation::Search));
    }
    Ok(None)
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Notation::default()))
    }
}
