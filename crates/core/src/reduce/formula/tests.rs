//! The models of a formula, by the plainest of solvers, are the solutions of its problem.

use std::collections::BTreeSet;
use std::convert::Infallible;

use super::{Formula, Literal};
use crate::testing::{constrained_problem, more_cases, puzzle, solutions};
use crate::{ErrorKind, Problem, random};

/// Tries both values of each variable in turn, and makes true the last literal that a clause has.
struct Solver {
    clauses: Vec<Vec<Literal>>,
    /// For each variable, the clauses that have it.
    clauses_of: Vec<Vec<usize>>,
}

/// For each variable 1 if it is true, -1 if it is false, and else 0.
type Values = Vec<i8>;

impl Solver {
    fn models(formula: &Formula<'_>) -> Vec<Vec<u32>> {
        let mut solver = Solver {
            clauses: Vec::new(),
            clauses_of: vec![Vec::new(); formula.variable_count() + 1],
        };
        let Ok(()) = formula.try_for_each_clause(|clause| {
            for literal in clause {
                solver.clauses_of[literal.unsigned_abs() as usize].push(solver.clauses.len());
            }
            solver.clauses.push(clause.to_vec());
            Ok::<(), Infallible>(())
        });
        let mut models = Vec::new();
        let all = (0..solver.clauses.len()).collect();
        solver.search(vec![0; solver.clauses_of.len()], all, &mut models);
        models
    }

    fn search(&self, mut values: Values, mut changed: Vec<usize>, models: &mut Vec<Vec<u32>>) {
        while let Some(clause) = changed.pop() {
            let value =
                |literal: Literal| values[literal.unsigned_abs() as usize] * literal.signum() as i8;
            let mut left = self.clauses[clause].iter().filter(|&&it| value(it) >= 0);
            match (left.next(), left.next()) {
                (None, _) => return,
                (Some(&last), None) if value(last) == 0 => {
                    values[last.unsigned_abs() as usize] = last.signum() as i8;
                    changed.extend(&self.clauses_of[last.unsigned_abs() as usize]);
                }
                _ => {}
            }
        }
        let Some(open) = (1..values.len()).find(|&variable| values[variable] == 0) else {
            let variables = 1..values.len() as u32;
            return models.push(variables.filter(|&it| values[it as usize] > 0).collect());
        };
        for value in [1, -1] {
            values[open] = value;
            self.search(values.clone(), self.clauses_of[open].clone(), models);
        }
    }
}

/// The lines that a listing has for the models.
fn lines_of_models(problem: &Problem) -> Vec<String> {
    let formula = Formula::new(problem).unwrap();
    let mut lines = BTreeSet::new();
    for model in Solver::models(&formula) {
        let path = formula.path(&model).unwrap();
        assert!(path.verdict().is_complete(), "{problem:?}: {path}");
        assert_eq!(problem.check(&path), Ok(()), "{problem:?}: {path}");
        lines.insert(problem.least(&path).to_string());
    }
    lines.into_iter().collect()
}

#[test]
fn the_models_are_the_solutions() {
    let mut solvable = 0;
    for seed in 0..more_cases(300) {
        let problem = constrained_problem(&mut random::stream(31, seed));
        let expected = solutions(&problem);
        if expected.len() <= 100 && problem.board().square_count() <= 16 {
            assert_eq!(lines_of_models(&problem), expected, "{problem:?}");
            solvable += usize::from(!expected.is_empty());
        }
    }
    assert!(solvable >= 40, "{solvable}");
}

#[test]
fn tiny_cycles_and_symmetries_that_the_board_lacks_have_no_model() {
    for words in [
        "1x1 king closed",
        "2x1 wazir closed",
        "3x2 king symmetric:diagonal",
        "3x3-0,0 king symmetric:half-turn",
    ] {
        assert_eq!(lines_of_models(&puzzle(words)), [""; 0], "{words}");
    }
}

#[test]
fn a_model_must_put_each_step_on_one_square() {
    let problem = puzzle("2x1 wazir");
    let error = |model| Formula::new(&problem).unwrap().path(model).unwrap_err();
    assert_eq!(
        error(&[1]).to_string(),
        "the model puts step 2 on 0 squares"
    );
    assert_eq!(
        error(&[1, 2, 3]).to_string(),
        "the model puts step 1 on 2 squares"
    );
    let too_large = Formula::new(&puzzle("41x40 wazir")).unwrap_err();
    assert_eq!(too_large.kind(), ErrorKind::Limit);
}
