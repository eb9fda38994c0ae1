//! A puzzle that somebody has begun to solve: a grid with more steps than the clues, and gaps
//! between them.

use std::collections::{BTreeMap, HashMap};

use rudrata_core::{Problem, Square};

use super::Rejection;

/// The steps that are known, whether the grid has them or only the puzzle.
struct Steps<'a> {
    problem: &'a Problem,
    squares: BTreeMap<usize, Square>,
    numbers: HashMap<Square, usize>,
    name: &'a dyn Fn(Square) -> String,
}

/// `problem` with the `filled` steps as further clues, if they have no fault so far. That does not
/// say that it can still be solved. Messages call a square what `name` calls it.
pub fn check(
    problem: &Problem,
    filled: &[(usize, Square)],
    name: &dyn Fn(Square) -> String,
) -> Result<Problem, Rejection> {
    let clues = problem.fixed_steps();
    let mut steps = Steps {
        problem,
        numbers: clues.iter().map(|&(step, square)| (square, step)).collect(),
        squares: clues.into_iter().collect(),
        name,
    };
    let mut further = problem.clone();
    for &(step, square) in filled {
        steps.add(step, square)?;
        further = further
            .with_clue(step, square)
            .map_err(|error| clash([step; 2], error.to_string()))?;
    }
    steps.check_moves()?;
    steps.check_joins()?;
    steps.check_waypoints()?;
    Ok(further)
}

fn clash([step, other]: [usize; 2], text: String) -> Rejection {
    Rejection::Clash { step, other, text }
}

impl Steps<'_> {
    fn add(&mut self, step: usize, square: Square) -> Result<(), Rejection> {
        let wanted = *self.squares.entry(step).or_insert(square);
        let owner = *self.numbers.entry(square).or_insert(step);
        let clue = if wanted != square {
            (step, wanted)
        } else {
            (owner, square)
        };
        if clue != (step, square) {
            return Err(Rejection::BreaksClue { step, square, clue });
        }
        Ok(())
    }

    /// The step that a move from `step` leads to.
    fn after(&self, step: usize) -> usize {
        let is_last = step == self.problem.board().square_count();
        if is_last && self.problem.is_closed() {
            1
        } else {
            step + 1
        }
    }

    fn describe(&self, step: usize) -> String {
        format!("step {step} at {}", (self.name)(self.squares[&step]))
    }

    fn check_moves(&self) -> Result<(), Rejection> {
        let piece = self.problem.piece();
        for (&step, &from) in &self.squares {
            let next = self.after(step);
            let Some(&to) = self.squares.get(&next) else {
                continue;
            };
            let fault = if piece.move_between(from, to).is_none() {
                format!("is not a {piece} move from")
            } else if self
                .problem
                .walls()
                .binary_search(&[from.min(to), from.max(to)])
                .is_ok()
            {
                "is behind a wall from".to_owned()
            } else {
                continue;
            };
            let text = format!("{} {fault} {}", self.describe(next), self.describe(step));
            return Err(clash([next.max(step), next.min(step)], text));
        }
        Ok(())
    }

    fn check_joins(&self) -> Result<(), Rejection> {
        for (one, other) in self
            .problem
            .joins()
            .iter()
            .filter_map(|[one, other]| self.numbers.get(one).zip(self.numbers.get(other)))
        {
            if self.after(*one) != *other && self.after(*other) != *one {
                let both = format!("{} and {}", self.describe(*one), self.describe(*other));
                return Err(clash(
                    [*one.max(other), *one.min(other)],
                    format!("{both} miss the required move between them"),
                ));
            }
        }
        Ok(())
    }

    fn check_waypoints(&self) -> Result<(), Rejection> {
        let waypoints = self.problem.waypoints().iter();
        let steps: Vec<usize> = waypoints
            .filter_map(|square| self.numbers.get(square).copied())
            .collect();
        match steps.windows(2).find(|two| two[0] > two[1]) {
            Some(&[late, early]) => {
                let first = (self.name)(self.squares[&late]);
                Err(clash(
                    [early, late],
                    format!(
                        "{} comes too early: {first} must come first",
                        self.describe(early)
                    ),
                ))
            }
            _ => Ok(()),
        }
    }
}
