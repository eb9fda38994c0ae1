//! What `new` and `make` share: the flags that say what kind of puzzle is wanted.

use rudrata_cli::{Args, Flag, Result, flags};
use rudrata_core::puzzles::{Level, Recipe};

pub const LEVEL: Flag = Flag::value(
    "--level",
    "L",
    "exactly this level: beginner, easy, medium (default), hard or expert",
)
.choices(|| flags::names(&LEVELS));
pub const CLUES: Flag = Flag::value("--clues", "N", "give at least N clues");
pub const WALLS: Flag = Flag::value(
    "--walls",
    "N",
    "give a tour up to N walls, which take the place of clues",
);
pub const LAYOUT: Flag = Flag::value(
    "--layout",
    "S",
    "put the clues on squares that the symmetry S keeps, such as half-turn or left-right",
);

const LEVELS: [(&str, Level); 5] = [
    ("beginner", Level::Beginner),
    ("easy", Level::Easy),
    ("medium", Level::Medium),
    ("hard", Level::Hard),
    ("expert", Level::Expert),
];

/// Adds what the flags say to `recipe`, but for `--layout`.
pub fn parse(args: &Args, mut recipe: Recipe) -> Result<Recipe> {
    if let Some(level) = args.choice(LEVEL, &LEVELS)? {
        recipe = recipe.level(level);
    }
    Ok(recipe
        .clues(args.number(CLUES)?.unwrap_or(0))
        .walls(args.number(WALLS)?.unwrap_or(0)))
}
