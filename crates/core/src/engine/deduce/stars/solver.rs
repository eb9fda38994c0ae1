//! The ladder of rules for stars, as a [`Solver`].

use fastrand::Rng;

use super::cause::Family;
use super::position::{Board, Position};
use super::room::{Finding, Look};
use super::squares::{Squares, with_words};
use crate::engine::deduce::fact::{Cause, Conflict, Deduction, Fact};
use crate::engine::deduce::outcome::{Outcome, Solution};
use crate::engine::deduce::search::{find, search};
use crate::engine::deduce::solver::{Rules, Solver};
use crate::reduce::StarGrid;
use crate::run::WorkMeter;
use crate::{Error, random};

#[derive(Clone, Copy)]
enum Rule {
    Needed,
    Crowding,
    /// In bands of one or two lines, and in wider ones.
    ConfinedNarrow,
    ConfinedWide,
    ConfinedApart,
    Blocks,
    LeftOver,
    Shares,
    /// With so many forced stars.
    Forcing(usize),
}

/// The rules in the order in which they are tried, each with its rung and about what it costs.
const LADDER: [(Rule, Rules, usize); 10] = [
    (Rule::Needed, Rules::Beginner, 1),
    (Rule::Crowding, Rules::Easy, 3),
    (Rule::ConfinedNarrow, Rules::LowMedium, 2),
    (Rule::ConfinedWide, Rules::Medium, 6),
    (Rule::Blocks, Rules::LowHard, 3),
    (Rule::ConfinedApart, Rules::LowHard, 8),
    (Rule::LeftOver, Rules::LowHard, 8),
    (Rule::Forcing(1), Rules::LowHard, 40),
    (Rule::Shares, Rules::Hard, 30),
    (Rule::Forcing(3), Rules::Hard, 50),
];

/// A search uses so many of them.
const RULES_OF_A_SEARCH: usize = 5;

/// The widest band whose left-over stars are reckoned with.
const MOST_LINES_WITH_LEFT_OVER: usize = 5;

/// A solver that knows the given stars and the blocked squares, and has deduced nothing yet.
pub(crate) fn stars_solver(grid: &StarGrid) -> Result<Box<dyn Solver>, Conflict> {
    with_words!(grid.size, W => {
        let mut solver = StarsSolver::<W>::new(grid);
        solver.begin(solver.position.free, &grid.given)?;
        Ok(Box::new(solver))
    })
}

/// Those of so many `squares` that no solution has a star on, or `None` if there is no solution.
pub(crate) fn unused_squares(
    solver: &mut dyn Solver,
    squares: usize,
    meter: &mut WorkMeter,
) -> Result<Option<Vec<usize>>, Error> {
    let rng = &mut random::stream(0, 0);
    if solver.deduce(Rules::Hard).is_err() {
        return Ok(None);
    }
    let Some(first) = find(solver, rng, meter)? else {
        return Ok(None);
    };
    solver.prefer(&first);
    let mut is_used = vec![false; squares];
    let mut solution = first;
    for square in 0..squares {
        for star in solution.drain(..) {
            is_used[star] = true;
        }
        if is_used[square] {
            continue;
        }
        solver.save();
        if solver.assume(Fact::Star(square), true).is_ok()
            && let Outcome::Found(other) = search(solver, &|_| true, u64::MAX, rng, meter)?
        {
            solution = other;
        }
        solver.restore();
        if solution.is_empty() {
            let crossed = solver.assume(Fact::Star(square), false);
            crossed.expect("the first solution has no star there");
        }
    }
    for star in solution {
        is_used[star] = true;
    }
    Ok(Some((0..squares).filter(|&it| !is_used[it]).collect()))
}

#[derive(Clone)]
pub(super) struct StarsSolver<const W: usize> {
    pub(super) board: Board<W>,
    pub(super) position: Position<W>,
    saved: Vec<Position<W>>,
    found: Vec<Finding<W>>,
    preferred: Squares<W>,
    work: usize,
}

impl<const W: usize> StarsSolver<W> {
    /// It knows the blocked squares.
    pub(super) fn new(grid: &StarGrid) -> StarsSolver<W> {
        let board = Board::new(grid);
        let all = (0..grid.size).fold(Squares::NONE, |all, row| {
            all | board.unit(Family::Rows, row)
        });
        StarsSolver {
            position: Position::new(&board, all - grid.blocked.iter().copied().collect()),
            board,
            saved: Vec::new(),
            found: Vec::new(),
            preferred: Squares::NONE,
            work: 0,
        }
    }

    /// Forgets all but that only the squares of `free` may have stars, and that those `given` do.
    pub(super) fn begin(&mut self, free: Squares<W>, given: &[usize]) -> Result<(), Conflict> {
        self.position = Position::new(&self.board, free);
        (given.iter()).try_for_each(|&star| self.position.place(&self.board, star))
    }

    /// Tries one rule after another, until what they have found `is_enough`.
    fn look(&mut self, rules: Rules, is_enough: fn(&[Finding<W>]) -> bool) -> Result<(), Conflict> {
        let count = match rules {
            Rules::QuickSearch | Rules::Search => RULES_OF_A_SEARCH,
            // With one star, shares say nothing new, and a second forced star is trial and error.
            Rules::Hard if self.board.each == 1 => return self.look(Rules::LowHard, is_enough),
            _ => LADDER.partition_point(|&(_, rung, _)| rung <= rules),
        };
        self.found.clear();
        let mut look = Look {
            board: &self.board,
            position: &self.position,
            found: &mut self.found,
        };
        for &(rule, _, cost) in &LADDER[..count] {
            if self.position.is_solved() || is_enough(look.found) {
                break;
            }
            self.work += cost * self.board.size * self.board.each * W.isqrt();
            match rule {
                Rule::Needed => look.needed_in_units()?,
                Rule::Crowding => look.crowding_units()?,
                Rule::ConfinedNarrow => look.confined_in_bands(1..=2, false)?,
                Rule::ConfinedWide => look.confined_in_bands(3..=usize::MAX, false)?,
                Rule::ConfinedApart => look.confined_apart()?,
                Rule::Blocks => look.blocks()?,
                Rule::LeftOver => look.confined_in_bands(1..=MOST_LINES_WITH_LEFT_OVER, true)?,
                Rule::Shares => look.shares()?,
                Rule::Forcing(most) => look.forcing(most),
            }
        }
        Ok(())
    }

    fn apply(&mut self, squares: Squares<W>, are_stars: bool) -> Result<(), Conflict> {
        if are_stars {
            return (squares.iter()).try_for_each(|star| self.position.place(&self.board, star));
        }
        self.position.free = self.position.free - squares;
        let crossed_star = (squares & self.position.stars).first();
        crossed_star.map_or(Ok(()), |star| Err(Conflict::StarNotFree(star)))
    }
}

impl<const W: usize> Solver for StarsSolver<W> {
    fn fork<'a>(&self) -> Box<dyn Solver + 'a> {
        Box::new(self.clone())
    }

    fn save(&mut self) {
        self.saved.push(self.position);
    }

    fn restore(&mut self) {
        self.position = self.saved.pop().expect("a position was saved");
    }

    fn assume(&mut self, fact: Fact, holds: bool) -> Result<(), Conflict> {
        let Fact::Star(square) = fact else {
            unreachable!("a Star Battle has only stars");
        };
        self.apply(Squares::only(square), holds)
    }

    fn deduce(&mut self, rules: Rules) -> Result<(), Conflict> {
        loop {
            self.look(rules, |found| !found.is_empty())?;
            if self.found.is_empty() {
                return Ok(());
            }
            while let Some(finding) = self.found.pop() {
                self.apply(finding.squares, finding.are_stars)?;
            }
        }
    }

    fn survey(&mut self, rules: Rules) -> Result<Vec<Deduction>, Conflict> {
        self.look(rules, |found| found.iter().any(|it| it.are_stars))?;
        let deductions = |&finding: &Finding<W>| {
            finding.squares.iter().map(move |square| Deduction {
                fact: Fact::Star(square),
                holds: finding.are_stars,
                cause: Cause::Stars(finding.cause),
            })
        };
        Ok(self.found.iter().flat_map(deductions).collect())
    }

    fn knows(&self, fact: Fact) -> bool {
        matches!(fact, Fact::Star(square) if self.position.stars.has(square))
    }

    fn open_places(&self) -> Vec<usize> {
        let once_a_star = |row| std::iter::repeat_n(row, self.position.need(Family::Rows, row));
        (0..self.board.size).flat_map(once_a_star).collect()
    }

    fn is_solved(&self) -> bool {
        self.position.is_solved()
    }

    fn solution(&self) -> Option<Solution> {
        self.is_solved()
            .then(|| self.position.stars.iter().collect())
    }

    /// A square of the unit that has the fewest for each star that it lacks.
    fn guess(&mut self, rng: &mut Rng) -> Fact {
        let position = &self.position;
        let units = self.board.families.iter().flat_map(|&family| {
            let room = move |unit| (family, unit, position.need(family, unit));
            position.open_in(family).map(room)
        });
        let rooms =
            units.map(|(family, unit, need)| (self.board.unit(family, unit) & position.free, need));
        let tightest = rooms.min_by_key(|(room, need)| 16 * room.len() / need);
        let (room, _) = tightest.expect("a row lacks a star");
        let any = || room.iter().nth(random::place(rng, room.len()));
        let guess = (room & self.preferred).first().or_else(any);
        Fact::Star(guess.expect("the unit has a free square"))
    }

    fn prefer(&mut self, solution: &[usize]) {
        self.preferred = solution.iter().copied().collect();
    }

    fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }
}
