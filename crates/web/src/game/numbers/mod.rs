//! A puzzle that is played by writing numbers, in any order and on any square, as on paper. An
//! entry that breaks a rule stays, and is marked.

mod faults;
mod filled;

use rudrata_core::puzzles::Clue;
use rudrata_core::{Error, Problem, Puzzle, Record, Square};

use self::filled::Filled;
use super::action::{Action, Drag};
use super::moves::{corners, is_open, targets};
use super::rules::{Game, may_go};
use super::state::State;
use super::view::{Remark, Status, View};

pub struct Numbers<'a> {
    problem: &'a Problem,
    /// Whether its moves are short enough to be drawn.
    has_stepper: bool,
    given: Filled,
}

impl<'a> Numbers<'a> {
    pub fn new(problem: &'a Problem, has_stepper: bool) -> Numbers<'a> {
        Numbers {
            problem,
            has_stepper,
            given: Filled::given(problem),
        }
    }

    fn filled(&self, state: &State) -> Filled {
        self.given.with(&state.entries)
    }

    /// Selects a number, and takes up the one to write after it.
    fn select(&self, state: &mut State, at: Square, is_downwards: bool) {
        let filled = self.filled(state);
        let Some(number) = filled.number(at) else {
            return;
        };
        let turns = !filled.lacks_neighbour(number, is_downwards)
            && filled.lacks_neighbour(number, !is_downwards);
        state.selected = Some(at);
        filled.take_up_next(state, number, is_downwards != turns);
    }

    fn write(&self, state: &mut State, at: Square) -> Result<(), Remark> {
        self.refuse_given(at)?;
        let Some(number) = state.pen else {
            return Ok(());
        };
        state.entries.retain(|_, &mut other| other != number);
        state.entries.insert(at, number);
        self.select(state, at, state.is_downwards);
        Ok(())
    }

    fn refuse_given(&self, at: Square) -> Result<(), Remark> {
        match self.given.number(at) {
            Some(number) => Err(Remark::new(format!("{number} is given, and stays."), [at])),
            None => Ok(()),
        }
    }

    fn erase(&self, state: &mut State, at: Square) -> Result<(), Remark> {
        self.refuse_given(at)?;
        if let Some(number) = state.entries.remove(&at) {
            state.selected = None;
            state.pen = Some(number);
        }
        Ok(())
    }

    fn take_up(&self, state: &mut State, number: usize) -> Result<(), Remark> {
        let last = self.given.last;
        if !(1..=last).contains(&number) {
            return Err(Remark::new(format!("The numbers go from 1 to {last}."), []));
        }
        if let Some(square) = self.given.square(number) {
            return Err(Remark::new(format!("{number} is given already."), [square]));
        }
        state.pen = Some(number);
        Ok(())
    }

    /// A drag writes on from a number, and passes over the numbers that continue its count.
    fn drag(&self, state: &mut State, drag: Drag) {
        if state.selected != Some(drag.from) {
            self.select(state, drag.from, false);
        }
        let filled = self.filled(state);
        let behind = filled.number(drag.from).and_then(|number| {
            filled.square(if state.is_downwards {
                number + 1
            } else {
                number - 1
            })
        });
        let around = |corner| {
            let halfway = self.traced(state, drag.from, corner)?;
            self.traced(&halfway, corner, drag.to)
        };
        let traced = corners(self.problem, drag, behind)
            .into_iter()
            .find_map(around);
        if let Some(traced) = traced.or_else(|| self.traced(state, drag.from, drag.to)) {
            *state = traced;
        }
    }

    /// The state after one move of a drag, if that move counts on.
    fn traced(&self, state: &State, from: Square, to: Square) -> Option<State> {
        let filled = self.filled(state);
        let number = filled.number(from)?;
        let next = filled.number(to).or(state.pen)?;
        if next.abs_diff(number) != 1 || !is_open(self.problem, from, to) {
            return None;
        }
        let mut state = state.clone();
        if filled.number(to).is_none() {
            self.write(&mut state, to).ok()?;
        }
        self.select(&mut state, to, next < number);
        Some(state)
    }

    /// The square of a number next to the pen's, from which that is a move.
    fn head(&self, state: &State, filled: &Filled) -> Option<Square> {
        let pen = state.pen?;
        let [below, above] = [pen - 1, pen + 1].map(|number| filled.square(number));
        if state.is_downwards {
            above.or(below)
        } else {
            below.or(above)
        }
    }

    fn prompt(&self, state: &State, filled: &Filled) -> String {
        let Some(pen) = state.pen else {
            return String::new();
        };
        let selected = state.selected.and_then(|at| filled.number(at));
        match selected.filter(|&number| filled.lacks_neighbour(number, !state.is_downwards)) {
            Some(number) => {
                let way = if state.is_downwards { "up" } else { "down" };
                format!("Tap a square for {pen}, or {number} again to count {way}.")
            }
            None if filled.count() == 0 => format!("Tap any square to write {pen}."),
            None => format!("Tap a square for {pen}, or a number to go on from there."),
        }
    }
}

impl Game for Numbers<'_> {
    fn way(&self) -> &'static str {
        "numbers"
    }

    fn mend(&self, state: &mut State) {
        let given = &self.given;
        let is_free = |&number: &usize| given.lacks(number);
        (state.entries).retain(|&at, number| is_free(number) && given.number(at).is_none());
        state.pen = state.pen.filter(is_free);
        if state.pen.is_none() {
            self.filled(state).take_up_next(state, 0, false);
        }
    }

    fn act(&self, state: &mut State, action: Action) -> Result<(), Remark> {
        let filled = self.filled(state);
        match action {
            Action::Tap(at) if filled.number(at).is_some() => {
                self.select(state, at, state.selected == Some(at) && !state.is_downwards);
            }
            Action::Tap(at) | Action::Write(at) => self.write(state, at)?,
            Action::Drag(drag) => self.drag(state, drag),
            Action::Erase(at) => match at.or(state.selected) {
                Some(at) => self.erase(state, at)?,
                None => return Err(Remark::new("First tap the number to erase.", [])),
            },
            Action::Pen(number) => self.take_up(state, number)?,
            Action::Count { is_downwards } => {
                filled.take_up_next(state, state.pen.unwrap_or(0), is_downwards);
            }
            Action::Cross(_) => {}
        }
        Ok(())
    }

    fn view(&self, state: &State) -> View {
        let filled = self.filled(state);
        let head = self.head(state, &filled);
        let options = head
            .into_iter()
            .flat_map(|head| targets(self.problem, head));
        let numbers: Vec<(Square, usize)> = state.entries.clone().into_iter().collect();
        let mut view = View {
            remark: Remark::new(self.prompt(state, &filled), []),
            progress: [filled.count(), filled.last],
            labels: numbers
                .iter()
                .map(|&(at, it)| (at, it.to_string()))
                .collect(),
            numbers,
            head,
            options: options.filter(|&at| filled.number(at).is_none()).collect(),
            ..View::default()
        };
        if self.has_stepper {
            let is_made = |&([from, to], _): &([Square; 2], usize)| is_open(self.problem, from, to);
            view.links = filled.moves().filter(is_made).collect();
        }
        view.fault(faults::find(self.problem, &filled, &state.entries));
        if view.status == Status::Wrong {
            return view;
        }
        if filled.count() == filled.last {
            view.solve();
        } else if let Some(pen) = state
            .pen
            .filter(|_| head.is_some() && view.options.is_empty())
        {
            view.status = Status::Stuck;
            view.remark.text = format!("No square is left for {pen}. Undo, or erase a number.");
        }
        view
    }

    fn so_far(&self, state: &State) -> Result<Puzzle, Error> {
        let write = |problem: Problem, (&at, &number)| problem.with_clue(number, at);
        let written = state.entries.iter().try_fold(self.problem.clone(), write)?;
        Ok(written.into())
    }

    fn suggest(&self, state: &State, solution: &Record) -> Option<(Clue, String)> {
        let Record::Path(path) = solution else {
            return None;
        };
        let filled = self.filled(state);
        let missing = (1..=filled.last).find(|&number| filled.lacks(number));
        let number = state.pen.filter(|&pen| filled.lacks(pen)).or(missing)?;
        let square = path.squares().nth(number - 1)?;
        Some((Clue::Step(number, square), may_go(number, square)))
    }
}
