//! One page that needs no network: the viewer for records, or the game for puzzles. The first that
//! is drawn decides which. The page is written as they come, and its script after the last.

mod play;
mod template;
mod view;

use rudrata_core::{Puzzle, Record};

use crate::draw::drawing::{Drawing, Label, MOST_RECORDS};
use crate::draw::figure::{Figure, PICTURE_SQUARES};
use crate::draw::puzzle::answers::Answers;
use crate::draw::puzzle::givens::Givens;
use crate::draw::refusal::Refusal;
use crate::judge::{Ruling, Scope};
use view::{Class, Row};

const GAME: &str = "a page of puzzles";

/// What `crates/web` compiles to for each page, in gzip.
#[derive(Clone, Copy, Debug, Default)]
pub struct Modules {
    pub viewer: &'static [u8],
    pub game: &'static [u8],
}

pub struct Page {
    numbers: bool,
    title: Option<String>,
    modules: Modules,
    /// Of the viewer.
    rows: usize,
    class: Class,
    puzzles: usize,
    /// Of all the puzzles that were offered.
    squares: usize,
    /// They are left out.
    answers: Answers,
    is_cut_short: bool,
}

impl Page {
    pub fn new(numbers: bool, title: Option<String>, modules: Modules) -> Page {
        Page {
            numbers,
            title,
            modules,
            rows: 0,
            class: Class::default(),
            puzzles: 0,
            squares: 0,
            answers: Answers::default(),
            is_cut_short: false,
        }
    }

    fn cut_short(&mut self, limit: &str) -> Refusal {
        self.is_cut_short = true;
        Refusal::Full(format!("a page holds {limit}"))
    }

    fn add_row(&mut self, row: Row, out: &mut Vec<u8>) -> Result<(), Refusal> {
        if row.is_listed() && self.rows == MOST_RECORDS {
            return Err(self.cut_short("10,000 records"));
        }
        if self.rows == 0 {
            view::put_head(out, self.title.as_deref(), self.numbers);
        }
        self.rows += usize::from(row.is_listed());
        row.put(out);
        Ok(())
    }
}

impl Drawing for Page {
    fn add_record(
        &mut self,
        record: &Record,
        label: Label,
        out: &mut Vec<u8>,
    ) -> Result<(), Refusal> {
        if self.puzzles > 0 {
            return self.answers.take(record, GAME);
        }
        Figure::for_picture(record)?;
        let row = self.class.row_of_line(record, label);
        self.add_row(row, out)
    }

    fn add_puzzle(
        &mut self,
        puzzle: &Puzzle,
        label: Label,
        out: &mut Vec<u8>,
    ) -> Result<(), Refusal> {
        self.answers = Answers::default();
        let givens = Givens::for_picture(puzzle)?;
        // `validate` passes on a half-filled grid as a puzzle.
        if self.class.expects_line() {
            let row = self.class.row_of_line(puzzle, label);
            return self.add_row(row, out);
        }
        if self.rows > 0 {
            return Err(Refusal::cannot_hold(
                "a page of records",
                "a puzzle: try --to svg",
            ));
        }
        if self.puzzles == MOST_RECORDS {
            return Err(self.cut_short("10,000 puzzles"));
        }
        self.squares += givens.size.area();
        if self.squares > PICTURE_SQUARES {
            return Err(self.cut_short("puzzles of 1,000,000 squares in all"));
        }
        if self.puzzles == 0 {
            play::put_head(out, self.title.as_deref());
        }
        self.puzzles += 1;
        self.answers.expect(puzzle);
        play::put_puzzle(out, puzzle, &givens, label);
        Ok(())
    }

    fn add_ruling(&mut self, ruling: Ruling, out: &mut Vec<u8>) -> Result<(), Refusal> {
        match ruling.scope {
            _ if self.puzzles > 0 => Ok(()),
            Scope::Record => {
                self.class.expect_line(ruling);
                Ok(())
            }
            Scope::File => {
                let row = self.class.row_of_file(ruling);
                self.add_row(row, out)
            }
        }
    }

    fn finish(&mut self, out: &mut Vec<u8>) {
        if self.puzzles > 0 {
            return play::put_tail(out, self.is_cut_short, self.modules.game);
        }
        if self.rows == 0 {
            view::put_head(out, self.title.as_deref(), self.numbers);
        }
        view::put_tail(out, self.is_cut_short, self.modules.viewer);
    }
}
