//! Counts the solutions of an empty board by their borders: the queens on the outermost rows and
//! columns. Only one border of each class is completed, so about an eighth of the solutions is met.

use super::count::Unit;
use super::method::{Countable, Enumerate};
use super::rows::{Backtracker, Partial, RowSearch};
use super::vector;
use crate::cpu::Detected;
use crate::run::queue::{Divisible, TaskSize};
use crate::{Checkpoint, Error, Symmetry};

/// To count solutions, a part stands for its completions, once for each image of its border. To
/// count classes, it stands for those that are the least of their images with the same border.
pub(crate) struct BorderSearch {
    size: usize,
    unit: Unit,
    rows: RowSearch,
}

impl BorderSearch {
    pub(crate) fn new(size: usize, unit: Unit, cpu: Detected) -> BorderSearch {
        BorderSearch {
            size,
            unit,
            rows: RowSearch::all(size, cpu),
        }
    }

    /// Whether the columns within a border fit lanes of 16 bits. Then no other method is faster.
    pub(crate) fn runs_on_narrow_lanes(size: usize, cpu: Detected) -> bool {
        size <= 18 && vector::has_narrow_lanes(cpu)
    }
}

impl Divisible for BorderSearch {
    type Part = Partial;

    /// One border of each class: the image that looks easiest.
    fn roots(&self) -> Vec<Partial> {
        let symmetries: Vec<Symmetry> = Symmetry::all().skip(1).collect();
        let borders = borders(self.size).into_iter();
        borders
            .filter(|border| border.columns.is_least_under(&symmetries))
            .map(easiest_image)
            .collect()
    }

    fn height(&self, part: &Partial) -> usize {
        self.rows.height(part)
    }

    fn children(&self, part: &Partial) -> impl Iterator<Item = Partial> {
        self.rows.children(part)
    }

    fn describe(&self, part: &Partial) -> String {
        self.rows.describe(part)
    }

    fn parse(&self, line: &str) -> Result<Partial, Error> {
        let part = self.rows.parse(line)?;
        if !part.has_border() {
            return Err(Checkpoint::damaged(line));
        }
        Ok(part)
    }
}

impl Countable for BorderSearch {
    type Scratch = Backtracker;

    fn task_to_count(&self) -> TaskSize {
        self.rows.task_to_count()
    }

    fn count(&self, part: &Partial, backtracker: &mut Backtracker) -> u64 {
        let border = part.border().columns;
        let keep_border: Vec<Symmetry> = Symmetry::all()
            .filter(|&symmetry| border.image(symmetry) == border)
            .collect();
        match self.unit {
            Unit::Solutions => self.rows.count(part, backtracker) * 8 / keep_border.len() as u64,
            Unit::Classes if keep_border.len() == 1 => self.rows.count(part, backtracker),
            Unit::Classes => self.rows.count_if(part, backtracker, &|solution| {
                solution.is_least_under(&keep_border[1..])
            }),
        }
    }
}

/// Every way to give each of the four sides its queen.
fn borders(size: usize) -> Vec<Partial> {
    let last = size - 1;
    let mut borders = vec![Partial::empty(size)];
    for side in 0..4 {
        let mut longer = Vec::new();
        for border in borders {
            for at in 0..size {
                let (column, row) = [(at, 0), (at, last), (0, at), (last, at)][side];
                longer.extend(border.adding(column, row));
            }
        }
        borders = longer;
    }
    borders
}

/// On 16x16 this choice among the images saves a third of the nodes.
fn easiest_image(border: Partial) -> Partial {
    let images = Symmetry::all().map(|symmetry| border.image(symmetry));
    let rated = images.map(|image| (effort(&image), image));
    let easiest = rated.min_by(|a, b| a.0.total_cmp(&b.0));
    easiest.map_or(border, |(_, image)| image)
}

/// A measure of how large a search grows: few safe squares in its first rows are good, and so are
/// rows close together.
fn effort(part: &Partial) -> f64 {
    let first_rows = part.empty_row_count().saturating_sub(4);
    part.empty_rows()
        .take(first_rows)
        .map(|row| f64::from(part.safe(row).count_ones() * (33 + row as u32)))
        .product()
}
