//! What a page shows of a game, besides the puzzle itself.

use rudrata_core::{Notation, Square};
use rudrata_formats::draw::Givens;
use serde_json::{Map, Value, json};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Playing,
    /// The latest action was not done.
    Refused,
    /// An entry breaks a rule, or leaves no solution.
    Wrong,
    /// No move is left.
    Stuck,
    /// There is still a solution.
    Right,
    Hint,
    Solved,
}

/// Words for the player, and the squares to mark with them.
#[derive(Clone, Debug, Default)]
pub struct Remark {
    pub text: String,
    pub squares: Vec<Square>,
    /// Those that the reason of a hint speaks of.
    pub evidence: Vec<Square>,
}

#[derive(Debug, Default)]
pub struct View {
    pub status: Status,
    pub remark: Remark,
    /// How much is filled in, of how much.
    pub progress: [usize; 2],
    pub numbers: Vec<(Square, usize)>,
    /// The moves that are made, each with the step that it leaves.
    pub links: Vec<([Square; 2], usize)>,
    pub pieces: Vec<Square>,
    pub crosses: Vec<Square>,
    /// Where a further piece would break a rule.
    pub ruled_out: Vec<Square>,
    /// The square that the path goes on from, and where it can go.
    pub head: Option<Square>,
    pub options: Vec<Square>,
    /// What a screen reader says of each entry.
    pub labels: Vec<(Square, String)>,
}

impl Remark {
    pub fn new(text: impl Into<String>, squares: impl IntoIterator<Item = Square>) -> Remark {
        Remark {
            text: text.into(),
            squares: squares.into_iter().collect(),
            evidence: Vec::new(),
        }
    }

    /// The words of the core, with a capital and a full stop.
    pub fn sentence(words: &str) -> String {
        let mut letters = words.chars();
        let first = letters.next().map(|first| first.to_ascii_uppercase());
        first.into_iter().chain(letters).chain(['.']).collect()
    }

    /// With the squares that its text names, so that the page can tag them.
    pub fn to_json(&self, status: Status, givens: &Givens) -> Value {
        let words = self.text.split(|letter: char| !letter.is_alphanumeric());
        let named = words.filter_map(|word| match Notation::parse(word, 0) {
            Ok((square, Notation::RowColumn)) if givens.contains(square) => {
                Some((square.to_string(), Value::from(word)))
            }
            _ => None,
        });
        json!({
            "status": format!("{status:?}").to_lowercase(),
            "text": self.text,
            "squares": ids(&self.squares),
            "evidence": ids(&self.evidence),
            "named": named.collect::<Map<_, _>>(),
        })
    }
}

impl View {
    pub fn solve(&mut self) {
        self.status = Status::Solved;
        self.remark = Remark::new("Solved. Well done!", []);
        self.head = None;
        self.options.clear();
        self.ruled_out.clear();
        self.crosses.clear();
    }

    /// Shows the words of the first fault, and the squares of all.
    pub fn fault(&mut self, faults: Vec<Remark>) {
        if let Some(first) = faults.first() {
            let squares = faults.iter().flat_map(|fault| &fault.squares);
            self.status = Status::Wrong;
            self.remark = Remark::new(&first.text, squares.copied());
        }
    }

    pub fn to_json(&self, givens: &Givens) -> Value {
        let number = |(at, number): &(Square, usize)| json!([at.to_string(), number]);
        let link = |([from, to], step): &([Square; 2], usize)| {
            json!([from.to_string(), to.to_string(), step])
        };
        let label = |(at, label): &(Square, String)| (at.to_string(), Value::from(&**label));
        json!({
            "remark": self.remark.to_json(self.status, givens),
            "progress": self.progress,
            "numbers": self.numbers.iter().map(number).collect::<Value>(),
            "links": self.links.iter().map(link).collect::<Value>(),
            "pieces": ids(&self.pieces),
            "crosses": ids(&self.crosses),
            "ruledOut": ids(&self.ruled_out),
            "head": self.head.map(|at| at.to_string()),
            "options": ids(&self.options),
            "labels": self.labels.iter().map(label).collect::<Map<_, _>>(),
        })
    }
}

fn ids(squares: &[Square]) -> Value {
    squares.iter().map(Square::to_string).collect()
}

/// What the player is told to call a square.
pub fn name(square: Square) -> String {
    Notation::RowColumn.name(square, 0)
}
