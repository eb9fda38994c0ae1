//! The paper that puzzles are printed on. Lengths are in pixels, at 96 to the inch.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub(in crate::draw) width: f64,
    pub(in crate::draw) height: f64,
    pub(in crate::draw) margin: f64,
}

impl Paper {
    /// Each size with the name that users call it by.
    pub const NAMED: &[(&str, Paper)] = &[
        ("a4", Paper::new(793.7, 1122.5, 48.0)),
        ("letter", Paper::new(816.0, 1056.0, 48.0)),
        ("6x9in", Paper::new(576.0, 864.0, 54.0)),
    ];

    const fn new(width: f64, height: f64, margin: f64) -> Paper {
        Paper {
            width,
            height,
            margin,
        }
    }

    /// The width and the height between the margins.
    pub(in crate::draw) fn room(self) -> [f64; 2] {
        [self.width, self.height].map(|length| length - 2.0 * self.margin)
    }
}

/// As wide as A4 and as high as Letter, so that it fits both.
impl Default for Paper {
    fn default() -> Paper {
        Paper::new(792.0, 1056.0, 48.0)
    }
}
