//! Deductions and conflicts in words that a player can check on the grid.

mod stars;

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::clue::Clue;
use super::encoding::{Encoding, Game};
use crate::engine::deduce::{
    Bounds, Cause, Conflict, Deduction, Explanation, Fact, Few, Gap, Line, RouteList,
};
use crate::{Notation, Square};

/// The reason of a hint that no rule gives.
pub(super) const BY_TRIAL: &str = "no rule helps here, but if you try anything else you get stuck";

/// Puts things into words, and keeps the squares that the words point at.
pub(super) struct Wording<'a> {
    /// Those of the board, in reading order.
    squares: &'a [Square],
    height: u32,
    notation: Notation,
    /// What is written in the grid.
    written: &'a [Fact],
    /// The region of each square, in a Star Battle that has them.
    regions: &'a [u8],
    /// The squares that are numbered in their order, as in Zip.
    stops: Vec<usize>,
    mentioned: RefCell<BTreeSet<Square>>,
}

impl<'a> Wording<'a> {
    pub(super) fn new(squares: &'a [Square], height: u32, notation: Notation) -> Wording<'a> {
        Wording {
            squares,
            height,
            notation,
            written: &[],
            regions: &[],
            stops: Vec::new(),
            mentioned: RefCell::default(),
        }
    }

    /// For a puzzle with what is written in it, so that a number points at its square.
    pub(super) fn of(encoding: &'a Encoding, notation: Notation) -> Wording<'a> {
        let stops = match &encoding.game {
            Game::Tour { graph, .. } => encoding.clues.stops(graph),
            _ => None,
        };
        Wording {
            written: &encoding.clues.facts,
            regions: encoding.regions(),
            stops: stops.unwrap_or_default(),
            ..Wording::new(&encoding.squares, encoding.size[1], notation)
        }
    }

    pub(super) fn with_regions(self, regions: &'a [u8]) -> Wording<'a> {
        Wording { regions, ..self }
    }

    /// The entry and the reason for crosses that have one cause.
    pub(super) fn crosses(&self, alike: &[Deduction]) -> [String; 2] {
        let squares = list(alike.iter().map(|deduction| self.subject(deduction.fact)));
        [format!("Cross out {squares}"), self.reason(&alike[0])]
    }

    /// The squares that have been named, by themselves, their step or their line, since the last
    /// call.
    pub(super) fn take_mentioned(&self) -> Vec<Square> {
        self.mentioned.take().into_iter().collect()
    }

    fn mention(&self, squares: impl IntoIterator<Item = Square>) {
        self.mentioned.borrow_mut().extend(squares);
    }

    /// The number of a known step.
    fn known(&self, wanted: usize) -> usize {
        self.mention(self.written.iter().find_map(|fact| match *fact {
            Fact::Step { step, square } if step == wanted => Some(self.squares[square]),
            _ => None,
        }));
        wanted + 1
    }

    /// A waypoint, by the number that the grid shows.
    fn waypoint(&self, square: usize) -> String {
        let name = self.square(square);
        match self.stops.iter().position(|&stop| stop == square) {
            Some(place) => (place + 1).to_string(),
            None => format!("the waypoint {name}"),
        }
    }

    /// What to write, as the beginning of a sentence.
    pub(super) fn entry(&self, fact: Fact) -> String {
        let ascii = self.statement(fact);
        ascii[..1].to_ascii_uppercase() + &ascii[1..]
    }

    /// The premises, and then the last reason.
    pub(super) fn argument(&self, explanation: &Explanation) -> String {
        let reason = self.reason(&explanation.conclusion);
        if explanation.premises.is_empty() {
            return reason;
        }
        let premises: Vec<String> = (explanation.premises)
            .chunk_by(is_one_clause)
            .map(|alike| self.premise(alike))
            .collect();
        format!("{}; and then {reason}", premises.join("; "))
    }

    pub(super) fn conflict(&self, conflict: Conflict) -> String {
        let at = |square| self.square(square);
        match conflict {
            Conflict::NoSquare { step } => format!("no square is left for step {}", step + 1),
            Conflict::NoStep(square) => format!("no step is left for {}", at(square)),
            Conflict::DeadEnd(square) => format!("the path gets stuck at {}", at(square)),
            Conflict::TooManyMoves(square) => format!("{} gets a move too many", at(square)),
            Conflict::Loop(square) => format!("the path closes too early at {}", at(square)),
            Conflict::WrongOrder(square) => {
                format!("the numbers get out of order at {}", at(square))
            }
            Conflict::CutOff(square) => format!("squares get cut off at {}", at(square)),
            Conflict::NoFreeSquare(line) => format!("{} has no safe square", self.line(line)),
            Conflict::NoRoom(units) => {
                format!(
                    "too little room is left for the stars of {}",
                    self.units(units)
                )
            }
            Conflict::StarNotFree(square) => {
                format!("a star would stand on {}, which is ruled out", at(square))
            }
            Conflict::QueenNotSafe(square) => {
                let square = at(square);
                format!("a queen would stand on {square}, which is attacked or blocked")
            }
        }
    }

    fn square(&self, number: usize) -> String {
        self.name(self.squares[number])
    }

    fn name(&self, square: Square) -> String {
        self.mention([square]);
        self.notation.name(square, self.height)
    }

    fn squares(&self, numbers: &[u16]) -> String {
        list(numbers.iter().map(|&number| self.square(number.into())))
    }

    fn line(&self, line: Line) -> String {
        self.mention(self.squares.iter().copied().filter(|square| {
            [
                Line::Row(square.y() as usize),
                Line::Column(square.x() as usize),
            ]
            .contains(&line)
        }));
        let in_chess = |x, y| (self.notation).name(Square::new(x as i32, y as i32), self.height);
        let first = usize::from(self.notation == Notation::RowColumn);
        match (line, self.notation) {
            (Line::Row(y), Notation::Chess) => format!("rank {}", &in_chess(0, y)[1..]),
            (Line::Column(x), Notation::Chess) => {
                format!("file {}", in_chess(x, 0).trim_end_matches(char::is_numeric))
            }
            (Line::Row(y), _) => format!("row {}", y + first),
            (Line::Column(x), _) => format!("column {}", x + first),
        }
    }

    fn statement(&self, fact: Fact) -> String {
        let at = |square| self.square(square);
        match fact {
            Fact::Step { step, square } => format!("step {} goes on {}", step + 1, at(square)),
            Fact::Move([one, other]) => format!("the path joins {} and {}", at(one), at(other)),
            Fact::InGap { square, gap } => format!("{} lies {}", at(square), self.between(gap)),
            Fact::Queen { .. } => format!("a queen goes on {}", self.subject(fact)),
            Fact::Star(square) => format!("a star goes on {}", at(square)),
        }
    }

    /// The square that a fact is about.
    fn subject(&self, fact: Fact) -> String {
        match fact {
            Fact::Step { square, .. } | Fact::InGap { square, .. } | Fact::Move([square, _]) => {
                self.square(square)
            }
            Fact::Star(square) => self.square(square),
            Fact::Queen { row, column } => self.name(Square::new(column as i32, row as i32)),
        }
    }

    /// Deductions by one rule, as one clause.
    fn premise(&self, alike: &[Deduction]) -> String {
        let first = &alike[0];
        let subjects = || alike.iter().map(|deduction| self.subject(deduction.fact));
        match (first.cause, first.fact) {
            (
                Cause::NoMoveToSpare {
                    square,
                    ways,
                    unfit,
                },
                _,
            ) => format!(
                "{} must be joined to {}, as it has no other way left{}",
                self.square(square),
                self.squares(ways.named().unwrap_or_default()),
                self.but_for(unfit)
            ),
            (Cause::Routes(routes), Fact::InGap { .. }) if first.holds => {
                let all = self.all_routes(routes, ["passes", "pass"]);
                format!(
                    "{all} {}, which no other gap can then use",
                    list(subjects())
                )
            }
            (Cause::Routes(routes), Fact::InGap { .. }) => {
                let all = self.all_routes(routes, ["misses", "miss"]);
                format!("{all} {}", list(subjects()))
            }
            (_, Fact::Queen { .. }) if !first.holds => {
                format!("cross out {}, as {}", list(subjects()), self.reason(first))
            }
            (_, Fact::Move([one, other])) if !first.holds => {
                let [one, other] = [one, other].map(|square| self.square(square));
                format!(
                    "{one} cannot be joined to {other}, as {}",
                    self.reason(first)
                )
            }
            _ => format!("{}, as {}", self.statement(first.fact), self.reason(first)),
        }
    }

    fn reason(&self, deduction: &Deduction) -> String {
        let at = |square| self.square(square);
        match deduction.cause {
            Cause::OnlySquareInReach(known) => {
                format!(
                    "no other empty square is {}",
                    self.distances(deduction.fact, known)
                )
            }
            Cause::OnlyStepInReach(known) => self.only_step(known, "reach"),
            Cause::OnlySquare(known) => {
                format!("every route {} puts it there", self.span(known))
            }
            Cause::OnlyStep(known) => self.only_step(known, "get in and out of"),
            Cause::Consecutive => "their steps follow each other".to_owned(),
            Cause::NoMoveToSpare {
                square,
                ways,
                unfit,
            } if ways.count() == 1 => {
                format!(
                    "{} has only one way left{}",
                    at(square),
                    self.but_for(unfit)
                )
            }
            Cause::NoMoveToSpare { square, unfit, .. } => {
                format!(
                    "{} has only two ways left, one in and one out{}",
                    at(square),
                    self.but_for(unfit)
                )
            }
            Cause::OnlyLink => {
                "there is no other way between two parts that are still to be visited".to_owned()
            }
            Cause::Loop => "that would close a loop".to_owned(),
            Cause::EarlyFinish => "that would finish the path too early".to_owned(),
            Cause::WrongOrder { waypoints } => {
                let [one, other] = waypoints.map(|square| self.waypoint(square));
                format!("that would link {one} with {other}, out of order")
            }
            Cause::NoWaypointAhead { waypoint } => format!(
                "the line from {} could not reach the number that it needs that way",
                self.waypoint(waypoint)
            ),
            Cause::CutsOff => "that would cut some squares off".to_owned(),
            Cause::Routes(routes) => {
                format!("{} it there", self.all_routes(routes, ["puts", "put"]))
            }
            Cause::ForcesMoves { moves, conflict } => {
                let forced = match moves.named() {
                    Some([]) => "then".to_owned(),
                    Some(moves) => format!("that forces {}, after which", self.moves(moves)),
                    None => "that forces a long chain of moves, after which".to_owned(),
                };
                format!("{forced} {}", self.conflict(conflict))
            }
            Cause::Stars(cause) => self.star_reason(cause),
            Cause::OnlyInLine(line) => format!("{} has no other safe square", self.line(line)),
            Cause::AttacksLine(line) => {
                let line = self.line(line);
                format!("a queen there would attack all that is left of {line}")
            }
            Cause::ForcesQueens { squares, line } => {
                let squares = squares.named().unwrap_or_default();
                let queens = if squares.len() == 1 { "one" } else { "queens" };
                format!(
                    "a queen there would force {queens} on {}, and leave {} no safe square",
                    self.squares(squares),
                    self.line(line)
                )
            }
        }
    }

    fn only_step(&self, known: Bounds, verb: &str) -> String {
        if known.before.or(known.after).is_none() {
            return "no other step fits that square".to_owned();
        }
        let span = self.span(known);
        format!("only the route {span} can {verb} that square, and only with that step")
    }

    /// Why some neighbours that seem free are no ways of a square.
    fn but_for(&self, unfit: Few<u16>) -> String {
        let neighbours = match unfit.named() {
            Some([]) => return String::new(),
            Some(squares) => self.squares(squares),
            None => "its other neighbours".to_owned(),
        };
        format!(" ({neighbours} cannot hold a step next to its own)")
    }

    /// `r1c1-r1c2 and r2c1-r3c1`
    fn moves(&self, moves: &[[u16; 2]]) -> String {
        let name = |ends: &[u16; 2]| ends.map(|end| self.square(end.into())).join("-");
        list(moves.iter().map(name))
    }

    /// `2 moves from 5 and one move from 8`
    fn distances(&self, fact: Fact, known: Bounds) -> String {
        let Fact::Step { step, .. } = fact else {
            unreachable!("only a step has a distance");
        };
        // The steps of a closed tour run round.
        let count = self.squares.len();
        let before = known
            .before
            .map(|at| ((step + count - at) % count, self.known(at)));
        let after = known
            .after
            .map(|at| ((at + count - step) % count, self.known(at)));
        let away = |(moves, known)| match moves {
            1 => format!("one move from {known}"),
            _ => format!("{moves} moves from {known}"),
        };
        match (before, after) {
            (Some((1, before)), Some((1, after))) => {
                format!("one move from both {before} and {after}")
            }
            (None, None) => "in reach of the known steps".to_owned(),
            _ => list(before.into_iter().chain(after).map(away)),
        }
    }

    fn bounds(&self, gap: Gap) -> Bounds {
        let steps = gap.steps();
        Bounds {
            before: steps.start.checked_sub(1),
            after: Some(steps.end).filter(|&end| end < self.squares.len()),
        }
    }

    fn between(&self, gap: Gap) -> String {
        format!("on the route {}", self.span(self.bounds(gap)))
    }

    /// `both routes from 5 to 9 that pass r1c1 have`, with the singular or the plural of a verb.
    fn all_routes(&self, routes: RouteList, verb: [&str; 2]) -> String {
        let is_plural = routes.count > 1;
        let inflected = |verb: [&str; 2]| verb[usize::from(is_plural)].to_owned();
        let mut conditions = Vec::new();
        let pass = inflected(["passes", "pass"]);
        match routes.passing.named() {
            Some([]) => {}
            Some(squares) => conditions.push(format!(
                "{pass} {} (which no other gap reaches)",
                self.squares(squares)
            )),
            None => conditions.push(format!("{pass} every square which no other gap reaches")),
        }
        let leave = inflected(["leaves", "leave"]);
        match routes.sparing.named() {
            Some([]) => {}
            Some(gaps) => {
                let gaps = list(gaps.iter().map(|&gap| self.span(self.bounds(gap))));
                conditions.push(format!("{leave} a way {gaps}"));
            }
            None => conditions.push(format!("{leave} every other gap a way")),
        }
        let all = match routes.count {
            1 => "the only route".to_owned(),
            2 => "both routes".to_owned(),
            count => format!("all {count} routes"),
        };
        let that = if conditions.is_empty() { "" } else { " that " };
        let span = self.span(self.bounds(routes.gap));
        format!("{all} {span}{that}{} {}", list(conditions), inflected(verb))
    }

    /// `from 5 to 9`
    fn span(&self, known: Bounds) -> String {
        match [known.before, known.after].map(|step| step.map(|step| self.known(step))) {
            [Some(before), Some(after)] => format!("from {before} to {after}"),
            [Some(before), None] => format!("from {before} to the end"),
            [None, Some(after)] => format!("from the start to {after}"),
            [None, None] => "over the board".to_owned(),
        }
    }
}

/// Whether two deductions in a row are told in one clause.
fn is_one_clause(one: &Deduction, other: &Deduction) -> bool {
    let are_in_gaps = matches!(
        [one.fact, other.fact],
        [Fact::InGap { .. }, Fact::InGap { .. }]
    );
    match (one.cause, other.cause) {
        (Cause::NoMoveToSpare { .. }, _) => one.cause == other.cause,
        (Cause::AttacksLine(_) | Cause::ForcesQueens { .. }, _) => one.cause == other.cause,
        _ => are_in_gaps && one.cause == other.cause && one.holds == other.holds,
    }
}

/// A clue, with its squares called what `name` calls them.
pub(super) fn name(clue: Clue, name: impl Fn(Square) -> String) -> String {
    match clue {
        Clue::Step(step, square) => format!("step {step} on {}", name(square)),
        Clue::Waypoint(square) => format!("the waypoint {}", name(square)),
        Clue::Join(one, other) => format!("the join {}-{}", name(one), name(other)),
        Clue::Queen(square) => format!("the queen on {}", name(square)),
        Clue::Star(square) => format!("the star on {}", name(square)),
        Clue::Cross(square) => format!("the cross on {}", name(square)),
    }
}

/// `a`, `a and b`, or `a, b and c`.
pub(super) fn list(items: impl IntoIterator<Item = String>) -> String {
    match &Vec::from_iter(items)[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        items => items.concat(),
    }
}
