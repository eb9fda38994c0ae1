//! A page of puzzles: the rules of its games at its head, and below them as many puzzles as leave
//! room to write in.

use super::panel::PuzzlePanel;
use super::rules_box::RulesBox;

// Lengths are in pixels, at 96 to the inch.
const GAP: f64 = 20.0;
const GAP_BELOW_RULES: f64 = 14.0;
/// 8 mm, which a child can write in.
const LEAST_SQUARE: f64 = 30.3;
/// How many columns and rows of puzzles a page may have, from the most to the fewest.
const USUAL_GRIDS: [[usize; 2]; 4] = [[2, 3], [2, 2], [1, 2], [1, 1]];

pub struct PuzzlePage<'a> {
    pub panels: &'a [PuzzlePanel<'a>],
    rules: Vec<RulesBox<'a>>,
    /// Columns and rows.
    grid: [usize; 2],
    /// The width and the height between the margins.
    room: [f64; 2],
}

impl<'a> PuzzlePage<'a> {
    /// Takes the first of `panels`: `count` of them, or else as many as are large enough.
    pub fn first_of(
        panels: &'a [PuzzlePanel<'a>],
        count: Option<usize>,
        room: [f64; 2],
    ) -> PuzzlePage<'a> {
        let page = |grid: [usize; 2], count: usize| {
            let panels = &panels[..count.min(panels.len())];
            let puzzles = panels.iter().map(|panel| (&panel.givens, panel.number));
            PuzzlePage {
                rules: RulesBox::for_each_task(puzzles, room[0]),
                panels,
                grid,
                room,
            }
        };
        let best = match count {
            Some(count) => (1..=count).rev().find_map(|count| {
                let pages =
                    (1..=count).map(|columns| page([columns, count.div_ceil(columns)], count));
                let pages = pages.filter(|page| page.head_height() <= room[1] / 2.0);
                // Of equals the first is taken, which has the fewest columns.
                pages.min_by(|one, other| other.least_scale().total_cmp(&one.least_scale()))
            }),
            None => USUAL_GRIDS
                .into_iter()
                .flat_map(|grid| (1..=grid[0] * grid[1]).map(move |count| (grid, count)))
                .map(|(grid, count)| page(grid, count))
                .filter(|page| page.least_scale() >= LEAST_SQUARE)
                .max_by_key(|page| page.panels.len()),
        };
        best.unwrap_or_else(|| page([1, 1], 1))
    }

    fn head_height(&self) -> f64 {
        let heights = self.rules.iter().map(RulesBox::height);
        heights.map(|height| height + GAP_BELOW_RULES).sum()
    }

    /// The width and the height that each puzzle has.
    fn slot(&self) -> [f64; 2] {
        let room = [self.room[0], self.room[1] - self.head_height()];
        [0, 1].map(|axis| (room[axis] + GAP) / self.grid[axis] as f64 - GAP)
    }

    fn least_scale(&self) -> f64 {
        let slot = self.slot();
        let scales = self.panels.iter().map(|panel| panel.scale(slot));
        scales.fold(f64::INFINITY, f64::min)
    }

    /// Draws from the corner of the margins.
    pub fn put(&self, out: &mut Vec<u8>) {
        let mut top = 0.0;
        for rules in &self.rules {
            rules.put(out, [0.0, top]);
            top += rules.height() + GAP_BELOW_RULES;
        }
        let slot = self.slot();
        for (index, panel) in self.panels.iter().enumerate() {
            let x = (slot[0] + GAP) * (index % self.grid[0]) as f64;
            let y = top + (slot[1] + GAP) * (index / self.grid[0]) as f64;
            panel.put(out, [x, y], slot);
        }
    }
}
