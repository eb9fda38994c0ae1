//! Where the cells of a board are drawn, and what a screen reader says of them.

use std::collections::HashMap;

use rudrata_core::{Piece, Square};
use rudrata_formats::draw::Givens;
use serde_json::{Value, json};

pub fn layout(way: &str, givens: &Givens) -> Value {
    let tiling = givens.tiling();
    let words = givens_in_words(givens);
    let cell = |square: Square| {
        let given = words.get(&square).map(|words| words.join(", "));
        json!({
            "id": square.to_string(),
            "centre": tiling.centre(square),
            "place": place(square),
            "given": given.unwrap_or_default(),
        })
    };
    let outline = givens.outline();
    let rows = outline
        .rows()
        .map(|(_, row)| row.map(cell).collect::<Value>());
    let corners: Vec<String> = tiling
        .corners()
        .iter()
        .map(|[x, y]| format!("{x} {y}"))
        .collect();
    json!({
        "way": way,
        "isTraced": givens.has_stepper() || givens.piece.is_none(),
        "isOrthogonal": givens.piece == Some(&Piece::wazir()),
        "shape": givens.battle.map_or("crown", |_| "star"),
        "outline": format!("M{}z", corners.join("L")),
        "rows": rows.collect::<Value>(),
    })
}

fn place(square: Square) -> String {
    format!("row {}, column {}", square.y() + 1, square.x() + 1)
}

fn givens_in_words(givens: &Givens) -> HashMap<Square, Vec<String>> {
    let mut words: HashMap<Square, Vec<String>> = HashMap::new();
    let mut add = |square, text: String| words.entry(square).or_default().push(text);
    for &hole in givens.holes {
        add(hole, "striped".to_owned());
    }
    for &queen in givens.queens {
        add(queen, "given queen".to_owned());
    }
    if let Some(battle) = givens.battle {
        for square in givens.squares() {
            if let Some(letter) = battle.region_letter(square) {
                add(square, format!("region {letter}"));
            }
        }
        for &star in battle.stars() {
            add(star, "given star".to_owned());
        }
    }
    if let Some(discs) = givens.discs() {
        for (number, square) in discs {
            add(square, format!("disc {number}"));
        }
    } else {
        for &(step, square) in &givens.steps {
            add(square, format!("given {step}"));
        }
        for (index, &waypoint) in givens.waypoints.iter().enumerate() {
            add(waypoint, format!("letter {}", Givens::letter(index)));
        }
    }
    for (noun, moves) in [("wall", givens.walls), ("link", givens.joins)] {
        for &[one, other] in moves {
            add(one, format!("{noun} to {}", place(other)));
            add(other, format!("{noun} to {}", place(one)));
        }
    }
    words
}
