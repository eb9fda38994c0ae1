//! What the user has said about an input. Each hint overrides a guess.

use std::fmt;
use std::str::FromStr;

use rudrata_core::{Board, Error, Notation, Piece, Square, Summary};

use crate::geometry::Size;

/// What is told about an input. What is not told is guessed.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub kind: Option<Kind>,
    pub board: Option<Board>,
    /// Where a path must start.
    pub start: Option<NamedSquare>,
    /// For each puzzle that the records may answer, its steps from 1 and their squares.
    pub fixed_steps: Vec<Vec<(usize, Square)>>,
    pub format: Option<Format>,
    pub coords: Option<Coords>,
    /// What the first step, row, column or cell is called: 0 or 1.
    pub base: Option<i32>,
    /// Whether empty cells are holes, not squares left unvisited.
    pub blank_holes: bool,
    /// How to name the squares of a text that has no names for them.
    pub notation: Option<Notation>,
}

impl Hints {
    pub(super) fn piece(&self) -> Option<&Piece> {
        if let Some(Kind::Tour(piece)) = &self.kind {
            Some(piece)
        } else {
            None
        }
    }

    /// Stars are read as queens are.
    pub(super) fn wants_queens(&self) -> bool {
        self.kind == Some(Kind::Queens) || self.wants_stars()
    }

    pub(super) fn wants_stars(&self) -> bool {
        matches!(self.kind, Some(Kind::Stars(_)))
    }

    /// How many stars each row should have, if `count` of them are wanted on a board of `side`.
    pub(super) fn stars_each(&self, count: usize, side: usize) -> Option<usize> {
        let Some(Kind::Stars(told)) = self.kind else {
            return None;
        };
        Some(
            told.map_or(((count + side / 2) / side).clamp(1, side), |each| {
                each as usize
            }),
        )
    }

    pub(super) fn size(&self) -> Option<Size> {
        self.board.as_ref().map(Size::of)
    }

    /// Where every path must start, on a board of `height` rows.
    pub(super) fn first_square(&self, height: u32) -> Option<Square> {
        let of_puzzle = || match self.fixed_steps.as_slice() {
            [only] => only
                .iter()
                .find(|&&(step, _)| step == 1)
                .map(|&(_, square)| square),
            _ => None,
        };
        self.start.map(|start| start.on(height)).or_else(of_puzzle)
    }

    /// Whether some steps are fixed, and a reading `has` each on its square. That settles which
    /// reading is meant.
    pub(super) fn confirm(&self, height: u32, has: impl Fn(usize, Square) -> bool) -> bool {
        let has_all = |steps: &Vec<(usize, Square)>| {
            !steps.is_empty() && steps.iter().all(|&(step, square)| has(step, square))
        };
        match self.start {
            Some(start) => has(1, start.on(height)),
            None => self.fixed_steps.iter().any(has_all),
        }
    }

    /// What to call a square of a grid or a picture.
    pub(super) fn name_drawn(&self, square: Square, height: u32) -> String {
        self.notation
            .unwrap_or(Notation::RowColumn)
            .name(square, height)
    }

    pub(super) fn allows(&self, format: Format) -> bool {
        self.format.is_none_or(|wanted| wanted == format)
    }
}

/// Which puzzle a record is of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Queens,
    /// With so many in each row, if that is known.
    Stars(Option<u32>),
    Tour(Piece),
}

impl Kind {
    pub fn of(record: &Summary<'_>) -> Kind {
        match (record.board_and_piece(), record.stars_each()) {
            (Some((_, piece)), _) => Kind::Tour(piece.clone()),
            (None, None) => Kind::Queens,
            (None, each) => Kind::Stars(each),
        }
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(text: &str) -> Result<Kind, String> {
        match text.to_ascii_lowercase().as_str() {
            "queens" | "queen" => Ok(Kind::Queens),
            "stars" | "star" => Ok(Kind::Stars(None)),
            name if name.starts_with("stars:") => match name["stars:".len()..].parse() {
                Ok(each @ 1..) => Ok(Kind::Stars(Some(each))),
                _ => Err(format!("'{text}' needs a number of stars, as in stars:2")),
            },
            _ => (text.parse().map(Kind::Tour))
                .map_err(|error| format!("{error}, or queens or stars")),
        }
    }
}

/// A structure that records come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    Line,
    /// `X,Y,Pattern` rows.
    Csv,
    /// The step that lands on each square.
    Grid,
    /// The number of the square that each step lands on.
    Cells,
    Algebraic,
    Pairs,
    Directions,
    Picture,
    /// The column of each row's queen.
    Permutation,
    Fen,
    Json,
}

impl Format {
    /// Each format with the name that users call it by, in the order of the variants.
    pub const NAMES: [(&str, Format); 11] = [
        ("line", Format::Line),
        ("csv", Format::Csv),
        ("grid", Format::Grid),
        ("cells", Format::Cells),
        ("algebraic", Format::Algebraic),
        ("pairs", Format::Pairs),
        ("directions", Format::Directions),
        ("picture", Format::Picture),
        ("permutation", Format::Permutation),
        ("fen", Format::Fen),
        ("json", Format::Json),
    ];

    pub fn name(self) -> &'static str {
        Format::NAMES[self as usize].0
    }
}

/// What the two numbers of a pair are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coords {
    RowColumn,
    /// Column, then row from the top.
    Xy,
    /// Column, then row from the bottom.
    Chess,
}

impl Coords {
    pub const NAMES: [(&str, Coords); 3] = [
        ("rc", Coords::RowColumn),
        ("xy", Coords::Xy),
        ("chess", Coords::Chess),
    ];

    /// The square that a pair from 0 names on a board of `height` rows.
    pub(super) fn square(self, (first, second): (i32, i32), height: u32) -> Square {
        match self {
            Coords::RowColumn => Square::new(second, first),
            Coords::Xy => Square::new(first, second),
            Coords::Chess => Square::new(first, (height as i32 - 1).saturating_sub(second)),
        }
    }

    /// The least board that holds some pairs from 0.
    pub(super) fn bounds(self, pairs: impl Iterator<Item = (i32, i32)>) -> Size {
        let most = pairs.fold((0, 0), |most, pair| {
            (pair.0.max(most.0), pair.1.max(most.1))
        });
        let (right, bottom) = if self == Coords::RowColumn {
            (most.1, most.0)
        } else {
            most
        };
        Size {
            width: right as u32 + 1,
            height: bottom as u32 + 1,
        }
    }

    /// The reverse of [`Coords::square`].
    pub(super) fn pair(self, square: Square, height: u32) -> (i32, i32) {
        let image = self.square((square.x(), square.y()), height);
        (image.x(), image.y())
    }
}

/// A square as a flag names it. Which square `a1` is depends on each record's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedSquare {
    /// On a board of no rows.
    square: Square,
    notation: Notation,
}

impl NamedSquare {
    pub fn parse(text: &str) -> Result<NamedSquare, Error> {
        Notation::parse(text, 0).map(|(square, notation)| NamedSquare { square, notation })
    }

    /// The square on a board of `height` rows.
    pub fn on(self, height: u32) -> Square {
        self.square.offset((
            0,
            if self.notation == Notation::Chess {
                height as i32
            } else {
                0
            },
        ))
    }

    pub fn notation(self) -> Notation {
        self.notation
    }
}

impl fmt::Display for NamedSquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.notation.name(self.square, 0))
    }
}
