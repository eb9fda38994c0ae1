//! A puzzle that is played by placing pieces, and by crossing out squares that can have none. A
//! piece that breaks a rule stays, and is marked.

use rudrata_core::puzzles::{Clue, with_entries};
use rudrata_core::{Error, Placement, Puzzle, Record, Square, Stars, StarsProblem};
use rudrata_formats::draw::{Figure, Givens, violation};

use super::action::Action;
use super::rules::{Game, clash, may_go, solution};
use super::state::{CROSS, PIECE, State};
use super::view::{Remark, Status, View, name};

pub struct Pieces<'a> {
    puzzle: &'a Puzzle,
    givens: &'a Givens<'a>,
}

impl<'a> Pieces<'a> {
    pub fn new(puzzle: &'a Puzzle, givens: &'a Givens<'a>) -> Pieces<'a> {
        Pieces { puzzle, givens }
    }

    fn noun(&self) -> &'static str {
        self.givens.battle.map_or("queen", |_| "star")
    }

    fn given(&self) -> &[Square] {
        let stars = self.givens.battle.map(StarsProblem::stars);
        stars.unwrap_or(self.givens.queens)
    }

    fn goal(&self) -> usize {
        let each = self.givens.battle.map_or(1, StarsProblem::each);
        (each * self.givens.size.height) as usize
    }

    fn record(&self, pieces: &[Square]) -> Result<Record, Error> {
        let pieces = pieces.iter().copied();
        Ok(match self.givens.battle {
            Some(battle) => Stars::new(battle.size(), battle.each(), pieces)?.into(),
            None => Placement::new(self.givens.size.width, pieces)?.into(),
        })
    }

    fn piece_on(&self, square: Square) -> Clue {
        match self.givens.battle {
            Some(_) => Clue::Star(square),
            None => Clue::Queen(square),
        }
    }

    /// The puzzle with more pieces given, and more squares blocked.
    fn with(&self, pieces: &[Square], crosses: &[Square]) -> Result<Puzzle, Error> {
        let mut entries: Vec<Clue> = pieces.iter().map(|&at| self.piece_on(at)).collect();
        let mut puzzle = self.puzzle.clone();
        for &cross in crosses {
            match puzzle {
                Puzzle::Queens(problem) => puzzle = problem.with_blocked(cross)?.into(),
                _ => entries.push(Clue::Cross(cross)),
            }
        }
        with_entries(&puzzle, &entries)
    }

    /// The first rule that the pieces break. Its first square is that of the piece at fault.
    fn fault(&self, pieces: &[Square]) -> Option<Remark> {
        let record = self.record(pieces).ok()?;
        if let Some(fault) = record.verdict().fault() {
            let squares = [Some(fault.square()), fault.other().map(|(_, at)| at)];
            let text = Remark::sentence(&fault.describe(name));
            return Some(Remark::new(text, squares.into_iter().flatten()));
        }
        let violation = violation(self.puzzle, &record)?;
        let text = Remark::sentence(&violation.describe(name));
        Some(Remark::new(text, [violation.square()]))
    }

    /// Takes away each piece that is at fault, and gives the faults.
    fn sift(&self, pieces: &mut Vec<Square>) -> Vec<Remark> {
        let mut faults = Vec::new();
        while let Some(fault) = self.fault(pieces) {
            let index = pieces.iter().position(|&at| at == fault.squares[0]);
            faults.push(fault);
            let Some(index) = index else { break };
            pieces.remove(index);
        }
        faults
    }

    /// Sets the entry to what `change` makes of it.
    fn change(
        &self,
        state: &mut State,
        at: Square,
        change: impl Fn(Option<usize>) -> Option<usize>,
    ) -> Result<(), Remark> {
        if self.given().contains(&at) {
            let text = format!("That {} is given, and stays.", self.noun());
            return Err(Remark::new(text, [at]));
        }
        match change(state.entries.get(&at).copied()) {
            Some(entry) => state.entries.insert(at, entry),
            None => state.entries.remove(&at),
        };
        Ok(())
    }
}

fn squares_of(state: &State, code: usize) -> Vec<Square> {
    let entries = state.entries.iter().filter(|&(_, &entry)| entry == code);
    entries.map(|(&square, _)| square).collect()
}

impl Game for Pieces<'_> {
    fn way(&self) -> &'static str {
        "pieces"
    }

    fn mend(&self, state: &mut State) {
        (state.entries)
            .retain(|at, code| [CROSS, PIECE].contains(code) && !self.given().contains(at));
    }

    fn act(&self, state: &mut State, action: Action) -> Result<(), Remark> {
        let toggle = |code| move |entry| (entry != Some(code)).then_some(code);
        match action {
            Action::Tap(at) => self.change(state, at, |entry| match entry {
                None => Some(CROSS),
                Some(CROSS) => Some(PIECE),
                Some(_) => None,
            }),
            Action::Write(at) => self.change(state, at, toggle(PIECE)),
            Action::Cross(at) => self.change(state, at, toggle(CROSS)),
            Action::Erase(Some(at)) => self.change(state, at, |_| None),
            Action::Drag(drag) => {
                for at in [drag.from, drag.to] {
                    // A drag passes over what is given.
                    _ = self.change(state, at, |entry| entry.or(Some(CROSS)));
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn view(&self, state: &State) -> View {
        let own = squares_of(state, PIECE);
        let mut legal = [self.given(), &own].concat();
        let count = legal.len();
        let faults = self.sift(&mut legal);
        let is_ruled_out = |at: &Square| {
            !state.entries.contains_key(at)
                && !self.given().contains(at)
                && self.fault(&[&legal[..], &[*at]].concat()).is_some()
        };
        let ruled_out: Vec<Square> = self.givens.squares().filter(is_ruled_out).collect();
        let word = |code| {
            if code == PIECE {
                self.noun()
            } else {
                "crossed out"
            }
        };
        let entries = state.entries.iter().map(|(&at, &code)| (at, word(code)));
        let labels = entries.chain(ruled_out.iter().map(|&at| (at, "ruled out")));
        let prompt = format!("Tap once for a cross, and twice for a {}.", self.noun());
        let mut view = View {
            remark: Remark::new(prompt, []),
            progress: [count, self.goal()],
            pieces: own,
            crosses: squares_of(state, CROSS),
            labels: labels.map(|(at, word)| (at, word.to_owned())).collect(),
            ruled_out,
            ..View::default()
        };
        view.fault(faults);
        if view.status != Status::Wrong && count == self.goal() {
            view.solve();
        }
        view
    }

    fn so_far(&self, state: &State) -> Result<Puzzle, Error> {
        self.with(&squares_of(state, PIECE), &squares_of(state, CROSS))
    }

    /// Pieces that clash, or else a cross that stands in the way of a solution.
    fn blame(&self, state: &State) -> Result<Remark, Error> {
        let without_crosses = self.with(&squares_of(state, PIECE), &[])?;
        let Some(solution) = solution(&without_crosses)? else {
            return Ok(clash(&without_crosses));
        };
        let pieces = Figure::of(&solution).into_iter().flat_map(Figure::squares);
        let crossed = pieces.filter(|at| state.entries.get(at) == Some(&CROSS));
        let text = "This can no longer be solved: too many squares are crossed out. Look at the \
            marked one again.";
        Ok(Remark::new(text, crossed.take(1)))
    }

    fn suggest(&self, state: &State, solution: &Record) -> Option<(Clue, String)> {
        let is_free = |at: &Square| !state.entries.contains_key(at) && !self.given().contains(at);
        let square = Figure::of(solution).ok()?.squares().find(is_free)?;
        Some((
            self.piece_on(square),
            may_go(format!("a {}", self.noun()), square),
        ))
    }
}
