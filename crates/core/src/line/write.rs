//! Writes records in the one spelling that the format allows writers.

use std::fmt;

use super::DIGITS;
use crate::model::Step;
use crate::word::{at_least, each};
use crate::{Board, Path, Piece, Placement, Record, Square, Stars};

impl Record {
    /// Appends the record's line, with its newline.
    pub fn write_line(&self, out: &mut Vec<u8>) {
        match self {
            Record::Path(path) => path.write_line(out),
            Record::Queens(placement) => placement.write_line(out),
            Record::Stars(stars) => stars.write_line(out),
        }
    }
}

impl Path {
    /// Appends the path's line, with its newline.
    pub fn write_line(&self, out: &mut Vec<u8>) {
        write_head(self.board(), self.piece(), out);
        write_square(self.start(), out);
        out.push(b' ');
        out.reserve(self.square_count() + 1);
        match self.move_numbers() {
            Some([]) => out.push(b'-'),
            Some(numbers) => write_digits(numbers, out),
            None => {
                for step in self.steps() {
                    write_step(step, out);
                }
            }
        }
        out.push(b'\n');
    }
}

impl Placement {
    /// Appends the placement's line, with its newline.
    pub fn write_line(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(b"queens ");
        write_number(self.size(), out);
        write_columns(self.size(), self.queens(), out);
    }
}

impl Stars {
    /// Appends the line of the stars, with its newline.
    pub fn write_line(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(b"stars ");
        write_number(self.size(), out);
        out.push(b' ');
        write_number(self.each(), out);
        write_columns(self.size(), self.squares(), out);
    }
}

/// Ends a line with the field COLUMNS, for squares in reading order.
fn write_columns(size: u32, squares: &[Square], out: &mut Vec<u8>) {
    let mut squares = squares.iter().peekable();
    for row in 0..size as i32 {
        out.push(if row == 0 { b' ' } else { b',' });
        let empty = out.len();
        while let Some(square) = squares.next_if(|square| square.y() == row) {
            if out.len() > empty {
                out.push(b'+');
            }
            write_number(square.x(), out);
        }
        if out.len() == empty {
            out.push(b'-');
        }
    }
    out.push(b'\n');
}

/// Appends `path BOARD PIECE ` with its last space: what all lines of one problem start with.
pub(crate) fn write_head(board: &Board, piece: &Piece, out: &mut Vec<u8>) {
    out.extend_from_slice(b"path ");
    write_board(board, out);
    out.push(b' ');
    write_piece(piece, out);
    out.push(b' ');
}

pub(crate) fn write_square(square: Square, out: &mut Vec<u8>) {
    write_number(square.x(), out);
    out.push(b',');
    write_number(square.y(), out);
}

fn write_number(number: impl itoa::Integer, out: &mut Vec<u8>) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

fn write_digits(numbers: &[u8], out: &mut Vec<u8>) {
    let (words, rest) = numbers.as_chunks();
    for word in words.iter().map(|&word| u64::from_ne_bytes(word)) {
        let digits = word + each(b'0') + u64::from(b'a' - b'0' - 10) * at_least(word, 10);
        out.extend_from_slice(&digits.to_ne_bytes());
    }
    out.extend(rest.iter().map(|&number| DIGITS[usize::from(number)]));
}

fn write_step(step: Step, out: &mut Vec<u8>) {
    match step {
        Step::Move(number) => out.push(DIGITS[usize::from(number)]),
        Step::Wrong(square) => {
            out.push(b'(');
            write_square(square, out);
            out.push(b')');
        }
    }
}

fn write_board(board: &Board, out: &mut Vec<u8>) {
    write_number(board.width(), out);
    out.push(b'x');
    write_number(board.height(), out);
    for &hole in board.holes() {
        out.push(b'-');
        write_square(hole, out);
    }
}

fn write_piece(piece: &Piece, out: &mut Vec<u8>) {
    if let Some(name) = piece.name() {
        return out.extend_from_slice(name.as_bytes());
    }
    for (index, &(a, b)) in piece.leaps().iter().enumerate() {
        if index > 0 {
            out.push(b'+');
        }
        write_square(Square::new(a as i32, b as i32), out);
    }
}

macro_rules! display_by {
    ($($type:ty: $write:expr),*) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let mut text = Vec::new();
                $write(self, &mut text);
                f.pad(&String::from_utf8_lossy(text.trim_ascii_end()))
            }
        }
    )*};
}

display_by!(
    Board: write_board,
    Piece: write_piece,
    Path: Path::write_line,
    Placement: Placement::write_line,
    Stars: Stars::write_line,
    Record: Record::write_line
);
