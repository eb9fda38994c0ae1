//! What a player has done to a puzzle. Browsers store it, so a later release must go on reading it.

use std::collections::BTreeMap;

use rudrata_core::{Notation, Square};
use serde_json::{Map, Value, json};

// The entries of a game of pieces.
pub const CROSS: usize = 1;
pub const PIECE: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct State {
    /// A number, a place on the line, or the code of a piece or a cross. None is given.
    pub entries: BTreeMap<Square, usize>,
    pub selected: Option<Square>,
    /// The number that is written next.
    pub pen: Option<usize>,
    pub is_downwards: bool,
    /// The moves that hints have pencilled in, each with how many entries it took for granted.
    pub hinted: Vec<([Square; 2], usize)>,
}

impl State {
    /// What is missing or makes no sense is left fresh.
    pub fn from_json(state: &Value) -> State {
        let entries = state["entries"].as_object().into_iter().flatten();
        let hinted = state["hinted"].as_array().into_iter().flatten();
        State {
            entries: entries
                .filter_map(|(at, value)| parse_square(at).zip(number(value)))
                .collect(),
            selected: square(&state["selected"]),
            pen: number(&state["pen"]),
            is_downwards: state["isDownwards"] == true,
            hinted: hinted
                .filter_map(|it| Some(([square(&it[0])?, square(&it[1])?], number(&it[2])?)))
                .collect(),
        }
    }

    pub fn to_json(&self) -> Value {
        let entry = |(at, &value): (&Square, &usize)| (at.to_string(), Value::from(value));
        let hinted = |&([one, other], entries): &([Square; 2], usize)| {
            json!([one.to_string(), other.to_string(), entries])
        };
        json!({
            "entries": self.entries.iter().map(entry).collect::<Map<_, _>>(),
            "selected": self.selected.map(|at| at.to_string()),
            "pen": self.pen,
            "isDownwards": self.is_downwards,
            "hinted": self.hinted.iter().map(hinted).collect::<Value>(),
        })
    }

    /// Forgets all that is not on the board.
    pub fn keep_on(&mut self, board: impl Fn(Square) -> bool) {
        self.entries.retain(|&square, _| board(square));
        self.selected = self.selected.filter(|&square| board(square));
        self.hinted
            .retain(|(ends, _)| ends.iter().all(|&end| board(end)));
    }

    pub fn rub_out_stale_hints(&mut self) {
        let entries = self.entries.len();
        self.hinted.retain(|&(_, taken)| taken <= entries);
    }
}

pub fn square(value: &Value) -> Option<Square> {
    parse_square(value.as_str()?)
}

fn parse_square(text: &str) -> Option<Square> {
    Notation::parse(text, 0).ok().map(|(square, _)| square)
}

pub fn number(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}
