//! The sweep in any order of the squares. The front door's tests compare it with the plain search.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::*;
use crate::reduce::Question;
use crate::reduce::quotient::{Cases, Quotient};
use crate::run::{Job, Request, Runner};
use crate::testing::{more_cases, pick, problem};
use crate::{Board, Count, Error, Problem, Progress, Run, Shard, Square, Symmetry, random, tours};

fn first_graph(problem: &Problem) -> Graph {
    let question = Question::new(problem).unwrap();
    let quotient = Quotient::new(&question).unwrap();
    let Cases::Graphs(graphs) = quotient.cases() else {
        panic!("the problem can be swept")
    };
    Graph::new(&graphs[0], quotient.lines_per_tour()).unwrap()
}

struct OneTerm;

impl Job for OneTerm {
    type Part = TermPart;

    fn deal(&self, _: Shard) -> Vec<TermPart> {
        vec![TermPart::whole()]
    }

    fn write(&self, part: &TermPart, lines: &mut Vec<String>) {
        lines.push(part.to_string());
    }

    fn read(&self, line: &str) -> Result<TermPart, Error> {
        line.parse()
    }
}

/// The total that `work` comes to, if it says that it has counted the term.
fn total(work: impl FnOnce(&mut Runner<'_, TermPart>) -> bool) -> Option<Count> {
    let run = Run::new().threads(2);
    let watch = &mut |_: &Progress<'_>| ControlFlow::Continue(());
    let mut runner = Runner::begin(&OneTerm, Request::unsaved(&run, watch)).unwrap();
    work(&mut runner).then(|| runner.finish().unwrap().total)
}

#[test]
fn any_order_of_the_squares_gives_the_same_count() {
    let mut widest = 0;
    let closed = |board| problem(board, "knight").closed(true);
    for (problem, cycles) in [
        (problem("5x5", "hop"), 12_400),
        (closed("6x5"), 8),
        (closed("6x6").with_symmetry(Symmetry::HALF_TURN), 78),
    ] {
        let mut graph = first_graph(&problem);
        if !problem.is_closed() {
            graph.use_symmetries(problem.board(), &Vec::from_iter(Symmetry::all()));
        }
        for seed in 0..6 {
            let mut order: Vec<usize> = (0..graph.squares.len()).collect();
            random::shuffle(&mut random::stream(8, seed), &mut order);
            let plan = SweepPlan::in_this_order(graph.reordered(&order), SweepPlan::MOST_STATES)
                .unwrap()
                .unwrap();
            widest = widest.max(plan.slots.width);
            let counted = total(|runner| count(&plan, runner, false).is_ok());
            assert_eq!(counted, Some(cycles.into()));
        }
    }
    assert!(widest > 16, "no state took two words");
}

#[test]
fn joined_halves_count_what_the_whole_sweep_does() {
    let run = Run::new().route(1);
    let mut joined = 0;
    for seed in 0..more_cases(150) {
        let rng = &mut random::stream(9, seed);
        let problem = kept_by_a_half_turn(rng);
        let Some(graph) = Question::unrefuted(&problem).ok().and_then(|question| {
            let Cases::Graphs(graphs) = Quotient::new(&question).ok()?.cases() else {
                return None;
            };
            Graph::new(graphs.first()?, 1)
        }) else {
            continue;
        };
        if let Some(by_halves) = total(|runner| count_by_halves(&graph, runner).unwrap()) {
            let whole = tours::count(&problem, &run, &mut |_| ControlFlow::Continue(()));
            joined += u32::from(whole != Ok(Count::default()));
            assert_eq!(Ok(by_halves), whole, "{problem:?}");
        }
    }
    assert!(joined >= 20, "{joined}");
}

/// A closed problem with holes, walls and joins that a half turn keeps.
fn kept_by_a_half_turn(rng: &mut Rng) -> Problem {
    let (piece, width, height) = pick(
        rng,
        &[
            ("knight", 6, 6),
            ("knight", 5, 8),
            ("knight", 10, 3),
            ("king", 5, 5),
            ("hex", 5, 6),
            ("wazir", 7, 7),
            ("0,1+1,2", 4, 6),
        ],
    );
    let turned = |square| Symmetry::HALF_TURN.square(square, width, height);
    let any_square = |rng: &mut Rng| Square::new(rng.u32(..width) as i32, rng.u32(..height) as i32);
    let mut holes = Vec::new();
    for _ in 0..rng.u32(..3) / 2 {
        let hole = any_square(rng);
        holes.extend([hole, turned(hole)]);
    }
    if piece == "wazir" {
        holes.extend([Square::new(0, 0), Square::new(6, 6), Square::new(3, 3)]);
        holes.extend([Square::new(1, 0), Square::new(5, 6)]);
    }
    holes.sort_unstable();
    holes.dedup();
    let board = Board::with_holes(width, height, holes).unwrap();
    let mut problem = Problem::new(board, piece.parse().unwrap()).closed(true);
    for _ in 0..rng.u32(..3) {
        let from = any_square(rng);
        let to = from.offset(pick(rng, problem.piece().moves()));
        let ways_to_add = [Problem::with_wall, Problem::with_join];
        let add = pick(rng, &ways_to_add);
        let added = add(problem.clone(), from, to);
        let added = added.and_then(|added| add(added, turned(from), turned(to)));
        problem = added.unwrap_or(problem);
    }
    problem
}

#[test]
fn seeds_give_other_orders() {
    let graph = first_graph(&problem("6x7", "knight").closed(true));
    // Mirror images of an order give the same graph, and would confirm little.
    let numbered = |seed| {
        let planned = SweepPlan::to_count(&graph, seed, &mut || ControlFlow::Continue(()));
        planned.unwrap().unwrap().unwrap().graph.neighbours
    };
    assert!((1..4).all(|seed| numbered(seed) != numbered(0)));
}
