//! The games that `new` knows.

use rudrata_cli::puzzles::{self, STARS};
use rudrata_cli::{Args, Failure, Result};
use rudrata_core::puzzles::ClueKind;
use rudrata_core::{Board, Piece, Problem, Puzzle, QueensProblem, StarsProblem};

#[derive(Clone, Copy)]
pub struct Game {
    pub name: &'static str,
    pub rules: Rules,
    /// The side of its usual board.
    side: u32,
}

#[derive(Clone, Copy)]
pub enum Rules {
    Tour(fn() -> Piece, ClueKind),
    Queens,
    /// With so many in each row, column and region.
    Stars(u32),
}

const GAMES: [Game; 9] = [
    Game::new("hidato", Rules::Tour(Piece::king, ClueKind::Steps), 9),
    Game::new("numbrix", Rules::Tour(Piece::wazir, ClueKind::Steps), 9),
    Game::new("zip", Rules::Tour(Piece::wazir, ClueKind::Waypoints), 7),
    Game::new("beehive", Rules::Tour(Piece::hex, ClueKind::Steps), 5),
    Game::new("knight", Rules::Tour(Piece::knight, ClueKind::Steps), 8),
    Game::new("hop", Rules::Tour(Piece::hop, ClueKind::Steps), 10),
    Game::new("queens", Rules::Queens, 8),
    Game::new("regions", Rules::Stars(1), 8),
    Game::new("stars", Rules::Stars(2), 10),
];

impl Game {
    const fn new(name: &'static str, rules: Rules, side: u32) -> Game {
        Game { name, rules, side }
    }

    /// The game that the only operand names.
    pub fn parse(args: &Args) -> Result<Game> {
        let fault = match args.operands() {
            [] => "new needs a game".to_owned(),
            [name] => match GAMES.iter().find(|it| name.eq_ignore_ascii_case(it.name)) {
                Some(&game) => return game.with_stars(puzzles::stars(args)?),
                None => format!("'{}' is no game", name.display()),
            },
            [_, more, ..] => format!("unexpected '{}', after the game", more.display()),
        };
        let names = GAMES.map(|game| game.name).join(", ");
        Err(Failure::error(format!("{fault}: the games are {names}")))
    }

    /// The game with so many stars in `each` row, on the board that is usual for them.
    fn with_stars(self, each: Option<u32>) -> Result<Game> {
        let Some(each) = each else {
            return Ok(self);
        };
        if !matches!(self.rules, Rules::Stars(_)) {
            return Err(Failure::error(format!(
                "{STARS} is for stars, not {}",
                self.name
            )));
        }
        let side = match each {
            1 => 8,
            2..=3 => 4 * each + 2,
            _ => each.saturating_mul(4).saturating_add(1),
        };
        Ok(Game::new(self.name, Rules::Stars(each), side))
    }

    pub fn usual_board(self) -> Result<Board> {
        if self.is_on_hexagons() {
            return Ok(Board::hexagon(self.side)?);
        }
        Ok(Board::new(self.side, self.side)?)
    }

    pub fn is_on_hexagons(self) -> bool {
        matches!(self.rules, Rules::Tour(piece, _) if piece().is_hex())
    }

    /// The game on `board`, with no clue yet.
    pub fn blank(self, board: Board) -> Result<Puzzle> {
        match self.rules {
            Rules::Tour(piece, _) => Ok(Problem::new(board, piece()).into()),
            _ if board.width() != board.height() => Err(Failure::error(format!(
                "{} need a square board, not {}x{}",
                self.name,
                board.width(),
                board.height()
            ))),
            Rules::Queens => {
                let empty = QueensProblem::new(board.width())?;
                let mut holes = board.holes().iter().copied();
                Ok(holes.try_fold(empty, QueensProblem::with_blocked)?.into())
            }
            Rules::Stars(each) => {
                let empty = StarsProblem::new(board.width(), each)?;
                let mut holes = board.holes().iter().copied();
                Ok(holes.try_fold(empty, StarsProblem::with_blocked)?.into())
            }
        }
    }
}
