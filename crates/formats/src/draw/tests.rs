//! Random puzzles, drawn and read back.

use rudrata_core::{Board, Piece, Problem, Puzzle, QueensProblem, Square, Symmetry};

use super::{Format, Label, Settings};
use crate::read::puzzles::{self, PuzzleReader};

/// A puzzle of any kind, which need not have a solution.
fn random_puzzle(rng: &mut fastrand::Rng) -> Puzzle {
    let width = rng.u32(1..7);
    let height = if rng.bool() { width } else { rng.u32(1..7) };
    let mut squares: Vec<Square> = Board::new(width, height).unwrap().squares().collect();
    squares.sort_by_cached_key(|_| rng.u32(..));
    let holes = squares.split_off(squares.len() - rng.u32(0..=width * height / 3) as usize);
    let is_symmetric = rng.u32(0..8) == 0;
    if width == height && rng.u32(0..3) == 0 {
        let mut problem = QueensProblem::new(width).unwrap();
        for hole in holes {
            problem = problem.with_blocked(hole).unwrap();
        }
        for &queen in squares.iter().take(rng.u32(0..3) as usize) {
            problem = problem.with_queen(queen).unwrap();
        }
        if is_symmetric {
            problem = problem.with_symmetry(Symmetry::HALF_TURN);
        }
        return problem.into();
    }

    let piece: Piece = ["wazir", "king", "knight", "0,2+1,1", "hex"][rng.u32(0..5) as usize]
        .parse()
        .unwrap();
    let board = Board::with_holes(width, height, holes).unwrap();
    let mut problem = Problem::new(board, piece.clone()).closed(rng.u32(0..5) == 0);
    let mut steps: Vec<usize> = (1..=squares.len()).collect();
    if rng.bool() {
        steps.retain(|&step| step == 1 || step == squares.len());
    } else {
        steps.retain(|_| rng.u32(0..3) == 0);
    }
    for (&step, &square) in steps.iter().zip(&squares) {
        problem = problem.with_clue(step, square).unwrap();
    }
    for &square in squares.iter().rev().take(rng.u32(0..4) as usize) {
        problem = problem.with_waypoint(square).unwrap();
    }
    for pair in squares.windows(2) {
        if piece.move_between(pair[0], pair[1]).is_some() {
            let add = if rng.bool() {
                Problem::with_wall
            } else {
                Problem::with_join
            };
            problem = add(problem, pair[0], pair[1]).unwrap();
        }
    }
    if is_symmetric {
        let symmetry = if piece.is_hex() {
            Symmetry::DIAGONAL
        } else {
            Symmetry::LEFT_RIGHT
        };
        problem = problem.with_symmetry(symmetry);
    }
    problem.into()
}

fn draw(format: Format, puzzles: &[Puzzle]) -> String {
    let mut drawing = format.drawing(Settings::default());
    let mut out = Vec::new();
    for (index, puzzle) in puzzles.iter().enumerate() {
        let note = (index % 3 == 1).then_some("week 2: 1 . 3");
        drawing
            .add_puzzle(
                puzzle,
                Label {
                    source: &index,
                    note,
                },
                &mut out,
            )
            .unwrap();
    }
    drawing.finish(&mut out);
    String::from_utf8(out).unwrap()
}

/// The line of each puzzle in `text`, or else why it is refused.
fn read(text: &str) -> Vec<String> {
    let mut reader = PuzzleReader::new(puzzles::Settings::default());
    for (number, line) in (1..).zip(text.lines()) {
        reader.push(number, line.as_bytes());
    }
    reader.finish();
    std::iter::from_fn(|| reader.pop())
        .map(|stated| match stated.and_then(|stated| stated.puzzle()) {
            Ok(puzzle) => puzzle.to_string(),
            Err(error) => format!("{error:?}"),
        })
        .collect()
}

fn random_puzzles() -> Vec<Puzzle> {
    let mut rng = fastrand::Rng::with_seed(1);
    (0..1000).map(|_| random_puzzle(&mut rng)).collect()
}

#[test]
fn grids_and_json_read_back_as_the_same_puzzles() {
    let puzzles = random_puzzles();
    for format in [Format::Grid, Format::Json] {
        for file in puzzles.chunks(1).chain(puzzles.chunks(5)) {
            let text = draw(format, file);
            let lines: Vec<String> = file.iter().map(Puzzle::to_string).collect();
            assert_eq!(read(&text), lines, "\n{text}");
        }
    }
}

#[test]
fn every_length_in_a_picture_is_a_number() {
    for format in [Format::Svg, Format::Html] {
        let picture = draw(format, &random_puzzles());
        assert!(!picture.contains("NaN") && !picture.contains("inf"));
    }
}
