//! Clause learning, by `batsat`. Trial and error refutes one corner of a large puzzle again for each
//! guess that it has made in another. A learnt clause does that once.

use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, SolverOpts, lbool};

use super::outcome::{Outcome, Solution};
use crate::Error;
use crate::run::WorkMeter;

/// So few literals exclude each other pair by pair.
const MOST_PAIRWISE: usize = 8;

/// The conflicts between two calls of the meter.
const SLICE: u32 = 500;

/// Stops the solver now and then, so that its work can be counted.
struct Pause {
    conflicts_left: u32,
}

impl Callbacks for Pause {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if kind == ClauseKind::Learnt {
            self.conflicts_left = self.conflicts_left.saturating_sub(1);
        }
    }

    fn stop(&self) -> bool {
        self.conflicts_left == 0
    }
}

/// The clauses of a puzzle, and those that have been learnt from them.
pub(crate) struct Learner {
    solver: batsat::Solver<Pause>,
    /// It is always true.
    pub(super) truth: Lit,
    /// For each place of a solution, the values that it may have, each with its literal.
    pub(super) options: Vec<Vec<(usize, Lit)>>,
    /// Room for the clause that is being added.
    clause: Vec<Lit>,
    /// The propagations that a meter has been told of. Each is a step of work.
    counted: u64,
}

impl Learner {
    pub(super) fn new(places: usize) -> Learner {
        let pause = Pause { conflicts_left: 0 };
        let mut solver = batsat::Solver::new(SolverOpts::default(), pause);
        let truth = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![truth]);
        Learner {
            solver,
            truth,
            options: vec![Vec::new(); places],
            clause: Vec::new(),
            counted: 0,
        }
    }

    /// A new literal. If it has a `preferred` value, the search always tries that first.
    pub(super) fn literal(&mut self, preferred: Option<bool>) -> Lit {
        let first = preferred.map_or(lbool::UNDEF, lbool::new);
        Lit::new(self.solver.new_var(first, true), true)
    }

    /// Demands that one of the literals be true.
    pub(super) fn any(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(literals);
        if !self.clause.contains(&self.truth) {
            self.solver.add_clause_reuse(&mut self.clause);
        }
    }

    pub(super) fn exactly_one(&mut self, literals: &[Lit]) {
        self.any(literals.iter().copied());
        self.at_most_one(literals);
    }

    /// Many literals are laid out as a table, of which one row and one column may be used (Chen).
    fn at_most_one(&mut self, literals: &[Lit]) {
        if literals.len() <= MOST_PAIRWISE {
            for (place, &one) in literals.iter().enumerate() {
                for &other in &literals[..place] {
                    self.any([!one, !other]);
                }
            }
            return;
        }
        let width = literals.len().isqrt();
        let [rows, columns] = [literals.len().div_ceil(width), width]
            .map(|count| Vec::from_iter((0..count).map(|_| self.literal(None))));
        for (place, &literal) in literals.iter().enumerate() {
            self.any([!literal, rows[place / width]]);
            self.any([!literal, columns[place % width]]);
        }
        self.at_most_one(&rows);
        self.at_most_one(&columns);
    }

    /// Without any one literal, another is true. No three are.
    pub(super) fn exactly_two(&mut self, literals: &[Lit]) {
        if literals.is_empty() {
            self.any([]);
        }
        for (first, &one) in literals.iter().enumerate() {
            self.any(
                literals[..first]
                    .iter()
                    .chain(&literals[first + 1..])
                    .copied(),
            );
            for (second, &other) in literals[..first].iter().enumerate() {
                for &third in &literals[..second] {
                    self.any([!one, !other, !third]);
                }
            }
        }
    }

    /// Looks for a solution that `is_wanted`. No solution is found twice.
    pub(super) fn search(
        &mut self,
        is_wanted: &dyn Fn(&[usize]) -> bool,
        most_work: u64,
        meter: &mut WorkMeter,
    ) -> Result<Outcome, Error> {
        let deadline = meter.spent().saturating_add(most_work);
        while meter.spent() < deadline {
            self.solver.cb_mut().conflicts_left = SLICE;
            let answer = self.solver.solve_limited(&[]);
            let done = self.solver.num_propagations();
            meter.add((done - std::mem::replace(&mut self.counted, done)) as usize + 1)?;
            if answer == lbool::FALSE {
                return Ok(Outcome::Impossible);
            }
            if answer == lbool::TRUE {
                let solution = self.take_solution();
                if is_wanted(&solution) {
                    return Ok(Outcome::Found(solution));
                }
            }
        }
        Ok(Outcome::Undecided)
    }

    /// The solution that was just found, which is then ruled out.
    fn take_solution(&mut self) -> Solution {
        let is_true = |option: &&(usize, Lit)| self.solver.value_lit(option.1) == lbool::TRUE;
        let taken = |options: &Vec<_>| *options.iter().find(is_true).expect("one is true");
        let (solution, literals): (Solution, Vec<Lit>) = self.options.iter().map(taken).unzip();
        self.any(literals.into_iter().map(|literal| !literal));
        solution
    }
}
