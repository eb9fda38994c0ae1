//! Reads the puzzle line, with its words in any order and any case.

use std::str::FromStr;

use super::field::{
    fields, natural, not_a, pair, parse_board, parse_piece, parse_square_board, split,
};
use super::parse_stars::parse_stars;
use crate::error::quoted;
use crate::{Error, Problem, Puzzle, QueensProblem, Square, Symmetry};

const TOUR_WORDS: &str = "a word of a tour's puzzle: write closed, STEP@x,y, via:x,y, \
                          join:x,y-x,y, wall:x,y-x,y or symmetric:NAME";
const QUEENS_WORDS: &str = "a word of a queens puzzle: write queen:x,y or symmetric:NAME";

/// One constraint.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Word {
    Closed,
    Step(usize, Square),
    Via(Square),
    Join([Square; 2]),
    Wall([Square; 2]),
    Queen(Square),
    Symmetric(Symmetry),
}

impl Puzzle {
    /// Whether the first field of `line` is `puzzle`. The rest of the line need not parse.
    pub fn is_line(line: &[u8]) -> bool {
        fields(line)
            .next()
            .is_some_and(|kind| kind.eq_ignore_ascii_case(b"puzzle"))
    }

    /// Reads one line, with or without its line ending. A blank line or a comment gives `None`.
    pub fn parse_line(line: &[u8]) -> Result<Option<Puzzle>, Error> {
        let mut fields = fields(line);
        let Some(kind) = fields.next().filter(|kind| kind[0] != b'#') else {
            return Ok(None);
        };
        if !kind.eq_ignore_ascii_case(b"puzzle") {
            return Err(Error::input(format!(
                "a puzzle line starts with 'puzzle', not {}",
                quoted(kind)
            )));
        }
        let ends_before = |name| {
            Error::input(format!(
                "the line ends before {name}: expected 'puzzle BOARD PIECE WORD…'"
            ))
        };
        let board = fields.next().ok_or_else(|| ends_before("BOARD"))?;
        let piece = fields.next().ok_or_else(|| ends_before("PIECE"))?;
        Ok(Some(if piece.eq_ignore_ascii_case(b"queens") {
            Puzzle::Queens(parse_queens(board, fields)?)
        } else if piece.eq_ignore_ascii_case(b"stars") {
            Puzzle::Stars(parse_stars(board, fields)?)
        } else {
            let problem = Problem::new(parse_board(board)?, parse_piece(piece)?);
            Puzzle::Tour(parse_tour(problem, fields)?)
        }))
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(line: &str) -> Result<Puzzle, Error> {
        Puzzle::parse_line(line.as_bytes())?.ok_or_else(|| Error::input("the line holds no puzzle"))
    }
}

fn parse_tour<'a>(
    mut problem: Problem,
    fields: impl Iterator<Item = &'a [u8]>,
) -> Result<Problem, Error> {
    let mut waypoints = Vec::new();
    for (word, text) in sorted_words(fields, TOUR_WORDS)? {
        problem = match word {
            Word::Closed => problem.closed(true),
            Word::Step(step, square) => problem.with_clue(step, square)?,
            Word::Via(square) => {
                waypoints.push(square);
                problem
            }
            Word::Join([one, other]) => problem.with_join(one, other)?,
            Word::Wall([one, other]) => problem.with_wall(one, other)?,
            Word::Symmetric(symmetry) => problem.with_symmetry(symmetry),
            Word::Queen(_) => return Err(not_a(text, TOUR_WORDS)),
        };
    }
    problem.check_supported()?;
    problem.with_waypoints(waypoints)
}

fn parse_queens<'a>(
    board: &[u8],
    fields: impl Iterator<Item = &'a [u8]>,
) -> Result<QueensProblem, Error> {
    let (size, blocked) = parse_square_board(board, "queens")?;
    let mut problem = QueensProblem::new(size)?;
    for square in blocked {
        problem = problem.with_blocked(square)?;
    }
    for (word, text) in sorted_words(fields, QUEENS_WORDS)? {
        problem = match word {
            Word::Queen(square) => problem.with_queen(square)?,
            Word::Symmetric(symmetry) => problem.with_symmetry(symmetry),
            _ => return Err(not_a(text, QUEENS_WORDS)),
        };
    }
    Ok(problem)
}

/// The words, each with its text: first the waypoints in their own order, then the others sorted
/// and each once. So every word goes to the end of the problem's list, which takes no time.
fn sorted_words<'a>(
    fields: impl Iterator<Item = &'a [u8]>,
    expected: &str,
) -> Result<Vec<(Word, &'a [u8])>, Error> {
    let mut waypoints = Vec::new();
    let mut others = Vec::new();
    for text in fields {
        match parse_word(text, expected)? {
            word @ Word::Via(_) => waypoints.push((word, text)),
            word => others.push((word, text)),
        }
    }
    others.sort_unstable();
    others.dedup_by(|a, b| a.0 == b.0);
    waypoints.append(&mut others);
    Ok(waypoints)
}

fn parse_word(text: &[u8], expected: &str) -> Result<Word, Error> {
    let wrong = || not_a(text, expected);
    let square = |text| pair(text, &wrong, natural);
    let two_squares = |text| -> Result<[Square; 2], Error> {
        let (one, other) = split(text, b'-').ok_or_else(wrong)?;
        let mut both = [square(one)?, square(other)?];
        both.sort_unstable();
        Ok(both)
    };
    if text.eq_ignore_ascii_case(b"closed") {
        return Ok(Word::Closed);
    }
    if let Some((step, at)) = split(text, b'@') {
        return Ok(Word::Step(natural(step, &wrong)? as usize, square(at)?));
    }
    let (name, value) = split(text, b':').ok_or_else(wrong)?;
    Ok(match &name.to_ascii_lowercase()[..] {
        b"via" => Word::Via(square(value)?),
        b"join" => Word::Join(two_squares(value)?),
        b"wall" => Word::Wall(two_squares(value)?),
        b"queen" => Word::Queen(square(value)?),
        b"symmetric" => Word::Symmetric(String::from_utf8_lossy(value).parse()?),
        _ => return Err(wrong()),
    })
}
