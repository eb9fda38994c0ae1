//! `render`: draws records and puzzles as grids, lists, pictures and pages.

#![forbid(unsafe_code)]

mod notes;
mod options;

use std::process::ExitCode;

use rudrata_cli::command::{Command, Tool};
use rudrata_cli::{ErrorLog, Failure, Line, Output, Place, Result, Status, printable};
use rudrata_formats::draw::{Drawing, Label, Refusal, Subject};
use rudrata_formats::judge::Ruling;

use crate::notes::Notes;
use crate::options::Options;

const TOOL: Tool = Tool {
    name: "render",
    summary: "draw tours, placements of queens and puzzles",
    commands: &[COMMAND],
    advice: &[(&["format"], "write --to FORMAT")],
};

const COMMAND: Command = Command {
    name: "",
    summary: "",
    operands: "[FILE…]",
    examples: &[
        (
            "gen-path --closed | render",
            "a knight's tour, as a grid of step numbers",
        ),
        (
            "queens-unique | render --to fen",
            "the twelve solutions of eight queens, for a chess program",
        ),
        (
            "gen-path --piece hop | render --to svg > tour.svg",
            "a picture to print",
        ),
        (
            "gen-path walk -n 20 --seed 1 | render --to html > walks.html",
            "a page that plays them step by step",
        ),
        (
            "gen-path next --start a1 --plies 2 | render --to dot",
            "the first two moves, as a graph for Graphviz",
        ),
        (
            "echo puzzle 10x10 hop | render --to html > hop.html",
            "the hop game, to play in a browser",
        ),
        (
            "gen-puzzle new hidato -n 4 | gen-puzzle solve | render --to book --title Hidato > book.html",
            "a book to print, with the answers at the back",
        ),
    ],
    about: "Reads the line format; pass other programs' output through validate --keep first. An \
            invalid record is drawn like any other, and pictures and terminals mark its fault. A \
            line '# note: TEXT' is the caption of the next record.\n\n\
            Pictures are grid, svg (one sheet), html (one page, which needs no network) and dot \
            (the graph of all the moves). They take boards of up to 1,000,000 squares.\n\n\
            A line for each record: csv (X,Y,Pattern), algebraic (a1 b3), pairs (row and column \
            from 0), list (what gen-path walk --list takes), fen (queens) and json. A record that \
            a format cannot hold is an error, and the next record is taken.\n\n\
            Puzzle lines are drawn as book (pages to print from a browser), svg (the same as one \
            picture), html (a page to play them on), grid or json. A record that follows a puzzle \
            and solves it is its answer: book and svg put it at the back, and html leaves it out.",
    flags: &[options::FLAGS],
    run: |args| run(&Options::parse(args)?),
};

fn main() -> ExitCode {
    TOOL.main()
}

fn run(options: &Options) -> Result<Status> {
    let mut renderer = Renderer {
        drawing: options.format.drawing(options.settings.clone()),
        notes: Notes::default(),
        refusals: ErrorLog::default(),
    };
    let mut out = Output::stdout();
    let reading = options
        .inputs
        .for_each_line(&mut out, |text, place, out| renderer.take(text, place, out));
    let mut status = renderer
        .refusals
        .finish("record", |more| format!("{more} could not be drawn"));
    status.raise(reading.map_err(|failure| failure.after(status))?.status);
    let finished = out.append(|out| renderer.drawing.finish(out));
    status.and(finished.and_then(|()| out.flush()))
}

/// Hands the lines of the input to a drawing.
struct Renderer {
    drawing: Box<dyn Drawing>,
    notes: Notes,
    refusals: ErrorLog,
}

impl Renderer {
    fn take(&mut self, text: &[u8], place: Place, out: &mut Output) -> Result<Line> {
        if place.line == 1 {
            self.notes = Notes::default();
        }
        let Some(parsed) = Subject::parse_line(text).transpose() else {
            self.notes.read(text);
            if let Some(ruling) = Ruling::parse_line(text) {
                self.add(place, out, |drawing, out| drawing.add_ruling(ruling, out))?;
            }
            return Ok(Line::Blank);
        };
        // The note of a line that does not parse must not pass to the next.
        let note = self.notes.take();
        let subject = match parsed {
            Ok(subject) => subject,
            Err(error) => return Ok(Line::Unparsed(error.into())),
        };
        let file = printable(place.file);
        let label = Label {
            source: &Place {
                file: &file,
                ..place
            },
            note: note.as_deref(),
        };
        self.add(place, out, |drawing, out| match &subject {
            Subject::Record(record) => drawing.add_record(record, label, out),
            Subject::Puzzle(puzzle) => drawing.add_puzzle(puzzle, label, out),
        })?;
        Ok(Line::Record)
    }

    /// Reports a refusal, and fails if the drawing is full.
    fn add(
        &mut self,
        place: Place,
        out: &mut Output,
        add: impl FnOnce(&mut dyn Drawing, &mut Vec<u8>) -> std::result::Result<(), Refusal>,
    ) -> Result {
        let mut added = Ok(());
        out.append(|out| added = add(&mut *self.drawing, out))?;
        match added {
            Ok(()) => {}
            Err(Refusal::Unsupported(why)) => self.refusals.add(Failure::error(why).on_line(place)),
            Err(Refusal::Full(why)) => {
                let cause = format!(
                    "stopped reading: {why}, so this line and all after it are left out; \
                     cut the input with head or split"
                );
                let status = Failure::error(cause).on_line(place).report();
                return Err(Failure::STOP_READING.after(status));
            }
        }
        Ok(())
    }
}
