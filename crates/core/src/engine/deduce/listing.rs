//! Lists the tours through clues: the search as searchers that take turns, how it is dealt to
//! shards, and its words in a checkpoint.

use fastrand::Rng;

use super::fact::{Conflict, Fact};
use super::outcome::Solution;
use super::search::find;
use super::solver::{Rules, Solver};
use super::tour::{Clues, Graph, tour_solver};
use crate::reduce::moves::path_through;
use crate::reduce::{Equivalence, Question};
use crate::run::turns::{self, SLICE_BYTES, Search};
use crate::run::{
    Backtracker, Batch, Ended, Job, Position, Request, Trail, Tree, Visit, WorkMeter, finish_with,
};
use crate::{Checkpoint, Error, Notation, Shard, Square, random};

/// The most work, about half a second on a small board, that a listing spends on learning where to
/// look, and what each square adds to it.
const TRIAL_WORK: u64 = 1 << 22;
const TRIAL_WORK_A_SQUARE: u64 = 1 << 10;

/// The work of a slice: a millisecond or two.
const SLICE_WORK: usize = 1 << 15;

/// About how many parts a shard gets.
const PARTS_PER_SHARD: u64 = 32;

/// The dead ends that may follow a solution before the dear rules are taken up again.
const PATIENCE: u32 = 32;

/// Lists the solutions of a question that fixes at least one step.
pub(crate) fn list(question: &Question<'_>, request: Request<'_>) -> Result<Ended, Error> {
    let graph = Graph::through_clues(question)?;
    let Some(solver) = prepare(&graph, &Clues::new(question)) else {
        return finish_with(0.into(), request);
    };
    let listing = StepListing {
        question,
        squares: question.board.squares().collect(),
        equivalence: question.equivalence(),
        solver,
    };
    turns::list(&listing, request)
}

/// A solver for the root of the tree, unless there is no solution. A listing cannot restart, so it
/// learns where to look from a search that can.
fn prepare<'a>(graph: &'a Graph, clues: &Clues) -> Option<Box<dyn Solver + 'a>> {
    let mut solver = tour_solver(graph, clues, clues.style(graph)).ok()?;
    let most_work = TRIAL_WORK + TRIAL_WORK_A_SQUARE * graph.square_count() as u64;
    let meter = &mut WorkMeter::limited(most_work);
    if let Ok(found) = find(&mut *solver, &mut random::stream(0, 0), meter) {
        solver.prefer(&found?);
    }
    solver.deduce(Rules::Search).ok()?;
    Some(solver)
}

/// A solver that is saved before each answer.
struct Node<'a> {
    solver: Box<dyn Solver + 'a>,
    depth: usize,
    /// While it lasts, solutions are taken to be so many that the dear rules do not pay.
    patience: u32,
}

impl Position for Node<'_> {
    type Choice = Fact;
    type Mark = usize;
    type Conflict = Conflict;

    fn mark(&self) -> usize {
        self.depth
    }

    fn undo(&mut self, mark: usize) {
        for _ in mark..self.depth {
            self.solver.restore();
        }
        self.depth = mark;
    }

    fn decide(&mut self, fact: Fact, holds: bool) -> Result<(), Conflict> {
        self.solver.save();
        self.depth += 1;
        self.solver.assume(fact, holds)?;
        let rules = match self.patience {
            0 => Rules::Search,
            _ => Rules::QuickSearch,
        };
        self.solver.deduce(rules)
    }
}

struct Searcher<'a> {
    tree: Backtracker<Node<'a>>,
    /// That of the node visited last, if it is one.
    solution: Option<Solution>,
    rng: Rng,
}

impl Tree for Searcher<'_> {
    type Choice = Fact;

    fn visit(&mut self) -> Visit<Fact> {
        let outcome = self.tree.catch_up();
        let node = &mut self.tree.position;
        if outcome.is_err() {
            node.patience = node.patience.saturating_sub(1);
            return Visit::DeadEnd;
        }
        self.solution = node.solver.solution();
        if self.solution.is_none() {
            return Visit::Choice(node.solver.guess(&mut self.rng));
        }
        node.patience = PATIENCE;
        Visit::Solution
    }

    fn trail(&mut self) -> &mut Trail<Fact> {
        &mut self.tree.trail
    }
}

struct StepListing<'a> {
    question: &'a Question<'a>,
    /// In reading order.
    squares: Vec<Square>,
    equivalence: Equivalence<'a>,
    /// Every searcher begins with a copy.
    solver: Box<dyn Solver + 'a>,
}

impl Job for StepListing<'_> {
    type Part = Trail<Fact>;

    fn deal(&self, shard: Shard) -> Vec<Trail<Fact>> {
        let depth = if shard == Shard::WHOLE {
            0
        } else {
            (PARTS_PER_SHARD * u64::from(shard.count())).ilog2()
        };
        let part = |answers| self.begin(Trail::default()).part(answers, depth);
        shard.deal(1 << depth).filter_map(part).collect()
    }

    /// `steps +5@1,2 ?0,0>1,2`
    fn write(&self, trail: &Trail<Fact>, lines: &mut Vec<String>) {
        lines.push(format!("steps{}", trail.write(|fact| self.name(fact))));
    }

    fn read(&self, line: &str) -> Result<Trail<Fact>, Error> {
        let mut words = line.split(' ');
        match words.next() {
            Some("steps") => Trail::read(words, |name| self.named(name)),
            _ => Err(Checkpoint::damaged(line)),
        }
    }
}

impl<'a> Search for StepListing<'a> {
    type Searcher = Searcher<'a>;

    fn most_searchers(&self) -> usize {
        ((1 << 16) / self.squares.len()).clamp(2, 16)
    }

    fn begin(&self, trail: Trail<Fact>) -> Searcher<'a> {
        let root = Node {
            solver: self.solver.fork(),
            depth: 0,
            patience: 0,
        };
        Searcher {
            tree: Backtracker::new(root, trail),
            solution: None,
            rng: random::stream(0, 0),
        }
    }

    fn advance(&self, searcher: &mut Searcher<'a>, batch: &mut Batch) -> bool {
        let mut work = 0;
        while work < SLICE_WORK && batch.bytes().len() < SLICE_BYTES {
            let visit = searcher.visit();
            work += searcher.tree.position.solver.take_work() + 1 + self.squares.len() / 16;
            if let Visit::Choice(fact) = visit {
                searcher.tree.branch(fact);
                continue;
            }
            if let Some(solution) = searcher.solution.take() {
                self.write_if_least(&solution, batch);
            }
            if !searcher.tree.backtrack() {
                return false;
            }
        }
        true
    }

    fn split(&self, searcher: &mut Searcher<'a>) -> Option<Trail<Fact>> {
        searcher.tree.trail.split()
    }

    fn left(&self, searcher: &Searcher<'a>) -> Trail<Fact> {
        searcher.tree.trail.clone()
    }
}

impl StepListing<'_> {
    fn write_if_least(&self, solution: &[usize], batch: &mut Batch) {
        let route: Vec<Square> = solution.iter().map(|&at| self.squares[at]).collect();
        let path = path_through(self.question.board, self.question.piece(), &route);
        if !self.equivalence.merges_paths() || self.equivalence.least(&path).as_ref() == Some(&path)
        {
            let mut line = Vec::new();
            path.write_line(&mut line);
            batch.push(&line);
        }
    }

    fn name(&self, fact: Fact) -> String {
        match fact {
            Fact::Step { step, square } => format!("{}@{}", step + 1, self.squares[square]),
            Fact::Move([one, other]) => format!("{}>{}", self.squares[one], self.squares[other]),
            _ => unreachable!("the guesses about a tour are steps and moves"),
        }
    }

    fn named(&self, name: &str) -> Option<Fact> {
        let board = self.question.board;
        let number = |name| board.rank(Notation::parse(name, board.height()).ok()?.0);
        if let Some((one, other)) = name.split_once('>') {
            return Some(Fact::move_between(number(one)?, number(other)?));
        }
        let (step, square) = name.split_once('@')?;
        let step = step.parse::<usize>().ok()?.checked_sub(1)?;
        let square = number(square)?;
        (step < self.squares.len()).then_some(Fact::Step { step, square })
    }
}
