//! The board as rows of text: step numbers, `Q` for a queen or `*` for a star; `.` for an empty
//! square and `#` for a hole. The rows of a honeycomb are staggered.
//!
//! A square that is used twice shows both, as `43/44`. What finds no room in the grid is listed
//! below it.

use rudrata_core::{Fault, Notation, Puzzle, Record, Square, StarsProblem, Verdict};

use super::caption;
use super::drawing::{Drawing, Label};
use super::figure::{Figure, misnumbered_steps};
use super::puzzle::givens::Givens;
use super::puzzle::grid::PuzzleGrid;
use super::puzzle::regions::Regions;
use super::puzzle::star_grid;
use super::refusal::Refusal;
use crate::tiling::{Outline, Tiling, staggered_width};

/// Where a grid is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Destination {
    #[default]
    FileOrPipe,
    /// A terminal that wants no colour.
    Terminal,
    ColourTerminal,
}

/// Grids, with a blank line between them.
pub struct Grids {
    destination: Destination,
    is_first: bool,
    /// The Star Battle that was drawn last, whose colours an answer right after it keeps.
    battle: Option<StarsProblem>,
}

impl Grids {
    pub fn new(destination: Destination) -> Grids {
        Grids {
            destination,
            is_first: true,
            battle: None,
        }
    }

    /// Writes what stands above a grid. Its note is a comment, so that the grid still reads back.
    fn begin(&mut self, label: Label, out: &mut Vec<u8>) {
        if !self.is_first {
            out.push(b'\n');
        }
        self.is_first = false;
        if let Some(note) = label.note {
            put!(out, "# note: {note}\n");
        }
    }
}

impl Drawing for Grids {
    fn add_record(
        &mut self,
        record: &Record,
        label: Label,
        out: &mut Vec<u8>,
    ) -> Result<(), Refusal> {
        let figure = Figure::for_picture(record)?;
        let is_answered = |battle: &StarsProblem| matches!(figure, Figure::Stars(stars) if stars.size() == battle.size());
        let battle = self.battle.take().filter(is_answered);
        self.begin(label, out);
        let mut grid = Grid::of(figure);
        grid.regions = battle.as_ref().and_then(Regions::of);
        if self.destination == Destination::FileOrPipe {
            grid.put_rows(out, None);
            grid.put_remarks(out, None);
            return Ok(());
        }
        let verdict = figure.verdict();
        let has_colour = self.destination == Destination::ColourTerminal;
        grid.put_rows(out, has_colour.then_some(&verdict));
        grid.put_remarks(out, verdict.fault().map(Fault::step));
        put!(out, "{}", caption::title(figure, &verdict));
        if let Some(detail) = caption::detail(figure, &verdict, Notation::Xy) {
            put!(out, "; {detail}");
        }
        out.push(b'\n');
        Ok(())
    }

    fn add_puzzle(
        &mut self,
        puzzle: &Puzzle,
        label: Label,
        out: &mut Vec<u8>,
    ) -> Result<(), Refusal> {
        self.battle = None;
        if let Puzzle::Stars(problem) = puzzle {
            star_grid::check(problem)?;
            self.begin(label, out);
            star_grid::put(
                out,
                problem,
                self.destination == Destination::ColourTerminal,
            );
            self.battle = Some(problem.clone());
            return Ok(());
        }
        let grid = PuzzleGrid::new(Givens::of(puzzle)?)?;
        self.begin(label, out);
        grid.put(out);
        Ok(())
    }
}

/// What stands in a cell: a step from 1, a queen from 1 in reading order, or one of these two.
type Mark = u32;
const EMPTY: Mark = 0;
const HOLE: Mark = Mark::MAX;

struct Grid<'a> {
    figure: Figure<'a>,
    /// The first mark of each cell, and its second.
    marks: Vec<[Mark; 2]>,
    /// Marks off the board, or on a cell that has two already.
    unplaced: Vec<(Mark, Square)>,
    regions: Option<Regions<'a>>,
}

impl<'a> Grid<'a> {
    fn of(figure: Figure<'a>) -> Grid<'a> {
        let mut grid = Grid {
            figure,
            marks: vec![[EMPTY; 2]; figure.size().area()],
            unplaced: Vec::new(),
            regions: None,
        };
        for &hole in figure.holes() {
            grid.place(HOLE, hole);
        }
        for (mark, square) in (1..).zip(figure.squares()) {
            grid.place(mark, square);
        }
        grid
    }

    fn place(&mut self, mark: Mark, square: Square) {
        let cell = self.figure.size().cell(square);
        match cell.and_then(|cell| self.marks[cell].iter_mut().find(|place| **place == EMPTY)) {
            Some(place) => *place = mark,
            None => self.unplaced.push((mark, square)),
        }
    }

    fn label<'b>(&self, mark: Mark, digits: &'b mut itoa::Buffer) -> &'b str {
        match (mark, self.figure) {
            (EMPTY, _) => ".",
            (HOLE, _) => "#",
            (_, Figure::Queens(_)) => "Q",
            (_, Figure::Stars(_)) => "*",
            (step, Figure::Path(_)) => digits.format(step),
        }
    }

    /// The text of a cell, in place of what `text` held.
    fn spell(&self, cell: usize, text: &mut Vec<u8>) {
        let [first, second] = self.marks[cell];
        let mut digits = itoa::Buffer::new();
        text.clear();
        text.extend_from_slice(self.label(first, &mut digits).as_bytes());
        if second != EMPTY {
            text.push(b'/');
            text.extend_from_slice(self.label(second, &mut digits).as_bytes());
        }
    }

    /// All columns have room for the last step. One that holds a shared square is wider.
    fn column_widths(&self) -> Vec<usize> {
        let columns = self.figure.size().width as usize;
        let last = self.figure.square_count() as Mark;
        let least_width = self.label(last, &mut itoa::Buffer::new()).len();
        let mut widths = vec![least_width; columns];
        let mut text = Vec::new();
        for cell in (0..self.marks.len()).filter(|&cell| self.marks[cell][1] != EMPTY) {
            self.spell(cell, &mut text);
            widths[cell % columns] = widths[cell % columns].max(text.len());
        }
        widths
    }

    /// In colour, if there is a verdict to colour by.
    fn put_rows(&self, out: &mut Vec<u8>, verdict: Option<&Verdict>) {
        let size = self.figure.size();
        let cell = |square| size.cell(square).expect("an outline lies in its rectangle");
        let is_hole = |square| self.marks[cell(square)] == [HOLE, EMPTY];
        let outline = Outline::new(self.figure.tiling(), size, is_hole);
        let gap = if verdict.is_some() { 2 } else { 1 };
        let mut widths = self.column_widths();
        if outline.tiling == Tiling::Hexagons {
            let widest = widths.iter().copied().fold(0, usize::max);
            widths.fill(staggered_width(widest, gap));
        }
        let mut text = Vec::new();
        for (indent, row) in outline.rows() {
            out.resize(out.len() + indent * (widths[0] + gap) / 2, b' ');
            for (index, square) in row.enumerate() {
                self.spell(cell(square), &mut text);
                if let Some(verdict) = verdict {
                    put!(out, "\x1b[0;{}m ", self.colours(square, verdict));
                } else if index > 0 {
                    out.push(b' ');
                }
                out.resize(out.len() + widths[square.x() as usize] - text.len(), b' ');
                out.extend_from_slice(&text);
                if verdict.is_some() {
                    out.push(b' ');
                }
            }
            if verdict.is_some() {
                out.extend_from_slice(b"\x1b[0m");
            }
            out.push(b'\n');
        }
    }

    /// The terminal's code for a cell. It sets both ink and ground, so it reads on a light theme as
    /// on a dark one.
    fn colours(&self, square: Square, verdict: &Verdict) -> String {
        const FAULT: &str = "1;38;5;231;48;5;160";
        const INVOLVED: &str = "1;38;5;16;48;5;217";
        const START: &str = "1;38;5;231;48;5;29";
        const END: &str = "1;38;5;231;48;5;55";
        const FAINT: &str = "2";
        const SHADES: [&str; 3] = ["38;5;16;48;5;230", "38;5;16;48;5;187", "38;5;16;48;5;223"];
        let code = match (verdict.fault(), self.figure) {
            (Some(fault), _) if fault.square() == square => FAULT,
            (Some(fault), _) if fault.other().is_some_and(|(_, other)| other == square) => INVOLVED,
            (_, Figure::Path(path)) if path.start() == square => START,
            (_, Figure::Path(path)) if path.end() == square => END,
            _ if self.figure.holes().binary_search(&square).is_ok() => FAINT,
            _ => match &self.regions {
                Some(regions) => return format!("1;38;5;16;48;5;{}", regions.tint(square).ansi),
                None => SHADES[self.figure.tiling().shade(square)],
            },
        };
        code.to_owned()
    }

    /// A line for each fact that the rows cannot show, except of the step that a caption names.
    fn put_remarks(&self, out: &mut Vec<u8>, captioned: Option<usize>) {
        for &(mark, square) in &self.unplaced {
            if Some(mark as usize) == captioned {
                continue;
            }
            let place = if self.figure.size().cell(square).is_some() {
                "on a crowded square"
            } else {
                "off the board"
            };
            match self.figure {
                Figure::Path(_) => put!(out, "step {mark} at {square} is {place}\n"),
                Figure::Queens(_) => put!(out, "the queen at {square} is {place}\n"),
                Figure::Stars(_) => put!(out, "the star at {square} is {place}\n"),
            }
        }
        let Figure::Path(path) = self.figure else {
            return;
        };
        for (step, square) in misnumbered_steps(path) {
            if Some(step) != captioned {
                put!(
                    out,
                    "step {step} at {square} is misnumbered in its source\n"
                );
            }
        }
    }
}
