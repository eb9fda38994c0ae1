//! The flags that constrain a tour beyond its ends, which `gen-path` and `validate` share.

use rudrata_core::{Problem, Square, Symmetry};

use crate::{Args, Failure, Flag, GivenSquare, Result};

pub const VIA: Flag =
    Flag::value("--via", "SQ", "pass here; repeat it for squares in order").repeatable();
pub const JOIN: Flag =
    Flag::value("--join", "SQ-SQ", "move between these two, either way").repeatable();
pub const WALL: Flag = Flag::value("--wall", "SQ-SQ", "never move between these two").repeatable();
pub const SYMMETRIC: Flag = Flag::value(
    "--symmetric",
    "S",
    "half-turn, quarter-turn, left-right, top-bottom, diagonal or antidiagonal",
)
.choices(|| {
    vec![
        "half-turn",
        "quarter-turn",
        "left-right",
        "top-bottom",
        "diagonal",
        "antidiagonal",
    ]
})
.repeatable();

pub const FLAGS: &[Flag] = &[VIA, JOIN, WALL, SYMMETRIC];

/// What [`FLAGS`] say. Their squares mean nothing until there is a board.
#[derive(Clone, Debug, Default)]
pub struct Constraints {
    waypoints: Vec<GivenSquare>,
    joins: Vec<[GivenSquare; 2]>,
    walls: Vec<[GivenSquare; 2]>,
    symmetries: Vec<Symmetry>,
}

impl Constraints {
    pub fn parse(args: &Args) -> Result<Constraints> {
        Ok(Constraints {
            waypoints: args.given_squares(VIA),
            joins: args.read_all(JOIN, |text| two_squares(JOIN, text))?,
            walls: args.read_all(WALL, |text| two_squares(WALL, text))?,
            symmetries: args.read_all(SYMMETRIC, str::parse)?,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.flag_of_tours().is_none() && self.symmetries.is_empty()
    }

    /// The first flag given that has no meaning for queens.
    pub fn flag_of_tours(&self) -> Option<Flag> {
        let counts = [
            (VIA, self.waypoints.len()),
            (JOIN, self.joins.len()),
            (WALL, self.walls.len()),
        ];
        counts
            .into_iter()
            .find(|&(_, count)| count > 0)
            .map(|(flag, _)| flag)
    }

    pub fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    /// `problem` with these constraints too. An error spells its squares as the flag did.
    pub fn apply(&self, mut problem: Problem) -> Result<Problem> {
        for given in &self.waypoints {
            let square = given.on(problem.board())?;
            if problem.waypoints().contains(&square) {
                return Err(Failure::error(format!("{given} is given twice")).about(VIA));
            }
            problem = problem.with_waypoint(square)?;
        }
        for given in &self.joins {
            let [one, other] = as_move(JOIN, given, &problem)?;
            problem = problem.with_join(one, other)?;
        }
        for given in &self.walls {
            let [one, other] = as_move(WALL, given, &problem)?;
            problem = problem.with_wall(one, other)?;
        }
        for &symmetry in &self.symmetries {
            problem = problem.with_symmetry(symmetry);
        }
        problem.check_supported()?;
        Ok(problem)
    }
}

fn two_squares(flag: Flag, text: &str) -> std::result::Result<[GivenSquare; 2], String> {
    match text.split('-').collect::<Vec<_>>()[..] {
        [one, other] if !one.is_empty() && !other.is_empty() => {
            Ok([one, other].map(|square| GivenSquare::new(flag, square)))
        }
        _ => Err(format!(
            "'{text}' is not two squares, such as a1-b3 or 0,0-1,2"
        )),
    }
}

fn as_move(flag: Flag, [one, other]: &[GivenSquare; 2], problem: &Problem) -> Result<[Square; 2]> {
    let squares = [one.on(problem.board())?, other.on(problem.board())?];
    let piece = problem.piece();
    if piece.move_between(squares[0], squares[1]).is_none() {
        let cause = format!("{one}-{other} is no move of the piece {piece}");
        return Err(Failure::error(cause).about(flag));
    }
    Ok(squares)
}
