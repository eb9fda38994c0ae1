//! Notes on how an input was read. Each is made once.

use std::collections::HashSet;

use rudrata_cli::note;
use rudrata_core::{Board, Piece, Summary};
use rudrata_formats::judge::names;
use rudrata_formats::read::Source;

/// Any more readings would bury the faults.
const MOST_READINGS: usize = 10;

#[derive(Default)]
pub struct ReadingNotes {
    readings: HashSet<String>,
    skips: HashSet<String>,
    /// How the latest path was read. Most are read like the one before, and need not be put into
    /// words.
    latest: Option<(String, Board, Piece)>,
}

impl ReadingNotes {
    pub fn read_record(&mut self, file: &str, record: &Summary<'_>, source: &dyn Source) {
        let reading = source.reading();
        if let Some((board, piece)) = record.board_and_piece() {
            if self
                .latest
                .as_ref()
                .is_some_and(|latest| (&*latest.0, &latest.1, &latest.2) == (reading, board, piece))
            {
                return;
            }
            self.latest = Some((reading.to_owned(), board.clone(), piece.clone()));
        }
        let piece = names::piece(record);
        let board = names::shortened(names::board(record));
        self.read_as(
            file,
            source.line(),
            format!("{reading}: {piece} on {board}"),
        );
    }

    pub fn read_as(&mut self, file: &str, line: u64, reading: String) {
        if self.readings.len() < MOST_READINGS {
            once(&mut self.readings, file, line, format!("read as {reading}"));
        }
    }

    pub fn skipped(&mut self, file: &str, line: u64, what: &str) {
        once(&mut self.skips, file, line, format!("skipped {what}"));
    }
}

fn once(made: &mut HashSet<String>, file: &str, line: u64, text: String) {
    if made.insert(text.clone()) {
        note(format!("{file}:{line}: {text}"));
    }
}
