//! Counts records by board, piece and verdict.

use std::collections::HashMap;

use rudrata_cli::{Verdicts, plural};
use rudrata_core::{Board, Piece, Summary};

/// Kinds that are told apart. Later ones are counted together, so that memory does not grow with
/// the stream.
pub const MOST_KINDS: usize = 100;

/// Holes that a board's label spells out.
const MOST_HOLES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Path(Board, Piece),
    /// Queens, or with a number for each row, stars.
    Placed(u32, Option<u32>),
    Other,
}

impl Kind {
    fn of(record: &Summary<'_>) -> Kind {
        match record.board_and_piece() {
            Some((board, piece)) => Kind::Path(board.clone(), piece.clone()),
            None => Kind::Placed(record.size().0, record.stars_each()),
        }
    }

    #[inline]
    fn holds(&self, record: &Summary<'_>) -> bool {
        match (self, record.board_and_piece()) {
            (Kind::Path(board, piece), Some(theirs)) => (board, piece) == theirs,
            (&Kind::Placed(size, each), None) => {
                (size, each) == (record.size().0, record.stars_each())
            }
            _ => false,
        }
    }

    fn board_and_piece(&self) -> [String; 2] {
        match self {
            Kind::Path(board, piece) => [board_label(board), piece.to_string()],
            &Kind::Placed(size, each) => placed_labels(size, each),
            Kind::Other => ["other".to_owned(), "-".to_owned()],
        }
    }
}

/// The board and the piece of queens, or of stars with so many in `each` row.
pub fn placed_labels(size: u32, each: Option<u32>) -> [String; 2] {
    let piece = each.map_or("queens".to_owned(), |each| format!("stars:{each}"));
    [format!("{size}x{size}"), piece]
}

pub fn board_label(board: &Board) -> String {
    if board.holes().len() <= MOST_HOLES {
        return board.to_string();
    }
    let holes = plural(board.holes().len() as u64, "hole");
    format!("{}x{} ({holes})", board.width(), board.height())
}

/// The kinds of record, in the order in which they first came.
#[derive(Debug, Default)]
pub struct Kinds {
    rows: Vec<(Kind, Verdicts)>,
    places: HashMap<Kind, usize>,
    /// The row of the last record, which is nearly always that of the next.
    current: usize,
}

impl Kinds {
    #[inline]
    pub fn add(&mut self, record: &Summary<'_>) {
        if !self
            .rows
            .get(self.current)
            .is_some_and(|(kind, _)| kind.holds(record))
        {
            self.current = self.place(Kind::of(record));
        }
        self.rows[self.current].1.count(record.verdict());
    }

    #[cold]
    fn place(&mut self, kind: Kind) -> usize {
        *self.places.entry(kind).or_insert_with_key(|kind| {
            self.rows.push((kind.clone(), Verdicts::default()));
            self.rows.len() - 1
        })
    }

    pub fn merge(&mut self, later: Kinds) {
        for (kind, counts) in later.rows {
            let has_room = self.rows.len() < MOST_KINDS || self.places.contains_key(&kind);
            let place = self.place(if has_room { kind } else { Kind::Other });
            self.rows[place].1.add(&counts);
        }
    }

    /// The counts of all kinds together.
    pub fn verdicts(&self) -> Verdicts {
        let mut all = Verdicts::default();
        for (_, counts) in &self.rows {
            all.add(counts);
        }
        all
    }

    /// The board and the piece, a verdict, and how many records have them, if any do.
    pub fn rows(&self) -> impl Iterator<Item = ([String; 2], &'static str, u64)> {
        self.rows.iter().flat_map(|(kind, counts)| {
            counts
                .present()
                .map(|(verdict, count)| (kind.board_and_piece(), verdict, count))
        })
    }
}
