//! Draws records and puzzles as grids, lists, pictures and pages. Each format is a [`Drawing`].

/// Appends formatted text to a `Vec<u8>`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        let _ = std::io::Write::write_fmt($out, format_args!($($format)*));
    }};
}

mod book;
pub mod caption;
mod csv;
mod dot;
mod drawing;
mod fen;
mod figure;
mod grid;
mod html;
mod json;
mod lists;
mod puzzle;
mod refusal;
mod svg;
#[cfg(test)]
mod tests;
mod text;

use rudrata_core::{Puzzle, Record};

pub use drawing::{Drawing, Label, MOST_RECORDS, Subject};
pub use figure::Figure;
pub use grid::Destination;
pub use html::Modules;
pub use puzzle::givens::Givens;
pub use puzzle::solving::violation;
pub use refusal::Refusal;
pub use svg::attacking_pairs;
pub use svg::puzzle::paper::Paper;

/// A way to draw records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Grid,
    Svg,
    Html,
    Book,
    Dot,
    Csv,
    Algebraic,
    Pairs,
    List,
    Fen,
    Json,
}

/// What the user may choose about a drawing. A format heeds what applies to it.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub destination: Destination,
    /// Pictures show step numbers.
    pub numbers: bool,
    /// Of a book or a page: one line, without control characters.
    pub title: Option<String>,
    pub paper: Paper,
    /// The puzzles on each page of a book, if not as many as leave room to write in.
    pub per_page: Option<usize>,
    pub modules: Modules,
}

impl Format {
    /// Each format with the name that users call it by.
    pub const NAMED: &[(&str, Format)] = &[
        ("grid", Format::Grid),
        ("svg", Format::Svg),
        ("html", Format::Html),
        ("book", Format::Book),
        ("dot", Format::Dot),
        ("csv", Format::Csv),
        ("algebraic", Format::Algebraic),
        ("pairs", Format::Pairs),
        ("list", Format::List),
        ("fen", Format::Fen),
        ("json", Format::Json),
    ];

    /// A drawing in this format, with no record yet.
    pub fn drawing(self, settings: Settings) -> Box<dyn Drawing> {
        let one_line_each = |name, write| Box::new(OneLineEach { name, write });
        match self {
            Format::Grid => Box::new(grid::Grids::new(settings.destination)),
            Format::Svg => Box::new(svg::Sheet::new(settings.numbers)),
            Format::Html => Box::new(html::Page::new(
                settings.numbers,
                settings.title,
                settings.modules,
            )),
            Format::Book => Box::new(book::Book::new(
                settings.title,
                settings.paper,
                settings.per_page,
            )),
            Format::Dot => Box::new(dot::Graph::default()),
            Format::Csv => Box::new(csv::Table::default()),
            Format::Algebraic => one_line_each("algebraic", lists::algebraic),
            Format::Pairs => one_line_each("pairs", lists::pairs),
            Format::List => one_line_each("list", lists::choices),
            Format::Fen => one_line_each("fen", fen::write),
            Format::Json => Box::new(json::JsonLines),
        }
    }
}

/// A format that gives each record one line, whatever came before.
struct OneLineEach {
    name: &'static str,
    write: fn(Figure, &mut Vec<u8>) -> Result<(), Refusal>,
}

impl Drawing for OneLineEach {
    fn add_record(&mut self, record: &Record, _: Label, out: &mut Vec<u8>) -> Result<(), Refusal> {
        let before = out.len();
        (self.write)(Figure::of(record)?, out).inspect_err(|_| out.truncate(before))?;
        out.push(b'\n');
        Ok(())
    }

    fn add_puzzle(&mut self, _: &Puzzle, _: Label, _: &mut Vec<u8>) -> Result<(), Refusal> {
        Err(Refusal::no_puzzles(self.name))
    }
}
