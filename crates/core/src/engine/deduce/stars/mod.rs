//! The solver of Star Battles, and the maker of their regions. A *unit* is a row, a column or a
//! region, and its *need* is the number of stars that it lacks.
//!
//! | rules    | add |
//! |----------|-----|
//! | beginner | a star goes on a square without which a unit has too little room |
//! | easy     | none goes where it would leave a unit too little room |
//! | medium   | regions that lie within a band of rows or columns and need all its stars, and the reverse |
//! | hard     | the same for lines that are apart, or with stars left over; blocks of 2x2, which hold one star at most; what one forced star leads to, or up to three where units have several |

mod cause;
mod counting;
mod lookahead;
mod position;
mod regions;
mod room;
mod solver;
mod squares;

pub(crate) use cause::{Demand, Family, Part, StarCause, Units};
pub(crate) use regions::{Aim, grow_regions};
pub(crate) use solver::{stars_solver, unused_squares};
