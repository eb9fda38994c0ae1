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

pub struct Page {
    numbers: bool,
    records: usize,
    puzzles: usize,
    /// Of all the puzzles that were offered.
    squares: usize,
    /// They are left out.
    answers: Answers,
    is_cut_short: bool,
}

impl Page {
    pub fn new(numbers: bool) -> Page {
        Page {
            numbers,
            records: 0,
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
}

impl Drawing for Page {
    fn add_record(
        &mut self,
        record: &Record,
        label: Label,
        out: &mut Vec<u8>,
    ) -> Result<(), Refusal> {
        if self.puzzles > 0 {
            return self.answers.take(record, "a page of puzzles");
        }
        if self.records == MOST_RECORDS {
            return Err(self.cut_short("10,000 records"));
        }
        Figure::for_picture(record)?;
        if self.records == 0 {
            view::put_head(out, self.numbers);
        }
        self.records += 1;
        view::put_record(out, record, label);
        Ok(())
    }

    fn add_puzzle(
        &mut self,
        puzzle: &Puzzle,
        label: Label,
        out: &mut Vec<u8>,
    ) -> Result<(), Refusal> {
        if self.records > 0 {
            return Err(Refusal::cannot_hold(
                "a page of records",
                "a puzzle: try --to svg",
            ));
        }
        if self.puzzles == MOST_RECORDS {
            return Err(self.cut_short("10,000 puzzles"));
        }
        let givens = Givens::for_picture(puzzle)?;
        self.squares += givens.size.area();
        if self.squares > PICTURE_SQUARES {
            return Err(self.cut_short("puzzles of 1,000,000 squares in all"));
        }
        if self.puzzles == 0 {
            play::put_head(out);
        }
        self.puzzles += 1;
        self.answers.expect(puzzle);
        play::put_puzzle(out, &givens, label);
        Ok(())
    }

    fn finish(&mut self, out: &mut Vec<u8>) {
        if self.puzzles > 0 {
            return play::put_tail(out, self.is_cut_short);
        }
        if self.records == 0 {
            view::put_head(out, self.numbers);
        }
        view::put_tail(out, self.is_cut_short);
    }
}
