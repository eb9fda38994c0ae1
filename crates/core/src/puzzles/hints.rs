//! What to write next into a puzzle, and why.

use std::fmt;

use super::clash::Clash;
use super::clue::Clue;
use super::encoding::{Encoding, Game, check_size};
use super::grade::assess;
use super::level::Level;
use super::wording::{BY_TRIAL, Wording};
use crate::engine::deduce::{Deduction, Fact, Rules, Solver, explain};
use crate::run::WorkMeter;
use crate::{Error, Notation, Problem, Puzzle, Square, Watch};

const SOLVABLE: &str = "the puzzle has a solution";

/// Something to write into a puzzle. It prints as a sentence: its entry, a colon and its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    clues: Vec<Clue>,
    level: Level,
    entry: String,
    reason: String,
    evidence: Vec<Square>,
}

impl Hint {
    /// Its evidence is what `wording` has pointed at.
    fn new(
        clues: Vec<Clue>,
        level: Level,
        [entry, reason]: [String; 2],
        wording: &Wording,
    ) -> Hint {
        let mut evidence = wording.take_mentioned();
        evidence.retain(|&square| {
            clues
                .iter()
                .flat_map(|it| it.squares())
                .all(|own| own != square)
        });
        Hint {
            clues,
            level,
            entry,
            reason,
            evidence,
        }
    }

    /// What to write, and [where](Clue::squares). It holds in every solution.
    pub fn clue(&self) -> Clue {
        self.clues[0]
    }

    /// All that there is to write: the [`clue`](Hint::clue), and in a Star Battle any more crosses
    /// that have the same reason.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The reasoning that it takes.
    pub fn level(&self) -> Level {
        self.level
    }

    /// What to write, in words: `Step 2 goes on 1,0`.
    pub fn entry(&self) -> &str {
        &self.entry
    }

    /// Why, with no capital and no full stop.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The squares that the reason speaks of, in reading order, but for those of the clue.
    pub fn evidence(&self) -> &[Square] {
        &self.evidence
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}.", self.entry, self.reason)
    }
}

/// The hints for a puzzle, each of which takes those before it as written in.
///
/// With one solution they go on to the end, by trial and error where no rule helps. With several
/// they stop when no rule helps. In a Star Battle, the crosses that the next star rests on are hints
/// of their own.
#[derive(Clone, Debug)]
pub struct Hints {
    /// Its clues grow with each hint.
    encoding: Encoding,
    /// Whether a fact is of the kind that the hints give: a move as in Zip, or a step or a queen.
    is_entry: fn(Fact) -> bool,
    notation: Notation,
    /// What there is to write, if there is only one solution.
    answer: Option<Vec<Fact>>,
}

/// The hints for a puzzle, which may be half done, or the clues that leave it without a solution.
///
/// This first searches for solutions. That may take very long, so `watch` can stop it. It is called
/// after each fixed amount of work, about a millisecond's, so a count of its calls is a budget that
/// needs no clock.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use rudrata_core::puzzles::{self, Clue};
/// use rudrata_core::Square;
///
/// let hints = |line: &str| puzzles::hints(&line.parse()?, &mut |_| ControlFlow::Continue(()));
/// let hint = hints("puzzle 3x3 wazir 1@0,0 3@2,0 9@2,2")?.unwrap().next().unwrap();
/// assert_eq!(hint.clue(), Clue::Step(2, Square::new(1, 0)));
/// assert_eq!(
///     hint.to_string(),
///     "Step 2 goes on 1,0: no other empty square is one move from both 1 and 3."
/// );
/// assert_eq!(hint.evidence(), [Square::new(0, 0), Square::new(2, 0)]);
///
/// let clash = hints("puzzle 5x5 queens queen:0,0 queen:3,1 queen:4,4")?.unwrap_err();
/// assert_eq!(clash.clues(), [Square::new(0, 0), Square::new(4, 4)].map(Clue::Queen));
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn hints(puzzle: &Puzzle, watch: Watch<'_>) -> Result<Result<Hints, Clash>, Error> {
    check_size(puzzle)?;
    let drawn = with_line_so_far(puzzle);
    let puzzle = drawn.as_ref().unwrap_or(puzzle);
    let Ok(encoding) = Encoding::new(puzzle) else {
        return Clash::find(puzzle, watch).map(Err);
    };
    let solutions = assess(puzzle, &encoding, &mut WorkMeter::new(watch))?.solutions;
    let answer = match &solutions[..] {
        [] => return Clash::find(puzzle, watch).map(Err),
        [only] if encoding.is_drawn() => Some(moves_of(&encoding, only)),
        [only] => Some(encoding.facts_of(only)),
        _ => None,
    };
    Ok(Ok(Hints {
        is_entry: encoding.entry_test(),
        notation: Notation::default(),
        encoding,
        answer,
    }))
}

/// A puzzle of waypoints with its beginning as joins, so that the hints go on drawing that line.
fn with_line_so_far(puzzle: &Puzzle) -> Option<Puzzle> {
    let Puzzle::Tour(problem) = puzzle else {
        return None;
    };
    let line: Vec<Square> = problem.beginning()?.squares().collect();
    let rest = Problem {
        beginning: None,
        ..problem.clone()
    };
    if !Encoding::new(&rest.clone().into()).ok()?.is_drawn() {
        return None;
    }
    let join = |problem: Problem, ends: &[Square]| problem.with_join(ends[0], ends[1]);
    let begun = rest.with_clue(1, line[0]).ok()?;
    line.windows(2).try_fold(begun, join).ok().map(Puzzle::Tour)
}

fn moves_of(encoding: &Encoding, tour: &[usize]) -> Vec<Fact> {
    let is_closed = matches!(&encoding.game, Game::Tour { graph, .. } if graph.is_closed);
    let targets = tour[1..].iter().chain(tour.first().filter(|_| is_closed));
    let moves = tour.iter().zip(targets);
    moves
        .map(|(&from, &to)| Fact::move_between(from, to))
        .collect()
}

impl Hints {
    /// Whether the puzzle has several solutions, so that the hints stop short of the end.
    pub fn is_ambiguous(&self) -> bool {
        self.answer.is_none()
    }

    /// Names squares in this way, and not as `x,y`.
    #[must_use]
    pub fn notation(self, notation: Notation) -> Hints {
        Hints { notation, ..self }
    }

    /// The next hint, as from [`Iterator::next`], but `watch` can stop the search for it.
    pub fn next_watched(&mut self, watch: Watch<'_>) -> Result<Option<Hint>, Error> {
        self.advance(&mut WorkMeter::new(watch))
    }

    fn advance(&mut self, meter: &mut WorkMeter) -> Result<Option<Hint>, Error> {
        let Some(hint) = self.find_next(meter)? else {
            return Ok(None);
        };
        for &clue in &hint.clues {
            self.encoding.write_in(clue);
        }
        Ok(Some(hint))
    }

    fn find_next(&self, meter: &mut WorkMeter) -> Result<Option<Hint>, Error> {
        let encoding = &self.encoding;
        let wording = Wording::of(encoding, self.notation);
        let mut solver = encoding.solver().expect(SOLVABLE);
        let mut answer = self.answer.iter().flatten();
        let unknown = answer.find(|&&fact| !solver.knows(fact));
        let (fact, level, reason) = match (explain(&mut *solver, self.is_entry, meter)?, unknown) {
            (Some(why), _)
                if matches!(encoding.game, Game::Stars(_)) && !why.premises.is_empty() =>
            {
                let (rules, alike) = all_like(why.premises[0], &mut *solver);
                let cross = |it: &Deduction| Clue::Cross(encoding.clue(it.fact).square());
                let clues = alike.iter().map(cross).collect();
                let words = wording.crosses(&alike);
                return Ok(Some(Hint::new(clues, Level::of(rules), words, &wording)));
            }
            (Some(why), _) => (
                why.conclusion.fact,
                Level::of(why.rules),
                wording.argument(&why),
            ),
            (None, Some(&fact)) => (fact, Level::Expert, BY_TRIAL.to_owned()),
            (None, None) => return Ok(None),
        };
        let words = [wording.entry(fact), reason];
        Ok(Some(Hint::new(
            vec![encoding.clue(fact)],
            level,
            words,
            &wording,
        )))
    }
}

/// The least rules that give `deduction` now, and all that they give by its cause.
fn all_like(deduction: Deduction, solver: &mut dyn Solver) -> (Rules, Vec<Deduction>) {
    let found = Rules::LADDER.into_iter().find_map(|rules| {
        let mut alike = solver.survey(rules).expect(SOLVABLE);
        alike.retain(|other| other.cause == deduction.cause);
        (!alike.is_empty()).then_some((rules, alike))
    });
    found.expect("a first premise rests on nothing else")
}

impl Iterator for Hints {
    type Item = Hint;

    fn next(&mut self) -> Option<Hint> {
        (self.advance(&mut WorkMeter::unwatched())).expect("nothing can stop it")
    }
}
