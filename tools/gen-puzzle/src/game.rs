//! The games that `new` knows.

use rudrata_cli::{Args, Failure, Result};
use rudrata_core::puzzles::ClueKind;
use rudrata_core::{Board, Piece, Problem, Puzzle, QueensProblem};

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
}

const GAMES: [Game; 7] = [
    Game::new("hidato", Rules::Tour(Piece::king, ClueKind::Steps), 9),
    Game::new("numbrix", Rules::Tour(Piece::wazir, ClueKind::Steps), 9),
    Game::new("zip", Rules::Tour(Piece::wazir, ClueKind::Waypoints), 7),
    Game::new("beehive", Rules::Tour(Piece::hex, ClueKind::Steps), 5),
    Game::new("knight", Rules::Tour(Piece::knight, ClueKind::Steps), 8),
    Game::new("hop", Rules::Tour(Piece::hop, ClueKind::Steps), 10),
    Game::new("queens", Rules::Queens, 8),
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
                Some(&game) => return Ok(game),
                None => format!("'{}' is no game", name.display()),
            },
            [_, more, ..] => format!("unexpected '{}', after the game", more.display()),
        };
        let names = GAMES.map(|game| game.name).join(", ");
        Err(Failure::error(format!("{fault}: the games are {names}")))
    }

    pub fn usual_board(self) -> Result<Board> {
        Ok(match self.rules {
            Rules::Tour(piece, _) if piece().is_hex() => Board::hexagon(self.side)?,
            _ => Board::new(self.side, self.side)?,
        })
    }

    /// The game on `board`, with no clue yet.
    pub fn blank(self, board: Board) -> Result<Puzzle> {
        match self.rules {
            Rules::Tour(piece, _) => Ok(Problem::new(board, piece()).into()),
            Rules::Queens if board.width() != board.height() => Err(Failure::error(format!(
                "queens need a square board, not {}x{}",
                board.width(),
                board.height()
            ))),
            Rules::Queens => {
                let empty = QueensProblem::new(board.width())?;
                let mut holes = board.holes().iter().copied();
                Ok(holes.try_fold(empty, QueensProblem::with_blocked)?.into())
            }
        }
    }
}
