//! The file of `new --layout`: a grid in which the setter marks the squares that get clues.

use std::ffi::OsStr;

use rudrata_cli::{Failure, Input, Place, Result};
use rudrata_core::{Board, Square};
use rudrata_formats::read::honeycomb_of_words;

/// What stands in a square without a mark. So does nothing at all, in a spreadsheet's row.
const EMPTY: [&str; 7] = ["", ".", "0", "_", "-", "·", "⬜"];

/// It is a hole in a grid that has other marks, and else the mark.
const HOLE: &str = "#";

pub struct Layout {
    pub board: Board,
    pub marked: Vec<Square>,
}

impl Layout {
    pub fn read(file: &OsStr) -> Result<Layout> {
        let mut input = Input::open(file)?;
        let name = input.name().to_owned();
        let mut rows: Vec<Vec<String>> = Vec::new();
        input.for_each_block(|block| {
            for (line, text) in block?.numbered_lines() {
                let row = cells(&String::from_utf8_lossy(text));
                let width = rows.first().map_or(row.len(), Vec::len);
                if !row.is_empty() && row.len() != width {
                    let count = row.len();
                    let cause = format!("this row of the layout has {count} cells, not {width}");
                    return Err(Failure::error(cause).on_line(Place { file: &name, line }));
                }
                rows.extend(Some(row).filter(|row| !row.is_empty()));
            }
            Ok(())
        })?;
        Layout::of(&rows).map_err(|failure| failure.in_file(&name))
    }

    /// The layout of a beehive, whose rows are staggered. There `#` is always a hole.
    pub fn read_honeycomb(file: &OsStr) -> Result<Layout> {
        let mut input = Input::open(file)?;
        let name = input.name().to_owned();
        let mut text = String::new();
        input.for_each_block(|block| {
            for (_, line) in block?.numbered_lines() {
                text.extend([String::from_utf8_lossy(line).trim_end(), "\n"]);
            }
            Ok(())
        })?;
        let is_mark = |word: &str| word != HOLE && !EMPTY.contains(&word);
        let rows = honeycomb_of_words(&text).filter(|_| text.split_whitespace().any(is_mark));
        let advice = "the layout of a beehive has staggered rows, with X for a clue and . for none";
        let rows = rows.ok_or_else(|| Failure::error(advice).in_file(&name))?;
        let cell = |word: Option<String>| word.unwrap_or_else(|| HOLE.to_owned());
        let rows = rows
            .into_iter()
            .map(|row| row.into_iter().map(cell).collect());
        Layout::of(&Vec::from_iter(rows)).map_err(|failure| failure.in_file(&name))
    }

    fn of(rows: &[Vec<String>]) -> Result<Layout> {
        let mut holes = Vec::new();
        let mut marked = Vec::new();
        for (y, row) in (0..).zip(rows) {
            for (x, cell) in (0..).zip(row) {
                match cell.as_str() {
                    HOLE => holes.push(Square::new(x, y)),
                    cell if EMPTY.contains(&cell) => {}
                    _ => marked.push(Square::new(x, y)),
                }
            }
        }
        if marked.is_empty() {
            marked = std::mem::take(&mut holes);
        }
        if marked.is_empty() {
            return Err(Failure::error(
                "the layout marks no square: write X for a clue",
            ));
        }
        let board = Board::with_holes(rows[0].len() as u32, rows.len() as u32, holes)?;
        Ok(Layout { board, marked })
    }

    /// The board to play on: that of `--board` if it is given, with the holes of the layout too.
    pub fn board(&self, given: Option<Board>) -> Result<Board> {
        let Some(given) = given else {
            return Ok(self.board.clone());
        };
        let [width, height] = [self.board.width(), self.board.height()];
        if [width, height] != [given.width(), given.height()] {
            return Err(Failure::error(format!(
                "the layout is {width}x{height}, but the board is {}x{}",
                given.width(),
                given.height()
            )));
        }
        let mut holes = [given.holes(), self.board.holes()].concat();
        holes.sort_unstable();
        holes.dedup();
        Ok(Board::with_holes(width, height, holes)?)
    }
}

/// The cells of a row: between commas, semicolons, tabs or spaces, or else one for each character.
fn cells(line: &str) -> Vec<String> {
    let line = line.trim_matches([' ', '\r', '\n']);
    let separators = [',', ';', '\t'];
    if line.contains(separators) {
        let cell = |text: &str| text.trim_matches([' ', '"']).to_owned();
        line.split(separators).map(cell).collect()
    } else if line.contains(' ') {
        line.split_whitespace().map(str::to_owned).collect()
    } else {
        line.chars().map(String::from).collect()
    }
}
