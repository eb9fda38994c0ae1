//! Which squares of a record are in view, and how large they are drawn.

use rudrata_core::Square;

use crate::draw::figure::Figure;
use crate::tiling::{Point, Tiling};

/// Squares beyond the board's edge that are shown. What lies further off is drawn there.
const OVERHANG: i32 = 3;

/// The board, and as much around it as faulty squares need.
pub struct Viewport {
    /// Pixels to a square.
    pub scale: f64,
    pub tiling: Tiling,
    /// The top left corner of what is in view, and its width and height, in squares.
    pub corner: Point,
    extent: Point,
    top_left: Square,
    bottom_right: Square,
}

impl Viewport {
    pub fn new(figure: Figure, is_alone: bool, has_numbers: bool) -> Viewport {
        let right = figure.size().width as i32 - 1;
        let bottom = figure.size().height as i32 - 1;
        let mut top_left = Square::new(0, 0);
        let mut bottom_right = Square::new(right, bottom);
        let outline = figure.outline();
        let mut outermost: Vec<Square> = outline.row_ends().flatten().collect();
        for square in figure.squares().filter(|&square| !outline.contains(square)) {
            let x = square.x().clamp(-OVERHANG, right + OVERHANG);
            let y = square.y().clamp(-OVERHANG, bottom + OVERHANG);
            top_left = Square::new(top_left.x().min(x), top_left.y().min(y));
            bottom_right = Square::new(bottom_right.x().max(x), bottom_right.y().max(y));
            outermost.push(Square::new(x, y));
        }
        let [corner, extent] = outline.tiling.bounds(outermost);
        let [_, [width, height]] = outline.bounds();
        Viewport {
            scale: scale(figure, width.max(height) as u32, is_alone, has_numbers),
            tiling: outline.tiling,
            corner,
            extent,
            top_left,
            bottom_right,
        }
    }

    /// In pixels.
    pub fn width(&self) -> f64 {
        self.scale * self.extent[0]
    }

    /// In pixels.
    pub fn height(&self) -> f64 {
        self.scale * self.extent[1]
    }

    /// Where `square` is drawn.
    pub fn clamp(&self, square: Square) -> Square {
        Square::new(
            square.x().clamp(self.top_left.x(), self.bottom_right.x()),
            square.y().clamp(self.top_left.y(), self.bottom_right.y()),
        )
    }

    /// The centre of that.
    pub fn centre(&self, square: Square) -> Point {
        self.tiling.centre(self.clamp(square))
    }

    /// A length of `squares`, or of `pixels` on a board so large that it would be less.
    pub fn at_least(&self, squares: f64, pixels: f64) -> f64 {
        squares.max(pixels / self.scale)
    }
}

/// Whole pixels to a square: large boards get small squares, unless numbers have to fit.
fn scale(figure: Figure, side: u32, is_alone: bool, has_numbers: bool) -> f64 {
    let fitting = if is_alone {
        (800 / side).clamp(4, 52)
    } else {
        (600 / side).clamp(4, 36)
    };
    let for_numbers = if has_numbers {
        18 + 7 * figure.square_count().ilog10()
    } else {
        0
    };
    fitting.max(for_numbers).into()
}
