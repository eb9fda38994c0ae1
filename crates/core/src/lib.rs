//! Tours of a leaping piece, and placements of non-attacking queens.
//!
//! A [`Record`] is a [`Path`] or a [`Placement`]. It parses from, and prints as, one line of text, and has a
//! [`Verdict`]. The modules [`tours`] and [`queens`] find, list and count solutions. The crate opens no file,
//! prints nothing and reads no environment variable.
//!
//! ```
//! use rudrata_core::{Record, Verdict};
//!
//! let record: Record = "path 3x4 knight 0,0 3613661367".parse()?;
//! assert_ne!(record.verdict(), Verdict::Closed);
//! # Ok::<(), rudrata_core::Error>(())
//! ```
#![warn(missing_docs)]

mod check;
mod count;
mod cpu;
mod engine;
mod error;
pub mod limits;
mod line;
mod model;
pub mod queens;
mod random;
mod run;
#[cfg(test)]
mod testing;
pub mod tours;
#[cfg(all(target_arch = "x86_64", not(rudrata_portable)))]
mod vector;

pub use check::{Checker, Fault, FaultKind, Summary, Verdict};
pub use count::Count;
pub use cpu::Cpu;
pub use error::{Error, ErrorKind};
pub use model::{Board, Notation, Path, Piece, Placement, Problem, Record, Square};
pub use run::{Checkpoint, Progress, Run, Shard, Sink};
