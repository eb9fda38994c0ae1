//! Counts puzzles by board, piece and number of clues.

use std::collections::BTreeMap;

use rudrata_core::Puzzle;

use crate::kinds::{MOST_KINDS, board_label, placed_labels};
use crate::layout::{Align, columns, percent};

/// The labels of a board and a piece.
type Kind = [String; 2];

/// The kinds of puzzle in the order in which they first came, with a count for each number of
/// clues.
#[derive(Debug, Default)]
pub struct PuzzleCounts(Vec<(Kind, BTreeMap<usize, u64>)>);

impl PuzzleCounts {
    pub fn add(&mut self, puzzle: &Puzzle) {
        *self
            .counts_of(kind_of(puzzle))
            .entry(puzzle.clue_count())
            .or_default() += 1;
    }

    pub fn merge(&mut self, later: PuzzleCounts) {
        for (mut kind, counts) in later.0 {
            if self.0.len() >= MOST_KINDS && self.0.iter().all(|(known, _)| *known != kind) {
                kind = ["other", "-"].map(String::from);
            }
            let totals = self.counts_of(kind);
            for (clues, count) in counts {
                *totals.entry(clues).or_default() += count;
            }
        }
    }

    fn counts_of(&mut self, kind: Kind) -> &mut BTreeMap<usize, u64> {
        let known = self.0.iter().rposition(|(known, _)| *known == kind);
        let place = known.unwrap_or_else(|| {
            self.0.push((kind, BTreeMap::new()));
            self.0.len() - 1
        });
        &mut self.0[place].1
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each kind with each of its numbers of clues, and how many puzzles have them.
    fn rows(&self) -> impl Iterator<Item = (&Kind, usize, u64)> {
        self.0.iter().flat_map(|(kind, counts)| {
            counts
                .iter()
                .map(move |(&clues, &count)| (kind, clues, count))
        })
    }

    pub fn text(&self) -> String {
        let total: u64 = self.rows().map(|(_, _, count)| count).sum();
        let all_clues: f64 = self
            .rows()
            .map(|(_, clues, count)| clues as f64 * count as f64)
            .sum();
        let mut rows = vec![["board", "piece", "clues", "puzzles", "share"].map(String::from)];
        for ([board, piece], clues, count) in self.rows() {
            rows.push([
                board.clone(),
                piece.clone(),
                clues.to_string(),
                count.to_string(),
                percent(count, total),
            ]);
        }
        let table = columns(
            &rows,
            [
                Align::Left,
                Align::Left,
                Align::Right,
                Align::Right,
                Align::Right,
            ],
        );
        let mean = all_clues / total as f64;
        format!("puzzles  {total}\nclues    {mean:.2} (mean)\n\n{table}")
    }

    /// No label holds a character that JSON would escape.
    pub fn json(&self) -> String {
        let object = |([board, piece], clues, count): (&Kind, usize, u64)| {
            let kind = format!(r#""board": "{board}", "piece": "{piece}""#);
            format!(r#"{{{kind}, "clues": {clues}, "puzzles": {count}}}"#)
        };
        format!(
            "[{}]",
            self.rows().map(object).collect::<Vec<_>>().join(", ")
        )
    }
}

fn kind_of(puzzle: &Puzzle) -> Kind {
    match puzzle {
        Puzzle::Tour(tour) => [board_label(tour.board()), tour.piece().to_string()],
        Puzzle::Queens(queens) => placed_labels(queens.size(), None),
        Puzzle::Stars(stars) => placed_labels(stars.size(), Some(stars.each())),
        _ => ["other", "-"].map(String::from),
    }
}
