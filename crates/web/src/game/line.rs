//! A puzzle that is played by drawing one line from its first disc, as Zip is. A move that breaks a
//! rule is refused.

use rudrata_core::puzzles::Clue;
use rudrata_core::{Error, Path, Problem, Puzzle, Record, Square, ViolationKind};

use super::action::{Action, Drag};
use super::moves::{corners, targets};
use super::rules::{Game, clash, solution};
use super::state::State;
use super::view::{Remark, Status, View, name};

pub struct Line<'a> {
    problem: &'a Problem,
    /// In order.
    discs: Vec<Square>,
}

impl<'a> Line<'a> {
    pub fn new(problem: &'a Problem, discs: Vec<(usize, Square)>) -> Line<'a> {
        let discs = discs.into_iter().map(|(_, square)| square).collect();
        Line { problem, discs }
    }

    /// The squares of the line, from the first disc.
    fn line(&self, state: &State) -> Vec<Square> {
        let mut drawn: Vec<Square> = state.entries.keys().copied().collect();
        drawn.sort_by_key(|square| state.entries[square]);
        drawn.insert(0, self.discs[0]);
        drawn
    }

    fn path(&self, line: &[Square]) -> Path {
        let board = self.problem.board().clone();
        Path::from_squares(board, self.problem.piece().clone(), line.iter().copied())
            .expect("the first disc is on the board")
    }

    fn is_legal(&self, line: &[Square]) -> bool {
        let path = self.path(line);
        path.verdict().fault().is_none() && self.problem.check(&path).is_ok()
    }

    /// The index of the first disc that the line has not reached.
    fn next_disc(&self, line: &[Square]) -> usize {
        let passed = self.discs.iter().take_while(|disc| line.contains(disc));
        passed.count().min(self.discs.len() - 1)
    }

    /// `line` with one more square.
    fn extended(&self, line: &[Square], to: Square) -> Result<Vec<Square>, Remark> {
        let longer = [line, &[to]].concat();
        let path = self.path(&longer);
        if path.verdict().fault().is_some() {
            return Err(Remark::new("The line cannot go there in one move.", [to]));
        }
        let Err(violation) = self.problem.check(&path) else {
            return Ok(longer);
        };
        let due = self.next_disc(line);
        Err(match violation.kind() {
            ViolationKind::Wall => Remark::new("A wall is in the way.", [to]),
            ViolationKind::Waypoint | ViolationKind::FixedStep if to != self.discs[due] => {
                let text = format!("Disc {} comes first.", due + 1);
                Remark::new(text, [to, self.discs[due]])
            }
            ViolationKind::FixedStep => {
                Remark::new("The line ends there: visit every other square first.", [to])
            }
            _ => Remark::new(Remark::sentence(&violation.describe(name)), [to]),
        })
    }

    /// A tap on the line cuts it back. One that lies straight on from its end draws it that far.
    fn tap(&self, line: &[Square], at: Square) -> Result<Vec<Square>, Remark> {
        if let Some(index) = line.iter().position(|&square| square == at) {
            return Ok(line[..=index].to_vec());
        }
        let head = line[line.len() - 1];
        let [right, down] = [at.x() - head.x(), at.y() - head.y()];
        let length = right.abs().max(down.abs());
        let along = |steps| {
            Square::new(
                head.x() + steps * right / length,
                head.y() + steps * down / length,
            )
        };
        let is_straight = right % length == 0 && down % length == 0;
        if !is_straight || self.problem.piece().move_between(head, along(1)).is_none() {
            return self.extended(line, at);
        }
        (1..=length).try_fold(line.to_vec(), |line, steps| {
            self.extended(&line, along(steps))
        })
    }

    /// One move on, or back to the square before.
    fn stepped(&self, line: &[Square], to: Square) -> Result<Vec<Square>, Remark> {
        match line {
            [.., behind, _] if *behind == to => Ok(line[..line.len() - 1].to_vec()),
            _ if line.contains(&to) => Err(Remark::new("The line has been there.", [to])),
            _ => self.extended(line, to),
        }
    }

    /// A finger that has strayed from the end of the line draws nothing until it is beside it.
    fn drag(&self, line: &[Square], drag: Drag) -> Result<Vec<Square>, Remark> {
        let head = line[line.len() - 1];
        if drag.from != head {
            return Ok(self
                .extended(line, drag.to)
                .unwrap_or_else(|_| line.to_vec()));
        }
        let behind = line.iter().rev().nth(1).copied();
        let around = |corner| {
            self.stepped(&self.stepped(line, corner).ok()?, drag.to)
                .ok()
        };
        match corners(self.problem, drag, behind)
            .into_iter()
            .find_map(around)
        {
            Some(line) => Ok(line),
            None => self.stepped(line, drag.to),
        }
    }

    fn joined(&self, line: &[Square]) -> Result<Puzzle, Error> {
        let join = |problem: Problem, ends: &[Square]| problem.with_join(ends[0], ends[1]);
        let joined = line.windows(2).try_fold(self.problem.clone(), join)?;
        Ok(joined.into())
    }
}

fn store(state: &mut State, line: &[Square]) {
    state.entries = line.iter().copied().zip(1..).skip(1).collect();
}

impl Game for Line<'_> {
    fn way(&self) -> &'static str {
        "line"
    }

    fn mend(&self, state: &mut State) {
        if !self.is_legal(&self.line(state)) {
            *state = State::default();
        }
    }

    fn act(&self, state: &mut State, action: Action) -> Result<(), Remark> {
        let line = self.line(state);
        let line = match action {
            Action::Tap(at) | Action::Write(at) => self.tap(&line, at)?,
            Action::Drag(drag) => self.drag(&line, drag)?,
            Action::Erase(at) => {
                let index = match at {
                    Some(at) => line.iter().position(|&square| square == at),
                    None => Some(line.len() - 1),
                };
                line[..index.unwrap_or(line.len()).max(1)].to_vec()
            }
            _ => line,
        };
        store(state, &line);
        Ok(())
    }

    fn view(&self, state: &State) -> View {
        let line = self.line(state);
        let head = line[line.len() - 1];
        let goal = self.problem.board().square_count();
        let is_option = |&to: &Square| self.extended(&line, to).is_ok();
        let label = |(step, &square)| (square, format!("square {step} of the line"));
        let prompt = format!("Drag or tap towards disc {}.", self.next_disc(&line) + 1);
        let mut view = View {
            remark: Remark::new(prompt, []),
            progress: [line.len(), goal],
            links: line.windows(2).map(|it| [it[0], it[1]]).zip(1..).collect(),
            head: Some(head),
            options: targets(self.problem, head).filter(is_option).collect(),
            labels: (1..).zip(&line).map(label).collect(),
            ..View::default()
        };
        if line.len() == goal {
            view.solve();
        } else if view.options.is_empty() {
            view.status = Status::Stuck;
            view.remark.text = "No move is left. Tap the line to go back.".to_owned();
        }
        view
    }

    fn so_far(&self, state: &State) -> Result<Puzzle, Error> {
        self.joined(&self.line(state))
    }

    /// Marks the line from where it leaves every solution.
    fn blame(&self, state: &State) -> Result<Remark, Error> {
        let line = self.line(state);
        let mut right = 0;
        let mut wrong = line.len();
        while wrong - right > 1 {
            let middle = right.midpoint(wrong);
            match solution(&self.joined(&line[..middle])?)? {
                Some(_) => right = middle,
                None => wrong = middle,
            }
        }
        if right == 0 {
            return Ok(clash(&self.problem.clone().into()));
        }
        let text = format!(
            "This can no longer be solved. The line is right up to {}: tap that square to go back.",
            name(line[right - 1])
        );
        Ok(Remark::new(text, line[right..].iter().copied()))
    }

    fn suggest(&self, state: &State, solution: &Record) -> Option<(Clue, String)> {
        let Record::Path(path) = solution else {
            return None;
        };
        let line = self.line(state);
        let head = line[line.len() - 1];
        let next = path.squares().nth(line.len())?;
        let clue = Clue::Join(head.min(next), head.max(next));
        Some((clue, format!("the line may go on to {}", name(next))))
    }
}
