//! A count as a sum of terms that a sweep can each count.
//!
//! A symmetric problem has a term for each case of its quotient. For unique tours, Burnside's lemma
//! gives the classes as the mean, over the symmetries that keep the problem, of the tours that each
//! leaves unchanged. There are 1, 2, 4 or 8 of them, so each term counts some eighths.
//!
//! A term is named by the words that it adds to the problem, and then by its case:
//! `wall:2,2-3,4 symmetric:half-turn turned`.

use std::collections::VecDeque;

use crate::engine::frontier::{Graph, TermPart, WHOLE, check_part};
use crate::reduce::quotient::{Cases, Quotient};
use crate::reduce::{Equivalence, Question};
use crate::{Board, Checkpoint, Error, Problem, Puzzle, Shard, Square, Symmetry};

/// The work of a term that demands a further symmetry, beside one that does not.
const SYMMETRIC_WORK: f64 = 0.01;

/// The classes of a problem are divided among its shards in no more subsets than these.
const MOST_SUBSETS: usize = 4096;

/// What a term comes down to.
pub(super) enum Subject {
    Graph(Box<Graph>),
    Known(u64),
}

/// The terms of the whole count, the largest first.
pub(super) fn of(problem: &Problem) -> Vec<TermPart> {
    Subset::whole(problem).terms(problem)
}

/// The terms of a shard, if the problem has classes of more than one tour. A shard must count whole
/// classes, so it gets subsets of the tours that the symmetries do not leave.
pub(super) fn share_of_classes(problem: &Problem, shard: Shard) -> Option<Vec<TermPart>> {
    let whole = Some(Subset::whole(problem)).filter(|whole| whole.group.len() > 1)?;
    let moves = moves_from_the_centre(problem);
    let mut subsets = VecDeque::from([whole]);
    while subsets.len() < MOST_SUBSETS.min(shard.count() as usize)
        && let Some(smaller) = subsets[0].divided(problem.board(), &moves)
    {
        subsets.pop_front();
        subsets.extend(smaller);
    }
    let own = shard.deal(subsets.len() as u64);
    Some(
        own.flat_map(|number| subsets[number as usize].terms(problem))
            .collect(),
    )
}

/// Fails if this part of a checkpoint makes no sense.
pub(super) fn check(problem: &Problem, part: &TermPart) -> Result<(), Error> {
    if *part == TermPart::whole() {
        return Ok(());
    }
    match subject(problem, part)? {
        Subject::Graph(graph) => check_part(&part.part, &graph),
        // An earlier release may have divided what is now seen to be empty.
        Subject::Known(lines) if lines == 0 || part.is_whole_term() => Ok(()),
        Subject::Known(_) => Err(Checkpoint::damaged(&part.to_string())),
    }
}

/// What the term of `part` counts.
pub(super) fn subject(problem: &Problem, part: &TermPart) -> Result<Subject, Error> {
    let damaged = || Checkpoint::damaged(&part.to_string());
    let is_case = |word: &&str| *word == "turned" || word.starts_with("reversed:");
    let (case, words): (Vec<&str>, Vec<&str>) = part.term.split_whitespace().partition(is_case);
    let problem = with_words(problem, &words.join(" ")).ok_or_else(damaged)?;
    let Ok(question) = Question::unrefuted(&problem) else {
        return Ok(Subject::Known(0));
    };
    let Ok(quotient) = Quotient::new(&question) else {
        return Ok(Subject::Known(0));
    };
    let lines = quotient.lines_per_tour();
    let graphs = match quotient.cases() {
        Cases::Tours(tours) => return Ok(Subject::Known(tours.len() as u64 * u64::from(lines))),
        Cases::Graphs(graphs) if graphs.is_empty() => return Ok(Subject::Known(0)),
        Cases::Graphs(graphs) => graphs,
    };
    let source = graphs
        .iter()
        .find(|graph| graph.shape.to_string() == case.join(" "));
    let source = source.ok_or_else(damaged)?;
    let Some(mut graph) = Graph::new(source, lines) else {
        return Ok(Subject::Known(0));
    };
    if source.has_free_ends() {
        graph.use_symmetries(problem.board(), &symmetries_of(&problem));
    }
    Ok(Subject::Graph(Box::new(graph)))
}

/// The problem of a term: with more joins, walls and symmetries, and with every member of a class.
fn with_words(problem: &Problem, words: &str) -> Option<Problem> {
    let is_undirected = problem.is_undirected() || problem.is_unique();
    let mut problem = problem.clone().unique(false).undirected(is_undirected);
    if words.is_empty() {
        return Some(problem);
    }
    let line = format!("puzzle {} {} {words}", problem.board(), problem.piece());
    let Ok(Puzzle::Tour(added)) = line.parse() else {
        return None;
    };
    if added.is_closed() || !added.fixed_steps().is_empty() || !added.waypoints().is_empty() {
        return None;
    }
    for &[one, other] in added.joins() {
        problem = problem.with_join(one, other).ok()?;
    }
    for &[one, other] in added.walls() {
        problem = problem.with_wall(one, other).ok()?;
    }
    Some(
        added
            .symmetries()
            .iter()
            .copied()
            .fold(problem, Problem::with_symmetry),
    )
}

/// The symmetries that keep `problem`, with or without reversal, the identity first.
fn symmetries_of(problem: &Problem) -> Vec<Symmetry> {
    let equivalence = Equivalence::of(problem);
    let mut symmetries: Vec<_> = equivalence
        .motions()
        .iter()
        .map(|motion| motion.symmetry)
        .collect();
    symmetries.dedup();
    symmetries
}

/// The words of the cases of `problem`. One without words stands for anything but graphs.
fn cases_of(problem: &Problem) -> Vec<String> {
    if !problem.symmetries().is_empty()
        && let Ok(question) = Question::new(problem)
        && let Ok(quotient) = Quotient::new(&question)
        && let Cases::Graphs(graphs) = quotient.cases()
    {
        return graphs.iter().map(|graph| graph.shape.to_string()).collect();
    }
    vec![String::new()]
}

/// Every move on the board. Those in the middle come first, since a sweep is widest there.
fn moves_from_the_centre(problem: &Problem) -> Vec<[Square; 2]> {
    let board = problem.board();
    let mut moves = Vec::new();
    for from in board.squares() {
        let targets = problem
            .piece()
            .moves()
            .iter()
            .map(|&leap| from.offset(leap));
        moves.extend(
            targets
                .filter(|&to| from < to && board.contains(to))
                .map(|to| [from, to]),
        );
    }
    moves.retain(|ends| !problem.joins().contains(ends) && !problem.walls().contains(ends));
    moves.sort_by_key(|[from, to]| {
        let across = i64::from(from.x() + to.x() + 1) - i64::from(board.width());
        let down = i64::from(from.y() + to.y() + 1) - i64::from(board.height());
        across * across + down * down
    });
    moves
}

/// The tours that make some moves and avoid others, up to the symmetries that keep those moves.
#[derive(Clone)]
struct Subset {
    joins: Vec<[Square; 2]>,
    walls: Vec<[Square; 2]>,
    group: Vec<Symmetry>,
}

impl Subset {
    fn whole(problem: &Problem) -> Subset {
        let mut group = symmetries_of(problem);
        if !problem.is_unique() {
            group.truncate(1);
        }
        Subset {
            joins: Vec::new(),
            walls: Vec::new(),
            group,
        }
    }

    /// The same classes in smaller subsets: one for each way, up to symmetry, to use the images of
    /// the first of `moves` that is not decided.
    fn divided(&self, board: &Board, moves: &[[Square; 2]]) -> Option<Vec<Subset>> {
        let images = |moves: &[[Square; 2]], symmetries: &[Symmetry]| {
            let mut images = Vec::new();
            for (symmetry, ends) in symmetries
                .iter()
                .flat_map(|by| moves.iter().map(move |ends| (by, ends)))
            {
                let [one, other] = ends.map(|square| symmetry.on(board, square));
                images.push([one.min(other), one.max(other)]);
            }
            images.sort_unstable();
            images.dedup();
            images
        };
        let is_open =
            |ends: &&[Square; 2]| !self.joins.contains(ends) && !self.walls.contains(ends);
        let orbit = images(&[*moves.iter().find(is_open)?], &self.group);
        let mut subsets = Vec::new();
        for bits in 0..1u32 << orbit.len() {
            let is_made = |place: &usize| bits >> place & 1 == 1;
            let made: Vec<_> = (0..orbit.len())
                .filter(is_made)
                .map(|place| orbit[place])
                .collect();
            if self
                .group
                .iter()
                .any(|&symmetry| images(&made, &[symmetry]) < made)
            {
                continue;
            }
            let mut subset = self.clone();
            subset
                .group
                .retain(|&symmetry| images(&made, &[symmetry]) == made);
            subset
                .walls
                .extend(orbit.iter().filter(|ends| !made.contains(ends)));
            subset.joins.extend(made);
            subsets.push(subset);
        }
        Some(subsets)
    }

    /// Burnside's sum for the classes of these tours.
    fn terms(&self, problem: &Problem) -> Vec<TermPart> {
        let joins = self
            .joins
            .iter()
            .map(|[one, other]| format!("join:{one}-{other} "));
        let walls = self
            .walls
            .iter()
            .map(|[one, other]| format!("wall:{one}-{other} "));
        let moves: String = joins.chain(walls).collect();
        let mut parts = Vec::new();
        for alike in self.symmetries_by_effect(problem) {
            let mut words = moves.clone();
            let mut work = 1.0;
            if alike[0] != Symmetry::IDENTITY {
                words += &format!("symmetric:{} ", alike[0]);
                work = SYMMETRIC_WORK;
            }
            let term = with_words(problem, words.trim_end()).expect("these are words of a problem");
            parts.extend(cases_of(&term).iter().map(|case| TermPart {
                eighths: (8 * alike.len() / self.group.len()) as u8,
                term: format!("{words}{case}").trim_end().to_owned(),
                part: WHOLE.to_owned(),
                work,
            }));
        }
        parts
    }

    /// The group in sets of symmetries that leave equally many tours unchanged, because together
    /// with those that `problem` demands they generate conjugate groups.
    fn symmetries_by_effect(&self, problem: &Problem) -> Vec<Vec<Symmetry>> {
        let effect = |symmetry: Symmetry| {
            let generated = Symmetry::group(&[problem.symmetries(), &[symmetry]].concat());
            let conjugate = |by: &Symmetry| {
                let members = generated
                    .iter()
                    .map(|&member| by.inverse().then(member).then(*by));
                let mut members: Vec<Symmetry> = members.collect();
                members.sort_unstable();
                members
            };
            self.group.iter().map(conjugate).min()
        };
        let mut sets: Vec<Vec<Symmetry>> = Vec::new();
        for &symmetry in &self.group {
            match sets
                .iter_mut()
                .find(|set| effect(set[0]) == effect(symmetry))
            {
                Some(set) => set.push(symmetry),
                None => sets.push(vec![symmetry]),
            }
        }
        sets
    }
}
