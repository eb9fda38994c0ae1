//! A puzzle's name and rules, in words for a child who has not met it before.

use rudrata_core::{Piece, StarsProblem, Symmetry};

use super::givens::Givens;
use crate::draw::text::counted;

/// What a player is told.
#[derive(Clone)]
pub struct Rules {
    /// What puzzlers call the game: `Hidato`, `Knight's tour`.
    pub game: &'static str,
    /// What is to be done. Puzzles that differ only in what their boards show have the same task.
    pub task: String,
    /// A sentence for each kind of mark on the board.
    marks: Vec<&'static str>,
    /// A small puzzle of the game, to be shown solved. Without one, the piece's move is shown.
    pub example: Option<&'static str>,
}

impl Rules {
    pub fn of(givens: &Givens) -> Rules {
        let game = name(givens);
        let (task, marks) = match (givens.piece, givens.battle) {
            (Some(piece), _) => (tour_task(givens, piece), tour_marks(givens)),
            (None, Some(battle)) => (battle_task(battle), battle_marks(battle)),
            (None, None) => (queens_task(givens), queens_marks(givens)),
        };
        let example = match game {
            "Hidato" => Some("puzzle 3x3 king 1@0,0 3@1,0 4@2,0 7@1,2 9@0,2"),
            "Beehive" if givens.discs().is_some() => {
                Some("puzzle hexagon:2 hex 1@1,0 7@1,1 via:2,1 via:0,2")
            }
            "Beehive" => Some("puzzle hexagon:2 hex 1@1,0 3@2,1 7@1,1"),
            "Numbrix" => Some("puzzle 3x3 wazir 1@0,0 3@2,0 9@2,2"),
            "Zip" => Some("puzzle 3x3 wazir 1@0,0 9@2,2 via:0,2 via:2,0"),
            "Star Battle" => Some("puzzle 4x4 stars regions:aabb/cabb/ccdb/cddd"),
            _ => None,
        };
        Rules {
            game,
            task,
            marks,
            example,
        }
    }

    /// Also explains the marks of `other`, which has the same task.
    pub fn cover(&mut self, other: &Rules) {
        for mark in &other.marks {
            if !self.marks.contains(mark) {
                self.marks.push(mark);
            }
        }
    }

    /// The task, the marks, and what the example shows.
    pub fn text(&self) -> String {
        let example = match (self.example, self.game) {
            (_, "Star Battle") => "The picture shows a small one with one star each, solved.",
            (Some(_), _) => "The picture shows a small one, solved.",
            (None, "Queens") => "The picture shows the lines of one queen.",
            (None, _) => "In the picture, you can go from the middle to any dot.",
        };
        [&[&*self.task], &self.marks[..], &[example]]
            .concat()
            .join(" ")
    }
}

fn name(givens: &Givens) -> &'static str {
    let Some(piece) = givens.piece else {
        return givens.battle.map_or("Queens", |_| "Star Battle");
    };
    match piece.name() {
        Some("wazir") if givens.discs().is_some() => "Zip",
        Some("wazir") => "Numbrix",
        Some("king") if givens.discs().is_some() => "King's tour",
        Some("king") => "Hidato",
        Some("hex") => "Beehive",
        Some("hop") => "Hop",
        Some("knight") => "Knight's tour",
        Some("camel") => "Camel's tour",
        Some("zebra") => "Zebra's tour",
        Some("giraffe") => "Giraffe's tour",
        _ => "Leaper's tour",
    }
}

/// How much there is to write: `1 to 81`, `8 queens`.
pub fn extent(givens: &Givens) -> String {
    if let Some(battle) = givens.battle {
        counted(battle.each() as usize, "star") + " each"
    } else if givens.piece.is_none() {
        counted(givens.size.width as usize, "queen")
    } else if let Some(discs) = givens.discs() {
        counted(discs.len(), "disc")
    } else {
        format!("1 to {}", givens.square_count())
    }
}

fn tour_task(givens: &Givens, piece: &Piece) -> String {
    let mut task = if givens.discs().is_some() {
        line_task(piece)
    } else {
        numbers_task(piece)
    };
    if givens.is_closed {
        task += " The last square must be one move from the first.";
    }
    if piece.is_hex() {
        task = task.replace("square", "cell");
    }
    task + &symmetries("path", givens.symmetries)
}

fn line_task(piece: &Piece) -> String {
    let movement = match piece.name() {
        Some("wazir") => "The line goes up, down, left or right.".to_owned(),
        Some("king") => "The line goes to any square that touches a side or a corner.".to_owned(),
        Some("hex") => "The line goes to any of the six cells around.".to_owned(),
        _ => format!("The line goes in jumps of {}.", jumps(piece)),
    };
    format!(
        "Draw one line that visits every square exactly once. Start on disc 1, pass the discs in \
         order, and end on the highest. {movement}"
    )
}

fn numbers_task(piece: &Piece) -> String {
    let neighbours = match piece.name() {
        Some("wazir") => "Each number must share a side with the next: 5 goes beside, above or \
            below both 4 and 6."
            .to_owned(),
        Some("king") => "Each number must touch the next, at a side or a corner: 5 touches both 4 \
            and 6."
            .to_owned(),
        Some("hex") => "Each number must touch the next: 5 touches both 4 and 6.".to_owned(),
        _ => format!(
            "Each number must be one jump from the next: 5 is a jump from both 4 and 6. A jump is \
             {}.",
            jumps(piece)
        ),
    };
    format!(
        "Write a number in every empty square, so that each number from 1 to the last is there \
         once. {neighbours}"
    )
}

/// `2 squares one way and 1 across`
fn jumps(piece: &Piece) -> String {
    let mut leaps = piece.moves().to_vec();
    leaps.retain(|&(short, long)| 0 <= short && short <= long);
    leaps.sort_unstable();
    let describe = |(short, long): (i32, i32)| {
        let squares = counted(long as usize, "square");
        if short == 0 {
            format!("{squares} straight")
        } else if short == long {
            format!("{squares} diagonally")
        } else {
            format!("{squares} one way and {short} across")
        }
    };
    let leaps: Vec<String> = leaps.into_iter().map(describe).collect();
    leaps.join(", or ")
}

fn tour_marks(givens: &Givens) -> Vec<&'static str> {
    let outline = givens.outline();
    let has_numbers = givens.discs().is_none();
    let is_end = |&(step, _): &(usize, _)| step == 1 || step == givens.square_count();
    present([
        (
            has_numbers && givens.steps.iter().any(is_end),
            "A ring marks the first or the last number.",
        ),
        (
            givens.holes.iter().any(|&hole| outline.contains(hole)),
            "Striped squares stay empty.",
        ),
        (
            has_numbers && !givens.waypoints.is_empty(),
            "Reach the squares with letters in the order of the alphabet.",
        ),
        (
            !givens.joins.is_empty(),
            "Two squares with a link between them come one after the other.",
        ),
        (
            givens.walls.iter().any(|&wall| givens.share_a_side(wall)),
            "Never cross a thick wall.",
        ),
        (
            givens.walls.iter().any(|&wall| !givens.share_a_side(wall)),
            "Never make a move that is crossed out.",
        ),
    ])
}

fn queens_task(givens: &Givens) -> String {
    "Put a queen in every row. No two queens may be in the same row, the same column or the same \
     diagonal line."
        .to_owned()
        + &symmetries("queens", givens.symmetries)
}

fn queens_marks(givens: &Givens) -> Vec<&'static str> {
    present([(
        !givens.holes.is_empty(),
        "Striped squares stay empty, but a queen's lines go on across them.",
    )])
}

fn battle_task(battle: &StarsProblem) -> String {
    let stars = counted(battle.each() as usize, "star");
    let units = if battle.has_regions() {
        "every row, every column and every region with a thick border"
    } else {
        "every row and every column"
    };
    format!("Put exactly {stars} in {units}. No two stars may touch, not even at a corner.")
}

fn battle_marks(battle: &StarsProblem) -> Vec<&'static str> {
    present([(!battle.blocked().is_empty(), "Striped squares stay empty.")])
}

fn present<const N: usize>(marks: [(bool, &'static str); N]) -> Vec<&'static str> {
    let sentence = |(is_present, sentence): (bool, _)| is_present.then_some(sentence);
    marks.into_iter().filter_map(sentence).collect()
}

fn symmetries(subject: &str, symmetries: &[Symmetry]) -> String {
    let sentence = |&symmetry: &Symmetry| {
        let change = match symmetry {
            Symmetry::HALF_TURN => "after a half turn",
            Symmetry::LEFT_RIGHT => "mirrored left to right",
            Symmetry::TOP_BOTTOM => "mirrored top to bottom",
            Symmetry::DIAGONAL => "mirrored in the diagonal from the top left",
            Symmetry::ANTIDIAGONAL => "mirrored in the diagonal from the top right",
            _ => "after a quarter turn",
        };
        format!(" The {subject} must look the same {change}.")
    };
    symmetries.iter().map(sentence).collect()
}
