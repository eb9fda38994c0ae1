//! Counts tours without listing them, by a sweep over the squares (Knuth, TAOCP pre-fascicle 8A,
//! Algorithm E), and draws them with exactly equal chances.
//!
//! The edges of the swept squares are decided, and form fragments of a tour. All that the rest of
//! the board can see of them is the *frontier*, the unswept squares that they reach: the degree of
//! each, and which two end the same fragment. Such a *state* is kept with the number of ways to
//! arrive at it.
//!
//! ```text
//! swept      o───o   o───o───o
//!            │    ╲ ╱        │
//! frontier   1     2    0    1     degrees; the two squares of degree 1 are mates
//! ```
//!
//! | stage | modules |
//! |---|---|
//! | order the squares | a `plan` puts the `graph` in `order`, by `annealing` the `forecast` |
//! | give up early | a `trial` sweeps the first squares |
//! | divide the work | `divide` cuts it into `part`s, which `counter` works off, `term` by term |
//! | count one part | `sweep` takes a `step` for each square, within `bounds` and `resources` |
//! | take one step | `transfer` sums each `contribution` to the next `level` in a `state_table` |
//! | spell one state | `slots` for its degrees, and `mates` |
//! | count a symmetric graph | `halves` sweeps one half, and joins it with its image |
//! | count a grid | `planar` numbers the states, as its fragments cannot cross |
//! | draw a tour | `sampler` walks back through the levels of a `history` |

mod annealing;
mod bounds;
mod contribution;
mod counter;
mod divide;
mod forecast;
mod graph;
mod halves;
mod history;
mod level;
mod mates;
mod order;
mod part;
mod plan;
mod planar;
mod resources;
mod sampler;
mod slots;
mod state_table;
mod step;
mod sweep;
mod term;
#[cfg(test)]
mod tests;
mod transfer;
mod trial;

pub(crate) use counter::count;
pub(crate) use graph::Graph;
pub(crate) use halves::{count_by_halves, has_halves};
pub(crate) use part::{WHOLE, check_part};
pub(crate) use plan::{OutOfReach, SweepPlan};
pub(crate) use planar::{Grid, as_grid, count_on_grid};
pub(crate) use resources::Resources;
pub(crate) use sampler::{Draw, ExactSampler};
pub(crate) use sweep::Interruption;
pub(crate) use term::TermPart;
pub(crate) use trial::out_of_reach;

/// Called often during long work, and can stop it.
pub(crate) type Tick<'a> = &'a mut dyn FnMut() -> std::ops::ControlFlow<()>;
