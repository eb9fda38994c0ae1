//! The puzzles of `--puzzle`, and what they tell of the records that answer them.

use rudrata_cli::puzzles::{
    FilePuzzle, HOLES, IN_ORDER, PUZZLE, PuzzleFile, Settings, Wanted, stars,
};
use rudrata_cli::{Args, Failure, Inputs, Result};
use rudrata_core::{Board, Path, Piece, Puzzle, Square};
use rudrata_formats::read::Kind;

/// The clues of so many puzzles help in reading. Each record is compared with them all.
const MOST_HINTED: usize = 1000;

/// None, one that every record must meet, or one for each record of an input.
pub struct Puzzles(Vec<FilePuzzle>);

impl Puzzles {
    /// `kind` and `board` are those of the flags.
    pub fn parse(
        args: &Args,
        inputs: &Inputs,
        kind: Option<&Kind>,
        board: Option<&Board>,
    ) -> Result<Puzzles> {
        args.require(HOLES, PUZZLE)?;
        args.require(IN_ORDER, PUZZLE)?;
        let Some(file) = args.raw(PUZZLE) else {
            return Ok(Puzzles(Vec::new()));
        };
        if file == "-" && inputs.names().iter().any(|name| name == "-") {
            return Err(Failure::error(
                "--puzzle and the solutions cannot both come from stdin",
            ));
        }
        let (wanted, piece) = match kind {
            Some(Kind::Tour(piece)) => (Wanted::Tours, Some(piece.clone())),
            Some(Kind::Queens | Kind::Stars(_)) => (Wanted::Queens, None),
            None => (Wanted::Either, None),
        };
        let settings = Settings {
            wanted,
            piece,
            board: board.cloned(),
            holes: args.parse(HOLES)?,
            in_order: args.has(IN_ORDER),
            stars: stars(args)?,
        };
        PuzzleFile::open(file, &settings)?
            .collect::<Result<_>>()
            .map(Puzzles)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The puzzle for the record that has `earlier` ones before it in its input.
    pub fn of_record(&self, earlier: usize) -> Option<&FilePuzzle> {
        self.0.get(if self.len() == 1 { 0 } else { earlier })
    }

    pub fn common_kind(&self) -> Option<Kind> {
        let is_of_stars = |puzzle| matches!(kind(puzzle), Some(Kind::Stars(_)));
        let are_of_stars = !self.0.is_empty() && self.0.iter().all(is_of_stars);
        common(self.0.iter().map(kind)).unwrap_or(are_of_stars.then_some(Kind::Stars(None)))
    }

    pub fn common_board(&self) -> Option<Board> {
        common(self.0.iter().map(answers_board))
    }

    pub fn fixed_steps(&self) -> Vec<Vec<(usize, Square)>> {
        // The steps are the same whichever piece stands in for an open one.
        let any_piece = Piece::named().next();
        let tours = self
            .0
            .iter()
            .filter_map(|puzzle| puzzle.tour(any_piece.as_ref()).ok());
        tours
            .take(MOST_HINTED)
            .map(|tour| tour.fixed_steps())
            .collect()
    }
}

fn common<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    values
        .next()
        .filter(|first| values.all(|other| other == *first))
}

/// `None` if the answer is to tell.
pub fn kind(puzzle: &FilePuzzle) -> Option<Kind> {
    match puzzle.known()? {
        Puzzle::Tour(problem) => Some(Kind::Tour(problem.piece().clone())),
        Puzzle::Stars(problem) => Some(Kind::Stars(Some(problem.each()))),
        _ => Some(Kind::Queens),
    }
}

/// A placement does not show the blocked squares of its puzzle.
fn answers_board(puzzle: &FilePuzzle) -> Board {
    let board = puzzle.board();
    let whole = Board::new(board.width(), board.height()).ok();
    whole
        .filter(|_| matches!(kind(puzzle), Some(Kind::Queens | Kind::Stars(_))))
        .unwrap_or_else(|| board.clone())
}

/// The same squares with the holes and the piece of `puzzle`, for a path whose own were guessed.
/// `None` if nothing changes, or if the path is plainly on another board.
pub fn fitted(path: &Path, puzzle: &FilePuzzle) -> Option<Path> {
    let own = path.board();
    let board = puzzle.board();
    let piece = match kind(puzzle) {
        Some(Kind::Tour(piece)) => piece,
        Some(Kind::Queens | Kind::Stars(_)) => return None,
        None => path.piece().clone(),
    };
    let has_size = (own.width(), own.height()) == (board.width(), board.height());
    let fits = own == board || (has_size && own.holes().is_empty());
    if !fits || (own == board && *path.piece() == piece) {
        return None;
    }
    let mut fitted = Path::new(board.clone(), piece, path.start()).ok()?;
    for (number, square) in path.moves().zip(path.squares().skip(1)) {
        let is_misnumbered =
            number.is_none() && path.piece().move_between(fitted.end(), square).is_some();
        if is_misnumbered {
            fitted.push_wrong(square);
        } else {
            fitted.push(square);
        }
    }
    Some(fitted)
}
