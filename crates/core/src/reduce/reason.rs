//! Why a problem has no solution, in words that a reader can check on the board.

use std::fmt;

use super::queens_cause::QueensCause;
use super::quotient::obstacle::Obstacle;
use super::stars::StarsCause;
use crate::{Piece, Square, Symmetry};

/// A proof that a problem has no solution. It prints as a sentence with squares as `x,y`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    cause: Box<Cause>,
    /// The walls and joins that the proof rests on.
    grounds: Vec<MoveConstraint>,
}

/// The kinds of argument that a [`Reason`] can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReasonKind {
    /// The constraints contradict each other.
    Contradiction,
    /// The colours of the squares do not fit the steps.
    Colours,
    /// The piece cannot get from some square to another, or not in time.
    Unreachable,
    /// There are more dead ends than a tour has ends.
    DeadEnds,
    /// The moves that squares or steps are forced to make lead to a clash.
    ForcedMoves,
    /// The tour would have to cross itself, and the piece cannot.
    Crossing,
    /// No solution on this board can have the symmetry.
    Symmetry,
    /// A search of every possibility, or a computation that stands for one, found none.
    Search,
}

/// A move that is forbidden or required.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveConstraint {
    Wall([Square; 2]),
    Join([Square; 2]),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    TwoSquares(usize, [Square; 2]),
    TwoSteps([usize; 2], Square),
    WallOnJoin([Square; 2]),
    /// A wall stands between these fixed steps, which follow each other.
    WallBetween([usize; 2]),
    /// This step is on the first square, and neither step beside it can be on the second.
    NoRoomToJoin(usize, [Square; 2]),
    /// More than two joins meet on this square.
    ThreeJoins(Square),
    /// The joins alone close a loop through this square.
    JoinsLoop(Square),
    /// The fixed steps put the second of these waypoints before the first.
    OutOfOrder([Square; 2]),
    /// Two ways of the tour, each from one square to another, cannot keep clear of each other.
    Crossing([[Square; 2]; 2]),
    BoardLacks(Symmetry),
    Symmetry(Obstacle),
    TooSmallToClose,
    EndsApart([Square; 2]),
    TooFar([(usize, Square); 2]),
    /// The piece changes colour with every move. The counts are of dark and of light squares.
    Colours(Piece, [usize; 2], Clash),
    KeepsColour(Piece, [Square; 2]),
    /// A knight on four rows, or else columns: an end on an inner one, or else a closed tour.
    FourLines {
        are_rows: bool,
        end: Option<Square>,
    },
    Unreachable([Square; 2]),
    /// There are more dead ends than free ends.
    DeadEnds {
        dead_ends: Vec<DeadEnd>,
        is_closed: bool,
    },
    /// Forced moves leave this square too few neighbours.
    Starved(Square),
    /// Forced moves lead through this square, and any other on which the tour might have ended.
    NoEnd(Square),
    /// Forced moves close a loop through this square.
    Loop(Square),
    /// Forced moves lead from the first square to the last through this one.
    Shortcut(Square),
    /// These squares need more moves than their neighbours can give.
    Crowded(Vec<Square>),
    /// No step can land on this square.
    NoStep(Square),
    /// This step can land on no square.
    NoSquare(usize),
    /// No 2-factor has these squares in one cycle.
    Unjoinable([Square; 2]),
    /// Even the lightest tree over the squares outweighs a tour.
    Weights,
    Exhausted,
    Queens(QueensCause),
    Stars(StarsCause),
}

/// What the colours of the squares rule out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Clash {
    AnyTour,
    ClosedTour,
    Step {
        step: usize,
        square: Square,
        is_dark: bool,
    },
    Steps {
        steps: [(usize, Square); 2],
        are_alike: bool,
    },
}

/// Squares that can be reached through one gate only, so that a tour must start or end among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeadEnd {
    pub(crate) square: Square,
    pub(crate) size: usize,
    pub(crate) gate: Square,
}

impl From<StarsCause> for Reason {
    fn from(cause: StarsCause) -> Reason {
        Cause::Stars(cause).into()
    }
}

impl From<Cause> for Reason {
    fn from(cause: Cause) -> Reason {
        Reason {
            cause: Box::new(cause),
            grounds: Vec::new(),
        }
    }
}

type Name<'a> = &'a dyn Fn(Square) -> String;

impl Reason {
    /// Which kind of argument this is.
    pub fn kind(&self) -> ReasonKind {
        match *self.cause {
            Cause::TwoSquares(..)
            | Cause::TwoSteps(..)
            | Cause::WallOnJoin(_)
            | Cause::WallBetween(_)
            | Cause::NoRoomToJoin(..)
            | Cause::ThreeJoins(_)
            | Cause::JoinsLoop(_)
            | Cause::OutOfOrder(_)
            | Cause::TooSmallToClose
            | Cause::EndsApart(_) => ReasonKind::Contradiction,
            Cause::Colours(..) | Cause::KeepsColour(..) | Cause::FourLines { .. } => {
                ReasonKind::Colours
            }
            Cause::TooFar(_) | Cause::Unreachable(_) => ReasonKind::Unreachable,
            Cause::Crossing(_) => ReasonKind::Crossing,
            Cause::DeadEnds { .. } => ReasonKind::DeadEnds,
            Cause::Starved(_)
            | Cause::NoEnd(_)
            | Cause::Loop(_)
            | Cause::Shortcut(_)
            | Cause::Crowded(_)
            | Cause::NoStep(_)
            | Cause::NoSquare(_)
            | Cause::Unjoinable(_) => ReasonKind::ForcedMoves,
            Cause::BoardLacks(_) | Cause::Symmetry(_) => ReasonKind::Symmetry,
            Cause::Weights | Cause::Exhausted => ReasonKind::Search,
            Cause::Queens(QueensCause::Attack(_) | QueensCause::Blocked(_)) => {
                ReasonKind::Contradiction
            }
            Cause::Stars(_) => ReasonKind::Contradiction,
            Cause::Queens(QueensCause::Symmetry(..)) => ReasonKind::Symmetry,
            Cause::Queens(QueensCause::Exhausted(_)) => ReasonKind::Search,
        }
    }

    /// The reason as a sentence, with the squares called what `name` calls them.
    pub fn describe(&self, name: impl Fn(Square) -> String) -> String {
        let sentence = sentence(&self.cause, &name);
        if self.grounds.is_empty() {
            return sentence;
        }
        let ground = |constraint: &MoveConstraint| match *constraint {
            MoveConstraint::Wall([a, b]) => format!("the wall {}-{}", name(a), name(b)),
            MoveConstraint::Join([a, b]) => format!("the join {}-{}", name(a), name(b)),
        };
        format!("with {}, {sentence}", first_few(&self.grounds, ground))
    }

    /// The same proof, said to rest on these walls and joins.
    pub(crate) fn resting_on(self, grounds: Vec<MoveConstraint>) -> Reason {
        Reason { grounds, ..self }
    }
}

fn sentence(cause: &Cause, name: Name) -> String {
    const FORCED: &str =
        "a square with no neighbour to spare must use those it has, and the moves forced that way";
    match *cause {
        Cause::TwoSquares(step, [a, b]) => format!(
            "step {step} cannot land on both {} and {}",
            name(a),
            name(b)
        ),
        Cause::TwoSteps([a, b], square) => {
            format!("steps {a} and {b} cannot both land on {}", name(square))
        }
        Cause::WallOnJoin([a, b]) => format!(
            "the move between {} and {} is both forbidden and required",
            name(a),
            name(b)
        ),
        Cause::WallBetween([a, b]) => format!("no move is allowed between steps {a} and {b}"),
        Cause::NoRoomToJoin(step, [from, to]) => format!(
            "step {step} at {} can neither come from {} nor go there",
            name(from),
            name(to)
        ),
        Cause::ThreeJoins(square) => format!("{} would need more than two moves", name(square)),
        Cause::JoinsLoop(square) => {
            format!("the required moves close a loop through {}", name(square))
        }
        Cause::OutOfOrder([earlier, later]) => format!(
            "the fixed steps do not let {} come before {}",
            name(earlier),
            name(later)
        ),
        Cause::Crossing(ways) => {
            let [[a, b], [c, d]] = ways.map(|way| way.map(name));
            format!(
                "the path would have to cross itself: its way from {a} to {b} cuts {c} off from {d}"
            )
        }
        Cause::BoardLacks(symmetry) => format!("the board itself has no {symmetry} symmetry"),
        Cause::Symmetry(ref obstacle) => obstacle.describe(name),
        Cause::TooSmallToClose => "a closed tour needs at least three squares".to_owned(),
        Cause::EndsApart([first, last]) => {
            format!(
                "a closed tour ends a move away from its start, and {} to {} is no move",
                name(last),
                name(first)
            )
        }
        Cause::TooFar([(a, from), (b, to)]) => {
            let moves = if b - a == 1 {
                "one move".to_owned()
            } else {
                format!("{} moves", b - a)
            };
            format!(
                "step {b} at {} cannot be reached from step {a} at {} in {moves}",
                name(to),
                name(from)
            )
        }
        Cause::Colours(ref piece, counts, ref clash) => {
            format!(
                "{} changes colour with every move{}",
                noun(piece),
                colours(counts, clash, name)
            )
        }
        Cause::KeepsColour(ref piece, [from, to]) => {
            format!(
                "{} never changes colour, so it cannot get from {} to {}",
                noun(piece),
                name(from),
                name(to)
            )
        }
        Cause::FourLines { are_rows, end } => four_lines(are_rows, end.map(name)),
        Cause::Unreachable([a, b]) => format!(
            "no moves over free squares lead from {} to {}",
            name(a),
            name(b)
        ),
        Cause::DeadEnds {
            ref dead_ends,
            is_closed,
        } => too_many(dead_ends, is_closed, name),
        Cause::Starved(square) => format!("{FORCED} leave {} too few neighbours", name(square)),
        Cause::NoEnd(square) => format!("{FORCED} do not let the tour end on {}", name(square)),
        Cause::Loop(square) => format!(
            "{FORCED} close a loop through {} that misses other squares",
            name(square)
        ),
        Cause::Shortcut(square) => format!(
            "{FORCED} end the tour too early, by way of {}",
            name(square)
        ),
        Cause::Crowded(ref squares) => crowded(squares, name),
        Cause::NoStep(square) => format!(
            "the clues leave no step that could land on {}",
            name(square)
        ),
        Cause::NoSquare(step) => {
            format!("the clues leave no square on which step {step} could land")
        }
        Cause::Unjoinable([a, b]) => {
            let [a, b] = [a, b].map(name);
            format!(
                "however every square is given its moves in and out, {a} and {b} are never joined"
            )
        }
        Cause::Weights => "the squares can be given weights under which every way of connecting \
                           them all is heavier than a tour would be"
            .to_owned(),
        Cause::Exhausted => "a search of every possibility found none".to_owned(),
        Cause::Queens(ref cause) => cause.describe(name),
        Cause::Stars(ref cause) => cause.describe(name),
    }
}

fn noun(piece: &Piece) -> String {
    piece
        .name()
        .map_or_else(|| format!("a {piece} leaper"), |name| format!("a {name}"))
}

fn colours([dark, light]: [usize; 2], clash: &Clash, name: Name) -> String {
    let colour = |is_dark| if is_dark { "dark" } else { "light" };
    let counts = format!(
        "; the board has {dark} dark {} and {light} light",
        if dark == 1 { "square" } else { "squares" }
    );
    match *clash {
        Clash::AnyTour => format!("{counts}, and a tour can have only one more of either"),
        Clash::ClosedTour => format!("{counts}, and a closed tour needs as many of each"),
        Clash::Step {
            step,
            square,
            is_dark,
        } => {
            let demand = match step {
                1 => "a tour must start".to_owned(),
                _ if step == dark + light => "a tour must end".to_owned(),
                _ => format!("step {step} must land"),
            };
            format!(
                "{counts}, so {demand} on a {} one, and {} is {}",
                colour(!is_dark),
                name(square),
                colour(is_dark)
            )
        }
        Clash::Steps {
            steps: [(a, from), (b, to)],
            are_alike,
        } => {
            let (needed, found) = if are_alike {
                ("different colours", "have the same")
            } else {
                ("one colour", "differ")
            };
            format!(
                ", so steps {a} and {b} land on {needed}, but {} and {} {found}",
                name(from),
                name(to)
            )
        }
    }
}

fn four_lines(are_rows: bool, end: Option<String>) -> String {
    let lines = if are_rows { "rows" } else { "columns" };
    let tour = end.map_or("a closed tour".to_owned(), |end| {
        format!("a tour that starts or ends on {end}")
    });
    format!(
        "the two outer {lines} hold half the squares and a knight cannot move between them, \
         so {tour} would be there at every other step; those steps all have one colour, but the \
         outer {lines} have both"
    )
}

fn too_many(dead_ends: &[DeadEnd], is_closed: bool, name: Name) -> String {
    let entrance = |dead_end: &DeadEnd| match dead_end.size {
        1 => format!(
            "{} only from {}",
            name(dead_end.square),
            name(dead_end.gate)
        ),
        size => format!(
            "the {size} squares around {} only through {}",
            name(dead_end.square),
            name(dead_end.gate)
        ),
    };
    let entrances = listed(dead_ends.iter().map(entrance).collect());
    let trouble = match dead_ends.len() {
        _ if is_closed => "a closed tour could not get out again",
        1 => "a tour would have to end there, but both its ends are fixed elsewhere",
        2 => "a tour would have to end in both places, but it has only one free end",
        _ => "a tour would have to end in all three places, but it has only two ends",
    };
    format!("one can reach {entrances}, so {trouble}")
}

fn crowded(squares: &[Square], name: Name) -> String {
    let squares = first_few(squares, |&square| name(square));
    format!("the squares {squares} need more moves in and out than their neighbours can give")
}

fn first_few<T>(items: &[T], name: impl Fn(&T) -> String) -> String {
    const SHOWN: usize = 6;
    let mut shown: Vec<String> = items.iter().take(SHOWN).map(name).collect();
    if items.len() > SHOWN {
        shown.push(format!("{} more", items.len() - SHOWN));
    }
    listed(shown)
}

fn listed(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        format!("{} and {last}", items.join(", "))
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(|square| square.to_string()))
    }
}
