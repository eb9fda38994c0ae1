//! The cells and rows of the TSV tables that tools print.

use crate::printable;

/// Whether a spreadsheet would take `text` for a formula, or for a quoted cell that may hold one.
fn may_be_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@', '"'])
}

/// A file's name as a cell. One that could be a formula gets `./` in front, and so still names
/// its file.
pub fn file_cell(name: &str) -> String {
    let guard = if may_be_formula(name) { "./" } else { "" };
    format!("{guard}{}", printable(name))
}

/// Any other text as a cell. One that could be a formula gets `'` in front. A lone `-`, which
/// stands for no value, stays.
pub fn text_cell(text: &str) -> String {
    let guard = if text != "-" && may_be_formula(text) {
        "'"
    } else {
        ""
    };
    format!("{guard}{}", printable(text))
}

/// Keeps the rows of an output in step with the problems of an input, so that `paste` pairs them.
/// A problem without an answer gets a filler.
#[derive(Debug)]
pub struct Rows {
    filler: &'static str,
    /// The problems that have a row, printed or held.
    count: usize,
    held: &'static str,
}

impl Rows {
    pub fn new(filler: &'static str) -> Rows {
        Rows {
            filler,
            count: 0,
            held: "",
        }
    }

    /// What must be printed before the row of the problem that has `index`, from 0, or last
    /// of all if there were only so many.
    pub fn before(&mut self, index: usize) -> String {
        let missing = index - std::mem::replace(&mut self.count, index);
        std::mem::take(&mut self.held).to_owned() + &self.filler.repeat(missing)
    }

    /// Counts a row that was printed.
    pub fn add(&mut self) {
        self.count += 1;
    }

    /// Takes `row` in place of the filler, for the problem in hand.
    pub fn hold(&mut self, row: &'static str) {
        self.held = row;
        self.add();
    }
}
