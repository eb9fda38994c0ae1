//! The viewer. It holds the records as lines, with what `validate` made of them.

use std::fmt::Display;

use super::template::Template;
use crate::draw::drawing::Label;
use crate::draw::text::escaped;
use crate::judge::{Outcome, Ruling};

const TEMPLATE: Template = Template {
    html: include_str!("page.html"),
    styles: &[
        include_str!("picture.css"),
        include_str!("list.css"),
        include_str!("page.css"),
    ],
    modules: &[
        include_str!("figure.js"),
        include_str!("entries.js"),
        include_str!("frame.js"),
        include_str!("board.js"),
        include_str!("shapes.js"),
        include_str!("scene.js"),
        include_str!("player.js"),
        include_str!("list.js"),
        include_str!("form.js"),
        include_str!("keys.js"),
        include_str!("page.js"),
    ],
};

/// Four fields for the script, of which any may be empty.
#[derive(Default)]
pub struct Row {
    /// Without one, the row only counts in the tally of files.
    source: String,
    note: String,
    ruling: Option<Ruling>,
    line: String,
}

/// Pairs the rulings of `validate` with their lines, and sees that every file has an entry.
#[derive(Default)]
pub struct Class {
    /// That of the next line.
    expected: Option<Ruling>,
    /// Whether the latest file has an entry, and the reason of its first that was not accepted.
    has_entry: bool,
    first_reason: Option<String>,
}

impl Row {
    pub fn is_listed(&self) -> bool {
        !self.source.is_empty()
    }

    pub fn put(&self, out: &mut Vec<u8>) {
        let ruling = self.ruling.as_ref().map(|it| it.to_json().to_string());
        let fields = [&self.source, &self.note, &ruling.unwrap_or_default()].map(|it| escaped(it));
        put!(out, "{}\t{}\n", fields.join("\t"), self.line);
    }
}

impl Class {
    pub fn expect_line(&mut self, ruling: Ruling) {
        self.expected = Some(ruling);
    }

    pub fn expects_line(&self) -> bool {
        self.expected.is_some()
    }

    pub fn row_of_line(&mut self, line: &dyn Display, label: Label) -> Row {
        let mut note = label.note.unwrap_or_default();
        let ruling = self.expected.take();
        if let Some(ruling) = &ruling {
            self.has_entry = true;
            self.first_reason = self.first_reason.take().or_else(|| ruling.reason.clone());
            // The note of `validate` repeats its ruling, perhaps cut short.
            let own = ruling.note();
            let is_repeat = own.starts_with(note.trim_end_matches('…'));
            note = if is_repeat {
                ""
            } else {
                note.trim_end_matches(&format!("; {own}"))
            };
        }
        Row {
            source: label.source.to_string(),
            note: note.to_owned(),
            ruling,
            line: line.to_string(),
        }
    }

    /// It is listed unless the entries of the file's records say all.
    pub fn row_of_file(&mut self, ruling: Ruling) -> Row {
        let seen = std::mem::take(self);
        let is_told = ruling.outcome == Outcome::Accepted || ruling.reason == seen.first_reason;
        let mut row = Row::default();
        if !(seen.has_entry && is_told) {
            row.source = format!("{}:", ruling.file);
        }
        row.ruling = Some(ruling);
        row
    }
}

pub fn put_head(out: &mut Vec<u8>, title: Option<&str>, numbers: bool) {
    let view = if numbers { "numbers" } else { "lines" };
    let head = TEMPLATE.head(title.unwrap_or("Rudrata"), &[("{{view}}", view)]);
    put!(out, "{head}");
}

pub fn put_tail(out: &mut Vec<u8>, is_cut_short: bool, module: &[u8]) {
    let notice = "The input has more than 10,000 records. These are the first.";
    let notice = if is_cut_short { notice } else { "" };
    put!(out, "{}", TEMPLATE.tail(notice, module));
}
