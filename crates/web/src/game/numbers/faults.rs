//! The rules that the numbers on a board break already.

use std::collections::BTreeMap;

use rudrata_core::{Path, Problem, Square};
use rudrata_formats::judge::{Rejection, half_filled};

use super::filled::Filled;
use crate::game::view::{Remark, name};

/// Each takes a look at the whole board, and a player mends the first ones first.
const MOST_FAULTS: usize = 12;

pub fn find(problem: &Problem, filled: &Filled, entries: &BTreeMap<Square, usize>) -> Vec<Remark> {
    let mut steps: Vec<(usize, Square)> = entries.iter().map(|(&at, &it)| (it, at)).collect();
    let mut faults = Vec::new();
    while let Err(rejection) = half_filled::check(problem, &steps, &name) {
        let Rejection::Clash { step, other, text } = rejection else {
            return vec![Remark::new("The given numbers clash.", [])];
        };
        faults.push(remark(problem, filled, [other, step], &text));
        let own = [step, other].map(|number| steps.iter().position(|it| it.0 == number));
        match own.into_iter().flatten().next() {
            Some(index) if faults.len() < MOST_FAULTS => steps.remove(index),
            _ => break,
        };
    }
    if faults.is_empty() && filled.count() == filled.last {
        faults.extend(fault_of_whole(problem, filled));
    }
    faults
}

fn remark(problem: &Problem, filled: &Filled, numbers: [usize; 2], text: &str) -> Remark {
    let squares: Vec<Square> = numbers.iter().filter_map(|&it| filled.square(it)).collect();
    let [lower, higher] = [numbers[0].min(numbers[1]), numbers[0].max(numbers[1])];
    let text = match squares[..] {
        [one, other]
            if lower + 1 == higher && problem.piece().move_between(one, other).is_none() =>
        {
            format!("{higher} must be one move from {lower}.")
        }
        _ => Remark::sentence(text),
    };
    Remark::new(text, squares)
}

/// What only a whole tour can show, such as a symmetry.
fn fault_of_whole(problem: &Problem, filled: &Filled) -> Option<Remark> {
    let board = problem.board().clone();
    let path = Path::from_squares(board, problem.piece().clone(), filled.squares()).ok()?;
    let (words, square) = match (path.verdict().fault(), problem.check(&path)) {
        (Some(fault), _) => (fault.describe(name), fault.square()),
        (None, Err(violation)) => (violation.describe(name), violation.square()),
        (None, Ok(())) => return None,
    };
    Some(Remark::new(Remark::sentence(&words), [square]))
}
