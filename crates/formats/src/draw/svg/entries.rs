//! The puzzles and records that a sheet or a book keeps until its input ends.

use rudrata_core::{Puzzle, Record};

use super::overview::Panel;
use super::panel::RecordPanel;
use super::puzzle::panel::PuzzlePanel;
use crate::draw::drawing::{Label, MOST_RECORDS, Subject};
use crate::draw::figure::{Figure, PICTURE_SQUARES};
use crate::draw::puzzle::answers::Answers;
use crate::draw::puzzle::givens::Givens;
use crate::draw::puzzle::solving;
use crate::draw::refusal::Refusal;

const WAS_TAKEN: &str = "what cannot be drawn was refused";

pub struct Entries {
    /// What holds them, for messages: `a sheet`.
    holder: &'static str,
    entries: Vec<Entry>,
    /// Those of them that answer the puzzle before them.
    answers: usize,
    latest: Answers,
    /// Of all the entries that were offered.
    squares: usize,
}

struct Entry {
    subject: Subject,
    note: Option<String>,
}

impl Entries {
    pub fn new(holder: &'static str) -> Entries {
        Entries {
            holder,
            entries: Vec::new(),
            answers: 0,
            latest: Answers::default(),
            squares: 0,
        }
    }

    pub fn add_record(&mut self, record: &Record, label: Label) -> Result<(), Refusal> {
        let figure = Figure::for_picture(record)?;
        let squares = figure.size().area().max(figure.square_count());
        self.add(Subject::Record(record.clone()), label, squares)
    }

    pub fn add_puzzle(&mut self, puzzle: &Puzzle, label: Label) -> Result<(), Refusal> {
        self.latest = Answers::default();
        let squares = Givens::for_picture(puzzle)?.size.area();
        self.add(Subject::Puzzle(puzzle.clone()), label, squares)?;
        self.latest.expect(puzzle);
        Ok(())
    }

    /// Adds the answer to the latest puzzle, which counts against no limit, or says why it is none.
    pub fn add_answer(&mut self, record: &Record, label: Label) -> Result<(), Refusal> {
        self.latest.take(record, self.holder)?;
        self.answers += 1;
        self.push(Subject::Record(record.clone()), label);
        Ok(())
    }

    fn add(&mut self, subject: Subject, label: Label, squares: usize) -> Result<(), Refusal> {
        let holder = self.holder;
        self.squares += squares;
        if self.entries.len() - self.answers == MOST_RECORDS {
            return Err(Refusal::Full(format!("{holder} holds 10,000 records")));
        }
        if self.squares > PICTURE_SQUARES {
            return Err(Refusal::Full(format!("{holder} holds 1,000,000 squares")));
        }
        self.push(subject, label);
        Ok(())
    }

    fn push(&mut self, subject: Subject, label: Label) {
        let note = label.note.map(str::to_owned);
        self.entries.push(Entry { subject, note });
    }

    /// Whether there are puzzles, and no records but their answers.
    pub(super) fn are_puzzles(&self) -> bool {
        let is_record = |entry: &&Entry| matches!(entry.subject, Subject::Record(_));
        !self.entries.is_empty() && self.entries.iter().filter(is_record).count() == self.answers
    }

    /// A panel for each puzzle, with the record that follows it as its answer.
    pub fn puzzle_panels(&self) -> Vec<PuzzlePanel<'_>> {
        let mut panels: Vec<PuzzlePanel> = Vec::new();
        for Entry { subject, note } in &self.entries {
            match (subject, panels.last_mut()) {
                (Subject::Record(record), Some(panel)) => panel.answer = Some(record),
                (Subject::Record(_), None) => {}
                (Subject::Puzzle(puzzle), _) => {
                    panels.push(puzzle_panel(puzzle, Some(panels.len() + 1), note));
                }
            }
        }
        if let [only] = &mut panels[..] {
            only.number = None;
        }
        panels
    }

    /// A panel for each entry.
    pub(super) fn panels(&self, has_numbers: bool) -> Vec<Panel<'_>> {
        let mut panels = Vec::new();
        for (number, Entry { subject, note }) in (1..).zip(&self.entries) {
            let number = (self.entries.len() > 1).then_some(number);
            panels.push(match subject {
                Subject::Record(record) => {
                    let figure = Figure::of(record).expect(WAS_TAKEN);
                    Panel::Record(RecordPanel::new(
                        figure,
                        number,
                        note.as_deref(),
                        has_numbers,
                    ))
                }
                Subject::Puzzle(puzzle) => Panel::Puzzle(puzzle_panel(puzzle, number, note)),
            });
        }
        panels
    }
}

fn puzzle_panel<'a>(
    puzzle: &'a Puzzle,
    number: Option<usize>,
    note: &'a Option<String>,
) -> PuzzlePanel<'a> {
    PuzzlePanel {
        givens: Givens::of(puzzle).expect(WAS_TAKEN),
        number,
        level: solving::level(puzzle),
        note: note.as_deref(),
        answer: None,
    }
}
