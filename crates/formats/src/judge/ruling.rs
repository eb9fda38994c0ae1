//! What was made of a record or of a whole file, as a comment that `validate --notes` hands to
//! `render`.

use rudrata_core::{Notation, Square, Summary};
use serde_json::{Value, json};

use super::Rejection;
use crate::read::Source;
use crate::words::printable;

const PREFIX: &str = "# ruling: ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub scope: Scope,
    pub file: String,
    pub line: Option<u64>,
    pub outcome: Outcome,
    /// Why it is not accepted, in the terms of its text.
    pub reason: Option<String>,
    /// The step or the queen that is at fault, from 1.
    pub step: Option<usize>,
    /// How the reason names squares, if in a way that has a name.
    pub notation: Option<Notation>,
    /// Whether the text calls its first step 0.
    pub counts_from_0: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The record that follows the ruling.
    Record,
    /// The file whose records came before it.
    File,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Accepted,
    Rejected,
    Unreadable,
    Undecided,
}

impl Outcome {
    const NAMED: [(&str, Outcome); 4] = [
        ("accepted", Outcome::Accepted),
        ("rejected", Outcome::Rejected),
        ("unreadable", Outcome::Unreadable),
        ("undecided", Outcome::Undecided),
    ];

    pub fn name(self) -> &'static str {
        Outcome::NAMED[self as usize].0
    }
}

const SCOPES: [(&str, Scope); 2] = [("record", Scope::Record), ("file", Scope::File)];
/// Each notation with the name that users call it by.
pub const NOTATIONS: [(&str, Notation); 3] = [
    ("rc", Notation::RowColumn),
    ("xy", Notation::Xy),
    ("chess", Notation::Chess),
];

impl Ruling {
    /// `rejected` has the rejection and its words.
    pub fn on_record(
        file: &str,
        record: &Summary<'_>,
        source: &dyn Source,
        rejected: Option<(&Rejection, &str)>,
    ) -> Ruling {
        let height = record.size().1;
        let corner = Square::new(0, 0);
        let name = source.name(corner, height);
        let mut notations = NOTATIONS.into_iter().map(|(_, notation)| notation);
        Ruling {
            scope: Scope::Record,
            file: printable(file).into_owned(),
            line: Some(source.line()),
            outcome: rejected.map_or(Outcome::Accepted, |_| Outcome::Rejected),
            reason: rejected.map(|(_, reason)| printable(reason).into_owned()),
            step: rejected.and_then(|(rejection, _)| rejection.step(record)),
            notation: notations.find(|notation| notation.name(corner, height) == name),
            counts_from_0: source.counts_from_0(),
        }
    }

    /// `fault` has the line and the words of the first.
    pub fn on_file(file: &str, outcome: Outcome, fault: Option<(Option<u64>, &str)>) -> Ruling {
        Ruling {
            scope: Scope::File,
            file: printable(file).into_owned(),
            line: fault.and_then(|(line, _)| line),
            outcome,
            reason: fault.map(|(_, reason)| printable(reason).into_owned()),
            step: None,
            notation: None,
            counts_from_0: false,
        }
    }

    /// The caption that says the same to a person.
    pub fn note(&self) -> String {
        let reason = self.reason.as_deref().unwrap_or(self.outcome.name());
        format!("{}: {reason}", self.file)
    }

    /// An object without the keys that say nothing.
    pub fn to_json(&self) -> Value {
        let notation = NOTATIONS.iter().find(|it| Some(it.1) == self.notation);
        let mut object = json!({
            "on": SCOPES[self.scope as usize].0,
            "file": self.file,
            "line": self.line,
            "result": self.outcome.name(),
            "reason": self.reason,
            "step": self.step,
            "squares": notation.map(|(name, _)| name),
            "first": self.counts_from_0.then_some(0),
        });
        if let Value::Object(keys) = &mut object {
            keys.retain(|_, value| !value.is_null());
        }
        object
    }

    /// The comment, with its newline.
    pub fn to_line(&self) -> String {
        format!("{PREFIX}{}\n", self.to_json())
    }

    /// `None` for any other line.
    pub fn parse_line(line: &[u8]) -> Option<Ruling> {
        let object: Value = serde_json::from_slice(line.strip_prefix(PREFIX.as_bytes())?).ok()?;
        let text = |key: &str| Some(printable(object[key].as_str()?).into_owned());
        Some(Ruling {
            scope: named(&SCOPES, &object["on"])?,
            file: text("file")?,
            line: object["line"].as_u64(),
            outcome: named(&Outcome::NAMED, &object["result"])?,
            reason: text("reason"),
            step: object["step"]
                .as_u64()
                .and_then(|step| step.try_into().ok()),
            notation: named(&NOTATIONS, &object["squares"]),
            counts_from_0: object["first"] == 0,
        })
    }
}

fn named<T: Copy>(names: &[(&str, T)], name: &Value) -> Option<T> {
    let (_, value) = names.iter().find(|(known, _)| name == known)?;
    Some(*value)
}
