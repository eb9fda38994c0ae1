//! One way to take some text as a record, and how well that fits.

use std::collections::HashSet;

use rudrata_core::{Board, Error, Path, Piece, Placement, Record, Square, limits};

use super::text::Span;
use super::{Coords, Format, Hints, piece};

/// A step of a path, or a queen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stop {
    pub square: Square,
    pub span: Span,
    /// Whether the text fails to say that this step follows the one before.
    pub is_misnumbered: bool,
}

impl Stop {
    pub fn new(square: Square, span: Span) -> Stop {
        Stop { square, span, is_misnumbered: false }
    }
}

/// How sure it is that the text is meant as a record at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trust {
    /// It counts only if the input has nothing better.
    Faint,
    /// It also counts if firm records in the input are printed like it.
    Weak,
    Firm,
}

impl Trust {
    /// For a square or two, which are a record only to somebody who has said what of.
    pub fn in_a_scrap(hints: &Hints) -> Trust {
        if hints.kind.is_some() && hints.board.is_some() { Trust::Weak } else { Trust::Faint }
    }
}

/// What the text calls its squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Naming {
    /// Nothing: they are drawn.
    Drawn,
    Chess,
    RowColumn,
    Pairs(Coords),
    CellNumbers,
}

/// Something wrong with the text that a record cannot hold, such as a number that is missing.
#[derive(Clone, Debug)]
pub(super) struct Defect {
    /// The first step that it spoils, from 1.
    pub step: usize,
    pub span: Span,
    pub text: String,
}

#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub format: Format,
    pub naming: Naming,
    /// What the first step, row, column or cell is called, if the text has numbers for them.
    pub base: Option<i32>,
    pub size: (u32, u32),
    pub holes: Vec<Square>,
    /// `None` for queens.
    pub piece: Option<Piece>,
    /// Steps in order, or queens in reading order.
    pub stops: Vec<Stop>,
    /// From 0 to 1: how much of it obeys the rules.
    pub fit: f64,
    /// The number of different squares on the board that it uses.
    pub covered: usize,
    /// Whether another piece than the one asked for fits better.
    pub is_contrary: bool,
    pub trust: Trust,
    /// How many tokens of the text each stop accounts for.
    pub tokens_per_stop: f64,
    /// Cells that are drawn but hold no stop.
    pub empty_cells: usize,
    pub defect: Option<Defect>,
}

impl Reading {
    /// A path of the piece that was asked for, or else of the one that fits. `None` if there is no such board.
    pub fn tour(format: Format, size: (u32, u32), stops: Vec<Stop>, hints: &Hints) -> Option<Reading> {
        let area = size.0 as usize * size.1 as usize;
        if stops.is_empty() || !(1..=limits::SQUARES).contains(&area) {
            return None;
        }
        let links = stops.windows(2).filter(|link| !link[1].is_misnumbered);
        let (likeliest, legal) = piece::likeliest(links.map(|link| (link[0].square, link[1].square)), hints.piece());
        let covered = count_distinct(area, stops.iter().filter_map(|stop| cell(stop.square, size)));
        let sound = legal.saturating_sub(stops.len() - covered);
        Some(Reading {
            fit: if stops.len() == 1 { 1.0 } else { sound as f64 / (stops.len() - 1) as f64 },
            covered,
            is_contrary: hints.wants_queens() || hints.piece().is_some_and(|wanted| *wanted != likeliest),
            piece: Some(hints.piece().cloned().unwrap_or(likeliest)),
            ..Reading::new(format, size, stops)
        })
    }

    /// `None` if there is no such board, or no line could hold the queens.
    pub fn queens(format: Format, side: usize, mut stops: Vec<Stop>, hints: &Hints) -> Option<Reading> {
        let can_stand = |stop: &Stop| stop.square.x() >= 0 && (0..side as i32).contains(&stop.square.y());
        if !(1..=limits::QUEENS).contains(&side) || !stops.iter().all(can_stand) {
            return None;
        }
        stops.sort_by_key(|stop| stop.square);
        let places =
            stops.iter().map(|stop| (stop.square.x() as usize, stop.square.y() as usize)).filter(|&(x, _)| x < side);
        let lines = places.clone().flat_map(|(x, y)| [y, side + x, 2 * side + x + y, 5 * side + x - y]);
        let covered = places.count();
        // A queen that is put down at random shares a diagonal about two times in three.
        let clashes = 4 * covered - count_distinct(6 * side, lines) + stops.len() - covered;
        Some(Reading {
            fit: (1.0 - 1.5 * clashes as f64 / stops.len().max(1) as f64).max(0.0),
            covered,
            is_contrary: hints.piece().is_some(),
            ..Reading::new(format, (side as u32, side as u32), stops)
        })
    }

    fn new(format: Format, size: (u32, u32), stops: Vec<Stop>) -> Reading {
        Reading {
            format,
            naming: Naming::Drawn,
            base: None,
            size,
            holes: Vec::new(),
            piece: None,
            stops,
            fit: 0.0,
            covered: 0,
            is_contrary: false,
            trust: Trust::Firm,
            tokens_per_stop: 1.0,
            empty_cells: 0,
            defect: None,
        }
    }

    /// The number of stops in a finished record.
    pub fn full_length(&self) -> usize {
        self.size.0 as usize * if self.piece.is_some() { self.size.1 as usize } else { 1 } - self.holes.len()
    }

    pub fn is_flawless(&self) -> bool {
        self.fit == 1.0
    }

    pub fn is_finished(&self) -> bool {
        self.is_flawless() && self.stops.len() == self.full_length()
    }

    /// Whether no other reading of the same text could be better.
    pub fn is_perfect(&self) -> bool {
        self.trust == Trust::Firm && self.is_finished() && self.holes.is_empty() && !self.is_contrary
    }

    /// Takes the holes of a board that was told, or under `--blank-holes` makes one of every square not visited.
    pub fn with_told_holes(mut self, hints: &Hints) -> Reading {
        let (width, height) = self.size;
        if let Some(board) =
            hints.board.as_ref().filter(|board| hints.size() == Some(self.size) && !board.holes().is_empty())
        {
            self.holes = board.holes().to_vec();
        } else if hints.blank_holes && (width * height) as usize <= 64 * self.stops.len() + self.empty_cells {
            let visited: HashSet<Square> = self.stops.iter().map(|stop| stop.square).collect();
            let squares = (0..height as i32).flat_map(|y| (0..width as i32).map(move |x| Square::new(x, y)));
            self.holes = squares.filter(|square| !visited.contains(square)).collect();
        }
        self
    }

    pub fn record(&self) -> Result<Record, Error> {
        let Some(piece) = &self.piece else {
            return Ok(Placement::new(self.size.0, self.stops.iter().map(|stop| stop.square))?.into());
        };
        let board = Board::with_holes(self.size.0, self.size.1, self.holes.iter().copied())?;
        let mut path = Path::new(board, piece.clone(), self.stops[0].square)?;
        for stop in &self.stops[1..] {
            if stop.is_misnumbered { path.push_wrong(stop.square) } else { path.push(stop.square) }
        }
        Ok(path.into())
    }
}

fn cell(square: Square, (width, height): (u32, u32)) -> Option<usize> {
    let (x, y) = (u32::try_from(square.x()).ok()?, u32::try_from(square.y()).ok()?);
    (x < width && y < height).then(|| y as usize * width as usize + x as usize)
}

/// How many different numbers there are among some below `bound`, in time that does not depend on `bound`.
pub(super) fn count_distinct(bound: usize, numbers: impl Iterator<Item = usize> + Clone) -> usize {
    if bound > 64 * (numbers.clone().count() + 8) {
        let mut sorted: Vec<usize> = numbers.collect();
        sorted.sort_unstable();
        sorted.dedup();
        return sorted.len();
    }
    let mut is_seen = vec![false; bound];
    numbers.filter(|&number| !std::mem::replace(&mut is_seen[number], true)).count()
}
