//! Rewrites arrays and strings of source code or JSON as plain lines, a row to each:
//!
//! ```text
//! level = [[1, 0], [0, 3]]        level =
//!                                 1, 0
//!                                 0, 3
//!                                 ]
//! ```
//!
//! Every line keeps the number of the one that it came from.

use super::code::{CLOSING, OPENING, QUOTES, parted_rows, rows_in, unmatched_brackets};
use super::row::is_cell;
use crate::read::text::{Page, TokenKind, next_column, punctuation};

/// The line that stands where a list of rows closes.
pub const END_OF_LIST: &str = "]";

/// Words of a language that stand in front of every row, and what is left of each.
const NOISE: [(&str, &str); 8] = [
    ("\\hline", ""),
    ("new int[]{", "{"),
    ("intArrayOf(", "("),
    ("arrayOf(", "("),
    ("listOf(", "("),
    ("Array(", "("),
    ("List(", "("),
    ("vec![", "["),
];

#[derive(Default)]
pub struct Rewriter {
    /// The number of the line in hand.
    number: u64,
    /// How many brackets are open.
    depth: usize,
    /// How many were open around the latest row.
    depth_of_rows: usize,
    /// Whether the line before ended with an opening bracket, or was one cell after such a line.
    may_gather: bool,
    /// The cells of a list that has a line for each, and the number of the first of these.
    gathered: Option<(u64, String)>,
}

impl Rewriter {
    pub fn push(&mut self, number: u64, line: &str, page: &mut Page) {
        let cell = line.trim().trim_end_matches(',');
        if self.may_gather && is_lone_cell(cell) {
            match &mut self.gathered {
                Some((_, cells)) => cells.extend([", ", cell]),
                None => self.gathered = Some((number, cell.to_owned())),
            }
            return;
        }
        self.flush(page);
        self.number = number;
        self.may_gather = line.trim_end().ends_with('[');
        let mut line = without_padding_tabs(without_comment(line));
        if line.contains(char::is_alphabetic) {
            for (code, plain) in NOISE {
                line = line.replace(code, plain);
            }
        }
        if let Some((name, serial, rest)) = numbered_fact(&line) {
            page.push(number, format!("{name} {serial}").as_bytes());
            line = format!("({rest}");
        }
        if line.contains(OPENING) || line.contains(CLOSING) || line.contains(QUOTES) {
            self.add_code(&line, page);
        } else {
            self.add(&line, page);
        }
    }

    /// Writes the cells that have been gathered.
    pub fn flush(&mut self, page: &mut Page) {
        if let Some((number, cells)) = self.gathered.take() {
            page.push(number, cells.as_bytes());
            self.depth_of_rows = self.depth.saturating_sub(1);
        }
    }

    fn add_code(&mut self, line: &str, page: &mut Page) {
        if line.contains("[|") && line.contains("|]") {
            for part in line.split('|') {
                self.add_between_rows(part, page);
            }
            return;
        }
        // A comma after a row parts no cells.
        let after = |end: usize, next: usize| {
            let text = &line[end..next];
            text.strip_prefix(',').filter(|_| end > 0).unwrap_or(text)
        };
        let mut end = 0;
        for row in rows_in(line) {
            self.add_between_rows(after(end, row.start - 1), page);
            end = row.end + 1;
            self.add(&line[row], page);
        }
        self.add_between_rows(after(end, line.len()), page);
    }

    /// Parts `text` at the brackets that have no partner in it, and at quotes that span lines.
    fn add_between_rows(&mut self, text: &str, page: &mut Page) {
        let mut start = 0;
        for at in unmatched_brackets(text) {
            self.add_unless_punctuation(&text[start..at], page);
            start = at + 1;
            if text[at..].starts_with(OPENING) {
                self.depth += 1;
                continue;
            }
            self.depth = self.depth.saturating_sub(1);
            if self.depth < self.depth_of_rows {
                self.depth_of_rows = 0;
                page.push(self.number, END_OF_LIST.as_bytes());
            }
            // What follows an object is no caption of its grid.
            if text[at..].starts_with('}') {
                page.push(self.number, b"");
            }
        }
        // A full stop ends a fact.
        if start == 0 || text[start..].trim() != "." {
            self.add_unless_punctuation(&text[start..], page);
        }
    }

    fn add_unless_punctuation(&mut self, text: &str, page: &mut Page) {
        let quote = if text.matches('"').count() == 1 {
            "\""
        } else {
            "\"\"\""
        };
        for part in text.split(quote).flat_map(|part| part.split("'''")) {
            let is_empty_row = part.matches("\"\"").count() > 1;
            if is_empty_row || part.contains(|c| !" \t,;+\\|\"'`".contains(c)) {
                self.add(part, page);
            }
        }
    }

    /// Adds text that may still hold several rows, parted by `\n`, `;` or `/`.
    fn add(&mut self, text: &str, page: &mut Page) {
        self.depth_of_rows = self.depth;
        if text.contains("\\n") {
            for part in text.split_terminator("\\n") {
                page.push(self.number, without_frame(part).as_bytes());
            }
        } else if let Some(rows) = parted_rows(text, ';').or_else(|| parted_rows(text, '/')) {
            for row in &rows {
                page.push(self.number, row.as_bytes());
            }
            if rows.len() > 2 {
                page.push(self.number, END_OF_LIST.as_bytes());
            }
        } else {
            page.push(self.number, without_frame(text).as_bytes());
        }
    }
}

/// The name, the number and the rest of `problem(3, [[1, _], …`, whose number is no cell.
fn numbered_fact(line: &str) -> Option<(&str, u32, &str)> {
    let (name, arguments) = line.trim().split_once('(')?;
    let (serial, rest) = arguments.split_once(',')?;
    let is_name = name.len() > 1 && name.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    let precedes_list = rest.is_empty() || rest.trim_start().starts_with(OPENING);
    (is_name && precedes_list).then_some((name, serial.trim().parse().ok()?, rest))
}

fn is_lone_cell(text: &str) -> bool {
    let bare = text.trim_matches(QUOTES);
    let is_short = bare.len() <= 2 || bare.len() == text.len();
    !text.is_empty() && is_short && (bare.trim().is_empty() || is_cell(bare))
}

/// The line without a comment after its last bracket or quote.
fn without_comment(line: &str) -> &str {
    let Some(at) = line.rfind("//").or_else(|| line.rfind(" # ")) else {
        return line;
    };
    let code = line[..at].trim_end().trim_end_matches([',', ';']);
    let is_comment = line[at..].contains(char::is_alphabetic) && !line[at..].contains(QUOTES);
    if is_comment && code.ends_with([']', '}', '"']) {
        &line[..at]
    } else {
        line
    }
}

/// The line with spaces for its tabs, unless those are what parts its cells.
fn without_padding_tabs(line: &str) -> String {
    let inner = line.trim();
    let pads = |pair: &[u8]| pair.contains(&b'\t') && pair.iter().any(|byte| b",;|".contains(byte));
    let is_padding = if inner.contains('\t') {
        inner.as_bytes().windows(2).any(pads)
    } else {
        inner.contains([' ', ',', '|'])
            || inner.contains(OPENING)
            || inner.contains(CLOSING)
            || (inner.len() > 3 && !is_cell(inner))
    };
    if !is_padding || !line.contains('\t') {
        return line.to_owned();
    }
    let mut spaced = String::new();
    let mut column = 0;
    for c in line.chars() {
        let next = next_column(column, c);
        spaced.extend(std::iter::repeat_n(
            if c == '\t' { ' ' } else { c },
            next - column,
        ));
        column = next;
    }
    spaced
}

/// A row without bars that only frame it, and without an end such as `;` that parts no cells.
fn without_frame(row: &str) -> String {
    let is_bar = |c: char| punctuation(c) == Some(TokenKind::Bar);
    let inner = row.trim();
    if inner.starts_with(is_bar) && inner.ends_with(is_bar) && inner.matches(is_bar).count() == 2 {
        return row.replace(is_bar, " ");
    }
    for end in [',', ';'] {
        if let Some(cells) = inner.strip_suffix(end)
            && !cells.contains(end)
            && cells.trim().contains([' ', ','])
        {
            return row.replace(end, "");
        }
    }
    row.to_owned()
}
