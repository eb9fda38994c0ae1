//! What paths and placements have in common for whoever draws them.

use rudrata_core::{Path, Placement, Record, Square, Verdict};

use super::Refusal;

/// The most squares in a picture.
pub const PICTURE_SQUARES: u64 = 1_000_000;

/// A record as the formats see it: squares on a rectangle.
#[derive(Clone, Copy)]
pub enum Figure<'a> {
    Path(&'a Path),
    Queens(&'a Placement),
}

impl<'a> Figure<'a> {
    pub fn of(record: &'a Record) -> Result<Figure<'a>, Refusal> {
        match record {
            Record::Path(path) => Ok(Figure::Path(path)),
            Record::Queens(placement) => Ok(Figure::Queens(placement)),
            _ => Err(Refusal::cannot_hold("render", "this kind of record")),
        }
    }

    /// The figure of a record that is small enough for a picture.
    pub fn for_picture(record: &'a Record) -> Result<Figure<'a>, Refusal> {
        let figure = Figure::of(record)?;
        let (width, height) = figure.size();
        if figure.area() > PICTURE_SQUARES {
            return Err(Refusal::too_large(format_args!("a board of {width}x{height}")));
        }
        if figure.square_count() as u64 > PICTURE_SQUARES {
            return Err(Refusal::too_large(format_args!("a record of {} squares", figure.square_count())));
        }
        Ok(figure)
    }

    pub fn size(self) -> (u32, u32) {
        match self {
            Figure::Path(path) => (path.board().width(), path.board().height()),
            Figure::Queens(placement) => (placement.size(), placement.size()),
        }
    }

    pub fn area(self) -> u64 {
        u64::from(self.size().0) * u64::from(self.size().1)
    }

    /// The place of `square` in the rectangle, in reading order.
    pub fn cell(self, square: Square) -> Option<usize> {
        let (width, height) = self.size();
        let (x, y) = (u32::try_from(square.x()).ok()?, u32::try_from(square.y()).ok()?);
        (x < width && y < height).then(|| y as usize * width as usize + x as usize)
    }

    pub fn holes(self) -> &'a [Square] {
        match self {
            Figure::Path(path) => path.board().holes(),
            Figure::Queens(_) => &[],
        }
    }

    /// The steps in order, or the queens in reading order.
    pub fn squares(self) -> Box<dyn Iterator<Item = Square> + 'a> {
        match self {
            Figure::Path(path) => Box::new(path.squares()),
            Figure::Queens(placement) => Box::new(placement.queens().iter().copied()),
        }
    }

    pub fn square_count(self) -> usize {
        match self {
            Figure::Path(path) => path.square_count(),
            Figure::Queens(placement) => placement.queens().len(),
        }
    }

    pub fn verdict(self) -> Verdict {
        match self {
            Figure::Path(path) => path.verdict(),
            Figure::Queens(placement) => placement.verdict(),
        }
    }
}

/// The steps that are moves of the piece but are marked as wrong, which their squares alone do not show.
pub fn misnumbered_steps(path: &Path) -> impl Iterator<Item = (usize, Square)> + '_ {
    let steps = path.squares().zip(path.squares().skip(1)).zip(path.moves());
    (2..).zip(steps).filter_map(|(step, ((from, to), number))| {
        (number.is_none() && path.piece().move_between(from, to).is_some()).then_some((step, to))
    })
}
