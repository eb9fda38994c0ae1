//! Accounts for the numbers around a grid: each is a size that agrees, or part of a title.

use super::caption::{StatedSize, Statement, statements};
use crate::geometry::Size;
use crate::read::puzzles::error::{PuzzleError, Result, counted};
use crate::read::puzzles::givens::Givens;
use crate::read::text::{Line, Page, Span};

const UNACCOUNTED: &str = "holds numbers that are no row, size or title: \
                           put them in the grid or in flags, or delete them";

/// What the captions of one grid state, each with its line.
#[derive(Default)]
pub struct Captions {
    sizes: Vec<(StatedSize, Span)>,
    bare: Vec<(usize, Span)>,
    counts: Vec<(usize, Span)>,
}

impl Captions {
    /// Refuses a line whose numbers no grid could account for.
    pub fn read(page: &Page, lines: &[&Line]) -> Result<Captions> {
        let mut captions = Captions::default();
        for line in lines {
            let unaccounted = || PuzzleError::quoting(page, line.span, UNACCOUNTED);
            for statement in statements(page, line).ok_or_else(unaccounted)? {
                match statement {
                    Statement::Size(size) => captions.sizes.push((size, line.span)),
                    Statement::Bare(number) => captions.bare.push((number, line.span)),
                    Statement::Count(number) => captions.counts.push((number, line.span)),
                }
            }
        }
        Ok(captions)
    }

    /// Whether `size` is the one that they state.
    pub fn tell(&self, size: Size) -> bool {
        let sizes = || self.sizes.iter().map(|&(stated, _)| stated);
        if self.sizes.is_empty() {
            return match self.bare[..] {
                [.., (a, _), (b, _)] if StatedSize::Sides(a, b).fits(size) => true,
                [.., (side, _)] => StatedSize::Side(side).fits(size),
                [] => false,
            };
        }
        sizes().all(|stated| stated.fits(size))
    }

    /// Takes a first number that stands alone and is no size: it may count the file's grids.
    pub fn take_count(&mut self, size: Size) -> Option<(usize, Span)> {
        let &(first, span) = self.bare.first()?;
        let is_first = self.sizes.iter().all(|(_, other)| other.start > span.start);
        let is_side = self.sizes.is_empty()
            && match self.bare[..] {
                [_] => StatedSize::Side(first).fits(size),
                [_, (second, _)] => StatedSize::Sides(first, second).fits(size),
                _ => false,
            };
        (is_first && !is_side).then(|| self.bare.remove(0))
    }

    /// Refuses what disagrees with the grid, which is the `serial`th of its file.
    pub fn check(&self, page: &Page, givens: &Givens, highest: usize, serial: usize) -> Result {
        let size = Size::of(&givens.board);
        let squares = givens.board.square_count();
        let clues = givens.steps.len() + givens.waypoints.len() + givens.queens.len();
        let counts = [
            1,
            squares,
            size.area(),
            givens.board.holes().len(),
            clues,
            highest,
        ];
        let fits = |stated: StatedSize| {
            stated.fits(size)
                || matches!(stated, StatedSize::Side(count) if counts[1..3].contains(&count))
        };
        // A title may name the sizes of several grids.
        let is_said_of_it = |span: Span| {
            let mut same_line = self.sizes.iter().filter(|(_, other)| *other == span);
            same_line.any(|&(stated, _)| matches!(stated, StatedSize::Sides(..)) && fits(stated))
        };
        if let Some(&(_, span)) = self
            .sizes
            .iter()
            .find(|&&(stated, span)| !fits(stated) && !is_said_of_it(span))
        {
            return Err(disagreement(page, span, size));
        }
        let is_sized = !self.sizes.is_empty()
            || self
                .bare
                .iter()
                .any(|&(side, _)| StatedSize::Side(side).fits(size));
        let is_pair =
            matches!(self.bare[..], [(a, _), (b, _)] if StatedSize::Sides(a, b).fits(size));
        for &(number, span) in self.bare.iter().filter(|_| !is_pair) {
            let is_count = (is_sized && counts.contains(&number)) || number == squares;
            if !is_count && number != serial && !StatedSize::Side(number).fits(size) {
                return Err(disagreement(page, span, size));
            }
        }
        match self
            .counts
            .iter()
            .find(|(number, _)| !counts.contains(number))
        {
            Some(&(_, span)) => Err(PuzzleError::quoting(page, span, UNACCOUNTED)),
            None => Ok(()),
        }
    }
}

pub fn disagreement(page: &Page, span: Span, size: Size) -> PuzzleError {
    let what = format!(
        "is not the size of its grid, which has {} of {}",
        counted(size.height as usize, "row"),
        counted(size.width as usize, "cell")
    );
    PuzzleError::quoting(page, span, &what)
}
