//! Random records, legal or not, lose nothing in any format.

use rudrata_core::{Board, Path, Piece, Square};
use rudrata_dev::Scratch;

use super::support::FORMATS;

/// Paths that wander on and off their boards, with the odd wrong step to anywhere.
fn wild_paths(seed: u64, count: usize) -> Vec<Path> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let pieces: Vec<Piece> = Piece::named().collect();
    let mut wild_path = |_| {
        let (width, height) = (rng.u32(2..30), rng.u32(1..9));
        let board =
            Board::with_holes(width, height, rng.bool().then_some(Square::new(1, 0))).unwrap();
        let piece = &pieces[rng.u32(0..7) as usize];
        let mut path = Path::new(
            board,
            piece.clone(),
            Square::new(rng.i32(0..6), rng.i32(0..6)),
        )
        .unwrap();
        for _ in 0..rng.u32(0..12) {
            let leap = piece.moves()[rng.u32(0..piece.moves().len() as u32) as usize];
            path.push(if rng.u32(0..30) == 0 {
                Square::new(rng.i32(..), rng.i32(..))
            } else {
                path.end().offset(leap)
            });
        }
        path
    };
    (0..count).map(&mut wild_path).collect()
}

fn numbers(text: &str) -> impl Iterator<Item = i32> {
    text.split(|c: char| c != '-' && !c.is_ascii_digit())
        .filter_map(|word| word.parse().ok())
}

#[test]
fn wild_records_lose_no_square() {
    let paths = wild_paths(1, 300);
    let scratch = Scratch::new();
    scratch.write(
        "in",
        paths
            .iter()
            .map(|path| format!("{path}\n"))
            .collect::<String>(),
    );
    let [pairs, grids] =
        ["pairs", "grid"].map(|format| scratch.sh(&format!("render --to {format} in")).ok());
    assert_eq!(
        (pairs.lines().count(), grids.split("\n\n").count()),
        (paths.len(), paths.len())
    );
    for ((path, pairs), grid) in paths.iter().zip(pairs.lines()).zip(grids.split("\n\n")) {
        assert!(
            numbers(pairs).eq(path.squares().flat_map(|square| [square.y(), square.x()])),
            "{path}"
        );
        let rows: Vec<Vec<&str>> = grid
            .lines()
            .map(|row| row.split_whitespace().collect())
            .collect();
        for (step, square) in (1..).zip(path.squares()) {
            let cell = rows
                .get(square.y() as usize)
                .and_then(|row| row.get(square.x() as usize));
            let is_in_cell = cell.is_some_and(|cell| numbers(cell).any(|number| number == step));
            assert!(
                is_in_cell || grid.contains(&format!("step {step} at {square} ")),
                "{path}\n{grid}"
            );
        }
    }
    for format in FORMATS {
        let outcome = scratch.sh(&format!("render --to {format} in"));
        // A page's script places its records, and its module may spell anything.
        let has_nan = format != "html" && outcome.stdout.contains("NaN");
        assert!([0, 2].contains(&outcome.code) && !has_nan, "{format}");
    }
}
